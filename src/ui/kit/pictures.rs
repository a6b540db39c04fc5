//! The pictures for winning and for going out.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Rect, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{
    sketch::{Sketch, part, spot},
    theme::{self, rgb},
};
use crate::table::{Colour, Player};

/// Scatters things over a picture without a pattern, and the same way every time.
fn scattered(within: Rect, index: usize) -> egui::Pos2 {
    spot(within, (index as f32 * 0.754_877).fract(), (index as f32 * 0.569_84).fract())
}

/// A cup in a laurel wreath, with the winners beneath.
pub fn victory(sketch: &mut Sketch, rect: Rect, winners: &[&Player]) {
    let (centre, unit) = (spot(rect, 0.5, 0.44), rect.height());
    sketch.rect(rect, theme::RADIUS, rgb(0x21506b));
    for ray in 0..14 {
        let tip = |side: f32| {
            rect.shrink(4.0)
                .clamp(centre + Vec2::angled((ray as f32 + side) / 14.0 * TAU) * unit * 0.62)
        };
        sketch.polygon([centre, tip(0.0), tip(0.5)], theme::BRASS.gamma_multiply(0.16));
    }
    for index in 0..46 {
        let (at, colour) =
            (scattered(rect.shrink(12.0), index), theme::colour(Colour::ALL[index % 8]));
        sketch.line([at, at + Vec2::angled(index as f32 * 2.4) * 8.0], 4.0, colour);
    }
    sketch.circle(centre, unit * 0.29, rgb(0x17394d));
    for (leaf, side) in (0..7).flat_map(|leaf| [(leaf, -1.0), (leaf, 1.0)]) {
        let angle = PI / 2.0 + side * (0.5 + leaf as f32 * 0.33);
        let (stem, along) = (
            centre + Vec2::angled(angle) * unit * 0.31,
            Vec2::angled(angle + side * 1.1) * unit * 0.06,
        );
        sketch.polygon(
            [stem - along, stem - along.rot90() * 0.45, stem + along, stem + along.rot90() * 0.45],
            rgb(0x7cc46f),
        );
    }
    sketch.icon(centre, unit * 0.44, icon::TROPHY, theme::BRASS);
    row_of_badges(sketch, spot(rect, 0.5, 0.85), unit * 0.11, winners);
}

/// Marching out of the gate on a rainy night.
pub fn game_over(sketch: &mut Sketch, rect: Rect, losers: &[&Player]) {
    let unit = rect.height();
    sketch.rect(rect, theme::RADIUS, rgb(0x232c47));
    sketch.icon(spot(rect, 0.86, 0.2), unit * 0.22, icon::MOON, rgb(0xf3e6b0));
    sketch.rect(
        part(rect, [0.0, 1.0], [0.8, 1.0]),
        egui::CornerRadius { sw: 8, se: 8, ..Default::default() },
        rgb(0x151b2c),
    );
    sketch.icon(spot(rect, 0.14, 0.62), unit * 0.46, icon::BUILDINGS, rgb(0x3b486e));
    sketch.icon(spot(rect, 0.3, 0.73), unit * 0.22, icon::BARRICADE, rgb(0xd9695c));
    for index in 0..22 {
        let drop = scattered(part(rect, [0.47, 0.67], [0.28, 0.72]), index);
        sketch.line([drop, drop + vec2(-2.0, 9.0)], 1.5, rgb(0x7fa6d9));
    }
    sketch.icon(spot(rect, 0.57, 0.18), unit * 0.34, icon::CLOUD, rgb(0x8b96b3));
    sketch.icon(spot(rect, 0.57, 0.6), unit * 0.46, icon::PERSON_SIMPLE_HIKE, theme::TEXT);
    sketch.tilted_icon(spot(rect, 0.82, 0.72), unit * 0.22, icon::PIGGY_BANK, rgb(0xe89bb3), PI);
    row_of_badges(sketch, spot(rect, 0.57, 0.9), unit * 0.075, losers);
}

fn row_of_badges(sketch: &mut Sketch, centre: egui::Pos2, radius: f32, players: &[&Player]) {
    for (place, player) in players.iter().enumerate() {
        let at =
            centre + vec2((place as f32 - (players.len() - 1) as f32 / 2.0) * radius * 2.2, 0.0);
        sketch.circle(at, radius + 2.0, Color32::WHITE);
        sketch.badge(at, radius, player);
    }
}
