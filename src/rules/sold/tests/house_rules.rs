use super::*;

/// The first seat has declined field 3.
fn auction(scene: Scene) -> Scene {
    let mut game = scene;
    game.roll(1, 2);
    game.play(a(), Action::DeclineToBuy);
    game
}

fn with_auctions() -> Scene {
    Scene::with(3, &[("auctions", "true")])
}

fn bid(amount: i64) -> Action {
    Action::Bid(Money(amount))
}

#[test]
fn bids_rise_in_turn_order_and_passing_is_final() {
    let mut game = auction(with_auctions());
    game.refuses(a(), Action::EndTurn, Refusal::NotAsked);
    game.refuses(b(), Action::Roll, Refusal::MustBid);
    game.play(b(), bid(10));
    game.refuses(c(), bid(10), Refusal::BidTooLow { least: Money(11) });
    game.refuses(c(), bid(1501), Refusal::CannotAfford { seat: c(), lacking: Money(1) });
    game.play(c(), Action::Pass);
    game.play(a(), bid(20));
    game.play(b(), bid(25));
    let events = game.play(a(), Action::Pass);
    assert!(events.contains(&Event::Bought { seat: b(), field: field(3), price: Money(25) }));
    assert_eq!((game.balances(), game.deed(3).owner), (vec![1500, 1475, 1500], Some(b())));
    game.play(a(), Action::EndTurn);
}

#[test]
fn with_no_bid_the_field_stays_with_the_bank() {
    let mut game = auction(with_auctions());
    game.play(b(), Action::Pass);
    game.time_out();
    assert_eq!(game.play(a(), Action::Pass).last(), Some(&Event::Unsold { field: field(3) }));
    game.refuses(a(), Action::Pass, Refusal::NoAuction);
    assert_eq!(game.deed(3).owner, None);
}

#[test]
fn those_who_cannot_raise_the_bid_are_not_asked() {
    let mut game = auction(with_auctions().cash(a(), 40).cash(c(), 0));
    game.play(b(), bid(40));
    assert_eq!(game.deed(3).owner, Some(b()));
}

#[test]
fn the_bid_of_a_player_who_leaves_is_void() {
    let mut game = auction(with_auctions());
    game.play(b(), bid(900));
    game.remove(b(), Departure::Left);
    game.play(c(), bid(1));
    game.play(a(), Action::Pass);
    assert_eq!((game.deed(3).owner, game.balance(c())), (Some(c()), Money(1499)));
}

#[test]
fn an_idle_players_turn_waits_for_the_auction_and_then_ends() {
    let mut game = with_auctions();
    game.roll(1, 2);
    game.time_out();
    game.play(b(), bid(5));
    game.play(c(), Action::Pass);
    assert_eq!((game.deed(3).owner, game.on_turn()), (Some(b()), Some(b())));
}

#[test]
fn even_building_keeps_a_group_level_and_together() {
    let mut game = Scene::with(2, &[("even_building", "true")]).owns(a(), &[1, 3]);
    game.refuses(a(), work(Work::Build, &[1, 1]), Refusal::Uneven);
    game.play(a(), work(Work::Build, &[1, 3, 3]));
    game.refuses(a(), work(Work::Demolish, &[1]), Refusal::Uneven);
    game.play(a(), work(Work::Demolish, &[3, 1]));
    game.refuses(a(), work(Work::Mortgage, &[1]), Refusal::GroupBuiltOn);
    let offer = Action::Offer { to: b(), terms: terms(deeds(&[1]), cash(5)) };
    game.refuses(a(), offer, Refusal::GroupBuiltOn);
}

#[test]
fn with_even_building_an_idle_debtor_still_sells_all_that_it_takes() {
    let scene = Scene::with(2, &[("even_building", "true")]).cash(a(), 0);
    let mut game = scene.owns(a(), &[6, 8, 9]).built(6, 1).built(8, 2).built(9, 1);
    game.roll(1, 3);
    game.time_out();
    assert_eq!((game.balance(a()), game.playing().len()), (Money::ZERO, 2));
}

#[test]
fn without_a_pot_fines_and_bail_go_to_the_bank() {
    let mut game = Scene::with(2, &[("pot", "false")]).imprisoned(b());
    game.roll(1, 3);
    game.play(a(), Action::EndTurn);
    game.play(b(), Action::PayBail);
    game.roll(4, 6);
    assert_eq!((game.pot(), game.balances()), (Money::ZERO, vec![1300, 1450]));
}
