//! Tokens in 3D inside a menu. Widgets ask for them, and the frame then renders all at once.

use egui::{Color32, Context, Id, Rect, Ui};
use macroquad::math::{Mat4, vec3};

use super::{
    camera::Camera,
    gpu::{Gpu, Item, MAX_PORTRAITS},
    tokens,
};
use crate::table::Token;

#[derive(Debug, Clone, Default)]
struct Gallery {
    texture: Option<egui::TextureId>,
    wanted: Vec<(Token, Color32)>,
}

/// The token, turning.
pub fn show(ui: &Ui, rect: Rect, token: Token, colour: Color32) {
    let (texture, slot) = ui.data_mut(|data| {
        let gallery = data.get_temp_mut_or_default::<Gallery>(Id::NULL);
        gallery.wanted.push((token, colour));
        (gallery.texture, gallery.wanted.len() - 1)
    });
    if let Some(texture) = texture.filter(|_| slot < MAX_PORTRAITS) {
        ui.painter().image(texture, rect, Gpu::portrait_region(slot), Color32::WHITE);
    }
    ui.ctx().request_repaint();
}

pub fn render(ctx: &Context, gpu: &mut Gpu) {
    let texture = Some(gpu.portrait_texture());
    let gallery = ctx.data_mut(|data| {
        std::mem::replace(
            data.get_temp_mut_or_default(Id::NULL),
            Gallery { texture, wanted: Vec::new() },
        )
    });
    let angle = (ctx.input(|input| input.time) * 0.9 % std::f64::consts::TAU) as f32;
    let sitters = gallery.wanted.iter().take(MAX_PORTRAITS).map(|&(token, colour)| {
        Item::solid(tokens::mesh(gpu, token), Mat4::from_rotation_y(angle + token as usize as f32))
            .tinted(colour)
    });
    let sitters: Vec<_> = sitters.collect();
    gpu.render_portraits(&Camera::new(vec3(0.0, 0.33, 0.0), 0.0, 0.38, 1.55, 1.0), &sitters);
}
