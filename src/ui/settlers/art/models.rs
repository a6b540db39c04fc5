//! The players' pieces, and the scenery. A tile's scenery stands on its far half, behind its number.

use std::f32::consts::FRAC_PI_2;

use egui::Color32;
use macroquad::math::{Vec3Swizzles, vec3};

use crate::{
    rules::settlers::Resource,
    ui::{
        kit::{
            model::Model,
            theme::{INK, PAPER, rgb},
            tokens,
        },
        settlers::layout::{EDGE, SEA_RADIUS},
    },
};

const TIMBER: Color32 = rgb(0x7a5230);

pub fn sea() -> Model {
    let mut disc = Model::lathe(&[[SEA_RADIUS, 0.0], [0.0, 0.0]], 64);
    disc.vertices
        .iter_mut()
        .for_each(|vertex| vertex.uv = vertex.position.xz() / SEA_RADIUS / 2.0 + 0.5);
    disc
}

pub fn rim() -> Model {
    let profile = [[0.24, -0.3], [0.24, 0.04], [0.16, 0.1], [0.0, 0.1], [-0.05, 0.0]];
    Model::lathe(&profile.map(|[out, y]| [SEA_RADIUS + out, y]), 64).painted(rgb(0x3c2a1c))
}

pub fn road() -> Model {
    Model::of([
        Model::block(EDGE * 0.56, 0.05, 0.3).at(0.0, 0.025, 0.0).painted(INK),
        Model::block(EDGE * 0.5, 0.15, 0.19).at(0.0, 0.075, 0.0),
    ])
}

/// With its gable towards z.
fn house(width: f32, depth: f32, height: f32) -> Model {
    let eaves = width * 0.6;
    Model::of([
        Model::block(width, height, depth).at(0.0, height / 2.0, 0.0).painted(PAPER),
        Model::prism(&[[-eaves, 0.0], [eaves, 0.0], [0.0, width * 0.55]], depth * 1.12)
            .at(0.0, height, 0.0),
        Model::block(width * 0.3, height * 0.6, depth + 0.01).at(0.0, height * 0.3, 0.0).shaded(),
    ])
}

/// Light with a dark rim, so that it stands out from a tile of any colour.
fn plinth(radius: f32) -> Model {
    Model::of([
        Model::cylinder(radius + 0.075, 0.052).painted(INK),
        Model::cylinder(radius + 0.03, 0.06).painted(PAPER),
    ])
}

pub fn settlement() -> Model {
    Model::of([plinth(0.27), house(0.32, 0.36, 0.28).turned(0.5).at(0.0, 0.04, 0.0)])
        .scaled(1.2, 1.1, 1.2)
}

/// Square where a settlement is round. Low, since the number of the tile behind it must stay in view.
pub fn city() -> Model {
    let tower = Model::of([
        Model::cylinder(0.12, 0.3).painted(PAPER),
        Model::cone(0.17, 0.22, 10).at(0.0, 0.3, 0.0),
    ]);
    Model::of([
        Model::block(0.92, 0.1, 0.82).painted(INK),
        Model::block(0.82, 0.12, 0.72).painted(PAPER),
        Model::of([-0.27, 0.27].map(|x| tower.clone().at(x, 0.04, 0.2))),
        house(0.3, 0.62, 0.24).turned(FRAC_PI_2).at(0.0, 0.04, -0.13),
    ])
}

