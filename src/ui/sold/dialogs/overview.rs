//! Every group with its owners, and the pot. A click on another player's deed drafts an offer for it.

use std::cmp::Reverse;

use egui::{Align2, Context, Key, Sense, Ui, vec2};

use super::{Dialog, Draft, track};
use crate::{
    rules::{
        Game,
        sold::{Field, FieldSet},
    },
    text::t,
    ui::{
        kit::{
            dialog, probe,
            sketch::{on_screen, part},
            theme::{self, bold, regular},
            widgets::{self, Control, button, canvas},
        },
        sold::{
            controls::Controls,
            deed,
            tile::{Tile, in_groups},
            words,
        },
    },
};

/// Beside a tile, for its owner or its price.
const BESIDE_TILE: f32 = 54.0;
const LIST_WIDTH: f32 = 840.0;

pub fn show(ctx: &Context, controls: &mut Controls) -> Option<Dialog> {
    let (game, board) = (controls.view, controls.view.board());
    let all = FieldSet::all().filter(|field| board.has_deed(field));
    let mut next = Some(Dialog::Overview);
    dialog::modal(ctx, "overview", LIST_WIDTH + theme::GAP + deed::SIZE.x, |ui| {
        widgets::heading(ui, &t!("overview-title"));
        track::show(ui, controls, game.estate());
        ui.horizontal_top(|ui| {
            let width = deed::beside_pane(ui);
            widgets::column(ui, width, |ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 7.0);
                for family in
                    in_groups(board, all).chunk_by(|&one, &other| board.family(one).contains(other))
                {
                    for row in family.chunks(4) {
                        ui.horizontal(|ui| {
                            let drafted = row
                                .iter()
                                .filter_map(|&field| cell(ui, controls, field, width / 4.0))
                                .last();
                            next = drafted.map(Dialog::Trade).or(next.take());
                        });
                    }
                }
            });
            deed::pane(ui, controls, game.estate(), all);
        });
        standings(ui, controls);
        widgets::footer(ui, |ui| {
            next.take_if(|_| {
                button!("back").key(Key::Escape).show(ui) || widgets::take_key(ui, Key::O)
            });
            let pot = game
                .options()
                .pot
                .then(|| t!("field-pot-holds", amount = words::money(game.pot())));
            let stock = t!(
                "overview-stock",
                houses = game.estate().houses_left,
                hotels = game.estate().hotels_left
            );
            let facts = Vec::from_iter(pot.into_iter().chain([stock])).join("  ·  ");
            let help = controls.viewer.map(|_| t!("overview-help")).unwrap_or_default();
            let shown = canvas(ui, vec2(ui.available_width(), 46.0), |sketch, rect| {
                sketch.text(rect, Align2::LEFT_TOP, &facts, bold(18.0), theme::TEXT);
                sketch.text(rect, Align2::LEFT_BOTTOM, &help, regular(15.0), theme::MUTED);
            });
            probe::note(ui, "summary", &facts, shown.rect, true);
        });
    });
    next
}

/// The richest first, which is what a turn limit goes by.
fn standings(ui: &mut Ui, controls: &Controls) {
    let game = controls.view;
    let mut seats = Vec::from_iter(game.playing().iter());
    seats.sort_by_key(|&seat| Reverse(game.worth(seat)));
    ui.horizontal(|ui| {
        let width =
            ((ui.available_width() + theme::GAP) / seats.len() as f32 - theme::GAP).min(280.0);
        for &seat in &seats {
            let place =
                1 + seats.iter().filter(|&&other| game.worth(other) > game.worth(seat)).count();
            let player = controls.seating.player(seat);
            let worth = t!("overview-worth", amount = words::money(game.worth(seat)));
            let cash = words::money(game.balance(seat));
            let shown = canvas(ui, vec2(width.floor(), 44.0), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
                let number = rect.with_max_x(rect.left() + 26.0);
                sketch.text(
                    number,
                    Align2::CENTER_CENTER,
                    &format!("{place}."),
                    bold(16.0),
                    theme::MUTED,
                );
                sketch.badge(rect.left_center() + vec2(40.0, 0.0), 14.0, player);
                let text = rect.shrink(4.0).with_min_x(rect.left() + 60.0);
                sketch.text(
                    part(text, [0.62, 0.98], [0.0, 1.0]),
                    Align2::RIGHT_TOP,
                    &cash,
                    bold(15.0),
                    theme::TEXT,
                );
                sketch.text(
                    part(text, [0.0, 0.57], [0.0, 1.0]),
                    Align2::LEFT_TOP,
                    player.name.as_str(),
                    regular(15.0),
                    theme::TEXT,
                );
                sketch.text(text, Align2::LEFT_BOTTOM, &worth, bold(15.0), theme::BRASS);
            });
            probe::note(ui, "overview-worth", &worth, shown.rect, true);
        }
    });
}

fn cell(ui: &mut Ui, controls: &mut Controls, field: Field, width: f32) -> Option<Draft> {
    let game = controls.view;
    let tile = Tile::of(game.board(), game.estate(), field);
    let owner = tile.deed.owner.map(|seat| controls.seating.player(seat));
    let parties = controls.viewer.zip(tile.deed.owner).filter(|(me, owner)| me != owner);
    let tile = Tile { is_picked: owner.is_some() && tile.deed.owner == controls.viewer, ..tile };
    let response = tile.show_slim(
        ui,
        width.floor() - BESIDE_TILE,
        if parties.is_some() { Sense::click() } else { Sense::hover() },
    );
    let (beside, _) = ui.allocate_exact_size(vec2(BESIDE_TILE, Tile::SLIM.y), Sense::hover());
    on_screen(ui.painter(), |sketch| match owner {
        Some(player) => sketch.badge(beside.left_center() + vec2(18.0, 0.0), 14.0, player),
        None => sketch.text(
            beside.shrink(5.0),
            Align2::LEFT_CENTER,
            &words::money(game.board().price(field)),
            regular(15.0),
            theme::FADED,
        ),
    });
    deed::inspect(controls, &response, field);
    let name = owner.map(|player| player.name.to_string());
    let control = Control {
        id: &tile.id(),
        text: name.as_deref().unwrap_or_default(),
        enabled: parties.is_some(),
        hint: name.clone(),
    };
    let is_pressed = widgets::finish(ui, &response, control);
    let (me, partner) = parties.filter(|_| is_pressed)?;
    Some(Draft::asking_for(me, partner, FieldSet::of(field)))
}
