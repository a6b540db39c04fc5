//! What a phone is shown in any game: the way in, the lobby, and what holds the table up.

use serde::Serialize;

use super::{
    Owner, Phone, PhoneNumber, PhoneRoom, PhoneSecret, Plea, Refusal, RunningMatch, Standing, Vote,
    latecomers::Vacancies,
};
use crate::{
    table::{Adjournment, Colour, Ending, Name, Player, Token},
    text::{self, names_at, t},
};

/// What stands around every screen.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Frame {
    pub revision: u64,
    /// The id and the title of the game. None in a class, and until a resumed match is there.
    game: Option<(String, String)>,
    name: Option<Name>,
    colour: Option<Colour>,
    farewell: Option<Farewell>,
    /// During a match among friends.
    table: Option<TableNews>,
}

/// Why the laptop is about to stop answering.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Farewell {
    ClassClosed,
    LaptopLeft,
    /// The match can be resumed, under the same link.
    PutAside,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TableNews {
    /// Why the match stands still.
    hold_up: Option<String>,
    /// The sentence that says who has paused it.
    pause: Option<String>,
    vote: Option<Vote>,
    /// How the latest vote has ended, for a few seconds.
    outcome: Option<String>,
    /// Whether this phone may pause, propose and vote.
    has_a_say: bool,
    may_finish: bool,
    vacancies: Option<Vacancies>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "RoomScreen"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Screen {
    /// With `closed` it takes only the name of someone who is coming back.
    Join {
        results_are_kept: bool,
        closed: Option<Refusal>,
        refused: Option<Refusal>,
    },
    /// `number` is what the projector calls that student.
    Comeback {
        is_knocking: bool,
        is_unattended: bool,
        number: Option<PhoneNumber>,
    },
    Removed {
        is_for_good: bool,
    },
    SittingOut {
        may_return: bool,
    },
    /// `teams` are those that a class can choose from.
    Lobby {
        teams: Vec<Colour>,
        lacks_place: bool,
        company: Option<Company>,
    },
    Wait,
}

/// Who sits in a lobby of friends, and how this phone's player can look.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Company {
    about_game: String,
    players: Vec<(Name, Colour)>,
    tokens: Vec<Look<Token>>,
    colours: Vec<Look<Colour>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "{T}Look"))]
struct Look<T> {
    value: T,
    label: String,
    is_own: bool,
    is_free: bool,
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    /// None for a browser that is still at the door, or has left.
    pub fn phone_of(&self, secret: PhoneSecret) -> Option<&Phone<Sheet>> {
        self.register.find(secret).filter(|phone| phone.standing != Standing::Left)
    }

    pub fn frame(&self, revision: u64, phone: Option<&Phone<Sheet>>) -> Frame {
        let attending = phone.filter(|phone| phone.standing.is_attending());
        Frame {
            revision,
            game: self.setup().map(|setup| (setup.game.0.clone(), text::game_title(&setup.game.0))),
            name: phone.map(|phone| phone.name.clone()),
            colour: attending.and_then(|phone| self.player_of(phone)).map(|player| player.colour),
            farewell: self.farewell,
            table: attending
                .zip(self.running.as_ref())
                .map(|(phone, it)| self.table_news(it, phone)),
        }
    }

    fn player_of(&self, phone: &Phone<Sheet>) -> Option<&Player> {
        let in_match = self.running.as_ref().zip(phone.seat);
        let in_lobby = self.seat_in_lobby(phone.number).map(|seat| &seat.player);
        in_match.map(|(running, seat)| running.charter.player(seat)).or(in_lobby)
    }

    fn table_news(&self, running: &RunningMatch, phone: &Phone<Sheet>) -> TableNews {
        let RunningMatch { charter, status, ending, .. } = running;
        let waiting_for = |seats| t!("room-waiting-for-computer", names = names_at(charter, seats));
        let hold_up = match (ending, status.absence, status.adjournment) {
            (Some(Ending::Finished { .. }), ..) => None,
            (Some(Ending::Adjourned), ..) => Some(t!("adjourned-title")),
            (Some(Ending::Desynced { .. }), ..) => Some(t!("desync-title")),
            _ if status.recovery.is_some() => Some(t!("repair-title")),
            (_, Some(absence), _) => Some(waiting_for(absence.missing)),
            (.., Some(Adjournment::Awaiting(away))) => Some(waiting_for(away)),
            _ => None,
        };
        let pause = status.paused_by.filter(|_| ending.is_none()).map(|seat| {
            let you = if phone.seat == Some(seat) { "name" } else { "neither" };
            t!("pause-title", you = you, name = charter.player(seat).name.to_string())
        });
        let has_a_say = self.seat_with_a_say(phone.number).is_some();
        TableNews {
            hold_up,
            pause,
            vote: self.open_vote(Some(phone)).filter(|_| has_a_say),
            outcome: running.outcome_in_words(),
            has_a_say,
            may_finish: status.may_finish,
            vacancies: self.vacancies(phone),
        }
    }

    /// For a browser that has not joined. `welcome` is the game's word on anybody new.
    pub fn door(&self, secret: PhoneSecret, welcome: Result<(), Refusal>) -> Screen {
        let join =
            |refused| Screen::Join { results_are_kept: false, closed: welcome.err(), refused };
        match self.comeback_of(secret) {
            None => join(None),
            Some((Plea::Refused(refusal), _)) => join(Some(refusal)),
            Some((plea, owner)) => Screen::Comeback {
                is_knocking: plea == Plea::Knocking,
                is_unattended: false,
                number: if let Owner::Phone(number) = owner { Some(number) } else { None },
            },
        }
    }

    pub fn lobby_screen(&self, phone: &Phone<Sheet>, teams: Vec<Colour>) -> Screen {
        let company = self.lobby().zip(self.player_of(phone)).map(|(lobby, own)| {
            let players = Vec::from_iter(lobby.seats.iter().map(|seat| &seat.player));
            Company {
                about_game: text::lookup(&format!("about-{}", lobby.setup.game.0))
                    .unwrap_or_default(),
                players: players.iter().map(|it| (it.name.clone(), it.colour)).collect(),
                tokens: looks("token", Token::ALL, own, &players, |player| player.token),
                colours: looks("colour", Colour::ALL, own, &players, |player| player.colour),
            }
        });
        Screen::Lobby { teams, lacks_place: self.lacks_place(phone), company }
    }
}

fn looks<T: Copy + PartialEq + std::fmt::Debug>(
    prefix: &str,
    all: impl IntoIterator<Item = T>,
    own: &Player,
    players: &[&Player],
    of: fn(&Player) -> T,
) -> Vec<Look<T>> {
    let look = |value| Look {
        value,
        label: text::variant(prefix, value),
        is_own: of(own) == value,
        is_free: players.iter().all(|player| of(player) != value),
    };
    all.into_iter().map(look).collect()
}
