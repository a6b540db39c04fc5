//! Draws scenes. A scene is plain data, so a screen says what there is and never how it is drawn.
//!
//! This uses macroquad's graphics context directly, so that meshes are uploaded once and not in
//! every frame.

mod pipelines;
mod scene;
mod sheet;

use std::collections::HashMap;

use egui::{Rect, pos2};
use macroquad::{
    math::{Mat4, Vec3, Vec4, vec3, vec4},
    miniquad::{
        Bindings, BufferId, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode,
        PassAction, Pipeline, RawId, RenderPass, RenderingBackend, TextureFormat, TextureId,
        TextureParams, TextureWrap, UniformsSource,
    },
};

use self::{
    pipelines::{Pipelines, Uniforms},
    scene::Surface,
};
pub use self::{
    scene::{Item, Scene},
    sheet::Sheet,
};
use super::{camera::Camera, model::Model};

/// Towards the lamp.
const LIGHT: Vec3 = vec3(-0.42, 0.82, 0.39);
const SHADOW_PIXELS: u32 = 1024;
const SHADOW_REACH: f32 = 8.0;
const ROOM: (f32, f32, f32, f32) = (0.05, 0.07, 0.085, 1.0);
pub const MAX_PORTRAITS: usize = 16;
const PORTRAIT_PIXELS: u32 = 240;
/// Anti-aliasing renders up to twice as wide and high, within this many pixels.
const MAX_SCENE_PIXELS: f32 = 9e6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MeshId {
    vertices: BufferId,
    indices: BufferId,
    count: i32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PictureId(TextureId);

#[derive(Debug, Clone, Copy)]
struct Target {
    pass: RenderPass,
    texture: TextureId,
    size: [u32; 2],
}

pub struct Gpu {
    gl: &'static mut dyn RenderingBackend,
    pipelines: Pipelines,
    meshes: HashMap<(&'static str, usize), MeshId>,
    /// Each with the edition that it shows.
    pictures: HashMap<&'static str, (u64, Target)>,
    shadows: Target,
    portraits: Target,
    /// The last scene and its image, which serves again while nothing moves.
    frame: Option<(Scene, Target)>,
}

/// Only for the window's own thread, once the window is open.
pub fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad keeps its context in a static for as long as the window lives, and checks
    // the thread. We draw nothing through its batcher, so it holds no state that we could upset.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

impl Gpu {
    pub fn new() -> Self {
        let gl = context();
        Self {
            pipelines: Pipelines::new(gl),
            meshes: HashMap::new(),
            pictures: HashMap::new(),
            shadows: Target::new(gl, [SHADOW_PIXELS; 2], false),
            portraits: Target::new(gl, [PORTRAIT_PIXELS * 4; 2], true),
            frame: None,
            gl,
        }
    }

    /// Whether a processor does the drawing, for which anti-aliasing is too much work.
    pub fn is_software(&self) -> bool {
        const GL_RENDERER: u32 = 0x1f01;
        // SAFETY: the context is current, and OpenGL gives null or a static C string.
        let name = unsafe {
            let name = macroquad::miniquad::gl::glGetString(GL_RENDERER);
            (!name.is_null()).then(|| std::ffi::CStr::from_ptr(name.cast()))
        };
        name.is_some_and(|name| {
            ["llvmpipe", "softpipe", "SwiftShader"]
                .iter()
                .any(|s| name.to_string_lossy().contains(s))
        })
    }

    /// Built and uploaded at first use.
    pub fn mesh(&mut self, name: &'static str, build: impl FnOnce() -> Model) -> MeshId {
        self.mesh_numbered(name, 0, build)
    }

    pub fn mesh_numbered(
        &mut self,
        name: &'static str,
        number: usize,
        build: impl FnOnce() -> Model,
    ) -> MeshId {
        *self.meshes.entry((name, number)).or_insert_with(|| upload(self.gl, &build()))
    }

    pub fn square(&mut self) -> MeshId {
        self.mesh("square", Model::square)
    }

    /// A square picture, painted at first use and again when its `edition` changes.
    pub fn picture(
        &mut self,
        name: &'static str,
        edition: u64,
        size: f32,
        paint: impl FnOnce(&mut Sheet),
    ) -> PictureId {
        if let Some((_, target)) = self.pictures.get(name).filter(|(known, _)| *known == edition) {
            return PictureId(target.texture);
        }
        let target = self.pictures.get(name).map(|(_, target)| *target);
        let target = target.unwrap_or_else(|| Target::new(self.gl, [size as u32; 2], false));
        let mut sheet = Sheet::new(size);
        paint(&mut sheet);
        let (model, letters) = sheet.finish(self.gl);
        let mesh = upload(self.gl, &model);

        self.begin(target, (0.0, 0.0, 0.0, 0.0));
        let camera = flat_camera(Mat4::orthographic_rh_gl(0.0, size, 0.0, size, -1.0, 1.0));
        self.draw_item(
            self.pipelines.flat,
            &camera,
            &Item::decal(mesh, Mat4::IDENTITY, PictureId(letters)),
        );
        self.gl.end_render_pass();
        self.gl.delete_texture(letters);
        [mesh.vertices, mesh.indices].into_iter().for_each(|buffer| self.gl.delete_buffer(buffer));

        self.gl.texture_generate_mipmaps(target.texture);
        self.gl.texture_set_min_filter(
            target.texture,
            FilterMode::Linear,
            MipmapFilterMode::Linear,
        );
        self.gl.texture_set_wrap(target.texture, TextureWrap::Repeat, TextureWrap::Repeat);
        self.pictures.insert(name, (edition, target));
        self.forget_frame();
        PictureId(target.texture)
    }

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
        if last.is_none_or(|last| !last.casters().eq(scene.casters())) {
            self.render_shadows(&scene);
        }
        if has_changed {
            self.render(&scene, target);
        }
        self.frame = Some((scene, target));

        let upright = Mat4::from_cols(Vec4::X * 2.0, Vec4::ZERO, Vec4::Y * 2.0, Vec4::W);
        let whole = Item::decal(self.square(), upright, PictureId(target.texture));
        self.gl.begin_default_pass(PassAction::Nothing);
        self.gl.apply_viewport(0, 0, width as i32, height as i32);
        self.draw_item(self.pipelines.copy, &flat_camera(Mat4::IDENTITY), &whole);
        self.gl.end_render_pass();
        has_changed
    }

    fn forget_frame(&mut self) {
        if let Some((_, target)) = self.frame.take() {
            self.gl.delete_render_pass(target.pass);
        }
    }

    /// Only the ground takes shadows, so flattening each piece along the light onto it is enough.
    fn render_shadows(&mut self, scene: &Scene) {
        let slide = -LIGHT / LIGHT.y;
        let flatten = Mat4::from_cols(
            Vec4::X,
            vec4(slide.x, slide.z, 0.0, 0.0),
            Vec4::Y,
            Vec4::W * SHADOW_REACH,
        );
        self.begin(self.shadows, (0.0, 0.0, 0.0, 0.0));
        scene
            .casters()
            .for_each(|item| self.draw_item(self.pipelines.mask, &flat_camera(flatten), item));
        self.gl.end_render_pass();
    }

    fn render(&mut self, scene: &Scene, target: Target) {
        self.begin(target, ROOM);
        // What hides the most goes first, and what is see-through last.
        for surface in [Surface::Solid, Surface::Ground, Surface::Decal] {
            let pipeline = self.pipelines.of(surface);
            for item in scene.items.iter().filter(|item| item.surface == surface) {
                self.draw_item(pipeline, &scene.camera, item);
            }
        }
        self.gl.end_render_pass();
    }

    pub fn portrait_texture(&self) -> egui::TextureId {
        // SAFETY: the texture lives as long as we do, and egui only samples it.
        match unsafe { self.gl.texture_raw_id(self.portraits.texture) } {
            RawId::OpenGl(id) => egui::TextureId::User(id.into()),
            #[cfg(target_vendor = "apple")]
            RawId::Metal(_) => unreachable!("the window is opened with OpenGL"),
        }
    }

    /// Upside down, as OpenGL has it.
    pub fn portrait_region(slot: usize) -> Rect {
        let (x, y) = ((slot % 4) as f32 / 4.0, (slot / 4) as f32 / 4.0);
        Rect::from_min_max(pos2(x, y + 0.25), pos2(x + 0.25, y))
    }

    pub fn render_portraits(&mut self, camera: &Camera, sitters: &[Item]) {
        if sitters.is_empty() {
            return;
        }
        self.begin(self.portraits, (0.0, 0.0, 0.0, 0.0));
        let side = PORTRAIT_PIXELS as i32;
        for (slot, sitter) in (0..).zip(sitters) {
            self.gl.apply_viewport(slot % 4 * side, slot / 4 * side, side, side);
            self.draw_item(self.pipelines.of(Surface::Solid), camera, sitter);
        }
        self.gl.end_render_pass();
    }

    fn begin(&mut self, target: Target, colour: (f32, f32, f32, f32)) {
        let clear = PassAction::Clear { color: Some(colour), depth: Some(1.0), stencil: None };
        self.gl.begin_pass(Some(target.pass), clear);
    }

    fn draw_item(&mut self, pipeline: Pipeline, camera: &Camera, item: &Item) {
        let MeshId { vertices, indices, count } = item.mesh;
        let picture = item.picture.map_or(self.shadows.texture, |picture| picture.0);
        self.gl.apply_pipeline(&pipeline);
        self.gl.apply_bindings(&Bindings {
            vertex_buffers: vec![vertices],
            index_buffer: indices,
            images: vec![picture, self.shadows.texture],
        });
        self.gl.apply_uniforms(UniformsSource::table(&Uniforms {
            view_projection: camera.view_projection,
            model: item.place,
            tint: Vec4::from(item.tint.to_array().map(f32::from)) / 255.0,
            region: vec4(
                item.region.left(),
                item.region.top(),
                item.region.width(),
                item.region.height(),
            ),
            eye: camera.eye.extend(1.0),
            light: LIGHT.extend(0.5 / SHADOW_REACH),
        }));
        self.gl.draw(0, count, 1);
    }
}

fn flat_camera(view_projection: Mat4) -> Camera {
    Camera { eye: Vec3::ZERO, view_projection }
}

fn upload(gl: &mut dyn RenderingBackend, model: &Model) -> MeshId {
    MeshId {
        vertices: gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&model.vertices),
        ),
        indices: gl.new_buffer(
            BufferType::IndexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&model.indices),
        ),
        count: model.indices.len() as i32,
    }
}

impl Target {
    fn new(gl: &mut dyn RenderingBackend, size: [u32; 2], with_depth: bool) -> Self {
        let mut attachment = |format| {
            gl.new_render_texture(TextureParams {
                width: size[0],
                height: size[1],
                format,
                ..Default::default()
            })
        };
        let texture = attachment(TextureFormat::RGBA8);
        let depth = with_depth.then(|| attachment(TextureFormat::Depth));
        Self { pass: gl.new_render_pass(texture, depth), texture, size }
    }
}
