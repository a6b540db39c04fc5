//! Discarding, and choosing whom to rob.

use egui::{Context, Key};

use super::{Dialog, panel};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Action, Hand, Play, Tile},
    },
    text::t,
    ui::{
        kit::{
            theme,
            widgets::{self, Button, button},
        },
        settlers::{cards, controls::Controls},
    },
};

pub fn discard(
    ctx: &Context,
    controls: &mut Controls,
    me: Seat,
    mut picked: Hand,
) -> Option<Dialog> {
    let (hand, due) = (controls.view.hand(), controls.view.cards_to_discard(me));
    let is_done = panel(ctx, "discard", &t!("isle-discard-title"), |ui| {
        widgets::body(ui, &t!("isle-discard-text", count = due));
        cards::pick(ui, "discard", &mut picked, Some(hand), |more| more.total() <= due);
        let confirm = button!("isle-discard", picked = picked.total(), due = due)
            .named("confirm".into())
            .primary()
            .key(Key::Enter);
        widgets::footer(ui, |ui| controls.offer(ui, confirm, &Action::Discard(picked)))
    });
    (!is_done).then_some(Dialog::Discard(picked))
}

pub fn victim(ctx: &Context, controls: &mut Controls, beside: Option<Tile>) -> Option<Dialog> {
    let is_closed = panel(ctx, "victim", &t!("isle-victim-title"), |ui| {
        let mut is_done = false;
        for seat in controls.view.victims(beside).iter() {
            let (player, victim) = (controls.seating.player(seat), Some(seat));
            let label = t!(
                "isle-victim",
                name = player.name.to_string(),
                count = controls.view.hand_size(seat)
            );
            let choice = Button::new(format!("victim-{}", seat.index()), label)
                .icon(theme::token_icon(player.token));
            let action = beside
                .map_or(Action::Play(Play::Knight(victim)), |to| Action::MoveRobber { to, victim });
            is_done |= controls.offer(
                ui,
                choice.filled(theme::colour(player.colour)).width(cards::ROW_WIDTH),
                &action,
            );
        }
        widgets::footer(ui, |ui| button!("cancel").key(Key::Escape).show(ui)) || is_done
    });
    (!is_closed).then_some(Dialog::Victim(beside))
}
