//! The habits of real files: what people put beside their questions, and how they type them.

use serde_json::json;

use super::*;

pub const ROWS: [(&str, [&str; 4], usize); 5] = [
    ("What is the capital of Spain?", ["Porto", "Madrid", "Lyon", "Pisa"], 1),
    ("Which river flows through Rome?", ["Tiber", "Po", "Arno", "Nile"], 0),
    ("Where do the pyramids stand?", ["Oslo", "Bern", "Kyiv", "Giza"], 3),
    ("Which sea lies south of Greece?", ["Baltic", "North", "Libyan", "Red"], 2),
    ("Who wrote Faust?", ["Kafka", "Goethe", "Mann", "Hesse"], 1),
];

/// `shape` once for each row. If the first choice is right, `{+a}` is a plus and `{?a}` is 1.
pub fn typed(shape: &str) -> String {
    String::from_iter((1..).zip(ROWS).map(|(number, (asked, choices, key))| {
        let mut text = shape
            .replace("{n}", &format!("{number}"))
            .replace("{q}", asked)
            .replace("{truth}", choices[key])
            .replace("{key}", &"ABCD"[key..=key])
            .replace("{place}", &format!("{}", key + 1));
        for (place, letter) in ('a'..='d').enumerate() {
            text = text.replace(&format!("{{{letter}}}"), choices[place]);
            text = text.replace(&format!("{{+{letter}}}"), if place == key { "+" } else { "" });
            text = text.replace(&format!("{{?{letter}}}"), if place == key { "1" } else { "0" });
        }
        text
    }))
}

/// `above` for each row, and then a line for each choice, in which `L` is its letter and `T` its text.
pub fn by_line(above: &str, right: &str, wrong: &str) -> String {
    String::from_iter((1..).zip(ROWS).map(|(number, (asked, choices, key))| {
        let lines = ('a'..).zip(choices).map(|(letter, text)| {
            let shape = if text == choices[key] { right } else { wrong };
            shape.replace('L', &letter.to_string()).replace('T', text) + "\n"
        });
        (above.to_owned() + &String::from_iter(lines))
            .replace("{n}", &format!("{number}"))
            .replace("{key}", &"ABCD"[key..=key])
            .replace("{q}", asked)
    }))
}

#[track_caller]
pub fn assert_rows(text: &str, has_choices: bool) {
    let wanted = ROWS.map(|(asked, choices, key)| {
        let wrong = choices.into_iter().filter(|&it| has_choices && it != choices[key]);
        question(asked, choices[key], &Vec::from_iter(wrong))
    });
    let read = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    assert_eq!(read.questions, wanted, "{text}");
}

/// `shape` for twenty questions, which is enough to show what a column is.
pub fn long_table(shape: &str) -> String {
    String::from_iter((0..20).map(|n| {
        let values = [
            ("{n}", format!("{n}")),
            ("{topic}", ["maps", "art"][n % 2].into()),
            ("{level}", format!("{}", n / 10 + 1)),
        ];
        values.iter().fold(shape.to_owned(), |text, (name, value)| text.replace(name, value)) + "\n"
    }))
}

#[test]
fn any_number_letter_and_key_line_go_together() {
    let numbers = ["", "{n}. ", "{n}、", "({n}) ", "#{n} ", "Q.{n} ", "Câu {n}: ", "## {n}. "];
    let letters = ["X. ", "x) ", "(x) ", "[X] ", "X.", "X ", "X\t", "X．", "- **X.** "];
    let keys = [
        "Answer: {key}",
        "Ans. ({key})",
        "答案：{key}",
        "【答案】{key}",
        "Đáp án {key}",
        "R: {key}",
        "{truth}",
        "Resposta: letra {key}",
        "Answer: {truth} ({key})",
        "Correct answer: Option {key}",
        "Show answer\nAnswer: {key}",
    ];
    for (number, letter) in numbers.into_iter().flat_map(|it| letters.map(|letter| (it, letter))) {
        let choices = String::from_iter(["a", "b", "c", "d"].map(|it| {
            format!("{}{{{it}}}\n", letter.replace('x', it).replace('X', &it.to_uppercase()))
        }));
        keys.iter().for_each(|key| {
            assert_rows(&typed(&format!("{number}{{q}}\n{choices}{key}\n\n")), true)
        });
    }
}

