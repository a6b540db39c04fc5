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
    angle: f32,
}

/// Then the window can rest, while a lobby waits for friends.
const TURNS_AFTER_POINTING_SECONDS: f32 = 3.0;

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
}

pub fn render(ctx: &Context, gpu: &mut Gpu) {
    let texture = Some(gpu.portrait_texture());
    let (is_turning, seconds) = ctx.input(|input| {
        (input.pointer.time_since_last_movement() < TURNS_AFTER_POINTING_SECONDS, input.stable_dt)
    });
    let gallery = ctx.data_mut(|data| {
        let gallery = data.get_temp_mut_or_default::<Gallery>(Id::NULL);
        let angle = (gallery.angle + f32::from(is_turning) * seconds * 0.9) % std::f32::consts::TAU;
        std::mem::replace(gallery, Gallery { texture, wanted: Vec::new(), angle })
    });
    if !gallery.wanted.is_empty() && (is_turning || gallery.texture.is_none()) {
        ctx.request_repaint();
    }
    let angle = gallery.angle;
    let sitters = gallery.wanted.iter().take(MAX_PORTRAITS).map(|&(token, colour)| {
        Item::solid(tokens::mesh(gpu, token), Mat4::from_rotation_y(angle + token as usize as f32))
            .tinted(colour)
    });
    let sitters: Vec<_> = sitters.collect();
    gpu.render_portraits(&Camera::new(vec3(0.0, 0.33, 0.0), 0.0, 0.38, 1.55, 1.0), &sitters);
}
