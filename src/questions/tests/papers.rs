//! Exam papers and notes whose answers stand apart from their questions.

use super::{habits::*, *};

const ASKED: &str = "{n}. {q}\nA) {a}\nB) {b}\nC) {c}\nD) {d}\n\n";

#[test]
fn the_keys_may_be_listed_at_the_end_in_any_form() {
    for key in [
        "{n}. {truth}\n",
        "{n}. {key}) {truth}\n",
        "**Q{n}.** {key} – as everybody knows\n",
        "{n}) Answer: {key}\n",
        "| Q{n} | {key} | Maps |\n",
        "| {n} | **{key}** |\n",
    ] {
        assert_rows(&format!("{}Solutions\n\n{}", typed(ASKED), typed(key)), true);
    }
    let unnumbered = typed(&ASKED.replace("{n}. ", ""));
    assert_rows(&format!("{unnumbered}{}", typed("{n}-{key}\n")), true);
    assert!(read(format!("{unnumbered}1-B\n2-A\n3-D\n").as_bytes()).is_err());
}

#[test]
fn a_key_may_follow_a_remark_and_be_followed_by_one() {
    let folded = "<details>\n<summary>Click to see it</summary>\n<b>Answer: {key}</b> – So it is.\n</details>\n";
    assert_rows(&typed(&format!("{ASKED}{folded}")), true);
    assert_rows(
        &typed("### {q}\n\n1. {a}\n2. {b}\n3. {c}\n4. {d}\n\n**Réponse {place}**. So it\nis.\n\n"),
        true,
    );
}

#[test]
fn choices_may_stand_in_a_table_and_numbers_may_be_emoji() {
    let rows = "| | | |\n|-|-|-|\n|{+a}|a.|{a}|\n|{+b}|b.|{b}|\n|{+c}|c.|{c}|\n|{+d}|d.|{d}|\n\n";
    assert_rows(&typed(&format!("{{n}}. {{q}}\n\n{rows}")).replace('+', "*"), true);
    for number in ["1\u{fe0f}\u{20e3}{n}\u{fe0f}\u{20e3} ", "Q{n} — "] {
        assert_rows(&typed(&format!("{}Answer: {{key}}\n", ASKED.replace("{n}. ", number))), true);
    }
}

#[test]
fn an_open_question_among_choices_is_listed_as_skipped() {
    let paper = typed(&format!("{ASKED}Answer: {{key}}\n")) + "6. Why sleep?\nTo learn.\n";
    assert_eq!(skips(&read(paper.as_bytes()).unwrap()), [(36, OtherKind)]);
}

#[test]
fn a_bold_heading_in_a_list_is_no_right_choice() {
    let notes = typed("#### {n}. {q}\n- **In short:**\n  - {truth}\n  - and nothing else\n\n");
    let import = propose(notes.as_bytes(), &Choices::default()).unwrap_or_default();
    assert_eq!(import.questions.iter().find(|it| it.answer == "In short:"), None);
}

#[test]
fn a_quote_is_the_answer_to_what_stands_above_it() {
    assert_reads(
        "# Week 1\n\nAmplitude:\n>The height\n>of a wave\n\nWhat does a filter\ndo?\n\n> It lets some through.\n\n\
         Notes\n\nPhase\n> A shift\n",
        &[
            ("Amplitude:", "The height of a wave"),
            ("What does a filter do?", "It lets some through."),
            ("Phase", "A shift"),
        ],
    );
    assert_rows(&typed("> {q}\n\n{truth}\n\n"), false);
}

#[test]
fn a_hint_below_the_choices_is_not_the_rest_of_the_last_one() {
    let marked = "{n}. {q}\nA) {a}{+a}\nB) {b}{+b}\nC) {c}{+c}\nD) {d}{+d}\n";
    assert_rows(&typed(&format!("{marked}Pista: see map {{n}}\n\n")).replace('+', " ✅"), true);
    let wrapped = typed("{q}\nA) {a} lies\nhere\nB) {b} lies\nthere\nAnswer: B\n\n");
    assert_eq!(pairs(&wrapped)[0].1, "Madrid lies there");
}

#[test]
fn a_papers_own_mark_may_be_any_sign_or_a_word() {
    let marked = typed("{q}\nA) {?a}{a}\nB) {?b}{b}\nC) {?c}{c}\nD) {?d}{d}\n\n");
    assert_rows(&marked.replace('1', "Korrekt: ").replace('0', "Falsch: "), true);
    assert_rows(&marked.replace('1', "*").replace('0', ""), true);
    assert_rows(
        &typed("{q}\nA) {a}{+a}\nB) {b}{+b}\nC) {c}{+c}\nD) {d}{+d}\n\n").replace('+', " @"),
        true,
    );
}

