//! A picture being painted. egui lays out the text and turns all shapes into triangles.

use egui::{
    Pos2, Rect, Shape,
    epaint::{Fonts, Mesh, TessellationOptions, Tessellator},
};
use macroquad::{
    math::{Affine2, Vec3, vec2},
    miniquad::{RenderingBackend, TextureId},
};

use crate::ui::kit::{
    model::{Model, Vertex},
    sketch::Sketch,
    theme,
};

const MAX_ATLAS_SIDE: usize = 2048;

pub struct Sheet {
    size: f32,
    fonts: Fonts,
    layers: Vec<(Affine2, Vec<Shape>)>,
}

impl Sheet {
    pub(super) fn new(size: f32) -> Self {
        Self { size, fonts: Fonts::new(1.0, MAX_ATLAS_SIDE, theme::fonts()), layers: Vec::new() }
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, egui::Vec2::splat(self.size))
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Sketch)) {
        self.draw_turned(Pos2::ZERO, 0.0, draw);
    }

    /// With its origin at `origin`, turned clockwise.
    pub fn draw_turned(&mut self, origin: Pos2, angle: f32, draw: impl FnOnce(&mut Sketch)) {
        self.draw_transformed(
            Affine2::from_angle_translation(angle, vec2(origin.x, origin.y)),
            draw,
        );
    }

    pub fn draw_transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Sketch)) {
        let mut sketch = Sketch::new(&self.fonts);
        draw(&mut sketch);
        self.layers.push((transform, sketch.shapes));
    }

    /// The triangles, and the texture with their letters. It comes last because the letters'
    /// atlas grows while text is laid out.
    pub(super) fn finish(self, gl: &mut dyn RenderingBackend) -> (Model, TextureId) {
        let atlas = self.fonts.image();
        let mut tessellator =
            Tessellator::new(1.0, TessellationOptions::default(), atlas.size, Vec::new());
        let layers = self.layers.into_iter().map(|(transform, shapes)| {
            let mut mesh = Mesh::default();
            tessellator.tessellate_shape(Shape::Vec(shapes), &mut mesh);
            let vertices = mesh.vertices.iter().map(|vertex| Vertex {
                position: transform.transform_point2(vec2(vertex.pos.x, vertex.pos.y)).extend(0.0),
                normal: Vec3::Z,
                uv: vec2(vertex.uv.x, vertex.uv.y),
                colour: vertex.color.to_array(),
            });
            Model { vertices: vertices.collect(), indices: mesh.indices }
        });
        let pixels: Vec<u8> =
            atlas.pixels.iter().flat_map(|coverage| [(coverage * 255.0) as u8; 4]).collect();
        (
            Model::of(layers),
            gl.new_texture_from_rgba8(atlas.width() as u16, atlas.height() as u16, &pixels),
        )
    }
}
