//! How everyone stands, in both races.

use egui::{Align2, Color32, Context, Pos2, Rect, Ui, Vec2, vec2};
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

const HEIGHT: f32 = 52.0;
const WIDEST: f32 = 300.0;
/// A narrower chip leaves the roads and the army to its tooltip.
const LEAST_WIDTH_FOR_AWARDS: f32 = 180.0;
const FOR_ROOM: Vec2 = vec2(276.0, 76.0);
pub const COLUMN_WIDTH: f32 = FOR_ROOM.x + 8.0;

/// Where each seat is shown.
pub type Places = [Pos2; Seat::COUNT];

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

pub fn in_row(ui: &mut Ui, controls: &Controls) -> Places {
    let width =
        (ui.available_width() + theme::GAP) / controls.view.order().len() as f32 - theme::GAP;
    ui.horizontal(|ui| chips(ui, controls, vec2(width.min(WIDEST).floor(), HEIGHT))).inner
}

/// On a board for the room.
pub fn in_column(ctx: &Context, controls: &Controls) -> Places {
    dialog::bare(ctx, "players", (Align2::LEFT_CENTER, vec2(8.0, 24.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let height = (ctx.screen_rect().height() - 72.0) / controls.view.order().len() as f32 - 6.0;
        chips(ui, controls, FOR_ROOM.min(vec2(FOR_ROOM.x, height)))
    })
}

/// In turn order.
fn chips(ui: &mut Ui, controls: &Controls, size: Vec2) -> Places {
    let (view, mut places) = (controls.view, [Pos2::ZERO; Seat::COUNT]);
    for &seat in view.order() {
        let panel = canvas(ui, size, |sketch, rect| player(sketch, rect, controls, seat));
        places[seat.index()] = panel.rect.center();
        let [hand, held, road, army] = figures(controls, seat).map(|(_, count, _)| count);
        let (points, ducks) = (view.points(seat), view.ducks(seat));
        let text = format!("{points} {hand} {held} {ducks} {road} {army}");
        probe::note(ui, &format!("player-{}", seat.index()), &text, panel.rect, true);
        let goals = t!("isle-goals", points = view.options().points, ducks = view.options().ducks);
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
    let (view, player, scale) =
        (controls.view, controls.seating.player(seat), rect.height() / HEIGHT);
    let acting = if view.is_interlude() { view.on_turn() } else { controls.animator.on_turn };
    let (colour, is_on_turn) = (theme::colour(player.colour), acting == Some(seat));
    sketch.rect(
        rect,
        theme::RADIUS,
        theme::SUNKEN.lerp_to_gamma(colour, if is_on_turn { 0.2 } else { 0.0 }),
    );
    if is_on_turn {
        sketch.outline(rect, theme::RADIUS, 2.5, colour);
        let tip = rect.center_top() + vec2(0.0, 4.0);
        sketch.polygon([tip + vec2(-10.0, -11.0), tip + vec2(10.0, -11.0), tip], colour);
    }
    let [upper, lower] = [[0.08, 0.52], [0.56, 0.94]]
        .map(|rows| part(rect.shrink2(vec2(5.0, 0.0)), [0.0, 1.0], rows));
    let (mut name, points) =
        upper.split_left_right_at_x(upper.right() - (70.0 * scale).min(0.4 * rect.width()));
    sketch.badge(name.left_center() + vec2(11.5 * scale, 0.0), 11.5 * scale, player);
    (name.min.x, name.max.x) = (name.min.x + 27.0 * scale, name.max.x - 3.0);
    if let Some((glyph, tone)) = controls
        .seating
        .mark(seat)
        .filter(|_| name.width() > 60.0 || controls.seating.missing.contains(seat))
    {
        sketch.icon(name.right_center() - vec2(11.0, 0.0), 15.0, glyph, tone);
        name.max.x -= 21.0;
    }
    sketch.text(
        name,
        Align2::LEFT_CENTER,
        player.name.as_str(),
        bold((16.0 * scale).round()),
        theme::TEXT,
    );
    if !view.playing().contains(seat) {
        return sketch.text(lower, Align2::CENTER_CENTER, &t!("is-out"), bold(17.0), theme::MUTED);
    }
    race(
        sketch,
        points,
        (icon::STAR, theme::BRASS),
        [view.points(seat), view.options().points],
        "",
    );
    let shown = if rect.width() < LEAST_WIDTH_FOR_AWARDS { 2 } else { 4 };
    let (counts, ducks) = lower.split_left_right_at_x(points.left());
    let doubt = if doubtful_ducks(controls, seat) > 0 { "+" } else { "" };
    race(
        sketch,
        ducks,
        (theme::DUCK, art::colour(Resource::Duck)),
        [view.ducks(seat), view.options().ducks],
        doubt,
    );
    for (place, (glyph, count, tone)) in figures(controls, seat).into_iter().take(shown).enumerate()
    {
        let cell =
            part(counts, [place, place + 1].map(|edge| edge as f32 / shown as f32), [0.0, 1.0])
                .shrink2(vec2(1.0, 0.0));
        if tone == theme::BRASS {
            sketch.outline(cell, 5, 1.5, tone);
        }
        let size = (15.0 * scale).min(0.5 * cell.width()).round();
        let tone = if count == 0 { theme::FADED } else { tone };
        sketch.icon(
            spot(cell, 0.27, 0.5),
            size,
            glyph,
            if tone == theme::TEXT { theme::MUTED } else { tone },
        );
        sketch.text(
            part(cell, [0.54, 1.0], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            &count.to_string(),
            bold((16.0 * scale).round()),
            tone,
        );
    }
}

/// A bar that fills towards the goal.
fn race(
    sketch: &mut Sketch,
    bar: Rect,
    (glyph, tone): (&str, Color32),
    [count, goal]: [usize; 2],
    doubt: &str,
) {
    sketch.rect(bar, 5, if is_near(count, goal) { theme::RED_INK } else { theme::RAISED });
    sketch.rect(part(bar, [0.0, (count as f32 / goal as f32).min(1.0)], [0.9, 1.0]), 1, tone);
    sketch.icon(spot(bar, 0.15, 0.5), (0.76 * bar.height()).min(0.28 * bar.width()), glyph, tone);
    let text = format!("{count}{doubt}/{goal}");
    sketch.text(
        part(bar, [0.3, 0.94], [0.0, 0.94]),
        Align2::CENTER_CENTER,
        &text,
        bold((0.78 * bar.height()).round()),
        theme::TEXT,
    );
}
