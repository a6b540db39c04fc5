//! Duck Isle on a phone. All of it is made from the seat's own view.

use serde::Serialize;

use super::scene::{self, Button, Log, Milestone, OnPhone};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        settlers::{
            Action, Card, CardPlay, Corner, Edge, Event, Purchase, Resource, Settlers, Stage, Tile,
            Victory, View,
        },
    },
    text::{
        self,
        settlers::{
            calls,
            story::{Story, what_won},
            words,
        },
        t, variant,
    },
};

type Position<'a> = scene::Position<'a, Settlers>;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Details {
    /// Where this seat can put something now.
    places: Vec<Place>,
    /// A road, a settlement and a city, each with the reason why it cannot be built now.
    obstacles: [Option<String>; 3],
    buy_card: Button,
    cards: Vec<HeldCard>,
    /// For putting ducks into the pond, and for building between turns.
    extras: Vec<Button>,
    /// By seat, as far as this seat can tell.
    ducks: Vec<usize>,
    /// How each partner has answered the open offer.
    answers: Vec<(Seat, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Place {
    #[serde(flatten)]
    spot: Spot,
    /// What it pays, or whom it blocks.
    about: String,
    /// One, or for the robber one for each victim.
    buttons: Vec<Button>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "piece", content = "at", rename_all = "snake_case")]
enum Spot {
    Road(Edge),
    Settlement(Corner),
    City(Corner),
    Robber(Tile),
    /// The robber, moved with a knight that has yet to be played.
    Knight(Tile),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HeldCard {
    id: String,
    name: String,
    about: String,
    count: u8,
    /// Why it cannot be played now.
    obstacle: Option<String>,
    /// The ways to play it that need no map.
    buttons: Vec<Button>,
}

impl<'a> Position<'a> {
    fn view(self) -> View<'a> {
        self.game.view(Some(self.seat))
    }
}

impl OnPhone for Settlers {
    type Details = Details;

    fn details(position: Position) -> Details {
        let view = position.view();
        let listed = view.choices().listed;
        let answered = view.answers().iter().map(|&(seat, answer)| (seat, Some(answer)));
        let awaited = view
            .offer()
            .into_iter()
            .flat_map(|offer| offer.to.without(position.seat).iter())
            .map(|seat| (seat, None));
        let held = Card::ALL.into_iter().filter(|&card| view.cards()[card] > 0);
        let price = words::hand(Purchase::Card.cost());
        Details {
            places: places(position, &listed),
            obstacles: [Purchase::Road, Purchase::Settlement, Purchase::City]
                .map(|purchase| view.check_purchase(purchase).err().map(words::refusal)),
            buy_card: (position.button("buy-card", t!("room-buy-card"), &Action::BuyCard))
                .warning(t!("room-buy-card-warning", cards = price)),
            cards: held.map(|card| held_card(position, card, &listed)).collect(),
            extras: extras(position),
            ducks: Seat::all()
                .take(position.reader.players.len())
                .map(|it| view.ducks(it))
                .collect(),
            answers: answered.chain(awaited).map(|(seat, it)| (seat, words::answer(it))).collect(),
        }
    }

    fn call(position: Position) -> String {
        let view = position.view();
        match position.awaited().first().or(view.on_turn()) {
            _ if position.is_asked() => calls::to(view, position.seat, position.reader),
            _ if view.stage() == Stage::Mapping => t!("isle-hint-map"),
            Some(other) => calls::about(view, other, position.reader),
            None => t!("hint-order"),
        }
    }

    fn notes(position: Position) -> Vec<String> {
        let view = position.view();
        let ballot = view.ballot().filter(|_| position.is_asked()).map(|_| t!("isle-ballot-text"));
        let rounds_left = view.rounds_left().map(|count| t!("isle-rounds-left", count = count));
        ballot.into_iter().chain(rounds_left).collect()
    }

    fn buttons(position: Position) -> Vec<Button> {
        let (view, reader) = (position.view(), position.reader);
        let allowed = |id: &str, label, action| position.button(id, label, &action).if_allowed();
        let Some(offer) = view.offer() else {
            let end = if view.is_interlude() { t!("isle-done") } else { t!("isle-turn-end") };
            let all = [
                allowed("roll", t!("turn-roll"), Action::Roll),
                allowed("redraw", t!("isle-redraw"), Action::AskForRedraw),
                allowed("end", end, Action::EndTurn),
                allowed("undo", t!("isle-undo"), Action::Undo),
            ];
            return all.into_iter().flatten().collect();
        };
        let takers = view.answers().iter().map(|&(seat, answer)| {
            let label = t!("isle-trade-with", name = reader.name(seat));
            let button = allowed(
                &format!("trade-with-{}", seat.index()),
                label,
                Action::TradeWith(offer.id, seat),
            )?;
            // The large cards still show the terms that were offered.
            Some(match offer.terms_of(answer) == Some(offer.terms) {
                true => button,
                false => button.warning(format!(
                    "{} {}.",
                    reader.name(seat),
                    words::answer(Some(answer))
                )),
            })
        });
        let may_accept = offer.to.contains(position.seat) && !offer.terms.has_open_side();
        let answers = [
            may_accept
                .then(|| position.button("accept", t!("isle-accept"), &Action::Accept(offer.id))),
            allowed("decline", t!("trade-decline"), Action::Decline(offer.id)),
            allowed("withdraw", t!("isle-withdraw"), Action::Withdraw(offer.id)),
        ];
        takers.chain(answers).flatten().collect()
    }

    fn tell(position: Position, events: &[Event], log: &mut Log) {
        let (view, me) = (position.view(), position.seat);
        let story = Story { reader: position.reader, island: view.island(), hand: words::hand };
        let is_personal = match events.last() {
            Some(&Event::Stole { seat, victim, .. }) => [seat, victim].contains(&me),
            Some(&Event::Accepted { seat, offer }) => [seat, offer.from].contains(&me),
            Some(
                &(Event::BoughtCard { seat, .. }
                | Event::Surrendered { seat, .. }
                | Event::Blocked { seat, .. }
                | Event::Took { seat, .. }
                | Event::FoundNoTaker { seat }
                | Event::TimedOut { seat }),
            ) => seat == me,
            _ => false,
        };
        if let Some(talks) = story.talks(events) {
            return log.replace_latest(talks, is_personal);
        }
        match events.split_last() {
            Some((Event::HarvestEnded, earlier)) => story
                .harvest(earlier)
                .into_iter()
                .for_each(|(seat, text)| log.add(text, seat == me)),
            _ => story.told(events).into_iter().for_each(|text| log.add(text, is_personal)),
        }
        if let Some(&Event::Won { seat, by: Victory::Points }) = events.last() {
            log.add(what_won(view, seat), false);
        }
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
        matches!(action, Action::WishToBuild(_))
    }

    fn score(&self, seat: Seat) -> (i64, String) {
        (self.view(None).points(seat) as i64, words::score(self.view(None), seat))
    }
}

fn places(position: Position, listed: &[Action]) -> Vec<Place> {
    let (view, mut places) = (position.view(), Vec::<Place>::new());
    for action in listed {
        let (spot, label) = match *action {
            Action::Road(edge) => (Spot::Road(edge), t!("room-build-road")),
            Action::Settle(corner) => (Spot::Settlement(corner), t!("room-build-settlement")),
            Action::City(corner) => (Spot::City(corner), t!("room-build-city")),
            Action::MoveRobber { to, victim } => (Spot::Robber(to), robbery(position, victim)),
            Action::KnightMove { to, victim } => (Spot::Knight(to), robbery(position, victim)),
            _ => continue,
        };
        if places.last().is_none_or(|last| last.spot != spot) {
            let about = match spot {
                Spot::Road(_) => String::new(),
                Spot::Settlement(corner) => words::corner_yield(view, corner),
                Spot::City(corner) => {
                    format!("{}\n{}", t!("isle-city-doubles"), words::corner_yield(view, corner))
                }
                Spot::Robber(tile) | Spot::Knight(tile) => blockade(position, tile),
            };
            places.push(Place { spot, about, buttons: Vec::new() });
        }
        let buttons = &mut places.last_mut().expect("one was just pushed").buttons;
        buttons.push(position.button(format!("place-{}", buttons.len()), label, action));
    }
    places
}

fn robbery(position: Position, victim: Option<Seat>) -> String {
    let Some(seat) = victim else { return t!("room-move-robber") };
    t!(
        "room-steal-from",
        name = position.reader.name(seat),
        count = position.view().hand_size(seat)
    )
}

fn blockade(position: Position, tile: Tile) -> String {
    let view = position.view();
    let blocked = view.playing().filter(|seat| {
        (view.pieces(seat).settlements | view.pieces(seat).cities).meets(tile.corners())
    });
    let whom = match blocked.is_empty() {
        true => t!("room-blocks-nobody"),
        false => t!("isle-robber-blocks", names = text::names(position.reader.players, blocked)),
    };
    format!("{}\n{whom}", words::land(view.island().land(tile)))
}

fn held_card(position: Position, card: Card, listed: &[Action]) -> HeldCard {
    let (view, id) = (position.view(), text::kebab_case(card));
    let has_map = listed.iter().any(|action| matches!(action, Action::KnightMove { .. }));
    let ways = listed.iter().filter_map(|action| {
        let Action::Play(play) = *action else { return None };
        let label = match (card, play) {
            (Card::Knight, CardPlay::Knight(_)) if has_map => return None,
            (Card::Knight, CardPlay::Knight(victim @ Some(_))) => robbery(position, victim),
            (Card::Knight, CardPlay::Knight(None))
            | (Card::Point, CardPlay::Point)
            | (Card::Roads, CardPlay::Roads) => t!("isle-play"),
            (Card::Monopoly, CardPlay::Monopoly(resource)) => {
                t!("room-take-all", resource = variant("resource", resource))
            }
            _ => return None,
        };
        Some((label, action))
    });
    let buttons = ways
        .enumerate()
        .map(|(way, (label, action))| position.button(format!("play-{id}-{way}"), label, action));
    HeldCard {
        name: variant("development", card),
        about: words::about_card(view, card),
        count: view.cards()[card],
        obstacle: view.check_card(card).err().map(words::refusal),
        buttons: buttons.collect(),
        id,
    }
}

fn extras(position: Position) -> Vec<Button> {
    let view = position.view();
    let about_pond =
        t!("isle-pond-text", count = view.pond(position.seat), goal = view.options().ducks);
    let held = view.hand()[Resource::Duck];
    let counts = [Some(1).filter(|_| held > 0), Some(held).filter(|_| held > 1)];
    let pond = counts.into_iter().flatten().map(|count| {
        let label = t!("room-fill-pond", ducks = words::amount(Resource::Duck, count));
        position
            .button(format!("pond-{count}"), label, &Action::FillPond(count))
            .warning(about_pond.clone())
    });
    let wish = view.builders().map(|builders| match builders.contains(position.seat) {
        true => position.button("wish", t!("room-wish-off"), &Action::WishToBuild(false)),
        false => position.button("wish", t!("room-wish-on"), &Action::WishToBuild(true)),
    });
    pond.chain(wish).collect()
}
