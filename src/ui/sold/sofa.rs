//! Sold as a board for the room: the roll, the deed in question and the open offer, in large type.

use egui::{Align2, Context, Ui, vec2};

use super::{art, controls::Controls, words};
use crate::{
    rules::{
        index::Index,
        sold::{Field, Offer},
    },
    text::{sold::deeds, t, tell},
    ui::{
        kit::{
            probe,
            sketch::{part, spot},
            theme::{self, bold},
            widgets::canvas,
        },
        screen::sofa::{self, COLUMN_WIDTH},
    },
};

pub fn show(ctx: &Context, controls: &Controls) {
    let (animator, game) = (controls.animator, controls.view);
    let stands_on = animator.on_turn.filter(|_| animator.hop().is_none());
    let stands_on = stands_on.map(|seat| animator.shown.positions[seat.index()]);
    sofa::column(ctx, "sofa-news", (Align2::RIGHT_TOP, vec2(-6.0, 62.0)), |ui| {
        if let Some(open) = game.offer() {
            return offer(ui, controls, open);
        }
        if animator.on_turn.is_some() {
            sofa::roll(ui, animator, vec2(COLUMN_WIDTH, 76.0));
        }
        if let Some(field) = game.auction().map(|auction| auction.field).or(stands_on) {
            deed(ui, controls, field);
        }
        if let Some(auction) = game.auction() {
            let leader = auction.best.map(|(seat, _)| controls.seating.player(seat));
            let bid =
                auction.best.map_or_else(|| t!("auction-no-bid"), |(_, bid)| words::money(bid));
            sofa::strip(ui, "auction", leader, &format!("{}: {bid}", t!("auction-title")), 2);
        }
    });
}

fn deed(ui: &mut Ui, controls: &Controls, field: Field) {
    let (game, shown) = (controls.view, &controls.animator.shown);
    let (name, colour) =
        (words::field_name(game.board(), field), art::field_colour(game.board(), field));
    let landing = deeds::landing(game, &shown.estate, shown.pot, field);
    let card = canvas(
        ui,
        vec2(COLUMN_WIDTH, if landing.is_some() { 128.0 } else { 84.0 }),
        |sketch, rect| {
            sketch.rect(rect, 10, theme::PAPER);
            let (head, ink) =
                (rect.with_max_y(rect.top() + 84.0).shrink(5.0), theme::ink_on(colour));
            sketch.rect(head, 6, colour);
            sketch.icon(spot(head, 0.12, 0.5), 42.0, art::field_icon(game.board(), field), ink);
            sketch.paragraph(part(head, [0.23, 0.98], [0.03, 0.97]), &name, bold(28.0), ink);
            let below = rect.with_min_y(head.bottom()).shrink(5.0);
            sketch.paragraph(below, landing.as_deref().unwrap_or_default(), bold(26.0), theme::INK);
        },
    );
    probe::note(ui, "current-deed", &name, card.rect, true);
    if let Some(owner) = shown.estate.deed(field).owner.map(|seat| controls.seating.player(seat)) {
        sofa::strip(ui, "current-owner", Some(owner), owner.name.as_str(), 1);
    }
}

fn offer(ui: &mut Ui, controls: &Controls, offer: &Offer) {
    for (seat, terms) in offer.sides() {
        let gives = tell!(controls.seating.reader(), "trade-gives", seat);
        sofa::strip(ui, "offer-side", Some(controls.seating.player(seat)), &gives, 1);
        let lines = (terms.give.deeds.len() + 1).min(4);
        sofa::strip(
            ui,
            "pending-terms",
            None,
            &words::bundle(controls.view.board(), terms.give),
            lines,
        );
    }
}
