//! The texts that quiz programs keep their questions in, or that were copied from them.

use super::{habits::*, *};

#[test]
fn a_sign_on_each_line_may_say_what_it_is() {
    for (above, right, wrong) in [
        ("#{q}\n", "+T", "-T"),
        ("?{q}\n", "+T", "=T"),
        ("?\n{q}\n", "+T", "-T"),
        ("I:\nS: {q}\n", "+: T", "-: T"),
        ("<question>{q}\n", "<variantright>T", "<variant>T"),
        ("%# {q} #%\n\n", "%@ T @%", "%$ T $%"),
        ("\n{q}\n", "1 T", "0 T"),
        ("\n{q}\n", "T;1", "T;0"),
        ("\n{q}\n", "T true", "T false"),
        ("\n{q}\n", "● T", "○ T"),
    ] {
        assert_rows(&by_line(above, right, wrong), true);
    }
}

#[test]
fn an_outline_is_no_quiz() {
    assert!(read(typed("Part {n}\n● {q}\n○ {a}\n○ {b}\n○ {c}\n").as_bytes()).is_err());
}

#[test]
fn a_key_may_stand_wherever_a_program_has_put_it() {
    for shape in [
        "{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\t{key}\n",
        "{key}\n#SIDE#\n{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\n#CARD#\n",
        "({key}) {n}. {q}\n(A) {a}\n(B) {b}\n(C) {c}\n(D) {d}\n",
        "{n}. {q} ({key})\nA. {a}\nB. {b}\nC. {c}\nD. {d}\n",
        "{n}. {q}\na.\n{a}\nb.\n{b}\nc.\n{c}\nd.\n{d}\nThe correct answer is: {truth}\n\n",
        "{q}\n-{a}\n-{b}\n-{c}\n-{d}\n{truth}\n\n",
        "{q}\na {a}\n{?a}\nb {b}\n{?b}\nc {c}\n{?c}\nd {d}\n{?d}\n",
        "{n}\n{q}\n{a}\n{b}\n{c}\n{d}\n{key}\n\n",
        "question={q}\na={a}\nb={b}\nc={c}\nd={d}\nkey={key}\n\n",
    ] {
        assert_rows(&typed(shape), true);
    }
    assert_rows(&format!("5\n{}", typed("{q}\n{a}\n{b}\n{c}\n{d}\n{place}\n")), true);
}

#[test]
fn a_number_below_bullets_counts_them_only_if_the_whole_paper_does() {
    let counted = long_table("Which is {n}?\n- Porto\n- Madrid\n- Lyon\nAnswer: 2\n");
    assert_eq!(pairs(&counted)[0].1, "Madrid");
    assert!(read(b"How many?\n- None\n- One\n- Two\nAnswer: 2\n").is_err());
    assert_reads("1 + 1?\n- 2\n- 1\n- 3\nAnswer: 2\n", &[("1 + 1?", "2")]);
    let from_zero = typed("{q}\n- {a}\n- {b}\n- {c}\nAnswer: {?b}\n\n");
    assert!(read(from_zero.as_bytes()).is_err());
}

#[test]
fn cards_may_be_parted_by_any_signs() {
    for shape in [
        "Question {q}\nAnswer {truth}\n\n",
        "{q}*{truth}\n",
        "{q}\n-side-\n{truth}\n=card=\n",
        "{n}. {q}\nAnswer: {key}) {truth}\n\n",
    ] {
        assert_rows(&typed(shape), false);
    }
    let glossary = long_table("term {n}\nIt is what the book has on its page {n}.");
    assert_eq!(
        pairs(&glossary)[3],
        ("term 3".into(), "It is what the book has on its page 3.".into())
    );
    assert_reads("Which two?\t1) ice 2) steam\n", &[("Which two?", "1) ice 2) steam")]);
}

#[test]
fn a_statement_among_choices_may_end_with_its_verdict() {
    let paper = typed("{n}. {q}\nA) {a}\nB) {b}\nC) {c}\nD) {d}\nAnswer: {key}\n\n")
        + "6. Lead floats. (F)\n";
    assert_eq!(pairs(&paper)[5], ("Lead floats.".into(), "False".into()));
}

#[test]
fn ordinary_texts_keep_what_only_looks_like_a_sign() {
    assert_eq!(pairs(&typed("Q: {q}\nAnswer In one word\nA: {truth}\n\n"))[0].1, "Madrid");
    assert_rows(&typed("Question Text: {q}\nAnswer Text: {truth}\n\n"), false);
    assert_eq!(pairs(&long_table("{n}*5 = five times {n}"))[2].0, "2*5");
    assert_eq!(pairs("α - angular acceleration\nβ - phase constant\nγ - shear strain\n")[1].0, "β");
    let rounds = typed("Round {n}\n{a} is big;1\n{b} is big;0\n{c} is big;0\n\n");
    assert!(
        read(rounds.as_bytes())
            .map_or(true, |it| it.questions.iter().all(|it| it.wrong.is_empty()))
    );
}
