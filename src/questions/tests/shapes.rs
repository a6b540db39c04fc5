//! Tables that do not have one plain row for each question.

use super::{habits::*, *};

#[test]
fn each_choice_may_have_a_row_of_its_own() {
    for (header, above, right, wrong) in [
        ("id,question,answer,correct\n", "", "{n},{q},T,1", "{n},{q},T,0"),
        ("Nr;Frage;Antwort;richtig\n", "{n};{q};;\n", ";;T;x", ";;T;"),
        ("", "{n},{q},\n", "L,T,x", "L,T,"),
        ("", "{q}\n", "L,T,x", "L,T,"),
        ("", "Q,{q}\n", "A,T,1", "A,T,0"),
        ("No,Text,Key\n", "{n},{q},{key}\n", ",L. T,", ",L. T,"),
    ] {
        assert_rows(&(header.to_owned() + &by_line(above, right, wrong)), true);
    }
}

#[test]
fn chapters_of_whole_questions_are_no_choices() {
    let row = |n: usize| {
        format!("The long chapter {},Is {n} the first?,{}\n", n / 4, n.is_multiple_of(4))
    };
    let table = String::from_iter((0..16).map(row));
    let import = read(format!("chapter,question,answer\n{table}").as_bytes()).unwrap();
    assert_eq!(import.questions.len(), 16);
    assert_eq!(import.questions[1].question, "Is 1 the first?");
}

#[test]
fn a_key_may_be_a_mask_a_heading_or_a_row_of_its_own() {
    for (header, shape) in [
        ("", "{q},{a},{b},{c},{d},{?a}{?b}{?c}{?d}\n"),
        (
            "question,options,values,correct\n",
            "{q},A;B;C;D,{a};{b};{c};{d},{{?a};{?b};{?c};{?d}}\n",
        ),
        ("q,r1,r2,r3,r4,ok\n", "{q},{a},{b},{c},{d},r{place}\n"),
        ("qnumber,qstem,qA,qB,qC,qD,qTrue\n", "{n},{q},{a},{b},{c},{d},{place}\n"),
        ("", "{q},{a},{b},{c},{d}\n{key}\n"),
        (
            "pregunta;opciones;respuesta_correctas\n",
            "{q};A) {a}, B) {b}, C) {c}, D) {d};{key}) {truth}\n",
        ),
        ("", "Question {n} - Maps,{q},{a},{b},{c},{d},{key}\n"),
        ("Title;", "{n};{q};{place};{a};{b};{c};{d};"),
    ] {
        assert_rows(&(header.to_owned() + &typed(shape)), true);
    }
    let words = typed("MC\t{q}\t{a}\t{?a}\t{b}\t{?b}\t{c}\t{?c}\t{d}\t{?d}\n");
    assert_rows(&words.replace('1', "correct").replace('0', "incorrect"), true);
}

#[test]
fn binary_numbers_are_no_masks() {
    let row = |n: usize| {
        format!("What is {} in binary?;{:04b};{:04b};{:04b}\n", 1 << n, 1 << n, 9 + n, 15 - n)
    };
    assert_eq!(pairs(&String::from_iter((0..4).map(row)))[2].1, "0100");
}

#[test]
fn a_key_may_stand_right_behind_a_different_number_of_choices() {
    let table = typed("{q};{a};{b};{c};{d};{key}\n")
        + "Is ice cold?;yes;no;A\nWhich is red?;sky;sea;leaf;coal;blood;E\n";
    let read = pairs(&table);
    assert_eq!([&read[0].1, &read[5].1, &read[6].1], ["Madrid", "yes", "blood"]);
}

#[test]
fn a_bank_in_several_languages_is_read_in_its_first() {
    let header = "question_en,question_fr,A_en,B_en,C_en,D_en,A_fr,B_fr,C_fr,D_fr,correct\n";
    let rows =
        typed("{q},Voici la question: {q},{a},{b},{c},{d},le {a},le {b},le {c},le {d},{key}\n");
    assert_rows(&(header.to_owned() + &rows), true);
    assert_eq!(pairs("word en,word de\ncat,Katze\ndog,Hund\n").last().unwrap().1, "Hund");
}

