//! How Duck Isle looks: its painted ground, its models, its cards and its icons.

mod development;
mod ground;
pub mod models;

use egui::Color32;
use egui_phosphor::fill as icon;

pub use self::{
    development::development_card,
    ground::{picture as ground, shade},
};
use crate::{
    rules::settlers::{Award, Card, Resource},
    ui::kit::theme::{self, rgb},
};

pub const DEEP_SEA: Color32 = rgb(0x246d9e);
/// By [`Resource`].
pub const RESOURCES: [(&str, Color32); 5] = [
    (icon::TREE_EVERGREEN, rgb(0x2f7d46)),
    (icon::MOUNTAINS, rgb(0x7d8794)),
    (icon::WALL, rgb(0xc2603c)),
    (icon::GRAINS, rgb(0xecc440)),
    (theme::DUCK, rgb(0x7fd0c9)),
];

pub fn colour(resource: Resource) -> Color32 {
    RESOURCES[resource as usize].1
}

pub fn glyph(resource: Resource) -> &'static str {
    RESOURCES[resource as usize].0
}

pub fn card_glyph(card: Card) -> &'static str {
    [icon::SWORD, icon::STAR, icon::PATH, icon::BASKET, icon::CROWN][card as usize]
}

pub fn award_glyph(award: Award) -> &'static str {
    if award == Award::LongestRoad { icon::PATH } else { icon::SWORD }
}
