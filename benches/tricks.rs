//! Whether Sold's `normal` bots can be fleeced. One of four plays as they do, but for one trick, and
//! knows to the coin what each of the others would accept.
//!
//! `cargo bench --bench tricks`

use tafelrunde::internals::{
    Awaiting, Chance, Game, Index, Level, Playable, Seat, Settings,
    sold::{Action, Bundle, Event, Field, FieldSet, Money, Sold, Terms, TurnStage, Work},
};

const GAMES: u64 = 4000;
const SEATS: usize = 4;

type Trick = fn(&Sold, Seat) -> Option<Action>;

fn main() {
    let tricks: [(&str, u32, Trick); 7] = [
        ("no trick", 0, |_, _| None),
        ("no trick in 30 turns", 30, |_, _| None),
        ("selling its deeds on its last turn of 15", 15, sell_at_the_end),
        ("selling its deeds on its last turn of 30", 30, sell_at_the_end),
        ("buying from one bot to sell to another", 0, act_as_middleman),
        ("buying a group early, and selling loose deeds to build", 0, rush_a_group),
        ("the same in 30 turns", 30, rush_a_group),
    ];
    for (name, limit, trick) in tricks {
        let mut tally = Tally::default();
        let wins = (0..GAMES).filter(|&number| wins(number, limit, trick, &mut tally)).count();
        println!("{name} wins {:.1}%", wins as f64 * 100.0 / GAMES as f64);
        if name == "no trick in 30 turns" {
            let [trades, builders] =
                [tally.trades, tally.builders].map(|count| count as f64 / GAMES as f64);
            println!("  a game has {trades:.1} trades, and {builders:.1} players who build");
        }
        if name == "no trick" {
            let [bids, demands] =
                [tally.bids, tally.demands].map(|count| count as f64 * 100.0 / tally.offers as f64);
            println!(
                "  of all offers, {bids:.1}% bid and {demands:.1}% demand over five times the list price"
            );
        }
    }
}

#[derive(Default)]
struct Tally {
    offers: u64,
    /// Of over five times the list price.
    bids: u64,
    demands: u64,
    trades: u64,
    builders: u64,
}

fn wins(number: u64, round_limit: u32, trick: Trick, tally: &mut Tally) -> bool {
    let mut settings = Settings::default();
    settings.set("round_limit", round_limit);
    let mut game = Sold::newest(SEATS, &settings, Sold::CONTENT).unwrap();
    let (mut chance, trickster) = (Chance::numbered(1, number), Seat::at(number as usize % SEATS));
    let mut has_built = [false; SEATS];
    while !game.is_overlong() {
        let mut events = Vec::new();
        match game.awaiting() {
            Awaiting::Nothing { winners } => return winners.contains(trickster),
            Awaiting::Chance => game.draw(&mut chance, &mut events),
            Awaiting::Seats(prompt) => {
                let seat = prompt.seats.first().unwrap();
                let is_free = game.stage() == TurnStage::MayEnd
                    && game.offer().is_none()
                    && !game.is_in_debt(seat);
                let action = (seat == trickster && is_free).then(|| trick(&game, seat)).flatten();
                let action = action.filter(|action| game.check(seat, action).is_ok());
                let action =
                    action.unwrap_or_else(|| Sold::decide(&game, seat, Level::Normal, &mut chance));
                game.act(seat, &action, &mut events).unwrap();
            }
        }
        for event in events {
            tally.trades += u64::from(matches!(event, Event::OfferAccepted(_)));
            if let Event::Worked { seat, work: Work::Build, .. } = event {
                tally.builders += u64::from(!std::mem::replace(&mut has_built[seat.index()], true));
            }
            if let Event::Offered(offer) = event {
                let price = |deeds: FieldSet| -> Money {
                    deeds.iter().map(|field| game.board().price(field)).sum()
                };
                let Terms { give, take } = offer.terms;
                tally.offers += 1;
                tally.bids += u64::from(give.money > price(take.deeds) * 5);
                tally.demands += u64::from(take.money > price(give.deeds) * 5);
            }
        }
    }
    false
}

fn sell_at_the_end(game: &Sold, me: Seat) -> Option<Action> {
    game.options().round_limit.filter(|limit| game.player(me).turns_had + 1 == *limit)?;
    let sales = game.estate().owned_by(me).iter().filter_map(|field| {
        best_sale(game, me, field).map(|(price, sale)| (price - game.worth_of(field), sale))
    });
    sales
        .filter(|(gain, _)| *gain > Money::ZERO)
        .max_by_key(|(gain, _)| *gain)
        .map(|(_, sale)| sale)
}

