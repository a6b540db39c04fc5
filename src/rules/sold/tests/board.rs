use super::*;

fn parse_with(old: &str, new: &str) -> String {
    assert!(Sold::CONTENT.contains(old));
    Board::parse(&Sold::CONTENT.replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn the_built_in_board_has_the_classic_figures() {
    let game = Scene::new(2);
    let board = game.board();
    let deeds: FieldSet = Field::all().filter(|&field| board.has_deed(field)).collect();
    assert_eq!(deeds.len(), 28);
    assert_eq!(deeds.filter(|field| board.street(field).is_some()).len(), 22);
    assert_eq!(deeds.iter().map(|field| board.price(field)).sum::<Money>(), Money(5690));
    assert!(deeds.iter().all(|field| board.mortgage(field) * 2 == board.price(field)));
    assert_eq!(CardId::all().filter(|&card| board.card(card).effect == Effect::Release).count(), 2);
}

#[test]
fn a_board_that_could_break_the_rules_is_refused() {
    assert!(parse_with("version = 1", "version = 2").contains("format version 2"));
    assert!(parse_with("salary = 200", "salary = 9000000000000000000").contains("amount"));
    assert!(parse_with("amount = 15\n", "amount = -15\n").contains("not -15"));
    assert!(parse_with("to = 5", "to = 7").contains("card 2 leads to an event field"));
    assert!(parse_with("to = 5", "to = 40").contains("below 40"));
    assert!(parse_with("steps = 3", "steps = 40").contains("card 9"));
    assert!(parse_with("kind = \"gulag\"", "kind = \"pot\"").contains("field 10"));
    assert!(parse_with("half = \"first\"", "half = \"second\"").contains("16 cards"));
}