#[test]
fn choices_may_be_numbered_set_in_columns_or_parted_by_any_sign() {
    for shape in [
        "{n}. {q}\n1) {a}\n2) {b}\n3) {c}\n4) {d}\nОтвет: {place}\n\n",
        "{n}. {q}\n{+a}1. {a}\n{+b}2. {b}\n{+c}3. {c}\n{+d}4. {d}\n",
        "{n}. {q}\na) {a}{+a}\nb) {b}{+b}\nc) {c}{+c}\nd) {d}{+d}\n",
        "{q}\n1. {a}\n2. {b}\n3. {c}\n4. {d}\n{place}\n\n",
        "{q}\n{place}\n{a}\n{b}\n{c}\n{d}\n",
        "{n}. {q}\nA. {a}    B. {b}\nC. {c}    D. {d}\nAnswer: {key}\n",
        "# {q}\n\nA. `{a}`\nB. `{b}`\nC. `{c}`\nD. `{d}`\n\nAnswer: {key}\n\n",
        "Question: {q}\nOptions: {a}, {b}, {c}, {d}\nAnswer: {truth}\nTopic: maps\n\n",
        "- question: {q}\n  options:\n    - {a}\n    - {b}\n    - {c}\n    - {d}\n  answer: {truth}\n",
        "{q}\n{a},{b},{c},{d}\n{key}\n",
        "{n}. {q} A: {a}, B: {b}, C: {c}, D: {d} Answer: {key}\n",
        "{q}|{a},{b},{c},{d}|{key}\n",
        "{q}||{a}||{b}||{c}||{d}||{place}\n",
        "{q}@{a}@{b}@{c}@{d}@{key}\n",
        "{q};{+a}{a};{+b}{b};{+c}{c};{+d}{d};It is number {n} on the list that everybody knows.\n",
        "Part {n}\n{n}. {q} a) {a} b) {b} c) {c} d) {d}\nAnswer: {key}\n",
        "{key};{q};{a};{b};{c};{d}\n",
    ] {
        let text = typed(shape);
        assert_rows(
            &if text.starts_with("B;") { format!("answer;question;w;x;y;z\n{text}") } else { text },
            true,
        );
    }
}

#[test]
fn an_answer_may_stand_below_or_behind_its_question_with_no_choices() {
    for shape in [
        "{n}. {q}\nAnswer: {truth}\n\n",
        "Q{n}. {q}\nAns. {truth}\n\n",
        "Q{n}) {q}\nA{n}) {truth}\n\n",
        "Q: {q}\nA: {truth}\nLevel: {n}\n",
        "### {q}\n\n{truth}\n\n",
        "<details>\n<summary>{q}</summary>\n\n{truth}\n\n</details>\n\n",
        "## {n}. {q}\n\n<details>\n<summary>Answer</summary>\n{truth}\n</details>\n\n",
        "- **{q}** – {truth}\n",
        "{q} {truth}\n",
        "Q: {q} A: {truth}\n",
        "### {q}\n<details>\n<summary>Click to see it</summary>\n\n{truth}\n</details>\n\n",
        "{n}. {q}\n    1. {truth}\n",
        "Frage: {q} | Antwort: {truth}\n",
        "## Part {n}\n\n**Q{n}.** {q}\n<details>\n<summary>Answer</summary>\n{truth}\n</details>\n\n",
        "### {q}\n\n{truth}\n\n<!-- checked -->\n",
    ] {
        assert_rows(&typed(shape), false);
    }
    assert_reads(
        "cell\nunit of life\n\ngene\nunit of heredity\n\natom\nunit of matter",
        &[("cell", "unit of life"), ("gene", "unit of heredity"), ("atom", "unit of matter")],
    );
    assert!(read(typed("{n}. {q}\n{a}\n{b}\n{c}\n{d}\n\n").as_bytes()).is_err());
    assert!(read(b"# C++\n\n- Use `std::vector`.\n- Avoid `std::list`.\n").is_err());
}

