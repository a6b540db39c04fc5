//! What the laptop's owner can do, at its screen or from the lecturer's [desk](super::desk).

use serde::Deserialize;

use super::{ClassRules, Quiz, saved::nameless, teams::team_player};
use crate::{
    phones::room::{ComebackId, PhoneNumber, Standing},
    rules::{
        Chance, PromptId, Seat, Seed,
        bluff::{Action, CardId, Claim, PRESENTED},
        index::Index,
    },
    table::{Command, Moment, Party, Setup},
};

/// Those that name a prompt do nothing once another is open, so a late or doubled click is harmless.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Once the match has begun, only `checks_cards` changes.
    #[serde(skip)]
    Configure(ClassRules),
    Start,
    Pause(bool),
    AddTime,
    /// Stops waiting for the phones, gives the points, or goes to the next question.
    GoOn(PromptId),
    /// Deals the lies that have been checked.
    Deal(PromptId),
    SkipQuestion(PromptId),
    /// One card is true too, or two mean the same.
    Rule(PromptId, Vec<CardId>),
    /// Takes back all rulings but that many.
    KeepRulings(PromptId, usize),
    /// A question whose truth has been shown is scored, and all others are skipped.
    End,
    StrikeLie(String),
    /// The phone gets a number for a name.
    RemoveName(PhoneNumber),
    /// Removes a phone, keeps it out, or lets it back in.
    SetStanding(PhoneNumber, Standing),
    AnswerKnock(ComebackId, bool),
}

/// The party's players are made at the start. The seed deals the teams.
pub struct Plan {
    pub setup: Setup,
    pub party: Party,
    pub seed: Seed,
}

impl Quiz {
    pub fn obey(&mut self, now: Moment, order: Order) {
        let prompt = self.notes.prompt;
        let is_checking = self.is_checking();
        match order {
            Order::Configure(rules) => self.configure(rules),
            Order::Start => self.start(),
            Order::Pause(pauses) => self.set_clock(now, pauses, false),
            Order::AddTime => self.set_clock(now, self.is_paused(), true),
            Order::GoOn(seen) if seen == prompt && !is_checking => self.close_phase(),
            Order::Deal(seen) if seen == prompt && is_checking => self.close_phase(),
            Order::SkipQuestion(seen) if seen == prompt => self.decide(Action::SkipQuestion),
            Order::Rule(seen, cards) if seen == prompt => self.rule(&cards),
            Order::KeepRulings(seen, count) if seen == prompt => self.notes.rulings.truncate(count),
            Order::GoOn(_)
            | Order::Deal(_)
            | Order::SkipQuestion(_)
            | Order::Rule(..)
            | Order::KeepRulings(..) => {}
            // It is no news when repeated, and must not wake every phone again.
            Order::End if self.notes.is_ending => return,
            Order::End => self.notes.is_ending = self.is_class() && self.has_begun(),
            Order::StrikeLie(text) => self.room.register.strike(&text, self.spelling()),
            Order::RemoveName(number) => {
                self.room.register.change(number, |phone| phone.name = nameless(number))
            }
            Order::SetStanding(number, standing) => self.set_standing(number, standing),
            Order::AnswerKnock(knock, yes) => {
                // The new browser does not show what was typed in the old one.
                self.room.answer_knock(now, knock, yes).and_then(|it| self.drafts.remove(&it));
                self.seat_latecomers();
            }
        }
        self.room.changes.note_for_all();
        self.hand_in_what_is_due(now);
    }

    pub(super) fn is_checking(&self) -> bool {
        self.notes.step == super::saved::Step::Checking
    }

    fn configure(&mut self, rules: ClassRules) {
        let Some(old) = self.notes.class else { return };
        if self.has_begun() {
            self.notes.class = Some(ClassRules { checks_cards: rules.checks_cards, ..old });
            return;
        }
        self.notes.class = Some(rules);
        let phones = &mut self.room.register.phones;
        // Nobody is reported on who was not told so before joining.
        if rules.reports_by_student && !old.reports_by_student {
            phones.clear();
        }
        for phone in phones {
            phone.seat.take_if(|seat| seat.index() >= rules.teams_on_offer());
        }
    }

    pub(super) fn may_start(&self) -> bool {
        self.plan.is_some() && !self.has_begun() && self.room.register.playing().count() >= 2
    }

    fn start(&mut self) {
        let Some(rules) = self.notes.class.filter(|_| self.may_start()) else { return };
        let Some(Plan { mut setup, mut party, seed }) = self.plan.take() else { return };
        let teams = rules.team_count(self.room.register.playing().count());
        self.notes.all_play_alone = Some(teams.is_none());
        // Where all play alone, the seats that are left over are for latecomers.
        setup.seats = teams.unwrap_or(Seat::COUNT);
        self.room.register.deal(setup.seats, &mut Chance::new(seed));
        party.players = Seat::all().take(setup.seats).map(team_player).collect();
        setup.settings.set(PRESENTED.key, "true");
        self.room.commands.push(Command::Open(setup, party));
    }

    fn rule(&mut self, cards: &[CardId]) {
        let mut rulings = self.notes.rulings.clone();
        rulings.extend(Claim::about(cards).filter(|claim| !self.notes.rulings.contains(claim)));
        if self.may_decide(&Action::Rule(rulings.clone())) {
            self.notes.rulings = rulings;
        }
    }
}
