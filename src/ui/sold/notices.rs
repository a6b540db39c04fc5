//! What the screen says by itself. Nothing here needs a click: it all passes with its event.

use egui::{Align2, Context, Pos2, Rect, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{art, controls::Controls, layout, words};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        sold::{Account, CardId, Event, Field, Money, Reason, TurnStage},
    },
    text::t,
    ui::kit::{
        camera::Camera,
        dialog,
        notice::{self, Headline},
        probe,
        sketch::{on_screen, part, spot},
        theme::{self, bold, regular, rgb},
        timeline::{arc, between, ease},
        widgets::canvas,
    },
};

/// The part of a card's time in which it flies up from the deck, before it turns over.
pub const CARD_FLIGHT: f32 = 0.13;

/// `purses` is where each seat's money is shown.
pub fn show(ctx: &Context, controls: &Controls, camera: &Camera, purses: &[Pos2]) {
    hint(ctx, controls);
    notice::order_rolls(
        ctx,
        (Align2::LEFT_TOP, vec2(12.0, 70.0)),
        &controls.animator.chronicle.order_rolls,
        controls.seating.players,
    );
    let Some((event, progress)) = controls.animator.current() else { return };
    let place = |account| match account {
        Account::Player(seat) => purses[Seat::index(seat)],
        Account::Bank => camera.project(layout::BANK, ctx.screen_rect()),
        Account::Pot => camera.project(layout::centre(Field::POT), ctx.screen_rect()),
    };
    match *event {
        Event::DrewCard { seat, card: id } => card(ctx, controls, seat, id, progress),
        Event::Paid { from, to, paid, .. } => {
            flying_money(ctx, place(from), place(to), paid, progress)
        }
        Event::DebtPaid { debtor, creditor, paid } => {
            flying_money(ctx, place(Account::Player(debtor)), place(creditor), paid, progress)
        }
        _ => {}
    }
    if let Some((headline, (_, sentence))) =
        headline(event).zip(words::sentence(event, controls.game.board(), controls.seating.players))
    {
        notice::banner(ctx, headline, &sentence, progress);
    }
}

/// Says whom the table is waiting for, and for what.
fn hint(ctx: &Context, controls: &Controls) {
    let game = controls.game;
    let waiting_for = game
        .awaiting()
        .prompt()
        .filter(|_| !controls.animator.staging.is_busy())
        .and_then(|prompt| prompt.seats.first());
    let seat = waiting_for.or(controls.animator.shown.on_turn);
    let mut text = match (seat.map(|seat| controls.seating.name(seat)), controls.asked) {
        (None, _) if game.awaiting().winners().is_some() => return,
        (None, _) => t!("hint-order"),
        (Some(name), _) if waiting_for.and(game.offer()).is_some() => t!("hint-offer", name = name),
        (Some(name), _) if waiting_for.and(game.auction()).is_some() => t!("hint-bid", name = name),
        (Some(name), None) => t!("hint-turn", name = name),
        (Some(name), Some(seat)) => match game.stage() {
            TurnStage::Buying => t!("hint-buy", name = name),
            TurnStage::MustRoll if controls.animator.thrown.is_some() => {
                t!("hint-roll-again", name = name)
            }
            TurnStage::MustRoll => t!("hint-roll", name = name),
            _ if game.is_in_debt(seat) => t!("hint-debt", name = name),
            _ => t!("hint-end", name = name),
        },
    };
    if let Some(limit) = game.options().round_limit {
        text += &format!(
            "  ·  {}",
            t!("hint-circuit", number = (game.circuits() + 1).min(limit), limit = limit)
        );
    }
    notice::hint(
        ctx,
        seat.map(|seat| controls.seating.player(seat)),
        &text,
        controls.asked.is_some(),
    );
}

