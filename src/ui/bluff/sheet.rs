//! Texts that are too long for the cards on the table or for the toolbar lie flat over the scene.

use egui::{Color32, Context, Rect, vec2};

use crate::{
    rules::{
        bluff::{CardId, Phase, View},
        index::Index,
    },
    ui::kit::{
        sketch::Sketch,
        stage,
        theme::{self, bold, regular},
    },
};

/// What the toolbar has for a question.
pub const QUESTION_HEIGHT: f32 = 72.0;
const LONG_QUESTION_CHARS: usize = 240;
const LONG_CARD_CHARS: usize = 60;
/// Below the clock.
const TOP: f32 = 62.0;
const EXPLANATION_HEIGHT: f32 = 94.0;

pub fn has_question(view: View) -> bool {
    let is_long = |question: &str| question.chars().count() > LONG_QUESTION_CHARS;
    view.phase() != Phase::Over && view.question().is_some_and(is_long)
}

pub fn has_cards(view: View) -> bool {
    let is_long = |text: &str| view.is_choice_round() && text.chars().count() > LONG_CARD_CHARS;
    has_question(view) || view.cards().any(|(_, answer)| is_long(answer.as_str()))
}

/// The cards' place, which leaves the question its share in proportion to their texts.
fn cards_area(ctx: &Context, view: View) -> Rect {
    let above = TOP + if view.explanation().is_some() { EXPLANATION_HEIGHT } else { 0.0 };
    let stage = stage::above_toolbar(ctx);
    let area = stage.shrink2(vec2(12.0, 0.0)).with_min_y(stage.top() + above);
    let asked = view.question().unwrap_or_default().chars().count() as f32;
    let longest = view.cards().map(|(_, it)| it.as_str().chars().count()).max().unwrap_or(0);
    let on_cards = ((longest + 120) * view.cards().count().max(4)) as f32;
    let share = if has_question(view) { (asked / (asked + on_cards)).min(0.6) } else { 0.0 };
    let over_toolbar = share * (area.height() + QUESTION_HEIGHT) - QUESTION_HEIGHT;
    area.with_max_y(area.bottom() - over_toolbar.max(0.0))
}

/// A long question grows upwards from its place in the toolbar.
pub fn question_rect(ctx: &Context, view: View, in_toolbar: Rect) -> Rect {
    in_toolbar.with_min_y(cards_area(ctx, view).bottom())
}

pub fn card_rect(ctx: &Context, view: View, card: CardId) -> Rect {
    let (area, count) = (cards_area(ctx, view), view.cards().count());
    let columns = if count > 6 { 3 } else { 2 };
    let size = area.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let size = size.min(vec2(f32::INFINITY, 220.0));
    let place = vec2((card.index() % columns) as f32, (card.index() / columns) as f32);
    Rect::from_min_size(area.min + place * size, size).shrink2(vec2(5.0, 7.0))
}

pub fn paint(sketch: &mut Sketch, rect: Rect, text: &str, rim: Option<Color32>) {
    rim.into_iter().for_each(|rim| sketch.rect(rect.expand(4.0), 12, rim));
    sketch.rect(rect, theme::RADIUS, theme::PAPER);
    let font = if text.chars().count() > LONG_CARD_CHARS { regular(21.0) } else { bold(24.0) };
    sketch.paragraph(rect.shrink2(vec2(18.0, 6.0)), text, font, theme::INK);
}
