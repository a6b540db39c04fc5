//! Sold's own pieces, and the scenery on its board.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use egui::Color32;
use macroquad::math::{Mat4, Vec2, vec2};

use super::{CARD_BLUE, FRAME, STEEL};
use crate::ui::{
    kit::{
        model::Model,
        theme::{BRASS, PAPER, RED_INK, rgb},
    },
    sold::layout::{BANK, DECK, OUTER, THICKNESS},
};

pub const CARD_SIZE: Vec2 = vec2(1.3, 0.81);
pub const DECK_HEIGHT: f32 = 0.18;
pub const WINDOW: Color32 = rgb(0x3b5468);
pub const STONE: Color32 = rgb(0xe9e0c8);

/// Stands on the origin, with its ridge along x.
fn gabled(length: f32, depth: f32, height: f32, walls: Color32, roof: Color32) -> Model {
    let eaves = depth / 2.0 + depth * 0.1;
    let roof =
        Model::prism(&[[-eaves, 0.0], [eaves, 0.0], [0.0, depth * 0.5]], length + depth * 0.1)
            .painted(roof);
    Model::of([
        Model::block(length, height, depth).at(0.0, height / 2.0, 0.0).painted(walls),
        roof.turned(FRAC_PI_2).at(0.0, height, 0.0),
    ])
}

/// A row of them, right through a building of that depth.
pub fn windows(count: usize, spacing: f32, size: f32, depth: f32, y: f32) -> Model {
    let across = |index: usize| (index as f32 - (count - 1) as f32 / 2.0) * spacing;
    Model::of(
        (0..count)
            .map(|index| Model::block(size, size * 1.2, depth + 0.01).at(across(index), y, 0.0)),
    )
}

pub fn coin() -> Model {
    Model::lathe(
        &[[0.12, 0.0], [0.135, 0.02], [0.12, 0.04], [0.09, 0.04], [0.09, 0.032], [0.0, 0.032]],
        14,
    )
    .painted(BRASS)
}

pub fn board_edge() -> Model {
    let side = Model::block(2.0 * OUTER + 0.1, THICKNESS, 0.06)
        .at(0.0, 0.005 - THICKNESS / 2.0, OUTER + 0.02)
        .paired();
    Model::of([side.clone().turned(FRAC_PI_2), side]).painted(FRAME)
}

pub fn deck_frame() -> Mat4 {
    Mat4::from_translation(DECK) * Mat4::from_rotation_y(-FRAC_PI_4)
}

pub fn campus() -> Model {
    let cards = (0..6).map(|card| {
        let slab = Model::block(CARD_SIZE.x - 0.04, DECK_HEIGHT / 6.0, CARD_SIZE.y - 0.04)
            .turned((5 - card) as f32 * 0.012);
        slab.at(0.0, (card as f32 + 0.5) * DECK_HEIGHT / 6.0, 0.0).painted(if card % 2 == 0 {
            PAPER
        } else {
            CARD_BLUE
        })
    });
    let buildings = [
        Model::of(cards).transformed(deck_frame()),
        bank().scaled(0.78, 0.78, 0.78).turned(-FRAC_PI_4).at(BANK.x, 0.0, BANK.z),
        barracks().scaled(0.75, 0.75, 0.75).turned(FRAC_PI_4).at(-1.9, 0.0, -1.9),
        Model::of((0..4).map(|quarter| greenery(quarter).turned(quarter as f32 * FRAC_PI_2))),
    ];
    Model::of(buildings)
}

/// Of a quarter of the lawn: trees, and lamps along its path.
fn greenery(quarter: usize) -> Model {
    let lamp = Model::of([
        Model::cylinder(0.014, 0.34).painted(STEEL),
        Model::ball(0.045).at(0.0, 0.36, 0.0).painted(rgb(0xfff2b8)),
    ]);
    let trees = [(0.6, 2.55, 0.6), (2.55, 0.6, 0.6)].into_iter().zip(quarter..);
    let trees = trees.map(|((x, z, size), kind)| tree(kind).scaled(size, size, size).at(x, 0.0, z));
    Model::of(trees.chain([-0.3, 0.3].map(|x| lamp.clone().at(x, 0.0, 3.4))))
}

pub fn tree(index: usize) -> Model {
    let crown = match index % 3 {
        0 => Model::of([
            Model::cone(0.27, 0.4, 9).at(0.0, 0.12, 0.0),
            Model::cone(0.2, 0.36, 9).at(0.0, 0.34, 0.0),
        ])
        .painted(rgb(0x2c6b45)),
        _ => Model::of([
            Model::ball(0.23).at(0.0, 0.38, 0.0),
            Model::ball(0.16).at(0.13, 0.29, 0.08),
        ])
        .painted(rgb(0x4c9141)),
    };
    Model::of([Model::cylinder(0.04, 0.25).painted(rgb(0x6b4527)), crown])
        .turned(index as f32 * 2.4)
}

