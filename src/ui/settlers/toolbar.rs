//! The players, one's hand, and the buttons of a turn.

use egui::{Color32, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    cards,
    controls::Controls,
    dialogs::Dialog,
    players::{self, Places},
    words,
};
use crate::{
    rules::settlers::{Action, Refusal, Resource, Stage},
    text::variant,
    ui::{
        intent::Intent,
        kit::{
            fit, probe, theme, toolbar,
            widgets::{self, Button, button, canvas},
        },
        screen::Request,
    },
};

pub const HEIGHT: f32 = 142.0;
const CARD: egui::Vec2 = vec2(48.0, 62.0);

/// Gives where each seat is shown.
pub fn show(ctx: &Context, controls: &mut Controls) -> Places {
    // One's hand lies here, so it has one's own colour.
    let colour = (controls.viewer.or(controls.animator.on_turn))
        .map_or(theme::LINE, |seat| theme::colour(controls.seating.player(seat).colour));
    toolbar::show(ctx, colour, |ui| {
        let places = players::in_row(ui, controls);
        ui.horizontal(|ui| {
            if fit::is_cramped(ctx) {
                ui.spacing_mut().item_spacing.x = 4.0;
            }
            hand(ui, controls);
            widgets::row_from_right(ui, CARD.y, |ui| buttons(ui, controls, colour));
        });
        places
    })
}

fn hand(ui: &mut Ui, controls: &Controls) {
    if !controls.seating.own.meets(controls.view.playing()) {
        return toolbar::watching(ui, vec2(240.0, CARD.y));
    }
    for resource in Resource::ALL {
        let count = controls.viewer.map(|_| controls.hand()[resource]);
        let label = count.map(|count| count.to_string()).unwrap_or_default();
        let card = canvas(ui, CARD, |sketch, rect| {
            cards::draw(sketch, rect, count.and(Some(resource)), &label);
            if count == Some(0) {
                sketch.rect(rect, 6, theme::PANEL.gamma_multiply(0.55));
            }
        });
        probe::note(
            ui,
            &format!("hand-{resource:?}").to_lowercase(),
            &label,
            card.rect,
            count.is_some(),
        );
        widgets::tooltip(&card, &variant("resource", resource));
    }
}

fn buttons(ui: &mut Ui, controls: &mut Controls, colour: Color32) {
    let (view, share) = (controls.view, ((ui.available_width() - 96.0) / 764.0).min(1.0));
    let is_cramped = fit::is_cramped(ui.ctx());
    let sized = |button: Button, width: f32| {
        button.without_icon_if(is_cramped).width((width * share).floor()).height(52.0)
    };
    if button!("settings").icon_only(icon::GEAR_SIX, 52.0).show(ui) {
        controls.request = Some(Request::App(Intent::OpenMenu));
    }
    let (next, action) = match view.stage() {
        Stage::Mapping | Stage::Ordering | Stage::MustRoll | Stage::Rolling => {
            (button!("turn-roll").icon(icon::DICE_FIVE), Action::Roll)
        }
        _ if view.is_interlude() => {
            (button!("isle-done").named("turn-end".into()).icon(icon::CHECK_FAT), Action::EndTurn)
        }
        _ => (
            button!("isle-turn-end").named("turn-end".into()).icon(icon::FLAG_CHECKERED),
            Action::EndTurn,
        ),
    };
    // At a shared screen the dice can be thrown with the hand still covered, for all to watch.
    let roller = controls.covered.filter(|_| view.stage() == Stage::MustRoll);
    let obstacle = controls.why_not(view.check(&action)).filter(|_| roller.is_none());
    let held = view.cards().total();
    let [next, trade, pond, cards, undo] = widgets::in_one_size(
        ui,
        [
            sized(next, 218.0).filled(colour).key_if(obstacle.is_none(), Key::Space),
            sized(button!("turn-trade").icon(icon::HANDSHAKE).key(Key::T), 140.0),
            sized(button!("isle-pond").icon(icon::WAVES).key(Key::P), 110.0),
            sized(button!("isle-cards", count = held).icon(icon::CARDS).key(Key::K), 140.0),
            sized(button!("isle-undo").icon(icon::ARROW_U_UP_LEFT).key(Key::U), 156.0),
        ],
    );
    if next.unless(obstacle).show(ui) {
        controls.asked.or(roller).into_iter().for_each(|seat| controls.act_for(seat, &action));
    }

    let may_trade =
        if view.is_interlude() { Err(Refusal::OnlyBuilding) } else { view.check(&Action::EndTurn) };
    let ducks = view.hand()[Resource::Duck];
    let openers = [
        (trade, controls.why_not(may_trade), Dialog::trade(controls)),
        (pond, controls.why_not(view.check(&Action::FillPond(1))), Dialog::Pond(ducks)),
        // One's cards can be looked at out of turn too.
        (cards, (held == 0).then(|| words::refusal(Refusal::NoSuchCard)), Dialog::Cards),
    ];
    for (button, why_not, dialog) in openers {
        if button.unless(why_not).show(ui) {
            controls.memory.dialog = Some(dialog);
        }
    }
    if controls.offer(ui, undo, &Action::Undo) {
        controls.memory.dialog = None;
    }
}
