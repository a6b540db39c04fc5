//! One's development cards, and the choices that go with playing them.

use egui::{Align2, Context, Key, Ui, vec2};

use super::{Dialog, confirm_or_cancel, panel};
use crate::{
    rules::settlers::{Action, Card, Hand, Play, Resource},
    text::{t, variant},
    ui::{
        kit::{
            sketch::{part, spot},
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        settlers::{art, cards, controls::Controls},
    },
};

pub fn list(ctx: &Context, controls: &mut Controls) -> Option<Dialog> {
    let (held, mut next) = (controls.view.cards(), controls.viewer.and(Some(Dialog::Cards)));
    panel(ctx, "cards", &t!("isle-cards-title"), |ui| {
        for card in Card::ALL.into_iter().filter(|&card| held[card] > 0) {
            if row(ui, controls, card) {
                next = play(controls, card);
            }
        }
        next.take_if(|_| widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui)));
    });
    next
}

fn row(ui: &mut Ui, controls: &Controls, card: Card) -> bool {
    let about = match card {
        Card::Knight if controls.view.options().classic => t!("about-knight-with-robber"),
        _ => variant("about", card),
    };
    let title = format!("{} × {}", controls.view.cards()[card], variant("development", card));
    let shown = theme::well().inner_margin(8).show(ui, |ui| {
        widgets::row_from_right(ui, 50.0, |ui| {
            let play =
                button!("isle-play").named(format!("play-{card:?}").to_lowercase()).primary();
            let pressed = play.unless(controls.why_not(controls.view.check_card(card))).show(ui);
            canvas(ui, ui.available_size(), |sketch, rect| {
                sketch.icon(
                    spot(rect, 0.0, 0.5) + vec2(20.0, 0.0),
                    32.0,
                    art::card_glyph(card),
                    theme::BRASS,
                );
                sketch.text(
                    part(rect, [0.13, 1.0], [0.0, 0.52]),
                    Align2::LEFT_CENTER,
                    &title,
                    bold(18.0),
                    theme::TEXT,
                );
                sketch.text(
                    part(rect, [0.13, 1.0], [0.52, 1.0]),
                    Align2::LEFT_CENTER,
                    &about,
                    regular(15.0),
                    theme::MUTED,
                );
            });
            pressed
        })
    });
    shown.inner
}

/// At once, if it needs no choice.
fn play(controls: &mut Controls, card: Card) -> Option<Dialog> {
    let play = match card {
        Card::Plenty => return Some(Dialog::Plenty(Hand::EMPTY)),
        Card::Monopoly => return Some(Dialog::Monopoly(None)),
        Card::Knight if controls.view.check(&Action::Play(Play::Knight(None))).is_err() => {
            return Some(Dialog::Victim(None));
        }
        Card::Knight => Play::Knight(None),
        Card::Point => Play::Point,
        Card::Roads => Play::Roads,
    };
    controls.act(&Action::Play(play));
    None
}

pub fn plenty(ctx: &Context, controls: &mut Controls, mut picked: Hand) -> Option<Dialog> {
    let is_closed = panel(ctx, "plenty", &t!("development-plenty"), |ui| {
        widgets::body(ui, &t!("about-plenty"));
        cards::pick(ui, "take", &mut picked, None, |more| {
            more.total() <= 2 && controls.view.bank_has(more)
        });
        let two: Vec<_> =
            picked.kinds().flat_map(|(resource, count)| vec![resource; count.into()]).collect();
        let action = two
            .try_into()
            .map(|two| Action::Play(Play::Plenty(two)))
            .map_err(|_| t!("refusal-exactly", count = 2));
        confirm_or_cancel(ui, controls, button!("isle-play"), action)
    });
    (!is_closed).then_some(Dialog::Plenty(picked))
}

pub fn monopoly(
    ctx: &Context,
    controls: &mut Controls,
    mut chosen: Option<Resource>,
) -> Option<Dialog> {
    let is_closed = panel(ctx, "monopoly", &t!("development-monopoly"), |ui| {
        widgets::body(ui, &t!("about-monopoly"));
        cards::choose(ui, "take", &mut chosen, |resource| (variant("resource", resource), None));
        let action = chosen
            .map(|resource| Action::Play(Play::Monopoly(resource)))
            .ok_or_else(|| t!("refusal-nothing-chosen"));
        confirm_or_cancel(ui, controls, button!("isle-play"), action)
    });
    (!is_closed).then_some(Dialog::Monopoly(chosen))
}
