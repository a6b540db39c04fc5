//! The pictures for winning and for going out.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Rect, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{
    portraits,
    sketch::{part, spot},
    theme::{self, rgb},
    widgets::canvas,
};
use crate::table::{Colour, Player};

/// Scatters things over a picture without a pattern, and the same way every time.
fn scattered(within: Rect, index: usize) -> egui::Pos2 {
    spot(within, (index as f32 * 0.754_877).fract(), (index as f32 * 0.569_84).fract())
}

/// The winners' pieces on a podium, in a shower of confetti.
pub fn victory(ui: &mut Ui, size: Vec2, winners: &[&Player]) {
    let picture = canvas(ui, size, |sketch, rect| {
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
        sketch.rect(
            part(rect, [0.12, 0.88], [0.86, 1.0]),
            3,
            theme::BRASS.lerp_to_gamma(theme::INK, 0.35),
        );
        sketch.rect(part(rect, [0.28, 0.72], [0.72, 1.0]), 4, theme::BRASS);
        sketch.icon(spot(rect, 0.5, 0.87), unit * 0.2, icon::TROPHY, theme::INK);
    });
    pieces(ui, part(picture.rect, [0.1, 0.9], [0.04, 0.84]), winners, theme::colour);
}

/// The losers' pieces, left out in the rain.
pub fn game_over(ui: &mut Ui, size: Vec2, losers: &[&Player]) {
    let picture = canvas(ui, size, |sketch, rect| {
        let unit = rect.height();
        sketch.rect(rect, theme::RADIUS, rgb(0x232c47));
        sketch.icon(spot(rect, 0.86, 0.2), unit * 0.22, icon::MOON, rgb(0xf3e6b0));
        sketch.rect(
            part(rect, [0.0, 1.0], [0.8, 1.0]),
            egui::CornerRadius { sw: 8, se: 8, ..Default::default() },
            rgb(0x151b2c),
        );
        sketch.icon(spot(rect, 0.14, 0.62), unit * 0.46, icon::HOUSE_LINE, rgb(0x3b486e));
        for index in 0..40 {
            let drop = scattered(part(rect, [0.38, 0.62], [0.26, 0.8]), index);
            sketch.line([drop, drop + vec2(-2.0, 9.0)], 1.5, rgb(0x7fa6d9));
        }
        sketch.icon(spot(rect, 0.5, 0.16), unit * 0.34, icon::CLOUD, rgb(0x8b96b3));
        sketch.tilted_icon(
            spot(rect, 0.82, 0.76),
            unit * 0.2,
            icon::TROPHY,
            theme::FADED,
            PI / 2.0,
        );
    });
    let soaked = |colour| theme::colour(colour).lerp_to_gamma(rgb(0x3b486e), 0.4);
    pieces(ui, part(picture.rect, [0.15, 0.85], [0.34, 1.0]), losers, soaked);
}

/// Side by side, on the bottom of `room`.
fn pieces(ui: &Ui, room: Rect, players: &[&Player], paint: impl Fn(Colour) -> Color32) {
    let side = room.height().min(room.width() / players.len().max(1) as f32);
    for (place, player) in players.iter().enumerate() {
        let across = (place as f32 - (players.len() - 1) as f32 / 2.0) * side;
        let rect = Rect::from_center_size(
            room.center_bottom() + vec2(across, -side / 2.0),
            Vec2::splat(side),
        );
        portraits::show(ui, rect, player.token, paint(player.colour));
    }
}
