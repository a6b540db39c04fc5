//! Tables that can be read in more than one way.

use super::*;

#[track_caller]
fn answers(text: &str, choices: Choices) -> Vec<String> {
    let import = crate::questions::read(text.as_bytes(), &choices).unwrap();
    import.questions.into_iter().map(|question| question.answer).collect()
}

#[track_caller]
fn doubt(text: &str) -> Doubt {
    match read(text.as_bytes()) {
        Err(ImportError::InDoubt(doubt)) => doubt,
        other => panic!("{other:?}"),
    }
}

/// What the preview shows, and one click accepts.
fn proposed(text: &str) -> Vec<String> {
    let reading = propose(text.as_bytes(), &Choices::default()).unwrap().reading.unwrap();
    answers(text, Choices { roles: Some(reading.roles), ..Choices::default() })
}

#[test]
fn without_a_header_a_column_that_is_no_answer_is_asked_about_and_proposed_rightly() {
    for (text, column) in [
        ("Spain?;Madrid;maps\nItaly?;Rome;maps\nEgypt?;Cairo;maps", 3),
        ("q7;Spain?;Madrid\nq9;Italy?;Rome\nq4;Egypt?;Cairo", 1),
    ] {
        assert_eq!(doubt(text), Doubt::Column { column }, "{text}");
        assert_eq!(proposed(text), ["Madrid", "Rome", "Cairo"], "{text}");
    }
    assert_eq!(
        doubt("Vokabel;Antwort;Falsch 1\na;b;c"),
        Doubt::NoColumn { role: Role::Question, line: 1 }
    );
    assert_eq!(
        doubt("Frage;Ergebnis;Thema\na;b;c"),
        Doubt::NoColumn { role: Role::Answer, line: 1 }
    );
}

#[test]
fn a_key_means_the_same_in_every_row() {
    let header = "Question,A,B,C,Correct\n";
    let both = format!("{header}Moons of Mars?,3,1,2,2\nHearts?,3,2,1,3");
    assert_eq!(doubt(&both), Doubt::Key([Key::Number, Key::Text]));
    assert_eq!(
        answers(&both, Choices { key: Some(Key::Number), ..Choices::default() }),
        ["1", "1"]
    );
    assert_eq!(answers(&format!("{both}\nLegs?,6,8,2,8"), Choices::default()), ["2", "3", "8"]);
    assert_eq!(answers(&format!("{header}a?,x,y,z,0\nb?,x,y,z,1"), Choices::default()), ["x", "y"]);
    assert_eq!(
        answers(&format!("{header}a?,x,y,z,Option 3\nb?,x,y,z,2."), Choices::default()),
        ["z", "y"]
    );
}

#[test]
fn a_quotation_mark_swallows_no_rows_unasked() {
    let inches = "Question;Answer\nRuler?;\"12 inches\nPoet?;Keats\nDisk?;3.5\"\nPainter?;Turner";
    assert_eq!(doubt(inches), Doubt::QuotedRows { line: 2 });
    let with =
        |quotes| answers(inches, Choices { quotes: Some(quotes), ..Choices::default() }).len();
    assert_eq!([with(Quotes::Text), with(Quotes::Enclose)], [4, 2]);
    assert_eq!(doubt("a,b\n\n\"c,d\ne,f\n"), Doubt::OpenQuote { line: 3 });
    assert_eq!(pairs("a,b\n\"c \"\"d\" e\",f\n")[1].1, "f");
    assert_reads("a\t\"b\nc\td\ne\t\"f\" g", &[("a", "\"b"), ("c", "d"), ("e", "\"f\" g")]);
}

#[test]
fn a_separator_may_be_any_and_one_inside_a_sentence_is_text() {
    let wanted = [("cell", "small, living unit"), ("gene", "heredity"), ("x-ray", "light")];
    for separator in ["---", " - ", "::", " = ", ",", " – "] {
        assert_reads(
            &wanted.map(|(term, meaning)| format!("{term}{separator}{meaning}")).join("\n"),
            &wanted,
        );
    }
    assert_reads("First, a?,1,2\nb?,3,4\nc?,5,6", &[("First, a?", "1"), ("b?", "3"), ("c?", "5")]);
    assert_reads(
        "No;Question;Answer;Note\n1;a?;b;c; d\n2;e; f?;g;h",
        &[("a?", "b"), ("e; f?", "g")],
    );
    assert_reads(
        "# Words\nHund\tdog\nKatze\tcat\nMaus\tmouse\trodent",
        &[("Hund", "dog"), ("Katze", "cat"), ("Maus", "mouse")],
    );
    assert_eq!(doubt("a;b,c\nd;e,f"), Doubt::Separator([";".into(), ",".into()]));
    assert_eq!(
        answers("a xx b\nc xx d", Choices { separator: Some("xx".into()), ..Choices::default() }),
        ["b", "d"]
    );
}

#[test]
fn an_answer_over_several_lines_is_never_cut_short() {
    let cards = "colours\tred\ngreen\nblue\n\none\t1\n\ntwo\t2";
    assert_eq!(doubt(cards), Doubt::Misfits { count: 2, first_line: 2 });
    assert_eq!(answers(cards, Choices { skip_misfits: true, ..Choices::default() }), ["1", "2"]);
    assert_eq!(
        answers(cards, Choices { row_separator: Some("\n\n".into()), ..Choices::default() }),
        ["red green blue", "1", "2"]
    );
}

#[test]
fn long_definitions_become_the_questions_on_request() {
    let cards = ["cell", "gene"]
        .map(|term| format!("{term}\t{}", format!("what a {term} is ").repeat(8)))
        .join("\n");
    assert_eq!(doubt(&cards), Doubt::Sides { count: 2 });
    assert_eq!(
        answers(&cards, Choices { swap_sides: true, ..Choices::default() }),
        ["cell", "gene"]
    );
}

#[test]
fn a_first_row_that_may_be_a_header_is_pointed_out() {
    let words = "Spanska;Engelska\nperro;dog";
    assert_eq!(read(words.as_bytes()).unwrap().warnings, [Warning::MayBeHeader { line: 1 }]);
    assert_eq!(answers(words, Choices { header: Some(1), ..Choices::default() }), ["dog"]);
}

#[test]
fn anki_notes_that_begin_with_a_number_or_have_many_fields_get_a_question() {
    for notes in
        ["1\tHund\tdog\n2\tKatze\tcat", "Hund\thʊnt\tnoun\tder\tdog\nrot\troːt\tadj\t-\tred"]
    {
        assert!(matches!(
            doubt(&format!("#separator:tab\n#html:false\n{notes}")),
            Doubt::Column { .. }
        ));
    }
    assert_reads(
        "#separator:tab\n#columns:German\tSound\tKind\tArticle\tEnglish\nHund\thʊnt\tnoun\tder\tdog",
        &[("Hund", "dog")],
    );
    assert_reads(
        "#separator:tab\n1789\tBastille\n1989\tBerlin",
        &[("1789", "Bastille"), ("1989", "Berlin")],
    );
}

#[test]
fn where_question_marks_keep_in_step_a_line_without_one_asks_too() {
    let mut text = String::from_iter((1..30).map(|n| format!("What is {n} and {n}?\n{}\n", n + n)));
    text += "Name the smallest prime.\nTwo\n";
    let import = read(text.as_bytes()).unwrap();
    assert_eq!((import.questions.len(), &*import.questions[29].answer), (30, "Two"));
}
