//! What the screen says by itself. Nothing here needs a click.

use egui::{Align2, Context, Id, Order, Pos2, Rect, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{animator::Visible, art, controls::Controls, layout, story, words};
use crate::{
    rules::{
        Seat,
        index::Index,
        sold::{Account, Board, CardId, Event, Field, Money, Reason, TurnStage},
    },
    table::Player,
    text::t,
    ui::{
        kit::{
            camera::Camera,
            notice::{self, Headline},
            probe,
            sketch::{Sketch, on_screen, part, spot},
            stage,
            theme::{self, bold, regular, rgb},
            timeline::{arc, between, ease},
            widgets::canvas,
        },
        screen::names,
    },
};

/// The part of a card's time in which it flies up from the deck, before it turns over.
pub const CARD_FLIGHT: f32 = 0.2;
/// Below the far row of fields.
pub const LAWN_TOP: f32 = 140.0;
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

/// `purses` is where each seat's money is shown.
pub fn show(
    ctx: &Context,
    controls: &Controls,
    camera: &Camera,
    purses: &[Pos2],
    is_lawn_taken: bool,
) {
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
    let place = |account| match account {
        Account::Player(seat) => purses[Seat::index(seat)],
        Account::Bank => camera.project(layout::BANK, stage::rect(ctx)),
        Account::Pot => camera.project(layout::centre(Field::POT), stage::rect(ctx)),
    };
    match controls.animator.current() {
        Some((&Event::Paid { from, to, paid, .. }, progress)) => {
            flying_money(ctx, place(from), place(to), paid, progress)
        }
        Some((&Event::DebtPaid { debtor, creditor, paid }, progress)) => {
            flying_money(ctx, place(Account::Player(debtor)), place(creditor), paid, progress)
        }
        _ => {}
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
    let turned = ease(between(progress, CARD_FLIGHT, CARD_FLIGHT + 0.08));
    let area = egui::Area::new(Id::new("card")).anchor(Align2::CENTER_TOP, vec2(0.0, LAWN_TOP));
    area.constrain_to(stage::rect(ctx))
        .order(Order::Middle)
        .interactable(false)
        .fade_in(false)
        .show(ctx, |ui| {
            let face = canvas(ui, vec2(380.0, 220.0), |sketch, whole| match turned {
                0.0 => {}
                1.0 => draw_card(
                    sketch,
                    whole,
                    board,
                    (card, told.field),
                    controls.seating.player(seat),
                ),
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

/// Says whom the table is waiting for, and for what.
fn hint(ctx: &Context, controls: &Controls) {
    let (game, awaited) = (controls.view, controls.awaited());
    let seat = controls.asked.or(awaited.first()).or(controls.animator.on_turn);
    let is_ours = controls.asked.is_some();
    let mut text = match seat.map(|seat| controls.seating.name(seat)) {
        None if controls.animator.chronicle.winners.is_some() => return,
        None => t!("hint-order"),
        Some(name) if awaited.is_empty() => t!("hint-turn", name = name),
        Some(name) if game.on_turn().is_none() && is_ours => t!("hint-order-roll", name = name),
        Some(_) if game.on_turn().is_none() => {
            t!("hint-order-waiting", names = names(controls.seating.players, awaited))
        }
        Some(name) if game.offer().is_some() => t!("hint-offer", name = name),
        Some(name) if game.auction().is_some() && is_ours => t!("hint-bid", name = name),
        Some(name) if game.auction().is_some() => t!("hint-others-bid", name = name),
        Some(name) => match (game.for_sale(), game.stage(), is_ours) {
            (Some(_), _, true) => t!("hint-buy", name = name),
            (Some(field), _, false) => {
                t!("hint-others-buy", name = name, field = words::field_name(game.board(), field))
            }
            (_, TurnStage::MustRoll, true) if controls.animator.thrown.is_some() => {
                t!("hint-roll-again", name = name)
            }
            (_, TurnStage::MustRoll, true) => t!("hint-roll", name = name),
            (_, TurnStage::MustRoll, false) => t!("hint-others-roll", name = name),
            (.., true) if seat.is_some_and(|seat| game.is_in_debt(seat)) => {
                t!("hint-debt", name = name)
            }
            (.., false) if seat.is_some_and(|seat| game.is_in_debt(seat)) => {
                t!("hint-others-debt", name = name)
            }
            (.., true) => t!("hint-end", name = name),
            (.., false) => t!("hint-others-end", name = name),
        },
    };
    if let Some(limit) = game.options().round_limit {
        text += &format!(
            "  ·  {}",
            t!("hint-circuit", number = (game.circuits() + 1).min(limit), limit = limit)
        );
    }
    notice::hint(ctx, seat.map(|seat| controls.seating.player(seat)), &text, is_ours);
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
    Some(Headline(id, story::icon_of(event), colour, title))
}

/// A card with the field on which it was drawn.
pub fn draw_card(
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
    sketch.paragraph(
        part(rect, [0.05, 0.95], [0.22, 0.6]),
        words::translated(&card.text),
        regular(19.0),
        theme::INK,
    );
    sketch.line([spot(rect, 0.35, 0.62), spot(rect, 0.65, 0.62)], 1.5, theme::BRASS);
    sketch.paragraph(
        part(rect, [0.05, 0.95], [0.64, 0.97]),
        &words::effect(board, card.effect),
        bold(19.0),
        art::CARD_BLUE,
    );
}

fn flying_money(ctx: &Context, from: Pos2, to: Pos2, amount: Money, progress: f32) {
    if amount == Money::ZERO {
        return;
    }
    let notes = 2 + amount.0.ilog2() as usize / 2;
    let path = |t: f32| from.lerp(to, ease(t)) - vec2(0.0, 130.0 * arc(t));
    on_screen(&notice::flight_painter(ctx), |sketch| {
        for note in 0..notes {
            let start = 0.3 * note as f32 / notes as f32;
            let t = between(progress, start, start + 0.7);
            if 0.0 < t && t < 1.0 {
                let (at, tilt) = (
                    path(t) + Vec2::angled(note as f32 * 2.4) * 22.0 * arc(t),
                    (note as f32 + t * 5.0).sin() * 0.6,
                );
                let (along, across) =
                    (Vec2::angled(tilt) * 23.0, Vec2::angled(tilt).rot90() * 14.0);
                sketch.polygon(
                    [
                        at - along + across,
                        at + along + across,
                        at + along - across,
                        at - along - across,
                    ],
                    rgb(0xe4f3d6),
                );
                sketch.tilted_icon(at, 46.0, icon::MONEY, rgb(0x3b9150), tilt);
            }
        }
        let label = Rect::from_center_size(
            path(between(progress, 0.1, 0.95)) - vec2(0.0, 46.0),
            vec2(104.0, 34.0),
        );
        sketch.rect(label, 17, theme::INK);
        sketch.text(
            label.shrink(5.0),
            Align2::CENTER_CENTER,
            &words::money(amount),
            bold(21.0),
            theme::BRASS,
        );
    });
}
