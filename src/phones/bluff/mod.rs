//! Bluff in a [`PhoneRoom`], among friends or with a class, as a state machine with no I/O.
//!
//! It hears the peer's updates, the phones' [requests](Request) and the laptop's [orders](Order),
//! and gives commands for the table. Time is an argument.

mod answers;
mod course;
mod desk;
mod lessons;
mod orders;
mod overview;
mod play;
mod report;
mod requests;
mod saved;
mod snapshot;
mod teams;

#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, time::Duration};

use self::{answers::Reply, course::Clock, play::FollowedQuiz, saved::Notes};
pub use self::{
    desk::Desk,
    orders::{Order, Plan},
    overview::{Overview, Student, Team},
    requests::{Refusal, Request},
    saved::{ClassRules, Saved, Sheet},
    snapshot::Snapshot,
};
use super::room::{self, Farewell, PhoneNumber, PhoneRoom, PhoneSecret};
use crate::{
    peer::Update,
    rules::{
        Game, PromptId, Seat,
        bluff::{Phase, Spelling},
        index::Index,
    },
    table::{ActRefusal, Command, MatchId, Moment, News},
};

type Phone = room::Phone<Sheet>;
type Register = room::Register<Sheet>;

pub struct Quiz {
    pub room: PhoneRoom<Sheet>,
    /// For a class with no window: how long it shows what a lecturer would end.
    pub linger: Option<Duration>,
    /// What a class will play once it is started.
    pub plan: Option<Plan>,
    notes: Notes,
    play: Option<FollowedQuiz>,
    clock: Clock,
    /// What each phone has typed or tapped so far. Its page sends that again after a restart.
    drafts: BTreeMap<PhoneNumber, Reply>,
    /// When each seat's answer to the open prompt last went to the table.
    handed_in: [Option<Moment>; Seat::COUNT],
}

impl Quiz {
    pub fn new(now: Moment, saved: Saved) -> Self {
        let (register, notes) = saved.open();
        Self { notes, ..Self::in_room(PhoneRoom::new(now, register)) }
    }

    /// Among friends whose table has turned to Bluff.
    pub fn in_room(room: PhoneRoom<Sheet>) -> Self {
        Self {
            room,
            linger: None,
            plan: None,
            notes: Notes::default(),
            play: None,
            clock: Clock::default(),
            drafts: BTreeMap::new(),
            handed_in: Default::default(),
        }
    }

    pub fn saved(&self) -> Saved {
        let mut register = self.room.register.clone();
        // The table keeps friends' answers, sealed. In this file a player could read who wrote what.
        if !self.is_class() {
            register.phones.iter_mut().for_each(|phone| phone.sheet.forget_answers());
        }
        Saved::new(register, self.notes.clone())
    }

    /// It grows whenever that browser's [`Snapshot`] may have changed.
    pub fn revision_for(&self, secret: PhoneSecret) -> u64 {
        match self.is_at_desk(secret) {
            true => self.room.changes.latest(),
            false => self.room.revision_for(secret),
        }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.play.as_ref().map(|play| play.charter.id)
    }

    pub fn is_class(&self) -> bool {
        self.notes.class.is_some()
    }

    /// Also while a match is being started or resumed, and so is not there yet.
    pub fn has_begun(&self) -> bool {
        self.play.is_some()
            || self.notes.all_play_alone.is_some()
            || self.notes.prompt != PromptId::default()
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Some(Phase::Over)
    }

    fn spelling(&self) -> Spelling {
        self.play.as_ref().map_or(Spelling::Third(None), |play| play.public().spelling())
    }

    fn phase(&self) -> Option<Phase> {
        self.play.as_ref().map(|play| play.public().phase())
    }

    /// What the phones are told when the page is about to go.
    pub fn farewell(&self) -> Farewell {
        match self.is_class() {
            _ if !self.room.is_given_up && self.has_begun() && !self.is_over() => {
                Farewell::PutAside
            }
            true => Farewell::ClassClosed,
            false => Farewell::LaptopLeft,
        }
    }

    pub fn see(&mut self, now: Moment, update: &Update) {
        let asked = |quiz: &Self| {
            let prompt = quiz.play.as_ref().and_then(FollowedQuiz::prompt);
            (prompt.map(|prompt| prompt.id), quiz.is_over())
        };
        let before = asked(self);
        match (update, &mut self.play) {
            (Update::Lobby(view), _) if self.notes.class.is_some() => {
                self.room.commands.extend(view.next_step().map(Command::Lobby));
            }
            (Update::Lobby(view), _) => {
                let is_starting_anew = self.room.follow_lobby(view);
                if is_starting_anew {
                    (self.play, self.notes) = (None, Notes::default());
                    self.drafts.clear();
                }
            }
            (Update::News(News::Started { charter, history, .. }), _) => {
                self.play = FollowedQuiz::new(charter.clone(), history);
                // A class's seats are its teams', which nobody can ask for by name.
                if self.is_class() {
                    self.room.begin_match(Vec::new());
                }
            }
            (Update::News(News::Seating { charter, .. }), Some(play)) => {
                play.charter = charter.clone()
            }
            (Update::News(News::Round(round)), Some(play)) => play.add_round(round),
            (Update::News(News::TookBack), Some(play)) => play.take_back(),
            (Update::News(News::Refused { seat, why: ActRefusal::NotAllowed }), _) => {
                self.take_back_answer(*seat)
            }
            (Update::Status(status), Some(_)) if self.notes.class.is_none() => {
                self.follow_table_clock(status)
            }
            _ => {}
        }
        if let Some(play) = self.play.as_ref().filter(|_| !self.is_class()) {
            self.room.follow_match(update, play.game().playing());
        }
        match asked(self) {
            unchanged if unchanged == before => {}
            (Some(prompt), _) => self.begin_phase(now, prompt),
            (None, true) => {
                self.clock.began = now;
                self.room.changes.note_for_all();
            }
            (None, false) => {}
        }
    }

    /// Does what is due. To be called several times a second.
    pub fn advance(&mut self, now: Moment) {
        self.room.advance_comebacks(now);
        self.room.let_outcome_pass(now);
        if let Some(knock) = self.room.knock_at_empty_seat(now).filter(|_| self.linger.is_some()) {
            self.obey(now, Order::AnswerKnock(knock, true));
        }
        self.hand_in_what_is_due(now);
    }
}
