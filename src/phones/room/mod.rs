//! The phones at one computer, whatever they play: who is there, and whose seat is whose.
//!
//! It has no I/O, and time is an argument. The game that is being played holds the [`PhoneRoom`], tells it
//! of lobbies, matches and rounds, and may keep a `Sheet` of answers with each phone. The room sees to
//! all that is the same in every game: joining, the lobby, latecomers and the votes.

mod changes;
mod comebacks;
mod latecomers;
mod presence;
mod register;
mod requests;
mod screens;
mod seating;
mod votes;

use std::sync::Arc;

use serde::Serialize;

pub use self::{
    changes::Changes,
    comebacks::{ComebackId, Knock, Owner, Plea},
    presence::Presence,
    register::{Phone, PhoneNumber, PhoneSecret, Register, Standing},
    requests::{Occasion, Request},
    screens::{Farewell, Frame, Screen},
    votes::Vote,
};
use self::{
    comebacks::Comebacks,
    presence::Hearing,
    seating::Seating,
    votes::{Outcome, Poll},
};
use crate::{
    peer::Update,
    rules::{
        Seat, SeatSet, require,
        unicode::{composed, in_capitals, is_space},
    },
    table::{Command, Ending, Moment, Name, News, Setup, Status, record::ValidCharter},
};

pub const MAX_PHONES: usize = 200;
/// With those who have left or were removed, whose results are kept until the match is over.
const MAX_ENTRIES: usize = 3 * MAX_PHONES;

pub struct PhoneRoom<Sheet> {
    pub register: Register<Sheet>,
    pub changes: Changes,
    /// For the table. The owner takes them, and may add its own.
    pub commands: Vec<Command>,
    /// The match will not be resumed, and nothing of it is wanted any more.
    pub is_given_up: bool,
    pub farewell: Option<Farewell>,
    hearing: Hearing,
    comebacks: Comebacks,
    seating: Seating,
    running: Option<RunningMatch>,
}

