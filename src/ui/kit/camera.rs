//! Looking at a table: turning round it, zooming, and finding what the pointer is on.

use std::f32::consts::{PI, TAU};

use egui::{Context, Key, Pos2, Rect, pos2};
use macroquad::math::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

const FIELD_OF_VIEW: f32 = 0.62;
const USUAL_PITCH: f32 = 0.74;

/// The world's y is up, and a board's top is at 0.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    pub view_projection: Mat4,
}

impl Camera {
    pub fn new(target: Vec3, yaw: f32, pitch: f32, distance: f32, aspect: f32) -> Self {
        let eye =
            target + distance * vec3(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let projection =
            Mat4::perspective_rh_gl(FIELD_OF_VIEW, aspect, distance * 0.1, distance + 40.0);
        Self { eye, view_projection: projection * Mat4::look_at_rh(eye, target, Vec3::Y) }
    }

    /// Slides the picture, by fractions of half the screen, with y up.
    pub fn shifted(self, by: Vec2) -> Self {
        Self {
            view_projection: Mat4::from_translation(by.extend(0.0)) * self.view_projection,
            ..self
        }
    }

    pub fn project(&self, point: Vec3, screen: Rect) -> Pos2 {
        let flat = self.view_projection.project_point3(point);
        screen.lerp_inside(egui::vec2(flat.x + 1.0, 1.0 - flat.y) / 2.0)
    }

    /// Where a point on the screen lies on the board's plane, as x and z.
    pub fn pick(&self, pointer: Pos2, screen: Rect) -> Option<Vec2> {
        let flat = (pointer - screen.center()) / screen.size() * 2.0;
        let direction =
            self.view_projection.inverse().project_point3(vec3(flat.x, -flat.y, 0.9)) - self.eye;
        (direction.y < 0.0).then(|| (self.eye - direction * self.eye.y / direction.y).xz())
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
    focus: Vec3,
}

impl Default for Orbit {
    fn default() -> Self {
        Self::pitched(USUAL_PITCH)
    }
}

impl Orbit {
    pub fn pitched(pitch: f32) -> Self {
        Self { yaw: 0.0, turned: 0.0, pitch, usual_pitch: pitch, zoom: 1.0, focus: Vec3::ZERO }
    }

    /// Swings the short way round to `yaw`. Zooming in closes in on `focus`.
    pub fn follow(&mut self, yaw: f32, focus: Vec3, seconds: f32) {
        let share = 1.0 - (-7.0 * seconds).exp();
        let way = (yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        self.yaw = if way.abs() < 0.004 { yaw } else { self.yaw + way * share };
        self.focus =
            if self.focus.distance(focus) < 0.01 { focus } else { self.focus.lerp(focus, share) };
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

    /// Unzoomed, a square board of this half width just fills `free`, and stands on its bottom.
    pub fn camera(&self, half_width: f32, screen: Rect, free: Rect) -> Camera {
        let outline = |distance, yaw| {
            let camera = Camera::new(Vec3::ZERO, yaw, self.pitch, distance, screen.aspect_ratio());
            let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
            Rect::from_points(
                &corners.map(|(x, z)| camera.project(vec3(x, 0.0, z) * half_width, screen)),
            )
        };
        let (mut near, mut far) = (half_width * 1.5, half_width * 12.0);
        for _ in 0..20 {
            let middle = (near + far) / 2.0;
            let size = outline(middle, 0.0).size();
            *if size.x <= free.width() && size.y <= free.height() { &mut far } else { &mut near } =
                middle;
        }
        let closeness = super::timeline::between(self.zoom, 1.0, 2.2);
        // While it swings round, its nearest corner must not dip behind the toolbar.
        let standing = pos2(free.center().x, free.bottom())
            - pos2(screen.center().x, outline(far, self.yaw).bottom());
        let slide =
            egui::lerp(standing..=free.center() - screen.center(), closeness) / screen.size() * 2.0;
        let target = self.focus * closeness * 0.8;
        Camera::new(
            target,
            self.yaw + self.turned,
            self.pitch,
            far / self.zoom,
            screen.aspect_ratio(),
        )
        .shifted(vec2(slide.x, -slide.y))
    }
}
