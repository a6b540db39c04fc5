use super::*;

/// The first player, with 10 in cash, has landed on the second's hotel and owes 440.
fn indebted(scene: Scene) -> Scene {
    let mut game = scene.cash(a(), 10).owns(b(), &[1, 3]).built(3, 5);
    game.roll(1, 2);
    game
}

fn went_out(events: &[Event]) -> Vec<&Event> {
    events.iter().filter(|event| matches!(event, Event::WentOut { .. })).collect()
}

#[test]
fn who_cannot_pay_hands_over_all_and_owes_the_rest() {
    assert_eq!(indebted(Scene::new(2)).balances(), [-440, 1510]);
}

#[test]
fn a_debtor_who_receives_rent_pays_the_creditor_at_once() {
    let mut game = Scene::new(3).cash(c(), 4).owns(c(), &[5]);
    game.roll(3, 4);
    game.draw(Effect::TakeFromEach { amount: Money(10) });
    game.play(a(), Action::EndTurn);
    let events = game.roll(2, 3);
    let repaid = Event::DebtPaid { debtor: c(), creditor: Account::Player(a()), paid: Money(6) };
    assert_eq!(events.last(), Some(&repaid));
    assert_eq!(game.balances(), [1520, 1465, 19]);
}

#[test]
fn the_oldest_debt_is_paid_first() {
    let mut game = Scene::new(2).cash(a(), 0).owns(a(), &[39]).owns(b(), &[8]);
    game.roll(2, 2);
    game.roll(2, 2);
    game.play(a(), work(Work::Mortgage, &[39]));
    assert_eq!((game.pot(), game.balances()), (Money(200), vec![-6, 1500]));
}

#[test]
fn a_debtor_can_neither_buy_nor_build() {
    let mut game = Scene::new(2).cash(a(), 0).owns(a(), &[1, 3]);
    game.roll(2, 2);
    game.roll(1, 3);
    game.refuses(a(), Action::Buy, Refusal::InDebt);
    game.refuses(a(), work(Work::Build, &[1]), Refusal::InDebt);
}

#[test]
fn the_creditor_inherits_deeds_mortgages_refunds_and_cards() {
    let scene = Scene::new(3).owns(a(), &[5, 37, 39]).mortgaged(5).built(39, 2);
    let mut game = indebted(scene.holding_release_card(a()));
    game.play(a(), Action::EndTurn);
    assert_eq!(
        game.deed(5),
        Deed { owner: Some(b()), mortgaged: true, buildings: Buildings::NONE }
    );
    assert_eq!((game.deed(39).owner, game.deed(39).buildings), (Some(b()), Buildings::NONE));
    assert_eq!(game.player(b()).release_cards.len(), 1);
    assert_eq!((game.balances(), game.on_turn()), (vec![0, 1710, 1500], Some(b())));
}

#[test]
fn bankruptcy_to_the_pot_puts_deeds_up_for_sale_and_cards_into_the_deck() {
    let mut game =
        Scene::new(3).cash(a(), 0).owns(a(), &[5]).mortgaged(5).holding_release_card(a());
    game.roll(1, 3);
    game.play(a(), Action::EndTurn);
    assert_eq!(game.deed(5), Deed { owner: None, mortgaged: false, buildings: Buildings::NONE });
    assert_eq!(game.deck.remaining.len(), 32);
}

#[test]
fn when_the_creditor_is_out_the_deeds_go_to_the_bank() {
    let mut game = indebted(Scene::new(4).owns(a(), &[5]));
    game.remove(b(), Departure::Left);
    assert_eq!(game.balance(a()), Money(-440));
    game.play(a(), Action::EndTurn);
    assert_eq!(game.deed(5).owner, None);
}

#[test]
fn bankruptcy_after_a_double_happens_exactly_once() {
    let mut game = Scene::new(3).cash(a(), 0);
    game.roll(2, 2);
    game.refuses(a(), Action::EndTurn, Refusal::MustRoll);
    let events = game.play(a(), Action::DeclareBankruptcy);
    assert_eq!(went_out(&events).len(), 1);
    assert_eq!((game.on_turn(), game.stage()), (Some(b()), TurnStage::MustRoll));
    game.refuses(a(), Action::Roll, Refusal::NotAsked);
    game.refuses(a(), Action::DeclareBankruptcy, Refusal::NotAsked);
    game.refuses(b(), Action::DeclareBankruptcy, Refusal::NotInDebt);
}

#[test]
fn bankruptcy_of_the_last_opponent_declares_the_winner() {
    let mut game = indebted(Scene::new(2));
    let winners = SeatSet::of(b());
    let out = Event::WentOut { seat: a(), exit: Exit::Bankrupt, heir: Some(b()) };
    assert_eq!(game.play(a(), Action::EndTurn), [out, Event::Won { winners }]);
    assert_eq!(game.awaiting(), Awaiting::Nothing { winners });
}

#[test]
fn only_a_debtor_who_leaves_on_purpose_leaves_it_all_to_the_creditor() {
    for (departure, owner) in [(Departure::Left, Some(b())), (Departure::LostConnection, None)] {
        let mut game = indebted(Scene::new(3).owns(a(), &[5]));
        game.remove(a(), departure);
        assert_eq!(game.deed(5).owner, owner);
    }
}

#[test]
fn a_timed_out_debtor_with_enough_to_sell_sells() {
    let mut game = indebted(Scene::new(2).owns(a(), &[5, 37, 39]).built(39, 3));
    let events = game.step(Sold::time_out);
    assert!(went_out(&events).is_empty());
    assert_eq!((game.balance(a()), game.on_turn()), (Money(35), Some(b())));
    assert_eq!(game.deed(39).buildings.houses(), 1);
}

#[test]
fn a_timed_out_debtor_without_enough_is_bankrupt() {
    let mut game = indebted(Scene::new(2).owns(a(), &[5]));
    assert_eq!(went_out(&game.step(Sold::time_out)).len(), 1);
}