fn headline(event: &Event) -> Option<Headline> {
    let (good, bad, plain) = (notice::GOOD, notice::BAD, notice::PLAIN);
    let (id, glyph, colour, title) = match event {
        Event::Paid { reason: Reason::Salary, .. } => {
            ("notice-salary", icon::MONEY_WAVY, good, t!("notice-salary"))
        }
        Event::Paid { reason: Reason::Pot, .. } => {
            ("notice-pot", icon::COINS, good, t!("notice-pot"))
        }
        Event::Paid { reason: Reason::Rent(_), .. } => {
            ("notice-rent", icon::HAND_COINS, bad, t!("notice-rent"))
        }
        Event::Paid { reason: Reason::Fine(_), .. } => {
            ("notice-fine", icon::GAVEL, bad, t!("notice-fine"))
        }
        Event::Bought { .. } => ("notice-bought", icon::SEAL_CHECK, good, t!("notice-bought")),
        Event::AuctionOpened { .. } => ("notice-auction", icon::GAVEL, plain, t!("auction-title")),
        Event::DeclinedToBuy { .. } | Event::Unsold { .. } => {
            ("notice-not-bought", icon::BANK, plain, t!("notice-not-bought"))
        }
        Event::Worked { work, .. } => (
            "notice-work",
            super::dialogs::work_icon(*work),
            plain,
            super::dialogs::work_title(*work),
        ),
        Event::Arrested { .. } => ("notice-gulag", icon::LOCK, bad, t!("notice-gulag")),
        Event::StaysInGulag { .. } => ("notice-stays", icon::HOURGLASS, plain, t!("notice-stays")),
        Event::Released { .. } => ("notice-released", icon::LOCK_OPEN, good, t!("notice-released")),
        Event::OfferAccepted(_) => {
            ("notice-accepted", icon::HANDSHAKE, good, t!("notice-accepted"))
        }
        Event::OfferDeclined(_) | Event::OfferLapsed(_) => {
            ("notice-declined", icon::THUMBS_DOWN, bad, t!("notice-declined"))
        }
        Event::TimedOut { .. } => {
            ("notice-timed-out", icon::MOON_STARS, plain, t!("notice-timed-out"))
        }
        Event::WentOut { .. } => ("notice-out", icon::PERSON_SIMPLE_HIKE, bad, t!("notice-out")),
        _ => return None,
    };
    Some(Headline(id, glyph, colour, title))
}

fn card(ctx: &Context, controls: &Controls, seat: Seat, id: CardId, progress: f32) {
    let board = controls.game.board();
    let (story, effect) =
        (words::translated(&board.card(id).text), words::effect(board, board.card(id).effect));
    let turned = ease(between(progress, CARD_FLIGHT, CARD_FLIGHT + 0.05));
    dialog::bare(ctx, "card", (Align2::CENTER_CENTER, vec2(0.0, -70.0)), |ui| {
        let face = canvas(ui, vec2(460.0, 280.0), |sketch, whole| {
            let rect = Rect::from_center_size(whole.center(), whole.size() * vec2(1.0, turned));
            if turned > 0.0 {
                sketch.shadow(rect);
                sketch.rect(rect, 16, theme::PAPER);
                sketch.rect(
                    part(rect, [0.0, 1.0], [0.0, 0.2]),
                    egui::CornerRadius { nw: 16, ne: 16, ..Default::default() },
                    art::CARD_BLUE,
                );
            }
            if turned == 1.0 {
                let title =
                    words::field_name(board, controls.animator.shown.positions[seat.index()]);
                sketch.icon(spot(rect, 0.07, 0.1), 30.0, icon::CLIPBOARD_TEXT, theme::PAPER);
                sketch.text(
                    part(rect, [0.15, 0.85], [0.0, 0.2]),
                    Align2::CENTER_CENTER,
                    &title,
                    bold(24.0),
                    theme::PAPER,
                );
                sketch.badge(spot(rect, 0.93, 0.1), 17.0, controls.seating.player(seat));
                sketch.paragraph(
                    part(rect, [0.07, 0.93], [0.24, 0.58]),
                    story,
                    regular(22.0),
                    theme::INK,
                );
                sketch.line([spot(rect, 0.35, 0.61), spot(rect, 0.65, 0.61)], 1.5, theme::BRASS);
                sketch.paragraph(
                    part(rect, [0.07, 0.93], [0.64, 0.95]),
                    &effect,
                    bold(22.0),
                    art::CARD_BLUE,
                );
            }
        });
        if turned == 1.0 {
            probe::note(ui, "notice-card", &effect, face.rect, true);
        }
    });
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
