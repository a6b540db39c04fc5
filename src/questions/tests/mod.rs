mod cards;
mod formats;
mod habits;
mod nesting;
mod papers;
mod pieces;
mod proofs;
mod readings;
mod shapes;
mod signs;

use std::io::{Cursor, Write};

use proptest::prelude::*;

use super::{Reason::*, *};
use crate::rules::{
    bluff::{QuestionSet, tests::question},
    playout::property_config,
};

macro_rules! fixture {
    ($name:literal) => {
        include_bytes!(concat!("../../../tests/data/questions/", $name)).as_slice()
    };
}

type Skips = &'static [(usize, Reason)];

/// The same three questions in every format, among entries that must be skipped.
const FIXTURES: [(&[u8], Skips); 9] = [
    (fixture!("table.csv"), &[(7, OtherAnswer), (8, EmptySide)]),
    (fixture!("kahoot.xlsx"), &[(12, SeveralRight)]),
    (fixture!("table.ods"), &[(1, OtherSheet)]),
    (fixture!("moodle.gift"), &[(16, Essay), (18, Matching), (20, Range), (22, SeveralRight)]),
    (fixture!("moodle.xml"), &[(24, Essay), (25, Range), (29, NeedsPicture)]),
    (fixture!("aiken.txt"), &[(19, NoneRight)]),
    (fixture!("trivia.json"), &[]),
    (fixture!("anki.txt"), &[]),
    (fixture!("quizlet.txt"), &[]),
];

fn read(file: &[u8]) -> Result<Import> {
    super::read(file, &Choices::default())
}

fn skips(import: &Import) -> Vec<(usize, Reason)> {
    import.skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect()
}

fn expected() -> Vec<Question> {
    vec![
        question(
            "Wie heißt der höchste Berg Österreichs?",
            "Großglockner",
            &["Dachstein", "Ötscher"],
        ),
        question("Water boils at what temperature, at sea level?", "100 °C", &["90 °C", "110 °C"]),
        question("When does the \"early\" lecture begin; in theory?", "9:00", &["8:15", "10:30"]),
    ]
}

#[track_caller]
fn pairs(text: &str) -> Vec<(String, String)> {
    read(text.as_bytes())
        .unwrap()
        .questions
        .into_iter()
        .map(|question| (question.question, question.answer))
        .collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[(&str, &str)]) {
    assert_eq!(
        pairs(text),
        Vec::from_iter(
            expected.iter().map(|(question, answer)| (question.to_string(), answer.to_string()))
        )
    );
}

#[test]
fn every_format_gives_the_same_questions_and_names_what_it_skips() {
    for (place, (file, skipped)) in FIXTURES.into_iter().enumerate() {
        let mut wanted = expected();
        // Flash cards have no wrong answers.
        wanted.iter_mut().filter(|_| place >= 7).for_each(|question| question.wrong.clear());
        if place == 1 {
            // That workbook shows its times with seconds.
            wanted[2] = question(&wanted[2].question, "9:00:00", &["8:15:00", "10:30:00"]);
        }
        if place == 7 {
            wanted.extend([
                question("_____ and flow", "Ebb", &[]),
                question("Ebb and _____", "flow", &[]),
            ]);
        }
        let mut import = read(file).unwrap();
        let true_or_false = import.questions.extract_if(.., |it| it.needs_choices).count();
        assert_eq!(true_or_false, usize::from([1, 3, 6].contains(&place)), "fixture {place}");
        assert_eq!(
            (skips(&import), import.questions),
            (skipped.to_vec(), wanted),
            "fixture {place}"
        );
    }
}

#[test]
fn a_text_reads_the_same_in_any_encoding_and_with_any_line_ends() {
    for (file, _) in FIXTURES.into_iter().filter(|(file, _)| !file.starts_with(b"PK")) {
        let text = std::str::from_utf8(file).unwrap();
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
            text.replace('\n', "\r").trim_end().into(),
            unicode_normalization::UnicodeNormalization::nfd(text).collect::<String>().into(),
        ] {
            assert_eq!(read(&saved).unwrap().questions, read(file).unwrap().questions);
            assert_eq!(read(&saved).unwrap().skipped, read(file).unwrap().skipped);
        }
    }
}

