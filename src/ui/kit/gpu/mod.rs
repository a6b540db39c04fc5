//! Draws scenes. A scene is plain data, so a screen says what there is and never how it is drawn.
//!
//! This uses macroquad's graphics context directly, so that meshes are uploaded once and not in
//! every frame.

mod damage;
mod frame;
mod pipelines;
mod scene;
mod sheet;
mod trial;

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
    damage::Bounds,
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
pub const MAX_PORTRAITS: usize = 16;
const PORTRAIT_PIXELS: u32 = 240;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MeshId {
    vertices: BufferId,
    indices: BufferId,
    count: i32,
    bounds: Bounds,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PictureId(TextureId);

#[derive(Debug, Clone, Copy)]
struct Target {
    pass: RenderPass,
    texture: TextureId,
    size: [u32; 2],
}

/// What the shaders are told of the camera.
#[derive(Debug, Clone, Copy)]
struct Viewpoint {
    eye: Vec3,
    matrix: Mat4,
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

    /// As the graphics driver names itself.
    pub fn driver(&self) -> String {
        const GL_RENDERER: u32 = 0x1f01;
        // SAFETY: the context is current, and OpenGL gives null or a static C string.
        let name = unsafe {
            let name = macroquad::miniquad::gl::glGetString(GL_RENDERER);
            (!name.is_null()).then(|| std::ffi::CStr::from_ptr(name.cast()))
        };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether a processor does the drawing, for which anti-aliasing is too much work.
    pub fn is_software(&self) -> bool {
        let driver = self.driver();
        ["llvmpipe", "softpipe", "SwiftShader"].iter().any(|name| driver.contains(name))
    }

    /// Must come before any texture is deleted, also by egui. miniquad would go on taking its name
    /// for bound: it would bind that again, which is an error, or fail to bind the next texture that
    /// the driver gives the same name. Deleting a buffer needs no such care.
    pub fn unbind_textures(&mut self) {
        self.gl.commit_frame();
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

        self.begin(target);
        let view = Viewpoint::flat(Mat4::orthographic_rh_gl(0.0, size, 0.0, size, -1.0, 1.0));
        self.draw_item(
            self.pipelines.flat,
            view,
            &Item::decal(mesh, Mat4::IDENTITY, PictureId(letters)),
        );
        self.gl.end_render_pass();
        self.unbind_textures();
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
        self.begin(self.portraits);
        let side = PORTRAIT_PIXELS as i32;
        for (slot, sitter) in (0..).zip(sitters) {
            self.gl.apply_viewport(slot % 4 * side, slot / 4 * side, side, side);
            self.draw_item(self.pipelines.of(Surface::Solid), Viewpoint::of(camera), sitter);
        }
        self.gl.end_render_pass();
    }

    fn begin(&mut self, target: Target) {
        self.gl.begin_pass(Some(target.pass), PassAction::clear_color(0.0, 0.0, 0.0, 0.0));
    }

    fn draw_item(&mut self, pipeline: Pipeline, view: Viewpoint, item: &Item) {
        let MeshId { vertices, indices, count, .. } = item.mesh;
        let picture = item.picture.map_or(self.shadows.texture, |picture| picture.0);
        self.gl.apply_pipeline(&pipeline);
        self.gl.apply_bindings(&Bindings {
            vertex_buffers: vec![vertices],
            index_buffer: indices,
            images: vec![picture, self.shadows.texture],
        });
        self.gl.apply_uniforms(UniformsSource::table(&Uniforms {
            view_projection: view.matrix,
            model: item.place,
            tint: Vec4::from(item.tint.to_array().map(f32::from)) / 255.0,
            region: vec4(
                item.region.left(),
                item.region.top(),
                item.region.width(),
                item.region.height(),
            ),
            eye: view.eye.extend(1.0),
            light: LIGHT.extend(0.5 / SHADOW_REACH),
        }));
        self.gl.draw(0, count, 1);
    }
}

impl Viewpoint {
    fn of(camera: &Camera) -> Self {
        Self { eye: camera.eye(), matrix: camera.matrix() }
    }

    /// For a pass in which nothing is lit.
    fn flat(matrix: Mat4) -> Self {
        Self { eye: Vec3::ZERO, matrix }
    }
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
        bounds: Bounds::of(model.vertices.iter().map(|vertex| vertex.position)),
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
