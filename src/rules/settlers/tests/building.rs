use super::*;

#[test]
fn a_road_cannot_go_on_past_an_opposing_settlement() {
    let scene = Scene::original(2).paved(a(), &LINE[..3]).settled(b(), LINE[2]);
    let mut game = scene.affording(a(), Purchase::Road);
    game.refuses(a(), Action::Road(edge(LINE[2], LINE[3])), Refusal::NoPlace);
    game.refuses(a(), Action::Road(edge(LINE[0], LINE[1])), Refusal::NoPlace);
    game.play(a(), Action::Road(edge(LINE[0], NEAR_LINE[0])));
    assert_eq!(game.hand(a()), Hand::EMPTY);
}

#[test]
fn a_settlement_needs_a_road_and_its_distance() {
    let mut game = Scene::original(2).paved(a(), &LINE[..4]).settled(b(), LINE[4]);
    game.refuses(
        a(),
        Action::Settle(corner(LINE[2])),
        Refusal::Lacking(hand(&[(1, Wood), (1, Brick), (1, Grain), (1, Duck)])),
    );
    let mut game = game.affording(a(), Purchase::Settlement);
    game.refuses(a(), Action::Settle(corner(LINE[3])), Refusal::NoPlace);
    game.refuses(a(), Action::Settle(corner(LINE[8])), Refusal::NoPlace);
    game.play(a(), Action::Settle(corner(LINE[2])));
}

#[test]
fn a_city_frees_a_settlements_piece() {
    let scene = (0..5)
        .fold(Scene::original(2).paved(a(), &LINE), |scene, n| scene.settled(a(), LINE[n * 2]));
    let mut game =
        scene.affording(a(), Purchase::Settlement).holding(a(), &[(2, Grain), (3, Stone)]);
    game.refuses(a(), Action::Settle(corner(LINE[10])), Refusal::NoPieceLeft);
    game.refuses(a(), Action::City(corner(LINE[1])), Refusal::NoPlace);
    game.play(a(), Action::City(corner(LINE[0])));
    game.play(a(), Action::Settle(corner(LINE[10])));
    assert_eq!((game.points(a()), game.hand(a())), (9, Hand::EMPTY));
}

/// Plays the set-up, and gives the places in the turn order that settled, and those that were paid.
fn set_up(rules: &str) -> (Vec<usize>, Vec<usize>) {
    let mut settings = Settings::default();
    settings.set("rules", rules);
    let mut game = Scene(Settlers::newest(3, &settings, "").unwrap());
    let (mut settled, mut paid, chance) = (Vec::new(), Vec::new(), &mut Chance::numbered(2, 0));
    game.step(|game, events| game.draw(chance, events));
    let asked = game.awaiting().prompt().unwrap();
    for seat in asked.seats.iter() {
        assert_eq!(game.awaiting().prompt().map(|prompt| prompt.id), Some(asked.id));
        game.play(seat, Action::Roll);
    }
    while game.awaiting() == Awaiting::Chance {
        game.step(|game, events| game.draw(chance, events));
    }
    for point in [LINE[2], LINE[5], LINE[8], NEAR_LINE[3], NEAR_LINE[5], NEAR_LINE[7]] {
        let (Stage::Settling, seat) = (game.stage, game.turn.seat) else { break };
        let (place, site) =
            (game.order.seats().iter().position(|&other| other == seat).unwrap(), corner(point));
        settled.push(place);
        if game.play(seat, Action::Settle(site)).len() > 1 {
            assert_eq!(
                game.hand(seat),
                game.island.lands_at(site).map(|land| land.resource).collect()
            );
            paid.push(settled.len());
        }
        let elsewhere = (game.player(seat).pieces.reach.edges() - site.edges()).first();
        game.refuses(seat, Action::Road(elsewhere.unwrap_or(Edge::at(0))), Refusal::NoPlace);
        game.play(seat, Action::Road(site.edges().first().unwrap()));
    }
    assert_eq!((game.stage, game.turn.seat), (Stage::MustRoll, game.order.seats()[0]));
    (settled, paid)
}

#[test]
fn the_set_up_goes_backwards_or_there_and_back_and_its_road_touches_the_new_settlement() {
    assert_eq!(set_up("original"), (vec![2, 1, 0], vec![1, 2, 3]));
    assert_eq!(set_up("classic"), (vec![0, 1, 2, 2, 1, 0], vec![4, 5, 6]));
}

#[test]
fn the_bank_asks_four_and_in_harbours_three_or_two() {
    let left = |harbour: Option<usize>, give| {
        let scene = Scene::classic(2).holding(a(), &[(4, give)]);
        let shore =
            harbour.map_or(RING[0], |harbour| Size::Small.harbours()[harbour].ends()[1].point());
        let mut game = scene.settled(a(), shore);
        game.refuses(a(), Action::TradeWithBank { give, take: give }, Refusal::SameKind);
        game.play(a(), Action::TradeWithBank { give, take: Duck });
        (game.hand(a())[give], game.hand(a())[Duck])
    };
    assert_eq!([left(None, Grain), left(Some(0), Grain)], [(0, 1), (1, 1)]);
    assert_eq!([left(Some(1), Grain), left(Some(1), Wood)], [(2, 1), (0, 1)]);
}
