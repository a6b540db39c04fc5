//! One's hand, and the buttons of a turn.

use egui::{Color32, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{cards, controls::Controls, dialogs::Dialog};
use crate::{
    rules::settlers::{Action, Refusal, Resource, Stage},
    text::variant,
    ui::{
        kit::{
            probe,
            theme::{self},
            toolbar,
            widgets::{self, Button, button, canvas},
        },
        menus::Intent,
        screen::Request,
    },
};

pub const HEIGHT: f32 = 94.0;
const CARD: egui::Vec2 = vec2(58.0, 72.0);

pub fn show(ctx: &Context, controls: &mut Controls) {
    let colour = controls
        .animator
        .on_turn
        .map_or(theme::LINE, |seat| theme::colour(controls.seating.player(seat).colour));
    toolbar::show(ctx, colour, |ui| {
        ui.horizontal(|ui| {
            hand(ui, controls);
            widgets::row_from_right(ui, CARD.y, |ui| buttons(ui, controls, colour));
        });
    });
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
    let (view, sized) = (controls.view, |button: Button, width| button.width(width).height(52.0));
    if button!("settings").icon_only(icon::GEAR_SIX, 52.0).show(ui) {
        controls.request = Some(Request::App(Intent::OpenMenu));
    }
    let (next, action) = match view.stage() {
        Stage::Mapping | Stage::Ordering | Stage::MustRoll | Stage::Rolling => {
            (button!("turn-roll").icon(icon::DICE_FIVE), Action::Roll)
        }
        _ => (button!("turn-end").icon(icon::FLAG_CHECKERED), Action::EndTurn),
    };
    let next = sized(next, 236.0)
        .filled(colour)
        .key_if(controls.why_not(view.check(&action)).is_none(), Key::Space);
    controls.offer(ui, next, &action);

    let held = view.cards().total();
    let openers = [
        (
            sized(button!("turn-trade").icon(icon::HANDSHAKE).key(Key::T), 156.0),
            view.check(&Action::EndTurn),
            Dialog::bank(),
        ),
        (
            sized(button!("isle-pond").icon(icon::WAVES).key(Key::P), 140.0),
            view.check(&Action::FillPond(1)),
            Dialog::Pond(view.hand()[Resource::Duck]),
        ),
        (
            sized(button!("isle-cards", count = held).icon(icon::CARDS).key(Key::K), 180.0),
            if held > 0 { Ok(()) } else { Err(Refusal::NoSuchCard) },
            Dialog::Cards,
        ),
    ];
    for (button, checked, dialog) in openers {
        // One's cards can be looked at out of turn too.
        let why_not =
            controls.why_not(checked).filter(|_| !(matches!(dialog, Dialog::Cards) && held > 0));
        if button.unless(why_not).show(ui) {
            controls.memory.dialog = Some(dialog);
        }
    }
}
