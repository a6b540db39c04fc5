//! A game with turns in a [`PhoneRoom`], where each phone is a full seat. It has no I/O.
//!
//! A phone is sent its seat's [`Turn`](crate::seat::Turn), and the words and buttons that its game's
//! [`OnPhone`](scene::OnPhone) adds. It sends back one move at a time, which the rules check here.

mod play;
mod scene;
mod settlers;
mod sold;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[cfg(test)]
pub use self::scene::GamePart;
use self::{
    play::AnyMatch,
    scene::{Results, Scene},
};
use super::room::{self, Farewell, Frame, Occasion, Phone, PhoneRoom, PhoneSecret, Standing};
use crate::{
    peer::Update,
    rules::{Awaiting, EncodedAction, GameId, Input, PromptId, Seat, index::Index, require},
    table::{ActRefusal, Command, MatchCommand, MatchId, Moment, News, record::Act},
};

/// A table that is being resumed takes no moves yet.
const HAND_IN_AGAIN_AFTER: Duration = Duration::from_secs(1);
/// So that the room can follow a bot that plays for someone who is taking a break.
const STAND_IN_PAUSE: Duration = Duration::from_millis(1500);

pub struct Board<Sheet> {
    pub room: PhoneRoom<Sheet>,
    play: Option<Box<dyn AnyMatch>>,
    /// The latest prompt, and since when it has been open.
    asked: (PromptId, Moment),
    under_way: [Option<Move>; Seat::COUNT],
    /// The number of each seat's latest tap. A page sends a tap again until it has the answer.
    last_taps: [Option<u32>; Seat::COUNT],
}

/// One that the rules allow, and that the table has yet to take.
struct Move {
    action: EncodedAction,
    prompt: PromptId,
    /// It answers no question, so it stays good while others play on.
    can_wait: bool,
    handed_in: Option<Moment>,
}

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "BoardRequest"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// `chosen` is a move of the game's turn. `tap` is a random number.
    Play { to: Occasion, tap: u32, chosen: Value },
    /// The player is busy with an offer, so the timer waits a while.
    Composing,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "BoardRefusal"))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    TooLate,
    /// The rules' reason, in words.
    ByRules(String),
    #[serde(untagged)]
    Room(room::Refusal),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "BoardSnapshot"))]
pub struct Snapshot {
    #[serde(flatten)]
    frame: Frame,
    screen: Screen,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "BoardScreen"))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Screen {
    Board {
        occasion: Occasion,
        /// This phone's last move is on its way to the table.
        is_sending: bool,
        /// Until the table plays for this seat. None unless it is asked.
        millis_left: Option<u64>,
        scene: Box<Scene>,
    },
    Results(Results),
    #[serde(untagged)]
    Room(room::Screen),
}

/// Whether phones play that game as a [`Board`].
pub fn plays(game: &GameId) -> bool {
    play::starter(game).is_some()
}

impl<Sheet: Default> Board<Sheet> {
    pub fn in_room(room: PhoneRoom<Sheet>) -> Self {
        Self {
            room,
            play: None,
            asked: Default::default(),
            under_way: Default::default(),
            last_taps: Default::default(),
        }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.play.as_ref().map(|play| play.charter().id)
    }

