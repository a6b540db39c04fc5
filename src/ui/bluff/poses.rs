//! Where the camera, the players and the cards are. The table's top is at height 0.

use std::f32::consts::{PI, TAU};

use egui::Rect;
use macroquad::math::{Mat4, Quat, Vec2, Vec3, vec2, vec3};

use super::animator::Animator;
use crate::{
    rules::{
        Seat,
        bluff::{CardId, Event},
        index::Index,
    },
    ui::kit::{
        camera::Camera,
        theme,
        timeline::{arc, between, ease},
    },
};

pub const CARD: Vec2 = vec2(2.6, 1.46);
const PILE: Vec3 = vec3(0.0, 0.03, 0.3);
/// A card that leans this far up faces the camera.
const LEANING: f32 = 1.0;

pub fn camera(screen: Rect) -> Camera {
    let narrowness = (theme::DESIGN_SIZE.x / theme::DESIGN_SIZE.y / screen.aspect_ratio()).max(1.0);
    // With larger text the toolbar takes more of the window, so the table moves up and away.
    let cramped = (theme::DESIGN_SIZE.y / screen.height() - 1.0).max(0.0);
    let distance = 15.0 * narrowness * (1.0 + 0.1 * cramped);
    Camera::new(vec3(0.0, 0.1, 0.0), 0.0, 0.42, distance, screen.aspect_ratio())
        .shifted(vec2(0.0, -0.17 / narrowness + 0.56 * cramped))
}

#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub at: Vec3,
    lean: f32,
    /// 0 is face up, and π face down.
    pub flip: f32,
    twist: f32,
    size: f32,
}

impl Pose {
    fn lying(at: Vec3, flip: f32, twist: f32, size: f32) -> Self {
        Self { at, lean: 0.0, flip, twist, size }
    }

    /// For a card whose face is y.
    pub fn frame(self) -> Mat4 {
        let turn = Quat::from_rotation_y(self.twist)
            * Quat::from_rotation_x(self.lean)
            * Quat::from_rotation_z(self.flip);
        Mat4::from_scale_rotation_translation(Vec3::splat(self.size), turn, self.at)
    }

    fn towards(self, other: Self, t: f32, height: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * ease(t);
        let at = self.at.lerp(other.at, ease(t)) + Vec3::Y * height * arc(t);
        Self {
            at,
            lean: mix(self.lean, other.lean),
            flip: mix(self.flip, other.flip),
            twist: mix(self.twist, other.twist),
            size: mix(self.size, other.size),
        }
    }

    pub fn on_screen(self, screen: Rect) -> Rect {
        let (frame, camera) = (self.frame(), camera(screen));
        let corners = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)];
        Rect::from_points(&corners.map(|(x, z)| {
            camera.project(frame.transform_point3(vec3(x * CARD.x, 0.0, z * CARD.y)), screen)
        }))
    }
}

/// Along the table's far edge.
pub fn chair(seat: Seat, seats: usize) -> Vec3 {
    vec3(
        (seat.index() as f32 - (seats - 1) as f32 / 2.0) * (13.0 / seats as f32).min(2.8),
        0.0,
        -3.7,
    )
}

fn in_pile(level: usize) -> Pose {
    Pose::lying(PILE + Vec3::Y * level as f32 * 0.035, PI, (level as f32 * 2.4).sin() * 0.22, 1.0)
}

/// A card that is being written, on its way to the pile once it is handed in.
pub fn written(animator: &Animator, seat: Seat, is_ours: bool) -> Pose {
    let start = match is_ours {
        true => Pose { at: vec3(-3.9, 0.95, 1.9), lean: LEANING, flip: 0.0, twist: 0.0, size: 1.3 },
        false => Pose::lying(
            chair(seat, animator.view(None).scores().len()) + vec3(0.0, 0.03, 1.0),
            0.0,
            0.0,
            0.45,
        ),
    };
    let arriving = Pose {
        size: start.size * animator.during(Event::Asked).map_or(1.0, ease).max(0.01),
        ..start
    };
    arriving.towards(in_pile(seat.index()), animator.shown.arrived[seat.index()], 1.4)
}

/// In one row, or in two with the first cards behind.
pub fn laid_out(card: CardId, cards: usize) -> Pose {
    let behind = if cards <= 4 { 0 } else { cards.div_ceil(2) };
    let (place, row, y, z, size) = match card.index().checked_sub(behind) {
        None => (card.index(), behind, 1.2, -2.2, 1.08),
        Some(place) if behind == 0 => (place, cards, 0.8, 0.3, 1.1),
        Some(place) => (place, cards - behind, 0.66, 1.7, 0.97),
    };
    let x = (place as f32 - (row - 1) as f32 / 2.0) * (CARD.x * size + 0.24);
    Pose { at: vec3(x, y, z), lean: LEANING, flip: 0.0, twist: 0.0, size }
}

/// Shuffled, dealt and turned over, all cards alike. The truth spins once it is shown.
pub fn dealt(animator: &Animator, card: CardId, cards: usize) -> Pose {
    let rest = laid_out(card, cards);
    if let Some(t) = animator.during(Event::Dealt) {
        let (mut pile, side) =
            (in_pile(card.index()), if card.index().is_multiple_of(2) { 1.0 } else { -1.0 });
        pile.at.x += side * 1.3 * (between(t, 0.2, 0.48) * TAU).sin().abs();
        let face_down = pile.towards(Pose { flip: PI, ..rest }, between(t, 0.5, 0.76), 0.8);
        return face_down.towards(Pose { flip: 0.0, ..face_down }, between(t, 0.82, 1.0), 0.7);
    }
    match animator.during(Event::TruthShown).filter(|_| animator.view(None).truth() == Some(card)) {
        Some(t) => rest.towards(Pose { flip: 2.0 * TAU, ..rest }, between(t, 0.0, 0.6), 1.3),
        None => rest,
    }
}
