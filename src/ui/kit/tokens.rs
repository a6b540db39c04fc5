//! The eight playing pieces. Each stands on a base of radius 0.3, and faces along x.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use egui::Color32;
use macroquad::math::vec3;

use super::{
    gpu::{Gpu, MeshId},
    model::Model,
    theme::{BRASS, PAPER, rgb},
};
use crate::table::Token;

const BASE_HEIGHT: f32 = 0.06;
const DARK: Color32 = rgb(0x2a2c31);
const GLASS: Color32 = rgb(0xbfe6f5);

pub fn mesh(gpu: &mut Gpu, token: Token) -> MeshId {
    gpu.mesh_numbered("token", token as usize, || {
        let base =
            Model::lathe(&[[0.3, 0.0], [0.3, 0.035], [0.275, BASE_HEIGHT], [0.0, BASE_HEIGHT]], 24);
        Model::of([base.shaded(), figure(token).at(0.0, BASE_HEIGHT, 0.0)])
    })
}

fn figure(token: Token) -> Model {
    match token {
        Token::Helmet => helmet(),
        Token::Boot => boot(),
        Token::Mug => mug(),
        Token::Duck => duck(),
        Token::Plane => plane(),
        Token::Jeep => jeep(),
        Token::Boat => boat(),
        Token::Mortarboard => mortarboard(),
    }
}

fn helmet() -> Model {
    let shell = [
        [0.0, 0.2],
        [0.31, 0.17],
        [0.315, 0.19],
        [0.26, 0.24],
        [0.245, 0.34],
        [0.2, 0.44],
        [0.11, 0.51],
        [0.0, 0.53],
    ];
    let goggle = Model::of([
        Model::ring(0.055, 0.018).painted(DARK),
        Model::cylinder(0.05, 0.012).painted(GLASS),
    ]);
    Model::of([
        Model::cylinder(0.1, 0.22).painted(DARK),
        Model::lathe(&shell, 24),
        Model::lathe(&[[0.08, 0.51], [0.03, 0.56], [0.045, 0.59], [0.0, 0.72]], 12).painted(BRASS),
        Model::cylinder(0.31, 0.006).scaled(1.12, 1.0, 0.9).at(0.03, 0.175, 0.0).shaded(),
        // A crest from front to back, which tells it from a ball when seen from above.
        Model::ball(0.26).scaled(1.0, 1.0, 0.2).at(0.0, 0.29, 0.0).painted(PAPER),
        Model::ring(0.245, 0.016).at(0.0, 0.33, 0.0).painted(DARK),
        goggle.rolled(-1.25).at(0.25, 0.36, 0.0).turned(0.3).paired(),
    ])
}

fn boot() -> Model {
    let laces =
        (0..4).map(|row| Model::block(0.03, 0.018, 0.13).at(0.025, 0.27 + row as f32 * 0.07, 0.0));
    Model::of([
        Model::rounded_block(vec3(0.54, 0.06, 0.25), 0.028).at(0.02, 0.03, 0.0).painted(DARK),
        Model::rounded_block(vec3(0.5, 0.19, 0.23), 0.09).at(0.02, 0.13, 0.0),
        Model::rounded_block(vec3(0.26, 0.5, 0.22), 0.08).at(-0.1, 0.3, 0.0),
        Model::ring(0.1, 0.03).at(-0.1, 0.54, 0.0).shaded(),
        Model::cylinder(0.09, 0.01).at(-0.1, 0.55, 0.0).painted(DARK),
        Model::of(laces).painted(PAPER),
    ])
}

pub fn mug() -> Model {
    let wall = [[0.0, 0.0], [0.16, 0.0], [0.19, 0.04], [0.2, 0.44], [0.17, 0.44], [0.165, 0.37]];
    Model::of([
        Model::lathe(&wall, 24),
        Model::ring(0.185, 0.02).at(0.0, 0.44, 0.0).painted(PAPER),
        Model::cylinder(0.17, 0.01).at(0.0, 0.37, 0.0).painted(rgb(0x4a2a16)),
        Model::ring(0.11, 0.03).tipped(FRAC_PI_2).at(-0.22, 0.23, 0.0),
        Model::rod(vec3(0.02, 0.36, 0.0), vec3(0.17, 0.62, 0.06), 0.014).painted(rgb(0xd8dde2)),
    ])
}

pub fn duck() -> Model {
    Model::of([
        Model::ball(0.2).scaled(1.3, 0.85, 1.0).at(-0.02, 0.16, 0.0),
        Model::cone(0.11, 0.2, 12).rolled(0.9).at(-0.17, 0.2, 0.0),
        Model::ball(0.13).at(0.12, 0.41, 0.0),
        Model::ball(0.07).scaled(1.3, 0.4, 1.0).at(0.26, 0.385, 0.0).painted(rgb(0xffa526)),
        Model::ball(0.022).at(0.2, 0.455, 0.078).paired().painted(DARK),
        Model::ball(0.1).scaled(1.5, 0.8, 0.4).rolled(-0.3).at(-0.04, 0.19, 0.18).paired().shaded(),
    ])
}

