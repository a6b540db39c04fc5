//! What the screen says by itself. Nothing here needs a click.

use egui::{Align2, Context, Rect, vec2};
use macroquad::math::vec3;

use super::{animator::Visible, card, controls::Controls, layout, log, story, words};
use crate::{
    rules::{
        index::Index,
        sold::{Event, Field, Money, Reason},
    },
    text::{sold::calls, t, tell},
    ui::kit::{
        camera::Camera,
        notice::{self, Headline},
        probe,
        sketch::{Sketch, on_screen},
        stage,
        theme::{self, bold},
        toolbar,
    },
};

/// Below the far row of fields.
pub const LAWN_TOP: f32 = 150.0;
const TOLD_FOR_SECONDS: f32 = 2.6;

/// The latest event worth a notice. It stays in view while the next ones are played.
pub struct Told {
    event: Event,
    /// Where its card was drawn.
    field: Field,
    seconds: f32,
}

impl Told {
    pub fn of(event: &Event, shown: &Visible) -> Option<Self> {
        let field = match event {
            Event::DrewCard { seat, .. } => shown.positions[seat.index()],
            _ => headline(event).map(|_| Field::START)?,
        };
        Some(Self { event: event.clone(), field, seconds: 0.0 })
    }

    pub fn has_passed_after(&mut self, seconds: f32, current: Option<&Event>) -> bool {
        self.seconds += seconds;
        self.seconds > TOLD_FOR_SECONDS && current != Some(&self.event)
    }
}

pub fn show(ctx: &Context, controls: &Controls, is_lawn_taken: bool) {
    hint(ctx, controls);
    notice::order_rolls(
        ctx,
        (Align2::LEFT_TOP, vec2(12.0, 70.0)),
        &controls.animator.chronicle.order_rolls,
        controls.seating.players,
    );
    if let Some(told) = controls.memory.told.as_ref().filter(|_| !is_lawn_taken) {
        tell(ctx, controls, told);
        ctx.request_repaint();
    }
}

fn tell(ctx: &Context, controls: &Controls, told: &Told) {
    let board = controls.view.board();
    let Event::DrewCard { seat, card } = told.event else {
        let sentence = story::sentence(&told.event, board, controls.seating.reader());
        if let Some((headline, sentence)) = headline(&told.event).zip(sentence) {
            notice::banner(
                ctx,
                headline,
                &sentence,
                (told.seconds * 0.8).min(0.5),
                LAWN_TOP - 18.0,
            );
        }
        return;
    };
    let progress = controls
        .animator
        .current()
        .filter(|(event, _)| **event == told.event)
        .map_or(1.0, |(_, progress)| progress);
    card::hold_up(ctx, board, (card, told.field), controls.seating.player(seat), progress);
}

/// Its amount, beside its coins.
pub fn pot(ctx: &Context, controls: &Controls, camera: &Camera) {
    let amount = controls.animator.shown.pot;
    if amount == Money::ZERO {
        return;
    }
    let beside_coins = layout::pot().transform_point3(vec3(-0.5, 0.0, -0.5));
    let (ui, text) = (toolbar::over_scene(ctx), t!("pot-label", amount = words::money(amount)));
    let centre = camera.project(beside_coins, stage::rect(ctx));
    let width = ui.fonts(|fonts| Sketch::new(fonts).width_of(&text, bold(14.0)));
    let label = Rect::from_center_size(centre, vec2(width + 16.0, 22.0));
    on_screen(ui.painter(), |sketch| {
        sketch.rect(label, 11, theme::INK);
        sketch.text(label, Align2::CENTER_CENTER, &text, bold(14.0), theme::BRASS);
    });
    probe::note(&ui, "pot", &text, label, true);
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
