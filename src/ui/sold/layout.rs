//! Where things are on the board. A field is one unit wide.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Mat4, Vec2, Vec3, vec3};

use crate::rules::{index::Index, sold::Field};

pub const DEPTH: f32 = 1.9;
/// The coloured strip at a street's inner edge.
pub const BAND: f32 = 0.44;
/// The tokens go round on a road outside the fields, where they hide no name.
pub const ROAD: f32 = 0.82;
/// From the middle to the fields' inner edge, to their outer edge, and to the board's.
pub const INNER: f32 = 4.5;
pub const HALF: f32 = INNER + DEPTH;
pub const OUTER: f32 = HALF + ROAD;
pub const THICKNESS: f32 = 0.24;
/// From the middle to the row of plots on the lawn.
pub const PLOTS: f32 = 3.58;
pub const DECK: Vec3 = vec3(-1.85, 0.0, 1.85);
pub const BANK: Vec3 = vec3(1.9, 0.0, -1.9);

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
    frame(Field::POT) * Mat4::from_translation(vec3(-1.4, 0.0, -1.4))
}

/// Where the deed's building stands on the lawn, facing its field.
pub fn plot(field: Field) -> Mat4 {
    let along = (5.0 - (field.index() % 10) as f32) * 0.7;
    Mat4::from_rotation_y(yaw(field)) * Mat4::from_translation(vec3(along, 0.0, PLOTS))
}

/// Where the `place`-th of `crowd` tokens on a field stands, and how large it is there.
pub fn standing_place(
    field: Field,
    is_imprisoned: bool,
    place: usize,
    crowd: usize,
) -> (Vec3, f32) {
    let spread = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    let size: f32 = [1.0, 0.85, 0.75, 0.68, 0.6][crowd.min(5) - 1];
    let block = vec3(
        spread(place % 2, crowd.min(2)) * 0.52,
        0.0,
        spread(place / 2, crowd.div_ceil(2)) * 0.6 * size,
    );
    // On the road's outer lane, so that they hide little of their field.
    let on_road = DEPTH / 2.0 + 0.66 * ROAD;
    let (local, size) = match is_imprisoned {
        true => (block * 0.8, size.min(0.85)),
        false if is_corner(field) => (vec3(1.15 - place as f32 * 0.62 * size, 0.0, on_road), size),
        false => (vec3(spread(place, crowd) * 0.62 * size, 0.0, on_road), size),
    };
    (frame(field).transform_point3(local), size)
}

#[cfg(test)]
mod tests {
    use macroquad::math::Vec3Swizzles;

    use super::*;
    use crate::ui::kit::camera::{self, Orbit};

    #[test]
    fn the_field_in_focus_is_above_the_toolbar_and_pointing_finds_it() {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1180.0, 720.0));
        for field in Field::all() {
            let mut orbit = Orbit::default();
            orbit.follow(yaw(field), centre(field), f32::INFINITY);
            let camera = orbit.camera(&camera::square(OUTER), screen, screen.with_max_y(580.0));
            let on_screen = camera.project(centre(field), screen);
            assert!((470.0..580.0).contains(&on_screen.y), "{field:?} is at {on_screen}");
            assert_eq!(camera.pick(on_screen, screen).and_then(field_at), Some(field));
            assert!(centre(field).xz().distance(centre(field.ahead(1)).xz()) < 1.46);
        }
    }
}
