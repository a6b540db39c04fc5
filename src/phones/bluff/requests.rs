//! What a phone can ask for.

use serde::{Deserialize, Serialize};

use super::{
    MAX_PHONES, Room, Secret,
    register::{Ballot, Suggestion},
};
use crate::{
    rules::{
        Game, PromptId, Seat,
        bluff::{self, Action, CardId, Claim, Phase, ProposalId},
        index::Index,
        require,
    },
    table::{Moment, Name},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// With what the page has said about the report.
    Join {
        name: String,
        results_are_kept: bool,
    },
    ChooseTeam(Seat),
    Answer {
        prompt: PromptId,
        reply: Reply,
    },
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Stranger,
    BadName,
    NameTaken,
    Full,
    Started,
    TermsChanged,
    TooLate,
    NotAllowed,
    BadAnswer,
    IsTheTruth,
    Struck,
}

impl From<bluff::Refusal> for Refusal {
    fn from(refusal: bluff::Refusal) -> Self {
        match refusal {
            bluff::Refusal::NotAsked => Self::TooLate,
            bluff::Refusal::NotNow | bluff::Refusal::NoSuchChoice => Self::NotAllowed,
            bluff::Refusal::EmptyOrTooLong => Self::BadAnswer,
            bluff::Refusal::IsTheTruth => Self::IsTheTruth,
        }
    }
}

impl Room {
    /// Returns whether it has joined.
    pub fn hear_from(&mut self, now: Moment, secret: Secret) -> bool {
        let Some(place) = self.register.place_of(secret) else { return false };
        self.register.phones[place].heard = now;
        true
    }

    /// One that comes twice counts once.
    pub fn ask(&mut self, now: Moment, secret: Secret, request: Request) -> Result<(), Refusal> {
        let place = self.register.place_of(secret);
        self.grant(now, secret, place, request)?;
        if let Some(place) = place {
            self.register.phones[place].requests += 1;
        }
        Ok(())
    }

    fn grant(
        &mut self,
        now: Moment,
        secret: Secret,
        place: Option<usize>,
        request: Request,
    ) -> Result<(), Refusal> {
        match (request, place) {
            (Request::Join { .. }, Some(_)) => Ok(()),
            (Request::Join { name, results_are_kept }, None) => {
                require(results_are_kept || !self.are_results_kept(), Refusal::TermsChanged)?;
                self.join(now, secret, name.parse().map_err(|_| Refusal::BadName)?)
            }
            (_, None) => Err(Refusal::Stranger),
            (Request::ChooseTeam(seat), Some(place)) => {
                require(!self.course.has_begun(), Refusal::Started)?;
                require(seat.index() < self.register.teams_on_offer(), Refusal::NotAllowed)?;
                self.register.phones[place].seat = Some(seat);
                Ok(())
            }
            (Request::Answer { prompt, reply }, Some(place)) => self.answer(place, prompt, reply),
        }
    }

    pub(super) fn are_results_kept(&self) -> bool {
        self.register.class.is_some_and(|rules| rules.reports_by_student)
    }

    /// Whether anyone can join now, and if not, why.
    pub(super) fn may_join(&self) -> Result<(), Refusal> {
        match (self.register.class, &self.lobby) {
            _ if self.is_over() => Err(Refusal::Started),
            // Between the start and the match's first round, there is no team to join.
            (Some(_), _) if self.course.has_begun() && self.play.is_none() => Err(Refusal::TooLate),
            (Some(_), _) => require(self.register.phones.len() < MAX_PHONES, Refusal::Full),
            (None, Some(lobby)) => {
                let seated = lobby.seats.len() + self.unseated().count();
                require(seated < lobby.setup.seats, Refusal::Full)
            }
            (None, None) => Err(Refusal::Started),
        }
    }

    fn join(&mut self, now: Moment, secret: Secret, name: Name) -> Result<(), Refusal> {
        require(!self.register.removed.contains(&secret), Refusal::Stranger)?;
        self.may_join()?;
        let seated = self.lobby.iter().flat_map(|lobby| &lobby.seats).map(|seat| &seat.player.name);
        let forbidden = self.register.class.iter().flat_map(|_| &self.register.removed_names);
        let names = self.register.phones.iter().map(|phone| &phone.name);
        let mut names = names.chain(seated).chain(forbidden);
        require(!names.any(|other| other.reads_like(&name)), Refusal::NameTaken)?;
        let late = (self.play.as_ref())
            .map(|play| (self.register.smallest_team(play.seats()), play.rounds_scored()));
        let phone = self.register.add(now, secret, name.clone());
        (phone.seat, phone.came_after) = late.unwrap_or_default();
        if let Some(seat) = phone.seat {
            self.team_revisions[seat.index()] += 1;
        }
        if self.register.class.is_none() {
            self.ask_for_seat(name);
        }
        Ok(())
    }

    fn answer(&mut self, place: usize, prompt: PromptId, reply: Reply) -> Result<(), Refusal> {
        let phone = &self.register.phones[place];
        let (play, seat) = self.play.as_ref().zip(phone.seat).ok_or(Refusal::NotAllowed)?;
        require(prompt == self.register.prompt, Refusal::TooLate)?;
        let is_alone = self.register.team(seat).count() == 1;
        // One try each, or the truth could be found by trying.
        let is_repeated = match reply {
            Reply::Write(_) => phone.suggestion.is_some() || (is_alone && phone.ballot.is_some()),
            Reply::Back(_) => is_alone && phone.ballot.is_some(),
            _ => phone.ballot.is_some(),
        };
        if is_repeated {
            return Ok(());
        }
        let is_asked = play.prompt().is_some_and(|prompt| prompt.seats.contains(seat));
        require(is_asked && self.course.is_answering(), Refusal::TooLate)?;
        let is_for_students = matches!(play.public().phase(), Phase::Writing | Phase::Picking);
        require(is_for_students || self.register.class.is_none(), Refusal::NotAllowed)?;

        let suggests = matches!(reply, Reply::Write(_));
        let action = self.action_of(seat, reply, is_alone).ok_or(Refusal::NotAllowed)?;
        play.game.check(seat, &action)?;
        if let Action::Write(text) = &action {
            require(!self.register.is_struck(text), Refusal::Struck)?;
        }

        let (order, round) = (self.register.next_order(), play.rounds_scored());
        let phone = &mut self.register.phones[place];
        match &action {
            Action::Write(text) if suggests => {
                phone.suggestion = Some(Suggestion { order, text: text.clone(), is_struck: false })
            }
            Action::Pick(card) => phone.picks.push((round, *card)),
            _ => {}
        }
        // Teammates see a team's lies, and nothing else of each other.
        self.team_revisions[seat.index()] += u64::from(matches!(action, Action::Write(_)));
        if is_alone || !suggests {
            phone.ballot = Some(Ballot { order, action });
        }
        Ok(())
    }

    fn action_of(&self, seat: Seat, reply: Reply, is_alone: bool) -> Option<Action> {
        Some(match reply {
            Reply::Write(text) => Action::Write(self.register.team_spelling(seat, text)),
            Reply::Back(order) => {
                let lies = self.register.suggestions(seat);
                Action::Write(lies.iter().find(|lie| lie.order == order)?.text.clone())
            }
            Reply::Borrow => is_alone.then_some(Action::AskForLie)?,
            Reply::Pass => Action::Pass,
            Reply::Pick(card) => Action::Pick(card),
            Reply::Propose(cards) => Action::Propose(Claim::about(&cards)?),
            Reply::Vote(proposals) => Action::Vote(proposals.into_iter().collect()),
        })
    }
}
