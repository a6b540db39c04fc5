//! What a browser can ask for in any game. Each is granted or refused, and one that comes twice counts once.

use serde::{Deserialize, Serialize};

use super::{PhoneNumber, PhoneRoom, PhoneSecret, Refusal, Standing, votes::Motion};
use crate::{
    rules::{PromptId, Seat},
    table::{Colour, Command, LobbyCommand, MatchCommand, Moment, Player, Token},
};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "RoomRequest"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// With what the page has said about a class's report.
    Join {
        name: String,
        results_are_kept: bool,
    },
    SitOut(bool),
    /// Leaves the table, or stops asking for an old seat back.
    Leave,
    ChooseToken(Token),
    ChooseColour(Colour),
    /// A bot's, for a phone that has come late.
    AskForSeat(Seat),
    Pause(bool),
    Propose(Motion),
    Vote {
        on: Motion,
        agrees: bool,
    },
}

/// The question that an answer is meant for. Prompts are numbered anew in each match.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Occasion {
    pub match_id: String,
    pub prompt: PromptId,
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    /// `welcome` is the game's word on anybody new.
    pub fn grant(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        request: Request,
        welcome: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let number = self.attendee(secret);
        match request {
            Request::Join { name, .. } => _ = self.join(now, secret, &name, welcome)?,
            Request::SitOut(true) => self.set_standing(number?, Standing::SittingOut),
            Request::SitOut(false) => self.set_standing(number?, Standing::Playing),
            Request::Leave => match number {
                Ok(number) => self.set_standing(number, Standing::Left),
                Err(_) => self.withdraw_comeback(secret),
            },
            Request::ChooseToken(token) => {
                self.change_look(number?, |player| player.token = token)?
            }
            Request::ChooseColour(colour) => {
                self.change_look(number?, |player| player.colour = colour)?
            }
            Request::AskForSeat(seat) => self.ask_for_seat(number?, seat)?,
            Request::Pause(pauses) => {
                let seat = self.seat_with_a_say(number?).ok_or(Refusal::NotNow)?;
                self.commands.push(Command::Match(MatchCommand::Pause(pauses.then_some(seat))));
            }
            Request::Propose(motion) => self.propose(number?, motion)?,
            Request::Vote { on, agrees } => self.vote(number?, on, agrees)?,
        }
        self.changes.note_for(secret);
        Ok(())
    }

    pub fn attendee(&self, secret: PhoneSecret) -> Result<PhoneNumber, Refusal> {
        let phone = self.register.find(secret).filter(|phone| phone.standing.is_attending());
        phone.map(|phone| phone.number).ok_or(Refusal::Stranger)
    }

    fn change_look(
        &mut self,
        number: PhoneNumber,
        change: impl FnOnce(&mut Player),
    ) -> Result<(), Refusal> {
        let mut seat = self.seat_in_lobby(number).ok_or(Refusal::NotNow)?.clone();
        change(&mut seat.player);
        self.commands.push(Command::Lobby(LobbyCommand::Change(seat.id, seat.player)));
        Ok(())
    }
}
