//! Raising money on one page: a click demolishes a level, or mortgages a deed that is bare.

use egui::{Context, Key, Sense, Ui};
use egui_phosphor::fill as icon;

use super::{Dialog, property, track};
use crate::{
    rules::{
        Seat,
        sold::{Action, Estate, Field, Money, Sold, Work},
    },
    text::{sold::rents::rent_in, t},
    ui::{
        kit::{
            dialog,
            double_press::Twice,
            theme,
            widgets::{self, Control, button},
        },
        sold::{controls::Controls, deed, tile::Tile, words},
    },
};

/// With the suggestion picked already, unless even selling everything would not do.
pub fn open(game: &Sold, me: Seat) -> Dialog {
    let needed = Some(game.shortfall(me)).filter(|&needed| needed <= game.raisable(me));
    Dialog::Raising(game.suggest_raising(me, needed.unwrap_or_default()))
}

/// A button that opens the page, if there is anything to raise.
pub fn offer(ui: &mut Ui, controls: &mut Controls, me: Seat) {
    let raise = button!("debt-raise").icon(icon::BANK).width(ui.available_width()).height(34.0);
    if controls.view.may_raise(me) && raise.show(ui) {
        controls.memory.dialog = Some(open(controls.view, me));
    }
}

pub fn show(
    ctx: &Context,
    controls: &mut Controls,
    me: Seat,
    mut picked: Vec<Field>,
) -> Option<Dialog> {
    let game = controls.view;
    let is_closed = dialog::modal(ctx, "raising", property::WIDTH, |ui| {
        let by_x = property::title(ui, controls, me, &t!("debt-raise"));
        track::show(ui, controls, game.estate());
        let (planned, _) = outcome(game, me, &picked);
        let deeds = (&planned, game.unmortgaged(me));
        property::grid(ui, controls, deeds, &t!("debt-nothing-left"), |ui, controls, field| {
            pick(ui, controls, me, field, &mut picked)
        });
        widgets::footer(ui, |ui| footer(ui, controls, me, &mut picked)) || by_x
    });
    (!is_closed).then_some(Dialog::Raising(picked))
}

fn outcome(game: &Sold, me: Seat, picked: &[Field]) -> (Estate, Money) {
    game.plan_raising(me, picked).unwrap_or((*game.estate(), Money::ZERO))
}

/// Returns whether the page closes.
fn footer(ui: &mut Ui, controls: &mut Controls, me: Seat, picked: &mut Vec<Field>) -> bool {
    let (game, needed) = (controls.view, controls.view.shortfall(me));
    let confirm = button!("confirm").primary().key(Key::Enter);
    let is_confirmed = controls.offer(ui, confirm, &Action::Raise(picked.clone()));
    let is_cancelled = button!("cancel").key(Key::Escape).show(ui);
    if needed > Money::ZERO && button!("raise-suggest").show(ui) {
        *picked = game.suggest_raising(me, needed);
    }
    let (_, income) = outcome(game, me, picked);
    let after = words::money(game.balance(me) + income);
    let note = match needed - income {
        short if short > Money::ZERO => {
            (t!("raise-short", amount = words::money(short)), theme::BAD)
        }
        _ => (t!("raise-how"), theme::MUTED),
    };
    property::summary(
        ui,
        &t!("work-brings", amount = words::money(income), after = after),
        Some(note),
    );
    is_confirmed || is_cancelled
}

/// A tile that shows the deed as it would be afterwards.
fn pick(ui: &mut Ui, controls: &mut Controls, me: Seat, field: Field, picked: &mut Vec<Field>) {
    let (game, (planned, income)) = (controls.view, outcome(controls.view, me, picked));
    let last_pick = picked.iter().rposition(|&other| other == field);
    let one_more = game.plan_raising(me, &[&picked[..], &[field]].concat());
    let mut tile =
        Tile { is_picked: last_pick.is_some(), ..Tile::of(game.board(), &planned, field) };
    // What is picked here brings, or else what one click would.
    let is_mortgaged = planned.mortgaged().contains(field);
    let demolished = game.estate().buildings(field).levels() - planned.buildings(field).levels();
    let loan = if is_mortgaged { game.board().mortgage(field) } else { Money::ZERO };
    tile.amount = match last_pick {
        Some(_) => Some(game.board().refund(field) * demolished + loan),
        None => one_more.ok().map(|(_, more)| more - income),
    };
    if is_mortgaged && demolished > 0 {
        tile.rent = t!("tile-demolished", count = demolished);
    }
    if tile.is_picked && !is_mortgaged {
        let [now, then] = [game.estate(), &planned]
            .map(|it| rent_in(game.board(), it, field).unwrap_or_default());
        tile.rent = t!("tile-rent-change", now = now, then = then);
    }
    let response = tile.show(ui, Sense::click());
    deed::inspect(controls, &response, field);

    let hint = one_more.err().filter(|_| !is_mortgaged).map(|refusal| controls.explain(refusal));
    let control = Control { id: &tile.id(), text: &tile.rent, enabled: hint.is_none(), hint };
    let has_levels = planned.next_sale(field) == Work::Demolish;
    let twice = if has_levels { Twice::CountsTwice } else { Twice::CountsOnce };
    let is_pressed = widgets::finish_with(ui, &response, control, twice);
    match last_pick {
        Some(place)
            if property::undo_button(ui, response.rect, field) || (is_pressed && is_mortgaged) =>
        {
            picked.remove(place);
            // With even building, later steps may have rested on that one.
            while !picked.is_empty() && game.plan_raising(me, picked).is_err() {
                picked.pop();
            }
        }
        _ if is_pressed => picked.push(field),
        _ => {}
    }
}
