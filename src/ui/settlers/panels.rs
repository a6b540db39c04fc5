//! Beside the island: how everyone stands, and what things cost.

use egui::{Align2, Context, Key, Pos2, Rect, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{cards, controls::Controls, toolbar};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Action, Award, Purchase, SAFE_HAND},
    },
    text::{t, variant},
    ui::kit::{
        dialog, probe,
        sketch::{Sketch, on_screen, part, spot},
        theme::{self, bold, regular},
        widgets::{self, Control, canvas, lit},
    },
};

const PLAYER: egui::Vec2 = vec2(232.0, 84.0);

/// In turn order. Gives where each seat is shown.
pub fn players(ctx: &Context, controls: &Controls) -> [Pos2; Seat::COUNT] {
    let mut places = [Pos2::ZERO; Seat::COUNT];
    dialog::bare(ctx, "players", (Align2::LEFT_TOP, vec2(12.0, 66.0)), |ui| {
        for &seat in controls.view.order() {
            let panel = canvas(ui, PLAYER, |sketch, rect| player(sketch, rect, controls, seat));
            places[seat.index()] = panel.rect.right_center();
            let figures = figures(controls, seat).map(|(_, count, _)| count.to_string());
            probe::note(
                ui,
                &format!("player-{}", seat.index()),
                &format!("{} {}", controls.view.points(seat), figures.join(" ")),
                panel.rect,
                true,
            );
            let (options, [hand, held, ducks, road, army]) = (controls.view.options(), figures);
            let goals = t!("isle-goals", points = options.points, ducks = options.ducks);
            widgets::tooltip(
                &panel,
                &format!(
                    "{}\n{goals}",
                    t!(
                        "isle-figures",
                        hand = hand,
                        held = held,
                        ducks = ducks,
                        road = road,
                        army = army
                    )
                ),
            );
        }
    });
    places
}

/// Each with its icon and its colour.
fn figures(controls: &Controls, seat: Seat) -> [(&'static str, usize, egui::Color32); 5] {
    let view = controls.view;
    let hand = view.hand_size(seat) + controls.animator.shown.landed[seat.index()].total();
    let award = |glyph, award| {
        (
            glyph,
            view.claim(seat, award).into(),
            if view.holder(award) == Some(seat) { theme::BRASS } else { theme::TEXT },
        )
    };
    [
        (
            icon::HAND,
            hand,
            if view.options().classic && hand > SAFE_HAND { theme::BAD } else { theme::TEXT },
        ),
        (icon::CARDS, view.cards_held(seat), theme::TEXT),
        (icon::BIRD, view.ducks(seat), theme::TEXT),
        award(icon::PATH, Award::LongestRoad),
        award(icon::SWORD, Award::LargestArmy),
    ]
}

fn player(sketch: &mut Sketch, rect: Rect, controls: &Controls, seat: Seat) {
    let (player, is_on_turn) =
        (controls.seating.player(seat), controls.animator.on_turn == Some(seat));
    let colour = theme::colour(player.colour);
    sketch.rect(rect, 10, theme::PANEL.lerp_to_gamma(colour, if is_on_turn { 0.24 } else { 0.06 }));
    if is_on_turn {
        sketch.outline(rect, 10, 2.5, colour);
        sketch.polygon(
            [vec2(-1.0, -10.0), vec2(11.0, 0.0), vec2(-1.0, 10.0)]
                .map(|to| rect.right_center() + to),
            colour,
        );
    }
    sketch.badge(spot(rect, 0.105, 0.29), 16.0, player);
    let mark = controls.seating.mark(seat);
    sketch.text(
        part(rect, [0.2, if mark.is_some() { 0.69 } else { 0.77 }], [0.06, 0.52]),
        Align2::LEFT_CENTER,
        player.name.as_str(),
        bold(17.0),
        theme::TEXT,
    );
    mark.into_iter()
        .for_each(|(glyph, tone)| sketch.icon(spot(rect, 0.735, 0.29), 16.0, glyph, tone));
    sketch.icon(spot(rect, 0.885, 0.28), 44.0, icon::SEAL, theme::BRASS);
    sketch.text(
        part(rect, [0.82, 0.95], [0.06, 0.5]),
        Align2::CENTER_CENTER,
        &controls.view.points(seat).to_string(),
        bold(21.0),
        theme::INK,
    );
    for (place, (glyph, count, tone)) in figures(controls, seat).into_iter().enumerate() {
        let cell =
            part(rect.shrink(5.0), [place as f32 / 5.0, (place + 1) as f32 / 5.0], [0.62, 0.98]);
        if tone == theme::BRASS {
            sketch.outline(cell, 6, 1.5, tone);
        }
        sketch.icon(
            spot(cell, 0.27, 0.5),
            18.0,
            glyph,
            if tone == theme::TEXT { theme::MUTED } else { tone },
        );
        sketch.text(
            part(cell, [0.5, 0.98], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            &count.to_string(),
            bold(17.0),
            tone,
        );
    }
    if !controls.view.playing().contains(seat) {
        sketch.rect(rect, 10, theme::SUNKEN.gamma_multiply(0.7));
        sketch.text(rect, Align2::CENTER_CENTER, &t!("is-out"), bold(20.0), theme::TEXT);
    }
}

pub fn costs(ctx: &Context, controls: &mut Controls) {
    dialog::bare(
        ctx,
        "costs",
        (Align2::RIGHT_BOTTOM, vec2(-12.0, -toolbar::HEIGHT - 10.0)),
        |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for (purchase, key) in
                Purchase::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4])
            {
                match cost(ui, controls, purchase, key) {
                    true if purchase == Purchase::Card => controls.act(&Action::BuyCard),
                    true => {
                        controls.memory.building =
                            Some(purchase).filter(|_| controls.memory.building != Some(purchase))
                    }
                    false => {}
                }
            }
        },
    );
}

