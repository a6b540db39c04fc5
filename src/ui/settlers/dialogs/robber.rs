//! Discarding, and choosing whom to rob.

use egui::{Context, Key};

use super::{Dialog, cancel, panel, wide};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Action, CardPlay, Hand, Tile, View},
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
        widgets::aside(ui, &t!("isle-discard-text", count = due));
        cards::pick(ui, "discard", &mut picked, Some(hand), |more| more.total() <= due);
        let confirm = button!("isle-discard", picked = picked.total(), due = due)
            .named("confirm".into())
            .primary()
            .key(Key::Enter);
        controls.offer(ui, wide(confirm), &Action::Discard(picked))
    });
    (!is_done).then_some(Dialog::Discard(picked))
}

pub fn knight(ctx: &Context) -> Option<Dialog> {
    let is_closed = panel(ctx, "knight", &t!("development-knight"), |ui| {
        widgets::aside(ui, &t!("isle-knight-text"));
        cancel(ui)
    });
    (!is_closed).then_some(Dialog::Knight)
}

/// Whom one can rob beside that tile, or with no robber anywhere, and the action that does it.
fn robberies(view: View, beside: Option<Tile>) -> impl Iterator<Item = (Seat, Action)> + use<> {
    view.choices().listed.into_iter().filter_map(move |action| match action {
        Action::MoveRobber { to, victim } | Action::KnightMove { to, victim }
            if Some(to) == beside =>
        {
            Some((victim?, action))
        }
        Action::Play(CardPlay::Knight(victim)) if beside.is_none() => Some((victim?, action)),
        _ => None,
    })
}

pub fn victim(ctx: &Context, controls: &mut Controls, beside: Option<Tile>) -> Option<Dialog> {
    let is_closed = panel(ctx, "victim", &t!("isle-victim-title"), |ui| {
        let mut is_done = false;
        for (seat, action) in robberies(controls.view, beside) {
            let player = controls.seating.player(seat);
            let label = t!(
                "isle-victim",
                name = player.name.to_string(),
                count = controls.view.hand_size(seat)
            );
            let choice = Button::new(format!("victim-{}", seat.index()), label)
                .icon(theme::token_icon(player.token));
            is_done |=
                controls.offer(ui, wide(choice.filled(theme::colour(player.colour))), &action);
        }
        cancel(ui) || is_done
    });
    (!is_closed).then_some(Dialog::Victim(beside))
}
