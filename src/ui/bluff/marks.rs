//! Clicking the cards on the table, and the marks and points that appear on them.

use egui::{Align2, Color32, Context, Id, Pos2, Rect, Sense, vec2};
use egui_phosphor::fill as icon;

use super::{animator::Animator, form::Controls, poses, sheet};
use crate::{
    rules::{
        Seat,
        bluff::{Answer, CardId, Event, Phase},
        index::Index,
    },
    text::t,
    ui::kit::{
        notice, probe,
        sketch::{Sketch, on_screen},
        stage,
        theme::{self, bold},
        timeline::{between, ease},
        toolbar,
        widgets::{self, Control},
    },
};

pub fn show(ctx: &Context, controls: &mut Controls) {
    let (view, ui) = (controls.view, toolbar::over_scene(ctx));
    let most = match view.phase() {
        _ if controls.asked.is_none() => 0,
        Phase::Picking => 1,
        Phase::Proposing => 2,
        _ => 0,
    };
    controls.memory.pointed_at = None;
    let are_laid_out = !controls.animator.is_dealing();
    for (card, answer) in view.cards().filter(|_| are_laid_out) {
        let rect = match sheet::has_cards(view) {
            true => sheet::card_rect(ctx, view, card),
            false => poses::laid_out(card, view.cards().count()).on_screen(stage::rect(ctx)),
        };
        let response = ui.interact(
            rect,
            Id::new(("card", card.index())),
            if most > 0 { Sense::click() } else { Sense::hover() },
        );
        let control = Control {
            id: &format!("card-{}", card.index()),
            text: answer.as_str(),
            enabled: most > 0,
            hint: None,
        };
        if widgets::finish(&ui, &response, control)
            || (most > 0 && widgets::take_key(&ui, widgets::NUMBER_KEYS[card.index()]))
        {
            select(&mut controls.memory.selected, card, most);
        }
        if most > 0
            && !controls.memory.hides_choice(view.phase())
            && (response.hovered() || response.has_focus())
        {
            controls.memory.pointed_at = Some(card);
        }
        if sheet::has_cards(view) {
            let rim = controls.memory.rim(controls.animator, card);
            on_screen(ui.painter(), |sketch| sheet::paint(sketch, rect, answer.as_str(), rim));
        }
        let mut verdict = None;
        on_screen(&notice::flight_painter(ctx), |sketch| {
            verdict = personal(sketch, rect, controls, card, answer);
            public(sketch, rect, controls, card);
            if most > 0 {
                tag(
                    sketch,
                    rect.left_top() + vec2(8.0, 4.0),
                    &(card.index() + 1).to_string(),
                    theme::PANEL,
                );
            }
        });
        verdict.into_iter().for_each(|id| probe::note(&ui, id, answer.as_str(), rect, true));
    }
}

fn select(selected: &mut Vec<CardId>, card: CardId, most: usize) {
    match selected.iter().position(|&other| other == card) {
        Some(place) if most > 1 => drop(selected.remove(place)),
        _ => selected.push(card),
    }
    selected.drain(..selected.len().saturating_sub(most));
}

fn tag(sketch: &mut Sketch, centre: Pos2, text: &str, fill: Color32) {
    let pill = Rect::from_center_size(centre, vec2(sketch.width_of(text, bold(15.0)) + 16.0, 24.0));
    sketch.rect(pill, 12, fill);
    sketch.text(pill, Align2::CENTER_CENTER, text, bold(15.0), theme::ink_on(fill));
}

/// Whether the viewer's pick is on this card, and if so, whether it has turned out right.
pub fn verdict(animator: &Animator, viewer: Option<Seat>, card: CardId) -> Option<bool> {
    let view = animator.view(viewer);
    view.truth()
        .filter(|_| view.own_pick() == Some(card))
        .map(|truth| truth == card || animator.is_scored_as_true(card))
}

/// What only this player sees. Gives the id of the verdict on their pick, if it is shown here.
fn personal(
    sketch: &mut Sketch,
    rect: Rect,
    controls: &Controls,
    card: CardId,
    answer: &Answer,
) -> Option<&'static str> {
    if controls.view.own_answer().is_some_and(|own| own.is_like(answer))
        && !controls.animator.is_scored()
    {
        tag(sketch, rect.center_bottom(), &t!("bluff-yours"), notice::PLAIN);
    }
    let (id, glyph, fill) = match verdict(controls.animator, controls.memory.viewer, card) {
        _ if controls.memory.shows_as_selected(controls.animator, card) => {
            ("selected", icon::HAND_POINTING, theme::BRASS)
        }
        Some(true) => ("picked-right", icon::CHECK_CIRCLE, notice::GOOD),
        Some(false) => ("picked-wrong", icon::X_CIRCLE, notice::BAD),
        None => return None,
    };
    let centre = rect.right_top() + vec2(-10.0, 6.0);
    sketch.circle(centre, 19.0, fill);
    sketch.icon(centre, 28.0, glyph, theme::ink_on(fill));
    Some(id)
}

fn public(sketch: &mut Sketch, rect: Rect, controls: &Controls, card: CardId) {
    let Some(outcome) = controls.animator.outcome() else {
        if controls.view.truth() == Some(card)
            && controls.animator.during(Event::TruthShown).is_none_or(|t| t > 0.6)
        {
            tag(sketch, rect.center_top(), &t!("bluff-truth"), notice::GOOD);
        }
        return;
    };
    let scored = &outcome.cards[card.index()];
    if scored.picks > 0 {
        tag(sketch, rect.center_bottom(), &t!("bluff-picks", count = scored.picks), theme::PANEL);
    }
    // They keep clear of the points in the middle.
    let step = ((rect.width() / 2.0 - 48.0) / scored.authors.len() as f32).min(20.0);
    for (place, author) in scored.authors.iter().enumerate() {
        sketch.badge(
            rect.left_top() + vec2(6.0 + place as f32 * step, 6.0),
            15.0,
            controls.seating.player(author),
        );
    }
    if scored.points > 0 {
        let risen =
            controls.animator.during(Event::Scored).map_or(1.0, |t| ease(between(t, 0.0, 0.15)));
        let bubble = Rect::from_center_size(
            rect.center_top() + vec2(0.0, 26.0 - 32.0 * risen),
            vec2(64.0, 36.0),
        );
        sketch.rect(
            bubble,
            18,
            if outcome.true_cards.contains(card) { theme::GOOD } else { theme::BRASS },
        );
        sketch.text(
            bubble,
            Align2::CENTER_CENTER,
            &format!("+{}", scored.points),
            bold(25.0),
            theme::INK,
        );
    }
}
