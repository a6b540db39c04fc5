use super::*;

fn offer(to: Seat, give: Bundle, take: Bundle) -> Action {
    Action::Offer { to, terms: terms(give, take) }
}

#[test]
fn a_trade_may_take_all_of_a_players_cash_but_not_more() {
    let mut game = Scene::new(2).owns(b(), &[5]);
    let lacking = |seat| Refusal::CannotAfford { seat, lacking: Money(1) };
    game.refuses(a(), offer(b(), cash(1501), deeds(&[5])), lacking(a()));
    game.refuses(a(), offer(b(), cash(0), cash(1501)), lacking(b()));
    game.play(a(), offer(b(), cash(1500), deeds(&[5])));
    game.play(b(), Action::Accept(game.offer_id()));
    game.roll(2, 3);
    game.play(a(), Action::EndTurn);
    assert_eq!((game.balances(), game.playing().len()), (vec![0, 3000], 2));
}

#[test]
fn accepting_an_offer_that_has_changed_is_refused() {
    let mut game = Scene::new(2).owns(b(), &[5]);
    game.play(a(), offer(b(), cash(300), deeds(&[5])));
    let generous = game.offer_id();
    game.play(b(), Action::Counter(generous, terms(deeds(&[5]), cash(400))));
    game.play(a(), Action::Counter(game.offer_id(), terms(cash(1), deeds(&[5]))));
    game.refuses(b(), Action::Accept(generous), Refusal::NoSuchOffer);
}

#[test]
fn buildings_mortgages_and_cards_travel() {
    let scene = Scene::new(2).owns(a(), &[1, 3]).built(1, 2).owns(b(), &[5]).mortgaged(5);
    let mut game = scene.holding_release_card(b());
    game.play(a(), offer(b(), deeds(&[1]), Bundle { release_cards: 1, ..deeds(&[5]) }));
    game.play(b(), Action::Accept(game.offer_id()));
    assert_eq!((game.deed(1).owner, game.deed(1).buildings.houses()), (Some(b()), 2));
    assert_eq!((game.deed(5).owner, game.deed(5).mortgaged), (Some(a()), true));
    assert_eq!(game.player(a()).release_cards.len(), 1);
}

#[test]
fn nobody_offers_what_is_not_there() {
    let mut game = Scene::new(2);
    let card = Bundle { release_cards: 1, ..cash(0) };
    game.refuses(a(), offer(b(), cash(1), deeds(&[5])), Refusal::NotOwner(field(5)));
    game.refuses(a(), offer(b(), card, cash(1)), Refusal::NoReleaseCard);
    game.refuses(a(), offer(b(), cash(-5), cash(0)), Refusal::NegativeAmount);
    game.refuses(a(), offer(b(), cash(0), cash(0)), Refusal::NothingChosen);
    game.refuses(a(), offer(a(), cash(1), cash(0)), Refusal::NoSuchPartner);
    game.refuses(a(), offer(c(), cash(1), cash(0)), Refusal::NoSuchPartner);
}

#[test]
fn a_debtor_may_make_any_trade_after_which_the_debt_can_be_cleared() {
    let mut game = Scene::new(2).cash(a(), 0).owns(a(), &[1, 5]).owns(b(), &[39]);
    game.roll(1, 3);
    game.refuses(a(), offer(b(), deeds(&[5]), cash(169)), Refusal::DebtOutOfReach(a()));
    assert_eq!(game.check(a(), &offer(b(), deeds(&[5]), cash(170))), Ok(()));
    game.play(a(), offer(b(), deeds(&[1, 5]), deeds(&[39])));
    game.play(b(), Action::Accept(game.offer_id()));
    game.play(a(), work(Work::Mortgage, &[39]));
    assert!(!game.is_in_debt(a()));
}