#[test]
fn tables_as_people_save_them() {
    let both = [("Start, usually?", "9:00"), ("End?", "10:30")];
    for text in [
        "\"Start, usually?\",9:00\nEnd?,10:30",
        "Start, usually?;9:00\n\n;\nEnd?;10:30\n",
        "sep=;\nStart, usually?;9:00;;\nEnd?;10:30;;\n",
        "My quiz\n\nANTWORT\tThema\tfrage\n9:00\tx\tStart, usually?\n10:30\tx\tEnd?",
        "Nr,Question,A,B,Correct\n1, \"Start,\nusually?\" ,9:00,8:00,a\n2,End?,11:00,10:30,10:30\n3,,,,",
        "1;Start, usually?;9:00\n2;End?;10:30",
        "Start, usually?\t9:00;End?\t10:30",
        "#separator:Comma,,\n#html:false,,\n\"Start, usually?\",9:00,\nEnd?,10:30,",
    ] {
        assert_reads(text, &both);
    }
    assert_reads(
        "to run\tlaufen; rennen, eilen\n\"Hi\" is\tshort; plain",
        &[("to run", "laufen; rennen, eilen"), ("\"Hi\" is", "short; plain")],
    );
    assert_reads("empty dict;{}\nset of one;{=}", &[("empty dict", "{}"), ("set of one", "{=}")]);
}

#[test]
fn markup_goes_and_what_only_looks_like_it_stays() {
    let plain =
        [("Which breaks a line?", "<br>"), ("And this?", "&amp;"), ("One<br>two", "<b>x</b>")];
    assert_reads(&plain.map(|(asked, answer)| format!("{asked},{answer}")).join("\n"), &plain);
    // A program has left HTML all over this one.
    let text = "Is a < b & Vec<String> ok?\t<b>Yes</b>&nbsp;<i>sir</i>\nWhat does <b> do?\tx<sup>2</sup>\nOne<br>two\tAT&T";
    assert_reads(
        text,
        &[
            ("Is a < b & Vec<String> ok?", "Yes sir"),
            ("What does <b> do?", "x²"),
            ("One two", "AT&T"),
        ],
    );
    assert_reads("[markdown]**Two** plus `two`? {=_4_ ~**5**}", &[("Two plus two?", "4")]);
    assert_reads(
        "#html:true\n#separator:tab\n{{c1::Bern::city}} is the capital[sound:a.mp3]\t",
        &[("_____ is the capital", "Bern")],
    );
}

