//! The four corners. They are drawn on the diagonal, to be read from both their sides.

use std::f32::consts::FRAC_PI_4;

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use egui_phosphor::fill as icon;

use super::{OLIVE, STEEL};
use crate::{
    rules::sold::{Board, Field},
    text::t,
    ui::{
        kit::{
            gpu::Sheet,
            sketch::{Sketch, part, spot},
            theme::{self, INK, PAPER, RED_INK, bold, rgb},
        },
        sold::words,
    },
};

pub fn paint(
    sheet: &mut Sheet,
    (origin, angle): (Pos2, f32),
    rect: Rect,
    board: &Board,
    field: Field,
) {
    let name = words::field_name(board, field).to_uppercase();
    sheet.draw_turned(origin, angle, |sketch| match field {
        Field::START => {
            sketch.rect(rect, 4, rgb(0xf3d98a));
            let arrow = [(0.03, 0.5), (0.15, 0.42), (0.15, 0.58)].map(|(x, y)| spot(rect, x, y));
            sketch.polygon(arrow, RED_INK);
            sketch.rect(part(rect, [0.14, 0.24], [0.47, 0.53]), 0, RED_INK);
        }
        Field::GULAG => gulag(sketch, rect, &name),
        Field::POT => sketch.rect(rect, 4, rgb(0xcfe3ec)),
        _ => sketch.rect(rect, 4, rgb(0xf3cfc0)),
    });
    sheet.draw_turned(origin, angle - FRAC_PI_4, |sketch| {
        let line = |y: f32, width: f32| Rect::from_center_size(pos2(0.0, y), vec2(width, 44.0));
        match field {
            Field::START => {
                sketch.tilted_icon(pos2(-6.0, -80.0), 76.0, icon::MONEY_WAVY, rgb(0x2f7d47), -0.2);
                sketch.icon(pos2(40.0, -62.0), 50.0, icon::COINS, rgb(0xa87413));
                sketch.text(line(4.0, 200.0), Align2::CENTER_CENTER, &name, bold(99.0), RED_INK);
                sketch.text(
                    line(62.0, 150.0),
                    Align2::CENTER_CENTER,
                    &format!("+{}", words::money(board.salary)),
                    bold(46.0),
                    INK,
                );
            }
            Field::POT => {
                parking(sketch);
                sketch.text(line(68.0, 170.0), Align2::CENTER_CENTER, &name, bold(40.0), INK);
            }
            Field::GUARDHOUSE => {
                sketch.text(line(12.0, 260.0), Align2::CENTER_CENTER, &name, bold(61.0), INK);
                sketch.text(
                    line(56.0, 190.0),
                    Align2::CENTER_CENTER,
                    &t!("board-to-gulag"),
                    bold(31.0),
                    RED_INK,
                );
                sketch.icon(pos2(0.0, 108.0), 54.0, icon::SIREN, RED_INK);
            }
            _ => {}
        }
    });
}

fn gulag(sketch: &mut Sketch, rect: Rect, name: &str) {
    sketch.rect(rect, 4, PAPER);
    let cell = part(rect, [0.11, 0.68], [0.11, 0.68]);
    sketch.rect(cell, 4, rgb(0x8d949a));
    // The days, scratched into the floor.
    for day in 0..9 {
        let x = 0.16 + day as f32 * 0.07 + if day > 4 { 0.06 } else { 0.0 };
        let stroke = if day == 4 {
            [spot(cell, 0.12, 0.36), spot(cell, 0.42, 0.18)]
        } else {
            [spot(cell, x, 0.16), spot(cell, x, 0.38)]
        };
        sketch.line(stroke, 4.0, PAPER);
    }
    // Outside the cell, where neither bars nor prisoners stand.
    sketch.text(
        part(rect, [0.04, 0.96], [0.72, 0.98]),
        Align2::CENTER_CENTER,
        name,
        bold(55.0),
        INK,
    );
    sketch.icon(spot(rect, 0.85, 0.36), 48.0, icon::CAKE, theme::FADED_INK);
}

/// A tank has found a space: on top of somebody's car.
fn parking(sketch: &mut Sketch) {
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
}
