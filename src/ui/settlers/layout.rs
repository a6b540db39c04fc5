//! Where things are on the island. North is -z. [`fit`] carries these places over to the sea.

use macroquad::math::{Mat4, Vec3, vec3};

use crate::rules::{
    Seat,
    index::Index,
    settlers::{Corner, Edge, Point, Size, Tile},
};

pub const EDGE: f32 = 1.3;
/// How far the painted part of the sea reaches.
pub const SEA_RADIUS: f32 = 8.3;
/// The land's top is at 0.
pub const SEA_LEVEL: f32 = -0.22;
pub const POND_RADIUS: f32 = 0.62;
pub const SIGN_RADIUS: f32 = 0.48;
/// The dice fall on it.
pub const RAFT: Vec3 = vec3(-5.72, 0.0, 4.72);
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

/// In the corners that the island leaves free.
pub fn pond(seat: Seat) -> Vec3 {
    let (wide, high) = (vec3(6.1, 0.0, 3.9), vec3(5.15, 0.0, 5.3));
    let places = [
        (wide, -1.0, -1.0),
        (wide, 1.0, -1.0),
        (high, -1.0, -1.0),
        (high, 1.0, -1.0),
        (wide, 1.0, 1.0),
        (high, 1.0, 1.0),
    ];
    let (place, x, z) = places[seat.index() % places.len()];
    (place * vec3(x, 0.0, z)).with_y(SEA_LEVEL)
}

/// What the camera keeps in view: the land, the harbours, the ponds and the raft.
pub fn outline(size: Size) -> Vec<Vec3> {
    let around = |centre: Vec3, radius: f32| {
        [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|way| centre + way * radius)
    };
    let land = size.corners().iter().flat_map(|it| around(corner(it), 0.45));
    let harbours = size
        .harbours()
        .iter()
        .flat_map(|&edge| around(harbour(edge, size).with_y(SEA_LEVEL), SIGN_RADIUS));
    let ponds = Seat::all().flat_map(|seat| around(pond(seat), POND_RADIUS));
    let island = land.chain(harbours).map(|point| fit(size).transform_point3(point));
    island.chain(ponds).chain(around(RAFT, 0.9)).collect()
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

pub fn coast(size: Size) -> impl Iterator<Item = Edge> {
    size.edges().iter().filter(move |edge| {
        let [one, other] = edge.ends().map(Corner::tiles);
        (one & other & size.tiles()).len() == 1
    })
}

/// Off a coast edge.
pub fn harbour(edge: Edge, size: Size) -> Vec3 {
    let [one, other] = edge.ends().map(Corner::tiles);
    let inland = (one & other & size.tiles()).first().map(tile).unwrap_or_default();
    middle(edge) + (middle(edge) - inland).normalize() * 0.86
}