pub fn robber() -> Model {
    Model::of([
        Model::lathe(&[[0.0, 0.0], [0.3, 0.0], [0.26, 0.3], [0.13, 0.62], [0.0, 0.62]], 14),
        Model::ring(0.33, 0.05).at(0.0, 0.04, 0.0).painted(PAPER),
        Model::ball(0.17).at(0.0, 0.72, 0.0).painted(rgb(0xf0c9a0)),
        Model::cylinder(0.176, 0.08).at(0.0, 0.7, 0.0),
        Model::of([-0.06, 0.06].map(|x| Model::ball(0.03).at(x, 0.745, 0.16))).painted(PAPER),
        Model::cone(0.24, 0.3, 12).tipped(-0.35).at(0.0, 0.82, -0.02),
        Model::ball(0.17).at(-0.24, 0.42, -0.08).painted(rgb(0xb98d55)),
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

/// Two jetties, from the ends of an edge along x out towards z.
pub fn harbour() -> Model {
    let planks = (0..5)
        .map(|plank| Model::block(0.17, 0.03, 0.085).at(0.0, 0.04, 0.14 + plank as f32 * 0.105));
    let jetty = Model::of(planks.chain([Model::cylinder(0.03, 0.17).at(0.09, 0.0, 0.56)]))
        .turned(-0.45)
        .at(EDGE / 2.0, 0.0, 0.0);
    Model::of([jetty.clone().scaled(-1.0, 1.0, 1.0), jetty]).painted(TIMBER)
}

/// None is the desert.
pub fn scenery(resource: Option<Resource>) -> Model {
    match resource {
        Some(Resource::Wood) => forest(),
        Some(Resource::Stone) => mountains(),
        Some(Resource::Brick) => hills(),
        Some(Resource::Grain) => fields(),
        Some(Resource::Duck) => pond(),
        None => desert(),
    }
}

fn forest() -> Model {
    let places = [
        (0.0, -0.66, 1.0),
        (-0.38, -0.5, 0.9),
        (0.4, -0.48, 1.05),
        (-0.7, -0.2, 0.85),
        (0.7, -0.16, 0.8),
        (0.02, -0.28, 0.85),
        (-0.72, 0.26, 0.65),
        (0.72, 0.28, 0.65),
    ];
    Model::of(places.into_iter().zip([0x1f5e38, 0x2a7443].into_iter().cycle()).map(
        |((x, z, size), green)| {
            let crown = Model::of([
                Model::cone(0.24, 0.38, 7).at(0.0, 0.1, 0.0),
                Model::cone(0.17, 0.34, 7).at(0.0, 0.32, 0.0),
            ]);
            Model::of([Model::cylinder(0.04, 0.14).painted(TIMBER), crown.painted(rgb(green))])
                .scaled(size, size, size)
                .at(x, 0.0, z)
        },
    ))
}

fn mountains() -> Model {
    Model::of(
        [
            (0.0, -0.48, 1.0),
            (-0.5, -0.26, 0.74),
            (0.52, -0.24, 0.8),
            (0.7, 0.26, 0.32),
            (-0.7, 0.28, 0.28),
        ]
        .map(|(x, z, size)| {
            let snow = Model::cone(0.175, 0.32, 5).at(0.0, 0.59, 0.0).painted(if size > 0.5 {
                Color32::WHITE
            } else {
                rgb(0x6c7480)
            });
            Model::of([Model::cone(0.47, 0.9, 5).painted(rgb(0x6c7480)), snow])
                .turned(x * 3.0)
                .scaled(size, size, size)
                .at(x, 0.0, z)
        }),
    )
}

fn hills() -> Model {
    let hill =
        |x, z, size| Model::ball(size).scaled(1.0, 0.75, 0.8).at(x, 0.0, z).painted(rgb(0xa8502f));
    let rows = [(-0.17, 0), (0.0, 0), (0.17, 0), (-0.085, 1), (0.085, 1), (0.0, 2)];
    let stack = Model::of(
        rows.map(|(x, row)| Model::block(0.15, 0.08, 0.13).at(x, 0.045 + row as f32 * 0.095, 0.0)),
    )
    .painted(rgb(0x8e2f1e));
    let kiln = Model::of([
        Model::lathe(&[[0.2, 0.0], [0.18, 0.2], [0.07, 0.34], [0.06, 0.62], [0.0, 0.62]], 10)
            .painted(rgb(0xe5c9a0)),
        Model::ball(0.08).at(0.0, 0.05, 0.15).painted(INK),
    ]);
    Model::of([
        hill(-0.12, -0.55, 0.42),
        hill(-0.56, -0.26, 0.3),
        kiln.at(0.42, 0.0, -0.4),
        stack.clone().turned(-0.9).at(0.68, 0.0, 0.14),
        stack.turned(0.9).at(-0.68, 0.0, 0.22),
    ])
}

fn fields() -> Model {
    let sheaf = Model::lathe(&[[0.11, 0.0], [0.05, 0.15], [0.12, 0.29], [0.0, 0.33]], 7)
        .painted(rgb(0xc99420));
    let sheaves = [
        (-0.72, -0.2),
        (-0.45, -0.46),
        (0.45, -0.46),
        (0.72, -0.2),
        (-0.7, 0.26),
        (0.7, 0.26),
        (-0.38, -0.14),
        (0.38, -0.14),
    ];
    let sails = Model::of(
        [0.6, 0.6 + FRAC_PI_2].map(|angle| Model::block(0.78, 0.11, 0.015).rolled(angle)),
    )
    .tipped(-0.4)
    .at(0.0, 0.5, 0.2)
    .painted(TIMBER);
    let mill = Model::of([
        Model::lathe(&[[0.2, 0.0], [0.13, 0.5]], 8).painted(PAPER),
        Model::cone(0.17, 0.2, 8).at(0.0, 0.5, 0.0).painted(rgb(0xa8452f)),
        sails,
    ]);
    Model::of(
        sheaves
            .map(|(x, z)| sheaf.clone().at(x, 0.0, z))
            .into_iter()
            .chain([mill.at(0.0, 0.0, -0.55)]),
    )
}

fn pond() -> Model {
    let water = |size: f32, height, colour| {
        Model::cylinder(size, height)
            .scaled(1.62, 1.0, 0.86)
            .at(0.0, 0.0, -0.42)
            .painted(rgb(colour))
    };
    let mut duck = tokens::duck().scaled(0.8, 0.8, 0.8);
    duck.vertices
        .iter_mut()
        .filter(|vertex| vertex.colour[3] > 0)
        .for_each(|vertex| vertex.colour = [255, 232, 90, 0]);
    let reed = |x: f32, z: f32| {
        let top = vec3(x * 1.04, 0.34, z);
        Model::of([
            Model::rod(vec3(x, 0.0, z), top, 0.014).painted(rgb(0x3f7a35)),
            Model::rod(top, top + vec3(0.0, 0.12, 0.0), 0.03).painted(TIMBER),
        ])
    };
    Model::of([
        water(0.47, 0.012, 0xe9d9a6),
        water(0.43, 0.02, 0x3f9bd0),
        duck.clone().turned(-0.4).at(-0.28, 0.0, -0.42),
        duck.turned(3.5).at(0.28, 0.0, -0.38),
        Model::of(
            [(-0.78, 0.0), (-0.68, 0.1), (-0.76, 0.22), (0.76, 0.02), (0.68, 0.16)]
                .map(|(x, z)| reed(x, z)),
        ),
    ])
}

fn desert() -> Model {
    let limb =
        |from, to| Model::of([Model::rod(from, to, 0.06), Model::ball(0.06).at(to.x, to.y, to.z)]);
    let arm = |side: f32, y| {
        Model::of([
            limb(vec3(0.0, y, 0.0), vec3(side, y, 0.0)),
            limb(vec3(side, y, 0.0), vec3(side, y + 0.2, 0.0)),
        ])
    };
    let cactus = Model::of([
        limb(vec3(0.0, 0.0, 0.0), vec3(0.0, 0.62, 0.0)),
        arm(0.17, 0.22),
        arm(-0.17, 0.32),
    ])
    .painted(rgb(0x5b8f4a));
    let dune = |x, z| Model::ball(0.4).scaled(1.2, 0.4, 0.7).at(x, 0.0, z).painted(rgb(0xe2c888));
    Model::of([dune(-0.25, -0.5), dune(0.35, 0.3), cactus.at(0.42, 0.0, -0.35)])
}
