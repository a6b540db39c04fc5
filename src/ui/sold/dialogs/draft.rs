//! Drafting an offer. One that is sent out of turn waits until the running turn ends.

use egui::{Context, Key, Sense, Ui};
use egui_phosphor::fill as icon;

use super::{Dialog, amount, sending, sides, track};
use crate::{
    rules::{
        Game, Seat,
        sold::{Action, Bundle, FieldSet, Money, Offer, Terms},
    },
    text::t,
    ui::{
        kit::{
            dialog, fit,
            inputs::{self, labelled},
            theme::{self, regular},
            widgets::{self, button},
        },
        sold::{controls::Controls, deed},
    },
};

const COLUMNS: usize = 3;
const MONEY_STEP: Money = Money(50);

#[derive(Debug, Clone)]
pub struct Draft {
    /// Our side, then the partner's.
    sides: [Side; 2],
    /// The offer that this one counters.
    answers: Option<Offer>,
    /// Enter has meant "keep" in this dialog, so it must not come to mean "send" under one's hand.
    was_off_turn: bool,
}

#[derive(Debug, Clone)]
struct Side {
    seat: Seat,
    deeds: FieldSet,
    /// The sum as it was typed, which may not be a number.
    money: String,
    release_cards: u8,
}

impl Side {
    fn new(seat: Seat, Bundle { money, deeds, release_cards }: Bundle) -> Self {
        let money = if money == Money::ZERO { String::new() } else { money.0.to_string() };
        Self { seat, deeds, money, release_cards }
    }

    fn bundle(&self) -> Option<Bundle> {
        Some(Bundle {
            money: amount::parse(&self.money)?,
            deeds: self.deeds,
            release_cards: self.release_cards,
        })
    }
}

impl Draft {
    fn new(me: Seat, partner: Seat, terms: Terms, answers: Option<Offer>) -> Self {
        let sides = [Side::new(me, terms.give), Side::new(partner, terms.take)];
        Self { sides, answers, was_off_turn: false }
    }

    pub fn asking_for(me: Seat, partner: Seat, deeds: FieldSet) -> Self {
        let take = Bundle { deeds, ..Bundle::default() };
        Self::new(me, partner, Terms { take, ..Terms::default() }, None)
    }

    /// The deeds that are to pay for it are yet to be picked.
    pub fn clearing(debt: Money, me: Seat, creditor: Seat) -> Self {
        let take = Bundle { money: debt, ..Bundle::default() };
        Self::new(me, creditor, Terms { take, ..Terms::default() }, None)
    }

    pub fn again(offer: &Offer) -> Self {
        Self::new(offer.from, offer.to, offer.terms, None)
    }

    pub fn countering(offer: &Offer) -> Self {
        Self::new(offer.to, offer.from, offer.terms.mirrored(), Some(*offer))
    }

    pub fn answers(&self, offer: &Offer) -> bool {
        self.answers == Some(*offer)
    }

    pub fn maker(&self) -> Seat {
        self.sides[0].seat
    }

    fn terms(&self) -> Option<Terms> {
        Some(Terms { give: self.sides[0].bundle()?, take: self.sides[1].bundle()? })
    }

    /// To be sent out of turn.
    pub fn waiting_action(&self) -> Option<Action> {
        Some(Action::OfferAfterTurn { to: self.sides[1].seat, terms: self.terms()? })
    }

    pub fn action(&self) -> Option<Action> {
        Some(match self.answers {
            Some(offer) => Action::Counter(offer.id, self.terms()?),
            None => Action::Offer { to: self.sides[1].seat, terms: self.terms()? },
        })
    }
}

