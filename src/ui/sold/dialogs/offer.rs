//! The offer that is on the table. All see it, its partner answers it, and its maker may withdraw it.

use egui::{Align2, Context, Key, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, Draft, beside_board, sides, track};
use crate::{
    rules::{
        Game,
        index::Index,
        sold::{Action, Bundle, Event, Offer},
    },
    text::{self, t, tell},
    ui::{
        kit::{
            dialog, fit, probe,
            theme::{self, bold},
            widgets::{self, button},
        },
        sold::{controls::Controls, deed, story, words},
    },
};

const COLUMNS: usize = 2;

pub fn show(ctx: &Context, controls: &mut Controls, offer: &Offer) {
    if controls.asked.is_some() {
        answer(ctx, controls, offer)
    } else {
        pending(ctx, controls, offer)
    }
}

fn remarks(controls: &Controls, offer: &Offer) -> Vec<String> {
    let (seats, countered) = ([offer.from, offer.to], controls.animator.shown.countered);
    let mut remarks = sides::remarks(controls, seats, offer.terms, countered);
    if let [.., Event::Offered(earlier), Event::Offered(_), Event::Offered(_)] =
        controls.animator.staging.log()
        && (earlier.from, earlier.terms) == (offer.from, offer.terms)
    {
        remarks.push(t!("trade-repeated"));
    }
    remarks
}

fn pending(ctx: &Context, controls: &mut Controls, offer: &Offer) {
    let sentence =
        story::sentence(&Event::Offered(*offer), controls.view.board(), controls.seating.reader())
            .unwrap_or_default();
    beside_board(ctx, controls, "pending-offer", None, |ui, controls| {
        widgets::caption(ui, &t!("hint-offer", name = controls.seating.name(offer.to)));
        widgets::body(ui, &sentence);
        probe::note(ui, "pending-terms", &sentence, ui.min_rect(), true);
        remarks(controls, offer).iter().for_each(|remark| widgets::aside(ui, remark));
        withdrawal(ui, controls, offer);
    });
}

/// For the maker, who is not the viewer if both sit at this screen.
fn withdrawal(ui: &mut Ui, controls: &mut Controls, offer: &Offer) {
    let (action, game) = (Action::Withdraw(offer.id), controls.view);
    let may = controls.seating.own.contains(offer.from) && game.check(offer.from, &action).is_ok();
    if may && button!("offer-withdraw").icon(icon::ARROW_U_UP_LEFT).key(Key::W).show(ui) {
        controls.act_for(offer.from, &action);
        controls.memory.put_aside(Draft::again(offer));
    }
}

fn answer(ctx: &Context, controls: &mut Controls, offer: &Offer) {
    let (game, Offer { from, to, terms, .. }) = (controls.view, *offer);
    let most_deeds = terms.give.deeds.len().max(terms.take.deeds.len()).min(4 * COLUMNS);
    // It leaves the toolbar uncovered, so that the player can look at everyone's holdings first.
    dialog::floating(
        ctx,
        "offer",
        (Align2::CENTER_TOP, vec2(0.0, 52.0)),
        sides::dialog_width(COLUMNS),
        |ui| {
            widgets::heading(
                ui,
                &tell!(controls.seating.reader(), "trade-offer-title", from => to),
            );
            // A cramped window needs the room for the remarks.
            if !fit::is_cramped(ctx) {
                track::show(ui, controls, game.estate());
            }
            ui.horizontal_top(|ui| {
                widgets::column(ui, deed::beside_pane(ui), |ui| {
                    let width = sides::half_of(ui.available_width());
                    ui.horizontal_top(|ui| {
                        for (seat, bundle) in [(from, terms.give), (to, terms.take)] {
                            sides::frame(ui, controls, seat, width, |ui, controls| {
                                sides::deeds(
                                    ui,
                                    controls,
                                    [bundle.deeds; 2],
                                    [3, most_deeds],
                                    Sense::hover(),
                                );
                                loose_things(ui, &format!("offered-by-{}", seat.index()), bundle);
                                sides::total(
                                    ui,
                                    game,
                                    &format!("total-of-{}", seat.index()),
                                    bundle,
                                );
                            });
                        }
                    });
                    sides::show_remarks(ui, &remarks(controls, offer), 76.0);
                });
                deed::pane(ui, controls, game.estate(), terms.give.deeds | terms.take.deeds);
            });
            widgets::footer(ui, |ui| {
                controls.offer(
                    ui,
                    button!("confirm").icon(icon::HANDSHAKE).primary().key(Key::Y),
                    &Action::Accept(offer.id),
                );
                let counter = Draft::countering(offer);
                let why_not = counter.action().and_then(|action| controls.why_not(&action));
                if button!("trade-negotiate")
                    .icon(icon::ARROWS_LEFT_RIGHT)
                    .key(Key::V)
                    .unless(why_not)
                    .show(ui)
                {
                    controls.memory.dialog = Some(Dialog::Trade(counter));
                }
                controls.offer(
                    ui,
                    button!("trade-decline").icon(icon::THUMBS_DOWN).key(Key::N),
                    &Action::Decline(offer.id),
                );
                withdrawal(ui, controls, offer);
                sides::cash_afterwards(ui, game, [to, from], terms.mirrored());
            });
        },
    );
}

fn loose_things(ui: &mut Ui, id: &str, bundle: Bundle) {
    let cards =
        (bundle.release_cards > 0).then(|| t!("sold-release-cards", count = bundle.release_cards));
    let rest = text::list([words::money(bundle.money)].into_iter().chain(cards));
    let is_nothing = Bundle { deeds: bundle.deeds, ..Bundle::default() } == bundle;
    widgets::line(ui, &rest, bold(24.0), if is_nothing { theme::FADED } else { theme::TEXT });
    probe::note(ui, id, &rest, ui.min_rect(), true);
}
