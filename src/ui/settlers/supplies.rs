//! Right of the island, while no dialog is: the roll, the bank, the awards, and what things cost.

use egui::{Align2, Context, Key, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    alerts, art, cards,
    controls::Controls,
    declining,
    dialogs::{COLUMN, COLUMN_WIDTH},
    words,
};
use crate::{
    rules::{
        Seat, SeatSet,
        settlers::{Action, Award, Hand, Purchase, Resource},
    },
    text::{t, tell, variant},
    ui::{
        kit::{
            coach, dialog, fit, probe,
            sketch::{on_screen, part, spot},
            theme::{self, bold, regular},
            widgets::{self, Control, button, canvas, lit},
        },
        screen::sofa,
    },
};

pub fn show(ctx: &Context, controls: &mut Controls) {
    let view = controls.view;
    dialog::bare(ctx, "costs", COLUMN, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        super::dialogs::cover::offer_to_hide(ui, controls);
        let has_loss = alerts::loss(ui, controls);
        declining::offer_to_hear_again(ui, controls);
        // A hint takes the top of the column for its moment.
        let has_room = !coach::is_on_stage(ctx);
        if has_room && controls.animator.on_turn.is_some() {
            sofa::roll(
                ui,
                controls.animator,
                vec2(COLUMN_WIDTH, if fit::is_cramped(ctx) { 44.0 } else { 64.0 }),
            );
        }
        // In a cramped window, the column would otherwise grow over the buttons above it.
        if has_room && !(has_loss && fit::is_cramped(ctx)) {
            in_plain_sight(ui, controls);
        }
        for (purchase, key) in Purchase::ALL.into_iter().zip(widgets::NUMBER_KEYS) {
            match cost(ui, controls, purchase, key) {
                true if purchase == Purchase::Card => controls.act(&Action::BuyCard),
                true => {
                    controls.memory.building =
                        Some(purchase).filter(|_| controls.memory.building != Some(purchase));
                    controls.memory.wants_island = !ui.input(|input| input.pointer.any_released());
                }
                false => {}
            }
        }
        if let Some((builders, me)) = view.builders().zip(controls.viewer) {
            wish(ui, controls, builders, me);
        }
    });
}

/// The awards and the bank.
pub fn in_plain_sight(ui: &mut Ui, controls: &Controls) {
    if !fit::is_cramped(ui.ctx()) {
        Award::ALL.into_iter().for_each(|which| award(ui, controls, which));
    }
    controls.view.bank().into_iter().for_each(|stock| bank(ui, stock));
}

fn award(ui: &mut Ui, controls: &Controls, award: Award) {
    let (name, holder) = (variant("award", award), controls.view.holder(award));
    let figure = holder.map_or_else(
        || t!("isle-award-from", count = award.least()),
        |seat| controls.view.claim(seat, award).to_string(),
    );
    let row = canvas(ui, vec2(COLUMN_WIDTH, 28.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::PANEL);
        sketch.icon(spot(rect, 0.08, 0.5), 18.0, art::award_glyph(award), theme::BRASS);
        sketch.text(
            part(rect, [0.16, 0.72], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            &name,
            regular(16.0),
            theme::TEXT,
        );
        let tone = if holder.is_some() { theme::BRASS } else { theme::MUTED };
        sketch.text(
            part(rect, [0.73, 0.96], [0.0, 1.0]),
            Align2::RIGHT_CENTER,
            &figure,
            bold(16.0),
            tone,
        );
        holder.into_iter().for_each(|seat| {
            sketch.badge(spot(rect, 0.82, 0.5), 11.0, controls.seating.player(seat))
        });
    });
    let text = match holder {
        Some(seat) => tell!(controls.seating.reader(), "isle-award-held", seat, award = name),
        None => t!("isle-award-lost", award = name),
    };
    probe::note(ui, "award", &text, row.rect, true);
    widgets::tooltip(&row, &text);
}

