//! The decisions that the rules ask for. All but an offer leave the toolbar usable, since a
//! player may mortgage or trade first.

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, Page, trade};
use crate::{
    rules::{
        Seat,
        sold::{Account, Action, Field, Money, TurnStage, Work},
    },
    text::t,
    ui::{
        kit::{
            dialog, theme,
            widgets::{self, Button, button},
        },
        sold::{controls::Controls, deed, words},
    },
};

/// Beside the board, which a player wants to see before deciding.
const PLACE: (Align2, egui::Vec2) = (Align2::LEFT_TOP, vec2(12.0, 12.0));

pub fn show(ctx: &Context, controls: &mut Controls, me: Seat) {
    let game = controls.game;
    if let Some(offer) = game.offer() {
        trade::answer(ctx, controls, offer);
    } else if let Some(field) = game.for_sale() {
        buy(ctx, controls, me, field);
    } else if game.player(me).sentence.is_some() && game.stage() == TurnStage::MustRoll {
        gulag(ctx, controls, me);
    } else if game.is_in_debt(me) {
        debt(ctx, controls, me);
    }
}

fn wide(ui: &Ui, button: Button) -> Button {
    button.width(ui.available_width())
}

fn buy(ctx: &Context, controls: &mut Controls, me: Seat, field: Field) {
    let (board, estate) = (controls.game.board(), controls.game.estate());
    let (price, family) = (words::money(board.price(field)), board.family(field));
    dialog::bare(ctx, "buy-deed", PLACE, |ui| {
        ui.set_width(deed::SIZE.x);
        deed::show(ui, controls, field);
        theme::panel().inner_margin(10).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let obstacle = controls.why_not(&Action::Buy);
            let owned = (family & estate.owned_by(me)).len();
            match &obstacle {
                Some(obstacle) => widgets::coloured(
                    ui,
                    &format!("{obstacle} {}", t!("buy-raise-first")),
                    theme::BAD,
                ),
                None => widgets::aside(ui, &t!("buy-group", owned = owned, all = family.len())),
            }
            controls.offer(
                ui,
                wide(ui, button!("buy-yes", amount = price).primary().key(Key::Enter)),
                &Action::Buy,
            );
            controls.offer(
                ui,
                wide(ui, button!("buy-no").primary_if(obstacle.is_some()).key(Key::N)),
                &Action::DeclineToBuy,
            );
        });
    });
}

fn gulag(ctx: &Context, controls: &mut Controls, me: Seat) {
    let tries = controls.game.player(me).sentence.map_or(0, |sentence| sentence.rolls_left());
    dialog::floating(ctx, "gulag", PLACE, 270.0, |ui| {
        widgets::heading(ui, &t!("gulag-title"));
        widgets::body(ui, &t!("gulag-text", count = tries));
        let bail = button!("gulag-bail", amount = words::money(controls.game.board().bail));
        controls.offer(
            ui,
            wide(ui, button!("gulag-roll").icon(icon::DICE_FIVE).primary().key(Key::Space)),
            &Action::Roll,
        );
        controls.offer(ui, wide(ui, bail.icon(icon::COINS).key(Key::B)), &Action::PayBail);
        controls.offer(
            ui,
            wide(ui, button!("gulag-card").icon(icon::KEY).key(Key::K)),
            &Action::PlayReleaseCard,
        );
    });
}

fn debt(ctx: &Context, controls: &mut Controls, me: Seat) {
    let game = controls.game;
    dialog::floating(ctx, "debt", PLACE, 270.0, |ui| {
        widgets::heading(ui, &t!("debt-title", amount = words::money(game.owed_by(me))));
        let raisable = words::money(game.raisable(me));
        let can_pay = game.can_clear_debt(me);
        widgets::body(
            ui,
            &if can_pay {
                t!("debt-payable", amount = raisable)
            } else if game.raisable(me) == Money::ZERO {
                t!("debt-penniless")
            } else {
                t!("debt-hopeless", amount = raisable)
            },
        );
        let sale = game.gentlest_sale(me);
        let raise = button!("debt-raise").icon(icon::BANK).primary_if(can_pay).key(Key::Enter);
        if wide(ui, raise).unless(sale.is_none().then(|| t!("debt-nothing-left"))).show(ui) {
            let work = if let Some(Action::Work(work, _)) = sale { work } else { Work::Mortgage };
            controls.dialog = Some(Dialog::Property(Page::Work(work, Vec::new())));
        }
        if wide(ui, button!("debt-give-up").icon(icon::FLAG)).show(ui) {
            controls.dialog = Some(Dialog::Bankruptcy(Action::DeclareBankruptcy));
        }
    });
}

pub fn warn_of_bankruptcy(
    ctx: &Context,
    controls: &mut Controls,
    me: Seat,
    action: Action,
) -> Option<Dialog> {
    let game = controls.game;
    let heir = match game.oldest_creditor(me)? {
        Account::Player(creditor) => t!("event-to-heir", name = controls.seating.name(creditor)),
        Account::Bank | Account::Pot => t!("event-to-bank"),
    };
    let hope = if game.can_clear_debt(me) { t!("bankrupt-avoidable") } else { String::new() };
    let text =
        format!("{} {heir} {hope}", t!("bankrupt-text", amount = words::money(game.owed_by(me))));
    match dialog::confirm(
        ctx,
        "bankruptcy",
        &t!("bankrupt-title"),
        &text,
        button!("bankrupt-confirm").key(Key::Y),
    ) {
        None => return Some(Dialog::Bankruptcy(action)),
        Some(true) => controls.act(&action),
        Some(false) => {}
    }
    None
}
