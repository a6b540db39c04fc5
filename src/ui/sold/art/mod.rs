//! How Sold looks: its painted board, its models and its small pictures.

mod buildings;
mod card_pictures;
mod corners;
mod fields;
mod labels;
mod middle;
mod models;
mod sprites;

use egui::Color32;
use egui_phosphor::fill as icon;

pub use self::{
    buildings::building,
    card_pictures::card_picture,
    fields::board_picture,
    labels::{Label, label_picture},
    models::{
        CARD_SIZE, DECK_HEIGHT, board_edge, cage, campus, coin, deck_frame, sentry_box, token_disc,
        tree,
    },
    sprites::{Sprite, sprite_picture},
};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Field, Kind, Work},
    },
    ui::kit::theme::rgb,
};

/// Along one side of the board's picture.
const PIXELS: f32 = 2048.0;
/// The pixels in a field's width.
const UNIT: f32 = PIXELS / (2.0 * super::layout::OUTER);

pub const CARD_BLUE: Color32 = rgb(0x27507d);
pub const HOUSE: Color32 = rgb(0x1f7a45);
pub const HOTEL: Color32 = rgb(0xc22f27);
pub const MORTGAGED: &str = icon::PROHIBIT;
const FRAME: Color32 = rgb(0x23332b);
const OLIVE: Color32 = rgb(0x59683f);
const STEEL: Color32 = rgb(0x4d5a63);

/// By [`Group`](crate::rules::sold::Group): the symbol and the colour.
const GROUPS: [(&str, Color32); 8] = [
    (icon::SQUARE, rgb(0x58331f)),
    (icon::CIRCLE, rgb(0xa2e1fa)),
    (icon::HEART, rgb(0xb45aac)),
    (icon::TRIANGLE, rgb(0xeb8f15)),
    (icon::DIAMOND, rgb(0xdc3229)),
    (icon::STAR, rgb(0xfbea4b)),
    (icon::CLUB, rgb(0x3cc09d)),
    (icon::SPADE, rgb(0x1d3c9e)),
];

pub fn field_colour(board: &Board, field: Field) -> Color32 {
    match board.kind(field) {
        Kind::Street(street) => GROUPS[street.group as usize].1,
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

/// A street has its group's symbol.
pub fn field_icon(board: &Board, field: Field) -> &'static str {
    let is_early = field.index() < Field::POT.index();
    match board.kind(field) {
        Kind::Street(street) => GROUPS[street.group as usize].0,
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

#[test]
fn the_groups_colours_stay_apart() {
    crate::ui::kit::colour_vision::assert_apart_here_and_on_phones(
        &GROUPS.map(|(_, colour)| colour),
    );
}
