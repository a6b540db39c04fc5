//! Looking at a table: turning round it, zooming, and finding what the pointer is on.

use std::f32::consts::{PI, TAU};

use egui::{Context, Key, Pos2, Rect, pos2};
use macroquad::{
    camera::{Camera as _, Camera3D},
    math::{Mat3, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3},
};

use super::timeline::{between, ease};

const FIELD_OF_VIEW: f32 = 0.62;
/// A board is seen through a long lens, so that its far side is nearly as large as its near one.
const FIELD_OF_VIEW_ON_BOARDS: f32 = 0.34;
const USUAL_PITCH: f32 = 0.72;
const CLOSE_UP_ZOOM: f32 = 2.1;

/// The world's y is up, and a board's top is at 0.
#[derive(Debug)]
pub struct Camera {
    view: Camera3D,
    /// Moves the finished picture clear of the panels, by fractions of half the screen, with y up.
    shift: Vec2,
}

impl PartialEq for Camera {
    fn eq(&self, other: &Self) -> bool {
        let pose = |Self { view, shift }: &Self| (view.position, view.target, view.aspect, *shift);
        pose(self) == pose(other)
    }
}

impl Camera {
    pub fn new(target: Vec3, yaw: f32, pitch: f32, distance: f32, aspect: f32) -> Self {
        let way = vec3(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let view = Camera3D {
            position: target + distance * way,
            target,
            up: Vec3::Y,
            fovy: FIELD_OF_VIEW,
            aspect: Some(aspect),
            z_near: distance * 0.1,
            z_far: distance + 40.0,
            ..Camera3D::default()
        };
        Self { view, shift: Vec2::ZERO }
    }

    pub fn shifted(self, shift: Vec2) -> Self {
        Self { shift, ..self }
    }

    fn with_long_lens(mut self) -> Self {
        self.view.fovy = FIELD_OF_VIEW_ON_BOARDS;
        self.view.z_near *= 2.5;
        self
    }

    pub fn yaw(&self) -> f32 {
        let way = self.view.position - self.view.target;
        way.x.atan2(way.z)
    }

    /// Turns what lies flat towards the eye.
    pub fn facing(&self) -> Quat {
        let way = (self.view.position - self.view.target).normalize();
        Quat::from_rotation_y(self.yaw()) * Quat::from_rotation_x(way.y.acos())
    }

    pub fn eye(&self) -> Vec3 {
        self.view.position
    }

    /// For drawing. macroquad gives it only while a window is open, so the layout, which is also
    /// tested without one, uses [`Camera::project`] and [`Camera::pick`].
    pub fn matrix(&self) -> Mat4 {
        Mat4::from_translation(self.shift.extend(0.0)) * self.view.matrix()
    }

    /// From the eye: to the picture's right edge, to its top edge and to its middle, at a depth of 1.
    fn axes(&self) -> Mat3 {
        let Camera3D { position, target, up, fovy, aspect, .. } = self.view;
        let ahead = (target - position).normalize();
        let right = ahead.cross(up).normalize() * (fovy / 2.0).tan();
        Mat3::from_cols(right * aspect.unwrap_or(1.0), right.cross(ahead), ahead)
    }

    pub fn project(&self, point: Vec3, screen: Rect) -> Pos2 {
        let seen = self.axes().inverse() * (point - self.eye());
        let flat = seen.xy() / seen.z + self.shift;
        screen.lerp_inside(egui::vec2(flat.x + 1.0, 1.0 - flat.y) / 2.0)
    }

    /// Where a point on the screen lies on the board's plane, as x and z.
    pub fn pick(&self, pointer: Pos2, screen: Rect) -> Option<Vec2> {
        let flat = (pointer - screen.center()) / screen.size() * 2.0;
        let direction = self.axes() * (vec2(flat.x, -flat.y) - self.shift).extend(1.0);
        (direction.y < 0.0).then(|| (self.eye() - direction * self.eye().y / direction.y).xz())
    }
}

/// A camera that swings to where the game wants it, and that the player can move as well.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Orbit {
    yaw: f32,
    /// The player's own turn, on top of the game's.
    turned: f32,
    pitch: f32,
    usual_pitch: f32,
    zoom: f32,
    /// How far the game has come close to the focus, from 0 to 1.
    close_up: f32,
    focus: Vec3,
}

impl Default for Orbit {
    fn default() -> Self {
        Self::pitched(USUAL_PITCH)
    }
}

impl Orbit {
    pub fn pitched(pitch: f32) -> Self {
        Self {
            yaw: 0.0,
            turned: 0.0,
            pitch,
            usual_pitch: pitch,
            zoom: 1.0,
            close_up: 0.0,
            focus: Vec3::ZERO,
        }
    }

