use super::*;

/// The first player has just landed on the event field 7.
fn drawing(scene: Scene) -> Scene {
    let mut game = scene;
    game.roll(3, 4);
    game
}

#[test]
fn a_card_that_leads_to_a_free_field_offers_it() {
    let mut game = drawing(Scene::new(2));
    game.draw(Effect::Advance { to: field(24) });
    assert_eq!(game.for_sale(), Some(field(24)));
}

#[test]
fn a_card_that_leads_to_an_owned_field_costs_rent_and_passing_the_start_pays() {
    let mut game = drawing(Scene::new(2).owns(b(), &[5]));
    game.draw(Effect::Advance { to: field(5) });
    assert_eq!(game.balances(), [1500 + 200 - 25, 1525]);
}

#[test]
fn take_from_each_skips_who_is_out_and_leaves_the_poor_owing() {
    let mut game = Scene::new(3).cash(c(), 4);
    game.remove(b(), Departure::Left);
    let mut game = drawing(game);
    game.draw(Effect::TakeFromEach { amount: Money(10) });
    assert_eq!(game.balances(), [1504, 0, -6]);
}

#[test]
fn the_next_turnstile_costs_double() {
    let mut game = drawing(Scene::new(2).owns(b(), &[15, 25]));
    game.draw(Effect::NextTurnstile);
    assert_eq!((game.position(a()), game.balances()), (15, vec![1400, 1600]));
}

#[test]
fn the_next_utility_costs_ten_times_a_fresh_roll() {
    let mut game = drawing(Scene::new(2).owns(b(), &[12]));
    game.draw(Effect::NextUtility);
    assert_eq!(game.awaiting(), Awaiting::Chance);
    game.step(|game, events| game.pay_by_roll(Dice(2, 2), events));
    assert_eq!((game.balances(), game.stage()), (vec![1460, 1540], TurnStage::MayEnd));
}

#[test]
fn going_back_over_the_start_pays_nothing_and_back_onto_an_event_draws_again() {
    let mut game = Scene::new(2);
    game.roll(1, 1);
    game.draw(Effect::Back { steps: 3 });
    assert_eq!((game.for_sale(), game.balance(a())), (Some(field(39)), Money(1500)));

    let mut game = drawing(Scene::new(2).at(a(), 29));
    game.draw(Effect::Back { steps: 3 });
    assert_eq!((game.position(a()), game.stage()), (33, TurnStage::Drawing));
}

#[test]
fn repairs_go_into_the_pot_and_paying_each_goes_to_the_players() {
    let mut game = drawing(Scene::new(3).owns(a(), &[1, 3]).built(1, 3).built(3, 5));
    game.draw(Effect::Repairs { house: Money(40), hotel: Money(115) });
    assert_eq!((game.balance(a()), game.pot()), (Money(1500 - 235), Money(235)));

    let mut game = drawing(Scene::new(3));
    game.draw(Effect::PayEach { amount: Money(50) });
    assert_eq!(game.balances(), [1400, 1550, 1550]);
}

/// Draws `count` times on one field, undoing everything but the deck and the hand.
fn draw_many(game: &mut Sold, on: usize, count: usize) -> Vec<CardId> {
    let mut chance = Chance::numbered(3, 0);
    let mut events = Vec::new();
    for _ in 0..count {
        game.player_mut(a()).position = field(on);
        game.draw_card(&mut chance, &mut events);
    }
    let drawn = events.into_iter().filter_map(|event| match event {
        Event::DrewCard { card, .. } => Some(card),
        _ => None,
    });
    drawn.collect()
}

#[test]
fn no_card_returns_before_the_deck_is_empty_nor_while_it_is_held() {
    let mut game = Scene::new(2).0;
    let cards = draw_many(&mut game, 7, 62);
    let (first, second) = cards.split_at(32);
    assert_eq!(first.iter().copied().collect::<CardSet>().len(), 32);
    let second: CardSet = second.iter().copied().collect();
    assert_eq!(second, CardSet::first_n(32) - game.player(a()).release_cards);
    assert_eq!(second.len(), 30);
}

#[test]
fn with_two_decks_each_half_serves_its_own_fields() {
    for (on, half) in [(7, 0), (22, 0), (36, 0), (2, 1), (17, 1), (33, 1)] {
        let mut game = Scene::with(2, &[("decks", "2")]).0;
        assert!(draw_many(&mut game, on, 40).iter().all(|card| card.index() / 16 == half));
    }
}
