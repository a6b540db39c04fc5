//! A chip for each player in the toolbar: their money, and the groups in which they hold deeds.

use egui::{Align2, Color32, Pos2, Rect, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{art, controls::Controls, dialogs::Dialog, words};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        sold::{Field, Money, Sold},
    },
    text::{t, tell},
    ui::kit::{
        probe,
        sketch::{Sketch, on_screen, part},
        theme::{self, bold, regular},
        widgets::{self, Control, lit},
    },
};

pub const CHIP_HEIGHT: f32 = 58.0;
const WIDEST_CHIP: f32 = 280.0;
const LEAST_CHIP_FOR_LABEL: f32 = 220.0;
/// The share of a chip's height that is above its groups.
const ABOVE_GROUPS: f32 = 0.69;

/// In turn order. Gives where each seat's money is shown.
pub fn show(ui: &mut Ui, controls: &mut Controls, height: f32) -> Vec<Pos2> {
    let order = controls.view.order();
    let width = ((ui.available_width() + theme::GAP) / order.len() as f32 - theme::GAP)
        .min(WIDEST_CHIP * height / CHIP_HEIGHT);
    let mut purses = vec![Pos2::ZERO; order.len()];
    for (&seat, key) in order.iter().zip(widgets::NUMBER_KEYS) {
        let (rect, response) = ui.allocate_exact_size(vec2(width.floor(), height), Sense::click());
        let fill = lit(theme::SUNKEN, &response);
        on_screen(ui.painter(), |sketch| chip(sketch, rect, fill, seat, controls));
        purses[seat.index()] = rect.center();
        let held =
            holdings(controls, seat).into_iter().map(|(_, owned, all)| format!("{owned}/{all}"));
        probe::note(
            ui,
            &format!("groups-{}", seat.index()),
            &Vec::from_iter(held).join(" "),
            rect,
            true,
        );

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
    let (upper, lower) = rect.split_top_bottom_at_fraction(ABOVE_GROUPS);
    sketch.badge(upper.left_center() + vec2(20.0, 1.0) * scale, 15.0 * scale, player);
    groups(sketch, lower.shrink2(vec2(6.0, 0.0)).with_max_y(lower.bottom() - 4.0), controls, seat);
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
    let text = upper
        .shrink2(vec2(4.0, 0.0))
        .with_min_y(upper.top() + 4.0)
        .with_min_x(rect.left() + 40.0 * scale);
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
        regular(15.0 * scale),
        theme::TEXT,
    );
    let money = if is_out { t!("is-out") } else { words::money(balance) };
    let ink = if balance < Money::ZERO && !is_out { theme::BAD } else { theme::TEXT };
    sketch.text(amount, Align2::LEFT_CENTER, &money, bold(18.0 * scale), ink);
    if is_out {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN.gamma_multiply(0.6));
    }
}

/// Each group in which the seat holds a street: one of its streets, how many they hold, and how many there are.
fn holdings(controls: &Controls, seat: Seat) -> Vec<(Field, usize, usize)> {
    let owned = controls.animator.shown.estate.owned_by(seat);
    let groups = controls.view.board().groups.iter();
    groups
        .filter_map(|&group| Some(((group & owned).first()?, (group & owned).len(), group.len())))
        .collect()
}

/// Each has its symbol on a tab, beside a pip for each street. A whole group is framed in brass.
fn groups(sketch: &mut Sketch, row: Rect, controls: &Controls, seat: Seat) {
    let (held, board) = (holdings(controls, seat), controls.view.board());
    let step = (row.width() / held.len() as f32).min(2.8 * row.height());
    for (place, (street, owned, all)) in held.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            row.min + vec2(place as f32 * step, 0.0),
            vec2(step - 3.0, row.height()),
        );
        let (colour, is_whole) = (art::field_colour(board, street), owned == all);
        let tab = cell.with_max_x(cell.right().min(cell.left() + cell.height()));
        let ink = if is_whole { theme::BRASS } else { theme::TEXT };
        sketch.rect(cell, 3, theme::RAISED);
        if is_whole {
            sketch.outline(cell.expand(0.5), 4, 1.5, ink);
        }
        sketch.rect(tab, 3, colour);
        sketch.icon(
            tab.center(),
            0.8 * row.height(),
            art::field_icon(board, street),
            theme::ink_on(colour),
        );
        let pips = cell.with_min_x(tab.right()).shrink2(vec2(2.0, 3.0));
        for pip in (0..all).filter(|_| pips.width() > 2.0 * all as f32) {
            let across = [pip, pip + 1].map(|edge| edge as f32 / all as f32);
            let tone = if pip < owned { ink } else { theme::SUNKEN };
            sketch.rect(part(pips, across, [0.0, 1.0]).shrink2(vec2(0.7, 0.0)), 1, tone);
        }
    }
}