fn plane() -> Model {
    let fuselage =
        [[0.0, -0.32], [0.03, -0.3], [0.08, -0.02], [0.09, 0.14], [0.07, 0.24], [0.0, 0.29]];
    let craft = Model::of([
        Model::lathe(&fuselage, 14).rolled(-FRAC_PI_2),
        Model::rounded_block(vec3(0.17, 0.03, 0.7), 0.014).at(0.07, -0.02, 0.0),
        Model::rounded_block(vec3(0.09, 0.02, 0.26), 0.009).at(-0.26, 0.01, 0.0),
        Model::prism(&[[-0.32, 0.0], [-0.17, 0.0], [-0.27, 0.16], [-0.33, 0.16]], 0.02).shaded(),
        Model::ball(0.055).scaled(1.6, 1.0, 1.0).at(0.07, 0.075, 0.0).painted(GLASS),
        Model::block(0.012, 0.28, 0.035).tipped(0.6).at(0.29, 0.0, 0.0).painted(DARK),
        Model::cylinder(0.05, 0.004).at(0.07, -0.005, 0.25).paired().painted(PAPER),
    ]);
    Model::of([
        Model::cylinder(0.02, 0.3).painted(DARK),
        craft.tipped(0.2).rolled(0.25).at(0.0, 0.34, 0.0),
    ])
}

fn jeep() -> Model {
    let wheel = Model::of([
        Model::cylinder(0.085, 0.07).painted(DARK),
        Model::cylinder(0.04, 0.075).painted(PAPER),
    ]);
    let axle = |x| wheel.clone().tipped(FRAC_PI_2).at(x, 0.085, 0.11).paired();
    Model::of([
        axle(0.17),
        axle(-0.16),
        wheel.clone().rolled(FRAC_PI_2).at(-0.26, 0.24, 0.0),
        Model::rounded_block(vec3(0.56, 0.15, 0.28), 0.03).at(0.0, 0.18, 0.0),
        Model::block(0.3, 0.12, 0.235).at(-0.09, 0.31, 0.0).painted(GLASS),
        Model::rounded_block(vec3(0.36, 0.05, 0.28), 0.02).at(-0.09, 0.385, 0.0),
        Model::of([0.055, -0.09, -0.235].map(|x| Model::block(0.03, 0.13, 0.26).at(x, 0.31, 0.0))),
        Model::ball(0.03).at(0.275, 0.2, 0.085).paired().painted(BRASS),
    ])
}

fn boat() -> Model {
    let hull =
        Model::lathe(&[[0.0, 0.0], [0.11, 0.0], [0.15, 0.08], [0.165, 0.19], [0.0, 0.19]], 20);
    Model::of([
        hull.scaled(2.05, 1.0, 1.0),
        Model::cylinder(0.145, 0.005)
            .scaled(2.1, 1.0, 1.0)
            .at(0.0, 0.19, 0.0)
            .painted(rgb(0xc99b62)),
        Model::rounded_block(vec3(0.3, 0.14, 0.18), 0.02).at(-0.02, 0.26, 0.0).painted(PAPER),
        Model::block(0.1, 0.05, 0.185).at(0.085, 0.28, 0.0).painted(rgb(0x35617a)),
        Model::cylinder(0.055, 0.17).at(-0.07, 0.33, 0.0),
        Model::cylinder(0.058, 0.04).at(-0.07, 0.48, 0.0).painted(DARK),
    ])
}

fn mortarboard() -> Model {
    let book = |colour| {
        Model::of([
            Model::block(0.38, 0.085, 0.28).painted(colour),
            Model::block(0.385, 0.055, 0.27).at(0.0, 0.0, 0.01).painted(PAPER),
        ])
    };
    Model::of([
        book(DARK).at(0.0, 0.043, 0.0),
        book(rgb(0x7a4a2a)).turned(0.35).at(0.0, 0.128, 0.0),
        Model::cylinder(0.15, 0.17).at(0.0, 0.17, 0.0).shaded(),
        Model::block(0.44, 0.03, 0.44).turned(FRAC_PI_4).at(0.0, 0.355, 0.0),
        Model::ball(0.03).at(0.0, 0.375, 0.0).painted(BRASS),
        Model::rod(vec3(0.0, 0.378, 0.0), vec3(0.165, 0.378, 0.165), 0.01).painted(BRASS),
        Model::cone(0.035, 0.17, 8).at(0.168, 0.21, 0.168).painted(BRASS),
    ])
}
