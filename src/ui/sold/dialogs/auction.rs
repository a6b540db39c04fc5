//! An auction, which everyone watches.

use egui::{Align2, Context, Id, Key, Ui, vec2};

use super::amount;
use crate::{
    rules::{
        Game,
        sold::{Action, Auction, Money},
    },
    text::t,
    ui::{
        kit::{
            dialog, inputs, probe,
            theme::{self, bold},
            widgets::{self, button, canvas},
        },
        sold::{controls::Controls, deed, words},
    },
};

const STEP: Money = Money(10);

pub fn show(ctx: &Context, controls: &mut Controls, auction: &Auction) {
    dialog::bare(ctx, "auction", (Align2::LEFT_TOP, vec2(12.0, 52.0)), |ui| {
        ui.set_width(deed::SIZE.x);
        ui.spacing_mut().item_spacing.y = 4.0;
        deed::show(ui, controls, auction.field);
        theme::panel().inner_margin(10).show(ui, |ui| {
            standing(ui, controls, auction);
            if let Some(me) = controls.asked {
                bid(ui, controls, auction, controls.game.player(me).cash);
            }
        });
    });
}

fn standing(ui: &mut Ui, controls: &Controls, auction: &Auction) {
    let price = words::money(controls.game.board().price(auction.field));
    widgets::caption(ui, &t!("auction-price", amount = price));
    let text = auction.best.map_or_else(
        || t!("auction-no-bid"),
        |(_, bid)| t!("auction-best", amount = words::money(bid)),
    );
    let line = canvas(ui, vec2(ui.available_width(), 30.0), |sketch, mut rect| {
        if let Some((seat, _)) = auction.best {
            sketch.badge(rect.left_center() + vec2(13.0, 0.0), 13.0, controls.seating.player(seat));
            rect.min.x += 34.0;
        }
        sketch.text(rect, Align2::LEFT_CENTER, &text, bold(20.0), theme::TEXT);
    });
    probe::note(ui, "auction", &text, line.rect, true);
}

fn bid(ui: &mut Ui, controls: &mut Controls, auction: &Auction, cash: Money) {
    let (id, prompt) = (Id::new("bid"), controls.game.awaiting().prompt().map(|prompt| prompt.id));
    let kept =
        ui.data(|data| data.get_temp::<(_, String)>(id)).filter(|(about, _)| prompt.eq(about));
    let suggested = (auction.best.map_or(Money::ZERO, |(_, bid)| bid) + STEP).min(cash);
    let mut typed = kept.map_or_else(|| suggested.0.to_string(), |(_, typed)| typed);
    widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
        ui.add_space(8.0);
        amount::field(ui, "bid", &mut typed, auction.least_bid()..=cash, STEP)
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
    ui.data_mut(|data| data.insert_temp(id, (prompt, typed)));
}
