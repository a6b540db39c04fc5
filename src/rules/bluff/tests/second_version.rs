//! What keeps the cards from giving the truth away.

use super::*;

fn card(text: &str) -> String {
    Answer::new(text, Spelling::Second).unwrap().as_str().into()
}

#[test]
fn articles_and_accents_are_on_no_card() {
    for (typed, shown) in [
        ("Das Panoptikum", "PANOPTIKUM"),
        ("an aglet.", "AGLET"),
        ("Ein Café", "CAFE"),
        ("Łódź", "LODZ"),
        ("Die Bären", "BÄREN"),
        ("Чайковский", "ЧАЙКОВСКИЙ"),
        ("The", "THE"),
        ("A minor", "A MINOR"),
        ("A 7", "A 7"),
        ("a + b", "A + B"),
        ("Den Haag", "DEN HAAG"),
    ] {
        assert_eq!(card(typed), shown);
        assert_eq!(card(shown), shown, "a bot writes what a card says");
    }
}

#[test]
fn capitals_make_no_different_answers_alike() {
    let different = ["5 mW", "5 µW", "5 MW", "5 kW", "5 W", "Co", "CO", "5", "5!", "m", "M", "πr²"];
    assert_eq!(
        different.map(card),
        ["5 mW", "5 μW", "5 MW", "5 KW", "5 W", "Co", "CO", "5", "5!", "m", "M", "πR²"]
    );
    assert_eq!(
        ["5 min", "5 Min", "ja", "Ja", "αλφα"].map(card),
        ["5 MIN", "5 MIN", "Ja", "Ja", "ΑΛΦΑ"]
    );
    let asked = question("?", "5 mW", &["5 µW", "5 kW", "5 W"]);
    assert_eq!(Scene::with(2, vec![asked], &[]).writing(&["", ""]).texts().len(), 4);
}

#[test]
fn the_truth_and_a_slip_of_it_cannot_be_written_but_a_near_lie_can() {
    let is_refused = |truth, wrong: &[&str], typed: &str| {
        let game = Scene::with(2, vec![question("Wie heißt das?", truth, wrong)], &[]);
        game.check(a(), &Action::Write(typed.into())) == Err(Refusal::IsTheTruth)
    };
    for (truth, typed) in [
        ("Panoptikum", "das Panoptikum"),
        ("Panoptikum", "Panotpikum"),
        ("Zürich", "zurich"),
        ("CO", "co"),
        ("7,4", "7.4"),
    ] {
        assert!(is_refused(truth, &[], typed), "{typed}");
    }
    for (truth, typed) in [
        ("1897", "1898"),
        ("Iran", "Irak"),
        ("Co", "CO"),
        ("500 mW", "500 MW"),
        ("Austria", "Australia"),
    ] {
        assert!(!is_refused(truth, &[], typed), "{typed}");
    }
    assert!(is_refused("Alkane", &[], "Alkene") && !is_refused("Alkane", &["Alkene"], "Alkene"));
}

#[test]
fn filler_resembles_the_truth_and_answers_no_later_question() {
    let answers = ["1897", "1914", "Habitus", "1789", "Max Weber", "42", "Hannah Arendt", "Anomie"];
    let set = Vec::from_iter(
        answers.iter().enumerate().map(|(n, answer)| question(&n.to_string(), answer, &[])),
    );
    let mut game = Scene::with(2, set, &[("in_order", "true"), ("rounds", "5")]);
    let mut tables = Vec::new();
    while game.phase != Phase::Over {
        game = game.writing(&["", ""]);
        tables.push(game.texts().join(" "));
        game = game.waiting().waiting();
        game = if game.phase == Phase::Drawing { game.drawn() } else { game };
    }
    assert_eq!(
        tables,
        ["1897", "1897 1914", "ANOMIE HABITUS", "1789 1897 1914", "HANNAH ARENDT MAX WEBER"]
    );
}

#[test]
fn a_borrowed_lie_earns_half_and_two_halves_make_a_point() {
    let set = vec![question("1", "one", &["lie"]), question("2", "two", &["lie"])];
    let round = |game: Scene| {
        game.all(vec![Action::AskForLie, Action::Pass]).drawn().picking(&["lie", "lie"]).waiting()
    };
    let game = round(Scene::with(2, set, &[]));
    assert_eq!(game.scores, [0, 0]);
    assert_eq!(round(game.drawn()).scores, [1, 0]);
    assert_eq!(Scene::first_version(2).check(a(), &Action::AskForLie), Err(Refusal::NotNow));
}

#[test]
fn only_the_last_round_can_count_double() {
    let set = vec![question("1", "one", &[]), question("2", "two", &[])];
    let game = Scene::with(2, set, &[("in_order", "true"), ("double_last", "true")]);
    let game = game.writing(&["lie", ""]).picking(&["one", "lie"]).waiting();
    assert_eq!(game.scores, [3, 0]);
    assert_eq!(
        game.drawn().writing(&["lie", ""]).picking(&["two", "lie"]).waiting().scores,
        [9, 0]
    );
}

#[test]
fn nobody_is_waited_for_who_has_nothing_to_vote_on() {
    let proposed = |lies| {
        let game = Scene::new(2).writing(lies).picking(&["x", "x"]);
        let claim = Claim::Truth(game.card("x"));
        game.all(vec![Action::Propose(claim), Action::Pass])
    };
    assert_eq!(proposed(&["x", ""]).awaiting().prompt().unwrap().seats, SeatSet::of(b()));
    assert_eq!(proposed(&["x", "x"]).phase, Phase::Over);
}

#[test]
fn the_explanation_comes_with_the_truth() {
    let game = Scene::new(2).writing(&["x", ""]);
    assert_eq!(
        (Scene::new(2).view(None).explanation(), game.view(None).explanation()),
        (None, None)
    );
    assert_eq!(game.picking(&["x", "x"]).view(None).explanation(), Some("On the Limmat."));
}
