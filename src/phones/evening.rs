//! The room with the game that is played in it. When the table turns to another game, the room is handed on.

use serde::{Deserialize, Serialize};

use super::{
    bluff::{self, Order, Overview, Quiz, Saved, Sheet},
    board::{self, Board},
    room::{self, PhoneRoom, PhoneSecret, Register},
};
use crate::{
    peer::Update,
    table::{MatchId, Moment, News},
};

pub enum Evening {
    Quiz(Box<Quiz>),
    Board(Box<Board<Sheet>>),
}

/// All that a browser can ask for.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Request {
    Room(room::Request),
    Quiz(bluff::Request),
    Board(board::Request),
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Refusal {
    Quiz(bluff::Refusal),
    Board(board::Refusal),
}

/// All that a browser is ever sent, but for the rules.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Snapshot {
    Quiz(Box<bluff::Snapshot>),
    Board(Box<board::Snapshot>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Verdict {
    pub refusal: Option<Refusal>,
    pub snapshot: Snapshot,
}

impl Refusal {
    pub fn is_of_stranger(&self) -> bool {
        use room::Refusal::Stranger;
        matches!(
            self,
            Self::Quiz(bluff::Refusal::Room(Stranger))
                | Self::Board(board::Refusal::Room(Stranger))
        )
    }
}

impl Evening {
    /// The first lobby or match says what is played.
    pub fn new(now: Moment, saved: Saved) -> Self {
        Self::Quiz(Quiz::new(now, saved).into())
    }

    pub fn room(&mut self) -> &mut PhoneRoom<Sheet> {
        match self {
            Self::Quiz(quiz) => &mut quiz.room,
            Self::Board(board) => &mut board.room,
        }
    }

    pub fn quiz(&mut self) -> Option<&mut Quiz> {
        if let Self::Quiz(quiz) = self { Some(quiz) } else { None }
    }

    pub fn see(&mut self, now: Moment, update: &Update) {
        let game = match update {
            Update::Lobby(lobby) => Some(&lobby.setup.game),
            Update::News(News::Started { charter, .. }) => Some(&charter.setup.game),
            _ => None,
        };
        if let Some(is_board) = game.map(board::plays).filter(|&it| it == self.quiz().is_some()) {
            let room = std::mem::replace(self.room(), PhoneRoom::new(now, Register::default()));
            *self = match is_board {
                true => Self::Board(Board::in_room(room).into()),
                false => Self::Quiz(Quiz::in_room(room).into()),
            };
        }
        match self {
            Self::Quiz(quiz) => quiz.see(now, update),
            Self::Board(board) => board.see(now, update),
        }
    }

    /// Does what is due. To be called several times a second.
    pub fn advance(&mut self, now: Moment) {
        match self {
            Self::Quiz(quiz) => quiz.advance(now),
            Self::Board(board) => board.advance(now),
        }
    }

    pub fn ask(&mut self, now: Moment, secret: PhoneSecret, request: Request) -> Verdict {
        let refusal = match (&mut *self, request) {
            (Self::Quiz(quiz), Request::Room(it)) => {
                quiz.ask_room(now, secret, it).err().map(Refusal::Quiz)
            }
            (Self::Quiz(quiz), Request::Quiz(it)) => {
                quiz.ask(now, secret, it).err().map(Refusal::Quiz)
            }
            (Self::Board(board), Request::Room(it)) => {
                board.ask_room(now, secret, it).err().map(Refusal::Board)
            }
            (Self::Board(board), Request::Board(it)) => {
                board.ask(now, secret, it).err().map(Refusal::Board)
            }
            // It was meant for the game before this one.
            _ => Some(Refusal::Board(board::Refusal::TooLate)),
        };
        Verdict { refusal, snapshot: self.snapshot(now, secret) }
    }

    pub fn obey(&mut self, now: Moment, order: Order) {
        match (self, order) {
            (Self::Quiz(quiz), order) => quiz.obey(now, order),
            (Self::Board(board), Order::SetStanding(number, standing)) => {
                board.room.set_standing(number, standing)
            }
            (Self::Board(board), Order::AnswerKnock(knock, yes)) => {
                _ = board.room.answer_knock(now, knock, yes)
            }
            (Self::Board(_), _) => {}
        }
    }

    /// It grows whenever that browser's [`Snapshot`] may have changed.
    pub fn revision_for(&self, secret: PhoneSecret) -> u64 {
        match self {
            Self::Quiz(quiz) => quiz.revision_for(secret),
            Self::Board(board) => board.room.revision_for(secret),
        }
    }

    pub fn snapshot(&self, now: Moment, secret: PhoneSecret) -> Snapshot {
        match self {
            Self::Quiz(quiz) => Snapshot::Quiz(quiz.snapshot(now, secret).into()),
            Self::Board(board) => Snapshot::Board(board.snapshot(now, secret).into()),
        }
    }

    pub fn overview(&self, now: Moment) -> Overview {
        match self {
            Self::Quiz(quiz) => quiz.overview(now),
            Self::Board(board) => Overview {
                prompt_age: board.prompt_age(now),
                ..Overview::of_room(&board.room, now, |phone| board.is_awaited(phone))
            },
        }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Self::Quiz(quiz) => quiz.match_id(),
            Self::Board(board) => board.match_id(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Quiz(quiz) => quiz.is_over(),
            Self::Board(board) => board.is_over(),
        }
    }

    pub fn saved(&self) -> Saved {
        match self {
            Self::Quiz(quiz) => quiz.saved(),
            Self::Board(board) => Saved::of_register(board.room.register.clone()),
        }
    }

    /// Tells the phones that the page is about to go.
    pub fn say_farewell(&mut self) {
        self.room().farewell = Some(match self {
            Self::Quiz(quiz) => quiz.farewell(),
            Self::Board(board) => board.farewell(),
        });
        self.room().changes.note_for_all();
    }
}
