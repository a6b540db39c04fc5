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
        Seat,
        index::Index,
        sold::{Action, Money},
    },
    text::t,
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
const CHIP_HEIGHT: f32 = 48.0;
const WIDEST_CHIP: f32 = 250.0;
const SEAT_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

/// Gives where each seat's money is shown.
pub fn show(ctx: &Context, controls: &mut Controls) -> Vec<Pos2> {
    let on_turn = controls.animator.shown.on_turn;
    let colour =
        on_turn.map_or(theme::LINE, |seat| theme::colour(controls.seating.player(seat).colour));
    toolbar::show(ctx, HEIGHT, colour, |ui| {
        let purses = ui.horizontal(|ui| chips(ui, controls)).inner;
        widgets::row_from_right(ui, CHIP_HEIGHT, |ui| {
            buttons(ui, controls, colour);
            own_purse(ui, controls);
        });
        purses
    })
}

/// In turn order.
fn chips(ui: &mut Ui, controls: &mut Controls) -> Vec<Pos2> {
    let order = controls.game.order();
    let width =
        ((ui.available_width() + theme::GAP) / order.len() as f32 - theme::GAP).min(WIDEST_CHIP);
    let mut purses = vec![Pos2::ZERO; order.len()];
    for (&seat, key) in order.iter().zip(SEAT_KEYS) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(width.floor(), CHIP_HEIGHT), Sense::click());
        let fill = lit(theme::SUNKEN, &response);
        on_screen(ui.painter(), |sketch| chip(sketch, rect, fill, seat, controls));
        purses[seat.index()] = rect.center();

        let balance = controls.animator.shown.balances[seat.index()].0.to_string();
        let hint =
            Some(t!("sold-holdings-hint", name = controls.seating.name(seat), key = key.name()));
        let control = Control {
            id: &format!("player-{}", seat.index()),
            text: &balance,
            enabled: true,
            hint,
        };
        if widgets::finish(ui, &response, control) || widgets::take_key(ui, key) {
            controls.dialog = Some(Dialog::Holdings(seat));
        }
    }
    purses
}

fn chip(sketch: &mut Sketch, rect: Rect, fill: Color32, seat: Seat, controls: &Controls) {
    let (shown, player) = (&controls.animator.shown, controls.seating.player(seat));
    let (is_out, balance) = (!shown.playing.contains(seat), shown.balances[seat.index()]);
    sketch.rect(rect, theme::RADIUS, fill);
    sketch.badge(rect.left_center() + vec2(23.0, 0.0), 16.0, player);
    if shown.on_turn == Some(seat) {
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
        .chain(shown.imprisoned.contains(seat).then_some((icon::LOCK, theme::BRASS)));
    let text = rect.shrink(4.0).with_min_x(rect.left() + 46.0);
    let mut amount = part(text, [0.0, 1.0], [0.45, 1.0]);
    for (glyph, colour) in marks.filter(|_| !is_out) {
        sketch.icon(amount.right_center() - vec2(10.0, 0.0), 17.0, glyph, colour);
        amount.max.x -= 21.0;
    }
    sketch.text(
        part(text, [0.0, 1.0], [0.0, 0.45]),
        Align2::LEFT_CENTER,
        player.name.as_str(),
        regular(16.0),
        theme::TEXT,
    );
    let money = if is_out { t!("is-out") } else { words::money(balance) };
    sketch.text(
        amount,
        Align2::LEFT_CENTER,
        &money,
        bold(18.0),
        if balance < Money::ZERO && !is_out { theme::BAD } else { theme::TEXT },
    );
    if is_out {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN.gamma_multiply(0.6));
    }
}

fn buttons(ui: &mut Ui, controls: &mut Controls, colour: Color32) {
    let sized = |button: widgets::Button, width| button.width(width).height(CHIP_HEIGHT);
    if sized(button!("settings").icon(icon::GEAR_SIX), 160.0).show(ui) {
        controls.request = Some(Request::App(Intent::OpenMenu));
    }
    let may_end = controls.why_not(&Action::EndTurn);
    let end = sized(button!("turn-end").icon(icon::FLAG_CHECKERED), 232.0)
        .filled(colour)
        .key_if(may_end.is_none(), Key::Space);
    if end.unless(may_end).show(ui) {
        match controls.asked.is_some_and(|seat| controls.game.is_in_debt(seat)) {
            true => controls.dialog = Some(Dialog::Bankruptcy(Action::EndTurn)),
            false => controls.act(&Action::EndTurn),
        }
    }
    let is_interrupted = controls.game.offer().is_some() || controls.game.auction().is_some();
    let not_own_turn =
        controls.why_not_now().or(controls.why_not(&Action::Roll).filter(|_| is_interrupted));
    if sized(button!("turn-trade").icon(icon::HANDSHAKE).key(Key::T), 150.0)
        .unless(not_own_turn.clone())
        .show(ui)
    {
        controls.dialog = Some(Dialog::Partner(None));
    }
    if sized(button!("sold-property").icon(icon::HOUSE_LINE).key(Key::P), 184.0)
        .unless(not_own_turn)
        .show(ui)
    {
        controls.dialog = Some(Dialog::Property(Page::Overview));
    }
    let may_roll = controls.why_not(&Action::Roll).is_none();
    let roll = sized(button!("turn-roll").icon(icon::DICE_FIVE), 184.0)
        .filled(colour)
        .key_if(may_roll, Key::Space);
    controls.offer(ui, roll, &Action::Roll);
}

fn own_purse(ui: &mut Ui, controls: &Controls) {
    let size = vec2(ui.available_width(), CHIP_HEIGHT);
    let Some(me) = controls.me else {
        return toolbar::watching(ui, size);
    };
    let (balance, cards) = (
        controls.animator.shown.balances[me.index()],
        controls.game.player(me).release_cards.len(),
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
