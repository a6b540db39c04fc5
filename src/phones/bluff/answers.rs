//! One phone's answer to the open prompt, and what happens when it gives none.

use serde::Deserialize;

use super::{
    Phone, Quiz, Refusal,
    saved::{Ballot, Fate, Notice, Step, Suggestion},
};
use crate::{
    phones::room::{PhoneNumber, Standing, single_spaced},
    rules::{
        EncodedAction, Game, Seat,
        bluff::{Action, Bluff, CardId, Claim, Phase, ProposalId},
        require,
    },
    table::record::MAX_ACTION_BYTES,
};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// In a team, that also backs it.
    Write(String),
    /// A teammate's suggestion, by its order.
    Back(u32),
    Borrow,
    Pass,
    Pick(CardId),
    /// One card that is true too, or two that mean the same.
    Propose(Vec<CardId>),
    Vote(Vec<ProposalId>),
}

impl Quiz {
    /// The seat that its answer is checked for, if it may answer now. A student for whom no seat was
    /// free picks along with the others, for the report only.
    pub(super) fn asked_as(&self, phone: &Phone) -> Option<Seat> {
        let asked = self.play.as_ref()?.prompt()?.seats;
        let seat = match self.phase()? {
            _ if phone.standing != Standing::Playing || self.notes.step != Step::Answering => None,
            Phase::Picking if self.is_class() => phone.seat.or(asked.first()),
            Phase::Proposing | Phase::Reviewing if self.is_class() => None,
            _ => phone.seat,
        };
        seat.filter(|&seat| asked.contains(seat))
    }

    pub(super) fn has_yet_to_answer(&self, phone: &Phone) -> bool {
        phone.sheet.ballot.is_none() && self.asked_as(phone).is_some()
    }

    pub(super) fn is_alone(&self, phone: &Phone) -> bool {
        let register = &self.room.register;
        let has_mate = |seat| {
            let mut others = register.at(seat).filter(|other| other.number != phone.number);
            others.any(|it| it.standing == Standing::Playing || it.sheet.suggestion.is_some())
        };
        !phone.seat.is_some_and(has_mate)
    }

    pub(super) fn answer(&mut self, number: PhoneNumber, reply: Reply) -> Result<(), Refusal> {
        let phone = self.room.register.get(number).ok_or(Refusal::STRANGER)?;
        let play = self.play.as_ref().ok_or(Refusal::TooLate)?;
        let (sheet, is_alone) = (&phone.sheet, self.is_alone(phone));
        // One try each, or the truth could be found by trying.
        let is_repeated = match reply {
            Reply::Write(_) => sheet.suggestion.is_some() || (is_alone && sheet.ballot.is_some()),
            Reply::Back(_) => is_alone && sheet.ballot.is_some(),
            _ => sheet.ballot.is_some(),
        };
        if is_repeated {
            return Ok(());
        }
        let seat = self.asked_as(phone).ok_or(Refusal::TooLate)?;
        let suggests = matches!(reply, Reply::Write(_));
        let action = self.action_of(seat, reply, is_alone).ok_or(Refusal::NotAllowed)?;
        play.game().check(seat, &action)?;
        let fits = EncodedAction::new::<Bluff>(&action).0.len() <= MAX_ACTION_BYTES;
        require(fits, Refusal::BadAnswer)?;
        if let Action::Write(text) = &action {
            require(!self.room.register.is_struck(text, self.spelling()), Refusal::Struck)?;
            // Teammates see a team's lies, and nothing else of each other.
            self.room.changes.note_for_seat(seat);
        }

        self.notes.answers += 1;
        let (order, round) = (self.notes.answers, play.rounds_scored());
        self.drafts.remove(&number);
        self.room.register.change(number, |Phone { sheet, .. }| {
            match &action {
                Action::Write(text) if suggests => {
                    let text = text.clone();
                    sheet.suggestion = Some(Suggestion { order, text, is_struck: false })
                }
                Action::Pick(card) => sheet.picks.push((round, *card)),
                _ => {}
            }
            (sheet.ballot, sheet.notice) = (Some(Ballot { order, action }), None);
        });
        Ok(())
    }

    fn action_of(&self, seat: Seat, reply: Reply, is_alone: bool) -> Option<Action> {
        let register = &self.room.register;
        Some(match reply {
            Reply::Write(text) => {
                Action::Write(register.team_spelling(seat, single_spaced(&text), self.spelling()))
            }
            Reply::Back(order) => {
                let lies = register.suggestions(seat);
                Action::Write(lies.iter().find(|lie| lie.order == order)?.text.clone())
            }
            Reply::Borrow => is_alone.then_some(Action::AskForLie)?,
            Reply::Pass => Action::Pass,
            Reply::Pick(card) => Action::Pick(card),
            Reply::Propose(cards) => Action::Propose(Claim::about(&cards)?),
            Reply::Vote(proposals) => Action::Vote(proposals.into_iter().collect()),
        })
    }

    /// The phase goes on without that phone's answer: its draft counts, or else it passes.
    pub(super) fn go_on_without(&mut self, number: PhoneNumber) {
        let Some(view) = self.play.as_ref().map(|play| play.public()) else { return };
        let (round, missed) = (
            view.round_number(),
            match view.phase() {
                Phase::Writing => Some(Fate::NoLie),
                Phase::Picking => Some(Fate::NoPick),
                Phase::Voting => Some(Fate::NoVote),
                // Nobody proposes anything by accident, and most have nothing to propose.
                _ => None,
            },
        );
        let draft = self.drafts.remove(&number).filter(|_| missed.is_some());
        let fate = match draft.is_some_and(|draft| self.answer(number, draft).is_ok()) {
            true => Some(Fate::DraftCounted),
            false => missed,
        };
        let is_class = self.is_class();
        self.room.register.change(number, |phone| {
            if !is_class {
                phone.sheet.ballot.get_or_insert(Ballot::PASS);
            }
            phone.sheet.notice = fate.map(|fate| Notice { fate, round }).or(phone.sheet.notice);
            self.room.changes.note_for(phone.secret);
        });
    }

    /// Of a phone that is removed. What has gone to the table stands.
    pub(super) fn withdraw_answer(&mut self, number: PhoneNumber) {
        let Some(play) = &self.play else { return };
        let is_open = matches!(self.notes.step, Step::Answering | Step::Checking)
            && matches!(play.public().phase(), Phase::Writing | Phase::Picking);
        if is_open && self.notes.class.is_some() {
            self.room.register.change(number, |Phone { sheet, .. }| {
                sheet.suggestion.take_if(|lie| !lie.is_struck);
                sheet.ballot = None;
                sheet.picks.retain(|&(round, _)| round < play.rounds_scored());
            });
        }
    }

    /// The table has refused that seat's answer. Those who gave it are told, and the match goes on.
    pub(super) fn take_back_answer(&mut self, seat: Seat) {
        let Some(play) = &self.play else { return };
        if matches!(self.notes.step, Step::Decided(_)) {
            self.notes.step = Step::Answering;
        } else {
            let refused = self.room.register.team_action(seat);
            let notice = Notice { fate: Fate::Refused, round: play.public().round_number() };
            for phone in self.room.register.phones.iter_mut().filter(|it| it.seat == Some(seat)) {
                phone.sheet.suggestion.take_if(|lie| Action::Write(lie.text.clone()) == refused);
                if phone.sheet.ballot.take_if(|ballot| ballot.action == refused).is_some() {
                    phone.sheet.notice = Some(notice);
                    phone.sheet.picks.retain(|&(round, _)| round < play.rounds_scored());
                }
            }
        }
        self.room.changes.note_for_all();
    }
}
