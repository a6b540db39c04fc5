//! Tables that are not in one piece, or only partly filled.

use serde_json::json;

use super::{habits::*, *};
use crate::questions::{blocks, rows::Row};

#[test]
fn blocks_that_stand_side_by_side_are_all_read() {
    let table = "Question;Answer;;Question;Answer\nSpain?;Madrid;;Peru?;Lima\nItaly?;Rome;;;";
    assert_reads(table, &[("Spain?", "Madrid"), ("Italy?", "Rome"), ("Peru?", "Lima")]);
    let roles = [[Role::Ignored; 3].as_slice(), &[Role::Question, Role::Answer]].concat();
    let chosen = Choices { roles: Some(roles), ..Choices::default() };
    let import = crate::questions::read(table.as_bytes(), &chosen).unwrap();
    assert_eq!(import.questions, [question("Peru?", "Lima", &[])]);
}

#[test]
fn a_sheet_of_answers_is_put_beside_its_questions() {
    let sheet = |text: &str| Vec::from_iter(text.split('|').map(|it| Row::of(1, it.split(';'))));
    let mut asked = sheet("id;question;A;B|x1;Spain?;Porto;Madrid|x2;Peru?;Lima");
    assert!(!blocks::join(&mut asked, &sheet("id;correct|x2;A|x1;B")));
    assert!(!blocks::join(&mut asked, &sheet("id;question;answer|x1;Chad?;B|x2;Mali?;A")));
    assert!(blocks::join(&mut asked, &sheet("id;correct|x1;B|x2;A")));
    assert_eq!(asked[2].cells, ["x2", "Peru?", "Lima", "", "A"]);
    assert!(!blocks::join(&mut asked, &sheet("id;answer|x1;A|x2;A")));
}

#[test]
fn a_bank_may_mix_cards_into_its_questions() {
    let listed = ROWS.map(
        |(asked, choices, key)| json!({ "question": asked, "options": choices, "answer": key }),
    );
    let mixed = json!([listed, { "front": "perro", "back": "dog" }]).to_string();
    let read = pairs(&mixed);
    assert_eq!((&*read[0].1, &*read[5].0, &*read[5].1), ("Madrid", "perro", "dog"));
}

#[test]
fn a_bank_may_be_only_partly_solved_or_have_several_right_choices_in_most_rows() {
    let row =
        |n: usize| format!("Why {n}?;a{n};b{n};c{n};{}\n", ["A", "", "", "C", "", "B"][n % 6]);
    let partly =
        read(format!("lause;x;y;z;oikea\n{}", String::from_iter((0..60).map(row))).as_bytes());
    assert_eq!(partly.unwrap().questions[1], question("Why 3?", "c3", &["a3", "b3"]));

    let entry = |n: usize| {
        let choices =
            [0, 1, 2].map(|it| json!({ "text": format!("No {it}"), "isTrue": it <= n.min(1) }));
        json!({ "question": format!("Why {n}?"), "answers": choices })
    };
    assert_reads(&json!([0, 1, 2, 3, 4].map(entry)).to_string(), &[("Why 0?", "No 0")]);
}

#[test]
fn a_heading_is_known_without_its_accents() {
    assert_reads(
        r#"[{"tema": "Maps", "valasz": "Madrid", "kerdes": "Spain"}]"#,
        &[("Spain", "Madrid")],
    );
}

#[test]
fn a_tab_in_a_text_does_not_damage_json() {
    assert_reads("[{\"question\": \"Spain?\", \"answer\": \"\tMadrid\"}]", &[("Spain?", "Madrid")]);
}

#[test]
fn a_question_never_gets_the_answer_of_the_one_beside_it() {
    let table = b"Question;Answer;Frage;Antwort\nSpain?;Madrid;Wo liegt Lima?;Peru";
    assert_eq!(read(table).unwrap().questions, [question("Spain?", "Madrid", &[])]);
}

#[test]
fn a_link_is_no_list_of_choices() {
    for links in
        ["https://example.org/{n}/the-maps-book,Maps", "http://a.org/maps/{n}/,http://b.org/maps"]
    {
        let table = long_table(&format!("Why {{n}}?,Reason {{n}},{links}"));
        let import = propose(table.as_bytes(), &Choices::default()).unwrap();
        assert_eq!(import.questions[3].answer, "Reason 3");
    }
}

#[test]
fn a_list_of_choices_is_never_one_wrong_answer() {
    let table = "Frage;Lösung;Antwortmöglichkeiten\nYear?;1981;\nSpain?;Madrid;A. Porto|B. Madrid\n\
        Peru?;Lima;A Lima|B Quito\nChad?;Ndjamena;Ndjamena|Abuja";
    let import = read(table.as_bytes()).unwrap();
    assert_eq!(import.questions[1], question("Spain?", "Madrid", &["Porto"]));
    assert_eq!(import.questions.iter().find(|it| it.wrong.concat().contains('|')), None);
}

