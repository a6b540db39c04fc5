//! How Duck Isle looks: its painted ground, its models, its cards and its icons.

mod development;
mod ground;
pub mod pieces;
pub mod scenery;
pub mod sea;

use egui::Color32;
use egui_phosphor::fill as icon;

pub use self::{
    development::development_card,
    ground::{blocked, picture as ground},
};
use crate::{
    rules::settlers::{Award, Card, Resource},
    ui::kit::theme::{self, rgb},
};

pub const DEEP_SEA: Color32 = rgb(0x246d9e);
/// The icon and the colour of each [`Resource`].
pub const RESOURCES: [(&str, Color32); 5] = [
    (icon::TREE_EVERGREEN, rgb(0x165d34)),
    (icon::MOUNTAINS, rgb(0x8895ab)),
    (icon::WALL, rgb(0xe17032)),
    (icon::GRAINS, rgb(0xf7d84b)),
    (theme::DUCK, rgb(0x9fe9e6)),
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

#[test]
fn the_resources_colours_stay_apart() {
    crate::ui::kit::colour_vision::assert_apart_here_and_on_phones(&Resource::ALL.map(colour));
}
