//! Where things are on the island. North is -z. [`fit`] carries these places over to the sea.

use macroquad::math::{Mat4, Vec3, vec3};

use crate::rules::{
    Seat,
    index::Index,
    settlers::{Corner, Edge, Point, Size, Tile},
};

pub const EDGE: f32 = 1.3;
pub const SEA_RADIUS: f32 = 8.3;
/// Half the width of the square that the camera keeps in view.
pub const IN_VIEW: f32 = 6.9;
/// From a tile's centre to its number, which lies in front of the scenery.
pub const TO_NUMBER: Vec3 = vec3(0.0, 0.0, 0.3);

/// Either island lies in the middle of the sea, and takes about the same room.
pub fn fit(size: Size) -> Mat4 {
    match size {
        Size::Small => Mat4::IDENTITY,
        Size::Large => {
            Mat4::from_scale(Vec3::splat(0.8))
                * Mat4::from_translation(Vec3::Z * 0.35 - place((1, 0)))
        }
    }
}

/// In the sea, in a row behind the island.
pub fn pond(seat: Seat, seats: usize) -> Vec3 {
    let angle = (seat.index() as f32 - (seats - 1) as f32 / 2.0) * 0.245;
    vec3(angle.sin(), 0.0, -angle.cos()) * 7.42
}

fn place((across, down): Point) -> Vec3 {
    vec3(f32::from(across) * 3f32.sqrt(), 0.0, f32::from(down)) * EDGE / 2.0
}

pub fn tile(tile: Tile) -> Vec3 {
    place(tile.centre())
}

pub fn corner(corner: Corner) -> Vec3 {
    place(corner.point())
}

pub fn middle(edge: Edge) -> Vec3 {
    edge.ends().map(corner).iter().sum::<Vec3>() / 2.0
}

/// With x along the edge.
pub fn frame(edge: Edge) -> Mat4 {
    let along = corner(edge.ends()[0]) - middle(edge);
    Mat4::from_translation(middle(edge)) * Mat4::from_rotation_y((-along.z).atan2(along.x))
}

/// Off a coast edge.
pub fn harbour(edge: Edge, size: Size) -> Vec3 {
    let [one, other] = edge.ends().map(Corner::tiles);
    let inland = (one & other & size.tiles()).first().map(tile).unwrap_or_default();
    middle(edge) + (middle(edge) - inland).normalize() * 0.86
}
