use super::*;

#[test]
fn of_two_cards_of_a_kind_the_older_can_be_played_at_once_and_the_new_one_cannot() {
    let scene = Scene::original(2).with_cards(a(), &[Card::Point]).affording(a(), Purchase::Card);
    let others = [vec![Card::Knight; 14], [Card::Roads, Card::Plenty, Card::Monopoly].repeat(2)];
    let mut game = scene.with_cards(b(), &others.concat());
    game.play(a(), Action::BuyCard);
    game.draw();
    assert_eq!((game.player(a()).cards[Card::Point], game.points(a())), (2, 0));
    game.play(a(), Action::Play(CardPlay::Point));
    game.refuses(a(), Action::Play(CardPlay::Point), Refusal::CardIsNew);
    assert_eq!(game.points(a()), 1);
}

#[test]
fn one_card_a_turn_also_before_the_roll_and_points_do_not_count_towards_that() {
    let cards = [Card::Plenty, Card::Monopoly, Card::Point, Card::Point];
    let mut game = Scene::original(2).unrolled().with_cards(a(), &cards);
    game.play(a(), Action::Play(CardPlay::Point));
    game.play(a(), Action::Play(CardPlay::Plenty([Duck, Stone])));
    game.refuses(a(), Action::EndTurn, Refusal::NotNow(Stage::MustRoll));
    game.roll(1, 2);
    game.refuses(a(), Action::Play(CardPlay::Monopoly(Wood)), Refusal::OneCardATurn);
    game.play(a(), Action::Play(CardPlay::Point));
    assert_eq!(game.hand(a()), hand(&[(1, Duck), (1, Stone)]));
}

#[test]
fn classic_point_cards_count_at_once_but_only_their_holder_sees_that() {
    let mut game = Scene::classic(2).with_cards(a(), &[Card::Point]);
    game.refuses(a(), Action::Play(CardPlay::Point), Refusal::CountsByItself);
    assert_eq!([Some(a()), Some(b()), None].map(|viewer| game.view(viewer).points(a())), [1, 0, 0]);
}

#[test]
fn road_building_gives_two_free_roads_or_as_many_as_there_are_pieces() {
    let mut game = Scene::original(2).paved(a(), &LINE[..2]).with_cards(a(), &[Card::Roads]);
    game.play(a(), Action::Play(CardPlay::Roads));
    game.play(a(), Action::Road(edge(LINE[1], LINE[2])));
    game.play(a(), Action::Road(edge(LINE[2], LINE[3])));
    assert_eq!((game.stage, game.road(a())), (Stage::Acting, 3));

    let scene = Scene::original(2).paved(a(), &LINE).paved(a(), &NEAR_LINE[..5]);
    let mut game = scene.with_cards(a(), &[Card::Roads]);
    game.play(a(), Action::Play(CardPlay::Roads));
    game.play(a(), Action::Road(edge(NEAR_LINE[4], NEAR_LINE[5])));
    assert_eq!(game.stage, Stage::Acting);
}

#[test]
fn a_monopoly_takes_from_hands_but_not_from_ponds() {
    let scene = Scene::original(3).holding(b(), &[(2, Duck), (1, Wood)]).holding(c(), &[(3, Duck)]);
    let mut game = scene.with_cards(a(), &[Card::Monopoly]);
    game.0.player_mut(b()).pond = 7;
    game.play(a(), Action::Play(CardPlay::Monopoly(Duck)));
    assert_eq!((game.hand(a()), game.ducks(b())), (hand(&[(5, Duck)]), 7));
}

#[test]
fn an_original_knight_robs_anyone_and_the_third_makes_the_largest_army() {
    let mut game =
        Scene::original(3).holding(b(), &[(1, Grain)]).with_cards(a(), &[Card::Knight; 3]);
    game.0.player_mut(a()).cards[Card::Knight] = 1;
    game.0.player_mut(a()).played[Card::Knight] = 2;
    game.refuses(a(), Action::Play(CardPlay::Knight(Some(c()))), Refusal::WrongVictim);
    game.play(a(), Action::Play(CardPlay::Knight(Some(b()))));
    let [Event::Stole { cards, .. }] = game.draw()[..] else { panic!() };
    let grain = Some(hand(&[(1, Grain)]));
    assert_eq!(
        [Some(a()), Some(b()), Some(c()), None].map(|who| cards.seen_by(who)),
        [grain, grain, None, None]
    );
    assert_eq!((game.holder(Award::LargestArmy), game.points(a())), (Some(a()), 2));
}

#[test]
fn a_classic_knight_moves_the_robber_and_then_the_roll_is_still_owed() {
    let mut game = Scene::classic(2).unrolled().with_cards(a(), &[Card::Knight]);
    game.play(a(), Action::Play(CardPlay::Knight(None)));
    game.refuses(
        a(),
        Action::MoveRobber { to: Tile::at(0), victim: None },
        Refusal::RobberMustMove,
    );
    game.play(a(), Action::MoveRobber { to: tile(MIDDLE), victim: None });
    assert_eq!(game.stage, Stage::MustRoll);
}