/// What the room knows of a match among friends, in any game.
struct RunningMatch {
    charter: Arc<ValidCharter>,
    status: Status,
    /// The seats that have not gone out.
    playing: SeatSet,
    ending: Option<Ending>,
    poll: Option<Poll>,
    outcome: Option<Outcome>,
    /// The late phone that has last asked for a bot's seat.
    applicant: Option<(PhoneNumber, Seat)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "RoomRefusal"))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Stranger,
    BadName,
    NameTaken,
    Full,
    /// The match is over, and no other will follow.
    Ended,
    /// The laptop has said no to a comeback, or has not answered.
    TurnedAway,
    /// The seat has gone to another browser.
    Moved,
    NotNow,
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    pub fn new(now: Moment, register: Register<Sheet>) -> Self {
        Self {
            register,
            changes: Changes::default(),
            commands: Vec::new(),
            hearing: Hearing::new(now),
            comebacks: Comebacks::default(),
            seating: Seating::default(),
            running: None,
            is_given_up: false,
            farewell: None,
        }
    }

    /// Follows a match among friends. The game has seen the update first, and says who is `playing`.
    pub fn follow_match(&mut self, update: &Update, playing: SeatSet) {
        match (update, &mut self.running) {
            (Update::News(News::Started { charter, own_seats, .. }), _) => {
                self.begin_match(people(charter, *own_seats & playing));
                let (charter, status) = (charter.clone(), Status::default());
                self.running = Some(RunningMatch {
                    charter,
                    status,
                    playing,
                    ending: None,
                    poll: None,
                    outcome: None,
                    applicant: None,
                });
            }
            (Update::News(News::Seating { charter, own_seats }), Some(running)) => {
                running.charter = charter.clone();
                self.seat_applicant(people(charter, *own_seats));
            }
            (Update::Status(status), Some(running)) => running.follow_status(status),
            (Update::Ended { ending, .. }, Some(running)) => running.ending = Some(ending.clone()),
            (Update::News(News::Round(round)), Some(running)) => {
                let is_agreed = running.follow_inputs(&round.inputs);
                if std::mem::replace(&mut running.playing, playing) == playing && !is_agreed {
                    return;
                }
            }
            (_, Some(running)) if running.playing != playing => running.playing = playing,
            _ => return,
        }
        self.count_poll();
        self.changes.note_for_all();
    }

    /// Of the lobby, or of a match among friends.
    pub fn setup(&self) -> Option<&Setup> {
        let of_match = self.running.as_ref().map(|running| &running.charter.setup);
        self.lobby().map(|lobby| &lobby.setup).or(of_match)
    }

    /// Among friends, the table's status as it was last told.
    pub fn status(&self) -> Option<&Status> {
        self.running.as_ref().map(|running| &running.status)
    }

    /// It grows whenever what that browser is shown may have changed.
    pub fn revision_for(&self, secret: PhoneSecret) -> u64 {
        self.changes.seen_by(secret, self.register.find(secret).and_then(|phone| phone.seat))
    }

    /// Gives the phone if it is a new one. Under a name that has a seat, it is a comeback instead,
    /// for which the game's `welcome` for newcomers does not matter.
    fn join(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        typed: &str,
        welcome: Result<(), Refusal>,
    ) -> Result<Option<PhoneNumber>, Refusal> {
        if let Some(phone) = self.register.find(secret) {
            require(!phone.standing.is_removed(), Refusal::Stranger)?;
            if phone.standing == Standing::Left {
                self.set_standing(phone.number, Standing::Playing);
            }
            return Ok(None);
        }
        let name: Name = single_spaced(typed).parse().map_err(|_| Refusal::BadName)?;
        if let Some(owner) = self.owner_of(&name)? {
            self.begin_comeback(now, secret, name, owner);
            return Ok(None);
        }
        welcome?;
        require(!self.is_full(), Refusal::Full)?;
        self.comebacks.forget(secret);
        let number = self.register.add(secret, name).number;
        self.hearing.hear(now, number);
        self.settle_lobby();
        Ok(Some(number))
    }

    pub fn is_full(&self) -> bool {
        self.register.attending().count() >= MAX_PHONES
            || self.register.phones.len() >= MAX_ENTRIES
            || !self.has_place_in_lobby()
    }

    fn owner_of(&self, name: &Name) -> Result<Option<Owner>, Refusal> {
        match self.register.named(name) {
            Some(phone) => Ok(Some(Owner::Phone(phone.number))),
            None => self.owner_at_table(name),
        }
    }

    /// Sitting out, leaving and being removed, and the way back from each.
    pub fn set_standing(&mut self, number: PhoneNumber, standing: Standing) {
        let Some(phone) = self.register.get(number) else { return };
        // A removal bans no name, so somebody else may have taken it.
        let is_free =
            |name: &Name| self.register.named(name).is_none_or(|other| other.number == number);
        let numbered = (2..=MAX_ENTRIES).map(|count| phone.name.numbered(count));
        let name = [phone.name.clone()].into_iter().chain(numbered).find(is_free);
        self.register.change(number, |phone| {
            phone.standing = standing;
            if let Some(name) = name.filter(|_| !standing.is_removed()) {
                phone.name = name;
            }
        });
        self.settle_lobby();
        self.count_poll();
        self.changes.note_for_all();
    }
}

fn people(charter: &ValidCharter, seats: SeatSet) -> Vec<(Seat, Name)> {
    let people = seats.iter().filter(|&seat| charter.player(seat).bot.is_none());
    people.map(|seat| (seat, charter.player(seat).name.clone())).collect()
}

pub fn single_spaced(typed: &str) -> String {
    Vec::from_iter(typed.split(is_space).filter(|word| !word.is_empty())).join(" ")
}

/// Capitals and spacing make no other name.
fn is_same_name(one: &Name, other: &Name) -> bool {
    let essence = |name: &Name| in_capitals(&composed(name.as_str().replace(is_space, "")));
    essence(one) == essence(other)
}