    /// Swings the short way round to `yaw`. Zooming in closes in on `focus`.
    pub fn follow(&mut self, yaw: f32, focus: Vec3, seconds: f32) {
        let share = 1.0 - (-7.0 * seconds).exp();
        let way = (yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        self.yaw = if way.abs() < 0.004 { yaw } else { self.yaw + way * share };
        self.focus =
            if self.focus.distance(focus) < 0.01 { focus } else { self.focus.lerp(focus, share) };
    }

    pub fn come_close(&mut self, is_wanted: bool, seconds: f32) {
        let (goal, step) = (f32::from(is_wanted), seconds * 2.6);
        self.close_up += (goal - self.close_up).clamp(-step, step);
    }

    /// Hands the player's own turn back to the game, which swings home from there.
    pub fn let_go(&mut self) {
        self.yaw += std::mem::take(&mut self.turned);
    }

    /// Dragging turns and tilts, and the wheel zooms. So do the arrows and page keys; Home resets.
    pub fn steer(&mut self, ctx: &Context, use_arrows: bool) {
        let on_scene = super::stage::is_pointed_at(ctx) && !ctx.is_using_pointer();
        let keys_are_free =
            ctx.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        ctx.input(|input| {
            let held =
                |key| f32::from(keys_are_free && input.key_down(key)) * input.stable_dt.min(0.1);
            let mut turn = vec2(0.0, held(Key::ArrowUp) - held(Key::ArrowDown));
            turn.x += f32::from(use_arrows) * 1.6 * (held(Key::ArrowLeft) - held(Key::ArrowRight));
            let mut zoom = held(Key::PageUp) - held(Key::PageDown);
            if on_scene {
                zoom += input.smooth_scroll_delta.y * 0.003;
                if input.pointer.is_decidedly_dragging() {
                    turn += vec2(-input.pointer.delta().x, input.pointer.delta().y) * 0.005;
                }
            }
            self.turned += turn.x;
            self.pitch = (self.pitch + turn.y).clamp(0.35, 1.5);
            self.zoom = (self.zoom * zoom.exp()).clamp(0.8, 2.6);
            if keys_are_free && input.key_pressed(Key::Home) {
                self.let_go();
                (self.pitch, self.zoom) = (self.usual_pitch, 1.0);
            }
        });
    }

    /// Unzoomed, a board with that outline just fills the width or the height of `free`, in its middle.
    pub fn camera(&self, outline: &[Vec3], screen: Rect, free: Rect) -> Camera {
        let look = |target, yaw, distance| {
            Camera::new(target, yaw, self.pitch, distance, screen.aspect_ratio()).with_long_lens()
        };
        let covered = |distance, yaw| {
            let camera = look(Vec3::ZERO, yaw, distance);
            Rect::from_points(&Vec::from_iter(
                outline.iter().map(|&point| camera.project(point, screen)),
            ))
        };
        let (mut near, mut far) = (12.0, 300.0);
        for _ in 0..20 {
            let middle = (near + far) / 2.0;
            let size = covered(middle, 0.0).size();
            *if size.x <= free.width() && size.y <= free.height() { &mut far } else { &mut near } =
                middle;
        }
        let zoom = self.zoom.max(egui::lerp(self.zoom..=CLOSE_UP_ZOOM, ease(self.close_up)));
        let closeness = between(zoom, 1.0, 2.2);
        // While it swings round, its nearest corner must not dip behind the toolbar.
        let slack = free.height() - covered(far, 0.0).height();
        let standing = free.center_bottom()
            - egui::vec2(0.0, slack / 2.0)
            - pos2(covered(far, 0.0).center().x, covered(far, self.yaw).bottom());
        let slide =
            egui::lerp(standing..=free.center() - screen.center(), closeness) / screen.size() * 2.0;
        look(self.focus * closeness, self.yaw + self.turned, far / zoom)
            .shifted(vec2(slide.x, -slide.y))
    }
}

/// The outline of a square board.
pub fn square(half_width: f32) -> [Vec3; 4] {
    [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| vec3(x, 0.0, z) * half_width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_picks_the_place_that_is_shown_under_it() {
        let screen = Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
        let camera = Camera::new(Vec3::X, 0.5, 0.7, 15.0, screen.aspect_ratio());
        let camera = camera.shifted(vec2(0.5, -0.25));
        assert!(camera.project(Vec3::X, screen).distance(pos2(960.0, 450.0)) < 0.01);
        for place in [vec2(-4.0, 3.0), vec2(5.0, -2.0)] {
            let shown = camera.project(vec3(place.x, 0.0, place.y), screen);
            assert!(camera.pick(shown, screen).unwrap().distance(place) < 0.001);
        }
    }
}