pub fn edit(ctx: &Context, controls: &mut Controls, mut draft: Draft) -> Option<Dialog> {
    let (game, seats) = (controls.view, [draft.sides[0].seat, draft.sides[1].seat]);
    let has_lapsed = draft.answers.is_some() && draft.answers.as_ref() != game.offer();
    if has_lapsed || !seats.iter().all(|&seat| game.playing().contains(seat)) {
        return None;
    }
    let owned = seats.map(|seat| game.estate().owned_by(seat));
    let most_deeds = owned[0].len().max(owned[1].len());
    let is_closed = dialog::modal(ctx, "trade", sides::dialog_width(COLUMNS), |ui| {
        let title =
            if draft.answers.is_some() { t!("trade-counter-title") } else { t!("trade-title") };
        ui.horizontal(|ui| {
            widgets::column(ui, 230.0, |ui| widgets::heading(ui, &title));
            if !fit::is_cramped(ctx) {
                track::show(ui, controls, game.estate());
            }
        });
        ui.horizontal_top(|ui| {
            let width = sides::half_of(deed::beside_pane(ui));
            for ((side, id), owned) in draft.sides.iter_mut().zip(["give", "take"]).zip(owned) {
                let partner = if side.seat == seats[0] { seats[1] } else { seats[0] };
                sides::frame(ui, controls, side.seat, width, |ui, controls| {
                    side.deeds = sides::deeds(
                        ui,
                        controls,
                        [owned, side.deeds & owned],
                        [4, most_deeds],
                        Sense::click(),
                    );
                    loose_things(ui, controls, side, partner, id);
                    let bundle =
                        side.bundle().unwrap_or(Bundle { deeds: side.deeds, ..Bundle::default() });
                    sides::total(ui, game, &format!("{id}-total"), bundle);
                });
            }
            deed::pane(ui, controls, game.estate(), owned[0] | owned[1]);
        });
        let terms = draft.terms().unwrap_or_default();
        sides::show_remarks(ui, &sides::remarks(controls, seats, terms, draft.answers), 62.0);
        widgets::footer(ui, |ui| footer(ui, controls, &mut draft))
    });
    (!is_closed).then_some(Dialog::Trade(draft))
}

/// Returns whether the dialog closes.
fn footer(ui: &mut Ui, controls: &mut Controls, draft: &mut Draft) -> bool {
    let (action, is_in_turn) = (draft.action(), controls.asked == Some(draft.maker()));
    draft.was_off_turn |= !is_in_turn && draft.answers.is_none();
    let can_wait = !is_in_turn && draft.answers.is_none();
    let obstacle = match &action {
        None => Some(t!("refusal-amount")),
        Some(_) if can_wait => sending::obstacle(controls, draft),
        Some(_) if !is_in_turn => Some(t!("trade-not-yet")),
        Some(action) => controls.why_not(action),
    };
    let send = if can_wait { button!("trade-send-later") } else { button!("turn-trade") };
    let send = send.named("trade-send".into()).icon(icon::HANDSHAKE).primary();
    let is_sent = send.key_if(!draft.was_off_turn, Key::Enter).unless(obstacle.clone()).show(ui);
    if is_sent && draft.answers.is_none() {
        controls.memory.drafts.remove(&draft.maker());
    }
    match action.filter(|_| is_sent) {
        Some(_) if can_wait => {
            (controls.memory.sending, controls.memory.sent_at) = (Some(draft.clone()), None)
        }
        Some(action) => controls.act(&action),
        None => {}
    }
    let keep = button!("trade-keep").icon(icon::PUSH_PIN).primary().key(Key::Enter);
    let is_kept = draft.was_off_turn && keep.show(ui);
    if is_kept {
        controls.memory.put_aside(Draft { was_off_turn: false, ..draft.clone() });
    }
    let is_cancelled = button!("cancel").key(Key::Escape).show(ui);
    match obstacle {
        Some(obstacle) => _ = widgets::rest_of_row(ui, &obstacle, regular(17.0), theme::BRASS),
        None => sides::cash_afterwards(
            ui,
            controls.view,
            [draft.maker(), draft.sides[1].seat],
            draft.terms().unwrap_or_default(),
        ),
    }
    is_sent || is_kept || is_cancelled
}

fn loose_things(ui: &mut Ui, controls: &Controls, side: &mut Side, partner: Seat, id: &str) {
    let player = controls.view.player(side.seat);
    labelled(ui, &t!("trade-money"), |ui| {
        amount::field(
            ui,
            &format!("{id}-money"),
            &mut side.money,
            Money::ZERO..=controls.view.payable(side.seat, partner),
            MONEY_STEP,
        )
    });
    let count = side.release_cards;
    let neighbours = [
        count.checked_sub(1),
        Some(count + 1).filter(|&more| usize::from(more) <= player.release_cards.len()),
    ];
    let text = format!("{count} / {}", player.release_cards.len());
    let chosen = labelled(ui, &t!("trade-cards"), |ui| {
        inputs::stepper(ui, &format!("{id}-cards"), &text, neighbours)
    });
    side.release_cards = chosen.unwrap_or(count);
}
