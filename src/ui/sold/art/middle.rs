//! The campus in the middle of the board, seen from above. `models` stands its buildings on it.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use egui_phosphor::fill as icon;

use super::{FRAME, fields::UNIT};
use crate::{
    text,
    ui::{
        kit::{
            gpu::Sheet,
            sketch::Sketch,
            theme::{self, PAPER, bold, rgb},
        },
        sold::layout::{DECK, INNER},
    },
};

const LAWN: Color32 = rgb(0x7fa65c);
const GRAVEL: Color32 = rgb(0xd9cba4);

fn area(x: f32, z: f32, width: f32, depth: f32) -> Rect {
    Rect::from_center_size(pos2(x, z) * UNIT, vec2(width, depth) * UNIT)
}

pub fn paint(sheet: &mut Sheet) {
    let centre = sheet.bounds().center();
    sheet.draw_turned(centre, 0.0, |sketch| {
        let side = 2.0 * INNER - 0.04;
        sketch.rect(area(0.0, 0.0, side, side), 0, LAWN);
        for stripe in 0..6 {
            sketch.rect(area(-4.1 + stripe as f32 * 1.49, 0.0, 0.74, side), 0, rgb(0x88af64));
        }
        sketch.rect(area(0.0, 0.0, side, 0.5), 0, GRAVEL);
        sketch.rect(area(0.0, 0.0, 0.5, side), 0, GRAVEL);
    });
    sheet.draw_turned(centre + vec2(2.85, 2.85) * UNIT, -FRAC_PI_4, running_track);
    sheet.draw_turned(centre + vec2(DECK.x, DECK.z) * UNIT, FRAC_PI_4, |sketch| {
        sketch.rect(area(0.0, 0.0, 2.1, 1.45), 24, GRAVEL);
        sketch.outline(area(0.0, 0.0, 1.96, 1.31), 18, 5.0, super::CARD_BLUE);
    });
    for (x, z) in [(-2.9, -2.9), (2.9, -2.9)] {
        sheet.draw_turned(centre + vec2(x, z) * UNIT, f32::signum(x) * FRAC_PI_4, |sketch| {
            sketch.rect(area(0.0, 0.1, 2.2, 1.3), 30, GRAVEL);
            sketch.rect(area(0.0, 1.2, 0.4, 1.4), 0, GRAVEL);
        });
    }
    sheet.draw_turned(centre, 0.0, crest);
    // The name twice, so that it is never quite upside down.
    for angle in [0.0, PI] {
        sheet.draw_turned(centre, angle, |sketch| {
            sketch.text(
                area(0.0, 1.02, 2.1, 0.9),
                Align2::CENTER_CENTER,
                &text::game_title("sold").to_uppercase(),
                bold(160.0),
                theme::BRASS,
            );
        });
    }
}

/// The parade ground, laid out as a medal.
fn crest(sketch: &mut Sketch) {
    sketch.circle(Pos2::ZERO, 2.3 * UNIT, GRAVEL);
    sketch.circle(Pos2::ZERO, 1.98 * UNIT, FRAME);
    sketch.ring(Pos2::ZERO, 1.88 * UNIT, 7.0, theme::BRASS);
    for stud in 0..48 {
        sketch.circle(
            Pos2::ZERO + Vec2::angled(stud as f32 / 48.0 * TAU) * 2.14 * UNIT,
            6.0,
            rgb(0xb3a377),
        );
    }
    sketch.icon(Pos2::ZERO, 150.0, icon::STAR, PAPER);
    for (side, chevron) in
        [-1.0, 1.0].into_iter().flat_map(|side| (0..3).map(move |chevron| (side, chevron)))
    {
        let x = side * (0.72 + chevron as f32 * 0.3);
        let points = [pos2(x, -0.3), pos2(x + side * 0.24, 0.0), pos2(x, 0.3)];
        sketch.line(points.map(|point| point * UNIT), 20.0, theme::BRASS);
    }
}

fn running_track(sketch: &mut Sketch) {
    sketch.rect(area(0.0, 0.0, 2.7, 1.6), 125, rgb(0xc1603f));
    for lane in 0..3 {
        let inset = 0.1 + lane as f32 * 0.2;
        sketch.outline(area(0.0, 0.0, 2.7 - inset, 1.6 - inset), 117 - lane * 16, 2.5, PAPER);
    }
    sketch.rect(area(0.0, 0.0, 2.04, 0.94), 74, rgb(0x5f9a4c));
    sketch.outline(area(0.0, 0.0, 1.4, 0.72), 0, 3.0, PAPER);
    sketch.ring(Pos2::ZERO, 22.0, 3.0, PAPER);
    sketch.line([pos2(0.0, -0.36) * UNIT, pos2(0.0, 0.36) * UNIT], 3.0, PAPER);
}
