//! Sold on a phone.

use std::collections::BTreeMap;

use serde::Serialize;

use super::scene::{self, Button, Log, Milestone, OnPhone};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        sold::{
            Account, Action, Buildings, Event, Field, FieldSet, Money, Offer, Reason, Sold,
            TurnStage, Work,
        },
    },
    text::{
        self,
        sold::{calls, deeds, rents, story, words},
        t, tell,
    },
};

type Position<'a> = scene::Position<'a, Sold>;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Details {
    /// By field.
    fields: Vec<FieldWords>,
    /// For each whole group that can be built on: one more level on all its streets.
    group_buildings: Vec<(Field, Button)>,
    /// The offer that this seat has sent out of turn.
    waiting_offer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct FieldWords {
    name: String,
    /// What landing there costs now, or what else happens.
    about: String,
    /// Each line of its deed, with the amount.
    rents: Vec<(String, String)>,
    /// Which of those lines applies.
    level: Option<usize>,
    /// What it counts for in a trade's total.
    worth: Money,
    /// What its owner can do with it, if that is this seat.
    buttons: Vec<Button>,
}

impl OnPhone for Sold {
    type Details = Details;

    fn details(position: Position) -> Details {
        let groups = position.game.board().groups.iter();
        let waiting = position.game.waiting_offer(position.seat);
        Details {
            fields: Field::all().map(|field| field_words(position, field)).collect(),
            group_buildings: groups.filter_map(|&group| build_up(position, group)).collect(),
            waiting_offer: waiting
                .map(|offer| t!("trade-waiting", name = position.reader.name(offer.to))),
        }
    }

    fn call(position: Position) -> String {
        let Position { game, seat, reader, .. } = position;
        match position.awaited().first().or(game.on_turn()) {
            _ if position.is_asked() => calls::to(game, seat, position.roll().is_some(), reader),
            Some(other) => calls::about(game, other, reader),
            None => t!("hint-order"),
        }
    }

    fn notes(position: Position) -> Vec<String> {
        let Position { game, seat, reader, .. } = position;
        let mut notes = Vec::new();
        if let Some((leader, bid)) = game.auction().and_then(|auction| auction.best) {
            notes.push(tell!(reader, "auction-best", leader, amount = words::money(bid)));
        }
        let on_sale = game.auction().map(|auction| auction.field).or(game.for_sale());
        if let Some(field) = on_sale.filter(|_| position.is_asked() && game.offer().is_none()) {
            let family = game.board().family(field);
            let owned = |seat| (family & game.estate().owned_by(seat)).len();
            notes.push(match owned(seat) + 1 == family.len() {
                true => t!("buy-completes"),
                false => t!("buy-group", owned = owned(seat), all = family.len()),
            });
            let rivals = game.playing().without(seat).iter().filter(|&rival| owned(rival) > 0);
            notes.extend(
                rivals.map(|it| t!("buy-rival", name = reader.name(it), owned = owned(it))),
            );
        }
        if game.is_in_debt(seat) {
            let debts = game.debts_of(seat).map(|debt| deeds::debt(game, debt, reader));
            notes.push(t!("room-you-owe", debts = text::list(debts)));
            notes.push(deeds::way_out_of_debt(game, seat));
        }
        if let Some(sentence) = game.player(seat).sentence {
            notes.push(format!(
                "{}. {}",
                t!("gulag-title"),
                t!("gulag-text", count = sentence.rolls_left())
            ));
        }
        notes.extend(calls::turns_left(game).map(|turns| t!("room-turn-limit", turns = turns)));
        notes
    }

    fn buttons(position: Position) -> Vec<Button> {
        let Position { game, seat, .. } = position;
        let allowed = |id, label, action| position.button(id, label, &action).if_allowed();
        if let Some(&Offer { id, to, .. }) = game.offer() {
            let accept = position.button("accept", t!("isle-accept"), &Action::Accept(id));
            let answers = [
                (to == seat).then_some(accept),
                allowed("decline", t!("trade-decline"), Action::Decline(id)),
                allowed("withdraw", t!("offer-withdraw"), Action::Withdraw(id)),
            ];
            return answers.into_iter().flatten().collect();
        }
        let for_sale = game.for_sale().filter(|_| position.is_asked() && game.auction().is_none());
        let buy = for_sale.map(|field| {
            let label = t!("buy-yes", amount = words::money(game.board().price(field)));
            position.button("buy", label, &Action::Buy)
        });
        let no = if game.options().auctions { t!("buy-no-auction") } else { t!("buy-no") };
        let bail = t!("gulag-bail", amount = words::money(game.board().bail));
        let owed = words::money(game.owed_by(seat));
        let (raise, is_in_debt) = (raise_enough(position), game.is_in_debt(seat));
        let (raise_first, raise_later) = if is_in_debt { (raise, None) } else { (None, raise) };
        let all = [
            raise_first,
            allowed("roll", t!("turn-roll"), Action::Roll),
            allowed("bail", bail, Action::PayBail),
            allowed("release-card", t!("gulag-card"), Action::PlayReleaseCard),
            buy,
            allowed("decline-to-buy", no, Action::DeclineToBuy),
            allowed("pass", t!("auction-pass"), Action::Pass),
            raise_later,
            // Ending a turn in debt is bankruptcy, so only the button that says so is shown.
            allowed("end", t!("turn-end"), Action::EndTurn).filter(|_| !is_in_debt),
            allowed("bankrupt", t!("debt-give-up"), Action::DeclareBankruptcy)
                .filter(|_| game.stage() == TurnStage::MayEnd)
                .map(|button| button.warning(t!("bankrupt-text", amount = owed))),
        ];
        all.into_iter().flatten().collect()
    }

    fn tell(position: Position, events: &[Event], log: &mut Log) {
        let told = story::told(events, position.game.board(), &BTreeMap::new(), position.reader);
        let (me, purse) = (position.seat, Account::Player(position.seat));
        let is_personal = match events.last() {
            Some(&Event::Paid { from, to, reason, .. }) => {
                reason != Reason::Work && [from, to].contains(&purse)
            }
            Some(
                &(Event::DrewCard { seat, .. }
                | Event::Arrested { seat }
                | Event::TimedOut { seat }),
            ) => seat == me,
            Some(
                Event::OfferAccepted(offer)
                | Event::OfferDeclined(offer)
                | Event::OfferRefused(offer, _)
                | Event::OfferLapsed(offer),
            ) => offer.from == me,
            _ => false,
        };
        told.into_iter().for_each(|text| log.add(text, is_personal));
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        match *event {
            Event::TurnBegan { seat } => Some(Milestone::TurnBegan(seat)),
            Event::Rolled { dice, .. } => Some(Milestone::Rolled(dice)),
            Event::WentOut { seat, .. } => Some(Milestone::WentOut(seat)),
            _ => None,
        }
    }

    fn can_wait(action: &Action) -> bool {
        matches!(action, Action::OfferAfterTurn { .. } | Action::WithdrawWaiting)
    }

    fn score(&self, seat: Seat) -> (i64, String) {
        (self.worth(seat).0, words::money(self.worth(seat)))
    }
}

fn field_words(position: Position, field: Field) -> FieldWords {
    let game = position.game;
    let (board, estate) = (game.board(), game.estate());
    let is_own = estate.deed(field).owner == Some(position.seat);
    FieldWords {
        name: words::field_name(board, field),
        about: deeds::landing(game, estate, game.pot(), field)
            .unwrap_or_else(|| deeds::description(game, field)),
        rents: rents::rents(board, field),
        level: rents::level(board, estate, field),
        worth: game.worth_of(field),
        buttons: if is_own { works(position, field) } else { Vec::new() },
    }
}

fn works(position: Position, field: Field) -> Vec<Button> {
    let (board, estate) = (position.game.board(), position.game.estate());
    let button = |work: Work, label| {
        let id = format!("{}-{}", text::kebab_case(work), field.index());
        // A bidder can raise money, and do no other work.
        let is_raising = position.game.auction().is_some() && !work.costs_money();
        let action =
            if is_raising { Action::Raise(vec![field]) } else { Action::Work(work, vec![field]) };
        position.button(id, label, &action)
    };
    if estate.deed(field).mortgaged {
        return vec![button(
            Work::Repay,
            t!("room-repay", amount = words::money(board.repayment(field))),
        )];
    }
    let build = board
        .street(field)
        .map(|street| button(Work::Build, t!("room-build", amount = words::money(street.house))));
    let sell = match estate.next_sale(field) {
        Work::Demolish => {
            button(Work::Demolish, t!("room-demolish", amount = words::money(board.refund(field))))
                .warning(t!("room-demolish-warning", field = words::field_name(board, field)))
        }
        work => button(work, t!("room-mortgage", amount = words::money(board.mortgage(field)))),
    };
    build.into_iter().chain([sell]).collect()
}

fn build_up(position: Position, group: FieldSet) -> Option<(Field, Button)> {
    let Position { game, seat, .. } = position;
    let level = group.iter().map(|field| game.estate().buildings(field).levels()).min()? + 1;
    let streets = game.building_up_to(seat, group, level);
    let price = words::money(-game.quote(seat, Work::Build, &streets).ok()?);
    let label = match level == Buildings::HOTEL.levels() {
        true => t!("room-hotel-on-each", amount = price),
        false => t!("room-houses-on-each", count = level, amount = price),
    };
    let first = group.first()?;
    let id = format!("build-group-{}", first.index());
    Some((first, position.button(id, label, &Action::Work(Work::Build, streets))))
}

/// The suggestion that brings what the seat lacks at the least harm. None if nothing would.
fn raise_enough(position: Position) -> Option<Button> {
    let Position { game, seat, .. } = position;
    let lacking = game.shortfall(seat);
    if !position.is_asked() || lacking <= Money::ZERO || lacking > game.raisable(seat) {
        return None;
    }
    let steps = game.suggest_raising(seat, lacking);
    let (after, income) = game.plan_raising(seat, &steps).ok()?;
    let (board, before) = (game.board(), game.estate());
    let demolished = before.built().iter().filter_map(|field| {
        let count = before.buildings(field).levels() - after.buildings(field).levels();
        (count > 0).then(|| {
            t!("room-raise-demolish", count = count, field = words::field_name(board, field))
        })
    });
    let mortgaged = Some(after.mortgaged() - before.mortgaged()).filter(|it| !it.is_empty());
    let mortgaged =
        mortgaged.map(|it| t!("room-raise-mortgage", fields = words::field_names(board, it)));
    let plan = Vec::from_iter(demolished.chain(mortgaged).chain([t!("room-raise-yourself")]));
    let label = t!("room-raise", amount = words::money(income));
    Some(
        position
            .button("raise", label, &Action::Raise(steps))
            .if_allowed()?
            .warning(plan.join(" ")),
    )
}
