//! The lecturer's own phone, which shows the lies and the names that the projector must not.

use serde::{Deserialize, Serialize};

use super::{
    Quiz, Refusal,
    lessons::card_texts,
    snapshot::{Card, Score},
};
use crate::{
    phones::room::{ComebackId, PhoneNumber, PhoneSecret, Presence, Standing},
    rules::{
        bluff::{Claim, Phase},
        index::Index,
        require,
    },
    table::{Moment, Name},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Desk {
    #[default]
    AtLaptop,
    /// The first browser to bring this key gets it.
    Offered(PhoneSecret),
    TakenBy(PhoneSecret),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DeskSnapshot {
    pub stage: Stage,
    pub may_start: bool,
    pub checks_cards: bool,
    pub students: Vec<Entry>,
    pub knocks: Vec<(ComebackId, Name)>,
    pub lies: Vec<String>,
    pub cards: Vec<Card>,
    pub rulings: Vec<Vec<String>>,
    pub standings: Vec<Score>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Gathering,
    Writing,
    Checking,
    Picking,
    Ruling,
    Scored,
    Between,
    Over,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Entry {
    pub number: PhoneNumber,
    pub name: Name,
    pub standing: Standing,
    pub is_silent: bool,
    pub is_awaited: bool,
}

impl Quiz {
    pub fn is_at_desk(&self, secret: PhoneSecret) -> bool {
        self.notes.desk == Desk::TakenBy(secret)
    }

    /// Whoever had the desk loses it. With no key, it stays at the laptop.
    pub fn offer_desk(&mut self, key: Option<PhoneSecret>) {
        self.notes.desk = key.filter(|_| self.is_class()).map_or(Desk::AtLaptop, Desk::Offered);
        self.room.changes.note_for_all();
    }

    pub(super) fn take_desk(
        &mut self,
        secret: PhoneSecret,
        key: PhoneSecret,
    ) -> Result<(), Refusal> {
        let is_free = self.notes.desk == Desk::Offered(key);
        require(is_free || self.is_at_desk(secret), Refusal::DeskLinkUsed)?;
        self.notes.desk = Desk::TakenBy(secret);
        // A lecturer who has tried the students' link first is not waited for.
        if let Some(phone) = self.room.register.find(secret) {
            self.set_standing(phone.number, Standing::Left);
        }
        Ok(())
    }

    pub(super) fn desk_snapshot(&self, now: Moment) -> DeskSnapshot {
        let overview = self.overview(now);
        let view = self.play.as_ref().filter(|_| !overview.is_ending).map(|play| play.public());
        let stage = match view.map(|view| view.phase()) {
            _ if self.is_over() => Stage::Over,
            _ if !self.has_begun() => Stage::Gathering,
            Some(Phase::Writing) if self.is_checking() => Stage::Checking,
            Some(Phase::Writing) => Stage::Writing,
            Some(Phase::Picking) => Stage::Picking,
            Some(Phase::Proposing) => Stage::Ruling,
            Some(Phase::Reviewing) => Stage::Scored,
            _ => Stage::Between,
        };
        let students = overview.students.iter().map(|student| Entry {
            number: student.number,
            name: student.name.clone(),
            standing: student.standing,
            is_silent: student.presence != Presence::Here,
            is_awaited: student.is_awaited,
        });
        let cards = view.into_iter().flat_map(|view| {
            let rulings = &overview.rulings;
            let truths = view.truth().map(|truth| Claim::equals(truth, rulings, truth));
            view.cards().map(move |(id, answer)| Card {
                text: answer.as_str().into(),
                is_own: false,
                is_picked: false,
                is_true: truths.is_some_and(|truths| truths.contains(id)),
            })
        });
        let rulings = view.into_iter().flat_map(|view| {
            let texts = Vec::from_iter(view.cards().map(|(_, answer)| answer));
            let rulings = overview.rulings.iter();
            rulings.map(move |claim| card_texts(claim.cards(), |card| texts[card.index()]))
        });
        DeskSnapshot {
            stage,
            may_start: self.may_start(),
            checks_cards: overview.rules.checks_cards,
            students: students.collect(),
            knocks: overview.knocks.iter().map(|knock| (knock.id, knock.name.clone())).collect(),
            lies: overview.lies.clone(),
            cards: cards.collect(),
            rulings: rulings.collect(),
            standings: self.standings(),
        }
    }
}
