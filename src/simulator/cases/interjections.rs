//! What players do without being asked: pausing the timers, and withdrawing an offer.

use super::world::{A, B, C, World, seconds, setup};
use crate::{
    rules::{
        EncodedAction, Seat,
        index::Index,
        sold::{
            Action, Sold,
            tests::{cash, terms},
        },
    },
    table::{Command, MatchCommand, record::Act},
};

fn sold(values: &[(&str, &str)]) -> World {
    let mut world = World::playing(setup("sold", 3, values), 1);
    world.run(seconds(1));
    world
}

fn seat_of(world: &World, peer: usize) -> Seat {
    world.table(peer).open_prompts().next().unwrap().seat
}

#[test]
fn one_player_pauses_the_timers_for_all_and_another_goes_on() {
    let mut world = sold(&[("turn_seconds", "5")]);
    let by = Some(seat_of(&world, A));
    world.command(A, Command::Match(MatchCommand::Pause(by)));
    world.run(seconds(20));
    world.crash(C);
    world.restart(C);
    world.run(seconds(20));
    for peer in [A, B, C] {
        assert_eq!((world.status(peer).paused_by, world.game::<Sold>(peer).on_turn()), (by, None));
    }
    world.command(B, Command::Match(MatchCommand::Pause(None)));
    world.run(seconds(7));
    assert!([A, B, C].iter().all(|&peer| world.status(peer).paused_by.is_none()
        && world.game::<Sold>(peer).on_turn().is_some()));
}

#[test]
fn an_offer_is_withdrawn_by_one_who_is_not_asked_and_by_nobody_else() {
    let mut world = sold(&[]);
    let seats = [A, B, C].map(|peer| seat_of(&world, peer));
    let act = |world: &mut World, seat: Seat, action: Action| {
        let peer = seats.iter().position(|&held| held == seat).unwrap();
        let (prompt, action) =
            (world.ledger(peer).prompt().unwrap().id, EncodedAction::new::<Sold>(&action));
        world.command(peer, Command::Match(MatchCommand::Act(Act { seat, prompt, action })));
        world.run(seconds(1));
    };
    seats.into_iter().for_each(|seat| act(&mut world, seat, Action::Roll));
    let maker = world.game::<Sold>(A).on_turn().unwrap();
    let [to, third] = [1, 2].map(|step| Seat::at((maker.index() + step) % 3));
    act(&mut world, maker, Action::Offer { to, terms: terms(cash(1), cash(0)) });
    let id = world.game::<Sold>(A).offer().unwrap().id;
    act(&mut world, third, Action::Withdraw(id));
    assert!(world.game::<Sold>(B).offer().is_some());
    act(&mut world, maker, Action::Withdraw(id));
    assert!([A, B, C].iter().all(|&peer| world.game::<Sold>(peer).offer().is_none()));
}
