//! What a player must not miss: a rival who is about to win by ducks, and cards that they have lost.

use egui::{Align2, Color32, Context, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{controls::Controls, dialogs::COLUMN_WIDTH, players, words};
use crate::{
    rules::{Game, settlers::Event},
    text::t,
    ui::kit::{
        dialog, probe,
        sketch::{part, spot},
        theme::{self, bold},
        widgets::canvas,
    },
};

/// Above the column, so that it stays while a dialog is open.
pub fn duck_warning(ctx: &Context, controls: &Controls) {
    let is_over = controls.animator.staging.after().awaiting().winners().is_some();
    let Some(seat) = players::duck_threat(controls.view, controls.viewer).filter(|_| !is_over)
    else {
        return;
    };
    let (name, ducks, goal) =
        (controls.seating.name(seat), controls.view.ducks(seat), controls.view.options().ducks);
    let text = match players::doubtful_ducks(controls, seat) {
        0 => t!("isle-duck-warning", name = name, ducks = ducks, goal = goal),
        _ => t!("isle-duck-warning-doubt", name = name, ducks = ducks, goal = goal),
    };
    dialog::bare(ctx, "duck-warning", (Align2::RIGHT_TOP, vec2(-8.0, 56.0)), |ui| {
        alert(ui, "duck-warning", theme::DUCK, theme::RED_INK, &text)
    });
}

/// Shows the viewer's latest loss until they roll, and returns whether there is one. At a shared screen
/// it stays for their whole turn, since they may roll before they uncover their hand.
pub fn loss(ui: &mut Ui, controls: &Controls) -> bool {
    let Some(me) = controls.viewer else { return false };
    let mut own_turns = usize::from(controls.animator.on_turn == Some(me));
    let mut since = controls.animator.staging.log().iter().rev().take_while(|event| match event {
        Event::TurnBegan { seat } if *seat == me => std::mem::take(&mut own_turns) > 0,
        Event::Rolled { seat, .. } if *seat == me => controls.seating.own.len() > 1,
        _ => true,
    });
    let loss = since.find_map(|event| match *event {
        Event::Stole { seat, victim, cards } if victim == me => {
            Some((seat, cards.seen_by(Some(me))?))
        }
        Event::Surrendered { seat, to, cards } if seat == me => Some((to, cards)),
        _ => None,
    });
    if let Some((taker, cards)) = loss {
        let text = t!("isle-loss", name = controls.seating.name(taker), cards = words::hand(cards));
        alert(ui, "loss", icon::DETECTIVE, theme::RAISED, &text);
    }
    loss.is_some()
}

fn alert(ui: &mut Ui, id: &str, glyph: &str, fill: Color32, text: &str) {
    let shown = canvas(ui, vec2(COLUMN_WIDTH, 46.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, fill);
        sketch.icon(spot(rect, 0.1, 0.5), 32.0, glyph, theme::PAPER);
        sketch.paragraph(part(rect, [0.19, 0.98], [0.04, 0.96]), text, bold(16.0), theme::PAPER);
    });
    probe::note(ui, id, text, shown.rect, true);
}