#[test]
fn only_its_maker_withdraws_an_offer_and_it_cannot_be_accepted_afterwards() {
    let mut game = Scene::new(3);
    game.play(a(), offer(b(), cash(1), cash(0)));
    let made = game.offer.unwrap();
    [b(), c()]
        .into_iter()
        .for_each(|seat| game.refuses(seat, Action::Withdraw(made.id), Refusal::NoSuchOffer));
    assert_eq!(game.play(a(), Action::Withdraw(made.id)), [Event::OfferWithdrawn(made)]);
    game.refuses(b(), Action::Accept(made.id), Refusal::NotAsked);
    assert_eq!(game.check(a(), &Action::Roll), Ok(()));
}

#[test]
fn rules_version_1_knows_no_withdrawal_and_no_reasons() {
    let mut game = Scene::in_version(RulesVersion(1), 2, &[]);
    game.play(a(), offer(b(), cash(1), cash(0)));
    game.refuses(a(), Action::Withdraw(game.offer_id()), Refusal::NotInTheseRules);
    game.refuses(
        b(),
        Action::Refuse(game.offer_id(), Objection::TooLittle),
        Refusal::NotInTheseRules,
    );
}

#[test]
fn in_rules_version_1_a_debtor_trades_only_to_clear_the_debt() {
    let mut game = Scene::in_version(RulesVersion(1), 2, &[]).cash(a(), 0).owns(a(), &[5]);
    game.roll(1, 3);
    game.refuses(a(), offer(b(), deeds(&[5]), cash(199)), Refusal::DebtNotCleared(a()));
    game.play(a(), offer(b(), deeds(&[5]), cash(200)));
    game.play(b(), Action::Accept(game.offer_id()));
    assert_eq!((game.balances(), game.pot()), (vec![0, 1300], Money(200)));
}

#[test]
fn a_turn_has_twenty_offers_and_counter_offers() {
    let mut game = Scene::new(2);
    game.play(a(), offer(b(), cash(1), cash(0)));
    let counter = |game: &Scene| Action::Counter(game.offer_id(), terms(cash(1), cash(0)));
    for _ in 1..20 {
        game.play(game.offer.unwrap().to, counter(&game));
    }
    game.refuses(a(), counter(&game), Refusal::TooManyOffers);
    game.play(a(), Action::Decline(game.offer_id()));
    game.refuses(a(), offer(b(), cash(1), cash(0)), Refusal::TooManyOffers);
}

#[test]
fn only_the_asked_player_answers() {
    let mut game = Scene::new(3);
    game.refuses(b(), Action::Roll, Refusal::NotAsked);
    game.roll(1, 2);
    game.refuses(b(), Action::Buy, Refusal::NotAsked);
    game.play(a(), offer(b(), cash(1), cash(0)));
    for seat in [a(), c(), Seat::at(7)] {
        game.refuses(seat, Action::Accept(game.offer_id()), Refusal::NotAsked);
    }
    game.refuses(b(), Action::Buy, Refusal::MustAnswerOffer);
}

#[test]
fn play_goes_on_when_a_player_leaves_during_their_own_decision() {
    let mut game = Scene::new(3);
    game.roll(1, 2);
    game.remove(a(), Departure::Left);
    assert_eq!((game.on_turn(), game.for_sale(), game.deed(3).owner), (Some(b()), None, None));
}

#[test]
fn play_goes_on_when_either_side_of_an_offer_leaves() {
    for (leaver, next) in [(b(), a()), (a(), b())] {
        let mut game = Scene::new(3);
        game.play(a(), offer(b(), cash(1), cash(0)));
        game.remove(leaver, Departure::LostConnection);
        assert_eq!(game.check(next, &Action::Roll), Ok(()));
    }
}

#[test]
fn an_unanswered_offer_is_declined() {
    let mut game = Scene::new(2);
    game.play(a(), offer(b(), cash(1), cash(0)));
    let declined = Event::OfferDeclined(game.offer.unwrap());
    assert_eq!(game.step(Sold::time_out), [Event::TimedOut { seat: b() }, declined]);
    assert_eq!(game.check(a(), &Action::Roll), Ok(()));
}
