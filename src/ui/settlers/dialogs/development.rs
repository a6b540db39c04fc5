//! One's development cards, and the choices that go with playing them.

use egui::{Align2, Context, Key, Rect, Ui, vec2};

use super::{Dialog, confirm_or_cancel, panel, wide};
use crate::{
    rules::settlers::{Action, Card, CardPlay, Hand, Refusal, Resource},
    text::{settlers::words, t},
    ui::{
        kit::{
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        settlers::{art, cards, controls::Controls},
    },
};

const FACE: egui::Vec2 = vec2(64.0, 88.0);

pub fn list(ctx: &Context, controls: &mut Controls) -> Option<Dialog> {
    let (held, mut next) = (controls.view.cards(), controls.viewer.and(Some(Dialog::Cards)));
    panel(ctx, "cards", &t!("isle-cards-title"), |ui| {
        for card in Card::ALL.into_iter().filter(|&card| held[card] > 0) {
            if row(ui, controls, card) {
                next = play(controls, card);
            }
        }
        next.take_if(|_| wide(button!("back").key(Key::Escape)).show(ui));
    });
    next
}

fn row(ui: &mut Ui, controls: &Controls, card: Card) -> bool {
    let about = words::about_card(controls.view, card);
    let held = controls.view.cards()[card];
    let shown = ui.horizontal_top(|ui| {
        canvas(ui, FACE, |sketch, rect| {
            art::development_card(sketch, rect, card);
            if held > 1 {
                let count = Rect::from_min_size(rect.min, vec2(22.0, 22.0));
                sketch.circle(count.center(), 11.0, theme::INK);
                sketch.text(
                    count,
                    Align2::CENTER_CENTER,
                    &held.to_string(),
                    bold(15.0),
                    theme::TEXT,
                );
            }
        });
        let width = cards::ROW_WIDTH - FACE.x - cards::GAP;
        widgets::column(ui, width, |ui| {
            canvas(ui, vec2(width, FACE.y - 34.0), |sketch, rect| {
                sketch.paragraph(rect.shrink2(vec2(4.0, 0.0)), &about, regular(15.0), theme::TEXT)
            });
            let must_wait = matches!(
                controls.view.check_card(card),
                Err(Refusal::CardIsNew | Refusal::OneCardATurn)
            );
            let play = if must_wait { button!("isle-play-later") } else { button!("isle-play") };
            let play = play.named(format!("play-{card:?}").to_lowercase()).primary();
            play.width(width)
                .height(28.0)
                .unless(controls.why_not(controls.view.check_card(card)))
                .show(ui)
        })
    });
    shown.inner
}

/// At once, if it needs no choice.
fn play(controls: &mut Controls, card: Card) -> Option<Dialog> {
    let listed = controls.view.choices().listed;
    let play = match card {
        Card::Plenty => return Some(Dialog::Plenty(Hand::EMPTY)),
        Card::Monopoly => return Some(Dialog::Monopoly(None)),
        Card::Knight if listed.iter().any(|it| matches!(it, Action::KnightMove { .. })) => {
            return Some(Dialog::Knight);
        }
        Card::Knight if !listed.contains(&Action::Play(CardPlay::Knight(None))) => {
            return Some(Dialog::Victim(None));
        }
        Card::Knight => CardPlay::Knight(None),
        Card::Point => CardPlay::Point,
        Card::Roads => CardPlay::Roads,
    };
    controls.act(&Action::Play(play));
    None
}

pub fn plenty(ctx: &Context, controls: &mut Controls, mut picked: Hand) -> Option<Dialog> {
    let is_closed = panel(ctx, "plenty", &t!("development-plenty"), |ui| {
        widgets::aside(ui, &t!("about-plenty"));
        cards::pick(ui, "take", &mut picked, None, |more| {
            more.total() <= 2 && controls.view.bank_has(more)
        });
        let two: Vec<_> =
            picked.kinds().flat_map(|(resource, count)| vec![resource; count.into()]).collect();
        let action = two
            .try_into()
            .map(|two| Action::Play(CardPlay::Plenty(two)))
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
        widgets::aside(ui, &t!("about-monopoly"));
        cards::choose(ui, "take", &mut chosen, |_| (String::new(), None));
        let action = chosen
            .map(|resource| Action::Play(CardPlay::Monopoly(resource)))
            .ok_or_else(|| t!("refusal-nothing-chosen"));
        confirm_or_cancel(ui, controls, button!("isle-play"), action)
    });
    (!is_closed).then_some(Dialog::Monopoly(chosen))
}