#[test]
fn a_paper_may_be_spaced_out_folded_or_marked_for_a_pupil() {
    for shape in [
        "**题目：**\n\n{q}\n\n**选项：**\n\nA {a}\n\nB {b}\n\nC {c}\n\nD {d}\n\n**正确答案：**\n\n{key} {truth}\n\n",
        "{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\n<details><summary>Answer</summary>{key}</details>\n\n",
        "{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\n我的答案:正确答案:{key}\n",
    ] {
        assert_rows(&typed(shape), true);
    }
    assert_rows(&typed("{n}. {q}\n\t▪ {truth}\n"), false);
}

#[test]
fn a_heading_does_not_put_a_list_of_bare_lines_out_of_step() {
    assert_rows(&format!("Maps\n{}", typed("{q}\n{a}\n{b}\n{c}\n{d}\n{truth}\n")), true);
}

#[test]
fn a_folded_note_may_show_a_term_but_not_just_its_number() {
    let folded = |shown: fn(char) -> String| {
        let note = |it| {
            format!(
                "<details><summary>{}</summary>\n\n- one {it}\n- two\n\n</details>\n",
                shown(it)
            )
        };
        String::from_iter(('a'..='l').map(note))
    };
    assert_eq!(
        pairs(&folded(|it| format!("Term {it}")))[1],
        ("Term b".into(), "one b, two".into())
    );
    assert!(read(folded(|it| format!("Hint {}", u32::from(it))).as_bytes()).is_err());
}

#[test]
fn a_pages_header_is_no_part_of_a_question() {
    let paper = typed("{n}. {q}\nA. {a}\nMaps, part one\nB. {b}\nC. {c}\nD. {d}\nAnswer: {key}\n");
    assert_rows(&paper.replace("capital of", "\nMaps, part one\ncapital of"), true);
}

#[test]
fn choices_may_be_a_list_in_html() {
    let list = "<ol type=\"a\">\n<li>{a}</li>\n<li>{b}</li>\n<li>{c}</li>\n<li>{d}</li>\n</ol>";
    assert_rows(
        &typed(&format!("**Q. {{q}}**\n\n{list}\n\nAnswer: {{key}} <br/>See the map.\n\n")),
        true,
    );
}

#[test]
fn one_list_with_a_solution_does_not_make_notes_a_paper() {
    let notes = long_table("## Why {n}?\n\nBecause of {n}.\n").repeat(2);
    let import =
        read(format!("{notes}## Rust?\n- it spreads\n- it flakes\n- Solution: paint").as_bytes());
    assert_eq!(import.unwrap().questions[1].answer, "Because of 1.");
}

#[test]
fn a_star_stays_in_a_choice_where_the_paper_has_key_lines() {
    let paper = typed(&format!("{ASKED}Answer: {{key}}\n"))
        .replace("Porto", "int*")
        .replace("Madrid", "SELECT *");
    assert_eq!(
        read(paper.as_bytes()).unwrap().questions[0],
        question(ROWS[0].0, "SELECT *", &["int*", "Lyon", "Pisa"])
    );
    let both = "{q}\nA) {a}{+a}\nB) {b}{+b}\nC) {c}{+c}\nD) {d}{+d}\nAnswer: {key}\n\n";
    assert_rows(&typed(both).replace('+', " *"), true);
}

#[test]
fn a_headings_anchor_is_not_gift() {
    assert_eq!(pairs(&typed("## {q} {#part}\nAnswer: {truth}\n\n"))[0].1, "Madrid");
}

#[test]
fn a_gap_is_no_mark() {
    let lines = format!("Maps\n{}", long_table("Town {n} is called ( )\nName {n}"));
    assert!(matches!(read(lines.as_bytes()), Err(ImportError::InDoubt(_))));
}

#[test]
fn a_numbered_row_of_a_table_does_not_cut_its_question_short() {
    let paper = typed(&format!("{ASKED}Answer: {{key}}\n"))
        + "6. Sort these:\n| 1 | bee |\n| 2 | zebra |\nWhich is last?\nA) one\nB) two\nAnswer: B";
    assert_eq!(pairs(&paper)[5].0, "Sort these: 1 bee 2 zebra Which is last?");
}

