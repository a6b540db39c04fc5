//! The ways in which programs nest their JSON.

use serde_json::{Value, json};

use super::{habits::*, *};

type Shape = fn(&str, [&str; 4], usize) -> Value;

fn each(choices: [&str; 4], shape: impl Fn(usize, &str) -> Value) -> Value {
    choices.into_iter().enumerate().map(|(place, text)| shape(place, text)).collect()
}

fn others(choices: [&str; 4], key: usize) -> Vec<&str> {
    choices.into_iter().filter(|&it| it != choices[key]).collect()
}

#[test]
fn an_entry_may_nest_its_parts_in_any_way() {
    let shapes: [Shape; 13] = [
        |q, all, key| json!({"question": {"en": q, "ja": "何?"}, "options": each(all, |it, text| json!({"en": text, "ja": "もっと長い答え", "correct": it == key}))}),
        |q, all, key| json!({"question": q, "options": each(all, |it, text| json!({"key": (it + 1).to_string(), "text": text})), "answer": all[key]}),
        |q, all, key| json!({"question": q, "options": each(all, |it, text| json!({"text": text, "points": 1, "correct": it == key}))}),
        |q, all, key| json!({"question": q, "answers": {"correct": all[key], "wrong": others(all, key)}}),
        |q, all, key| json!({"question": q, "content": {"options": all, "answer": key}}),
        |q, all, key| json!({"question": [q], "options": all, "answer": key}),
        |q, all, key| json!({"question": q, "options": all, "correct": each(all, |it, _| json!(it == key))}),
        |q, all, key| json!({"question": q, "options": each(all, |it, text| json!({"text": text, "score": 5 * usize::from(it == key)}))}),
        |q, all, key| json!({"question": q, "options": each(all, |it, text| json!({"text": text, "correct": if it == key { "yes" } else { "no" }}))}),
        |q, all, key| json!({"question": q, "options": each(all, |it, text| json!({"id": 17 + it, "text": text})), "correctId": 17 + key}),
        |q, all, key| json!({"question": q, "options": each(all, |it, text| json!({"id": "dcba"[it..=it], "text": text})), "answer": "dcba"[key..=key]}),
        |q, all, key| json!({"question": q, "options": each(all, |_, text| json!({"text": text, "text_fr": format!("le {text}")})), "answer": key}),
        |q, all, key| json!({"question": {"en": q, "fr": "Quoi?"}, "options": each(all, |_, text| json!({"en": text, "fr": "ça"})), "answer": key}),
    ];
    for shape in shapes {
        assert_rows(
            &json!(ROWS.map(|(asked, choices, key)| shape(asked, choices, key))).to_string(),
            true,
        );
    }
}

#[test]
fn ids_that_only_count_do_not_say_how_the_key_counts() {
    let entry = |(asked, choices, key): (&str, _, usize)| {
        let options = each(choices, |place, text| json!({"id": place + 1, "text": text}));
        json!({"question": asked, "options": options, "correct": key})
    };
    assert_rows(&json!(ROWS.map(entry)).to_string(), true);
}

#[test]
fn a_missing_letter_does_not_move_the_key() {
    let entry = json!({"question": "Spain?", "options": {"A": "Porto", "C": "Madrid", "D": "Pisa", "kind": 1}, "answer": "C"});
    let import = read(json!([entry]).to_string().as_bytes()).unwrap();
    assert_eq!(import.questions, [question("Spain?", "Madrid", &["Porto", "Pisa"])]);
}

#[test]
fn entries_need_no_keys_of_their_own() {
    for (open, shape, close) in [
        ("[", r#"["Which is {n}?", "a{n}", "b{n}", "c{n}", "b{n}"],"#, "]"),
        ("[", r#"["Which is {n}?", ["a{n}", "b{n}", "c{n}"], "b{n}"],"#, "]"),
        ("[", r#"["Which is {n}?", "b{n}"],"#, "]"),
        ("[", r#"{"Which is {n}?": "b{n}"},"#, "]"),
        ("{", r#""Which is {n}?": {"a{n}": false, "b{n}": true},"#, "}"),
        ("{", r#""Which is {n}?": {"options": ["a{n}", "b{n}"], "answer": "b{n}"},"#, "}"),
        (r#"{"maps": {"#, r#""Which is {n}?": "b{n}","#, "}}"),
    ] {
        let read = pairs(&format!("{open}\n{}{close}", long_table(shape)));
        assert_eq!((read.len(), &*read[7].0, &*read[7].1), (20, "Which is 7?", "b7"), "{shape}");
    }
    let settings = format!(
        r#"{{"name": "a", "version": "1", "type": "b", "needs": {{{}}}}}"#,
        long_table(r#""part{n}": "1.{n}","#)
    );
    assert!(read(settings.as_bytes()).is_err());
}

#[test]
fn a_line_break_in_a_programs_text_is_no_text() {
    let entry = json!({"question": "Look north.<br>What is there?", "answer": "Oslo"});
    assert_reads(&json!([entry]).to_string(), &[("Look north. What is there?", "Oslo")]);
}

#[test]
fn a_list_with_no_key_is_asked_about() {
    let file = format!("{{\n{}}}", long_table(r#""Which is {n}?": ["a{n}", "b{n}", "c{n}"],"#));
    assert_eq!(read(file.as_bytes()), Err(ImportError::InDoubt(Doubt::Column { column: 2 })));
}
