//! Small pictures that lie on the board, all in one texture.

use egui::{Align2, Color32, Rect, pos2, vec2};
use egui_phosphor::fill as icon;

use super::CARD_BLUE;
use crate::{
    table::Token,
    text::{Language, t},
    ui::kit::{
        gpu::{Gpu, PictureId},
        sketch::{Sketch, part, spot},
        theme::{self, PAPER, RED_INK, bold},
    },
};

const PIXELS: f32 = 1024.0;

#[derive(Debug, Clone, Copy)]
pub enum Sprite {
    Token(Token),
    Halo,
    Frame,
    Mortgage,
    CardBack,
}

impl Sprite {
    /// They keep apart, so that none bleeds into another when seen from afar.
    fn place(self) -> Rect {
        let at = |x, y, width, height| Rect::from_min_size(pos2(x, y), vec2(width, height));
        match self {
            Self::Token(token) => at(token as usize as f32 * 128.0, 0.0, 128.0, 128.0),
            Self::Halo => at(16.0, 160.0, 256.0, 256.0),
            Self::Frame => at(320.0, 160.0, 200.0, 320.0),
            Self::Mortgage => at(576.0, 160.0, 200.0, 320.0),
            Self::CardBack => at(16.0, 560.0, 510.0, 318.0),
        }
    }

    pub fn region(self) -> Rect {
        self.place() / PIXELS
    }

    fn paint(self, sketch: &mut Sketch) {
        let rect = self.place();
        match self {
            Self::Token(token) => {
                sketch.icon(rect.center(), 104.0, theme::token_icon(token), Color32::WHITE)
            }
            Self::Halo => {
                sketch.circle(rect.center(), 112.0, Color32::WHITE.gamma_multiply(0.35));
                sketch.ring(rect.center(), 106.0, 14.0, Color32::WHITE);
            }
            Self::Frame => {
                sketch.rect(rect, 8, Color32::WHITE.gamma_multiply(0.14));
                sketch.outline(rect, 8, 12.0, Color32::WHITE);
            }
            Self::Mortgage => {
                sketch.rect(rect, 4, Color32::from_black_alpha(125));
                // Between the name and the owner's plate.
                let stamp = part(rect, [0.0, 1.0], [0.52, 0.78]);
                sketch.rect(stamp, 4, RED_INK);
                sketch.text(
                    part(stamp, [0.04, 0.96], [0.0, 0.74]),
                    Align2::CENTER_CENTER,
                    &t!("deed-mortgage"),
                    bold(48.0),
                    PAPER,
                );
            }
            Self::CardBack => {
                sketch.rect(rect, 20, CARD_BLUE);
                sketch.outline(rect.shrink(18.0), 12, 6.0, theme::BRASS);
                sketch.icon(rect.center(), 170.0, icon::CLIPBOARD_TEXT, PAPER);
                [0.2, 0.8]
                    .into_iter()
                    .for_each(|x| sketch.icon(spot(rect, x, 0.5), 60.0, icon::STAR, theme::BRASS));
            }
        }
    }
}

pub fn sprite_picture(gpu: &mut Gpu) -> PictureId {
    gpu.picture("sold sprites", Language::current() as u64, PIXELS, |sheet| {
        let all = Token::ALL.map(Sprite::Token).into_iter().chain([
            Sprite::Halo,
            Sprite::Frame,
            Sprite::Mortgage,
            Sprite::CardBack,
        ]);
        sheet.draw(|sketch| all.for_each(|sprite| sprite.paint(sketch)));
    })
}
