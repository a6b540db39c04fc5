use super::*;

#[test]
fn all_are_asked_at_once_to_roll_for_the_order_and_the_dice_wait_for_the_last() {
    let mut game = Sold::newest(3, &Settings::default(), Sold::CONTENT).unwrap();
    let asked = game.awaiting().prompt().unwrap();
    assert_eq!(asked.seats, game.playing());
    assert_eq!(game.check(a(), &Action::EndTurn), Err(Refusal::MustRoll));
    game.act(b(), &Action::Roll, &mut Vec::new()).unwrap();
    assert_eq!(game.check(b(), &Action::Roll), Err(Refusal::NotAsked));
    game.remove(c(), Departure::Left, &mut Vec::new());
    assert_eq!(game.awaiting().prompt(), Some(Prompt { seats: SeatSet::of(a()), ..asked }));
    game.act(a(), &Action::Roll, &mut Vec::new()).unwrap();
    assert_eq!(game.awaiting(), Awaiting::Chance);
}

#[test]
fn only_tied_players_roll_again_for_the_order_and_only_for_their_places() {
    let mut game = Sold::newest(4, &Settings::default(), Sold::CONTENT).unwrap();
    game.time_out(&mut Vec::new());
    let mut rolls = [(3, 4), (1, 1), (2, 5), (6, 5), (1, 2), (6, 6)].into_iter();
    for _ in 0..2 {
        assert_eq!(game.awaiting(), Awaiting::Chance);
        game.roll_for_order(|| rolls.next().map(|(x, y)| Dice(x, y)).unwrap(), &mut Vec::new());
    }
    assert_eq!(game.order(), [3, 2, 0, 1].map(Seat::at));
    assert_eq!((game.on_turn(), rolls.len()), (Some(Seat::at(3)), 0));
}

#[test]
fn a_roll_moves_pays_salary_and_charges_rent_in_that_order() {
    let mut game = Scene::new(2).at(a(), 38).owns(b(), &[1]);
    let (me, owner) = (Account::Player(a()), Account::Player(b()));
    let paid =
        |from, to, n, reason| Event::Paid { from, to, paid: Money(n), owed: Money(0), reason };
    let expected = [
        Event::Rolled { seat: a(), dice: Dice(1, 2) },
        Event::Moved { seat: a(), from: field(38), to: field(1), travel: Travel::Forward },
        paid(Account::Bank, me, 200, Reason::Salary),
        Event::CameToRest { seat: a(), spot: Spot::On(field(1)) },
        paid(me, owner, 2, Reason::Rent(field(1))),
    ];
    assert_eq!(game.roll(1, 2), expected);
}

#[test]
fn landing_on_the_start_pays_once_and_leaving_it_does_not() {
    let mut game = Scene::with(2, &[("money", "700")]).at(a(), 36);
    game.roll(2, 2);
    game.roll(4, 6);
    assert_eq!(game.balances(), [900, 700]);
}

#[test]
fn a_turn_cannot_end_while_a_roll_or_a_decision_is_owed() {
    let mut game = Scene::new(2);
    game.refuses(a(), Action::EndTurn, Refusal::MustRoll);
    game.roll(3, 3);
    game.refuses(a(), Action::EndTurn, Refusal::MustDecidePurchase);
    game.refuses(a(), Action::Roll, Refusal::MustDecidePurchase);
    game.play(a(), Action::DeclineToBuy);
    game.refuses(a(), Action::EndTurn, Refusal::MustRoll);
    game.roll(1, 3);
    game.refuses(a(), Action::Roll, Refusal::AlreadyRolled);
    assert_eq!(game.play(a(), Action::EndTurn), [Event::TurnBegan { seat: b() }]);
    assert_eq!((game.deed(6).owner, game.player(a()).sentence), (None, None));
}

#[test]
fn a_buyer_may_mortgage_first() {
    let mut game = Scene::new(2).cash(a(), 10).owns(a(), &[5]);
    game.roll(1, 2);
    game.refuses(a(), Action::Buy, Refusal::CannotAfford { seat: a(), lacking: Money(50) });
    game.play(a(), work(Work::Mortgage, &[5]));
    game.play(a(), Action::Buy);
    assert_eq!((game.deed(3).owner, game.balance(a())), (Some(a()), Money(50)));
}

