//! What the screen says by itself. Nothing here needs a click.

use egui::{Align2, Color32, Context, Pos2, vec2};
use macroquad::math::{Vec3, vec3};

use super::{animator::Visible, card, controls::Controls, drama::Drama, layout, log, story, words};
use crate::{
    rules::{
        index::Index,
        sold::{Event, Field, Money, Reason},
    },
    text::{sold::calls, t, tell},
    ui::kit::{
        camera::Camera,
        notes,
        notice::{self, Headline},
        probe,
        sketch::{Sketch, on_screen},
        stage,
        theme::{self, bold},
        toolbar,
    },
};

const TOLD_FOR_SECONDS: f32 = 2.6;

/// The latest event worth a notice. It stays in view while the next ones are played.
pub struct Told {
    event: Event,
    /// Where its card was drawn.
    field: Field,
    drama: Option<Drama>,
    seconds: f32,
}

impl Told {
    pub fn of(event: &Event, shown: &Visible) -> Option<Self> {
        let field = match event {
            Event::DrewCard { seat, .. } => shown.positions[seat.index()],
            _ => headline(event).map(|_| Field::START)?,
        };
        Some(Self { event: event.clone(), field, drama: shown.drama, seconds: 0.0 })
    }

    /// Then it stands at the top, in the hint's place, since the camera has filled the stage.
    fn is_staged(&self, controls: &Controls) -> bool {
        self.drama.is_some()
            && controls.animator.current().is_some_and(|(event, _)| *event == self.event)
    }

    pub fn has_passed_after(&mut self, seconds: f32, current: Option<&Event>) -> bool {
        self.seconds += seconds;
        (self.seconds > TOLD_FOR_SECONDS || self.drama.is_some()) && current != Some(&self.event)
    }
}

pub fn show(ctx: &Context, controls: &Controls, camera: &Camera) {
    let told = controls.memory.told.as_ref();
    if told.is_none_or(|told| !told.is_staged(controls)) {
        hint(ctx, controls);
    }
    let rolls = &controls.animator.chronicle.order_rolls;
    notice::order_rolls(
        ctx,
        (Align2::CENTER_TOP, card::on_lawn(ctx, 240.0)),
        rolls,
        controls.seating.players,
    );
    if let Some(told) = told {
        tell(ctx, controls, told);
        ctx.request_repaint();
    }
    pot(ctx, controls, camera);
    own_token(ctx, controls, camera);
}

fn tell(ctx: &Context, controls: &Controls, told: &Told) {
    let board = controls.view.board();
    let Event::DrewCard { seat, card } = told.event else {
        let sentence = story::sentence(&told.event, board, controls.seating.reader());
        if let Some((Headline(id, glyph, colour, title), sentence)) =
            headline(&told.event).zip(sentence)
        {
            let title = match told.drama {
                Some(Drama::RuinousRent { .. }) => t!("notice-ruinous-rent"),
                Some(Drama::WholeGroup { .. }) => t!("notice-whole-group"),
                _ => title,
            };
            let place = if told.is_staged(controls) {
                card::on_lawn(ctx, 0.0) * vec2(1.0, 0.0) + vec2(0.0, 6.0)
            } else {
                card::on_lawn(ctx, 130.0)
            };
            notice::banner(
                ctx,
                Headline(id, glyph, colour, title),
                &sentence,
                (told.seconds * 0.8).min(0.5),
                place,
            );
        }
        return;
    };
    let progress = controls
        .animator
        .current()
        .filter(|(event, _)| **event == told.event && !controls.animator.motion.is_reduced)
        .map_or(1.0, |(_, progress)| progress);
    card::hold_up(ctx, board, (card, told.field), controls.seating.player(seat), progress);
}

/// The pot's amount stands on the road beside the field that pays it out.
fn pot(ctx: &Context, controls: &Controls, camera: &Camera) {
    let amount = controls.animator.shown.pot;
    if amount > Money::ZERO {
        let on_road = layout::frame(Field::POT).transform_point3(vec3(1.9, 0.0, -0.1));
        // Between the banner and the toolbar, also while the camera comes close.
        let free = stage::above_toolbar(ctx).shrink2(vec2(48.0, 13.0)).with_min_y(64.0);
        let at = free.clamp(camera.project(on_road, stage::rect(ctx)));
        let text = t!("pot-label", amount = words::money(amount));
        tag(ctx, "pot", (Align2::CENTER_CENTER, at), &text, theme::BRASS);
    }
}

