//! A whole deed: its price, rents, mortgage and building costs.

use egui::{Align2, Context, Order, Rect, Response, Ui, Vec2, vec2};

use super::{art, controls::Controls, words};
use crate::{
    rules::{
        index::Index,
        sold::{Estate, Field, FieldSet, Sold},
    },
    text::{
        sold::{
            deeds,
            rents::{level, rents},
        },
        t,
    },
    ui::kit::{
        fit, notes, probe,
        sketch::{Sketch, part, spot},
        stage,
        theme::{self, FADED_INK, INK, PAPER, bold, regular},
        widgets::{self, canvas},
    },
};

pub const SIZE: Vec2 = vec2(236.0, 334.0);
/// A deed can be this low, in smaller type. Below that it has its name and two rents, or only its name.
const LEAST_HEIGHT: f32 = 262.0;
const HEIGHT_WITH_TWO_RENTS: f32 = 82.0;
const HEIGHT_OF_NAME: f32 = 58.0;
const HEIGHT_WITHOUT_RENTS: f32 = 160.0;
/// With the line that says what landing there costs.
const HEIGHT_OF_OWNER: f32 = 84.0;

fn draw(sketch: &mut Sketch, rect: Rect, game: &Sold, estate: &Estate, field: Field) {
    let board = game.board();
    let (level, is_mortgaged) = (level(board, estate, field), estate.deed(field).mortgaged);
    let colour = art::field_colour(board, field);
    sketch.rect(rect, 10, PAPER);
    let inner = rect.shrink(8.0);
    // Thirteen rows and a half fill it, of which the name takes two and a half.
    let is_brief = rect.height() == HEIGHT_WITH_TWO_RENTS;
    let row_height = if is_brief { 17.0 } else { (inner.height() - 10.0) / 13.6 };
    let (head, type_size) = (
        inner.with_max_y(inner.top() + if is_brief { 28.0 } else { (2.5 * row_height).max(42.0) }),
        (row_height - 3.0).min(16.0).floor(),
    );
    sketch.rect(head, 5, colour);
    sketch.outline(inner, 5, 1.5, INK);
    sketch.icon(
        spot(head, 0.12, 0.5),
        (head.height() - 6.0).min(30.0),
        art::field_icon(board, field),
        theme::ink_on(colour),
    );
    sketch.paragraph(
        part(head, [0.22, 0.97], [0.05, 0.95]),
        &words::field_name(board, field),
        bold(23.0),
        theme::ink_on(colour),
    );

    if rect.height() <= HEIGHT_OF_NAME {
        return;
    }
    let body = inner.shrink2(vec2(8.0, 0.0)).with_min_y(head.bottom() + 3.0);
    let rents = rents(board, field);
    if rents.is_empty() {
        return sketch.paragraph(
            body.shrink(4.0),
            &deeds::description(game, field),
            regular(18.0),
            INK,
        );
    }
    let row = |sketch: &mut Sketch, top: f32, label: &str, value: &str, ink| {
        let line =
            Rect::from_min_size(egui::pos2(body.left(), top), vec2(body.width(), row_height));
        sketch.text(
            part(line, [0.0, 0.62], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            label,
            regular(type_size),
            ink,
        );
        sketch.text(
            part(line, [0.64, 1.0], [0.0, 1.0]),
            Align2::RIGHT_CENTER,
            value,
            bold(type_size),
            ink,
        );
    };
    let is_shown = |&(index, _): &(usize, _)| !is_brief || index == 0 || index + 1 == rents.len();
    for (line, (index, (label, value))) in rents.iter().enumerate().filter(is_shown).enumerate() {
        let top = body.top() + line as f32 * row_height;
        if level == Some(index) {
            sketch.rect(
                Rect::from_x_y_ranges(body.expand(4.0).x_range(), top..=top + row_height),
                4,
                theme::BRASS,
            );
        }
        row(sketch, top, label, value, if is_mortgaged { FADED_INK } else { INK });
    }
    if is_brief {
        return;
    }
    if board.street(field).is_none() {
        sketch.icon(
            spot(body, 0.5, 0.58),
            2.6 * row_height,
            art::field_icon(board, field),
            PAPER.lerp_to_gamma(colour, 0.3),
        );
    }
    let building = board
        .street(field)
        .map(|street| [(t!("deed-house"), street.house), (t!("deed-hotel"), street.house)]);
    let costs: Vec<_> = [(t!("deed-price"), board.price(field))]
        .into_iter()
        .chain(building.into_iter().flatten())
        .chain([(t!("deed-mortgage"), board.mortgage(field))])
        .collect();
    let top = body.bottom() - 3.0 - costs.len() as f32 * row_height;
    sketch.line(
        [egui::pos2(body.left(), top - 2.0), egui::pos2(body.right(), top - 2.0)],
        1.0,
        FADED_INK,
    );
    for (index, (label, amount)) in costs.into_iter().enumerate() {
        row(sketch, top + index as f32 * row_height, &label, &words::money(amount), INK);
    }
    if is_mortgaged {
        let stamp = inner.with_min_y(body.bottom() - row_height);
        let text = t!("deed-repayment", amount = words::money(board.repayment(field)));
        sketch.rect(stamp, 5, theme::RED_INK);
        sketch.text(
            stamp.shrink2(vec2(6.0, 0.0)),
            Align2::CENTER_CENTER,
            &text,
            bold(type_size),
            PAPER,
        );
    }
}

/// Across the available width, and as much of it as fits into `room`.
pub fn show(ui: &mut Ui, game: &Sold, estate: &Estate, field: Field, room: f32) {
    let [least, most] = if game.board().has_deed(field) {
        [LEAST_HEIGHT, SIZE.y]
    } else {
        [HEIGHT_WITHOUT_RENTS; 2]
    };
    let height = match room {
        _ if room >= least => room.min(most),
        HEIGHT_WITH_TWO_RENTS.. if game.board().has_deed(field) => HEIGHT_WITH_TWO_RENTS,
        _ => HEIGHT_OF_NAME,
    };
    let shown = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
        draw(sketch, rect, game, estate, field)
    });
    probe::note(ui, "whole-deed", &words::field_name(game.board(), field), shown.rect, true);
    if let Some((_, rent)) = rents(game.board(), field).first().filter(|_| height > HEIGHT_OF_NAME)
    {
        probe::note(ui, "rent-on-deed", rent, shown.rect, true);
    }
}