#[test]
fn rents_count_mortgaged_siblings_but_are_not_due_on_a_mortgaged_deed() {
    let rent = |game: &Scene, index| game.rent(field(index), 7).0;
    let few = Scene::new(2).owns(b(), &[1, 5, 12]);
    assert_eq!([1, 5, 12].map(|index| rent(&few, index)), [2, 25, 28]);
    let all = few.owns(b(), &[3, 15, 25, 35, 28]).mortgaged(3).mortgaged(15).mortgaged(28);
    assert_eq!([1, 5, 12, 3, 15, 28].map(|index| rent(&all, index)), [4, 200, 70, 0, 0, 0]);
    assert_eq!(rent(&all.built(1, 3), 1), 90);
}

#[test]
fn the_third_double_leads_to_the_gulag_without_moving() {
    let mut game = Scene::new(2).at(a(), 10).owns(a(), &[28]);
    game.roll(5, 5);
    game.roll(4, 4);
    let events = game.roll(6, 6);
    assert!(!events.iter().any(|event| matches!(event, Event::Moved { .. })));
    assert_eq!(
        (game.position(a()), game.stage(), game.balance(a())),
        (10, TurnStage::MayEnd, Money(1500))
    );
}

#[test]
fn the_guardhouse_ends_the_turn_even_after_a_double() {
    let mut game = Scene::new(2).at(a(), 26);
    assert_eq!(game.roll(2, 2).last(), Some(&Event::CameToRest { seat: a(), spot: Spot::InGulag }));
    game.refuses(a(), Action::PayBail, Refusal::AlreadyRolled);
    assert_eq!((game.position(a()), game.balance(a())), (10, Money(1500)));
}

#[test]
fn bail_and_a_card_free_a_prisoner_for_an_ordinary_roll() {
    for (way, pot) in [(Action::PayBail, 50), (Action::PlayReleaseCard, 0)] {
        let mut game = Scene::new(2).imprisoned(a()).holding_release_card(a()).owns(a(), &[14]);
        game.play(a(), way.clone());
        game.refuses(a(), way, Refusal::NotInGulag);
        game.roll(2, 2);
        assert_eq!(
            (game.position(a()), game.stage(), game.pot()),
            (14, TurnStage::MustRoll, Money(pot))
        );
    }
}

#[test]
fn a_double_frees_a_prisoner_with_no_further_roll() {
    let mut game = Scene::new(2).imprisoned(a());
    game.roll(5, 5);
    assert_eq!((game.position(a()), game.stage()), (20, TurnStage::MayEnd));
}

#[test]
fn the_third_failed_roll_frees_a_prisoner_for_nothing() {
    let mut game = Scene::new(2).imprisoned(a()).imprisoned(b());
    for seat in [a(), b(), a(), b()] {
        game.roll(4, 6);
        assert_eq!(game.position(seat), 10);
        game.play(seat, Action::EndTurn);
    }
    game.roll(4, 6);
    assert_eq!((game.position(a()), game.balance(a())), (20, Money(1500)));
}

#[test]
fn prisoners_collect_rent() {
    let mut game = Scene::new(2).imprisoned(b()).owns(b(), &[5]);
    game.roll(2, 3);
    assert_eq!(game.balances(), [1475, 1525]);
}

#[test]
fn fines_fill_the_pot_and_field_20_empties_it() {
    let mut game = Scene::new(2).at(b(), 15);
    game.roll(1, 3);
    game.play(a(), Action::EndTurn);
    game.roll(2, 3);
    assert_eq!((game.balances(), game.pot()), (vec![1300, 1700], Money::ZERO));
}

#[test]
fn at_the_round_limit_the_highest_worth_wins_and_a_tie_is_shared() {
    let scene = Scene::with(3, &[("round_limit", "1")]).cash(a(), 1280).cash(c(), 1499);
    let mut game = scene.owns(a(), &[1, 3]).built(1, 1).owns(a(), &[6]).mortgaged(6);
    for seat in [a(), b(), c()] {
        assert_eq!(game.on_turn(), Some(seat));
        game.roll(4, 6);
        game.play(seat, Action::EndTurn);
    }
    assert_eq!(game.worth(a()), Money(1280 + 120 + 50 + 100 - 50));
    assert_eq!(game.awaiting().winners(), Some([a(), b()].into_iter().collect()));
}

#[test]
fn an_idle_players_turn_is_played_out_without_buying() {
    for seed in 0..50 {
        let mut game = Scene::new(2);
        let mut chance = Chance::numbered(seed, 0);
        game.step(Sold::time_out);
        for _ in 0..12 {
            game.step(|game, events| game.draw(&mut chance, events));
        }
        assert_eq!((game.on_turn(), game.stage()), (Some(b()), TurnStage::MustRoll));
        assert!(game.estate.owned_by(a()).is_empty());
    }
}
