//! The board laid out in a row, for the dialogs that cover it: who stands where, and who owns what.

use egui::{Align2, CornerRadius, Rect, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    rules::{
        index::Index,
        sold::{Board, Buildings, Deed, Estate, Field},
    },
    text::{sold::rents::rent_in, t},
    ui::{
        kit::{
            probe,
            sketch::{Sketch, on_screen, part},
            theme::{self, INK, PAPER, bold},
            widgets,
        },
        sold::{art, controls::Controls, words},
    },
};

const HEIGHT: f32 = 58.0;
const TOKEN_RADIUS: f32 = 9.0;

/// Across the available width, with the buildings and owners of `estate`.
pub fn show(ui: &mut Ui, controls: &Controls, estate: &Estate) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let (board, shown) = (controls.view.board(), &controls.animator.shown);
    for field in Field::all() {
        let edges =
            [field.index(), field.index() + 1].map(|edge| edge as f32 / Field::COUNT as f32);
        let column = part(whole, edges, [0.0, 1.0]).shrink2(vec2(1.0, 0.0));
        let cell = column.with_min_y(column.top() + 2.0 * TOKEN_RADIUS + 2.0);
        let (deed, here) = (
            estate.deed(field),
            shown.playing.filter(|seat| shown.positions[seat.index()] == field),
        );
        on_screen(ui.painter(), |sketch| {
            draw_field(sketch, cell, board, field, deed);
            if let Some(owner) = deed.owner.map(|seat| controls.seating.player(seat)) {
                let (plate, colour) =
                    (part(cell, [0.0, 1.0], [0.66, 1.0]), theme::colour(owner.colour));
                sketch.rect(plate, CornerRadius { sw: 3, se: 3, ..Default::default() }, colour);
                sketch.icon(
                    plate.center(),
                    11.0,
                    theme::token_icon(owner.token),
                    theme::ink_on(colour),
                );
            }
            if controls.memory.inspected == Some(field) {
                sketch.outline(cell.expand(2.0), 4, 2.0, theme::BRASS);
            }
            for (place, seat) in here.iter().enumerate() {
                let aside = (place as f32 - (here.len() - 1) as f32 / 2.0) * 1.2 * TOKEN_RADIUS;
                let centre = column.center_top() + vec2(aside, TOKEN_RADIUS);
                sketch.badge(centre, TOKEN_RADIUS, controls.seating.player(seat));
            }
        });
        let mut facts = vec![words::field_name(board, field)];
        facts.extend(deed.owner.map(|seat| controls.seating.name(seat)));
        facts.extend(rent_in(board, estate, field).map(|rent| t!("tile-rent", amount = rent)));
        let response = ui.interact(column, ui.id().with(("track", field.index())), Sense::hover());
        widgets::tooltip(&response, &facts.join("  ·  "));
        for seat in here.iter() {
            probe::note(ui, &format!("track-{}", seat.index()), &facts[0], column, true);
        }
    }
}

fn draw_field(sketch: &mut Sketch, cell: Rect, board: &Board, field: Field, deed: Deed) {
    let (colour, middle) = (art::field_colour(board, field), part(cell, [0.0, 1.0], [0.22, 0.66]));
    sketch.rect(cell, 3, PAPER.lerp_to_gamma(INK, if deed.mortgaged { 0.35 } else { 0.0 }));
    if board.street(field).is_some() {
        let band = part(cell, [0.0, 1.0], [0.0, 0.22]);
        sketch.rect(band, CornerRadius { nw: 3, ne: 3, ..Default::default() }, colour);
    }
    let (glyph, ink) = match deed.buildings {
        _ if deed.mortgaged => (art::MORTGAGED, theme::RED_INK),
        Buildings::HOTEL => (icon::BUILDING_APARTMENT, art::HOTEL),
        Buildings::NONE => (art::field_icon(board, field), colour.lerp_to_gamma(INK, 0.25)),
        buildings => {
            let count = buildings.houses().to_string();
            sketch.icon(
                part(middle, [0.0, 0.6], [0.0, 1.0]).center(),
                12.0,
                icon::HOUSE_SIMPLE,
                art::HOUSE,
            );
            return sketch.text(
                part(middle, [0.55, 1.0], [0.0, 1.0]),
                Align2::CENTER_CENTER,
                &count,
                bold(13.0),
                INK,
            );
        }
    };
    sketch.icon(middle.center(), 16.0, glyph, ink);
}