/// Makes the tile's deed the one that [`pane`] shows, while it is pointed at.
pub fn inspect(controls: &mut Controls, tile: &Response, field: Field) {
    if tile.hovered() || tile.has_focus() {
        controls.memory.inspected = Some(field);
    }
}

/// The deed's price and rents as a tile's tooltip, where there is no room for [`pane`].
pub fn in_place_of_pane(ctx: &Context, game: &Sold, field: Field) -> Option<String> {
    let price = (t!("deed-price"), words::money(game.board().price(field)));
    let figures = [price].into_iter().chain(rents(game.board(), field));
    let lines = figures.map(|(label, amount)| format!("{label}: {amount}"));
    fit::is_cramped(ctx).then(|| Vec::from_iter(lines).join("\n"))
}

/// The width that [`pane`] leaves. A cramped window has no room for it.
pub fn beside_pane(ui: &Ui) -> f32 {
    ui.available_width() - if fit::is_cramped(ui.ctx()) { 0.0 } else { SIZE.x + theme::GAP }
}

/// Beside a dialog's tiles: the one of `listed` that was pointed at last, as it is in `estate`.
pub fn pane(ui: &mut Ui, controls: &Controls, estate: &Estate, listed: FieldSet) {
    if fit::is_cramped(ui.ctx()) {
        return;
    }
    let field =
        controls.memory.inspected.filter(|&field| listed.contains(field)).or(listed.first());
    widgets::column(ui, SIZE.x, |ui| match field {
        Some(field) => show(ui, controls.view, estate, field, SIZE.y),
        None => _ = ui.allocate_space(SIZE),
    });
}

