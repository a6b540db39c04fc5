//! Trying the graphics driver: a small scene is drawn as the games are, and read back.

use egui::{Color32, Pos2, Rect, vec2};
use macroquad::{
    math::{Mat4, Vec3, vec3},
    miniquad::gl,
};

use super::{Gpu, Item, Scene};
use crate::ui::kit::{camera::Camera, model::Model};

/// Places in the scene, each with the one of red, green and blue that must prevail there.
const SAMPLES: [(Vec3, usize); 3] =
    [(vec3(-0.8, 0.0, 0.6), 0), (vec3(0.8, 0.0, 0.6), 1), (vec3(0.6, 0.15, -0.7), 2)];

impl Gpu {
    /// Whether the driver shows the scene without an error. It is painted and sized anew a few times,
    /// since drivers differ most in what they do after something has been deleted.
    pub fn passes_trial(&mut self) -> bool {
        let sizes = [vec2(160.0, 120.0), vec2(200.0, 100.0), vec2(120.0, 120.0)];
        let is_right = (0..).zip(sizes).all(|(attempt, size)| {
            let (screen, anti_aliased) = (Rect::from_min_size(Pos2::ZERO, size), attempt == 1);
            let scene = self.trial_scene(attempt, screen);
            self.show(scene, size.into(), anti_aliased);
            self.shows_samples()
        });
        // SAFETY: the context is current.
        is_right && unsafe { gl::glGetError() } == 0
    }

    /// A board that is red on the left and green on the right, with a blue piece on it.
    fn trial_scene(&mut self, edition: u64, screen: Rect) -> Scene {
        let paint = self.picture("trial", edition, 64.0, |sheet| {
            let (left, right) = sheet.bounds().split_left_right_at_fraction(0.5);
            sheet.draw(|sketch| {
                sketch.rect(left, 0, Color32::RED);
                sketch.rect(right, 0, Color32::GREEN);
            });
        });
        let block = self.mesh("trial", || Model::block(0.4, 0.3, 0.4));
        let board = Item::ground(self.square(), Mat4::from_scale(Vec3::splat(3.0)), paint);
        let piece = Item::solid(block, Mat4::from_translation(SAMPLES[2].0.with_y(0.0)));
        let camera = Camera::new(Vec3::ZERO, 0.3, 0.9, 6.0, screen.aspect_ratio());
        let items = vec![board, piece.tinted(Color32::BLUE)];
        Scene { camera: camera.shifted(macroquad::math::vec2(0.2, -0.1)), items }
    }

    fn shows_samples(&mut self) -> bool {
        let Some((scene, target)) = &self.frame else { return false };
        let [width, height] = target.size.map(|side| side as usize);
        let mut pixels = vec![0; width * height * 4];
        self.gl.texture_read_pixels(target.texture, &mut pixels);
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
        SAMPLES.iter().all(|&(place, prevailing)| {
            let at = scene.camera.project(place, screen);
            // OpenGL's rows run upwards.
            let pixel = &pixels[((height - 1 - at.y as usize) * width + at.x as usize) * 4..][..3];
            (0..3).all(|channel| (pixel[channel] > 100) == (channel == prevailing))
        })
    }
}
