//! Paints the sea, the tiles, their numbers and the harbours' signs.

use std::hash::{DefaultHasher, Hash, Hasher};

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
        settlers::layout::{self, EDGE, SEA_RADIUS},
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
            let centre = flat(layout::pond(seat, players.len()));
            sheet.draw_transformed(middle, |sketch| pond(sketch, centre, player));
        }
    })
}

/// A dark disc, for the number that the robber blocks.
pub fn shade(gpu: &mut Gpu) -> PictureId {
    gpu.picture("isle shade", 0, 128.0, |sheet| {
        sheet.draw(|sketch| sketch.circle(pos2(64.0, 64.0), 60.0, Color32::from_black_alpha(115)))
    })
}

fn isle(sketch: &mut Sketch, island: &Island) {
    let tiles = island.size.tiles().iter().map(|tile| (tile, flat(layout::tile(tile))));
    for (grown, tone) in
        [(1.75, rgb(0x3283b0)), (1.45, rgb(0x55a8c6)), (1.24, rgb(0xcfe9ea)), (1.19, SAND)]
    {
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
    sketch.circle(centre, 0.74 * UNIT, theme::colour(owner.colour));
    sketch.circle(centre, 0.62 * UNIT, rgb(0x8fd3ec));
    sketch.badge(centre, 0.34 * UNIT, owner);
}

fn flat(point: Vec3) -> Pos2 {
    pos2(point.x, point.z) * UNIT
}

fn sea(sketch: &mut Sketch) {
    sketch.rect(Rect::from_center_size(Pos2::ZERO, Vec2::splat(PIXELS + 4.0)), 0, DEEP_SEA);
    for wave in 0..260 {
        let at = Pos2::ZERO
            + Vec2::angled(wave as f32 * 2.399_963) * (wave as f32 / 260.0).sqrt() * PIXELS / 2.0;
        sketch.line(
            (0..=8).map(|step| at + vec2(step as f32 * 6.0, (step as f32 * 1.57).sin() * 3.5)),
            3.0,
            rgb(0x4a92bd),
        );
    }
}

fn land(sketch: &mut Sketch, centre: Pos2, land: Option<Land>) {
    let hexagon = |size: f32| {
        (0..6).map(move |corner| {
            centre
                + Vec2::angled((corner as f32 + 0.5) * std::f32::consts::FRAC_PI_3)
                    * size
                    * EDGE
                    * UNIT
        })
    };
    let resource = land.map(|land| land.resource);
    let fill = resource.map_or(rgb(0xd8bd7c), |resource| {
        rgb([0x4b9448, 0x9aa1a8, 0xcf7a4e, 0xe8c04a, 0xa5d175][resource as usize])
    });
    let dark = fill.lerp_to_gamma(INK, 0.16);
    sketch.polygon(hexagon(0.93), dark);
    sketch.polygon(hexagon(0.9), fill);
    for speck in 0..46 {
        let at = centre
            + Vec2::angled(speck as f32 * 2.399_963) * (speck as f32 / 46.0).sqrt() * 0.92 * UNIT;
        let stroke = match resource {
            Some(Resource::Grain | Resource::Duck | Resource::Wood) => vec2(2.0, -11.0),
            Some(Resource::Brick) | None => vec2(13.0, 0.0),
            Some(Resource::Stone) => vec2(6.0, 4.0),
        };
        sketch.line([at - stroke / 2.0, at + stroke / 2.0], 3.5, dark);
    }
    land.into_iter()
        .for_each(|land| number(sketch, centre + flat(layout::TO_NUMBER).to_vec2(), land));
}

/// With a dot for each of the 36 rolls in which it pays.
fn number(sketch: &mut Sketch, centre: Pos2, land: Land) {
    let ink = if land.odds() >= 5 { RED_INK } else { INK };
    sketch.circle(centre + vec2(2.0, 5.0), 0.48 * UNIT, Color32::from_black_alpha(70));
    sketch.circle(centre, 0.47 * UNIT, PAPER);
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
    sketch.circle(centre, 0.46 * UNIT, PAPER);
    sketch.circle(centre, 0.42 * UNIT, fill);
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
