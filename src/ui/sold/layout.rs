//! Where things are on the board. A field is one unit wide.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Mat4, Vec2, Vec3, vec3};

use crate::rules::{index::Index, sold::Field};

pub const DEPTH: f32 = 1.6;
/// The coloured strip at a street's inner edge, where its houses stand.
pub const BAND: f32 = 0.36;
/// From the middle to the fields' inner edge, to their outer edge, and to the board's.
pub const INNER: f32 = 4.5;
pub const HALF: f32 = INNER + DEPTH;
pub const OUTER: f32 = HALF + 0.44;
pub const THICKNESS: f32 = 0.24;
pub const DECK: Vec3 = vec3(-2.75, 0.0, 2.7);
pub const BANK: Vec3 = vec3(2.9, 0.0, -2.9);

pub fn is_corner(field: Field) -> bool {
    field.index().is_multiple_of(10)
}

pub fn width(field: Field) -> f32 {
    if is_corner(field) { DEPTH } else { 1.0 }
}

/// From which direction the field is seen upright.
pub fn yaw(field: Field) -> f32 {
    -((field.index() / 10) as f32) * FRAC_PI_2
}

/// Has its origin in the field's middle, with z pointing off the board and tokens moving to -x.
pub fn frame(field: Field) -> Mat4 {
    let middle = INNER + DEPTH / 2.0;
    let along = if is_corner(field) { middle } else { 5.0 - (field.index() % 10) as f32 };
    Mat4::from_rotation_y(yaw(field)) * Mat4::from_translation(vec3(along, 0.0, middle))
}

pub fn centre(field: Field) -> Vec3 {
    frame(field).transform_point3(Vec3::ZERO)
}

pub fn field_at(point: Vec2) -> Option<Field> {
    Field::all().find(|&field| {
        let local = frame(field).inverse().transform_point3(vec3(point.x, 0.0, point.y));
        local.x.abs() <= width(field) / 2.0
            && (-DEPTH / 2.0..=DEPTH / 2.0 + OUTER - HALF).contains(&local.z)
    })
}

/// On the lawn, at the corner whose field pays it out.
pub fn pot() -> Mat4 {
    frame(Field::POT) * Mat4::from_translation(vec3(-1.08, 0.0, -1.08))
}

/// On the lawn, two to a side: near the group of that number, on the usual board.
pub fn plot(number: usize) -> Mat4 {
    let along = if number.is_multiple_of(2) { 1.15 } else { -1.15 };
    Mat4::from_rotation_y(-((number / 2) as f32) * FRAC_PI_2)
        * Mat4::from_translation(vec3(along, 0.0, 3.5))
}

/// Where the `place`-th of `crowd` tokens on a field stands, and how large it is there.
pub fn standing_place(
    field: Field,
    is_imprisoned: bool,
    place: usize,
    crowd: usize,
) -> (Vec3, f32) {
    let (columns, rows) = (crowd.min(2), crowd.div_ceil(2));
    let spread = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    let size: f32 = [1.0, 0.8, 0.72, 0.72, 0.62][crowd.min(5) - 1];
    let block = vec3(spread(place % 2, columns) * 0.48, 0.0, spread(place / 2, rows) * 0.56 * size);
    let (local, size) = match (field == Field::GULAG, is_imprisoned) {
        (true, true) => (block + vec3(-0.17, 0.0, -0.14), size.min(0.7)),
        // Visitors queue on the board's rim.
        (true, false) => (vec3(0.98, 0.0, 0.9 - place as f32 * 0.55 * size), size.min(0.8)),
        _ if is_corner(field) => (block + vec3(0.85, 0.0, 0.85), size),
        // At the outer edge, where it stands before the price and not the name.
        _ => (block * vec3(1.0, 1.0, 0.7) + Vec3::Z * 0.88, size),
    };
    (frame(field).transform_point3(local), size)
}

#[cfg(test)]
mod tests {
    use macroquad::math::Vec3Swizzles;

    use super::*;
    use crate::ui::kit::camera::Orbit;

    #[test]
    fn the_field_in_focus_is_above_the_toolbar_and_pointing_finds_it() {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1180.0, 720.0));
        for field in Field::all() {
            let mut orbit = Orbit::default();
            orbit.follow(yaw(field), centre(field), f32::INFINITY);
            let camera = orbit.camera(OUTER, screen, screen.with_max_y(580.0));
            let on_screen = camera.project(centre(field), screen);
            assert!((470.0..580.0).contains(&on_screen.y), "{field:?} is at {on_screen}");
            assert_eq!(camera.pick(on_screen, screen).and_then(field_at), Some(field));
            assert!(centre(field).xz().distance(centre(field.ahead(1)).xz()) < 1.31);
        }
    }
}
