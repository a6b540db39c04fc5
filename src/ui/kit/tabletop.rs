//! The round wooden table that every board lies on.

use egui::{Color32, Rect, pos2, vec2};
use macroquad::math::{Mat4, Vec3Swizzles, vec3};

use super::{
    gpu::{Gpu, Item, PictureId, Sheet},
    model::Model,
    theme::rgb,
};
use crate::rules::Chance;

const RADIUS: f32 = 13.5;
const WOOD_PIXELS: f32 = 1024.0;
const WOOD_REPEATS_EVERY: f32 = 12.0;

pub fn wood(gpu: &mut Gpu) -> PictureId {
    gpu.picture("wood", 0, WOOD_PIXELS, paint_wood)
}

/// With the shadow of a square board of this half width. `top` is the table's height.
pub fn items(gpu: &mut Gpu, board_half_width: f32, top: f32) -> [Item; 3] {
    let wood = wood(gpu);
    let shadow = gpu.picture("soft square", 0, 128.0, |sheet| {
        let blurred = egui::epaint::RectShape::filled(
            sheet.bounds().shrink(10.0),
            4,
            Color32::from_black_alpha(170),
        );
        sheet.draw(|sketch| sketch.shapes.push(blurred.with_blur_width(9.0).into()));
    });
    let surface = gpu.mesh("table top", || {
        let mut disc = Model::lathe(&[[RADIUS, 0.0], [0.0, 0.0]], 72);
        disc.vertices
            .iter_mut()
            .for_each(|vertex| vertex.uv = vertex.position.xz() / WOOD_REPEATS_EVERY);
        disc
    });
    let edge = gpu.mesh("table edge", || {
        Model::lathe(
            &[[RADIUS + 0.1, -0.7], [RADIUS + 0.25, -0.3], [RADIUS + 0.15, -0.06], [RADIUS, 0.0]],
            72,
        )
        .painted(rgb(0x3a2414))
    });
    let place = Mat4::from_translation(vec3(0.0, top, 0.0));
    let under_board = Mat4::from_translation(vec3(0.1, top + 0.01, 0.05))
        * Mat4::from_scale(vec3(1.0, 0.0, 1.0) * board_half_width * 2.44);
    [
        Item::ground(surface, place, wood),
        Item::solid(edge, place).shadowless(),
        Item::decal(gpu.square(), under_board, shadow),
    ]
}

fn paint_wood(sheet: &mut Sheet) {
    const PLANKS: usize = 6;
    let width = WOOD_PIXELS / PLANKS as f32;
    let mut chance = Chance::numbered(12, 0);
    let mut random = move || chance.below(1000) as f32 / 1000.0;
    sheet.draw(|sketch| {
        sketch.rect(Rect::from_min_size(pos2(-4.0, -4.0), vec2(2000.0, 2000.0)), 0, rgb(0x3d2412));
        for plank in 0..PLANKS {
            let top = plank as f32 * width;
            let board =
                Rect::from_min_size(pos2(-4.0, top + 1.0), vec2(WOOD_PIXELS + 8.0, width - 2.0));
            sketch.rect(board, 0, rgb(0x8a5a32).lerp_to_gamma(rgb(0x744624), random()));
            for _ in 0..46 {
                let (y, phase, swing) =
                    (top + 8.0 + random() * (width - 16.0), random() * 6.3, 1.0 + random() * 5.0);
                // Whole waves, so that the grain meets itself where the picture repeats.
                let waves = (1.0 + random() * 2.5).floor();
                let grain = (-1..=33).map(|step| {
                    let along = step as f32 / 32.0;
                    pos2(
                        along * WOOD_PIXELS,
                        y + swing * (along * waves * std::f32::consts::TAU + phase).sin(),
                    )
                });
                let shade = if random() < 0.7 { rgb(0x3d2412) } else { rgb(0xc08a52) };
                sketch.line(
                    grain,
                    0.8 + random() * 2.4,
                    shade.gamma_multiply(0.06 + random() * 0.13),
                );
            }
        }
    });
}
