//! The development cards' faces.

use egui::{Align2, Color32, Rect};
use egui_phosphor::fill as icon;

use super::{colour, glyph};
use crate::{
    rules::settlers::{Card, Resource},
    text::variant,
    ui::kit::{
        sketch::{Sketch, part, spot},
        theme::{self, BRASS, INK, PAPER, RED_INK, bold, rgb},
    },
};

const STEEL: Color32 = rgb(0x56626e);
const EARTH: Color32 = rgb(0x8a6238);

/// `rect` is about 5 wide and 7 high.
pub fn development_card(sketch: &mut Sketch, rect: Rect, card: Card) {
    let picture = part(rect, [0.06, 0.94], [0.045, 0.78]);
    let (at, size) = (|x, y| spot(picture, x, y), picture.width());
    let sky = rgb([0xf0b79a, 0xbfe0f2, 0xcfe8c4, 0xfbe7a1, 0xd3bff0][card as usize]);
    sketch.rect(rect, 6, PAPER);
    sketch.rect(picture, 3, sky);
    sketch.polygon(
        [at(0.0, 0.8), at(0.35, 0.7), at(1.0, 0.78), at(1.0, 1.0), at(0.0, 1.0)],
        rgb(0x6fae5a),
    );
    match card {
        Card::Knight => {
            sketch.tilted_icon(at(0.7, 0.3), 0.5 * size, icon::SWORD, STEEL, -0.3);
            sketch.icon(at(0.42, 0.6), 0.74 * size, theme::DUCK, Color32::WHITE);
            sketch.icon(at(0.5, 0.36), 0.36 * size, icon::HARD_HAT, STEEL);
            sketch.icon(at(0.36, 0.72), 0.36 * size, icon::SHIELD_CHEVRON, RED_INK);
        }
        Card::Point => {
            sketch.rect(part(picture, [0.22, 0.78], [0.82, 0.92]), 1, STEEL);
            sketch.rect(part(picture, [0.34, 0.66], [0.52, 0.82]), 0, PAPER);
            sketch.icon(at(0.52, 0.34), 0.6 * size, theme::DUCK, rgb(0xc99420));
            sketch.icon(at(0.5, 0.67), 0.22 * size, icon::STAR, RED_INK);
        }
        Card::Roads => {
            sketch.polygon([at(0.44, 0.7), at(0.56, 0.7), at(0.85, 1.0), at(0.15, 1.0)], EARTH);
            sketch.icon(at(0.3, 0.42), 0.5 * size, icon::SHOVEL, STEEL);
            sketch.icon(at(0.72, 0.56), 0.42 * size, icon::TRAFFIC_CONE, rgb(0xe2691e));
        }
        Card::Plenty => {
            sketch.icon(at(0.76, 0.18), 0.4 * size, icon::SUN, rgb(0xf09a1f));
            for (x, resource) in [(0.34, Resource::Grain), (0.62, Resource::Wood)] {
                sketch.disc(at(x, 0.48), 0.17 * size, glyph(resource), colour(resource));
            }
            sketch.icon(at(0.48, 0.68), 0.7 * size, icon::BASKET, EARTH);
        }
        Card::Monopoly => {
            sketch.icon(at(0.5, 0.62), 0.72 * size, icon::TREASURE_CHEST, EARTH);
            sketch.tilted_icon(
                at(0.52, 0.24),
                0.46 * size,
                icon::CROWN,
                BRASS.lerp_to_gamma(EARTH, 0.3),
                0.15,
            );
        }
    }
    let (name, foot) = (variant("development", card), part(rect, [0.04, 0.96], [0.79, 0.98]));
    sketch.text(foot, Align2::CENTER_CENTER, &name, bold((foot.height() * 0.7).round()), INK);
}
