//! What people put on the two sides of a flash card.

use super::{habits::*, *};

/// As Anki exports them, so that no table's column gives anything away.
fn exported(shape: &str) -> String {
    format!("#separator:tab\n#html:true\n{}", typed(shape))
}

#[test]
fn one_side_may_have_the_choices_and_the_other_name_one() {
    let lettered = "{q}<br>A. {a}<br>B. {b}<br>C. {c}<br>D. {d}";
    for back in ["{key}", "{key}. {truth}", "{truth}"] {
        assert_rows(&exported(&format!("{lettered}\t{back}\n")), true);
        assert_rows(&exported(&format!("{back}\t{lettered}\n")), true);
    }
    let boxed = "{q}<br>- [ ] {a}<br>- [ ] {b}<br>- [ ] {c}<br>- [ ] {d}";
    assert_rows(&exported(&format!("{boxed}\t- [x] {{truth}}<br>See the map.\n")), true);
    for several in [format!("{lettered}\tA, C\n"), format!("{boxed}\t[x] {{a}} [x] {{b}}\n")] {
        let import = propose(exported(&several).as_bytes(), &Choices::default()).unwrap();
        assert_eq!(skips(&import), Vec::from_iter((3..8).map(|line| (line, SeveralRight))));
    }
    let in_parts = ("Name a) a river b) a sea", "a) Po b) Baltic");
    assert_reads(&format!("#html:true\n{}\t{}", in_parts.0, in_parts.1), &[in_parts]);
}

#[test]
fn the_side_with_the_gap_asks() {
    assert_reads(
        "gathered|A crowd ____ outside\ngathered|We ____ berries\nWhat marks a gap?|a ___ line",
        &[
            ("A crowd ____ outside", "gathered"),
            ("We ____ berries", "gathered"),
            ("What marks a gap?", "a ___ line"),
        ],
    );
}

#[test]
fn an_answer_that_is_folded_into_the_front_is_not_given_away() {
    let answer = "A tool that spots common mistakes";
    let front = format!("<details><summary>Explain a linter</summary>{answer}</details>");
    assert_reads(&format!("#html:true\n{front}\t{answer}"), &[("Explain a linter", answer)]);
}

#[test]
fn a_false_statement_gets_its_opposite_in_the_language_of_the_true_ones() {
    for word in ["Vero", "Verdadeiro", "Verdadero", "Cierto"] {
        let file = format!("Oslo sta in Spagna;Falso\nRoma sta in Italia;{word}");
        assert_eq!(read(file.as_bytes()).unwrap().questions[0].wrong, [word]);
    }
}

#[test]
fn letters_that_have_lost_their_choices_are_no_answers() {
    let cards = |letters: usize| {
        let back = |n: usize| if n < letters { ["A", "B", "C"][n % 3] } else { "Yes, it is" };
        let file = String::from_iter((0..30).map(|n| format!("Q: Thing {n}?\nA: {}\n", back(n))));
        read(file.as_bytes()).unwrap()
    };
    assert_eq!(cards(3).questions.len(), 30);
    assert_eq!(skips(&cards(12)), Vec::from_iter((0..12).map(|n| (2 * n + 1, NeedsChoices))));
}

#[test]
fn two_fronts_that_differ_only_in_a_capital_are_two_cards() {
    let import = read(b"Essen;food\nessen;to eat\nESSEN.;food\nessen?;to dine").unwrap();
    assert_eq!(
        (import.questions.len(), skips(&import)),
        (2, vec![(3, Repeated), (4, OtherAnswer)])
    );
}

#[test]
fn an_ordinary_card_stays_as_it_is_written() {
    let cards = [
        ("Faust: Schiller or Johann Wolfgang von Goethe", "Johann Wolfgang von Goethe"),
        ("Who wrote it: A. Huxley, B. Brecht or C. Dickens?", "B. Brecht"),
        ("Vitamin C", "Ascorbic acid: a) antioxidant b) vitamin C"),
        ("sich freuen", "to look forward to ___"),
    ];
    assert_reads(&cards.map(|(front, back)| format!("{front}\t{back}\n")).concat(), &cards);
    let genders =
        String::from_iter((0..12).map(|n| format!("Nomen {n}\t{}\n", ["m", "f", "n"][n % 3])));
    assert_eq!(pairs(&genders).len(), 12);
}

#[test]
fn a_cards_choices_may_be_a_list_that_a_browser_gives_letters() {
    let front = r#"{q}<ol type="a"><li>{a}</li><li>{b}</li><li>{c}</li><li>{d}</li></ol>"#;
    let cards = typed(&format!("{front}\t<div>{{key}}</div><hr>\n"));
    assert_rows(&format!("#separator:tab\n#html:true\n{cards}"), true);
}

#[test]
fn a_template_may_add_spare_letters_and_the_kind_of_question() {
    let items = "<li>A. {a}</li><li>B. {b}</li><li>C. {c}</li><li>D. {d}</li><li>E. </li>";
    let cards = typed(&format!("{{q}}<ul>{items}</ul>Multiple Choice\t{{truth}}\n"));
    assert_rows(&format!("#separator:tab\n#html:true\n{cards}"), true);
}

#[test]
fn one_garbled_answer_among_many_sound_ones_is_skipped() {
    let cards = long_table("Wer übt {n}?\tMädchen {n}") + "Was zählt?\tSprÃ¼nge\n";
    assert_eq!(skips(&read(cards.as_bytes()).unwrap()), [(21, Garbled)]);
}
