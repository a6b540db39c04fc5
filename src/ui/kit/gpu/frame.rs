//! The scene's picture, which is kept from frame to frame and mended where the scene has changed.

use egui::Rect;
use macroquad::{
    math::{Mat4, Vec3, Vec4, vec4},
    miniquad::{FilterMode, MipmapFilterMode, PassAction},
};

use super::{
    Gpu, Item, LIGHT, PictureId, SHADOW_REACH, Scene, Target, Viewpoint,
    damage::{self, WHOLE},
    scene::Surface,
};

type Colour = (f32, f32, f32, f32);

const ROOM: Colour = (0.05, 0.07, 0.085, 1.0);
const NO_SHADOW: Colour = (0.0, 0.0, 0.0, 0.0);
/// Anti-aliasing renders up to twice as wide and high, within this many pixels.
const MAX_SCENE_PIXELS: f32 = 9e6;
/// No ground lies further below the board's top, or above it.
const GROUND_WITHIN: f32 = 0.4;

/// Only the ground takes shadows, so flattening each piece along the light onto it is enough.
fn flatten() -> Mat4 {
    let slide = -LIGHT / LIGHT.y;
    Mat4::from_cols(Vec4::X, vec4(slide.x, 0.0, slide.z, 0.0), Vec4::Z, Vec4::W)
}

fn shadow_projection() -> Mat4 {
    Mat4::from_cols(Vec4::X, Vec4::ZERO, Vec4::Y, Vec4::W * SHADOW_REACH) * flatten()
}

fn outline(item: &Item, projection: Mat4) -> Rect {
    item.mesh.bounds.outline(projection * item.place)
}

fn outline_with_shadow(item: &Item, projection: Mat4) -> Rect {
    let heights = [-GROUND_WITHIN, GROUND_WITHIN].into_iter().filter(|_| item.casts_shadow);
    heights
        .map(|y| outline(item, projection * Mat4::from_translation(Vec3::Y * y) * flatten()))
        .fold(outline(item, projection), Rect::union)
}

impl Gpu {
    /// Fills that many pixels from the window's left edge. Returns whether the scene has changed.
    pub fn show(&mut self, scene: Scene, (width, height): (f32, f32), anti_aliased: bool) -> bool {
        let factor = if anti_aliased {
            (MAX_SCENE_PIXELS / (width * height)).sqrt().clamp(1.0, 2.0)
        } else {
            1.0
        };
        let size = [width, height].map(|side| (side * factor).max(1.0) as u32);
        if self.frame.as_ref().is_some_and(|(_, target)| target.size != size) {
            self.forget_frame();
        }
        let (last, target) = self.frame.take().unzip();
        let target = target.unwrap_or_else(|| Target::new(self.gl, size, true));
        let has_changed = last.as_ref() != Some(&scene);
        if has_changed {
            self.mend_shadows(last.as_ref(), &scene);
            self.mend_picture(last.as_ref(), &scene, target);
        }
        self.frame = Some((scene, target));

        let filter = if anti_aliased { FilterMode::Linear } else { FilterMode::Nearest };
        self.gl.texture_set_filter(target.texture, filter, MipmapFilterMode::None);
        let upright = Mat4::from_cols(Vec4::X * 2.0, Vec4::ZERO, Vec4::Y * 2.0, Vec4::W);
        let whole = Item::decal(self.square(), upright, PictureId(target.texture));
        self.gl.begin_default_pass(PassAction::Nothing);
        self.gl.apply_viewport(0, 0, width as i32, height as i32);
        self.draw_item(self.pipelines.copy, Viewpoint::flat(Mat4::IDENTITY), &whole);
        self.gl.end_render_pass();
        has_changed
    }

    pub(super) fn forget_frame(&mut self) {
        if let Some((_, target)) = self.frame.take() {
            self.unbind_textures();
            self.gl.delete_render_pass(target.pass);
        }
    }

    fn mend_shadows(&mut self, last: Option<&Scene>, scene: &Scene) {
        let (projection, casters) = (shadow_projection(), scene.casters());
        let area = last.map_or(Some(WHOLE), |last| {
            damage::between(&last.casters(), &casters, |item| outline(item, projection))
        });
        let Some(area) = area else { return };
        let wiped = self.wipe(self.shadows, area, NO_SHADOW);
        for item in casters {
            if damage::pixels(outline(item, projection), self.shadows.size).intersects(wiped) {
                self.draw_item(self.pipelines.mask, Viewpoint::flat(projection), item);
            }
        }
        self.gl.end_render_pass();
    }

    fn mend_picture(&mut self, last: Option<&Scene>, scene: &Scene, target: Target) {
        let view = Viewpoint::of(&scene.camera);
        let projection = view.matrix;
        let area = last.filter(|last| last.camera == scene.camera).map_or(Some(WHOLE), |last| {
            damage::between(&last.items, &scene.items, |item| outline_with_shadow(item, projection))
        });
        let Some(area) = area else { return };
        let wiped = self.wipe(target, area, ROOM);
        // What hides the most goes first, and what is see-through last.
        for surface in [Surface::Solid, Surface::Ground, Surface::Decal] {
            for item in scene.items.iter().filter(|item| item.surface == surface) {
                if damage::pixels(outline(item, projection), target.size).intersects(wiped) {
                    self.draw_item(self.pipelines.of(surface), view, item);
                }
            }
        }
        self.gl.end_render_pass();
    }

    /// Begins a pass that touches only that area. Gives its pixels.
    fn wipe(&mut self, target: Target, area: Rect, colour: Colour) -> Rect {
        let pixels = damage::pixels(area, target.size);
        let [x, y, width, height] =
            [pixels.min.x, pixels.min.y, pixels.width(), pixels.height()].map(|side| side as i32);
        self.gl.begin_pass(Some(target.pass), PassAction::Nothing);
        // miniquad turns the scissors on only with a pipeline.
        self.gl.apply_pipeline(&self.pipelines.of(Surface::Solid));
        self.gl.apply_scissor_rect(x, y, width, height);
        self.gl.clear(Some(colour), Some(1.0), None);
        pixels
    }
}
