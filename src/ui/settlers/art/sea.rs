//! The sea, the land that rises from it, and what floats on it.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Mat4, Vec2, Vec3Swizzles};

use super::scenery::{self, TIMBER};
use crate::{
    rules::{Seat, index::Index, settlers::Size},
    ui::{
        kit::{model::Model, theme::rgb, tokens},
        settlers::layout::{self, EDGE, POND_RADIUS, RAFT, SEA_LEVEL, SEA_RADIUS, SIGN_RADIUS},
    },
};

const HORIZON: f32 = 70.0;

/// It takes its colours from the picture that `ground` paints.
fn painted_ground(mut model: Model) -> Model {
    model
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.uv = vertex.position.xz() / SEA_RADIUS / 2.0 + 0.5);
    model
}

pub fn water() -> Model {
    let mut open_sea = Model::lathe(&[[HORIZON, 0.0], [SEA_RADIUS - 0.1, 0.0]], 24);
    open_sea.vertices.iter_mut().for_each(|vertex| vertex.uv = Vec2::splat(0.02));
    let near = painted_ground(Model::lathe(&[[SEA_RADIUS - 0.1, 0.0], [0.0, 0.0]], 24));
    Model::of([near, open_sea]).at(0.0, SEA_LEVEL, 0.0)
}

fn on_each_tile(size: Size, profile: &[[f32; 2]]) -> Model {
    let hexagon = Model::lathe(profile, 6).turned(FRAC_PI_2);
    let tiles = size
        .tiles()
        .iter()
        .map(|tile| hexagon.clone().transformed(Mat4::from_translation(layout::tile(tile))));
    Model::of(tiles).transformed(layout::fit(size))
}

fn on_each_harbour(size: Size, profile: &[[f32; 2]]) -> Model {
    let place = |&edge| Mat4::from_translation(layout::harbour(edge, size));
    Model::of(size.harbours().iter().map(|edge| Model::lathe(profile, 20).transformed(place(edge))))
        .transformed(layout::fit(size))
}

/// With the harbours' signs, which the land would hide if they lay on the water.
pub fn land(size: Size) -> Model {
    let signs = on_each_harbour(size, &[[SIGN_RADIUS, 0.0], [0.0, 0.0]]);
    painted_ground(Model::of([on_each_tile(size, &[[EDGE + 0.16, 0.0], [0.0, 0.0]]), signs]))
}

pub fn cliffs(size: Size) -> Model {
    Model::of([
        on_each_tile(size, &[[EDGE + 0.24, SEA_LEVEL * 1.3], [EDGE + 0.16, -0.005]])
            .painted(rgb(0xb08a58)),
        on_each_harbour(size, &[[SIGN_RADIUS + 0.03, SEA_LEVEL * 1.3], [SIGN_RADIUS, -0.005]])
            .painted(TIMBER),
    ])
}

/// One crest, lying flat along x.
fn ripple(length: f32) -> Model {
    let half =
        Model::square().scaled(length / 2.0, 1.0, 0.07).at(length / 4.0, 0.0, 0.0).turned(0.22);
    Model::of([half.clone().scaled(-1.0, 1.0, 1.0), half])
}

/// Every second crest, so that the two halves can move against each other.
pub fn waves(half: usize) -> Model {
    let crests = (half..260).step_by(2).filter_map(|number| {
        let at = Vec2::from_angle(number as f32 * 2.399_963) * (42.0 + number as f32 * 0.9).sqrt();
        let is_clear =
            Seat::all().all(|seat| layout::pond(seat).xz().distance(at) > POND_RADIUS + 0.6);
        is_clear.then(|| ripple(0.4 + (number % 5) as f32 * 0.07).at(at.x, SEA_LEVEL + 0.02, at.y))
    });
    Model::of(crests).painted(rgb(0x4d93bf))
}

pub fn surf(size: Size) -> Model {
    let harbours = size.harbours();
    let crests = layout::coast(size).filter(|edge| !harbours.contains(edge)).map(|edge| {
        let (shore, outward) =
            (layout::middle(edge), layout::harbour(edge, size) - layout::middle(edge));
        let at = shore + outward * 0.72;
        ripple(0.7).turned(outward.x.atan2(outward.z)).at(at.x, 0.0, at.z)
    });
    Model::of(crests)
        .transformed(layout::fit(size))
        .at(0.0, SEA_LEVEL + 0.02, 0.0)
        .painted(rgb(0xbfe6ee))
}

/// The sandy bank that parts a player's pond from the sea, with reeds at its back.
pub fn pond_bank() -> Model {
    let profile = [[0.14, 0.0], [0.06, 0.09], [-0.02, 0.09], [-0.06, 0.0]];
    let bank = Model::lathe(&profile.map(|[out, up]| [POND_RADIUS + out, up]), 14);
    let reeds = [2.3, 2.5, 2.75, 3.7, 3.9]
        .map(|angle: f32| scenery::reed((angle.sin() * POND_RADIUS, angle.cos() * POND_RADIUS)));
    Model::of([bank.painted(rgb(0xd9c48c)), Model::of(reeds)])
}

/// Two jetties, from the ends of an edge along x to the harbour's sign, which lies towards z.
pub fn harbour() -> Model {
    let planks = (0..5)
        .map(|plank| Model::block(0.19, 0.03, 0.085).at(0.0, -0.02, 0.2 + plank as f32 * 0.105));
    let posts = [-0.1, 0.1].map(|x| Model::cylinder(0.028, 0.34).at(x, SEA_LEVEL, 0.48));
    let jetty = Model::of(planks.chain(posts)).turned(-0.65).at(EDGE / 2.0, 0.0, 0.0);
    Model::of([jetty.clone().scaled(-1.0, 1.0, 1.0), jetty]).painted(TIMBER)
}

pub fn raft() -> Model {
    let logs = (0..7).map(|log| {
        let colour = if log % 2 == 0 { rgb(0x9a6b3c) } else { TIMBER };
        Model::block(0.16, 0.2, 1.85 + (log % 3) as f32 * 0.06)
            .at((log as f32 - 3.0) * 0.165, -0.1, 0.0)
            .painted(colour)
    });
    Model::of(logs).turned(0.52).at(RAFT.x, 0.0, RAFT.z)
}

/// Wild ones, which are nobody's: a mother and her young, swimming round the origin.
pub fn duck_family() -> Model {
    let swimming = |size: f32, behind: f32| {
        tokens::duck().scaled(size, size, size).at(0.0, -0.04, 0.3).turned(-behind)
    };
    Model::of([swimming(0.75, 0.0), swimming(0.4, 1.5), swimming(0.4, 2.5)])
}