/// The pay office, where the bank's money comes from and goes to.
fn bank() -> Model {
    let columns =
        (0..6).map(|column| Model::cylinder(0.05, 0.42).at(-0.6 + column as f32 * 0.24, 0.1, 0.36));
    let stonework = Model::of([
        Model::block(1.7, 0.05, 1.05).at(0.0, 0.025, 0.05),
        Model::block(1.55, 0.05, 0.92).at(0.0, 0.075, 0.02),
        Model::block(1.35, 0.44, 0.56).at(0.0, 0.31, -0.1),
        Model::block(1.5, 0.07, 0.88).at(0.0, 0.55, 0.0),
        Model::of(columns),
    ]);
    Model::of([
        stonework.painted(STONE),
        Model::prism(&[[-0.8, 0.0], [0.8, 0.0], [0.0, 0.28]], 0.92)
            .at(0.0, 0.585, 0.0)
            .painted(rgb(0x5b9a8b)),
        windows(5, 0.24, 0.13, 0.56, 0.3).at(0.0, 0.0, -0.1).painted(WINDOW),
        coin().tipped(FRAC_PI_2).scaled(0.7, 0.7, 0.7).at(0.0, 0.69, 0.46),
    ])
}

fn barracks() -> Model {
    let (brick, roof) = (rgb(0xc4774f), rgb(0x5a4a48));
    Model::of([
        gabled(1.8, 0.56, 0.44, brick, roof),
        Model::of([0.13, 0.32].map(|y| windows(8, 0.21, 0.09, 0.56, y))).painted(PAPER),
        Model::block(0.3, 0.86, 0.62).at(0.0, 0.43, 0.0).painted(STONE),
        Model::block(0.14, 0.22, 0.63).at(0.0, 0.11, 0.0).painted(WINDOW),
        Model::cylinder(0.09, 0.63).tipped(FRAC_PI_2).at(0.0, 0.7, -0.315).painted(BRASS),
        Model::prism(&[[-0.19, 0.0], [0.19, 0.0], [0.0, 0.2]], 0.68)
            .at(0.0, 0.86, 0.0)
            .painted(roof),
        Model::cylinder(0.012, 0.9).at(0.6, 0.0, 0.6).painted(PAPER),
        Model::prism(&[[0.0, 0.0], [0.32, 0.09], [0.0, 0.18]], 0.01)
            .at(0.61, 0.7, 0.6)
            .painted(BRASS),
    ])
}

pub fn cage() -> Model {
    const SIDE: f32 = 0.92;
    // Low, and back from the edges, or it would lean over its neighbours' names.
    const HEIGHT: f32 = 0.34;
    let bars = (0..5).map(|bar| {
        Model::cylinder(0.016, HEIGHT).at((bar as f32 / 5.0 - 0.5) * SIDE, 0.0, SIDE / 2.0)
    });
    let wall =
        Model::of(bars.chain([Model::block(SIDE + 0.03, 0.03, 0.03).at(0.0, HEIGHT, SIDE / 2.0)]));
    Model::of((0..4).map(|side| wall.clone().turned(side as f32 * FRAC_PI_2))).painted(STEEL)
}

pub fn sentry_box() -> Model {
    let stripes = |step: usize| if step.is_multiple_of(2) { RED_INK } else { PAPER };
    let walls = (0..5).map(|step| {
        Model::block(0.3, 0.09, 0.3).at(0.0, 0.045 + step as f32 * 0.09, 0.0).painted(stripes(step))
    });
    let boom = (0..6).map(|step| {
        Model::block(0.1, 0.035, 0.035)
            .at(0.05 + step as f32 * 0.1, 0.0, 0.0)
            .painted(stripes(step))
    });
    let post = Model::of([
        Model::of(walls),
        Model::block(0.16, 0.34, 0.02).at(0.0, 0.17, 0.145).painted(WINDOW),
        Model::prism(&[[-0.2, 0.0], [0.2, 0.0], [0.0, 0.17]], 0.38)
            .at(0.0, 0.45, 0.0)
            .painted(STEEL),
        Model::cylinder(0.03, 0.2).at(0.2, 0.0, 0.17).painted(STEEL),
        Model::of(boom).rolled(0.5).at(0.18, 0.18, 0.17),
    ]);
    post.scaled(1.1, 0.8, 1.1).at(-0.2, 0.0, -0.2)
}

/// In its player's colour, whatever the token above it has.
pub fn token_disc() -> Model {
    Model::cylinder(0.36, 0.035)
}
