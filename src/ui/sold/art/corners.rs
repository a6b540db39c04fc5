//! The four corners.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use egui_phosphor::fill as icon;

use super::{OLIVE, STEEL};
use crate::{
    rules::sold::{Board, Field},
    text::t,
    ui::{
        kit::{
            sketch::{Sketch, part, spot},
            theme::{INK, RED_INK, bold, rgb},
        },
        sold::words,
    },
};

/// What lies still when the board turns.
pub fn ground(sketch: &mut Sketch, rect: Rect, field: Field) {
    let fill = match field {
        Field::START => 0xf6dc8c,
        Field::GULAG => 0xdcd8cc,
        Field::POT => 0xcfe3ec,
        _ => 0xf3cfc0,
    };
    sketch.rect(rect, 6, rgb(fill));
    if field == Field::GULAG {
        sketch.rect(part(rect, [0.25, 0.75], [0.25, 0.75]), 4, rgb(0x7d858c));
    }
}

/// The Gulag's cage stands in the middle of its corner, and the guard's box behind his name.
pub fn label(sketch: &mut Sketch, rect: Rect, board: &Board, field: Field) {
    let name = words::field_name(board, field).to_uppercase();
    let mut line = |rows: [f32; 2], text: &str, size: f32, ink: Color32| {
        sketch.text(part(rect, [0.02, 0.98], rows), Align2::CENTER_CENTER, text, bold(size), ink)
    };
    match field {
        Field::START => {
            line([0.36, 0.7], &name, 84.0, RED_INK);
            line([0.7, 1.0], &format!("+{}", words::money(board.salary)), 60.0, INK);
            sketch.tilted_icon(spot(rect, 0.43, 0.2), 96.0, icon::MONEY_WAVY, rgb(0x2f7d47), -0.2);
            sketch.icon(spot(rect, 0.62, 0.24), 64.0, icon::COINS, rgb(0xa87413));
        }
        Field::POT => {
            line([0.72, 1.0], &name, 54.0, INK);
            parking(sketch, spot(rect, 0.5, 0.45));
        }
        Field::GULAG => line([0.76, 1.0], &name, 58.0, INK),
        _ => {
            line([0.58, 0.8], &name, 48.0, INK);
            line([0.79, 1.0], &t!("board-to-gulag"), 42.0, RED_INK);
        }
    }
}

/// A tank has found a space: on top of somebody's car.
fn parking(sketch: &mut Sketch, centre: Pos2) {
    let first_shape = sketch.shapes.len();
    let rect =
        |x: f32, y: f32, width, height| Rect::from_center_size(pos2(x, y), vec2(width, height));
    sketch.rect(rect(0.0, 42.0, 236.0, 7.0), 3, STEEL);
    sketch.rect(rect(-98.0, 14.0, 5.0, 54.0), 0, STEEL);
    sketch.rect(rect(-98.0, -14.0, 36.0, 36.0), 5, rgb(0x2b5fc4));
    sketch.text(
        rect(-98.0, -14.0, 36.0, 36.0),
        Align2::CENTER_CENTER,
        "P",
        bold(40.0),
        Color32::WHITE,
    );

    sketch.polygon(
        [pos2(-62.0, 36.0), pos2(-52.0, 20.0), pos2(58.0, 22.0), pos2(72.0, 36.0)],
        rgb(0xe0483c),
    );
    sketch.rect(rect(2.0, 25.0, 52.0, 4.0), 2, rgb(0xd9f1fa));
    for (x, squint) in [(-72.0, -1.0), (84.0, 1.0)] {
        sketch.line(
            [pos2(x - 11.0, 32.0 - squint * 7.0), pos2(x + 11.0, 32.0 + squint * 7.0)],
            11.0,
            INK,
        );
    }
    sketch.rect(rect(2.0, 6.0, 128.0, 28.0), 14, INK);
    (0..5).for_each(|wheel| {
        sketch.circle(pos2(-46.0 + wheel as f32 * 24.0, 6.0), 9.0, rgb(0x99a088))
    });
    sketch.polygon(
        [pos2(-64.0, -6.0), pos2(-50.0, -26.0), pos2(54.0, -26.0), pos2(68.0, -6.0)],
        OLIVE,
    );
    sketch.rect(rect(-2.0, -37.0, 58.0, 26.0), 11, OLIVE);
    sketch.line([pos2(22.0, -39.0), pos2(92.0, -48.0)], 8.0, OLIVE);
    // With a ticket under what would be the wiper.
    sketch.tilted_icon(pos2(40.0, -18.0), 24.0, icon::RECEIPT, Color32::WHITE, 0.4);
    let into_place = egui::emath::TSTransform::new(centre.to_vec2(), 1.3);
    sketch.shapes[first_shape..].iter_mut().for_each(|shape| shape.transform(into_place));
}
