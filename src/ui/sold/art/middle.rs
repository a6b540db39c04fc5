//! The campus in the middle of the board, seen from above. `models` and `buildings` stand on it.

use std::f32::consts::{FRAC_PI_4, TAU};

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use macroquad::math::Vec3;

use super::{FRAME, UNIT, field_colour};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Field},
    },
    ui::{
        kit::{
            gpu::Sheet,
            sketch::Sketch,
            theme::{self, PAPER, rgb},
        },
        sold::layout::{self, BANK, DECK, DEPTH, INNER, PLOTS},
    },
};

const LAWN: Color32 = rgb(0x78a857);
const GRAVEL: Color32 = rgb(0xdccfa9);
const KERB: Color32 = rgb(0xb3a57c);

fn area(x: f32, z: f32, width: f32, depth: f32) -> Rect {
    Rect::from_center_size(pos2(x, z) * UNIT, vec2(width, depth) * UNIT)
}

fn flat(point: Vec3) -> Pos2 {
    pos2(point.x, point.z) * UNIT
}

pub fn paint(sheet: &mut Sheet, board: &Board) {
    let centre = sheet.bounds().center();
    sheet.draw_turned(centre, 0.0, |sketch| {
        lawn(sketch);
        paths(sketch);
        Field::all()
            .filter(|&field| board.street(field).is_some())
            .for_each(|street| plot(sketch, board, street));
        crest(sketch);
    });
    let at = |point: Vec3| centre + flat(point).to_vec2();
    sheet.draw_turned(at(Vec3::new(1.85, 0.0, 1.85)), -FRAC_PI_4, running_track);
    for (place, angle) in
        [(DECK, FRAC_PI_4), (BANK, FRAC_PI_4), (Vec3::new(-1.9, 0.0, -1.9), -FRAC_PI_4)]
    {
        sheet.draw_turned(at(place), angle, |sketch| {
            sketch.rect(area(0.0, 0.0, 1.6, 1.08), 26, KERB);
            sketch.rect(area(0.0, 0.0, 1.54, 1.02), 22, GRAVEL);
        });
    }
}

fn lawn(sketch: &mut Sketch) {
    let side = 2.0 * INNER - 0.04;
    sketch.rect(area(0.0, 0.0, side, side), 0, LAWN);
    for stripe in 0..9 {
        sketch.rect(area(-4.0 + stripe as f32, 0.0, 0.5, side), 0, rgb(0x81b15f));
    }
    for tuft in 0..700 {
        let at = area(0.0, 0.0, side - 0.1, side - 0.1)
            .lerp_inside(vec2(tuft as f32 * 0.754_877 % 1.0, tuft as f32 * 0.569_84 % 1.0));
        let colour = [0x699a4b, 0x699a4b, 0x93c06f, 0x699a4b, 0x93c06f, 0xf3eec9][tuft % 6];
        sketch.circle(at, 3.0, rgb(colour));
    }
}

/// A ring behind the plots, and a cross to the parade ground.
fn paths(sketch: &mut Sketch) {
    for (width, colour) in [(0.34, KERB), (0.28, GRAVEL)] {
        let ring = 2.0 * (PLOTS - 0.56) + width;
        sketch.outline(area(0.0, 0.0, ring, ring), 70, width * UNIT, colour);
        sketch.rect(area(0.0, 0.0, 2.0 * INNER - 0.04, width + 0.1), 0, colour);
        sketch.rect(area(0.0, 0.0, width + 0.1, 2.0 * INNER - 0.04), 0, colour);
    }
}

/// With a path to its street, in the group's colour.
fn plot(sketch: &mut Sketch, board: &Board, street: Field) {
    let centre = flat(layout::plot(street).transform_point3(Vec3::ZERO));
    let gate = flat(layout::frame(street).transform_point3(Vec3::Z * -DEPTH / 2.0));
    let colour = GRAVEL.lerp_to_gamma(field_colour(board, street), 0.55);
    sketch.line([centre, gate], 0.17 * UNIT, GRAVEL);
    sketch.line([centre, gate], 0.09 * UNIT, colour);
    let ground = Rect::from_center_size(centre, Vec2::splat(0.7 * UNIT));
    sketch.rect(ground, 12, GRAVEL);
    sketch.outline(ground, 12, 6.0, colour);
}

/// The parade ground, laid out as a medal.
fn crest(sketch: &mut Sketch) {
    sketch.circle(Pos2::ZERO, 1.5 * UNIT, KERB);
    sketch.circle(Pos2::ZERO, 1.47 * UNIT, GRAVEL);
    sketch.circle(Pos2::ZERO, 1.22 * UNIT, FRAME);
    sketch.ring(Pos2::ZERO, 1.13 * UNIT, 6.0, theme::BRASS);
    for stud in 0..36 {
        sketch.circle(Pos2::ZERO + Vec2::angled(stud as f32 / 36.0 * TAU) * 1.34 * UNIT, 5.0, KERB);
    }
}

fn running_track(sketch: &mut Sketch) {
    sketch.rect(area(0.0, 0.0, 1.9, 1.1), 80, rgb(0xc1603f));
    for lane in 0..3 {
        let inset = 0.07 + lane as f32 * 0.14;
        sketch.outline(area(0.0, 0.0, 1.9 - inset, 1.1 - inset), 75 - lane * 10, 2.0, PAPER);
    }
    sketch.rect(area(0.0, 0.0, 1.44, 0.64), 46, rgb(0x5f9a4c));
    sketch.outline(area(0.0, 0.0, 1.0, 0.48), 0, 2.5, PAPER);
    sketch.ring(Pos2::ZERO, 14.0, 2.5, PAPER);
    sketch.line([pos2(0.0, -0.24) * UNIT, pos2(0.0, 0.24) * UNIT], 2.5, PAPER);
}
