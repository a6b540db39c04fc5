//! All on the board that has to be read, in one texture. The scene lays each label on its field, the
//! right way up for wherever the board is seen from.

use std::hash::{DefaultHasher, Hash, Hasher};

use egui::{Align2, Rect, pos2, vec2};

use super::{corners, field_colour, field_icon};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Field, Kind, Money},
    },
    text::{self, Language},
    ui::{
        kit::{
            gpu::{Gpu, PictureId},
            sketch::Sketch,
            theme::{self, INK, RED_INK, bold},
        },
        sold::{layout, words},
    },
};

const PIXELS: f32 = 2048.0;

#[derive(Debug, Clone, Copy)]
pub enum Label {
    Sign(Field),
    Name(Field),
    Price(Field),
    Corner(Field),
    Title,
}

fn price(board: &Board, field: Field) -> Option<Money> {
    match *board.kind(field) {
        Kind::Fine { amount } => Some(-amount),
        _ => board.has_deed(field).then(|| board.price(field)),
    }
}

impl Label {
    /// They keep apart, so that none bleeds into another when seen from afar.
    fn place(self) -> Rect {
        let of_field = |field: Field, left: f32, size| {
            let (column, row) = (field.index() % 4, field.index() / 4);
            Rect::from_min_size(pos2(column as f32 * 512.0 + left, row as f32 * 150.0 + 10.0), size)
        };
        match self {
            Self::Sign(field) => of_field(field, 8.0, vec2(124.0, 124.0)),
            Self::Name(field) => of_field(field, 148.0, vec2(200.0, 126.0)),
            Self::Price(field) => of_field(field, 364.0, vec2(132.0, 64.0)),
            Self::Corner(field) => Rect::from_min_size(
                pos2(field.index() as f32 * 40.0 + 10.0, 1540.0),
                vec2(340.0, 240.0),
            ),
            Self::Title => Rect::from_min_size(pos2(10.0, 1820.0), vec2(400.0, 170.0)),
        }
    }

    pub fn region(self) -> Rect {
        self.place() / PIXELS
    }

    pub fn aspect_ratio(self) -> f32 {
        self.place().aspect_ratio()
    }

    fn paint(self, sketch: &mut Sketch, board: &Board) {
        let rect = self.place();
        match self {
            Self::Sign(field) => {
                let (colour, glyph) = (field_colour(board, field), field_icon(board, field));
                // No sign has a disc, since a disc marks an owner.
                let ink =
                    if board.street(field).is_some() { theme::ink_on(colour) } else { colour };
                sketch.icon(rect.center(), 120.0, glyph, ink);
            }
            Self::Name(field) => {
                let name = words::broken_field_name(board, field);
                sketch.paragraph(rect.shrink2(vec2(5.0, 0.0)), &name, bold(50.0), INK)
            }
            Self::Price(field) => {
                let Some(price) = price(board, field) else { return };
                let ink = if price < Money::ZERO { RED_INK } else { theme::rgb(0x123a24) };
                sketch.text(rect, Align2::CENTER_CENTER, &words::money(price), bold(52.0), ink);
            }
            Self::Corner(field) => corners::label(sketch, rect, board, field),
            Self::Title => {
                let title = text::game_title("sold").to_uppercase();
                sketch.text(rect, Align2::CENTER_CENTER, &title, bold(146.0), theme::BRASS);
            }
        }
    }
}

pub fn label_picture(gpu: &mut Gpu, board: &Board) -> PictureId {
    let mut edition = DefaultHasher::new();
    for field in Field::all() {
        let (name, price) = (words::translated(board.name(field)), price(board, field));
        (name, price.map(|it| it.0), field_colour(board, field)).hash(&mut edition);
    }
    (Language::current() as u8, board.salary.0).hash(&mut edition);
    let labels = Field::all().flat_map(|field| match layout::is_corner(field) {
        true => vec![Label::Corner(field)],
        false => vec![Label::Sign(field), Label::Name(field), Label::Price(field)],
    });
    gpu.picture("sold labels", edition.finish(), PIXELS, |sheet| {
        sheet.draw(|sketch| {
            labels.chain([Label::Title]).for_each(|label| label.paint(sketch, board))
        })
    })
}
