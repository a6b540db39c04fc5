//! Which part of a picture must be drawn again. Mostly one piece moves, and without a graphics card
//! it is the board and the table around it that take the time.

use egui::{Pos2, Rect, pos2};
use macroquad::math::{BVec3, Mat4, Vec3, Vec4Swizzles};

/// All of a picture. Its middle is the origin, and y is up.
pub const WHOLE: Rect = Rect::from_min_max(pos2(-1.0, -1.0), pos2(1.0, 1.0));

/// The box that a mesh fits into.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    least: Vec3,
    most: Vec3,
}

impl Bounds {
    pub fn of(points: impl Iterator<Item = Vec3> + Clone) -> Self {
        Self {
            least: points.clone().reduce(Vec3::min).unwrap_or_default(),
            most: points.reduce(Vec3::max).unwrap_or_default(),
        }
    }

    /// What it covers of the picture that `projection` makes.
    pub fn outline(self, projection: Mat4) -> Rect {
        let corners: [_; 8] = std::array::from_fn(|corner| {
            let sides = BVec3::new(corner & 1 > 0, corner & 2 > 0, corner & 4 > 0);
            projection * Vec3::select(sides, self.most, self.least).extend(1.0)
        });
        // What reaches behind the eye has no outline.
        if corners.iter().any(|corner| corner.w <= 0.0) {
            return WHOLE;
        }
        Rect::from_points(&corners.map(|corner| Pos2::from((corner.xy() / corner.w).to_array())))
    }
}

/// Around all that has come, gone or changed. None if nothing in view has.
pub fn between<T: PartialEq>(
    before: &[T],
    after: &[T],
    outline: impl Fn(&T) -> Rect,
) -> Option<Rect> {
    let gone = before.iter().filter(|item| !after.contains(item));
    let come = after.iter().filter(|item| !before.contains(item));
    let area = gone.chain(come).map(outline).reduce(Rect::union)?;
    area.intersects(WHOLE).then(|| area.intersect(WHOLE))
}

/// In whole pixels from the bottom left, with a rim for what smoothing smears.
pub fn pixels(area: Rect, size: [u32; 2]) -> Rect {
    let size = egui::Vec2::from(size.map(|side| side as f32));
    let at = |point: Pos2| ((point - WHOLE.min) / 2.0 * size).to_pos2();
    Rect::from_min_max(at(area.min).floor(), at(area.max).ceil())
        .expand(4.0)
        .intersect(Rect::from_min_size(Pos2::ZERO, size))
}

#[cfg(test)]
mod tests {
    use egui::vec2;
    use macroquad::math::vec3;

    use super::*;

    #[test]
    fn a_piece_that_moves_spoils_where_it_was_and_where_it_is() {
        let outline = |&x: &f32| Rect::from_center_size(pos2(x, 0.0), vec2(0.25, 0.25));
        let area = between(&[-0.75, 0.0], &[-0.75, 0.5], outline);
        assert_eq!(area, Some(Rect::from_min_max(pos2(-0.125, -0.125), pos2(0.625, 0.125))));
        assert_eq!(between(&[0.0, 0.5], &[0.0, 0.5], outline), None);
        assert_eq!(between(&[0.0], &[0.0, 3.0], outline), None);
    }

    #[test]
    fn a_box_covers_its_corners_and_everything_once_it_reaches_behind_the_eye() {
        let bounds = Bounds::of([vec3(-1.0, 0.0, -4.0), vec3(1.0, 1.0, -2.0)].into_iter());
        let lens = Mat4::perspective_rh_gl(std::f32::consts::FRAC_PI_2, 1.0, 0.1, 10.0);
        let outline = bounds.outline(lens);
        assert!(
            outline.min.distance(pos2(-0.5, 0.0)) + outline.max.distance(pos2(0.5, 0.5)) < 1e-5
        );
        assert_eq!(bounds.outline(lens * Mat4::from_translation(Vec3::Z * 3.0)), WHOLE);
    }

    #[test]
    fn the_pixels_stay_within_the_picture() {
        let area = Rect::from_min_max(pos2(-1.0, 0.0), pos2(0.0, 1.0));
        assert_eq!(
            pixels(area, [200, 100]),
            Rect::from_min_max(pos2(0.0, 46.0), pos2(104.0, 100.0))
        );
    }
}