/// Beside the board, or on its other side if the pointer or a note is there.
pub fn show_pointed_at(ctx: &Context, controls: &Controls, field: Field) {
    let is_right_free = match stage::has_side_panel(ctx) {
        true => {
            ctx.pointer_hover_pos().is_some_and(|pointer| pointer.x < stage::rect(ctx).center().x)
        }
        false => notes::height(ctx) == 0.0 && !controls.animator.is_for_room,
    };
    let (corner, side) =
        if is_right_free { (Align2::RIGHT_TOP, -1.0) } else { (Align2::LEFT_TOP, 1.0) };
    let room = stage::above_toolbar(ctx).height() - 140.0;
    with_owner(
        ctx,
        controls,
        "pointed-at",
        (corner, vec2(12.0 * side, 58.0)),
        field,
        room.max(LEAST_HEIGHT),
    );
}

/// The field that the token on turn stands on, while the column beside the board has nothing else to show.
pub fn show_current(ctx: &Context, controls: &Controls) {
    let animator = controls.animator;
    let is_free = controls.memory.has_own_column
        && !animator.is_for_room
        && controls.memory.pointed_at.is_none();
    let field = animator.on_turn.map(|seat| animator.shown.positions[seat.index()]);
    let room = (notes::room(ctx) - HEIGHT_OF_OWNER).min(LEAST_HEIGHT);
    if let Some(field) = field.filter(|_| is_free && room > HEIGHT_OF_NAME) {
        with_owner(
            ctx,
            controls,
            "current-field",
            (Align2::RIGHT_BOTTOM, vec2(-12.0, -animator.toolbar_height() - 10.0)),
            field,
            room,
        );
    }
}

/// The deed, whose it is, and what landing there costs now.
fn with_owner(
    ctx: &Context,
    controls: &Controls,
    id: &str,
    (corner, offset): (Align2, Vec2),
    field: Field,
    room: f32,
) {
    let shown = &controls.animator.shown;
    let owner = shown.estate.deed(field).owner.map(|seat| controls.seating.player(seat));
    let landing = deeds::landing(controls.view, &shown.estate, shown.pot, field);
    // It must cover nothing that matters more. A note on the left can wait while the player points.
    let order = if corner == Align2::LEFT_TOP && fit::is_cramped(ctx) {
        Order::Foreground
    } else {
        Order::Background
    };
    let area = egui::Area::new(egui::Id::new(id))
        .anchor(corner, offset)
        .constrain_to(stage::rect(ctx))
        .order(order);
    area.interactable(false).fade_in(false).show(ctx, |ui| {
        ui.set_width(SIZE.x);
        ui.spacing_mut().item_spacing.y = 4.0;
        show(ui, controls.view, &shown.estate, field, room);
        let lines = owner.map(|owner| (Some(owner), owner.name.to_string())).into_iter();
        for (player, text) in lines.chain(landing.map(|text| (None, text))) {
            let strip = canvas(ui, vec2(SIZE.x, 34.0), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::PANEL);
                player.into_iter().for_each(|player| {
                    sketch.badge(rect.left_center() + vec2(19.0, 0.0), 12.0, player)
                });
                let (margin, ink) =
                    if player.is_some() { (36.0, theme::TEXT) } else { (8.0, theme::BRASS) };
                sketch.text(
                    rect.shrink2(vec2(margin, 0.0)),
                    Align2::CENTER_CENTER,
                    &text,
                    bold(17.0),
                    ink,
                );
            });
            probe::note(ui, id, &text, strip.rect, true);
        }
    });
}