#[test]
fn a_paper_may_hold_code_a_key_in_its_gap_and_questions_with_no_choices() {
    let paper = "1. What prints?\n\n```js\na: 1\n\nb: 2\n```\n\nA. <font color='red'>one</font>\nB. two\n\n\
        2. Spain's capital is ( B ).\nA. Porto\nB. Madrid\n3. Rome lies in Italy.\nAnswer: True\n\
        4. Which are wet?\nA. Rain\nB. Sand\nC. Dew\nAnswer: AC\n5. Which?\nA. x\nC. y\nB. z\nAnswer: B";
    assert_reads(
        paper,
        &[
            ("What prints? a: 1 b: 2", "one"),
            ("Spain's capital is _____.", "Madrid"),
            ("Rome lies in Italy.", "True"),
        ],
    );
    assert_eq!(skips(&read(paper.as_bytes()).unwrap()), [(17, SeveralRight), (22, Malformed)]);
    let contents = String::from_iter((0..400).map(|n| format!("| {n} | [Go](#go) |\n")));
    let asked = typed("{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nAnswer: {key}\n\n");
    assert_rows(&format!("| No | Question |\n|---|---|\n{contents}\n{asked}"), true);
}

#[test]
fn a_long_table_shows_which_of_its_columns_are_no_answers() {
    for (shape, wrong) in [
        ("Town {n}?;Name {n};{topic}", &[][..]),
        ("{topic};Town {n}?;Name {n};Other {n}", &["Other 0"]),
        ("{n};{level};Town {n}?;Name {n};Other {n}", &["Other 0"]),
        ("Town {n}?;Name {n};Other {n};A;tag{n}", &["Other 0"]),
        ("Town {n}?;Name {n};Other {n};N/A;A", &["Other 0"]),
    ] {
        let import =
            read(long_table(shape).as_bytes()).unwrap_or_else(|it| panic!("{it:?} in {shape}"));
        assert_eq!(import.questions[0], question("Town 0?", "Name 0", wrong), "{shape}");
    }
    for shape in
        ["Town {n}?;Name {n};Other {n};{level}", "Town {n}?;Name {n};1{n}", "Name {n};Town {n}?"]
    {
        assert!(
            matches!(read(long_table(shape).as_bytes()), Err(ImportError::InDoubt(_))),
            "{shape}"
        );
    }
    let explained = read(
        long_table("Town {n}?;Name {n};It has been called so for {n} long centuries.").as_bytes(),
    )
    .unwrap();
    assert!(
        explained
            .questions
            .iter()
            .all(|it| it.wrong.is_empty() && it.explanation.starts_with("It has"))
    );
    let with_logo = format!(
        "question;answer;image\n{}Flag?;Peru;flag.png",
        long_table("Town {n}?;Name {n};logo.png")
    );
    assert_eq!(skips(&read(with_logo.as_bytes()).unwrap()), [(22, NeedsPicture)]);
}

#[test]
fn a_header_in_other_words_is_understood_where_only_one_column_can_be_the_answer() {
    let cards = [("perro", "dog"), ("gato", "cat"), ("pez", "fish")];
    for header in
        ["spanish;english;page", "Word;Meaning;Page", "term;target;page", "kysely;toka;sivu"]
    {
        assert_reads(&format!("{header}\nperro;dog;12\ngato;cat;40\npez;fish;17"), &cards);
    }
    let sentences = "A sentence that shows how the word is used.";
    let rows =
        cards.map(|(word, meaning)| format!("{word};{meaning};{word}: {sentences}")).join("\n");
    assert_reads(&format!("Word;English translation;Example\n{rows}"), &cards);
    assert_reads(&format!("kysely;toka;lause\n{rows}"), &cards);
    assert_reads(
        "front;back;due;ease;times\nperro;dog;7;2.5;1\ngato;cat;3;2.4;2\npez;fish;9;2.5;1",
        &cards,
    );
    assert_reads(
        "question;answer;options;correct\nperro;;cat|dog;1\ngato;cat;;\npez;;fish|cat;0",
        &cards,
    );
    let in_two_parts = format!(
        "question;more;A;B;correct\n{}",
        long_table("Town {n} is old.;Which name has it had since the year {n}?;Name;Other;A")
    );
    assert_eq!(
        read(in_two_parts.as_bytes()),
        Err(ImportError::InDoubt(Doubt::Column { column: 2 }))
    );
    let two_answers = b"question,answers,correct\nBits?,\"7,8\",2\nTongue?,\"C,Go,Java\",2";
    assert!(matches!(read(two_answers), Err(ImportError::InDoubt(_))));
}