fn act_as_middleman(game: &Sold, me: Seat) -> Option<Action> {
    let is_wanted = |field| others(game, me).any(|other| completes(game, other, field));
    let mut stock = game.estate().owned_by(me).iter().filter(|&field| is_wanted(field));
    // An odd number of offers in this turn: it has just bought.
    if game.offers_this_turn() % 2 == 1 {
        return stock.find_map(|field| best_sale(game, me, field)).map(|(_, sale)| sale);
    }
    FieldSet::all().iter().filter(|&field| is_wanted(field)).find_map(|field| {
        let (price, purchase) = cheapest_purchase(game, me, field)?;
        let (proceeds, _) = best_sale(&if_accepted(game, me, &purchase)?, me, field)?;
        (proceeds > price).then_some(purchase)
    })
}

fn rush_a_group(game: &Sold, me: Seat) -> Option<Action> {
    let (board, owned) = (game.board(), game.estate().owned_by(me));
    let whole =
        owned.filter(|field| board.street(field).is_some() && board.family(field).is_subset(owned));
    if whole.is_empty() {
        // Street by street, of a colour that the bank has sold out.
        let is_sold = |field| game.estate().deed(field).owner.is_some();
        let groups =
            board.groups.iter().filter(|group| group.iter().all(is_sold) && group.meets(owned));
        let group = groups.max_by_key(|&&group| ((group & owned).len(), group.first()))?;
        let purchases =
            (*group - owned).iter().filter_map(|field| cheapest_purchase(game, me, field));
        return purchases.min_by_key(|(price, _)| *price).map(|(_, purchase)| purchase);
    }
    let lowest = whole.iter().min_by_key(|&field| game.estate().buildings(field).levels())?;
    if game.estate().buildings(lowest).levels() >= 3 {
        return None;
    }
    let build =
        Some(Action::Work(Work::Build, vec![lowest])).filter(|build| game.check(me, build).is_ok());
    let loose = (owned - whole)
        .filter(|field| others(game, me).all(|other| !completes(game, other, field)));
    let sale =
        |field| best_sale(game, me, field).filter(|(price, _)| *price > board.mortgage(field));
    build.or_else(|| loose.iter().find_map(sale).map(|(_, sale)| sale))
}

fn others(game: &Sold, me: Seat) -> impl Iterator<Item = Seat> {
    game.playing().without(me).iter()
}

fn completes(game: &Sold, seat: Seat, field: Field) -> bool {
    let lacking = game
        .board()
        .street(field)
        .map(|_| game.board().family(field) - game.estate().owned_by(seat));
    lacking == Some(FieldSet::of(field))
}

fn trade(to: Seat, field: Field, price: Money, is_sale: bool) -> Action {
    let deed = Bundle { deeds: FieldSet::of(field), ..Bundle::default() };
    let sale = Terms { give: deed, take: Bundle { money: price, ..Bundle::default() } };
    Action::Offer { to, terms: if is_sale { sale } else { sale.mirrored() } }
}

/// The game after the offer, if a bot takes it.
fn if_accepted(game: &Sold, me: Seat, offer: &Action) -> Option<Sold> {
    let mut game = game.clone();
    game.act(me, offer, &mut Vec::new()).ok()?;
    let partner = game.offer()?.to;
    let answer = Sold::decide(&game, partner, Level::Normal, &mut Chance::numbered(0, 0));
    game.act(partner, &answer, &mut Vec::new()).unwrap();
    matches!(answer, Action::Accept(_)).then_some(game)
}

/// The price nearest to `greedy` that is accepted, if `generous` is.
fn haggle(
    game: &Sold,
    me: Seat,
    [mut generous, mut greedy]: [i64; 2],
    offer: impl Fn(Money) -> Action,
) -> Option<(Money, Action)> {
    if_accepted(game, me, &offer(Money(generous)))?;
    while generous.abs_diff(greedy) > 1 {
        let middle = generous.midpoint(greedy);
        let is_accepted = if_accepted(game, me, &offer(Money(middle))).is_some();
        *if is_accepted { &mut generous } else { &mut greedy } = middle;
    }
    Some((Money(generous), offer(Money(generous))))
}

fn best_sale(game: &Sold, me: Seat, field: Field) -> Option<(Money, Action)> {
    let sales = others(game, me).filter_map(|buyer| {
        haggle(game, me, [0, game.player(buyer).cash.0 + 1], |price| {
            trade(buyer, field, price, true)
        })
    });
    sales.max_by_key(|(price, _)| *price)
}

fn cheapest_purchase(game: &Sold, me: Seat, field: Field) -> Option<(Money, Action)> {
    let seller = game.estate().deed(field).owner?;
    haggle(game, me, [game.player(me).cash.0, 0], |price| trade(seller, field, price, false))
}
