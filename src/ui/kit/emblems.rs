//! A player's token on a disc of their colour, for marking what is theirs in a scene.

use egui::{Rect, Vec2, pos2};
use macroquad::math::Mat4;

use super::{
    gpu::{Gpu, Item},
    theme::{self, INK, PAPER},
};
use crate::table::{Colour, Player, Token};

const PIXELS: f32 = 1024.0;
const CELL: f32 = PIXELS / 8.0;

fn cell(token: Token, colour: Colour) -> Rect {
    Rect::from_min_size(
        pos2(token as usize as f32, colour as usize as f32) * CELL,
        Vec2::splat(CELL),
    )
}

/// One unit wide and lying flat, before `place` moves it.
pub fn of(gpu: &mut Gpu, player: &Player, place: Mat4) -> Item {
    let picture = gpu.picture("emblems", 0, PIXELS, |sheet| {
        sheet.draw(|sketch| {
            for (token, colour) in
                Token::ALL.into_iter().flat_map(|token| Colour::ALL.map(|colour| (token, colour)))
            {
                let (centre, fill) = (cell(token, colour).center(), theme::colour(colour));
                // A dark rim and a light one, so that it stands out from any ground.
                sketch.circle(centre, 61.0, INK);
                sketch.circle(centre, 56.0, PAPER);
                sketch.circle(centre, 52.0, fill);
                sketch.icon(centre, 78.0, theme::token_icon(token), theme::ink_on(fill));
            }
        })
    });
    Item::decal(gpu.square(), place, picture).cropped(cell(player.token, player.colour) / PIXELS)
}