#[test]
fn statements_are_true_or_false_whatever_stands_beside_them() {
    let wanted = [
        ("Rome lies in Italy", "True"),
        ("Oslo lies in Spain", "False"),
        ("Bern lies in Peru", "False"),
        ("Lima lies in Peru", "True"),
    ];
    for shape in [
        "{s}:{t}",
        "{s};{T}",
        "maps;{s};{t};1",
        "{s}\t\t{t}\tLook it up in any atlas of the world.",
    ] {
        let rows = wanted.map(|(said, truth)| {
            shape.replace("{s}", said).replace("{t}", truth).replace("{T}", &truth[..1])
        });
        let import =
            read(rows.join("\n").as_bytes()).unwrap_or_else(|it| panic!("{it:?} in {shape}"));
        assert_eq!(
            Vec::from_iter(import.questions.iter().map(|it| (&*it.question, &*it.answer))),
            wanted
        );
        assert!(import.questions.iter().all(|it| it.needs_choices && it.wrong.len() == 1));
    }
}

#[test]
fn a_row_that_a_stray_separator_has_moved_is_skipped_and_a_wrapped_cell_is_not() {
    let moved = read(b"Spain?;Madrid;Porto\nItaly?;Rome;Pisa\nNile;Giza?;Egypt;Peru").unwrap();
    assert_eq!(skips(&moved), [(3, ExtraCells)]);
    assert_reads("question,answer,wrong\nLights?,\"Low\nbeam\",Off", &[("Lights?", "Low beam")]);
}

#[test]
fn json_needs_no_known_key_and_may_be_nested_deeply_or_written_by_the_line() {
    let flagged = |(asked, choices, key): (&str, [&str; 4], usize)| {
        let choices = choices.map(|it| json!({ "sana": it, "kyllä": it == choices[key] }));
        json!({ "lause": asked, "lista": choices })
    };
    let listed = ROWS.map(
        |(asked, choices, key)| json!({ "question": asked, "options": choices, "answer": key }),
    );
    for text in [
        json!({ "kaikki": ROWS.map(flagged) }).to_string(),
        (0..8).fold(json!(listed), |inner, _| json!({ "unit": inner })).to_string(),
        listed.map(|it| it.to_string()).join("\n"),
        json!({ "question": ROWS.map(|it| it.0), "options": ROWS.map(|it| it.1), "answer": ROWS.map(|it| it.2) }).to_string(),
    ] {
        assert_rows(&text, true);
    }
    let notes =
        ROWS.map(|(asked, choices, key)| json!({ "guid": "x", "fields": [asked, choices[key]] }));
    assert_rows(&json!({ "name": "Deck", "notes": notes }).to_string(), false);
    let pairs = Vec::from_iter((0..8).map(|n| format!("\"Twice {n}?\": {}", 2 * n)));
    assert_eq!(
        read(format!("{{{}}}", pairs.join(",")).as_bytes()).unwrap().questions[7].answer,
        "14"
    );
}

#[test]
fn cards_with_long_answers_borrow_their_choices_from_each_other() {
    let answers = ["Rain falls when", "Wind blows if", "Ice melts as", "Fog forms by"]
        .map(|it| format!("{it} ").repeat(8).trim().to_owned());
    let cards = Vec::from_iter(
        answers.iter().enumerate().map(|(n, answer)| format!("Why {n}?\t{answer}\n")),
    );
    let file =
        format!("Spain?\tMadrid\n{}Twice?\t{} again\nEmpty?\t\n", cards.concat(), answers[0]);
    let import = read(file.as_bytes()).unwrap();
    assert_eq!(
        (skips(&import), import.warnings[0]),
        (vec![(7, EmptySide)], Warning::Borrowed { count: 5 })
    );
    // The card that says the same is no wrong answer.
    assert_eq!(import.questions[1].wrong, answers[1..]);
    assert!(import.questions[1].needs_choices && import.questions[0].wrong.is_empty());
    assert_eq!(
        read(export::set(&import.questions, b',').as_bytes()).unwrap().questions,
        import.questions
    );
    let too_few =
        read(format!("Spain?\tMadrid\n{}Empty?\t\n{}", cards[0], cards[1]).as_bytes()).unwrap();
    assert_eq!(
        (too_few.questions.len(), skips(&too_few)),
        (1, vec![(2, LongAnswer), (3, EmptySide), (4, LongAnswer)])
    );
}

