//! Paints the board's top.

use std::hash::{DefaultHasher, Hash, Hasher};

use egui::{Align2, Color32, Pos2, Rect, vec2};

use super::{FRAME, corners, field_colour, field_icon, middle};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Field, Kind},
    },
    text::Language,
    ui::{
        kit::{
            gpu::{Gpu, PictureId, Sheet},
            sketch::{Sketch, part, spot},
            theme::{self, INK, PAPER, bold},
        },
        sold::{
            layout::{self, BAND, DEPTH, HALF, OUTER},
            words,
        },
    },
};

const PIXELS: f32 = 2048.0;
/// The pixels in a field's width.
pub const UNIT: f32 = PIXELS / (2.0 * OUTER);

pub fn board_picture(gpu: &mut Gpu, board: &Board) -> PictureId {
    let mut edition = DefaultHasher::new();
    Field::all().for_each(|field| {
        let fine = if let Kind::Fine { amount } = *board.kind(field) { amount.0 } else { 0 };
        (
            words::translated(board.name(field)),
            board.price(field).0,
            fine,
            field_colour(board, field),
        )
            .hash(&mut edition)
    });
    (Language::current() as u8, board.salary.0, board.bail.0).hash(&mut edition);
    gpu.picture("sold board", edition.finish(), PIXELS, |sheet| paint(sheet, board))
}

fn paint(sheet: &mut Sheet, board: &Board) {
    let (whole, centre) = (sheet.bounds(), sheet.bounds().center());
    sheet.draw(|sketch| {
        sketch.rect(whole.expand(2.0), 0, FRAME);
        sketch.outline(
            Rect::from_center_size(centre, egui::Vec2::splat(2.0 * HALF * UNIT + 6.0)),
            0,
            4.0,
            theme::BRASS,
        );
    });
    middle::paint(sheet);
    for field in Field::all() {
        let (at, angle) = (layout::centre(field), -layout::yaw(field));
        let origin = centre + vec2(at.x, at.z) * UNIT;
        let rect = Rect::from_center_size(Pos2::ZERO, vec2(layout::width(field), DEPTH) * UNIT)
            .shrink(1.5);
        match layout::is_corner(field) {
            true => corners::paint(sheet, (origin, angle), rect, board, field),
            false => {
                sheet.draw_turned(origin, angle, |sketch| ordinary(sketch, rect, board, field))
            }
        }
    }
}

fn ordinary(sketch: &mut Sketch, rect: Rect, board: &Board, field: Field) {
    let (colour, glyph) = (field_colour(board, field), field_icon(board, field));
    let name = words::broken_field_name(board, field);
    let price = match *board.kind(field) {
        Kind::Fine { amount } => Some(-amount),
        _ => board.has_deed(field).then(|| board.price(field)),
    };
    if board.street(field).is_some() {
        sketch.rect(rect, 4, PAPER);
        sketch.rect(part(rect, [0.0, 1.0], [0.0, BAND / DEPTH]), 4, colour);
        sketch.paragraph(part(rect, [0.03, 0.97], [0.235, 0.535]), &name, bold(37.0), INK);
        sketch.icon(spot(rect, 0.5, 0.635), 48.0, glyph, colour.lerp_to_gamma(INK, 0.3));
    } else {
        sketch.rect(rect, 4, PAPER.lerp_to_gamma(colour, 0.16));
        sketch.paragraph(part(rect, [0.03, 0.97], [0.02, 0.33]), &name, bold(37.0), INK);
        let centre = spot(rect, 0.5, if price.is_some() { 0.535 } else { 0.6 });
        sketch.circle(centre, 49.0, colour);
        match board.kind(field) {
            Kind::Turnstile { .. } => turnstile(sketch, centre),
            _ => sketch.icon(centre, 66.0, glyph, PAPER),
        }
    }
    if let Some(price) = price {
        sketch.text(
            part(rect, [0.0, 1.0], [0.81, 0.99]),
            Align2::CENTER_CENTER,
            &words::money(price),
            bold(36.0),
            INK,
        );
    }
}

fn turnstile(sketch: &mut Sketch, centre: Pos2) {
    sketch.rect(Rect::from_center_size(centre + vec2(-20.0, 6.0), vec2(24.0, 66.0)), 6, PAPER);
    sketch.circle(centre + vec2(-20.0, -14.0), 6.0, Color32::from_rgb(70, 190, 100));
    let hub = centre + vec2(-4.0, -8.0);
    for arm in [vec2(44.0, 0.0), vec2(22.0, -28.0), vec2(22.0, 34.0)] {
        sketch.line([hub, hub + arm], 7.0, theme::BRASS);
        sketch.circle(hub + arm, 4.5, theme::BRASS);
    }
    sketch.circle(hub, 9.0, theme::BRASS);
}
