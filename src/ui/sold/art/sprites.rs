//! Small pictures that lie on the board, all in one texture.

use egui::{Align2, Color32, Rect, pos2, vec2};
use egui_phosphor::fill as icon;

use super::{CARD_BLUE, HOUSE, MORTGAGED};
use crate::ui::kit::{
    gpu::{Gpu, PictureId},
    sketch::{Sketch, part, spot},
    theme::{self, INK, PAPER, bold},
};

const PIXELS: f32 = 1024.0;

#[derive(Debug, Clone, Copy)]
pub enum Sprite {
    /// How many stand on a street, from 1 to 4.
    Houses(usize),
    Hotel,
    Halo,
    Frame,
    Mortgage,
    /// Over a mortgaged field.
    Hatching,
    CardBack,
}

impl Sprite {
    /// They keep apart, so that none bleeds into another when seen from afar.
    fn place(self) -> Rect {
        let at = |x, y, width, height| Rect::from_min_size(pos2(x, y), vec2(width, height));
        match self {
            Self::Mortgage => at(8.0, 8.0, 128.0, 128.0),
            Self::Houses(count) => at(8.0 + count as f32 * 144.0, 8.0, 128.0, 128.0),
            Self::Hotel => at(728.0, 8.0, 128.0, 128.0),
            Self::Halo => at(16.0, 160.0, 256.0, 256.0),
            Self::Frame => at(320.0, 160.0, 200.0, 320.0),
            Self::Hatching => at(576.0, 160.0, 200.0, 320.0),
            Self::CardBack => at(16.0, 560.0, 510.0, 318.0),
        }
    }

    pub fn region(self) -> Rect {
        self.place() / PIXELS
    }

    fn paint(self, sketch: &mut Sketch) {
        let rect = self.place();
        match self {
            Self::Houses(count) => house(sketch, rect, HOUSE, &count.to_string()),
            // Red would be taken for a player's colour.
            Self::Hotel => house(sketch, rect, INK, "H"),
            Self::Halo => {
                sketch.circle(rect.center(), 112.0, Color32::WHITE.gamma_multiply(0.35));
                sketch.ring(rect.center(), 106.0, 14.0, Color32::WHITE);
            }
            Self::Frame => {
                sketch.rect(rect, 8, Color32::WHITE.gamma_multiply(0.14));
                sketch.outline(rect, 8, 12.0, Color32::WHITE);
            }
            Self::Mortgage => {
                sketch.circle(rect.center(), 62.0, INK);
                sketch.circle(rect.center(), 56.0, PAPER);
                sketch.icon(rect.center(), 118.0, MORTGAGED, INK);
            }
            Self::Hatching => {
                sketch.rect(rect, 6, Color32::from_rgba_unmultiplied(120, 124, 130, 120));
                for stripe in 0..7 {
                    let down = stripe as f32 / 7.0;
                    let ends = [spot(rect, 0.0, down + 0.14), spot(rect, 1.0, down)];
                    sketch.line(ends, 12.0, Color32::from_black_alpha(46));
                }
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

/// The outline of a house, with `text` in it.
fn house(sketch: &mut Sketch, rect: Rect, colour: Color32, text: &str) {
    for (inset, fill) in [(1.0, INK), (6.0, PAPER), (12.0, colour)] {
        let corners = [(0.5, 0.0), (1.0, 0.3), (1.0, 1.0), (0.0, 1.0), (0.0, 0.3)];
        sketch.polygon(corners.map(|(x, y)| spot(rect.shrink(inset), x, y)), fill);
    }
    sketch.text(
        part(rect, [0.0, 1.0], [0.1, 0.98]),
        Align2::CENTER_CENTER,
        text,
        bold(104.0),
        Color32::WHITE,
    );
}

pub fn sprite_picture(gpu: &mut Gpu) -> PictureId {
    use Sprite::*;
    let all = (1..=4).map(Houses).chain([Hotel, Halo, Frame, Mortgage, Hatching, CardBack]);
    gpu.picture("sold sprites", 0, PIXELS, |sheet| {
        sheet.draw(|sketch| all.for_each(|sprite| sprite.paint(sketch)))
    })
}
