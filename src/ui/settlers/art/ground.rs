//! Paints the sea, the tiles, their numbers and the harbours' signs.

use std::{
    f32::consts::{FRAC_PI_3, TAU},
    hash::{DefaultHasher, Hash, Hasher},
};

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use egui_phosphor::fill as icon;
use macroquad::math::{Affine2, Vec3, Vec3Swizzles};

use super::{DEEP_SEA, colour, glyph};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Harbour, Island, Land, Resource},
    },
    table::Player,
    ui::{
        kit::{
            gpu::{Gpu, PictureId},
            sketch::Sketch,
            theme::{self, INK, PAPER, RED_INK, bold, rgb},
        },
        settlers::layout::{self, EDGE, POND_RADIUS, SEA_RADIUS, SIGN_RADIUS},
    },
};

const PIXELS: f32 = 2048.0;
const UNIT: f32 = PIXELS / 2.0 / SEA_RADIUS;
const SAND: Color32 = rgb(0xe9d9a6);

/// Until the island has risen there is only the sea, with each player's pond.
pub fn picture(gpu: &mut Gpu, island: Option<&Island>, players: &[Player]) -> PictureId {
    let mut edition = DefaultHasher::new();
    format!("{island:?}{players:?}").hash(&mut edition);
    gpu.picture("isle ground", edition.finish(), PIXELS, |sheet| {
        let middle = Affine2::from_translation([PIXELS / 2.0; 2].into());
        sheet.draw_transformed(middle, sea);
        if let Some(island) = island {
            let (scale, _, shift) = layout::fit(island.size).to_scale_rotation_translation();
            let fit = Affine2::from_scale_angle_translation(scale.xz(), 0.0, shift.xz() * UNIT);
            sheet.draw_transformed(middle * fit, |sketch| isle(sketch, island));
        }
        for (seat, player) in Seat::all().zip(players) {
            let centre = flat(layout::pond(seat));
            sheet.draw_transformed(middle, |sketch| pond(sketch, centre, player));
        }
    })
}

/// A grey veil in a black ring, for the number that the robber blocks.
pub fn blocked(gpu: &mut Gpu) -> PictureId {
    gpu.picture("isle blocked", 0, 128.0, |sheet| {
        sheet.draw(|sketch| {
            sketch.circle(pos2(64.0, 64.0), 60.0, Color32::from_black_alpha(50));
            sketch.ring(pos2(64.0, 64.0), 56.0, 12.0, INK);
        })
    })
}

fn isle(sketch: &mut Sketch, island: &Island) {
    let tiles = island.size.tiles().iter().map(|tile| (tile, flat(layout::tile(tile))));
    for (grown, tone) in [
        (2.15, rgb(0x2874a5)),
        (1.9, rgb(0x3083b1)),
        (1.68, rgb(0x409abf)),
        (1.48, rgb(0x62b9cf)),
        (1.33, rgb(0xd8f0ee)),
        (1.27, SAND),
    ] {
        tiles
            .clone()
            .for_each(|(_, centre)| sketch.circle(centre, grown * EDGE * UNIT * 0.94, tone));
    }
    tiles.for_each(|(tile, centre)| land(sketch, centre, island.land(tile)));
    for (edge, harbour) in island.harbours() {
        sign(sketch, flat(layout::harbour(edge, island.size)), harbour);
    }
}

fn pond(sketch: &mut Sketch, centre: Pos2, owner: &Player) {
    sketch.circle(centre, POND_RADIUS * UNIT, rgb(0x7fd6dc));
    sketch.badge(centre, 0.25 * UNIT, owner);
}

fn flat(point: Vec3) -> Pos2 {
    pos2(point.x, point.z) * UNIT
}

fn sea(sketch: &mut Sketch) {
    sketch.rect(Rect::from_center_size(Pos2::ZERO, Vec2::splat(PIXELS + 4.0)), 0, DEEP_SEA);
}

