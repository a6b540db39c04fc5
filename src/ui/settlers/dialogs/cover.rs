//! At a shared screen: handing it over, and what a player can answer without showing their hand.

use egui::{Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{COLUMN_WIDTH, panel, trading_table, wide};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        settlers::{Action, Offer, Stage},
    },
    text::t,
    ui::{
        kit::{
            double_press, theme,
            widgets::{self, button},
        },
        screen::Presenter,
        settlers::{animator::Harvest, cards, controls::Controls},
    },
};

/// Returns whether the player takes over.
pub fn show(ctx: &Context, controls: &mut Controls, seat: Seat) -> bool {
    let (view, player) = (controls.view, controls.seating.player(seat));
    let must_roll = view.stage() == Stage::MustRoll;
    let too_early = double_press::while_new(ctx, ("cover", seat.index()));
    panel(ctx, "cover", &t!("cover-title", name = player.name.to_string()), |ui| {
        widgets::canvas(ui, vec2(cards::ROW_WIDTH, 64.0), |sketch, rect| {
            sketch.badge(rect.center(), 30.0, player)
        });
        if let Some(offer) = view.offer() {
            talks(ui, controls, offer, seat);
        }
        widgets::aside(ui, &if must_roll { t!("isle-cover-roll") } else { t!("cover-text") });
        let lift = button!("isle-uncover").named("uncover".into()).icon(icon::EYE);
        wide(lift.primary_if(!must_roll).key(Key::Enter)).unless(too_early).show(ui)
    })
}

fn talks(ui: &mut Ui, controls: &mut Controls, offer: Offer, seat: Seat) {
    if seat == offer.from {
        trading_table::sides(ui, [t!("isle-you-give"), t!("isle-you-get")], offer);
        trading_table::replies(ui, controls, offer, true);
    } else {
        widgets::caption(ui, &t!("isle-offer-title", name = controls.seating.name(offer.from)));
        trading_table::sides(ui, [t!("isle-you-get"), t!("isle-you-give")], offer);
        answer(ui, controls, offer, seat);
    }
    if controls.seating.own.contains(offer.from) {
        trading_table::withdraw(ui, controls, offer, Key::W);
    }
}

fn answer(ui: &mut Ui, controls: &mut Controls, offer: Offer, seat: Seat) {
    // It looks the same whether or not they can pay, since everyone sees it.
    let agree = wide(button!("isle-cover-agree").icon(icon::HANDSHAKE).key(Key::Y));
    if !offer.terms.has_open_side() && agree.show(ui) {
        match controls.animator.game().check(seat, &Action::Accept(offer.id)) {
            Ok(()) => controls.act_for(seat, &Action::Accept(offer.id)),
            Err(_) => controls.memory.cannot_pay = Some((offer.id, seat)),
        }
    }
    if controls.memory.cannot_pay == Some((offer.id, seat)) {
        widgets::coloured(ui, &t!("isle-cover-lacking"), theme::BRASS);
    }
    if wide(button!("trade-decline").key(Key::N)).show(ui) {
        controls.act_for(seat, &Action::Decline(offer.id));
    }
}

/// While a hand lies open at a shared screen.
pub fn offer_to_hide(ui: &mut Ui, controls: &mut Controls) {
    let is_shared =
        (controls.seating.own & controls.view.playing()).len() > 1 || controls.seating.is_public();
    if is_shared && controls.asked.is_some() && Harvest::has_secrets(controls.animator.game()) {
        let hide = button!("isle-hide-hand").icon(icon::EYE_SLASH);
        controls.wants_cover = hide.width(COLUMN_WIDTH).height(28.0).show(ui);
    }
}