/// Beside the viewer's token, on the side that is away from the board's middle.
fn own_token(ctx: &Context, controls: &Controls, camera: &Camera) {
    let Some(me) = controls.viewer.filter(|&me| controls.animator.shown.playing.contains(me))
    else {
        return;
    };
    let [token, middle] = [controls.animator.place_of_token(me).0 + Vec3::Y * 0.25, Vec3::ZERO]
        .map(|point| camera.project(point, stage::rect(ctx)));
    let beside = camera.project(camera.facing() * Vec3::X * 0.48, stage::rect(ctx)).x - middle.x;
    let column = if controls.memory.has_own_column { notes::COLUMN } else { 0.0 };
    let right = stage::rect(ctx).right() - column;
    let place = match token.x {
        // With no room beyond the road it stands above the token, where it hides no field's name.
        x if x < 90.0 || x > right - 90.0 => (Align2::CENTER_BOTTOM, token - vec2(0.0, beside)),
        x if x < middle.x => (Align2::RIGHT_CENTER, token - vec2(beside, 0.0)),
        _ => (Align2::LEFT_CENTER, token + vec2(beside, 0.0)),
    };
    let text = if controls.seating.reader().seat.is_some() {
        t!("own-token")
    } else {
        controls.seating.name(me)
    };
    tag(ctx, "own-token", place, &text, theme::colour(controls.seating.player(me).colour));
}

fn tag(ctx: &Context, id: &str, (anchor, at): (Align2, Pos2), text: &str, fill: Color32) {
    let ui = toolbar::over_scene(ctx);
    let width = ui.fonts(|fonts| Sketch::new(fonts).width_of(text, bold(14.0)));
    let label = anchor.anchor_size(at, vec2(width + 16.0, 22.0));
    on_screen(ui.painter(), |sketch| {
        sketch.rect(label.expand(1.5), 12, theme::PAPER);
        sketch.rect(label, 11, fill);
        sketch.text(label, Align2::CENTER_CENTER, text, bold(14.0), theme::ink_on(fill));
    });
    probe::note(&ui, id, text, label, true);
}

/// Says whom the table is waiting for, and for what.
fn hint(ctx: &Context, controls: &Controls) {
    let (game, awaited, reader) = (controls.view, controls.awaited(), controls.seating.reader());
    let seat = controls.called().or(awaited.first()).or(controls.animator.on_turn);
    let call = match seat {
        None if controls.animator.chronicle.winners.is_some() => return,
        None => t!("hint-order"),
        Some(seat) if awaited.is_empty() => tell!(reader, "hint-turn", seat),
        Some(seat) if controls.called().is_none() => calls::about(game, seat, reader),
        Some(seat) => calls::to(game, seat, controls.animator.thrown.is_some(), reader),
    };
    let text = Vec::from_iter([call].into_iter().chain(calls::turns_left(game))).join("  ·  ");
    controls.announce(ctx, seat, &text);
}

pub fn headline(event: &Event) -> Option<Headline> {
    let (good, bad, plain) = (notice::GOOD, notice::BAD, notice::PLAIN);
    let (id, colour, title) = match event {
        Event::Paid { reason: Reason::Salary, .. } => ("notice-salary", good, t!("notice-salary")),
        Event::Paid { reason: Reason::Pot, .. } => ("notice-pot", good, t!("notice-pot")),
        Event::Paid { reason: Reason::Rent(_), .. } => ("notice-rent", bad, t!("notice-rent")),
        Event::Paid { reason: Reason::Fine(_), .. } => ("notice-fine", bad, t!("notice-fine")),
        Event::Bought { .. } => ("notice-bought", good, t!("notice-bought")),
        Event::AuctionOpened { .. } => ("notice-auction", plain, t!("auction-title")),
        Event::DeclinedToBuy { .. } | Event::Unsold { .. } => {
            ("notice-not-bought", plain, t!("notice-not-bought"))
        }
        Event::Worked { work, .. } => ("notice-work", plain, words::work_title(*work)),
        Event::Arrested { .. } => ("notice-gulag", bad, t!("notice-gulag")),
        Event::StaysInGulag { .. } => ("notice-stays", plain, t!("notice-stays")),
        Event::Released { .. } => ("notice-released", good, t!("notice-released")),
        Event::Offered(_) => ("notice-offered", plain, t!("notice-offered")),
        Event::OfferAccepted(_) => ("notice-accepted", good, t!("notice-accepted")),
        Event::OfferDeclined(_) | Event::OfferRefused(..) | Event::OfferLapsed(_) => {
            ("notice-declined", bad, t!("notice-declined"))
        }
        Event::OfferWithdrawn(_) => ("notice-withdrawn", plain, t!("notice-withdrawn")),
        Event::TimedOut { .. } => ("notice-timed-out", plain, t!("notice-timed-out")),
        Event::WentOut { .. } => ("notice-out", bad, t!("notice-out")),
        _ => return None,
    };
    Some(Headline(id, log::icon_of(event), colour, title))
}
