//! The decisions that the rules ask for. All but an offer leave the toolbar usable, since a
//! player may mortgage or trade first.

use egui::{Context, Key, Ui};
use egui_phosphor::fill as icon;

use super::{Dialog, Draft, Page, beside_board, raising};
use crate::{
    rules::{
        Game, Seat,
        sold::{Account, Action, Field, Money, TurnStage, Work},
    },
    text::{sold::deeds, t, tell},
    ui::{
        kit::{
            dialog, probe, theme,
            widgets::{self, Button, button},
        },
        sold::{controls::Controls, words},
    },
};

/// What the decision to buy usually needs below the deed.
const BUYING_HEIGHT: f32 = 204.0;
const MOST_DEBTS_NAMED: usize = 3;

pub fn show(ctx: &Context, controls: &mut Controls, me: Seat) {
    let game = controls.view;
    if let Some(field) = game.for_sale() {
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
    let (game, board) = (controls.view, controls.view.board());
    let (price, family) = (board.price(field), board.family(field));
    let owned = |seat| (family & game.estate().owned_by(seat)).len();
    beside_board(ctx, controls, "buy-deed", Some((field, BUYING_HEIGHT)), |ui, controls| {
        widgets::aside(ui, &t!("buy-group", owned = owned(me), all = family.len()));
        if board.street(field).is_some() && owned(me) + 1 == family.len() {
            widgets::coloured(ui, &t!("buy-completes"), theme::GOOD);
        }
        for rival in game.playing().without(me).iter().filter(|&rival| owned(rival) > 0) {
            widgets::aside(
                ui,
                &t!("buy-rival", name = controls.seating.name(rival), owned = owned(rival)),
            );
        }
        let obstacle = controls.why_not(&Action::Buy);
        match &obstacle {
            Some(obstacle) => {
                widgets::coloured(ui, &format!("{obstacle} {}", t!("buy-raise-first")), theme::BAD)
            }
            None => widgets::aside(
                ui,
                &t!("buy-leaves", amount = words::money(game.balance(me) - price)),
            ),
        }
        let no = match game.options().auctions {
            true => button!("buy-no-auction").named("buy-no".into()),
            false => button!("buy-no"),
        };
        let [yes, no] = widgets::in_one_size(
            ui,
            [
                wide(
                    ui,
                    button!("buy-yes", amount = words::money(price)).primary().key(Key::Enter),
                ),
                wide(ui, no.primary_if(obstacle.is_some()).key(Key::N)),
            ],
        );
        controls.offer(ui, yes, &Action::Buy);
        controls.offer(ui, no, &Action::DeclineToBuy);
        if obstacle.is_some() {
            raising::offer(ui, controls, me);
        }
    });
}

fn gulag(ctx: &Context, controls: &mut Controls, me: Seat) {
    let tries = controls.view.player(me).sentence.map_or(0, |sentence| sentence.rolls_left());
    beside_board(ctx, controls, "gulag", None, |ui, controls| {
        widgets::heading(ui, &t!("gulag-title"));
        widgets::body(ui, &t!("gulag-text", count = tries));
        let bail = button!("gulag-bail", amount = words::money(controls.view.board().bail));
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
    let game = controls.view;
    beside_board(ctx, controls, "debt", None, |ui, controls| {
        widgets::heading(ui, &t!("debt-title", amount = words::money(game.owed_by(me))));
        for debt in game.debts_of(me).take(MOST_DEBTS_NAMED) {
            let text = deeds::debt(game, debt, controls.seating.reader());
            widgets::coloured(ui, &text, theme::BRASS);
            probe::note(ui, "debt-cause", &text, ui.min_rect(), true);
        }
        let can_pay = game.can_clear_debt(me);
        widgets::body(ui, &deeds::way_out_of_debt(game, me));
        let sale = game.gentlest_sale(me);
        let raise = button!("debt-raise").icon(icon::BANK).primary_if(can_pay).key(Key::Enter);
        if wide(ui, raise).unless(sale.is_none().then(|| t!("debt-nothing-left"))).show(ui) {
            let work = if let Some(Action::Work(work, _)) = sale { work } else { Work::Mortgage };
            // A match under older rules raises money one kind at a time.
            let by_kind = Dialog::Property(Page::Work(work, Vec::new()));
            controls.memory.dialog =
                Some(if game.may_raise(me) { raising::open(game, me) } else { by_kind });
        }
        if let Some(Account::Player(creditor)) = game.oldest_creditor(me)
            && let debt = game.claim_on(me, creditor)
            && debt > Money::ZERO
            && !game.estate().owned_by(me).is_empty()
            && wide(ui, button!("debt-offer-deeds").icon(icon::HANDSHAKE)).show(ui)
        {
            controls.memory.dialog = Some(Dialog::Trade(Draft::clearing(debt, me, creditor)));
        }
        if wide(ui, button!("debt-give-up").icon(icon::FLAG)).show(ui) {
            controls.memory.dialog = Some(Dialog::Bankruptcy(Action::DeclareBankruptcy));
        }
    });
}

pub fn warn_of_bankruptcy(
    ctx: &Context,
    controls: &mut Controls,
    me: Seat,
    action: Action,
) -> Option<Dialog> {
    let game = controls.view;
    let heir = match game.oldest_creditor(me)? {
        Account::Player(creditor) => tell!(controls.seating.reader(), "event-to-heir", creditor),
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
