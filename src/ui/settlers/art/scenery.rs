//! What stands on each kind of tile. It keeps to the tile's far half and its sides, clear of the number.

use std::f32::consts::FRAC_PI_2;

use egui::Color32;
use macroquad::math::vec3;

use crate::{
    rules::settlers::Resource,
    ui::kit::{
        model::Model,
        theme::{INK, PAPER, rgb},
        tokens,
    },
};

pub const TIMBER: Color32 = rgb(0x7a5230);

/// None is the desert.
pub fn of(resource: Option<Resource>) -> Model {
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
        (0.0, -0.78),
        (-0.3, -0.62),
        (0.3, -0.64),
        (-0.58, -0.44),
        (0.58, -0.46),
        (0.02, -0.42),
        (-0.3, -0.3),
        (0.32, -0.3),
        (-0.8, -0.14),
        (0.8, -0.16),
        (-0.56, -0.08),
        (0.58, -0.06),
        (-0.8, 0.2),
        (0.8, 0.18),
        (-0.66, 0.46),
        (0.66, 0.46),
    ];
    Model::of(places.into_iter().enumerate().map(|(number, (x, z))| {
        let crown = match number % 4 {
            1 => {
                Model::lathe(&[[0.0, 0.12], [0.2, 0.2], [0.22, 0.38], [0.12, 0.52], [0.0, 0.55]], 7)
                    .painted(rgb(0x5aa63f))
            }
            kind => Model::of([
                Model::cone(0.22, 0.38, 7).at(0.0, 0.1, 0.0),
                Model::cone(0.16, 0.36, 7).at(0.0, 0.32, 0.0),
            ])
            .painted(rgb([0x2f8a4a, 0, 0x3d9a55, 0x257540][kind])),
        };
        let size = 0.78 - 0.36 * z + 0.05 * (number % 3) as f32;
        Model::of([Model::cylinder(0.04, 0.16).painted(TIMBER), crown])
            .scaled(size, size, size)
            .at(x, 0.0, z)
    }))
}

fn mountains() -> Model {
    let peaks = [
        (0.02, -0.5, 1.0),
        (-0.44, -0.34, 0.78),
        (0.48, -0.32, 0.84),
        (-0.74, 0.0, 0.48),
        (0.76, 0.04, 0.5),
        (0.68, 0.42, 0.26),
        (-0.68, 0.4, 0.24),
    ];
    Model::of(peaks.map(|(x, z, size)| {
        let rock =
            Model::lathe(&[[0.48, 0.0], [0.3, 0.42], [0.17, 0.62]], 5).painted(rgb(0x6f7b90));
        let top = Model::cone(0.175, 0.34, 5).at(0.0, 0.61, 0.0).painted(if size > 0.6 {
            Color32::WHITE
        } else {
            rgb(0x9aa5b8)
        });
        Model::of([rock, top]).turned(x * 3.0).scaled(size, size, size).at(x, 0.0, z)
    }))
}

/// A clay pit that has been dug in steps, its kiln, and the bricks.
fn hills() -> Model {
    let terraces = |x, z, steps: usize| {
        Model::of((0..steps).map(|step| {
            let colour = rgb([0xb8501f, 0xd96a2c, 0xc45a24, 0xee8a4a][step]);
            let radius = 0.13 + 0.11 * (steps - 1 - step) as f32;
            Model::lathe(&[[radius + 0.03, 0.0], [radius, 0.12], [0.0, 0.12]], 7)
                .turned(step as f32)
                .at(x, step as f32 * 0.12, z)
                .painted(colour)
        }))
    };
    let rows = [(-0.17, 0), (0.0, 0), (0.17, 0), (-0.085, 1), (0.085, 1), (0.0, 2)];
    let bricks =
        rows.map(|(x, row)| Model::block(0.15, 0.08, 0.13).at(x, 0.045 + row as f32 * 0.095, 0.0));
    let stack = Model::of(bricks).painted(rgb(0x9c3320));
    let kiln = Model::of([
        Model::lathe(&[[0.22, 0.0], [0.2, 0.2], [0.08, 0.36], [0.065, 0.68], [0.0, 0.68]], 10)
            .painted(rgb(0xe5c9a0)),
        Model::cylinder(0.05, 0.01).at(0.0, 0.68, 0.0).painted(INK),
        Model::ball(0.09).at(0.0, 0.06, 0.16).painted(rgb(0xff8a1f)),
    ]);
    Model::of([
        terraces(-0.18, -0.52, 4),
        terraces(-0.7, -0.1, 2),
        kiln.at(0.52, 0.0, -0.34),
        stack.clone().turned(-0.6).at(0.74, 0.0, 0.2),
        stack.turned(0.6).at(-0.72, 0.0, 0.38),
    ])
}

fn fields() -> Model {
    let sheaf = Model::lathe(&[[0.1, 0.0], [0.05, 0.14], [0.11, 0.26], [0.0, 0.3]], 7)
        .painted(rgb(0xdba628));
    let sheaves =
        [(-0.8, -0.08), (-0.72, 0.24), (0.8, -0.08), (0.74, 0.22), (0.62, 0.5), (-0.6, 0.52)];
    let sail = Model::of([
        Model::block(0.46, 0.02, 0.02).at(0.23, 0.0, 0.0).painted(TIMBER),
        Model::block(0.32, 0.11, 0.012).at(0.29, 0.06, 0.0).painted(PAPER),
    ]);
    let sails =
        Model::of((0..4).map(|quarter| sail.clone().rolled(0.6 + quarter as f32 * FRAC_PI_2)));
    let mill = Model::of([
        Model::lathe(&[[0.21, 0.0], [0.13, 0.56]], 8).painted(rgb(0x8a5a36)),
        Model::cone(0.17, 0.2, 8).at(0.0, 0.56, 0.0).painted(rgb(0x4a3424)),
        sails.tipped(-0.6).at(0.0, 0.6, 0.2),
    ]);
    let rows = (0..3).map(|row| {
        Model::block(0.5, 0.13, 0.1).at(-0.4 + row as f32 * -0.03, 0.065, -0.62 + row as f32 * 0.17)
    });
    let sheaves = sheaves.map(|(x, z)| sheaf.clone().at(x, 0.0, z));
    Model::of([
        Model::of(sheaves),
        Model::of(rows).painted(rgb(0xe2ae2a)),
        mill.at(0.3, 0.0, -0.48),
    ])
}

pub fn reed((x, z): (f32, f32)) -> Model {
    let top = vec3(x * 1.06, 0.36, z);
    Model::of([
        Model::rod(vec3(x, 0.0, z), top, 0.016).painted(rgb(0x3f7a35)),
        Model::rod(top, top + vec3(0.0, 0.14, 0.0), 0.032).painted(TIMBER),
    ])
}

/// The water is painted on the ground.
fn pond() -> Model {
    let mut duck = tokens::duck().scaled(0.85, 1.1, 0.85);
    duck.vertices
        .iter_mut()
        .filter(|vertex| vertex.colour[3] > 0)
        .for_each(|vertex| vertex.colour = [255, 226, 60, 0]);
    let reeds = [
        (-0.84, 0.0),
        (-0.74, 0.14),
        (-0.82, 0.26),
        (-0.68, 0.4),
        (0.82, 0.04),
        (0.72, 0.2),
        (0.8, 0.34),
        (0.1, -0.88),
        (-0.06, -0.9),
    ];
    Model::of([
        duck.clone().turned(-0.4).at(-0.3, -0.02, -0.44),
        duck.scaled(0.8, 0.8, 0.8).turned(3.5).at(0.34, -0.02, -0.38),
        Model::of(reeds.map(reed)),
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
