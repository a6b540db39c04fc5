//! Everyone's money, one's own set apart, and the buttons of a turn.

use egui::{Align2, Color32, Context, Key, Pos2, Rect, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    controls::Controls,
    dialogs::{Dialog, Page},
    words,
};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        sold::{Action, Money, Sold},
    },
    text::{t, tell},
    ui::{
        kit::{
            probe,
            sketch::{Sketch, on_screen, part},
            theme::{self, bold, regular},
            toolbar,
            widgets::{self, Control, button, canvas, lit},
        },
        menus::Intent,
        screen::Request,
    },
};

pub const HEIGHT: f32 = 126.0;
/// With only the players' money in it, and that larger.
pub const ROOM_HEIGHT: f32 = 89.0;
const ROOM_CHIP_HEIGHT: f32 = 68.0;
const CHIP_HEIGHT: f32 = 48.0;
const WIDEST_CHIP: f32 = 250.0;
const LEAST_CHIP_FOR_LABEL: f32 = 220.0;
const SIDE_BUTTON: f32 = 176.0;

/// Gives where each seat's money is shown.
pub fn show(ctx: &Context, controls: &mut Controls) -> Vec<Pos2> {
    let on_turn = controls.animator.on_turn;
    let colour =
        on_turn.map_or(theme::LINE, |seat| theme::colour(controls.seating.player(seat).colour));
    toolbar::show(ctx, colour, |ui| {
        if controls.animator.is_for_room {
            return ui.horizontal(|ui| chips(ui, controls, ROOM_CHIP_HEIGHT)).inner;
        }
        let purses = widgets::row_from_right(ui, CHIP_HEIGHT, |ui| {
            let overview = button!("sold-overview").icon(icon::SQUARES_FOUR).key(Key::O);
            if overview.width(SIDE_BUTTON).height(CHIP_HEIGHT).show(ui) {
                controls.memory.dialog = Some(Dialog::Overview);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                chips(ui, controls, CHIP_HEIGHT)
            })
            .inner
        });
        widgets::row_from_right(ui, CHIP_HEIGHT, |ui| {
            buttons(ui, controls, colour);
            own_purse(ui, controls);
        });
        purses
    })
}

/// In turn order.
fn chips(ui: &mut Ui, controls: &mut Controls, height: f32) -> Vec<Pos2> {
    let order = controls.view.order();
    let width = ((ui.available_width() + theme::GAP) / order.len() as f32 - theme::GAP)
        .min(WIDEST_CHIP * height / CHIP_HEIGHT);
    let mut purses = vec![Pos2::ZERO; order.len()];
    for (&seat, key) in order.iter().zip(widgets::NUMBER_KEYS) {
        let (rect, response) = ui.allocate_exact_size(vec2(width.floor(), height), Sense::click());
        let fill = lit(theme::SUNKEN, &response);
        on_screen(ui.painter(), |sketch| chip(sketch, rect, fill, seat, controls));
        purses[seat.index()] = rect.center();

        let balance = controls.animator.shown.balances[seat.index()].0.to_string();
        let (reader, worth) = (controls.seating.reader(), words::money(controls.view.worth(seat)));
        let hint = Some(tell!(reader, "sold-holdings-hint", seat, worth = worth, key = key.name()));
        let control = Control {
            id: &format!("player-{}", seat.index()),
            text: &balance,
            enabled: true,
            hint,
        };
        if widgets::finish(ui, &response, control) || widgets::take_key(ui, key) {
            controls.memory.dialog = Some(Dialog::Holdings(seat));
        }
    }
    purses
}

/// Only a turn limit makes it the goal.
fn decisive_worth(game: &Sold, seat: Seat) -> Option<Money> {
    game.options().round_limit.map(|_| game.worth(seat))
}

/// Whether the seat would win alone if the turn limit were reached now.
fn leads(game: &Sold, seat: Seat) -> bool {
    let mut rivals = game.playing().without(seat).iter();
    decisive_worth(game, seat).is_some_and(|worth| rivals.all(|rival| game.worth(rival) < worth))
}

fn chip(sketch: &mut Sketch, rect: Rect, fill: Color32, seat: Seat, controls: &Controls) {
    let (shown, player) = (&controls.animator.shown, controls.seating.player(seat));
    let (is_out, balance) = (!shown.playing.contains(seat), shown.balances[seat.index()]);
    let scale = rect.height() / CHIP_HEIGHT;
    sketch.rect(rect, theme::RADIUS, fill);
    sketch.badge(rect.left_center() + vec2(23.0 * scale, 0.0), 16.0 * scale, player);
    if controls.animator.on_turn == Some(seat) {
        sketch.outline(rect, theme::RADIUS, 2.5, theme::colour(player.colour));
        let tip = rect.center_top() + vec2(0.0, 4.0);
        sketch.polygon(
            [tip + vec2(-10.0, -13.0), tip + vec2(10.0, -13.0), tip],
            theme::colour(player.colour),
        );
    }
    let marks = controls
        .seating
        .mark(seat)
        .into_iter()
        .chain(shown.imprisoned.contains(seat).then_some((icon::LOCK, theme::BRASS)))
        .chain(leads(controls.view, seat).then_some((icon::CROWN, theme::BRASS)));
    let text = rect.shrink(4.0).with_min_x(rect.left() + 46.0 * scale);
    let [mut name, mut amount] =
        [[0.0, 0.45], [0.45, 1.0]].map(|rows| part(text, [0.0, 1.0], rows));
    let worth = decisive_worth(controls.view, seat).filter(|_| !is_out);
    let with_marks = if worth.is_some() { &mut name } else { &mut amount };
    for (glyph, colour) in marks.filter(|_| !is_out) {
        sketch.icon(with_marks.right_center() - vec2(10.0, 0.0), 17.0, glyph, colour);
        with_marks.max.x -= 21.0;
    }
    if let Some(worth) = worth.map(words::money) {
        let is_roomy = rect.width() >= LEAST_CHIP_FOR_LABEL * scale;
        let label = if is_roomy { t!("overview-worth", amount = worth) } else { worth };
        let room = part(amount, [if is_roomy { 0.4 } else { 0.56 }, 0.98], [0.0, 1.0]);
        sketch.text(room, Align2::RIGHT_CENTER, &label, regular(15.0 * scale), theme::BRASS);
        amount.max.x = room.left() - 4.0;
    }
    sketch.text(
        name,
        Align2::LEFT_CENTER,
        player.name.as_str(),
        regular(16.0 * scale),
        theme::TEXT,
    );
    let money = if is_out { t!("is-out") } else { words::money(balance) };
    let ink = if balance < Money::ZERO && !is_out { theme::BAD } else { theme::TEXT };
    sketch.text(amount, Align2::LEFT_CENTER, &money, bold(18.0 * scale), ink);
    if is_out {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN.gamma_multiply(0.6));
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
    let sized = |button: widgets::Button, width| button.width(width).height(CHIP_HEIGHT);
    let [settings, end, trade, property, roll] = widgets::in_one_size(
        ui,
        [
            sized(button!("settings").icon(icon::GEAR_SIX), SIDE_BUTTON),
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
    let size = vec2(ui.available_width(), CHIP_HEIGHT);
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
