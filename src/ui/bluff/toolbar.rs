//! What is always in view: the question, the time left, and everyone's points.

use egui::{Align2, Color32, Context, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{form::Controls, prompts, sheet};
use crate::{
    rules::{Seat, SeatSet, bluff::Phase, index::Index},
    text::t,
    ui::{
        intent::Intent,
        kit::{
            dialog, notice, probe, repaint,
            sketch::{Sketch, on_screen, part, spot},
            theme::{self, bold, regular},
            toolbar,
            widgets::{self, button, canvas},
        },
        screen::Request,
    },
};

pub const HEIGHT: f32 = 198.0;
const URGENT_SECONDS: u64 = 10;

pub fn show(ctx: &Context, controls: &mut Controls) {
    let colour = controls
        .at_the_controls()
        .map_or(theme::LINE, |seat| theme::colour(controls.seating.player(seat).colour));
    toolbar::show(ctx, colour, |ui| {
        let question = controls.view.question().unwrap_or_default();
        let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), sheet::QUESTION_HEIGHT));
        let is_long = sheet::has_question(controls.view);
        if is_long {
            rect = sheet::question_rect(ctx, controls.view, rect);
        }
        on_screen(&ctx.layer_painter(ui.layer_id()), |sketch| {
            if is_long {
                return sheet::paint(sketch, rect, question, None);
            }
            sketch.rect(rect, theme::RADIUS, theme::PAPER);
            sketch.paragraph(rect.shrink2(vec2(20.0, 5.0)), question, bold(26.0), theme::INK);
        });
        probe::note(ui, "question", question, rect, true);
        widgets::row_from_right(ui, theme::BUTTON_HEIGHT, |ui| {
            if button!("settings").icon_only(icon::GEAR_SIX, theme::BUTTON_HEIGHT).show(ui) {
                controls.request = Some(Request::App(Intent::OpenMenu));
            }
            prompts::row(ui, controls);
        });
        ui.horizontal(|ui| chips(ui, controls));
    });
}

fn chips(ui: &mut Ui, controls: &Controls) {
    let scores = controls.view.scores();
    let width =
        ((ui.available_width() + theme::GAP) / scores.len() as f32 - theme::GAP).min(230.0).floor();
    for seat in SeatSet::first_n(scores.len()).iter() {
        let shown =
            canvas(ui, vec2(width, 46.0), |sketch, rect| chip(sketch, rect, controls, seat));
        probe::note(
            ui,
            &format!("player-{}", seat.index()),
            &scores[seat.index()].to_string(),
            shown.rect,
            true,
        );
    }
}

fn chip(sketch: &mut Sketch, rect: Rect, controls: &Controls, seat: Seat) {
    let (view, player) = (controls.view, controls.seating.player(seat));
    sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
    sketch.badge(rect.left_center() + vec2(19.0, 0.0), 14.0, player);
    let text = rect.shrink(3.0).with_min_x(rect.left() + 38.0);
    sketch.text(
        part(text, [0.0, 1.0], [0.0, 0.45]),
        Align2::LEFT_CENTER,
        player.name.as_str(),
        regular(15.0),
        theme::TEXT,
    );
    let (mut foot, score) =
        (part(text, [0.0, 1.0], [0.45, 1.0]), view.scores()[seat.index()].to_string());
    sketch.text(foot, Align2::LEFT_CENTER, &score, bold(20.0), theme::TEXT);
    let gain = controls.animator.outcome().map_or(0, |outcome| outcome.gains[seat.index()]);
    if gain > 0 {
        let beside = foot.with_min_x(foot.left() + sketch.width_of(&score, bold(20.0)) + 6.0);
        sketch.text(beside, Align2::LEFT_CENTER, &format!("+{gain}"), bold(17.0), theme::GOOD);
    }
    let has_answered = controls.answered.contains(seat)
        && view.awaiting().prompt().is_some()
        && view.phase() != Phase::Voting;
    for (glyph, tone) in controls
        .seating
        .mark(seat)
        .into_iter()
        .chain(has_answered.then_some((icon::CHECK_CIRCLE, theme::GOOD)))
    {
        sketch.icon(foot.right_center() - vec2(11.0, 0.0), 17.0, glyph, tone);
        foot.max.x -= 20.0;
    }
    if !view.playing().contains(seat) {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN.gamma_multiply(0.7));
    }
}

pub fn clock(ctx: &Context, controls: &mut Controls) {
    let view = controls.view;
    if view.awaiting().winners().is_some() {
        return;
    }
    // The table's limit also covers the animations before a prompt.
    let left = controls
        .seating
        .seconds_left
        .zip(view.seconds_to_think())
        .map(|(left, whole)| left.min(whole.into()))
        .filter(|_| controls.seating.is_live);
    let is_urgent = left.is_some_and(|left| left <= URGENT_SECONDS);
    let is_ours = controls.at_the_controls().or(controls.covered).is_some();
    controls.memory.alarm.set(ctx, is_urgent && is_ours);
    let is_lit = is_urgent && ctx.input(|input| input.time.fract() < 0.5);
    if is_urgent {
        repaint::soon(ctx);
    }
    if is_lit && is_ours {
        let screen = ctx.screen_rect();
        on_screen(&notice::flight_painter(ctx), |sketch| {
            sketch.outline(screen, 0, 7.0, theme::RED_INK)
        });
    }
    dialog::bare(ctx, "clock", (Align2::CENTER_TOP, vec2(0.0, 12.0)), |ui| {
        let seconds = left.map(|left| left.to_string()).unwrap_or_else(|| "–".into());
        let pill = canvas(ui, vec2(290.0, 44.0), |sketch, rect| {
            sketch.rect(rect, 22, if is_lit { theme::RED_INK } else { theme::PANEL });
            let round =
                t!("bluff-round", number = view.round_number(), rounds = view.options().rounds);
            sketch.text(
                part(rect, [0.07, 0.6], [0.0, 1.0]),
                Align2::LEFT_CENTER,
                &round,
                bold(18.0),
                Color32::WHITE,
            );
            sketch.icon(
                spot(rect, 0.7, 0.5),
                24.0,
                if is_urgent { icon::ALARM } else { icon::TIMER },
                theme::BRASS,
            );
            sketch.text(
                part(rect, [0.76, 0.94], [0.0, 1.0]),
                Align2::CENTER_CENTER,
                &seconds,
                bold(26.0),
                Color32::WHITE,
            );
        });
        probe::note(
            ui,
            if is_urgent { "time-is-short" } else { "time" },
            &seconds,
            pill.rect,
            true,
        );
    });
}
