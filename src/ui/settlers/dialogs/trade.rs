//! Trading with the bank, and drafting an offer or a counter-offer.

use egui::{Context, Ui};
use egui_phosphor::fill as icon;

use super::{Dialog, confirm_or_cancel, panel};
use crate::{
    rules::{
        Seat, SeatSet,
        index::Index,
        settlers::{Action, Hand, Offer, Refusal, Resource, Terms},
    },
    text::t,
    ui::{
        kit::{
            theme,
            widgets::{self, Button, button},
        },
        settlers::{cards, controls::Controls, words},
    },
};

const MOST_ASKED_FOR: usize = 20;

#[derive(Debug, Clone)]
pub struct Draft {
    to: SeatSet,
    terms: Terms,
    /// The offer that this one counters.
    answers: Option<Offer>,
}

impl Draft {
    /// To all, beginning with the offer that was made last in this turn.
    pub fn fresh(controls: &Controls, me: Seat) -> Self {
        let Terms { give, take } = controls.memory.last_terms;
        let terms = Terms { give: affordable(give, controls.view.hand()), take };
        Self { to: controls.view.playing().without(me), terms, answers: None }
    }

    /// Of what was asked for, we can give only what we have.
    pub fn counter(offer: Offer, hand: Hand) -> Self {
        let give = affordable(offer.terms.take, hand);
        Self {
            to: SeatSet::of(offer.from),
            terms: Terms { give, ..offer.terms.mirrored() },
            answers: Some(offer),
        }
    }

    /// It outlives the others' answers.
    pub fn belongs_to(&self, open: Option<Offer>) -> bool {
        self.answers.map(|offer| offer.id) == open.map(|offer| offer.id)
    }
}

/// As much of `wanted` as `hand` has.
fn affordable(wanted: Hand, hand: Hand) -> Hand {
    let lacking = wanted - hand;
    wanted - lacking
}

/// Returns whether the other one was pressed.
fn tabs(ui: &mut Ui, controls: &Controls, at_bank: bool) -> bool {
    let off =
        (!controls.view.options().player_trades).then(|| words::refusal(Refusal::NoPlayerTrades));
    let tabs = [
        (button!("isle-with-bank").icon(icon::BANK), at_bank),
        (button!("isle-with-players").icon(icon::USERS_THREE).unless(off), !at_bank),
    ];
    let shown = ui.horizontal(|ui| {
        tabs.map(|(tab, is_open)| {
            let tab = tab.width((cards::ROW_WIDTH - cards::GAP) / 2.0).height(34.0);
            tab.filled(if is_open { theme::PAPER } else { theme::RAISED }).show(ui) && !is_open
        })
    });
    shown.inner.contains(&true)
}

pub fn bank(
    ctx: &Context,
    controls: &mut Controls,
    me: Seat,
    mut give: Option<Resource>,
    mut take: Option<Resource>,
) -> Option<Dialog> {
    let view = controls.view;
    panel(ctx, "bank", &t!("turn-trade"), |ui| {
        let switches = tabs(ui, controls, true);
        widgets::caption(ui, &t!("isle-you-give"));
        cards::choose(ui, "give", &mut give, |resource| {
            let rate = view.pieces(me).rates[resource as usize];
            let lacking = Hand::of(rate, resource) - view.hand();
            (
                format!("{rate}:1"),
                (lacking != Hand::EMPTY).then(|| words::refusal(Refusal::Lacking(lacking))),
            )
        });
        widgets::caption(ui, &t!("isle-you-get"));
        cards::choose(ui, "take", &mut take, |resource| {
            let lacks = (!view.bank_has(Hand::of(1, resource))).then_some(Refusal::BankLacks);
            (
                String::new(),
                lacks.or((give == Some(resource)).then_some(Refusal::SameKind)).map(words::refusal),
            )
        });
        let action = give.zip(take).map(|(give, take)| Action::TradeWithBank { give, take });
        match confirm_or_cancel(
            ui,
            controls,
            button!("turn-trade"),
            action.ok_or_else(|| words::refusal(Refusal::NothingChosen)),
        ) {
            _ if switches => Some(Dialog::Trade(Draft::fresh(controls, me))),
            is_closed => (!is_closed).then_some(Dialog::Bank { give, take }),
        }
    })
}

pub fn edit(ctx: &Context, controls: &mut Controls, mut draft: Draft) -> Option<Dialog> {
    let title = if draft.answers.is_some() { t!("isle-counter-title") } else { t!("turn-trade") };
    panel(ctx, "trade", &title, |ui| {
        let switches = draft.answers.is_none() && tabs(ui, controls, false);
        widgets::caption(ui, &t!("isle-you-give"));
        cards::pick(ui, "give", &mut draft.terms.give, Some(controls.view.hand()), |_| true);
        widgets::caption(ui, &t!("isle-you-get"));
        cards::pick(ui, "take", &mut draft.terms.take, None, |more| more.total() <= MOST_ASKED_FOR);
        let action = match draft.answers {
            Some(offer) => Action::Counter(offer.id, draft.terms),
            None => {
                widgets::caption(ui, &t!("isle-ask-whom"));
                ui.horizontal(|ui| partners(ui, controls, &mut draft.to));
                Action::Offer { to: draft.to & controls.view.playing(), terms: draft.terms }
            }
        };
        match confirm_or_cancel(ui, controls, button!("isle-send-offer"), Ok(action)) {
            _ if switches => Some(Dialog::bank()),
            is_closed => (!is_closed).then_some(Dialog::Trade(draft)),
        }
    })
}

fn partners(ui: &mut Ui, controls: &Controls, to: &mut SeatSet) {
    for seat in controls.view.playing().iter().filter(|&seat| Some(seat) != controls.viewer) {
        let (player, is_in) = (controls.seating.player(seat), to.contains(seat));
        let toggle = Button::new(format!("partner-{}", seat.index()), player.name.to_string())
            .icon_only(if is_in { theme::token_icon(player.token) } else { icon::PROHIBIT }, 34.0)
            .width(44.0);
        if toggle.filled(if is_in { theme::colour(player.colour) } else { theme::RAISED }).show(ui)
        {
            *to = if is_in { to.without(seat) } else { *to | SeatSet::of(seat) };
        }
    }
}