#[test]
fn codes_whose_choices_stand_elsewhere_are_no_answers() {
    let coded = String::from_iter((0..12).map(|n| format!("What then, {n}?;{}\n", n % 3 + 1)));
    let doubt = ImportError::InDoubt(Doubt::Column { column: 2 });
    assert_eq!(pairs(&format!("question;answer\n{coded}")).len(), 12);
    let with_legend = format!("question;answer;id\n{coded}Wait;;1\nCall;;2\nRun;;3");
    assert_eq!(read(with_legend.as_bytes()), Err(doubt));
    let row = |n: usize| format!("Stop at {n}?;;;{}\nGo at {n}?;Left;Right;B\n", ["P", "Q"][n % 2]);
    let mixed =
        read(format!("question;A;B;answer\n{}", String::from_iter((0..12).map(row))).as_bytes());
    assert_eq!(
        Vec::from_iter(mixed.unwrap().questions.iter().map(|it| &*it.answer)),
        ["Right"; 12]
    );
}

#[test]
fn a_film_or_an_answer_that_is_a_picture_cannot_be_played() {
    let filmed = long_table("Why {n}?;Reason {n};") + "Stop here?;Yes;road.wmv";
    assert_eq!(
        skips(&read(format!("question;answer;media\n{filmed}").as_bytes()).unwrap()),
        [(22, NeedsPicture)]
    );
    let drawn = long_table("Why {n}?\tReason {n}") + "Its curve?\t<img src=\"curve.png\">";
    assert_eq!(skips(&read(drawn.as_bytes()).unwrap()), [(21, NeedsPicture)]);
}

#[test]
fn a_verdict_is_the_answer_whatever_its_heading() {
    let table = "Questão;V ou F;Motivo\nRome lies in Italy;V;It does\nOslo lies in Peru;F;It is far\nBern lies in Chad;F;Too cold";
    assert_eq!(Vec::from_iter(pairs(table).iter().map(|it| &*it.1)), ["True", "False", "False"]);
}

#[test]
fn a_key_that_names_neither_the_first_nor_the_last_choice_may_count_either_way() {
    let table = |header: &str, keys: &[usize]| {
        let rows = keys
            .iter()
            .cycle()
            .take(60)
            .enumerate()
            .map(|(n, key)| format!("Why {n}?,a{n},b{n},c{n},{key}\n"));
        read(format!("question,{header},correct\n{}", String::from_iter(rows)).as_bytes())
    };
    let json = |keys: &[usize]| {
        let entry = |(n, key)| json!({ "question": format!("Why {n}?"), "options": ["a", "b", "c"], "answer": key });
        read(
            json!(Vec::from_iter(keys.iter().cycle().take(60).enumerate().map(entry)))
                .to_string()
                .as_bytes(),
        )
    };
    let doubt = Err(ImportError::InDoubt(Doubt::Key([Key::Number, Key::FromZero])));
    assert_eq!([table("A,B,C", &[1, 2]), json(&[1, 2])], [doubt.clone(), doubt]);
    assert_eq!(table("A,B,C", &[1, 3]).unwrap().questions[0].answer, "a0");
    assert_eq!(table("answer 1,answer 2,answer 3", &[1, 2]).unwrap().questions[0].answer, "a0");
    let one_zero = [[1; 59].as_slice(), &[0]].concat();
    assert_eq!(json(&one_zero).unwrap().questions[0].answer, "b");
}

#[test]
fn a_key_in_json_may_have_a_letter_and_a_text() {
    let object = "{question: '{q}', options: ['{a}', '{b}', '{c}', '{d}'], correct: {text: '{truth}', option: '{key}'}},";
    assert_rows(&format!("[{}]", typed(object)), true);
    assert_rows(&format!("[{}]", typed(&object.replace("option: '{key}'", "points: 3"))), true);
}

#[test]
fn a_word_behind_each_choice_may_say_whether_it_is_right() {
    let table = typed("{q}\t{a}_{?a}\t{b}_{?b}\t{c}_{?c}\t{d}_{?d}\n");
    assert_rows(&table.replace('1', "true").replace('0', "false"), true);
}

#[test]
fn an_id_is_no_question_and_a_line_to_write_on_is_no_answer() {
    let cards = long_table("0wkb3tq77v1md0vzfai3ykgj{n};perro {n};dog {n}");
    let import = propose(cards.as_bytes(), &Choices::default()).unwrap();
    assert_eq!(import.questions[2], question("perro 2", "dog 2", &[]));
    let paper = read(b"Q: Spain?\nA: ________\nQ: What joins words in Rust?\nA: _").unwrap();
    assert_eq!((skips(&paper), &*paper.questions[0].answer), (vec![(1, EmptySide)], "_"));
}

#[test]
fn a_script_may_put_its_list_into_brackets() {
    assert_rows(
        &format!("(all = [\n{}]);", typed("{question: '{q}', answer: '{truth}'},\n")),
        false,
    );
}

#[test]
fn a_choice_in_json_is_its_value_rather_than_its_description() {
    let with = |choice: &str| {
        let choices = ["a", "b", "c", "d"].map(|it| choice.replace('X', it)).join(",");
        format!(
            "[{}]",
            typed(&format!("{{question: '{{q}}', options: [{choices}], answer: '{{key}}'}},"))
        )
    };
    assert_rows(&with("{val: '{X}', desc: 'A longer remark on it'}"), true);
    assert_rows(&with("{label: 'X)', description: '{X}'}"), true);
}

#[test]
fn choices_that_are_linked_to_their_questions_by_id_are_no_questions() {
    let choice = |n: usize| json!({ "content": format!("Town {n}"), "is_correct": n % 2 == 1, "question_id": n / 2 });
    let dump = json!({ "answers": Vec::from_iter((0..4).map(choice)) }).to_string();
    assert_eq!(read(dump.as_bytes()), Err(ImportError::Foreign(Format::Json)));
}
