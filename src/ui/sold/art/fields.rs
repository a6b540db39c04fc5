//! Paints the board's top, with nothing on it that has to be read. `labels` has that.

use std::hash::{DefaultHasher, Hash, Hasher};

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::{FRAME, PIXELS, UNIT, corners, field_colour, middle};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Field},
    },
    ui::{
        kit::{
            gpu::{Gpu, PictureId, Sheet},
            sketch::{Sketch, part},
            theme::{self, PAPER, rgb},
        },
        sold::layout::{self, BAND, DEPTH, HALF, OUTER, ROAD},
    },
};

pub fn board_picture(gpu: &mut Gpu, board: &Board) -> PictureId {
    let mut edition = DefaultHasher::new();
    Field::all().for_each(|field| field_colour(board, field).hash(&mut edition));
    gpu.picture("sold board", edition.finish(), PIXELS, |sheet| paint(sheet, board))
}

fn paint(sheet: &mut Sheet, board: &Board) {
    let centre = sheet.bounds().center();
    sheet.draw_turned(centre, 0.0, road);
    middle::paint(sheet, board);
    for field in Field::all() {
        let at = layout::centre(field);
        let rect = Rect::from_center_size(Pos2::ZERO, vec2(layout::width(field), DEPTH) * UNIT)
            .shrink(2.0);
        sheet.draw_turned(centre + vec2(at.x, at.z) * UNIT, -layout::yaw(field), |sketch| {
            let colour = field_colour(board, field);
            if layout::is_corner(field) {
                corners::ground(sketch, rect, field);
            } else if board.street(field).is_some() {
                sketch.rect(rect, 6, PAPER);
                sketch.rect(part(rect, [0.0, 1.0], [0.0, BAND / DEPTH]), 6, colour);
            } else {
                sketch.rect(rect, 6, PAPER.lerp_to_gamma(colour, 0.13));
            }
        });
    }
}

fn road(sketch: &mut Sketch) {
    let square = |half: f32| Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0 * half * UNIT));
    sketch.rect(square(OUTER + 0.1), 0, rgb(0xb9b4a4));
    sketch.rect(square(OUTER - 0.05), 50, rgb(0x4a5058));
    sketch.rect(square(HALF + 0.06), 10, rgb(0xb9b4a4));
    sketch.rect(square(HALF + 0.01), 6, FRAME);
    let lane = (HALF + ROAD / 2.0) * UNIT;
    for dash in -12..=12 {
        let [from, to] = [-0.13, 0.13].map(|end| (dash as f32 * 0.52 + end) * UNIT);
        for side in [-lane, lane] {
            sketch.line([pos2(from, side), pos2(to, side)], 5.0, theme::PAPER.gamma_multiply(0.55));
            sketch.line([pos2(side, from), pos2(side, to)], 5.0, theme::PAPER.gamma_multiply(0.55));
        }
    }
}