fn bank(ui: &mut Ui, stock: Hand) {
    let row = canvas(ui, vec2(COLUMN_WIDTH, 30.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::PANEL);
        sketch.icon(spot(rect, 0.08, 0.5), 18.0, icon::BANK, theme::BRASS);
        for (place, resource) in Resource::ALL.into_iter().enumerate() {
            let left = 0.15 + place as f32 * 0.168;
            sketch.disc(
                spot(rect, left + 0.04, 0.5),
                9.5,
                art::glyph(resource),
                art::colour(resource),
            );
            let count = part(rect, [left + 0.085, left + 0.165], [0.0, 1.0]);
            sketch.text(
                count,
                Align2::LEFT_CENTER,
                &stock[resource].to_string(),
                bold(15.0),
                theme::TEXT,
            );
        }
    });
    let text = t!("isle-bank-has", cards = words::hand(stock));
    probe::note(ui, "bank-stock", &text, row.rect, true);
    widgets::tooltip(&row, &text);
}

fn cost(ui: &mut Ui, controls: &Controls, purchase: Purchase, key: Key) -> bool {
    let why_not = controls.why_not(controls.view.check_purchase(purchase));
    let is_slim = fit::is_cramped(ui.ctx());
    let (rect, response) = ui
        .allocate_exact_size(vec2(COLUMN_WIDTH, if is_slim { 28.0 } else { 52.0 }), Sense::click());
    let (enabled, name) = (why_not.is_none(), variant("purchase", purchase));
    let (fill, ink) = if enabled {
        (lit(theme::PAPER, &response), theme::INK)
    } else {
        (theme::PANEL, theme::MUTED)
    };
    let left =
        controls.viewer.map(|seat| t!("isle-left", count = controls.view.supply(seat, purchase)));
    let held = if controls.viewer.is_some() { controls.view.hand() } else { purchase.cost() };
    on_screen(ui.painter(), |sketch| {
        sketch.rect(rect, theme::RADIUS, fill);
        if enabled && controls.memory.building == Some(purchase) {
            sketch.outline(rect, theme::RADIUS, 4.0, theme::BRASS);
        }
        if is_slim {
            sketch.text(
                part(rect, [0.03, 0.48], [0.0, 1.0]),
                Align2::LEFT_CENTER,
                &name,
                bold(17.0),
                ink,
            );
            return cards::draw_cost(
                sketch,
                part(rect, [0.5, 0.98], [0.12, 0.88]),
                purchase.cost(),
                held,
            );
        }
        let glyph =
            [icon::PATH, icon::HOUSE_SIMPLE, icon::CASTLE_TURRET, icon::CARDS][purchase as usize];
        sketch.icon(spot(rect, 0.09, 0.5), 26.0, glyph, ink);
        sketch.text(
            part(rect, [0.18, 0.84], [0.03, 0.47]),
            Align2::LEFT_CENTER,
            &name,
            bold(17.0),
            ink,
        );
        let cap = part(rect, [0.885, 0.965], [0.1, 0.47]);
        sketch.outline(cap, 4, 1.0, ink.gamma_multiply(0.5));
        sketch.text(cap, Align2::CENTER_CENTER, key.name(), bold(12.0), ink);
        cards::draw_cost(sketch, part(rect, [0.18, 0.68], [0.5, 0.92]), purchase.cost(), held);
        sketch.text(
            part(rect, [0.68, 0.965], [0.5, 0.94]),
            Align2::RIGHT_CENTER,
            left.as_deref().unwrap_or_default(),
            regular(14.0),
            ink,
        );
    });
    let hint = Vec::from_iter(why_not.into_iter().chain([words::hand(purchase.cost())])).join("\n");
    let id = format!("buy-{purchase:?}").to_lowercase();
    widgets::finish(ui, &response, Control { id: &id, text: &name, enabled, hint: Some(hint) })
        || (enabled && widgets::take_key(ui, key))
}

fn wish(ui: &mut Ui, controls: &mut Controls, builders: SeatSet, me: Seat) {
    let pending = controls.memory.wish.filter(|&(seat, _)| seat == me);
    let wishes = pending.map_or(builders.contains(me), |(_, wishes)| wishes);
    let toggle = match wishes {
        true => button!("isle-wish").icon(icon::TOGGLE_RIGHT).filled(theme::PAPER),
        false => button!("isle-wish").icon(icon::TOGGLE_LEFT),
    };
    if toggle.key(Key::W).width(COLUMN_WIDTH).height(30.0).show(ui) {
        controls.memory.wish = Some((me, !wishes));
    }
}
