use proptest::prelude::*;

use super::*;
use crate::{
    bots::simulation::trial,
    rules::{Level, playout::property_config},
};

/// Also checks that the fault is blamed on the line `lines_above` the change.
#[track_caller]
fn fault(old: &str, new: &str, lines_above: usize) -> BoardFault {
    let changed = Sold::CONTENT[..Sold::CONTENT.find(old).unwrap()].matches('\n').count() + 1;
    let error = Board::parse(&Sold::CONTENT.replacen(old, new, 1)).unwrap_err();
    assert_eq!(error.line, changed - lines_above, "{error}");
    error.fault
}

#[test]
fn the_built_in_board_has_the_classic_figures() {
    let game = Scene::new(2);
    let board = game.board();
    let deeds = FieldSet::all().filter(|field| board.has_deed(field));
    assert_eq!((deeds.len(), board.groups.len()), (28, 8));
    assert_eq!(deeds.filter(|field| board.street(field).is_some()).len(), 22);
    assert_eq!(deeds.iter().map(|field| board.price(field)).sum::<Money>(), Money(5690));
    assert!(deeds.iter().all(|field| board.mortgage(field) * 2 == board.price(field)));
    assert_eq!(CardId::all().filter(|&card| board.card(card).effect == Effect::Release).count(), 2);
}

#[test]
fn the_odds_are_close_to_where_rolls_really_end() {
    for decks in ["1", "2"] {
        let settings = [("decks", decks)];
        let played = trial::<Sold>(&[Level::Passive; 2], 300, &settings);
        let mut landings = played.extras["landings"].clone();
        let imprisoned = landings.pop().unwrap();
        landings[Field::GULAG.index()] += imprisoned;
        let (game, rolls) = (Scene::with(2, &settings), landings.iter().sum::<u64>());
        for (field, count) in Field::all().zip(landings) {
            let odds = u64::from(game.odds(field));
            let per_mille = [count * 1000 / rolls, odds * 1000 / u64::from(ROLLS)];
            assert!(per_mille[0].abs_diff(per_mille[1]) <= 4, "{decks}, {field:?}: {per_mille:?}");
        }
    }
}

#[test]
fn a_wrong_board_is_refused_with_the_line_and_the_cause() {
    use BoardFault::*;
    let number = |found, allowed| Number { found, allowed };
    assert_eq!(fault("version = 1", "version = 2\nnovelty = 1", 0), Newer);
    assert_eq!(fault("salary = 200", "salary = 100001", 0), number(100_001, 0..=100_000));
    assert_eq!(fault("amount = 15\n", "amount = -15\n", 0), number(-15, 0..=100_000));
    assert_eq!(fault("to = 5", "to = 7", 0), Endless);
    assert_eq!(fault("to = 5", "to = 40", 0), number(40, 0..=39));
    assert_eq!(fault("steps = 3", "steps = 40", 0), number(40, 1..=3));
    assert_eq!(fault("kind = \"gulag\"", "kind = \"pot\"", 2), Layout(10));
    assert_eq!(fault("price = 60\n", "", 4), Missing("price"));
    assert_eq!(fault("amount = 200", "house = 5\namount = 200", 0), Needless("house"));
    assert_eq!(fault("Payday\" }", "Pay\\u001b\" }", 0), Text(32));
    assert!(matches!(fault("160, 250]", "160]", 0), Count { found: 5, .. }));
    assert!(matches!(fault("price = 60", "prize = 60", 0), Syntax(why) if why.contains("prize")));
    assert!(matches!(fault("price = 60", "price = 1,50", 0), Syntax(_)));
    let counted = |old, new| Board::parse(&Sold::CONTENT.replace(old, new)).unwrap_err().fault;
    assert!(matches!(counted("\"second\"", "\"first\""), Count { found: 32, .. }));
    assert!(matches!(counted("\"pink\"", "\"red\""), Count { found: 6, .. }));
}

#[test]
fn one_text_serves_both_languages() {
    let text = Sold::CONTENT.replace(r#"{ de = "Sold", en = "Payday" }"#, r#""Küche""#);
    let name = Board::parse(&text).unwrap().name(Field::START).clone();
    assert_eq!((name.de.as_str(), name.en.as_str()), ("Küche", "Küche"));
}

proptest! {
    #![proptest_config(property_config(40))]

    /// Overflow panics in a test, and a playout has a bound on its steps.
    #[test]
    fn any_amounts_give_a_game_that_keeps_its_invariants(seed: u64) {
        let chance = &mut Chance::numbered(seed, 0);
        let amounts = ["salary", "bail", "price", "mortgage", "house", "amount", "hotel", "rents"];
        let lines = Sold::CONTENT.lines().map(|line| {
            let mut amount = || [0, 1, 100_000][chance.below(3)];
            match line.split_once(" = ").filter(|(key, _)| amounts.contains(key)) {
                Some(("rents", _)) => format!("rents = {:?}", [(); 6].map(|()| amount())),
                Some((key, _)) => format!("{key} = {}", amount()),
                None => line.to_owned(),
            }
        });
        crate::rules::playout::play_one::<Sold>(seed, &lines.collect::<Vec<_>>().join("\n"));
    }
}