#[test]
fn explanations_show_whether_a_key_counts_from_zero() {
    let table = |explanation: &dyn Fn(usize) -> &'static str| {
        let row = |n: usize| {
            format!(
                "Which is it, {n}?,Porto,Madrid,Lyon,Pisa,{},{}\n",
                n % 2 + 1,
                explanation(n % 2)
            )
        };
        "question,a,b,c,d,correct,explanation\n".to_owned() + &String::from_iter((0..8).map(row))
    };
    assert_eq!(pairs(&table(&|it| ["It is Madrid.", "Lyon is."][it]))[0].1, "Madrid");
    assert_eq!(pairs(&table(&|it| ["It is Porto.", "Madrid is."][it]))[0].1, "Porto");
    let unhelpful = read(table(&|_| "Porto and Madrid and Lyon differ.").as_bytes());
    assert!(matches!(unhelpful, Err(ImportError::InDoubt(Doubt::Key(_)))));
}

#[test]
fn signs_for_yes_and_no_may_stand_among_the_keys_of_other_questions() {
    let row = |n: usize| match n % 3 {
        0 => format!("Where is {n}?,Porto,Lyon,Pisa,{}\n", ["A", "B"][n % 2]),
        _ => format!("Is {n} even?,,,,{}\n", ["Y", "N"][n % 2]),
    };
    let table = "question,a,b,c,answer\n".to_owned() + &String::from_iter((0..18).map(row));
    let questions = read(table.as_bytes()).unwrap().questions;
    let wanted = Question {
        needs_choices: true,
        answer_place: Some(1),
        ..question("Is 1 even?", "No", &["Yes"])
    };
    assert_eq!((questions.len(), &questions[1]), (18, &wanted));
}

#[test]
fn a_program_in_a_column_of_its_own_belongs_to_its_question() {
    let table =
        "question,code,answer\nWhat is printed?,x = 2; print(x),2\nWhat is a bit?,,a digit\n";
    assert_reads(
        table,
        &[("What is printed? x = 2; print(x)", "2"), ("What is a bit?", "a digit")],
    );
    assert_reads(
        "question,code,answer\nWhat is a bit?,CS 1,a digit\n",
        &[("What is a bit?", "a digit")],
    );
}

#[test]
fn a_row_that_asks_is_no_header() {
    assert_eq!(pairs(&long_table("1+{n}=？\tsum {n}")).len(), 20);
}

#[test]
fn ordinary_tables_keep_what_only_looks_like_a_key() {
    let row = |n: usize| {
        format!("The capitals of part {},Town {n} is a capital.,{}\n", n / 3, n.is_multiple_of(3))
    };
    let statements = "Topic,Statement,Answer\n".to_owned() + &String::from_iter((0..12).map(row));
    assert_eq!(pairs(&statements)[0].0, "Town 0 is a capital.");
    let units = long_table("How many in {n}?,1000,{n}5,{n}7");
    assert_eq!(pairs(&format!("question,answer,wrong 1,wrong 2\n{units}"))[0].1, "1000");
    let solved = "question,answer,code\nWhat sorts?,sorted,ys = sorted(xs)\n";
    assert_reads(solved, &[("What sorts?", "sorted")]);
}

#[test]
fn rows_may_have_one_empty_choice_too_many() {
    let rows = typed("{q},{a},{b},{c},{d},,,{key}\n");
    assert_rows(&format!("question,a,b,c,d,e,answer\n{rows}"), true);
}

#[test]
fn a_header_may_be_wider_than_its_rows() {
    let choices = Choices { header: Some(1), ..Choices::default() };
    let import = propose(b"x;y;z;w;code\nSpain?;Madrid\nPeru?;Lima\n", &choices).unwrap();
    assert_eq!(import.reading.unwrap().roles[..2], [Role::Question, Role::Answer]);
}
