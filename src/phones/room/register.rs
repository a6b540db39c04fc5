//! Who is here by phone, and what each has answered. All of it outlasts a restart.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    rules::{
        PromptId, Seat,
        bluff::{Action, CardId},
    },
    table::{Moment, Name, PlayerId},
};

pub const MAX_PHONES: usize = 200;
/// A phone that is there asks for news more often than this.
const AWAY_AFTER: Duration = Duration::from_secs(20);

/// A phone makes it up, and shows it with each request. No other phone learns it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 16]);

/// In the order of joining, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PhoneNumber(pub u32);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassRules {
    /// None lets the size of the class decide.
    pub teams: Option<usize>,
    pub students_choose: bool,
    /// The lies wait for the lecturer before they are dealt.
    pub checks_cards: bool,
    pub reports_by_student: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// None among friends, where each phone has a seat of its own.
    pub class: Option<ClassRules>,
    pub phones: Vec<Phone>,
    /// The latest of those that were sent away.
    pub removed: Vec<Secret>,
    pub removed_names: Vec<Name>,
    /// How many have ever joined, which numbers the next.
    pub joined: u32,
    /// The one that the ballots answer.
    pub prompt: PromptId,
    /// Counts ballots and suggestions, since a tie goes to the earliest.
    pub answers: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Phone {
    pub secret: Secret,
    pub number: PhoneNumber,
    pub name: Name,
    /// In a class, its team's.
    pub seat: Option<Seat>,
    pub suggestion: Option<Suggestion>,
    pub ballot: Option<Ballot>,
    /// How many rounds had been scored when it came.
    pub came_after: usize,
    /// Each with the number of rounds that had been scored before it.
    pub picks: Vec<(usize, CardId)>,
    #[serde(skip)]
    pub heard: Moment,
    /// How many of its requests were granted.
    #[serde(skip)]
    pub requests: u64,
    /// Among friends, its place in the lobby.
    #[serde(skip)]
    pub player: Option<PlayerId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub order: u32,
    pub text: String,
    /// By the lecturer.
    pub is_struck: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    pub order: u32,
    pub action: Action,
}

impl Phone {
    pub fn is_away(&self, now: Moment) -> bool {
        now - self.heard >= AWAY_AFTER
    }

    pub fn pick_in(&self, round: usize) -> Option<CardId> {
        self.picks.iter().find(|&&(picked_in, _)| picked_in == round).map(|&(_, card)| card)
    }
}

impl Register {
    /// Without what a restart forgets.
    pub fn as_stored(&self) -> Self {
        let mut stored = self.clone();
        for phone in &mut stored.phones {
            (phone.heard, phone.requests, phone.player) = Default::default();
        }
        stored
    }

    pub fn place_of(&self, secret: Secret) -> Option<usize> {
        self.phones.iter().position(|phone| phone.secret == secret)
    }

    pub fn phone(&self, secret: Secret) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.secret == secret)
    }

    pub fn team(&self, seat: Seat) -> impl Iterator<Item = &Phone> + Clone {
        self.phones.iter().filter(move |phone| phone.seat == Some(seat))
    }

    pub fn add(&mut self, now: Moment, secret: Secret, name: Name) -> &mut Phone {
        self.joined += 1;
        self.phones.push_mut(Phone {
            secret,
            number: PhoneNumber(self.joined),
            name,
            seat: None,
            suggestion: None,
            ballot: None,
            came_after: 0,
            picks: Vec::new(),
            heard: now,
            requests: 0,
            player: None,
        })
    }

    pub fn remove(&mut self, number: PhoneNumber) -> Option<Phone> {
        let phone = self.phones.extract_if(.., |phone| phone.number == number).last()?;
        self.removed.insert(0, phone.secret);
        self.removed.truncate(MAX_PHONES);
        self.forbid_name(phone.name.clone());
        Some(phone)
    }

    pub fn rename(&mut self, number: PhoneNumber, name: Name) {
        if let Some(phone) = self.phones.iter_mut().find(|phone| phone.number == number) {
            let old = std::mem::replace(&mut phone.name, name);
            self.forbid_name(old);
        }
    }

    fn forbid_name(&mut self, name: Name) {
        self.removed_names.insert(0, name);
        self.removed_names.truncate(MAX_PHONES);
    }

    pub fn next_order(&mut self) -> u32 {
        self.answers += 1;
        self.answers
    }

    pub fn open_prompt(&mut self, prompt: PromptId) {
        if std::mem::replace(&mut self.prompt, prompt) != prompt {
            for phone in &mut self.phones {
                (phone.suggestion, phone.ballot) = (None, None);
            }
        }
    }
}
