//! A die, and a throw that ends on a result which is already known.

use std::f32::consts::TAU;

use macroquad::math::{Mat3, Mat4, Quat, Vec3, vec3};

use super::{
    gpu::{Gpu, MeshId},
    model::Model,
    sketch::Sketch,
    theme::{INK, PAPER, RED_INK, rgb},
    timeline::{arc, between},
};

const SIZE: f32 = 0.66;
/// The direction of each face, from one to six. Opposite faces add up to seven.
const FACES: [Vec3; 6] = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y];

/// Where a face's pips are, from -1 to 1.
fn pips(value: u8) -> impl Iterator<Item = [f32; 2]> {
    let pairs = [[1.0, 1.0], [1.0, -1.0], [1.0, 0.0]].into_iter().take(usize::from(value / 2));
    pairs.flat_map(|[x, y]| [[x, y], [-x, -y]]).chain((value % 2 == 1).then_some([0.0, 0.0]))
}

pub fn draw_face(sketch: &mut Sketch, centre: egui::Pos2, size: f32, value: u8) {
    sketch.rect(egui::Rect::from_center_size(centre, egui::Vec2::splat(size)), 5, PAPER);
    pips(value).for_each(|pip| {
        sketch.circle(centre + egui::Vec2::from(pip) * size / 4.0, size / 10.0, INK)
    });
}

pub fn mesh(gpu: &mut Gpu) -> MeshId {
    gpu.mesh("die", || {
        let faces = (1..=6).zip(FACES).map(|(value, direction)| {
            let (radius, colour) = if value == 1 { (0.14, RED_INK) } else { (0.09, INK) };
            let pip = |[x, z]: [f32; 2]| {
                Model::cylinder(radius, 0.006).at(x * 0.235, 0.5, z * 0.235).painted(colour)
            };
            Model::of(pips(value).map(pip))
                .transformed(Mat4::from_quat(Quat::from_rotation_arc(Vec3::Y, direction)))
        });
        let cube = Model::rounded_block(Vec3::ONE, 0.13).painted(rgb(0xfffaf0));
        Model::of(faces.chain([cube])).scaled(SIZE, SIZE, SIZE)
    })
}

#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub value: u8,
    pub from: Vec3,
    pub to: Vec3,
    /// Any number: it makes this throw tumble unlike the last.
    pub variation: u32,
}

impl Throw {
    /// At `t` from 0 to 1. It bounces three times, and ends with its value on top.
    pub fn pose(&self, t: f32) -> Mat4 {
        let vary = |salt: u32| {
            (self.variation.wrapping_mul(2_654_435_761).rotate_left(salt * 7) % 1000) as f32
                / 1000.0
        };
        let face_up = Quat::from_rotation_arc(FACES[usize::from(self.value) - 1], Vec3::Y);
        let left = (1.0 - t.clamp(0.0, 1.0)).powi(2);
        let rolling_axis = Vec3::Y.cross(self.to - self.from).normalize_or(Vec3::X);
        let turn = Quat::from_axis_angle(rolling_axis, -left * (14.0 + 5.0 * vary(1)))
            * Quat::from_rotation_y(vary(2) * TAU + left * 7.0)
            * face_up;

        let falling = self.from.y * (1.0 - between(t, 0.0, 0.33).powi(2));
        let bouncing = 0.75 * arc(between(t, 0.33, 0.62)) + 0.22 * arc(between(t, 0.62, 0.8));
        let lowest_corner = Mat3::from_quat(turn).row(1).abs().element_sum() * SIZE / 2.0;
        let place = self.to.lerp(self.from, left);
        Mat4::from_rotation_translation(
            turn,
            vec3(place.x, falling + bouncing + lowest_corner, place.z),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_throw_comes_to_rest_flat_with_its_value_on_top() {
        for (value, variation) in
            (1..=6).flat_map(|value| (0..20).map(move |variation| (value, variation)))
        {
            let pose =
                Throw { value, from: vec3(3.0, 2.0, 4.0), to: Vec3::ZERO, variation }.pose(1.0);
            assert!(
                pose.transform_vector3(FACES[usize::from(value) - 1]).abs_diff_eq(Vec3::Y, 1e-4)
            );
            assert!(pose.transform_point3(Vec3::ZERO).abs_diff_eq(Vec3::Y * SIZE / 2.0, 1e-3));
            assert_eq!(pips(value).count(), usize::from(value));
        }
    }
}