#[test]
fn each_choice_may_have_a_flag_in_a_cell_of_its_own() {
    for (header, shape) in [
        ("", "{n};{q};{a};{?a};{b};{?b};{c};{?c};{d};{?d}\n"),
        ("", "{q};{?a};{a};{?b};{b};{?c};{c};{?d};{d}\n"),
        ("", "{q};{a};{b};{c};{d};{?a};{?b};{?c};{?d}\n"),
        ("question,a1,ok1,a2,ok2,a3,ok3,a4,ok4\n", "{q},{a},{?a},{b},{?b},{c},{?c},{d},{?d}\n"),
    ] {
        let table = format!("{header}{}", typed(shape));
        assert_rows(&table, true);
        // The window passes the proposed roles back as soon as one is changed.
        let proposed = read(table.as_bytes()).unwrap();
        let choices = Choices { roles: proposed.reading.map(|it| it.roles), ..Choices::default() };
        let chosen = crate::questions::read(table.as_bytes(), &choices).unwrap();
        assert_eq!(chosen.questions, proposed.questions);
        assert_rows(&table.replacen(";0", ";n/a", 1), true);
        assert_rows(&table.replace(";0", ";False").replace(";1", ";True"), true);
    }
}

#[test]
fn a_level_is_not_taken_for_the_key() {
    assert_rows(&typed("{q}|{a}|{b}|{c}|{d}|{key}|1\n"), true);
    assert_rows(&typed("{q}\n{place}\n{+a}{a}\n{+b}{b}\n{+c}{c}\n{+d}{d}\n\n"), true);
    let levels =
        String::from_iter((0..20).map(|n| format!("Why {n}?;{};a{n};b{n};c{n};d{n}\n", n % 5)));
    assert!(matches!(read(levels.as_bytes()), Err(ImportError::InDoubt(_))));
}

#[test]
fn a_topic_may_precede_the_answer_and_a_verdict_its_statement() {
    let first = |table: &str| read(table.as_bytes()).unwrap().questions.remove(0);
    let by_topic = long_table("Why {n}?,part {level},Reason {n}");
    assert_eq!(first(&by_topic), question("Why 0?", "Reason 0", &[]));
    let statements = long_table("{topic};Claim number {n} holds")
        .replace("maps", "true")
        .replace("art", "false");
    assert_eq!((&*first(&statements).answer, &*first(&statements).wrong[0]), ("true", "false"));
    let words = long_table("word{n},Wort{n},This is a long sentence with word {n} in it.,wɜːd{n}");
    assert_eq!(first(&words).wrong, [""; 0]);
}

#[test]
fn a_paper_may_repeat_the_right_choice_and_judge_its_statements() {
    assert_rows(&typed("{q}\nA) {a}\nB) {b}\nC) {c}\nD) {d}\n{key}) {truth}\n"), true);
    assert_rows(&typed("{n}、{q}\nA、{a} B、{b} C、{c} D、{d}\n答案：{key}\n"), true);
    assert_rows(
        &typed("{q}\n- A: {a}\n- B: {b}\n- C: {c}\n- D: {d}\n\n<br/>\nAnswer\n\nOption: {key}\n\n"),
        true,
    );
    assert_reads(
        "1. Spain?\nA. Porto\nB. Madrid\nAnswer: B\n2. Rome lies in Italy.\n(True)\n3. Oslo lies in Peru. (×)\n\
         4. Bern lies in Chad.\nTrue\nFalse\nAnswer: ❌",
        &[
            ("Spain?", "Madrid"),
            ("Rome lies in Italy.", "True"),
            ("Oslo lies in Peru.", "False"),
            ("Bern lies in Chad.", "False"),
        ],
    );
}

