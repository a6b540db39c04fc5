use super::{Work::*, *};

const ALL_STREETS: [usize; 22] =
    [1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 27, 29, 31, 32, 34, 37, 39];

/// The first player owns every street, and the first `streets` have `levels` each.
fn developed(streets: usize, levels: u8) -> Scene {
    let scene = Scene::new(2).owns(a(), &ALL_STREETS);
    ALL_STREETS[..streets].iter().fold(scene, |scene, &street| scene.built(street, levels))
}

#[test]
fn lifting_a_mortgage_costs_a_tenth_more_rounded_up() {
    let mut game = Scene::new(2).owns(a(), &[5, 12]).mortgaged(5).mortgaged(12);
    game.play(a(), work(Repay, &[5]));
    assert_eq!(game.balance(a()), Money(1500 - 110));
    game.play(a(), work(Repay, &[12]));
    assert_eq!(game.balance(a()), Money(1500 - 110 - 83));
    game.refuses(a(), work(Repay, &[12]), Refusal::NotMortgaged);
}

#[test]
fn the_33rd_house_is_refused() {
    developed(8, 4).refuses(a(), work(Build, &[39]), Refusal::NoHouseLeft);
}

#[test]
fn the_13th_hotel_is_refused() {
    developed(12, 5).built(39, 4).refuses(a(), work(Build, &[39]), Refusal::NoHotelLeft);
}

#[test]
fn a_second_hotel_is_refused() {
    developed(1, 5).refuses(a(), work(Build, &[1]), Refusal::FullyBuilt);
}

#[test]
fn a_house_on_a_turnstile_is_refused() {
    Scene::new(2).owns(a(), &[5, 15, 25, 35]).refuses(a(), work(Build, &[5]), Refusal::NotAStreet);
}

#[test]
fn houses_can_be_built_when_no_hotel_is_left() {
    let mut game = developed(12, 5);
    game.play(a(), work(Build, &[39]));
    assert_eq!(game.deed(39).buildings.houses(), 1);
}

#[test]
fn a_hotel_sold_while_the_bank_has_one_house_leaves_one_and_refunds_four() {
    let mut game = developed(7, 4).built(14, 3).built(39, 5);
    assert_eq!(game.estate.houses_left, 1);
    game.play(a(), work(Demolish, &[39]));
    assert_eq!((game.deed(39).buildings.levels(), game.estate.houses_left), (1, 0));
    assert_eq!(game.balance(a()), Money(1500 + 4 * 100));
}

#[test]
fn building_need_not_be_even_and_a_hotel_returns_four_houses() {
    let mut game = Scene::new(2).owns(a(), &[1, 3]);
    game.play(a(), work(Build, &[1; 5]));
    assert_eq!(game.deed(1).buildings, Buildings::HOTEL);
    assert_eq!((game.estate.houses_left, game.estate.hotels_left), (32, 11));
    game.play(a(), work(Demolish, &[1]));
    assert_eq!((game.deed(1).buildings.houses(), game.balance(a())), (4, Money(1500 - 250 + 25)));
}

#[test]
fn a_house_needs_the_whole_group_without_a_mortgage() {
    let build = || work(Build, &[1]);
    Scene::new(2).owns(a(), &[1]).refuses(a(), build(), Refusal::GroupIncomplete);
    Scene::new(2).owns(b(), &[1, 3]).refuses(a(), build(), Refusal::NotOwner(field(1)));
    Scene::new(2).owns(a(), &[1, 3]).mortgaged(3).refuses(a(), build(), Refusal::GroupMortgaged);
    developed(1, 4).mortgaged(3).refuses(a(), build(), Refusal::GroupMortgaged);
}

#[test]
fn a_bare_street_can_be_mortgaged_beside_a_built_one() {
    let mut game = developed(1, 2);
    game.refuses(a(), work(Mortgage, &[1]), Refusal::HasBuildings);
    game.play(a(), work(Mortgage, &[3]));
    assert_eq!((game.deed(3).mortgaged, game.balance(a())), (true, Money(1530)));
}

#[test]
fn work_is_all_or_nothing_and_on_ones_own_turn() {
    let mut game = Scene::new(2).owns(a(), &[1, 3]).owns(b(), &[5]).cash(a(), 120);
    let lacking = Refusal::CannotAfford { seat: a(), lacking: Money(30) };
    game.refuses(a(), work(Build, &[1, 3, 1]), lacking);
    game.refuses(a(), work(Mortgage, &[1, 1]), Refusal::AlreadyMortgaged);
    game.refuses(a(), work(Mortgage, &[]), Refusal::NothingChosen);
    game.refuses(b(), work(Mortgage, &[5]), Refusal::NotAsked);
}