#[test]
fn several_spellings_count_and_an_exact_number_is_an_answer() {
    let questions = read(
        br"Who? {=no one =nobody =%50%few} 
Sum\: 2 \= 1 + {#1:0} here",
    )
    .unwrap()
    .questions;
    assert_eq!(
        questions,
        [
            Question { also: vec!["nobody".into()], ..question("Who?", "no one", &[]) },
            question("Sum: 2 = 1 + _____ here", "1", &[])
        ]
    );
}

#[test]
fn the_trivia_databases_other_encodings() {
    let url = r#"[{"type":"multiple","question":"1%2B1%20is%3F","correct_answer":"C%2B%2B"}]"#;
    let base64 = r#"{"results":[{"type":"bXVsdGlwbGU=","question":"MSsxIGlzPw==","correct_answer":"Qysr"}]}"#;
    [url, base64].into_iter().for_each(|text| assert_reads(text, &[("1+1 is?", "C++")]));
}

#[test]
fn a_markdown_fence_changes_nothing_but_the_line_numbers() {
    for (file, _) in FIXTURES.into_iter().filter(|(file, _)| !file.starts_with(b"PK")) {
        let mut wanted = read(file).unwrap();
        wanted.skipped.iter_mut().for_each(|skipped| skipped.line += 1);
        let fenced = format!("```text\n{}\n```\n", plain_text::decode(file));
        let import = read(fenced.as_bytes()).unwrap();
        assert_eq!((import.questions, import.skipped), (wanted.questions, wanted.skipped));
    }
}

#[test]
fn an_unusable_file_is_refused_with_its_cause() {
    let damaged = |format, line| ImportError::Damaged { format, line };
    for (file, error) in [
        (&b""[..], ImportError::NothingUsable(None)),
        (b"\x89PNG\0\0", ImportError::NotText),
        (b"\xd0\xcf\x11\xe0", ImportError::OldOrLockedWorkbook),
        (b"PK\x03\x04 and no more", damaged(Format::Archive, None)),
        (b"// note\n[\n{\"a\":1,\"b\":2},\n}", damaged(Format::Json, Some(4))),
        (b"[\n{\"question\": \"a\", \"answer\": \"b\"},\n{\"ques", damaged(Format::Json, Some(3))),
        (br#"{"question": "a", "answer": "\pi"}"#, damaged(Format::Json, Some(1))),
        (b"[[\"a\",\"b\"],[\"c\",\"d\"]]", ImportError::Foreign(Format::Json)),
        (b"<quiz>\n<question>a, b</quiz>", damaged(Format::Xml, Some(2))),
        (
            b"<cards>\n<card>a,b</card>\n<card>c,d</card>\n</cards>",
            ImportError::Foreign(Format::Xml),
        ),
        (b"# Week 3\n\n- First, a\n- Second, b\n", ImportError::MarkdownWithoutTable),
    ] {
        assert_eq!(read(file), Err(error));
    }
    let sentence = read(b"just a sentence");
    assert!(matches!(sentence, Err(ImportError::NothingUsable(Some(it))) if it.reason == OneCell));
    // Its last cell repeats a choice, so it may be a key.
    assert_eq!(
        read(b"Is it so?;wahr;falsch;FALSCH"),
        Err(ImportError::InDoubt(Doubt::Column { column: 4 }))
    );
    let long =
        read(format!("Frage,Antwort\na,b\nc, d, e\nf,{}", "g".repeat(81)).as_bytes()).unwrap();
    assert_eq!(
        (skips(&long), long.skipped[0].texts.join("|")),
        (vec![(3, ExtraCells), (4, LongAnswer)], "c|d|e".into())
    );
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &[u8]) -> Vec<u8> {
    zipped(&[("content.xml", &[b"<table:table>", rows, b"</table:table>"].concat())])
}

#[test]
fn the_limits_hold_also_against_a_small_file_that_claims_much() {
    let many =
        |count: usize| (0..count).map(|number| format!("q{number}\tyes\n")).collect::<String>();
    assert_eq!(read(many(MAX_QUESTIONS).as_bytes()).unwrap().questions.len(), MAX_QUESTIONS);
    assert_eq!(read(many(MAX_QUESTIONS + 1).as_bytes()), Err(ImportError::TooManyQuestions));
    assert_eq!(read(&ods(&vec![b' '; 81 << 20])), Err(ImportError::UnpacksTooLarge));
    let repeated = br#"<table:table-row table:number-rows-repeated="999999999999">
        <table:table-cell table:number-columns-repeated="999999999"><text:p>x</text:p></table:table-cell></table:table-row>"#;
    assert_eq!(read(&ods(repeated)), Err(ImportError::UnpacksTooLarge));
    let outside_any_sheet = zipped(&[("content.xml", repeated)]);
    assert_eq!(
        read(&outside_any_sheet),
        Err(ImportError::Damaged { format: Format::Workbook, line: None })
    );
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "=", "+", "-", "@", "'", "\"", ",", ";", " ", "\n", "<b>", "</b>", "&amp;", "&lt;", "{=",
        "}", "#", "ä", "x", "1", "Answer", "\\", "$", "^", r"\(", r"\)",
    ];
    proptest::collection::vec(proptest::sample::select(pieces.to_vec()), 1..6)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(property_config(600))]

    #[test]
    fn an_export_imports_to_the_same_set_and_holds_no_formula(rows in proptest::collection::vec([awkward_text(), awkward_text(), awkward_text()], 1..5)) {
        let choices = Choices::default();
        let mut collector = Collector::new(&choices);
        for [question, right, wrong] in rows {
            let draft = entry::Draft { question, explanation: right.clone(), right: vec![right], wrong: vec![wrong], seconds: Some(20), markup: markup::Markup::None, ..Default::default() };
            collector.add(1, Ok(draft), Vec::new).unwrap();
        }
        let questions = collector.finish().questions;
        for separator in [b',', b';'].into_iter().filter(|_| !questions.is_empty()) {
            let file = export::set(&questions, separator);
            prop_assert_eq!(read(file.as_bytes()).map(|again| again.questions), Ok(questions.clone()));
            for record in csv::ReaderBuilder::new().delimiter(separator).from_reader(file.as_bytes()).records() {
                prop_assert!(!record.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
            }
        }
    }

    #[test]
    fn a_damaged_file_gives_an_error_or_a_playable_set(fixture in 0..FIXTURES.len(), place: usize, cut in 0..40usize, insert in awkward_text()) {
        let (file, _) = FIXTURES[fixture];
        let (before, after) = file.split_at(place % file.len());
        if let Ok(import) = read(&[before, insert.as_bytes(), after.get(cut..).unwrap_or_default()].concat()) {
            prop_assert!(QuestionSet::parse(&QuestionSet::new("Set".into(), import.questions).to_text()).is_ok());
        }
    }
}