#[test]
fn a_heading_above_the_choices_is_no_key() {
    let asked =
        |n| format!("**Question :**\nClaim {n} holds.\n\n**Réponses :**\n- Vrai *\n- Faux\n\n");
    assert_reads(
        &[1, 2].map(asked).concat(),
        &[("Claim 1 holds.", "Vrai"), ("Claim 2 holds.", "Vrai")],
    );
}

#[test]
fn what_only_looks_like_a_hint_a_number_or_a_header_stays() {
    let wrapped = typed("{q}\nA) Heat\nB) It reacts with\noxygen\nAnswer: B\n\n");
    assert_eq!(pairs(&wrapped)[0].1, "It reacts with oxygen");
    assert_reads(
        "1914—1918 was which war?\nA) WWI\nB) WWII\nANSWER: A",
        &[("1914—1918 was which war?", "WWI")],
    );
    assert_reads("1. Volume?\nA) T\nB) V\nAnswer: V", &[("Volume?", "V")]);
    let odd_ones = typed("Find the odd one out.\n*a) {a}\nb) {b}\n");
    assert_eq!(pairs(&odd_ones), ROWS.map(|it| ("Find the odd one out.".into(), it.1[0].into())));
    let mixed = typed("{q}\nA) {a}*\nB) {b}\n\n") + "Peru?\nA) Lima\nB) Quito\nAnswer: A";
    assert_eq!(pairs(&mixed)[0].1, "Porto");
}

#[test]
fn a_quote_that_is_a_source_or_part_of_the_question_is_no_answer() {
    for shape in ["## {q}\n{truth}\n> Source: atlas {n}\n\n", "## {q}\n> Hint {n}\n\n{truth}\n\n"] {
        let import = propose(typed(shape).as_bytes(), &Choices::default()).unwrap_or_default();
        let is_quote =
            |it: &&Question| it.answer.ends_with(char::is_numeric) && import.doubts.is_empty();
        assert_eq!(import.questions.iter().find(is_quote), None, "{shape}");
    }
}

#[test]
fn neither_a_code_nor_a_comment_is_a_notes_answer() {
    let coded = String::from_iter(
        (0..9).map(|n| format!("When do you stop at {n}?\n{}\n", ["2", "13", "3"][n % 3])),
    );
    assert!(read(coded.as_bytes()).is_err());
    assert_rows(&typed("## {q}\nAnswer:\n{truth}\n\nComment:\nIt is known.\n\n"), false);
}

#[test]
fn choices_may_be_counted_in_any_script() {
    for labels in [
        ["α) ", "β) ", "γ) ", "δ) "],
        ["Ａ、", "Ｂ、", "Ｃ、", "Ｄ、"],
        ["ア. ", "イ. ", "ウ. ", "エ. "],
        ["ก. ", "ข. ", "ค. ", "ง. "],
        ["①", "②", "③", "④"],
    ] {
        let [a, b, c, d] = labels;
        let with_own_keys = |text: String| {
            "ABCD".chars().zip(labels).fold(text, |text, (key, label)| {
                text.replace(&format!("<{key}>"), &String::from_iter(label.chars().take(1)))
            })
        };
        for shape in [
            format!("{{n}}. {{q}}\n{a}{{a}}\n{b}{{b}}\n{c}{{c}}\n{d}{{d}}\nAnswer: <{{key}}>\n\n"),
            format!("{{q}};{a}{{a}};{b}{{b}};{c}{{c}};{d}{{d}};<{{key}}>\n"),
        ] {
            assert_rows(&with_own_keys(typed(&shape)), true);
        }
    }
    assert_reads("Which ray?\nA) β\nB) α\nC) γ\nAnswer: β\n", &[("Which ray?", "β")]);
    let statements = "Which hold?\n① Ice floats.\n② Lead floats.\nA) ①\nB) ②\nC) ①②\nAnswer: A\n";
    assert_reads(statements, &[("Which hold? ① Ice floats. ② Lead floats.", "①")]);
}

#[test]
fn any_mark_counts_that_stands_on_one_choice_of_each_question() {
    for right in [
        "L) T x",
        "@L) T",
        ">>>L) T",
        "L) T - correct",
        "L) T OK",
        "L) T <<<",
        "L) *T*",
        "L) ==T==",
        "L) <u>T</u>",
    ] {
        assert_rows(&by_line("{n}. {q}\n", right, "L) T"), true);
    }
}

#[test]
fn a_cross_does_not_say_whether_a_choice_is_right() {
    assert_rows(&by_line("{n}. {q}\n", "✓ L) T", "X L) T"), true);
    assert!(read(by_line("{n}. {q}\n", "X L) T", "L) T").as_bytes()).is_err());
}
