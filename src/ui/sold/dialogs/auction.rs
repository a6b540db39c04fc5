//! An auction, which everyone watches.

use egui::{Context, Id, Key, Ui, vec2};

use super::{amount, beside_board, raising};
use crate::{
    rules::{
        Game,
        sold::{Action, Auction, Money},
    },
    text::{t, tell},
    ui::{
        kit::{
            inputs, probe,
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        sold::{controls::Controls, words},
    },
};

const STEP: Money = Money(10);
/// What it usually needs below the deed.
const HEIGHT: f32 = 196.0;

pub fn show(ctx: &Context, controls: &mut Controls, auction: &Auction) {
    beside_board(ctx, controls, "auction-panel", Some((auction.field, HEIGHT)), |ui, controls| {
        ui.spacing_mut().item_spacing.y = 4.0;
        standing(ui, controls, auction);
        bidders(ui, controls, auction);
        if let Some(me) = controls.asked {
            bid(ui, controls, auction, controls.view.player(me).cash);
            raising::offer(ui, controls, me);
        }
    });
}

/// The players' bar says what each of them has.
fn bidders(ui: &mut Ui, controls: &Controls, auction: &Auction) {
    widgets::row_from_right(ui, 26.0, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &seat in
            controls.view.order().iter().rev().filter(|&&seat| auction.bidders.contains(seat))
        {
            let player = controls.seating.player(seat);
            let badge = canvas(ui, vec2(26.0, 26.0), |sketch, rect| {
                sketch.badge(rect.center(), 10.0, player);
                if seat == auction.asked {
                    sketch.ring(rect.center(), 12.0, 2.0, theme::BRASS);
                }
            });
            widgets::tooltip(&badge, player.name.as_str());
            probe::note(ui, "auction-bidder", player.name.as_str(), badge.rect, true);
        }
        widgets::rest_of_row(ui, &t!("auction-bidders"), regular(15.0), theme::MUTED);
    });
}

fn standing(ui: &mut Ui, controls: &Controls, auction: &Auction) {
    let price = words::money(controls.view.board().price(auction.field));
    widgets::caption(ui, &t!("auction-price", amount = price));
    let text = auction.best.map_or_else(
        || t!("auction-no-bid"),
        |(seat, bid)| {
            tell!(controls.seating.reader(), "auction-best", seat, amount = words::money(bid))
        },
    );
    let line = canvas(ui, vec2(ui.available_width(), 30.0), |sketch, mut rect| {
        if let Some((seat, _)) = auction.best {
            sketch.badge(rect.left_center() + vec2(13.0, 0.0), 13.0, controls.seating.player(seat));
            rect.min.x += 34.0;
        }
        sketch.paragraph(rect, &text, bold(18.0), theme::TEXT);
    });
    probe::note(ui, "auction", &text, line.rect, true);
}

fn bid(ui: &mut Ui, controls: &mut Controls, auction: &Auction, cash: Money) {
    let (id, prompt) = (Id::new("bid"), controls.view.awaiting().prompt().map(|prompt| prompt.id));
    let kept =
        ui.data(|data| data.get_temp::<(_, String)>(id)).filter(|(about, _)| prompt.eq(about));
    let suggested = (auction.best.map_or(Money::ZERO, |(_, bid)| bid) + STEP)
        .min(cash)
        .max(auction.least_bid());
    let mut typed = kept.map_or_else(|| suggested.0.to_string(), |(_, typed)| typed);
    widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
        ui.add_space(8.0);
        amount::field(
            ui,
            "bid",
            &mut typed,
            auction.least_bid()..=cash.max(auction.least_bid()),
            STEP,
        )
    });
    let (sum, width) = (amount::parse(&typed), ((ui.available_width() - theme::GAP) / 2.0).floor());
    let offer = button!("auction-bid").primary().key(Key::Enter).width(width).height(38.0);
    ui.horizontal(|ui| {
        controls.offer(
            ui,
            offer.unless(sum.is_none().then(|| t!("refusal-amount"))),
            &Action::Bid(sum.unwrap_or_default()),
        );
        controls.offer(
            ui,
            button!("auction-pass").key(Key::N).width(width).height(38.0),
            &Action::Pass,
        );
    });
    if sum.is_some_and(|sum| sum > cash) {
        widgets::aside(ui, &t!("auction-cash-only", amount = words::money(cash)));
    }
    ui.data_mut(|data| data.insert_temp(id, (prompt, typed)));
}