#[test]
fn a_note_may_have_code_in_its_question_and_a_list_as_its_answer() {
    assert_reads(
        "# Week 1\n\nLearn these.\n\n## What prints?\n\n```\n# sum\nprint(2*3*4)\n```\n\n24\n\n## Which colours mix to green?\nAnswer:\n- blue\n- yellow\n\n\
         ## Why sleep?\nThe brain sorts\nwhat it has learnt.\n\n## Spain?\n\nMadrid\n",
        &[
            ("What prints? # sum print(2*3*4)", "24"),
            ("Which colours mix to green?", "blue, yellow"),
            ("Why sleep?", "The brain sorts what it has learnt."),
            ("Spain?", "Madrid"),
        ],
    );
}

#[test]
fn choices_in_one_cell_are_never_saved_as_the_answer() {
    assert_rows(
        &format!("Pregunta,Respuestas,Correcta\n{}", typed("{q},{a}-{b}-{c}-{d},{truth}\n")),
        true,
    );
    for unclear in [
        format!("Pregunta,Respuestas,Correcta\n{}", typed("{q},{a} {b} {c} {d},{truth}\n")),
        typed("{q}\n{a}, {b}, {c}, {d}\n"),
        typed("{q}\t{a}, {b}, {c}, {d}\n"),
    ] {
        assert!(matches!(read(unclear.as_bytes()), Err(ImportError::InDoubt(_))), "{unclear}");
    }
}

#[test]
fn two_sides_may_be_lettered_and_two_flags_are_no_key() {
    assert_rows(&format!("Lato A;Lato B;Tag\n{}", typed("{q};{truth};Tema {n}\n")), false);
    let flagged = long_table("Why {n}?,Reason {n},Hint {n},FALSE,FALSE");
    assert!(matches!(read(flagged.as_bytes()), Err(ImportError::InDoubt(_))));
}

#[test]
fn json_may_be_typed_as_loosely_as_a_script() {
    let object = "{ id: {n}, c: 'maps', text: '{q}', options: ['{a}', '{b}', '{c}', '{d}',], key: '{key}' }, // fine\n";
    assert_rows(&format!("const all = [\n{}];", typed(object)), true);
    assert_rows(typed(&object.replace(" // fine", "")).trim(), true);
    let weighed = "{question: '{q}', answers: [{text: '{a}', fraction: {?a}}, {text: '{b}', fraction: {?b}}, \
        {text: '{c}', fraction: {?c}}, {text: '{d}', fraction: {?d}}]},";
    assert_rows(&format!("[{}]", typed(weighed)), true);
}

#[test]
fn a_list_with_an_unknown_name_holds_no_wrong_answers() {
    let cards = ROWS.map(|(asked, choices, key)| json!({ "front": asked, "back": choices[key], "tags": ["maps", "exam"] }));
    assert_rows(&json!(cards).to_string(), false);
    let others = r#"[{"domanda": "Spain?", "corretta": "(b) Madrid", "altre_risposte": ["(a) Porto", "(c)"]}]"#;
    assert_eq!(
        read(others.as_bytes()).unwrap().questions,
        [question("Spain?", "Madrid", &["Porto"])]
    );
    assert_rows(
        &format!(
            "Domanda;Risposta;Esempio 1;Esempio 2\n{}",
            typed("{q};{truth};Uno {n};Due {n}\n")
        ),
        false,
    );
}

#[test]
fn labelled_lines_may_number_the_choices() {
    let choices = "{word}1: {a}\n{word}2: {b}\n{word}3: {c}\n{word}4: {d}\n";
    for (word, key) in [("Risposta", "RispostaCorretta"), ("Option ", "Answer"), ("A", "Correct")] {
        let choices = choices.replace("{word}", word);
        let card =
            format!("Numero: {{n}}\nDomanda: {{q}}\nImmagine: \n{choices}{key}: {{place}}\n\n");
        assert_rows(&typed(&card), true);
    }
    let unkeyed = typed(&format!("Question: {{q}}\n{}\n", choices.replace("{word}", "Answer ")));
    assert!(matches!(read(unkeyed.as_bytes()), Err(ImportError::InDoubt(_))));
    let numbered = typed("Question {n}: {q}\nAnswer {n}: {truth}\n\n");
    assert_rows(&format!("Step 1: read\nStep 2: learn\n\n{numbered}"), false);
}

