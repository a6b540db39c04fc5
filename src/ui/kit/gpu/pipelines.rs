//! The shaders, and what each of them is given.

use macroquad::{
    math::{Mat4, Vec4},
    miniquad::{
        BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, Equation, Pipeline,
        PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout,
        UniformDesc, UniformType, VertexAttribute, VertexFormat,
    },
};

use super::scene::Surface;

macro_rules! shader {
    ($file:literal) => {
        include_str!(concat!("../../../../assets/shaders/", $file))
    };
}

/// In the order of [`meta`].
#[repr(C)]
pub struct Uniforms {
    pub view_projection: Mat4,
    pub model: Mat4,
    pub tint: Vec4,
    pub region: Vec4,
    pub eye: Vec4,
    pub light: Vec4,
}

fn meta() -> ShaderMeta {
    let matrices =
        ["view_projection", "model"].map(|name| UniformDesc::new(name, UniformType::Mat4));
    let vectors =
        ["tint", "region", "eye", "light"].map(|name| UniformDesc::new(name, UniformType::Float4));
    let uniforms = matrices.into_iter().chain(vectors).collect();
    ShaderMeta {
        images: vec!["picture".into(), "shadows".into()],
        uniforms: UniformBlockLayout { uniforms },
    }
}

pub struct Pipelines {
    solid: Pipeline,
    ground: Pipeline,
    decal: Pipeline,
    /// Blends, with no depth: for painting pictures.
    pub flat: Pipeline,
    pub copy: Pipeline,
    pub mask: Pipeline,
}

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float3),
            VertexAttribute::new("normal", VertexFormat::Float3),
            VertexAttribute::new("uv", VertexFormat::Float2),
            VertexAttribute::new("colour", VertexFormat::Byte4),
        ];
        let mut pipeline = |fragment, params| {
            let source = ShaderSource::Glsl { vertex: shader!("world.vert"), fragment };
            let shader = gl.new_shader(source, meta()).expect("the built-in shaders compile");
            gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
        };
        let plain = PipelineParams::default();
        // miniquad tests depth only where it also writes it.
        let deep =
            PipelineParams { depth_test: Comparison::LessOrEqual, depth_write: true, ..plain };
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        Self {
            solid: pipeline(shader!("solid.frag"), deep),
            ground: pipeline(shader!("ground.frag"), deep),
            decal: pipeline(
                shader!("decal.frag"),
                PipelineParams { color_blend: Some(over), ..deep },
            ),
            flat: pipeline(
                shader!("decal.frag"),
                PipelineParams { color_blend: Some(over), ..plain },
            ),
            copy: pipeline(shader!("copy.frag"), plain),
            mask: pipeline(shader!("mask.frag"), plain),
        }
    }

    pub fn of(&self, surface: Surface) -> Pipeline {
        match surface {
            Surface::Solid => self.solid,
            Surface::Ground => self.ground,
            Surface::Decal => self.decal,
        }
    }
}
