//! The players, one's own money set apart, and the buttons of a turn.

use egui::{Align2, Color32, Context, Key, Pos2, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    controls::Controls,
    dialogs::{Dialog, Page},
    players::{self, CHIP_HEIGHT},
    words,
};
use crate::{
    rules::{
        index::Index,
        sold::{Action, Money},
    },
    text::t,
    ui::{
        intent::Intent,
        kit::{
            fit, probe,
            theme::{self, bold},
            toolbar,
            widgets::{self, Button, button, canvas},
        },
        screen::Request,
    },
};

pub const HEIGHT: f32 = 130.0;
/// With only the players in it, and those larger.
pub const ROOM_HEIGHT: f32 = 99.0;
const ROOM_CHIP_HEIGHT: f32 = 80.0;
const ROW_HEIGHT: f32 = 44.0;

/// Gives where each seat's money is shown.
pub fn show(ctx: &Context, controls: &mut Controls) -> Vec<Pos2> {
    let on_turn = controls.animator.on_turn;
    let colour =
        on_turn.map_or(theme::LINE, |seat| theme::colour(controls.seating.player(seat).colour));
    toolbar::show(ctx, colour, |ui| {
        if controls.animator.is_for_room {
            return ui.horizontal(|ui| players::show(ui, controls, ROOM_CHIP_HEIGHT)).inner;
        }
        let purses = widgets::row_from_right(ui, CHIP_HEIGHT, |ui| {
            let overview = at_the_side(ctx, button!("sold-overview"), icon::SQUARES_FOUR);
            if overview.key(Key::O).show(ui) {
                controls.memory.dialog = Some(Dialog::Overview);
            }
            let from_left = egui::Layout::left_to_right(egui::Align::Center);
            ui.with_layout(from_left, |ui| players::show(ui, controls, CHIP_HEIGHT)).inner
        });
        widgets::row_from_right(ui, ROW_HEIGHT, |ui| {
            buttons(ui, controls, colour);
            own_purse(ui, controls);
        });
        purses
    })
}

fn at_the_side(ctx: &Context, button: Button, glyph: &'static str) -> Button {
    match fit::is_cramped(ctx) {
        true => button.icon_only(glyph, ROW_HEIGHT),
        false => button.icon(glyph).width(176.0).height(ROW_HEIGHT),
    }
}

fn buttons(ui: &mut Ui, controls: &mut Controls, colour: Color32) {
    let (game, [why_not_roll, why_not_end]) =
        (controls.view, [Action::Roll, Action::EndTurn].map(|action| controls.why_not(&action)));
    let is_interrupted =
        game.offer().is_some() || game.auction().is_some() || game.on_turn().is_none();
    let why_not_deal = controls.why_not_now().or(why_not_end.clone().filter(|_| is_interrupted));
    let has_draft = controls.viewer.is_some_and(|me| controls.memory.drafts.contains_key(&me));
    let colour = if game.on_turn().is_some() { colour } else { theme::BRASS };
    // Ending a turn in debt is bankruptcy, so that button must not beckon.
    let is_in_debt = controls.asked.is_some_and(|seat| game.is_in_debt(seat));
    let end_colour = if is_in_debt { theme::RAISED } else { colour };
    let trade = match has_draft {
        true => button!("turn-draft").named("turn-trade".into()).icon(icon::PUSH_PIN),
        false => button!("turn-trade").icon(icon::HANDSHAKE),
    };
    let share = (ui.available_width() / 1040.0).min(1.0);
    let sized =
        |button: Button, width: f32| button.width((width * share).floor()).height(ROW_HEIGHT);
    let [settings, end, trade, property, roll] = widgets::in_one_size(
        ui,
        [
            at_the_side(ui.ctx(), button!("settings"), icon::GEAR_SIX),
            sized(
                button!("turn-end").icon(icon::FLAG_CHECKERED).filled(end_colour).key(Key::Space),
                236.0,
            )
            .unless(why_not_end),
            sized(trade.key(Key::T), 156.0).unless(why_not_deal.clone()),
            sized(button!("sold-property").icon(icon::HOUSE_LINE).key(Key::P), 194.0)
                .unless(why_not_deal),
            sized(button!("turn-roll").icon(icon::DICE_FIVE).filled(colour).key(Key::Space), 194.0)
                .unless(why_not_roll),
        ],
    );
    if settings.show(ui) {
        controls.request = Some(Request::App(Intent::OpenMenu));
    }
    if end.show(ui) {
        match is_in_debt {
            true => controls.memory.dialog = Some(Dialog::Bankruptcy(Action::EndTurn)),
            false => controls.act(&Action::EndTurn),
        }
    }
    if trade.show(ui) {
        let draft = controls.viewer.and_then(|me| controls.memory.drafts.remove(&me));
        controls.memory.dialog = Some(draft.map_or(Dialog::Partner(None), Dialog::Trade));
    }
    if property.show(ui) {
        controls.memory.dialog = Some(Dialog::Property(Page::Overview));
    }
    if roll.show(ui) {
        controls.act(&Action::Roll);
    }
}

fn own_purse(ui: &mut Ui, controls: &Controls) {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let Some(me) = controls.viewer else {
        return toolbar::watching(ui, size);
    };
    let (balance, cards) = (
        controls.animator.shown.balances[me.index()],
        controls.view.player(me).release_cards.len(),
    );
    let purse = canvas(ui, size, |sketch, rect| {
        let mut rect = rect.with_max_x(rect.right().min(rect.left() + 300.0));
        sketch.rect(rect, theme::RADIUS, theme::PAPER);
        sketch.badge(rect.left_center() + vec2(23.0, 0.0), 16.0, controls.seating.player(me));
        for _ in 0..cards {
            let card =
                Rect::from_center_size(rect.right_center() - vec2(18.0, 0.0), vec2(24.0, 34.0));
            sketch.rect(card, 4, super::art::CARD_BLUE);
            sketch.icon(card.center(), 17.0, icon::KEY, theme::PAPER);
            rect.max.x -= 27.0;
        }
        let ink = if balance < Money::ZERO { theme::RED_INK } else { theme::INK };
        sketch.text(
            rect.shrink(6.0).with_min_x(rect.left() + 46.0),
            Align2::LEFT_CENTER,
            &words::money(balance),
            bold(30.0),
            ink,
        );
    });
    probe::note(
        ui,
        "own-money",
        &format!("{} {} {cards}", me.index(), balance.0),
        purse.rect,
        true,
    );
    widgets::tooltip(&purse, &t!("sold-own-purse", count = cards));
}
