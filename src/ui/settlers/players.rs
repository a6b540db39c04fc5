//! Left of the island: how everyone stands, in both races.

use egui::{Align2, Color32, Context, Pos2, Rect, vec2};
use egui_phosphor::fill as icon;

use super::{art, controls::Controls};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Award, Resource, SAFE_HAND, View},
    },
    text::t,
    ui::kit::{
        dialog, probe,
        sketch::{Sketch, part, spot},
        theme::{self, bold},
        widgets::{self, canvas},
    },
};

pub const WIDTH: f32 = 200.0;
const HEIGHT: f32 = 86.0;

/// Whether everyone should know that the end is near.
fn is_near(count: usize, goal: usize) -> bool {
    count * 5 >= goal * 4
}

/// After a theft, only the two who were there know whether a duck has changed hands.
pub fn doubtful_ducks(controls: &Controls, seat: Seat) -> usize {
    let view = controls.view;
    let most = view.pond(seat) + usize::from(view.count(seat).most[Resource::Duck]);
    if controls.viewer == Some(seat) || view.on_turn().is_none() {
        0
    } else {
        most.saturating_sub(view.ducks(seat))
    }
}

/// The rival who is nearest to winning by ducks, if they are near.
pub fn duck_threat(view: View, viewer: Option<Seat>) -> Option<Seat> {
    let rivals =
        view.playing().iter().filter(|&seat| Some(seat) != viewer && view.on_turn().is_some());
    rivals
        .max_by_key(|&seat| view.ducks(seat))
        .filter(|&seat| is_near(view.ducks(seat), view.options().ducks))
}

/// In turn order. Gives where each seat is shown.
pub fn show(ctx: &Context, controls: &Controls) -> [Pos2; Seat::COUNT] {
    let (view, mut places) = (controls.view, [Pos2::ZERO; Seat::COUNT]);
    dialog::bare(ctx, "players", (Align2::LEFT_TOP, vec2(8.0, 62.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for &seat in view.order() {
            let panel = canvas(ui, vec2(WIDTH, HEIGHT), |sketch, rect| {
                player(sketch, rect, controls, seat)
            });
            places[seat.index()] = panel.rect.right_center();
            let [hand, held, road, army] = figures(controls, seat).map(|(_, count, _)| count);
            let (points, ducks) = (view.points(seat), view.ducks(seat));
            let text = format!("{points} {hand} {held} {ducks} {road} {army}");
            probe::note(ui, &format!("player-{}", seat.index()), &text, panel.rect, true);
            let goals =
                t!("isle-goals", points = view.options().points, ducks = view.options().ducks);
            let figures = t!(
                "isle-figures",
                points = points,
                ducks = ducks,
                pond = view.pond(seat),
                hand = hand,
                held = held,
                road = road,
                army = army
            );
            let doubt = (doubtful_ducks(controls, seat) > 0).then(|| t!("isle-duck-doubt"));
            widgets::tooltip(
                &panel,
                &Vec::from_iter([figures, goals].into_iter().chain(doubt)).join("\n"),
            );
        }
    });
    places
}

/// Each with its icon and its colour.
fn figures(controls: &Controls, seat: Seat) -> [(&'static str, usize, Color32); 4] {
    let view = controls.view;
    let hand = view.hand_size(seat) + controls.animator.shown.landed[seat.index()].total();
    let is_at_risk = view.options().classic && hand > SAFE_HAND;
    let [road, army] = Award::ALL.map(|award| {
        let colour = if view.holder(award) == Some(seat) { theme::BRASS } else { theme::TEXT };
        (art::award_glyph(award), view.claim(seat, award).into(), colour)
    });
    [
        (icon::HAND, hand, if is_at_risk { theme::BAD } else { theme::TEXT }),
        (icon::CARDS, view.cards_held(seat), theme::TEXT),
        road,
        army,
    ]
}

fn player(sketch: &mut Sketch, rect: Rect, controls: &Controls, seat: Seat) {
    let (view, player) = (controls.view, controls.seating.player(seat));
    let acting = if view.is_interlude() { view.on_turn() } else { controls.animator.on_turn };
    let (colour, is_on_turn) = (theme::colour(player.colour), acting == Some(seat));
    sketch.rect(rect, 10, theme::PANEL.lerp_to_gamma(colour, if is_on_turn { 0.24 } else { 0.06 }));
    if is_on_turn {
        sketch.outline(rect, 10, 2.5, colour);
        let arrow = [vec2(-1.0, -10.0), vec2(9.0, 0.0), vec2(-1.0, 10.0)];
        sketch.polygon(arrow.map(|to| rect.right_center() + to), colour);
    }
    sketch.badge(spot(rect, 0.095, 0.2), 12.0, player);
    sketch.text(
        part(rect, [0.18, 0.85], [0.04, 0.36]),
        Align2::LEFT_CENTER,
        player.name.as_str(),
        bold(17.0),
        theme::TEXT,
    );
    if let Some((glyph, tone)) = controls.seating.mark(seat) {
        sketch.icon(spot(rect, 0.92, 0.2), 16.0, glyph, tone);
    }
    if !view.playing().contains(seat) {
        let below = part(rect, [0.05, 0.95], [0.4, 0.95]);
        return sketch.text(below, Align2::CENTER_CENTER, &t!("is-out"), bold(18.0), theme::MUTED);
    }

    let doubt = if doubtful_ducks(controls, seat) > 0 { "+" } else { "" };
    let races = [
        ([0.035, 0.485], icon::STAR, theme::BRASS, view.points(seat), "", view.options().points),
        (
            [0.515, 0.965],
            theme::DUCK,
            art::colour(Resource::Duck),
            view.ducks(seat),
            doubt,
            view.options().ducks,
        ),
    ];
    for (across, glyph, tone, count, doubt, goal) in races {
        let bar = part(rect, across, [0.39, 0.67]);
        let fill = if is_near(count, goal) {
            theme::RED_INK
        } else {
            theme::SUNKEN.lerp_to_gamma(tone, 0.38)
        };
        sketch.rect(bar, 5, theme::SUNKEN);
        sketch.rect(part(bar, [0.0, (count as f32 / goal as f32).min(1.0)], [0.0, 1.0]), 5, fill);
        sketch.icon(spot(bar, 0.15, 0.5), 19.0, glyph, tone);
        sketch.text(
            part(bar, [0.3, 0.96], [0.0, 1.0]),
            Align2::CENTER_CENTER,
            &format!("{count}{doubt}/{goal}"),
            bold(17.0),
            theme::TEXT,
        );
    }
    for (place, (glyph, count, tone)) in figures(controls, seat).into_iter().enumerate() {
        let cell =
            part(rect.shrink(5.0), [place as f32 / 4.0, (place + 1) as f32 / 4.0], [0.73, 1.0]);
        if tone == theme::BRASS {
            sketch.outline(cell, 6, 1.5, tone);
        }
        sketch.icon(
            spot(cell, 0.27, 0.5),
            16.0,
            glyph,
            if tone == theme::TEXT { theme::MUTED } else { tone },
        );
        sketch.text(
            part(cell, [0.5, 0.98], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            &count.to_string(),
            bold(16.0),
            tone,
        );
    }
}
