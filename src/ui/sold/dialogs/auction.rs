//! An auction, which everyone watches.

use egui::{Align2, Context, Id, Key, Ui, vec2};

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
            sketch::part,
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        sold::{controls::Controls, words},
    },
};

const STEP: Money = Money(10);

pub fn show(ctx: &Context, controls: &mut Controls, auction: &Auction) {
    let height = 262.0 + 24.0 * controls.view.playing().len() as f32;
    beside_board(ctx, controls, "auction-panel", Some((auction.field, height)), |ui, controls| {
        ui.spacing_mut().item_spacing.y = 4.0;
        standing(ui, controls, auction);
        bidders(ui, controls, auction);
        if let Some(me) = controls.asked {
            bid(ui, controls, auction, controls.view.player(me).cash);
            raising::offer(ui, controls, me);
        }
    });
}

fn bidders(ui: &mut Ui, controls: &Controls, auction: &Auction) {
    widgets::caption(ui, &t!("auction-bidders"));
    let (game, family) = (controls.view, controls.view.board().family(auction.field));
    // Those who have passed keep their lines, or the buttons would move under the pointer.
    for &seat in game.order().iter().filter(|&&seat| game.playing().contains(seat)) {
        let (player, is_in) = (controls.seating.player(seat), auction.bidders.contains(seat));
        let colour = if seat == auction.asked { theme::BRASS } else { theme::TEXT };
        let owned = (family & game.estate().owned_by(seat)).len();
        let name = match owned {
            0 => player.name.to_string(),
            _ => format!("{} ({owned}/{})", player.name, family.len()),
        };
        let line = canvas(ui, vec2(ui.available_width(), 20.0), |sketch, rect| {
            sketch.badge(rect.left_center() + vec2(10.0, 0.0), 10.0, player);
            sketch.text(
                part(rect, [0.13, 0.68], [0.0, 1.0]),
                Align2::LEFT_CENTER,
                &name,
                regular(16.0),
                if is_in { colour } else { theme::FADED },
            );
            sketch.text(
                part(rect, [0.7, 1.0], [0.0, 1.0]),
                Align2::RIGHT_CENTER,
                &if is_in { words::money(game.balance(seat)) } else { t!("auction-passed") },
                regular(16.0),
                theme::MUTED,
            );
        });
        widgets::tooltip(
            &line,
            &t!("auction-owns", name = player.name.to_string(), owned = owned, all = family.len()),
        );
        if is_in {
            probe::note(ui, "auction-bidder", player.name.as_str(), line.rect, true);
        }
    }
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
    let line = canvas(ui, vec2(ui.available_width(), 38.0), |sketch, mut rect| {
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
    let (sum, width) = (amount::parse(&typed), ui.available_width());
    let offer = button!("auction-bid").primary().key(Key::Enter).width(width).height(38.0);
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
    if sum.is_some_and(|sum| sum > cash) {
        widgets::aside(ui, &t!("auction-cash-only", amount = words::money(cash)));
    }
    ui.data_mut(|data| data.insert_temp(id, (prompt, typed)));
}