fn cost(ui: &mut Ui, controls: &Controls, purchase: Purchase, key: Key) -> bool {
    let why_not = controls.why_not(controls.view.check_purchase(purchase));
    let (rect, response) = ui.allocate_exact_size(vec2(196.0, 62.0), Sense::click());
    let (enabled, name) = (why_not.is_none(), variant("purchase", purchase));
    let (fill, ink) = if enabled {
        (lit(theme::PAPER, &response), theme::INK)
    } else {
        (theme::PANEL, theme::MUTED)
    };
    on_screen(ui.painter(), |sketch| {
        sketch.rect(rect, theme::RADIUS, fill);
        if enabled && controls.memory.building == Some(purchase) {
            sketch.outline(rect, theme::RADIUS, 4.0, theme::BRASS);
        }
        sketch.icon(
            spot(rect, 0.12, 0.5),
            28.0,
            [icon::PATH, icon::HOUSE_SIMPLE, icon::CASTLE_TURRET, icon::CARDS][purchase as usize],
            ink,
        );
        sketch.text(
            part(rect, [0.25, 0.86], [0.04, 0.46]),
            Align2::LEFT_CENTER,
            &name,
            bold(17.0),
            ink,
        );
        sketch.text(
            part(rect, [0.86, 0.96], [0.04, 0.46]),
            Align2::CENTER_CENTER,
            key.name(),
            regular(13.0),
            ink,
        );
        cards::draw_cost(sketch, spot(rect, 0.25, 0.7), purchase.cost());
    });
    let left =
        controls.viewer.map(|seat| t!("isle-left", count = controls.view.supply(seat, purchase)));
    let hint = [why_not, Some(super::words::hand(purchase.cost())), left]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n");
    let id = format!("buy-{purchase:?}").to_lowercase();
    widgets::finish(ui, &response, Control { id: &id, text: &name, enabled, hint: Some(hint) })
        || (enabled && widgets::take_key(ui, key))
}