    pub fn is_over(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.awaiting().winners().is_some())
    }

    /// What the phones are told when the page is about to go.
    pub fn farewell(&self) -> Farewell {
        let can_be_resumed = self.play.is_some() && !self.is_over() && !self.room.is_given_up;
        if can_be_resumed { Farewell::PutAside } else { Farewell::LaptopLeft }
    }

    pub fn is_awaited(&self, phone: &Phone<Sheet>) -> bool {
        let prompt = self.play.as_ref().and_then(|play| play.awaiting().prompt());
        let is_asked =
            prompt.zip(phone.seat).is_some_and(|(prompt, seat)| prompt.seats.contains(seat));
        is_asked && phone.standing == Standing::Playing
    }

    pub fn prompt_age(&self, now: Moment) -> Duration {
        now - self.asked.1
    }

    pub fn see(&mut self, now: Moment, update: &Update) {
        match (update, &mut self.play) {
            (Update::Lobby(view), _) => {
                self.room.follow_lobby(view);
                self.play = None;
            }
            (Update::News(News::Started { charter, history, .. }), _) => {
                self.play = play::starter(&charter.setup.game)
                    .and_then(|start| start(charter.clone(), history));
                (self.under_way, self.asked.1) = (Default::default(), now);
            }
            (Update::News(News::Seating { charter, .. }), Some(play)) => {
                play.reseat(charter.clone())
            }
            (Update::News(News::Round(round)), Some(play)) => {
                play.add_round(round);
                for input in &round.inputs {
                    if let Input::Act(seat, action) = input {
                        self.under_way[seat.index()].take_if(|sent| sent.action == *action);
                    }
                }
                // A draw follows at once, and the state before it would only flicker.
                if !round.inputs.is_empty() && play.awaiting() != Awaiting::Chance {
                    self.room.changes.note_for_all();
                }
            }
            (Update::News(News::TookBack), Some(play)) => {
                play.take_back();
                self.room.changes.note_for_all();
            }
            (Update::News(News::Refused { seat, why: ActRefusal::NotAllowed }), _) => {
                self.drop_move(*seat)
            }
            _ => {}
        }
        if let Some(play) = &self.play {
            self.room.follow_match(update, play.playing());
        }
        self.advance(now);
    }

    /// Does what is due. To be called several times a second.
    pub fn advance(&mut self, now: Moment) {
        self.room.advance_comebacks(now);
        self.room.let_outcome_pass(now);
        self.room.bench_latecomers();
        let Some(prompt) = self.play.as_ref().and_then(|play| play.awaiting().prompt()) else {
            return;
        };
        if self.asked.0 != prompt.id {
            self.asked = (prompt.id, now);
        }
        for seat in Seat::all() {
            if prompt.seats.contains(seat) && self.needs_stand_in(now, seat) {
                self.under_way[seat.index()] =
                    self.play.as_ref().map(|play| play.stand_in_move(seat, prompt.id));
            }
            self.hand_in(now, seat, prompt.id);
        }
    }

    fn needs_stand_in(&self, now: Moment, seat: Seat) -> bool {
        let is_away =
            |phone: &Phone<Sheet>| matches!(phone.standing, Standing::SittingOut | Standing::Left);
        self.room.register.at(seat).any(is_away)
            && self.under_way[seat.index()].is_none()
            && self.prompt_age(now) >= STAND_IN_PAUSE
            && self.room.status().is_some_and(|status| status.paused_by.is_none())
    }

    fn hand_in(&mut self, now: Moment, seat: Seat, open: PromptId) {
        let Some(sent) = &mut self.under_way[seat.index()] else { return };
        if sent.prompt != open && !sent.can_wait {
            return self.drop_move(seat);
        }
        if sent.prompt != open || sent.handed_in.is_none_or(|at| now - at >= HAND_IN_AGAIN_AFTER) {
            (sent.prompt, sent.handed_in) = (open, Some(now));
            let act = Act { seat, prompt: open, action: sent.action.clone() };
            self.room.commands.push(Command::Match(MatchCommand::Act(act)));
        }
    }

    fn drop_move(&mut self, seat: Seat) {
        if self.under_way[seat.index()].take().is_some() {
            self.room.changes.note_for_all();
        }
    }

    fn welcome(&self) -> Result<(), room::Refusal> {
        require(!self.room.is_full(), room::Refusal::Full)
    }

    pub fn ask_room(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        request: room::Request,
    ) -> Result<(), Refusal> {
        self.room.grant(now, secret, request, self.welcome()).map_err(Refusal::Room)?;
        self.room.bench_latecomers();
        Ok(())
    }

    pub fn ask(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        request: Request,
    ) -> Result<(), Refusal> {
        let phone = self.room.register.find(secret).filter(|it| it.standing == Standing::Playing);
        let phone = phone.ok_or(Refusal::Room(room::Refusal::Stranger))?;
        let (seat, play) = phone.seat.zip(self.play.as_ref()).ok_or(Refusal::TooLate)?;
        match request {
            Request::Composing if !self.is_awaited(phone) => {}
            Request::Composing => self.room.commands.push(Command::Match(MatchCommand::Composing)),
            Request::Play { tap, .. } if self.last_taps[seat.index()] == Some(tap) => {}
            Request::Play { to, tap, chosen } => {
                let is_free = self.under_way[seat.index()].is_none();
                require(is_free && to.match_id == play.charter().id.to_string(), Refusal::TooLate)?;
                self.under_way[seat.index()] = Some(play.check(seat, to.prompt, chosen)?);
                self.last_taps[seat.index()] = Some(tap);
                self.room.changes.note_for(secret);
                self.advance(now);
            }
        }
        Ok(())
    }

    pub fn snapshot(&self, now: Moment, secret: PhoneSecret) -> Snapshot {
        let phone = self.room.phone_of(secret);
        let screen = match phone {
            Some(phone) => self.screen(now, phone),
            None => Screen::Room(self.room.door(secret, self.welcome())),
        };
        Snapshot { frame: self.room.frame(self.room.revision_for(secret), phone), screen }
    }

    fn screen(&self, now: Moment, phone: &Phone<Sheet>) -> Screen {
        let seated = phone.seat.zip(self.play.as_ref());
        Screen::Room(match (phone.standing, seated) {
            (Standing::Removed | Standing::KeptOut, _) => {
                room::Screen::Removed { is_for_good: phone.standing == Standing::KeptOut }
            }
            (_, Some((seat, play))) if self.is_over() => {
                return Screen::Results(play.results(seat));
            }
            (Standing::SittingOut, _) => {
                room::Screen::SittingOut { may_return: seated.is_some() || self.play.is_none() }
            }
            (_, Some((seat, play))) => {
                let deadline = self.room.status().and_then(|status| status.prompt_deadline);
                let left = deadline.filter(|_| self.is_awaited(phone)).map(|at| at - now);
                return Screen::Board {
                    occasion: Occasion {
                        match_id: play.charter().id.to_string(),
                        prompt: self.asked.0,
                    },
                    is_sending: self.under_way[seat.index()].is_some(),
                    millis_left: left.map(|left| left.as_millis() as u64),
                    scene: play.scene(seat).into(),
                };
            }
            (_, None) => self.room.lobby_screen(phone, Vec::new()),
        })
    }
}
