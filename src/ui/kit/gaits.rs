//! How each token moves.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Mat4, Quat, Vec3};

use super::timeline::{arc, ease};
use crate::table::Token;

/// About where a token's weight is.
const MIDDLE: Vec3 = Vec3::new(0.0, 0.3, 0.0);

/// The pose of a token that faces along x. `step` is its way from one field to the next, and `journey`
/// its whole way, both from 0 to 1.
pub fn pose(token: Token, step: f32, journey: f32) -> Mat4 {
    let (nose_up, leaning, spun) =
        (Quat::from_rotation_z, Quat::from_rotation_x, Quat::from_rotation_y);
    let (swing, under_way) = ((step * TAU).sin(), arc(journey).sqrt());
    let (height, turn) = match token {
        Token::Helmet => {
            (0.08 * under_way, spun(3.0 * TAU * ease(journey)) * leaning(0.3 * under_way))
        }
        Token::Boot => (0.55 * arc(step), nose_up(0.45 * swing)),
        Token::Mug => (0.06 * under_way, nose_up(0.4 * (journey * TAU).sin())),
        Token::Duck => (0.12 * arc(step), leaning(0.45 * swing)),
        Token::Plane => {
            (1.5 * arc(journey), nose_up(0.4 * (journey * TAU).sin()) * leaning(0.5 * arc(journey)))
        }
        Token::Jeep => {
            (0.04 * arc(step) + 0.14 * arc(journey * 2.0), nose_up(0.55 * arc(journey * 2.0)))
        }
        Token::Boat => (
            0.15 * under_way,
            nose_up(0.3 * (journey * 5.0 * PI).sin()) * leaning(0.2 * (journey * 3.0 * PI).sin()),
        ),
        Token::Mortarboard => (1.1 * arc((journey * 2.0).fract()), nose_up(-2.0 * TAU * journey)),
    };
    Mat4::from_rotation_translation(turn, MIDDLE + Vec3::Y * height)
        * Mat4::from_translation(-MIDDLE)
}

#[test]
fn each_token_has_its_own_gait_and_stands_still_at_both_ends() {
    for (place, token) in Token::ALL.into_iter().enumerate() {
        for end in [0.0, 1.0] {
            assert!(pose(token, end, end).abs_diff_eq(Mat4::IDENTITY, 1e-4), "{token:?} at {end}");
        }
        for &other in &Token::ALL[..place] {
            assert!(
                !pose(token, 0.3, 0.3).abs_diff_eq(pose(other, 0.3, 0.3), 0.1),
                "{token:?} {other:?}"
            );
        }
    }
}
