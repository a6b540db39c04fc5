//! How Duck Isle looks: its painted ground, its models and its icons.

mod ground;
pub mod models;

use std::f32::consts::FRAC_PI_2;

use egui::Color32;
use egui_phosphor::fill as icon;
use macroquad::math::{Vec3, vec3};

pub use self::ground::picture as ground;
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Card, Resource},
    },
    ui::kit::theme::rgb,
};

pub const DEEP_SEA: Color32 = rgb(0x246d9e);
pub const DUCKS_SHOWN: usize = 30;

pub fn colour(resource: Resource) -> Color32 {
    rgb([0x2f7d46, 0x7d8794, 0xc2603c, 0xecc440, 0x7fd0c9][resource as usize])
}

pub fn glyph(resource: Resource) -> &'static str {
    [icon::TREE_EVERGREEN, icon::MOUNTAINS, icon::WALL, icon::GRAINS, icon::BIRD][resource as usize]
}

pub fn card_glyph(card: Card) -> &'static str {
    [icon::SWORD, icon::STAR, icon::PATH, icon::BASKET, icon::CROWN][card as usize]
}

/// Each player's ducks swim in a quarter of the sea, spreading from its middle.
pub fn pond_place(seat: Seat, duck: usize) -> Vec3 {
    let outward = duck.div_ceil(2) as f32 * if duck.is_multiple_of(2) { 1.0 } else { -1.0 };
    let angle = (seat.index() as f32 + 2.5) * FRAC_PI_2 + outward * 0.04;
    vec3(angle.cos(), 0.0, angle.sin()) * if duck % 4 < 2 { 7.3 } else { 6.95 }
}
