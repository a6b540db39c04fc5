//! What outlasts a restart, as the phones' file holds it.

use serde::{Deserialize, Serialize};

use super::{Desk, Phone, Register};
use crate::{
    phones::room::{PhoneNumber, PhoneSecret, Standing},
    rules::{
        PromptId,
        bluff::{Action, CardId, Claim},
    },
    table::Name,
    text::t,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassRules {
    /// None lets the size of the class decide.
    pub teams: Option<usize>,
    pub students_choose: bool,
    /// The lies wait for the lecturer before they are dealt.
    pub checks_cards: bool,
    pub reports_by_student: bool,
    /// With no window, the class starts once this many have joined.
    pub starts_with: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    register: Register,
    #[serde(flatten)]
    notes: Notes,
    /// Version 1 kept nothing of a removed phone but its secret.
    #[serde(default, skip_serializing)]
    removed: Vec<PhoneSecret>,
}

/// About the match as a whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// None among friends, where each phone has a seat of its own.
    pub class: Option<ClassRules>,
    /// None until a class has been started.
    pub all_play_alone: Option<bool>,
    /// The day of the class, for its report.
    pub date: Option<String>,
    pub desk: Desk,
    /// The lecturer has ended the class, and the questions that are left are being skipped.
    pub is_ending: bool,
    /// Counts ballots and suggestions, since a tie goes to the earliest.
    pub answers: u32,
    /// The one that the ballots answer, and that the fields below are about.
    pub prompt: PromptId,
    pub step: Step,
    /// While a class is paused, the milliseconds that its phase has left.
    pub paused_with: Option<u64>,
    pub rulings: Vec<Claim>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    #[default]
    Answering,
    /// No more answers are taken, and the lecturer is looking at the lies.
    Checking,
    HandingIn,
    /// By the lecturer, for the whole class.
    Decided(Action),
}

/// One phone's answers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub suggestion: Option<Suggestion>,
    pub ballot: Option<Ballot>,
    /// How many rounds had been scored when it came.
    pub came_after: usize,
    /// Each with the number of rounds that had been scored before it.
    pub picks: Vec<(usize, CardId)>,
    pub notice: Option<Notice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub order: u32,
    pub text: String,
    /// Whether the lecturer has struck it out.
    pub is_struck: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    pub order: u32,
    pub action: Action,
}

/// What became of an answer without the phone's doing. It is shown until the phone answers again.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Notice {
    pub fate: Fate,
    pub round: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    NoLie,
    NoPick,
    NoVote,
    DraftCounted,
    Refused,
}

impl Saved {
    pub(super) fn new(register: Register, notes: Notes) -> Self {
        Self { register, notes, removed: Vec::new() }
    }

    /// Of a table of friends that plays another game.
    pub fn of_register(register: Register) -> Self {
        Self::new(register, Notes::default())
    }

    pub fn empty(class: Option<ClassRules>) -> Self {
        Self::new(Register::default(), Notes { class, ..Notes::default() })
    }

    pub fn class(&self) -> Option<ClassRules> {
        self.notes.class
    }

    /// A class keeps the day on which it was first opened.
    pub fn dated(mut self, today: String) -> Self {
        self.notes.date = self.notes.date.or(self.notes.class.map(|_| today));
        self
    }

    /// Fills in what version 1 did not store.
    pub(super) fn open(mut self) -> (Register, Notes) {
        if let Some(rules) = self.notes.class.filter(|_| self.notes.prompt != PromptId::default()) {
            let founders = self.register.phones.iter().filter(|it| it.sheet.came_after == 0);
            let teams = rules.team_count(founders.count());
            self.notes.all_play_alone.get_or_insert(teams.is_none());
        }
        for secret in self.removed {
            let phone = self.register.add(secret, nameless(PhoneNumber(0)));
            (phone.name, phone.standing) = (nameless(phone.number), Standing::Removed);
        }
        (self.register, self.notes)
    }
}

/// In place of a student's name.
pub fn nameless(number: PhoneNumber) -> Name {
    Name::built_in(&t!("class-nameless", number = number.0))
}

impl Ballot {
    pub const PASS: Self = Self { order: 0, action: Action::Pass };
}

impl Sheet {
    pub fn forget_answers(&mut self) {
        (self.suggestion, self.ballot, self.picks) = Default::default();
    }
}

impl Phone {
    pub fn pick_in(&self, round: usize) -> Option<CardId> {
        self.sheet.picks.iter().find(|&&(picked_in, _)| picked_in == round).map(|&(_, card)| card)
    }
}
