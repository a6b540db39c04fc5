//! How Sold looks: its painted board, its models and its small pictures.

mod corners;
mod fields;
mod middle;
mod models;
mod sprites;

use egui::Color32;
use egui_phosphor::fill as icon;

pub use self::{
    fields::board_picture,
    models::{
        CARD_SIZE, DECK_HEIGHT, board_edge, campus, coin, deck_frame, hotel, house, landmark,
        owner_plate, token_disc, tree,
    },
    sprites::{Sprite, sprite_picture},
};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Field, Group, Kind, Work},
    },
    ui::kit::theme::rgb,
};

pub const CARD_BLUE: Color32 = rgb(0x27507d);
pub const HOUSE: Color32 = rgb(0xe07b1f);
pub const HOTEL: Color32 = rgb(0xd8433a);
pub const MORTGAGED: &str = icon::PROHIBIT;
const FRAME: Color32 = rgb(0x23332b);
const OLIVE: Color32 = rgb(0x59683f);
const STEEL: Color32 = rgb(0x4d5a63);

pub fn field_colour(board: &Board, field: Field) -> Color32 {
    match board.kind(field) {
        Kind::Street(street) => rgb(match street.group {
            Group::Brown => 0x8d5a3b,
            Group::LightBlue => 0x93d2ee,
            Group::Pink => 0xdb5aa2,
            Group::Orange => 0xf59a33,
            Group::Red => 0xd9392f,
            Group::Yellow => 0xf6dc3c,
            Group::Green => 0x239255,
            Group::DarkBlue => 0x2b4fae,
        }),
        Kind::Turnstile { .. } => STEEL,
        Kind::Utility { .. } => rgb(0x2c7c82),
        Kind::Event => CARD_BLUE,
        Kind::Fine { .. } | Kind::Guardhouse => rgb(0xa5352b),
        Kind::Start | Kind::Gulag | Kind::Pot => OLIVE,
    }
}

pub fn work_icon(work: Work) -> &'static str {
    match work {
        Work::Build => icon::HAMMER,
        Work::Demolish => icon::BULLDOZER,
        Work::Mortgage => icon::BANK,
        Work::Repay => icon::HAND_COINS,
    }
}

pub fn field_icon(board: &Board, field: Field) -> &'static str {
    const STREETS: [&str; 22] = {
        use icon::*;
        [
            BICYCLE,
            WASHING_MACHINE,
            ENVELOPE,
            T_SHIRT,
            SCISSORS,
            PERSON_SIMPLE_RUN,
            SOCCER_BALL,
            PERSON_SIMPLE_SWIM,
            STOREFRONT,
            FORK_KNIFE,
            BEER_STEIN,
            CHALKBOARD_TEACHER,
            BOOKS,
            PRESENTATION_CHART,
            WRENCH,
            WIND,
            ATOM,
            WAREHOUSE,
            AIR_TRAFFIC_CONTROL,
            AIRPLANE_TAKEOFF,
            WINE,
            MEDAL_MILITARY,
        ]
    };
    let is_early = field.index() < Field::POT.index();
    match board.kind(field) {
        Kind::Street(_) => {
            STREETS[Field::all().take(field.index()).filter(|&f| board.street(f).is_some()).count()
                % STREETS.len()]
        }
        Kind::Turnstile { .. } => icon::BARRICADE,
        Kind::Utility { .. } => {
            if is_early {
                icon::FIRE
            } else {
                icon::HARD_DRIVES
            }
        }
        Kind::Event => icon::CLIPBOARD_TEXT,
        Kind::Fine { .. } => {
            if is_early {
                icon::GAVEL
            } else {
                icon::BROOM
            }
        }
        Kind::Start => icon::MONEY_WAVY,
        Kind::Gulag => icon::LOCK,
        Kind::Pot => icon::CAR_PROFILE,
        Kind::Guardhouse => icon::SIREN,
    }
}
