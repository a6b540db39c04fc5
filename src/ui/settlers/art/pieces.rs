//! The players' pieces and the robber. Roofs and roads take the colour that they are drawn with.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use egui::Color32;
use macroquad::math::vec3;

use super::scenery::TIMBER;
use crate::ui::{
    kit::{
        model::Model,
        theme::{BRASS, INK, PAPER, rgb},
    },
    settlers::layout::EDGE,
};

const STONE: Color32 = rgb(0xdcd6c6);
const WINDOW: Color32 = rgb(0x33475a);

fn standing(width: f32, height: f32, depth: f32) -> Model {
    Model::block(width, height, depth).at(0.0, height / 2.0, 0.0)
}

/// With a dark rim, so that it stands out from a tile of any colour.
pub fn road() -> Model {
    Model::of([standing(EDGE * 0.9, 0.07, 0.28).painted(INK), standing(EDGE * 0.86, 0.1, 0.18)])
}

/// With its gable towards z.
fn house(width: f32, depth: f32, height: f32) -> Model {
    let eaves = width * 0.62;
    Model::of([
        standing(width, height, depth).painted(PAPER),
        Model::prism(&[[-width / 2.0, 0.0], [width / 2.0, 0.0], [0.0, width * 0.5]], depth * 1.02)
            .at(0.0, height, 0.0)
            .painted(PAPER),
        Model::of([-1.0, 1.0].map(|side| {
            Model::block(eaves * 1.36, 0.04, depth * 1.14).rolled(side * -0.75).at(
                side * eaves * 0.47,
                height + width * 0.25,
                0.0,
            )
        })),
        standing(width * 0.28, height * 0.7, depth * 1.04).painted(TIMBER),
        Model::of(
            [-0.25, 0.25]
                .map(|z| Model::block(width * 1.03, 0.08, 0.08).at(0.0, height * 0.55, z * depth)),
        )
        .painted(WINDOW),
    ])
}

/// A cottage with a chimney.
pub fn settlement() -> Model {
    let chimney = standing(0.07, 0.24, 0.07).at(0.11, 0.36, -0.1).painted(rgb(0x8a4a34));
    Model::of([
        Model::cylinder(0.35, 0.12).painted(INK),
        Model::of([house(0.36, 0.42, 0.3), chimney])
            .turned(-0.35)
            .scaled(1.12, 1.15, 1.05)
            .at(0.0, 0.1, 0.0),
    ])
}

/// A castle: a keep between two turrets. It is low enough not to hide the number behind it.
pub fn city() -> Model {
    let turret = Model::of([
        Model::cylinder(0.11, 0.42).painted(PAPER),
        Model::block(0.045, 0.09, 0.225).at(0.0, 0.32, 0.0).painted(WINDOW),
        Model::cone(0.16, 0.26, 10).at(0.0, 0.42, 0.0),
    ]);
    let battlements =
        (0..3).map(|tooth| standing(0.07, 0.33, 0.07).at((tooth as f32 - 1.0) * 0.13, 0.0, 0.2));
    let keep = Model::of([
        standing(0.32, 0.54, 0.3).painted(PAPER),
        Model::of([-0.08, 0.08].map(|x| Model::block(0.06, 0.12, 0.31).at(x, 0.42, 0.0)))
            .painted(WINDOW),
        Model::cone(0.28, 0.26, 4).turned(FRAC_PI_4).at(0.0, 0.54, 0.0),
        Model::ball(0.045).at(0.0, 0.81, 0.0).painted(BRASS),
    ]);
    Model::of([
        standing(0.88, 0.11, 0.6).at(0.0, 0.0, 0.08).painted(INK),
        standing(0.8, 0.14, 0.52).at(0.0, 0.0, 0.08),
        Model::of(battlements.chain([standing(0.56, 0.27, 0.07).at(0.0, 0.0, 0.2)])).painted(STONE),
        Model::of([-0.29, 0.29].map(|x| turret.clone().at(x, 0.0, 0.16))),
        keep.at(0.0, 0.0, 0.02),
    ])
}

/// A masked man who sneaks off with a sack. He leans back, so that his face is seen from above.
pub fn robber() -> Model {
    let (skin, dark) = (rgb(0xf0c9a0), rgb(0x24252b));
    let limb = |from, to, radius| {
        Model::of([Model::rod(from, to, radius), Model::ball(radius).at(to.x, to.y, to.z)])
    };
    let legs = [-1.0, 1.0].map(|side| {
        let boot = Model::ball(0.08).scaled(1.0, 0.7, 1.5).at(side * 0.16, 0.05, 0.06);
        Model::of([limb(vec3(side * 0.07, 0.42, 0.0), vec3(side * 0.15, 0.06, 0.0), 0.065), boot])
    });
    let jumper = (0..5).map(|stripe| {
        let colour = if stripe % 2 == 0 { dark } else { PAPER };
        Model::cylinder(0.17 + stripe as f32 * 0.006, 0.075)
            .at(0.0, 0.38 + stripe as f32 * 0.075, 0.0)
            .painted(colour)
    });
    let arms = [
        limb(vec3(-0.17, 0.7, 0.0), vec3(-0.3, 0.88, 0.04), 0.052),
        limb(vec3(0.17, 0.7, 0.0), vec3(0.34, 0.5, 0.1), 0.052),
    ];
    let head = Model::of([
        Model::ball(0.17).painted(skin),
        Model::cylinder(0.175, 0.085).at(0.0, -0.015, 0.0).painted(dark),
        Model::of([-0.06, 0.06].map(|x| Model::ball(0.034).at(x, 0.03, 0.155))).painted(PAPER),
        Model::ball(0.16).scaled(1.05, 0.6, 1.05).at(0.0, 0.12, -0.02).painted(rgb(0xb8362b)),
    ]);
    let figure = Model::of([
        Model::of(legs.into_iter().chain(arms)).painted(dark),
        Model::of(jumper),
        head.tipped(-0.3).at(0.0, 0.92, 0.0),
        Model::ball(0.23).at(-0.36, 0.74, -0.16).painted(rgb(0xc99b5c)),
    ]);
    Model::of([
        Model::cylinder(0.26, 0.03).painted(PAPER),
        figure.tipped(-0.3).scaled(0.9, 0.9, 0.9),
    ])
}

pub fn light(radius: f32, is_filled: bool) -> Model {
    let inner = if is_filled {
        Model::cylinder(radius, 0.05)
    } else {
        Model::ring(radius, 0.055).at(0.0, 0.05, 0.0)
    };
    Model::of([
        if is_filled { Model::ring(radius, 0.035) } else { Model::ring(radius + 0.08, 0.07) }
            .at(0.0, 0.03, 0.0)
            .painted(rgb(0xd2691e)),
        inner,
    ])
}

/// Round a number that pays: a sun with its rays.
pub fn paying() -> Model {
    let ray = Model::prism(&[[0.0, -0.09], [0.2, 0.0], [0.0, 0.09]], 0.03)
        .tipped(FRAC_PI_2)
        .at(0.54, 0.05, 0.0);
    let rays = (0..12).map(|step| ray.clone().turned(step as f32 * FRAC_PI_2 / 3.0));
    Model::of([
        Model::of(rays).painted(Color32::WHITE),
        Model::ring(0.52, 0.055).at(0.0, 0.05, 0.0).painted(rgb(0xff9d1c)),
    ])
}