#[test]
fn a_cloze_is_read_in_any_table() {
    let wanted = [("_____ flows through Rome", "Tiber"), ("Spain?", "Madrid")];
    assert_reads("Front,Back\n{{c1::Tiber}} flows through Rome,\nSpain?,Madrid", &wanted);
    let wanted_alone = [("_____ flows, slowly", "Tiber"), ("Spain, in short: _____", "Madrid")];
    for end in ["", "\t", ";Maps", ",Maps", "\tMaps"] {
        let text = ["{{c1::Tiber}} flows, slowly", "Spain, in short: {{c1::Madrid}}"];
        let text = text.map(|line| format!("{line}{end}\n")).concat();
        assert_reads(&text, &wanted_alone);
        assert_reads(&format!("Week 1\n{text}"), &wanted_alone);
        let commented = read(format!("# Week 1\n# For the exam\n{text}").as_bytes());
        assert_eq!(commented, Err(ImportError::MarkdownWithoutTable));
    }
    assert_reads("Maps;{{c1::Tiber}} flows through Rome", &wanted[..1]);
    let notes = [["{{c1::Tiber}} flows through Rome", ""], ["Spain?", "Madrid"]];
    let notes = notes.map(|fields| json!({ "guid": "x", "fields": fields }));
    assert_reads(&json!({ "notes": notes }).to_string(), &wanted);
}

#[test]
fn numbers_that_only_count_the_questions_go() {
    let last = |shape| pairs(&long_table(shape)).pop().unwrap().0;
    assert_eq!(last("{n}. What is thing {n}?;Answer {n}"), "What is thing 19?");
    assert_eq!(last("{n}. Bundeskanzler;Name {n}"), "19. Bundeskanzler");
}

#[test]
fn a_long_id_is_no_part_of_the_question() {
    let object = "{id: '328a79a5-bcf0-811a-aff5-fd73c42dc36{n}', question: '{q}.', \
        choices: ['{a}', '{b}', '{c}', '{d}'], answer: '{key}'},";
    assert_eq!(pairs(&format!("[{}]", typed(object)))[0].1, "Madrid");
}

#[test]
fn a_question_may_be_the_first_item_of_its_list() {
    let signed = typed("* {q}\n-{+a} {a}\n-{+b} {b}\n-{+c} {c}\n-{+d} {d}\n\n").replace("-+", "+");
    assert_rows(&signed, true);
    let code =
        read(b"Which line begins a loop?\n- [ ] if x:\n- [x] for x in y\n- [ ] pass").unwrap();
    assert_eq!(code.questions[0].question, "Which line begins a loop?");
    assert_eq!(code.questions[0].wrong, ["if x:", "pass"]);
    assert_rows(&signed.replace(" capital of", "\n  capital of"), true);
}

#[test]
fn choices_with_no_key_are_neither_a_question_nor_an_answer() {
    let cards = typed("Q: {q}\nA: {truth}\n") + "Q: Peru?\nAnswer:\na) Lima\nb) Quito\n";
    assert_rows(&cards, false);
    assert_eq!(skips(&read(cards.as_bytes()).unwrap()), [(11, NoneRight)]);

    let paper = typed("{q}\na) {a}\nb) {b}\nc) {c}\nd) {d}\nAnswer: {key}\n\n");
    let orphans = format!("{paper}a) Lima b) Quito\n\na) Oslo\n*b) Bern\n");
    assert_rows(&orphans, true);
}

#[test]
fn a_label_may_end_in_two_signs_and_a_key_may_name_an_options_number() {
    assert_rows(&typed("{q}\n(a). {a}\n(b). {b}\n(c). {c}\n(d). {d}\nAnswer: {key}\n\n"), true);
    assert_rows(&typed("{q}\n1) {a}\n2) {b}\n3) {c}\n4) {d}\nAnswer: Option {place}\n\n"), true);
}

#[test]
fn the_only_question_with_a_picture_is_skipped() {
    let table = long_table("Why {n}?;Right {n};Wrong {n};Other {n}") + "Its shape?;S;R;T;shape.png";
    assert_eq!(skips(&read(table.as_bytes()).unwrap()), [(21, NeedsPicture)]);
}
