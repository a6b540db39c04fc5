//! An event card's face, and how it turns over once it has been drawn.

use egui::{Align2, Context, Id, Order, Rect, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{art, words};
use crate::{
    rules::sold::{Board, CardId, Field},
    table::Player,
    ui::kit::{
        notes, probe,
        sketch::{Sketch, part, spot},
        stage,
        theme::{self, bold, regular},
        timeline::{between, ease},
        widgets::canvas,
    },
};

/// The part of a card's time in which it flies up from the deck, before it turns over.
pub const FLIGHT: f32 = 0.2;
const SIZE: egui::Vec2 = vec2(420.0, 200.0);

/// Above the lawn. `progress` is that of the event in which it is drawn.
pub fn hold_up(
    ctx: &Context,
    board: &Board,
    (card, field): (CardId, Field),
    player: &Player,
    progress: f32,
) {
    let turned = ease(between(progress, FLIGHT, FLIGHT + 0.08));
    let area = egui::Area::new(Id::new("card")).anchor(Align2::CENTER_TOP, on_lawn(ctx, SIZE.y));
    area.constrain_to(stage::rect(ctx))
        .order(Order::Middle)
        .interactable(false)
        .fade_in(false)
        .show(ctx, |ui| {
            let face = canvas(ui, SIZE, |sketch, whole| match turned {
                0.0 => {}
                1.0 => draw(sketch, whole, board, (card, field), player),
                _ => sketch.rect(
                    Rect::from_center_size(whole.center(), whole.size() * vec2(1.0, turned)),
                    16,
                    theme::PAPER,
                ),
            });
            if turned == 1.0 {
                probe::note(
                    ui,
                    "notice-card",
                    &words::effect(board, board.card(card).effect),
                    face.rect,
                    true,
                );
            }
        });
}

/// A card with the field on which it was drawn.
pub fn draw(
    sketch: &mut Sketch,
    rect: Rect,
    board: &Board,
    (id, field): (CardId, Field),
    player: &Player,
) {
    let (card, unit) = (board.card(id), rect.height() / 11.0);
    sketch.shadow(rect);
    sketch.rect(rect, 12, theme::PAPER);
    sketch.rect(
        part(rect, [0.0, 1.0], [0.0, 0.2]),
        egui::CornerRadius { nw: 12, ne: 12, ..Default::default() },
        art::CARD_BLUE,
    );
    sketch.icon(spot(rect, 0.08, 0.1), unit * 1.3, icon::CLIPBOARD_TEXT, theme::PAPER);
    let title = words::field_name(board, field);
    sketch.text(
        part(rect, [0.15, 0.85], [0.0, 0.2]),
        Align2::CENTER_CENTER,
        &title,
        bold(20.0),
        theme::PAPER,
    );
    sketch.badge(spot(rect, 0.92, 0.1), unit * 0.75, player);
    art::card_picture(sketch, part(rect, [0.025, 0.31], [0.24, 0.96]), card.effect);
    let text = |rows| part(rect, [0.33, 0.98], rows);
    sketch.paragraph(text([0.22, 0.6]), words::translated(&card.text), regular(19.0), theme::INK);
    sketch.line([spot(rect, 0.53, 0.62), spot(rect, 0.78, 0.62)], 1.5, theme::BRASS);
    sketch.paragraph(
        text([0.64, 0.97]),
        &words::effect(board, card.effect),
        bold(19.0),
        art::CARD_BLUE,
    );
}

/// From the stage's top centre, for something of that height that lies on the middle of the lawn.
pub fn on_lawn(ctx: &Context, height: f32) -> Vec2 {
    let aside = if stage::has_side_panel(ctx) { 0.0 } else { notes::COLUMN / 2.0 };
    vec2(-aside, 0.49 * stage::above_toolbar(ctx).height() - height / 2.0)
}
