//! A whole deed: its price, rents, mortgage and building costs.

use egui::{Align2, Context, Rect, Response, Ui, Vec2, vec2};

use super::{art, controls::Controls, words};
use crate::{
    rules::sold::{Estate, Field, FieldSet, Sold},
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
const ROW: f32 = 22.0;

fn draw(sketch: &mut Sketch, rect: Rect, game: &Sold, estate: &Estate, field: Field) {
    let board = game.board();
    let (level, is_mortgaged) = (level(board, estate, field), estate.deed(field).mortgaged);
    let colour = art::field_colour(board, field);
    sketch.rect(rect, 10, PAPER);
    let inner = rect.shrink(8.0);
    let head = inner.with_max_y(inner.top() + 58.0);
    sketch.rect(head, 5, colour);
    sketch.outline(inner, 5, 1.5, INK);
    sketch.icon(spot(head, 0.14, 0.5), 38.0, art::field_icon(board, field), theme::ink_on(colour));
    sketch.paragraph(
        part(head, [0.26, 0.97], [0.05, 0.95]),
        &words::field_name(board, field),
        bold(23.0),
        theme::ink_on(colour),
    );

    let body = inner.shrink2(vec2(8.0, 0.0)).with_min_y(head.bottom() + 6.0);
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
        let line = Rect::from_min_size(egui::pos2(body.left(), top), vec2(body.width(), ROW));
        sketch.text(
            part(line, [0.0, 0.62], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            label,
            regular(16.0),
            ink,
        );
        sketch.text(
            part(line, [0.64, 1.0], [0.0, 1.0]),
            Align2::RIGHT_CENTER,
            value,
            bold(16.0),
            ink,
        );
    };
    for (index, (label, value)) in rents.iter().enumerate() {
        let top = body.top() + index as f32 * ROW;
        if level == Some(index) {
            sketch.rect(
                Rect::from_x_y_ranges(body.expand(4.0).x_range(), top..=top + ROW),
                4,
                theme::BRASS,
            );
        }
        row(sketch, top, label, value, if is_mortgaged { FADED_INK } else { INK });
    }
    if board.street(field).is_none() {
        sketch.icon(
            spot(body, 0.5, 0.58),
            80.0,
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
    let top = body.bottom() - 3.0 - costs.len() as f32 * (ROW - 1.0);
    sketch.line(
        [egui::pos2(body.left(), top - 2.0), egui::pos2(body.right(), top - 2.0)],
        1.0,
        FADED_INK,
    );
    for (index, (label, amount)) in costs.into_iter().enumerate() {
        row(sketch, top + index as f32 * (ROW - 1.0), &label, &words::money(amount), FADED_INK);
    }
    if is_mortgaged {
        let stamp = inner.with_min_y(body.bottom() - ROW);
        let text = t!("deed-repayment", amount = words::money(board.repayment(field)));
        sketch.rect(stamp, 5, theme::RED_INK);
        sketch.text(stamp.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER, &text, bold(16.0), PAPER);
    }
}

pub fn show(ui: &mut Ui, game: &Sold, estate: &Estate, field: Field) {
    let shown = canvas(ui, SIZE, |sketch, rect| draw(sketch, rect, game, estate, field));
    probe::note(ui, "whole-deed", &words::field_name(game.board(), field), shown.rect, true);
}

/// Makes the tile's deed the one that [`pane`] shows, while it is pointed at.
pub fn inspect(controls: &mut Controls, tile: &Response, field: Field) {
    if tile.hovered() || tile.has_focus() {
        controls.memory.inspected = Some(field);
    }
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
        Some(field) => show(ui, controls.view, estate, field),
        None => _ = ui.allocate_space(SIZE),
    });
}

/// The deed, whose it is, and what landing there costs now.
pub fn show_pointed_at(ctx: &Context, controls: &Controls, field: Field) {
    let deed = controls.animator.shown.estate.deed(field);
    let shown = &controls.animator.shown;
    let now = deeds::landing(controls.view, &shown.estate, shown.pot, field);
    let is_in_the_way =
        ctx.pointer_hover_pos().is_some_and(|pointer| pointer.x > stage::rect(ctx).center().x);
    // With no side panel, the notes stand in the stage's right corner.
    let has_notes = stage::rect(ctx).right() >= ctx.screen_rect().right();
    let below_notes = if has_notes { notes::height(ctx) } else { 0.0 };
    let (corner, offset) = match is_in_the_way {
        true => (Align2::LEFT_TOP, vec2(12.0, 58.0)),
        false => (Align2::RIGHT_TOP, vec2(-12.0, 58.0 + below_notes)),
    };
    let area = egui::Area::new("pointed-at".into())
        .anchor(corner, offset)
        .constrain_to(stage::rect(ctx))
        // It must cover nothing that matters more.
        .order(egui::Order::Background);
    area.interactable(false).fade_in(false).show(ctx, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        show(ui, controls.view, &controls.animator.shown.estate, field);
        let owner = deed.owner.map(|seat| controls.seating.player(seat));
        for (player, text) in owner
            .map(|owner| (Some(owner), owner.name.to_string()))
            .into_iter()
            .chain(now.map(|now| (None, now)))
        {
            let strip = canvas(ui, vec2(SIZE.x, 34.0), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::PANEL);
                player.into_iter().for_each(|player| {
                    sketch.badge(rect.left_center() + vec2(19.0, 0.0), 12.0, player)
                });
                let room = rect.shrink2(vec2(if player.is_some() { 36.0 } else { 8.0 }, 0.0));
                sketch.text(
                    room,
                    Align2::CENTER_CENTER,
                    &text,
                    bold(17.0),
                    if player.is_some() { theme::TEXT } else { theme::BRASS },
                );
            });
            probe::note(ui, "pointed-at", &text, strip.rect, true);
        }
    });
}
