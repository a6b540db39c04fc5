//! Where things are on the island. North is -z.

use macroquad::math::{Mat4, Vec3, vec3};

use crate::rules::settlers::{Corner, Edge, Point, Tile};

pub const EDGE: f32 = 1.3;
pub const SEA_RADIUS: f32 = 7.7;
/// Half the width of the square that the camera keeps in view.
pub const IN_VIEW: f32 = 6.35;
/// From a tile's centre to its number, which lies in front of the scenery.
pub const TO_NUMBER: Vec3 = vec3(0.0, 0.0, 0.36);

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
pub fn harbour(edge: Edge) -> Vec3 {
    let [one, other] = edge.ends().map(Corner::tiles);
    let inland = (one & other).first().map(tile).unwrap_or_default();
    middle(edge) + (middle(edge) - inland).normalize() * 0.86
}
