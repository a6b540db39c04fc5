//! Rounds with a question's own choices, spelling by language, and excerpts of a private set.

use super::*;

fn cards(game: &Bluff) -> Vec<&str> {
    game.view(None).cards().map(|(_, answer)| answer.as_str()).collect()
}

fn choices(answer: &str, wrong: &[&str], answer_place: Option<usize>) -> Question {
    Question { needs_choices: true, answer_place, ..question("Which?", answer, wrong) }
}

#[test]
fn a_question_that_needs_its_choices_has_no_writing_and_keeps_their_case_and_order() {
    let long = "the Long one ".repeat(20);
    let mut game =
        Scene::with(2, vec![choices("All of the above", &["Co", &long], Some(2))], &[]).0;
    assert_eq!((game.phase, cards(&game)), (Phase::Picking, vec!["Co", &long, "All of the above"]));
    assert_eq!(game.check(a(), &Action::Write("x".into())), Err(Refusal::NotNow));
    for (seat, place) in [(a(), 2), (b(), 0)] {
        game.act(seat, &Action::Pick(CardId::at(place)), &mut Vec::new()).unwrap();
    }
    assert_eq!(Scene(game).waiting().scores, [2, 0]);

    let lettered = Scene::with(2, vec![choices("A and B", &["Bat", "Owl", "Cod"], Some(2))], &[]);
    assert_eq!(cards(&lettered), ["A) Bat", "B) Owl", "C) A and B", "D) Cod"]);
}

#[test]
fn without_bluffing_the_choices_are_shuffled_and_a_flash_card_is_still_bluffed() {
    let text = QuestionSet::new("Test".into(), Scene::usual_set()).to_text();
    let places = (0..40).map(|seed| {
        let mut game = Bluff::newest(2, &Settings::of(&[("bluffing", "false")]), &text).unwrap();
        game.draw(&mut Chance::numbered(seed, 0), &mut Vec::new());
        cards(&game).iter().position(|&card| card == TRUTH).unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(places).len(), 4);
    let card = Scene::with(2, vec![question("Hund", "dog", &[])], &[("bluffing", "false")]);
    assert_eq!(card.phase, Phase::Writing);
}

#[test]
fn how_one_types_marks_no_card_and_an_article_goes_only_in_the_questions_language() {
    let spelled = |version, asked: &str, typed: &str| {
        let game =
            Scene::in_version(RulesVersion(version), 2, vec![question(asked, "x", &[])], &[]);
        game.answer(typed).unwrap().as_str().to_owned()
    };
    let (english, german) = ("What is this called?", "Wie heißt das?");
    for (version, asked, typed, card) in [
        (3, english, "Watt’s “law”", "WATT'S \"LAW\""),
        (3, english, "Ёлка", "ЕЛКА"),
        (3, english, "Die casting", "DIE CASTING"),
        (3, english, "The Rhine", "RHINE"),
        (3, german, "Die Elbe", "ELBE"),
        (3, german, "An Land", "AN LAND"),
        (3, "¿Adónde va?", "A Madrid", "A MADRID"),
        (2, english, "Die casting", "CASTING"),
        (2, english, "Watt’s", "WATT’S"),
    ] {
        assert_eq!(spelled(version, asked, typed), card);
    }
    let is_refused = |version| {
        let set = vec![question(english, "Die casting", &[])];
        Scene::in_version(RulesVersion(version), 2, set, &[])
            .check(a(), &Action::Write("Casting".into()))
            .is_err()
    };
    assert_eq!([2, 3].map(is_refused), [true, false]);
}

fn private_set() -> String {
    let asked =
        |year| question(&format!("When was number {}?", year - 1900), &format!("{year}"), &[]);
    let mut set = QuestionSet::new("Mine".into(), (1900..2000).map(asked).collect());
    set.is_private = true;
    set.to_text()
}

fn excerpt(values: &[(&str, &str)], is_shared: bool) -> QuestionSet {
    let text = Bluff::excerpt(
        &private_set(),
        &Settings::of(values),
        is_shared,
        &mut Chance::numbered(1, 0),
    );
    QuestionSet::parse(&text.unwrap()).unwrap()
}

#[test]
fn an_excerpt_has_only_the_matchs_questions_and_their_fillers() {
    let [short, long] = ["2", "5"].map(|rounds| excerpt(&[("rounds", rounds)], false));
    assert_eq!((&short.questions[..], long.questions.len()), (&long.questions[..2], 5));
    assert!((1..=14).contains(&short.fillers.len()));
    assert_eq!(excerpt(&[("in_order", "true")], false).questions[6].answer, "1906");
    let shared = excerpt(&[], true);
    assert_eq!((shared.questions.len(), shared.is_private), (100, false));
    assert_eq!(
        Bluff::excerpt(Bluff::CONTENT, &Settings::default(), false, &mut Chance::numbered(1, 0)),
        None
    );
}

#[test]
fn of_a_private_set_only_what_was_played_can_be_kept() {
    let text = excerpt(&[("rounds", "5")], false).to_text();
    let game =
        Scene(Bluff::newest(2, &Settings::default(), &text).unwrap()).drawn().writing(&["", ""]);
    assert_eq!(cards(&game).len(), 4, "the fillers are dealt");
    let mut game = game.waiting().waiting().drawn().0;
    game.remove(b(), Departure::Left, &mut Vec::new());
    assert_eq!(game.view(None).set().unwrap().questions.len(), 1);
}
