//! Duck Isle as a board for the room: the roll and the open offer in large type, and nobody's hand.

use egui::{Align2, Context, Ui, vec2};

use super::{cards, controls::Controls, supplies, words};
use crate::{
    rules::settlers::{Event, Hand, Offer},
    text::t,
    ui::{
        kit::{
            probe,
            sketch::part,
            theme::{self, bold},
            widgets::canvas,
        },
        screen::sofa::{self, COLUMN_WIDTH},
    },
};

pub fn show(ctx: &Context, controls: &Controls) {
    sofa::column(ctx, "sofa-news", (Align2::RIGHT_BOTTOM, vec2(-8.0, -8.0)), |ui| {
        match controls.view.offer() {
            Some(open) => offer(ui, controls, open),
            None if controls.animator.on_turn.is_none() => {}
            None => {
                sofa::roll(ui, controls.animator, vec2(super::dialogs::COLUMN_WIDTH, 76.0));
                income(ui, controls);
                supplies::in_plain_sight(ui, controls);
            }
        }
    });
}

/// What the running turn's roll has brought each player. It stays, since the cards fly past in a moment.
fn income(ui: &mut Ui, controls: &Controls) {
    let turn = controls
        .animator
        .staging
        .log()
        .iter()
        .rev()
        .take_while(|event| !matches!(event, Event::TurnBegan { .. }));
    for &seat in controls.view.order() {
        let earned = turn.clone().fold(Hand::EMPTY, |sum, event| match *event {
            Event::Harvested { seat: earner, cards, .. } if earner == seat => sum + cards,
            _ => sum,
        });
        if earned != Hand::EMPTY {
            let row = canvas(ui, vec2(super::dialogs::COLUMN_WIDTH, 44.0), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::PANEL);
                sketch.badge(
                    rect.left_center() + vec2(24.0, 0.0),
                    17.0,
                    controls.seating.player(seat),
                );
                sketch.text(
                    part(rect, [0.17, 0.27], [0.0, 1.0]),
                    Align2::CENTER_CENTER,
                    "+",
                    bold(28.0),
                    theme::TEXT,
                );
                cards::draw_row(sketch, part(rect, [0.28, 0.98], [0.12, 0.88]), earned);
            });
            probe::note(ui, "income", &words::hand(earned), row.rect, true);
        }
    }
}

fn offer(ui: &mut Ui, controls: &Controls, offer: Offer) {
    let maker = controls.seating.player(offer.from);
    sofa::strip(
        ui,
        "offer",
        Some(maker),
        &t!("isle-offer-title", name = maker.name.to_string()),
        1,
    );
    side(ui, &t!("isle-gives"), offer.terms.give);
    side(ui, &t!("isle-wants"), offer.terms.take);
    for &(seat, answer) in controls.view.answers() {
        let lines = if offer.terms_of(answer).is_some_and(|it| it != offer.terms) { 2 } else { 1 };
        sofa::strip(
            ui,
            "reply",
            Some(controls.seating.player(seat)),
            &format!("{}: {}", controls.seating.name(seat), words::answer(Some(answer))),
            lines,
        );
    }
}

fn side(ui: &mut Ui, caption: &str, hand: Hand) {
    let text = words::side(hand, words::hand);
    let row = canvas(ui, vec2(COLUMN_WIDTH, 84.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::PANEL);
        let [above, below] = [[0.02, 0.38], [0.4, 0.94]].map(|down| part(rect, [0.04, 0.96], down));
        sketch.text(above, Align2::LEFT_CENTER, caption, bold(22.0), theme::MUTED);
        match hand {
            Hand::EMPTY => sketch.text(below, Align2::LEFT_CENTER, &text, bold(26.0), theme::BRASS),
            _ => cards::draw_row(sketch, below, hand),
        }
    });
    probe::note(ui, "offer-side", &format!("{caption}: {text}"), row.rect, true);
}