fn land(sketch: &mut Sketch, centre: Pos2, land: Option<Land>) {
    let hexagon = |size: f32| {
        (0..6).map(move |corner| {
            centre + Vec2::angled((corner as f32 + 0.5) * FRAC_PI_3) * size * EDGE * UNIT
        })
    };
    let resource = land.map(|land| land.resource);
    let fill = match resource {
        Some(Resource::Duck) => rgb(0x8cc66a),
        // Riper than the yellow player's pieces.
        Some(Resource::Grain) => rgb(0xe9c45a),
        Some(resource) => colour(resource).lerp_to_gamma(PAPER, 0.06),
        None => rgb(0xdfc893),
    };
    let [dark, light] =
        [(INK, 0.16), (PAPER, 0.18)].map(|(other, share)| fill.lerp_to_gamma(other, share));
    sketch.polygon(hexagon(0.945), dark);
    sketch.polygon(hexagon(0.91), fill);
    let scattered = |count: usize| {
        (0..count).map(move |it| {
            (
                it,
                centre
                    + Vec2::angled(it as f32 * 2.399_963)
                        * (it as f32 / count as f32).sqrt()
                        * 0.9
                        * UNIT,
            )
        })
    };
    let shade = |number: usize| if number.is_multiple_of(3) { light } else { dark };
    match resource {
        Some(Resource::Wood) => scattered(60)
            .for_each(|(it, at)| sketch.circle(at, 7.0 + (it % 4) as f32 * 2.5, shade(it))),
        Some(Resource::Stone) => scattered(50).for_each(|(it, at)| {
            sketch.polygon(
                (0..4).map(|corner| at + Vec2::angled(it as f32 + corner as f32 * 1.5) * 11.0),
                shade(it),
            )
        }),
        Some(Resource::Grain) => {
            for furrow in -7..=7 {
                let down = furrow as f32 * 0.135;
                let half = (0.86 * EDGE - down.abs()).min(0.43 * EDGE) * 3f32.sqrt();
                sketch.line(
                    [-half, half].map(|across| centre + vec2(across, down) * UNIT),
                    6.0,
                    if furrow % 2 == 0 { dark } else { light },
                );
            }
        }
        Some(Resource::Duck) => {
            for (grown, tone) in
                [(1.08, SAND), (1.0, colour(Resource::Duck)), (0.72, rgb(0x7fd6dc))]
            {
                let shore = (0..24).map(|step| {
                    centre
                        + Vec2::angled(step as f32 * TAU / 24.0) * vec2(0.86, 0.84) * grown * UNIT
                });
                sketch.polygon(shore, tone);
            }
            scattered(14)
                .skip(5)
                .for_each(|(_, at)| sketch.circle(centre.lerp(at, 0.85), 7.0, rgb(0x4f9d4a)));
        }
        Some(Resource::Brick) | None => scattered(34).for_each(|(it, at)| {
            sketch.line(
                [vec2(-14.0, 3.0), vec2(0.0, -2.0), vec2(14.0, 3.0)].map(|to| at + to),
                4.0,
                shade(it),
            )
        }),
    }
    land.into_iter()
        .for_each(|land| number(sketch, centre + flat(layout::TO_NUMBER).to_vec2(), land));
}

/// With a dot for each of the 36 rolls in which it pays.
fn number(sketch: &mut Sketch, centre: Pos2, land: Land) {
    let ink = if land.odds() >= 5 { RED_INK } else { INK };
    sketch.circle(centre + vec2(2.0, 6.0), 0.5 * UNIT, Color32::from_black_alpha(70));
    sketch.circle(centre, 0.49 * UNIT, rgb(0x5a4630));
    sketch.circle(centre, 0.465 * UNIT, PAPER);
    sketch.text(
        Rect::from_center_size(centre - vec2(0.0, 13.0), vec2(100.0, 90.0)),
        Align2::CENTER_CENTER,
        &land.number.to_string(),
        bold(74.0),
        ink,
    );
    for dot in 0..land.odds() {
        sketch.circle(
            centre + vec2((dot as f32 - (land.odds() - 1) as f32 / 2.0) * 13.0, 31.0),
            5.2,
            ink,
        );
    }
}

fn sign(sketch: &mut Sketch, centre: Pos2, harbour: Harbour) {
    let (fill, picture) = match harbour {
        Harbour::Any => (PAPER, icon::ANCHOR),
        Harbour::Only(resource) => (colour(resource), glyph(resource)),
    };
    sketch.circle(centre, SIGN_RADIUS * UNIT, PAPER);
    sketch.circle(centre, (SIGN_RADIUS - 0.04) * UNIT, fill);
    sketch.icon(centre - vec2(0.0, 24.0), 46.0, picture, theme::ink_on(fill));
    let rate = format!("{}:1", harbour.rate());
    sketch.text(
        Rect::from_center_size(centre + vec2(0.0, 21.0), vec2(100.0, 60.0)),
        Align2::CENTER_CENTER,
        &rate,
        bold(46.0),
        theme::ink_on(fill),
    );
}
