//! Whether Duck Isle's `normal` bots can be fleeced. One of four plays as they do, but first makes 20
//! offers of one card for two in every turn, without looking at anyone's hand.
//!
//! `cargo bench --bench blind_offers`

use tafelrunde::internals::{
    Awaiting, Chance, Game, Index, Level, Playable, Seat, Settings,
    settlers::{Action, Answer, Hand, Resource, Settlers, Terms, View},
};

const GAMES: u64 = 4000;
const SEATS: usize = 4;

type Trick = fn(View, Seat, &mut Chance) -> Option<Action>;

fn main() {
    let tricks: [(&str, Trick); 3] = [
        ("no trick", |_, _, _| None),
        ("blind offers, taking only a yes", |view, me, chance| {
            take_a_yes(view, me).or_else(|| blind_offer(view, me, chance))
        }),
        ("blind offers, and weighing the counter-offers too", |view, me, chance| {
            let yes = take_a_yes(view, me).filter(|choice| matches!(choice, Action::TradeWith(..)));
            yes.or_else(|| blind_offer(view, me, chance))
        }),
    ];
    for (name, trick) in tricks {
        let wins = (0..GAMES).filter(|&number| wins(number, trick)).count();
        println!("{name} wins {:.1}%", wins as f64 * 100.0 / GAMES as f64);
    }
}

fn wins(number: u64, trick: Trick) -> bool {
    let mut settings = Settings::default();
    settings.set("rules", "classic");
    let mut game = Settlers::newest(SEATS, &settings, "").unwrap();
    let (mut chance, trickster) = (Chance::numbered(1, number), Seat::at(number as usize % SEATS));
    while !game.is_overlong() {
        match game.awaiting() {
            Awaiting::Nothing { winners } => return winners.contains(trickster),
            Awaiting::Chance => game.draw(&mut chance, &mut Vec::new()),
            Awaiting::Seats(prompt) => {
                let seat = prompt.seats.first().unwrap();
                let view = game.view(Some(seat));
                let action = (seat == trickster).then(|| trick(view, seat, &mut chance)).flatten();
                let action = action
                    .unwrap_or_else(|| Settlers::decide(view, seat, Level::Normal, &mut chance));
                game.act(seat, &action, &mut Vec::new()).unwrap();
            }
        }
    }
    false
}

/// The rules end this after 20 in a turn.
fn blind_offer(view: View, me: Seat, chance: &mut Chance) -> Option<Action> {
    let give = view.hand().at_random(1, chance);
    let others = Resource::ALL.into_iter().filter(|&kind| give[kind] == 0);
    let take: Hand = (0..2).filter_map(|_| chance.pick(others.clone())).collect();
    let offer = Action::Offer { to: view.playing().without(me), terms: Terms { give, take } };
    view.check(&offer).is_ok().then_some(offer)
}

fn take_a_yes(view: View, me: Seat) -> Option<Action> {
    let offer = view.offer().filter(|offer| offer.from == me)?;
    let yes = view.answers().iter().find(|(_, answer)| *answer == Answer::Yes);
    Some(
        yes.map_or(Action::Withdraw(offer.id), |&(partner, _)| {
            Action::TradeWith(offer.id, partner)
        }),
    )
}
