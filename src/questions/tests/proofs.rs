//! Tables whose cells prove their reading, the other shapes that people keep, and choice rounds.

use serde_json::json;

use super::*;

const CAPITALS: [&str; 3] = ["Madrid", "Rome", "Cairo"];

#[track_caller]
fn assert_capitals(text: &str) {
    let import = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    let asked = Vec::from_iter(import.questions.iter().map(|it| (&*it.question, &*it.answer)));
    assert_eq!(
        asked,
        Vec::from_iter(["Spain?", "Italy?", "Egypt?"].into_iter().zip(CAPITALS)),
        "{text}"
    );
    let is_bare = |lie: &String| ["Porto", "Pisa", "Giza"].contains(&lie.as_str());
    assert!(import.questions.iter().flat_map(|it| &it.wrong).all(is_bare), "{text}");
}

#[test]
fn a_key_is_found_under_any_header_with_any_separator_and_title() {
    let choices = ["Spain?;Porto;Madrid", "Italy?;Rome;Pisa", "Egypt?;Giza;Cairo"];
    let keys = [
        ["2", "1", "2"],
        ["1", "0", "1"],
        ["b", "a", "b"],
        CAPITALS,
        ["Option B", "Option A", "Option B"],
    ];
    let headers = [
        "",
        "Question;OptionA;OptionB;Answer\n",
        "kysely;eka;toka;mikä\n",
        "题目;选项1;选项2;答案\n",
    ];
    for (keys, header) in keys.into_iter().flat_map(|keys| headers.map(|header| (keys, header))) {
        let rows =
            String::from_iter(choices.iter().zip(keys).map(|(row, key)| format!("{row};{key}\n")));
        for (title, separator) in [("", ";"), ("Week 3\n\n", ","), ("", "\t"), ("Week 3\n", "|")] {
            assert_capitals(&format!("{title}{header}{rows}").replace(';', separator));
        }
    }
}

#[test]
fn a_key_may_stand_anywhere_or_be_a_mark_and_an_odd_row_is_skipped() {
    for text in [
        "Spain?;B;Porto;Madrid\nItaly?;A;Rome;Pisa\nEgypt?;B;Giza;Cairo",
        "Q1;Spain?;Porto;Madrid;B\nQ2;Italy?;Rome;Pisa;A\nQ3;Wales?;Bath;York;A,B\nQ4;Egypt?;Giza;Cairo;B",
        "Spain?;Porto;*Madrid\nItaly?;*Rome;Pisa\nEgypt?;Giza;*Cairo",
        "Spain?;a)Porto(falsch);b)Madrid(wahr)\nItaly?;a)Rome(wahr);b)Pisa(falsch)\nEgypt?;a)Giza(falsch);b)Cairo(wahr)",
        "Spain?;Porto;Madrid [ok]\nItaly?;Rome [ok];Pisa\nEgypt?;Giza;Cairo [ok]",
        "Fach:;Erdkunde;x\nPergunta;Resposta certa;Resposta errada\nSpain?;Madrid;Porto\nItaly?;Rome;Pisa\nEgypt?;Cairo;Giza",
        "question;option1;answer\nSpain?;Porto;Madrid\nItaly?;Pisa;Rome\nEgypt?;Giza;Cairo",
        "\"Question,Answer\"\n\"Spain?,Madrid\"\n\"Italy?,\"\"Rome\"\"\"\nEgypt?,Cairo",
    ] {
        assert_capitals(text);
    }
}

#[test]
fn padding_a_longer_heading_or_a_comment_changes_no_answer() {
    assert_capitals(
        "\"Spain?\",\"Porto\",\"Madrid\",1\n\"Italy?\", \"Rome\", \"Pisa\", 0\n\"Egypt?\", \"Giza\", \"Cairo\", 1\n",
    );
    for heading in ["Model answer", "Risposta A"] {
        assert_capitals(&format!(
            "Topic;Question;{heading}\nWest;Spain?;Madrid\nWest;Italy?;Rome\nEast;Egypt?;Cairo\n"
        ));
    }
    assert_capitals(
        "Spain?\n{\n=Madrid\n// a note\n~Porto\n}\n//2\nItaly?\n{=Rome}\n//3\nEgypt?\n{=Cairo}\n",
    );
    // The last two have pictures for their question and for their choices.
    assert_capitals(
        "question;A;B;correct;diagram\nSpain?;Porto;Madrid;B;n/a\nItaly?;Rome;Pisa;A;\nEgypt?;Giza;Cairo;B;\n\
         This one?;Porto;Pisa;A;svg:map\nWhich flag?;;;B;\n",
    );
}

#[test]
fn a_question_that_looks_like_a_header_or_a_key_outlasts_the_export() {
    let letters = [question("Vitamin in lemons?", "C", &[])];
    assert_eq!(read(export::set(&letters, b',').as_bytes()).unwrap().questions, letters);
    let questions = read(b"Wo? {=Hier ~Dort}\n\nFrage {=Antwort ~Falsch}").unwrap().questions;
    assert_eq!(questions.len(), 2);
    assert_eq!(read(export::set(&questions, b',').as_bytes()).unwrap().questions, questions);
}

#[test]
fn what_the_cells_leave_open_is_asked_about() {
    for text in [
        "Question;Answer\nSpain?;B\nItaly?;A\nEgypt?;B",
        "Question;Wrong;Right;1\nSpain?;Porto;Madrid;1\nItaly?;Rome;Pisa;0",
        "Question;Option 1;Option 2\nSpain?;Porto;Madrid\nItaly?;Rome;Pisa",
        "kysely;eka;toka\nSpain?;Porto;Madrid\nItaly?;Rome;Pisa\nEgypt?;Giza;Cairo",
        "Spain?;Porto;Madrid;B;x7\nItaly?;Rome;Pisa;A;k2\nEgypt?;Giza;Cairo;B;m9",
        "Swali;Sahihi;Kosa 1;Kosa 2\nSpain?;Madrid;Porto;Pisa\nItaly?;Rome;Pisa;Giza\nEgypt?;Cairo;Giza;Porto",
        "Question;Option B;Option A;Answer\nSpain?;Porto;Madrid;A\nItaly?;Rome;Pisa;B\nEgypt?;Giza;Cairo;A",
        &String::from_iter((0..12).map(|it| format!("Town {it}?;Porto\nTown {it}?;Pisa\n"))),
        &format!(
            "q;A;B;answer\n{}",
            String::from_iter(
                (0..6).map(|it| format!("{it}?;Porto;Pisa;{}\n", ["YQ==", "Yg=="][it % 2]))
            )
        ),
        "perro\tdog\tunit::one\ngato\tcat\tunit::two",
        r#"[{"question": "Spain?", "options": ["Porto", "Madrid", "Lyon"], "answer": 1}]"#,
    ] {
        assert!(matches!(read(text.as_bytes()), Err(ImportError::InDoubt(_))), "{text}");
    }
}

#[test]
fn json_is_read_in_its_usual_shapes() {
    let rows = [
        ("Spain?", "Porto", "Madrid", 1),
        ("Italy?", "Rome", "Pisa", 0),
        ("Egypt?", "Giza", "Cairo", 1),
    ];
    type Shape = fn(&str, [&str; 2], usize) -> serde_json::Value;
    let shapes: [Shape; 6] = [
        |asked, all, key| json!({ "question": asked, "choices": all, "correctIndex": key }),
        |asked, all, key| json!({ "q": asked, "answers": all, "correct": [key + 1] }),
        |asked, all, key| json!({ "domanda": asked, "opzioni": all, "soluzioni": [all[key]] }),
        |asked, [a, b], key| json!({ "text": asked, "options": { "a": a, "b": b }, "answer": (["a", "b"][key]) }),
        |asked, [a, b], key| json!({ "frage": asked, "antworten": [{ "text": a, "ok": key == 0 }, { "text": b, "ok": key == 1 }] }),
        |asked, all, key| json!({ "front": asked, "back": all[key] }),
    ];
    for shape in shapes {
        let list = rows.map(|(asked, one, other, key)| shape(asked, [one, other], key));
        assert_capitals(&json!(list).to_string());
        assert_capitals(&format!("// Maps\nconst all = {:#};\n", json!(list)));
        assert_capitals(&format!(
            "{:#}",
            json!({ "title": "Maps", "units": [{ "name": "1", "questions": list }] })
        ));
    }
    let unsorted = rows.map(|(asked, one, other, key)| {
        format!(
            r#"{{"soru": "{asked}", "zuerst": "{one}", "dann": "{other}", "cevap": "{}"}}"#,
            ["a", "b"][key]
        )
    });
    assert_capitals(&format!("[{}]", unsorted.join(",")));
    let lone = rows.map(|(asked, one, other, key)| {
        [0, 1].map(|it| json!({ "question": asked, "answers": [{ "text": ([one, other][it]), "ok": it == key }] }))
    });
    assert_capitals(&json!(lone).to_string());
    let unkeyed = r#"[{"q": "a?", "options": ["x", "y"], "answer": 0}, {"q": "b?", "options": [], "answer": -1}]"#;
    assert_eq!(skips(&read(unkeyed.as_bytes()).unwrap()), [(1, EmptySide)]);
    let several = r#"[{"q": "a?", "options": ["x", "y", "z"], "good": ["x", "y"]}, {"q": "b?", "options": ["x", "y"], "good": ["y"]}]"#;
    assert_eq!(skips(&read(several.as_bytes()).unwrap()), [(1, SeveralRight)]);
}

#[test]
fn texts_are_read_with_letters_labels_or_obsidians_signs() {
    let rows = [
        ("Spain?", ["Porto", "Madrid"], 1),
        ("Italy?", ["Rome", "Pisa"], 0),
        ("Egypt?", ["Giza", "Cairo"], 1),
    ];
    for shape in [
        "7. {q}\na) {a}\nb) {b}\nRespuesta correcta: {key}\n",
        "### Question 7\n{q}\n\n- A. {a}\n- B. {b}\n\n**Answer:** {key}) {truth}\n\n",
        "Question 7\nQuestion: {q}\nOption A: {a}\nOption B: {b}\nCorrect Answer: {key}\nMotivation: So.\n",
        "{q}\n{*a}A. {a}\n{*b}B. {b}\n\n",
        "1. {q} A. {a} B. {b} Correct Answer: {key}\n\n",
        "{q}\na) {a}   b) {b}\nLösung: {key}\n\n",
        "## Pergunta 7\n{q}\n\nSelect one:\n☐&nbsp; a. {a} <br>\n☐&nbsp; b. {b}\n\n:::details Resposta correta\n__{key}. {truth}__\n:::\n\n",
        "#### 7. {q}\n\n- `{a}` {*a}\n- `{b}` {*b}\n\n",
        "{q}\n- {*a}{*a}{a}{*a}{*a}\n- {*b}{*b}{b}{*b}{*b}\n\n",
        "{q}\n* {a}\n* {b}\nAnswer: {truth}\n\n",
        "{q}\n{a}\n{b}\nBENAR={key}\n---\n\n",
        "7.{q}\n{key}\n{a}\n{b}\n",
        "{q}\n{*a}{a}\n{*b}{b}\n",
        "{q}\n\nA．{a}\n\nB．{b}\n\n{key}\n\n",
        "###### 1. {q}\n\n- A) {a}\n- B) {b}\n\n<details><summary><b>Resposta</b></summary>\n<p>\n\n#### Resposta: {key}\n</p>\n</details>\n\n",
        "::{q}::\n{={truth}\n~Pisa}\n\n",
        "Frage: {q}\nAntwort: {truth}\n\n",
        "**Q:** {q}\n**A:** {truth}\n",
        "#flashcards\n{q}::{truth}\n<!--SR:!2026-03-04,12,270-->\n\n",
        "#flashcards\n\n{q}\n?\n**{truth}**\n\n",
        "- {q}\n    {truth}\n",
    ] {
        let entry = |(asked, [a, b], key): (&str, [&str; 2], usize)| {
            let values = [
                ("{q}", asked),
                ("{a}", a),
                ("{b}", b),
                ("{key}", ["A", "B"][key]),
                ("{truth}", [a, b][key]),
                ("{*a}", ["*", ""][key]),
                ("{*b}", ["", "*"][key]),
            ];
            values.iter().fold(shape.to_owned(), |text, (name, value)| text.replace(name, value))
        };
        assert_capitals(&String::from_iter(rows.map(entry)));
    }
}

#[test]
fn boxes_signs_and_a_list_of_answers_at_the_end_are_keys() {
    let marked = "Spain?\n{no}Porto\n{yes}Madrid\n\nItaly?\n{yes}Rome\n{no}Pisa\n\nEgypt?\n{no}Giza\n{yes}Cairo";
    for (yes, no) in [("- [x] ", "- [ ] "), ("+", "-"), ("+ ", "- "), ("- ✅ ", "- ")] {
        assert_capitals(&marked.replace("{yes}", yes).replace("{no}", no));
    }
    let asked = "1. Spain?\na) Porto\nb) Madrid\n2. Italy?\na) Rome\nb) Pisa\n3. Egypt?\na) Giza\nb) Cairo\n\n";
    for keys in ["Answer key\n1. B\n2. A\n3. B", "Lösungen:\n1-b, 2-a, 3-b"] {
        assert_capitals(&format!("{asked}{keys}"));
    }
    let unanswered = "Wales?\nA. Bath\nB. York\nANSWER:\n\n120 : 6 = ?\nA. 20\nB. 30\nANSWER: A";
    assert_reads(unanswered, &[("120 : 6 = ?", "20")]);
    let both = "Spain?\nA) Porto\nB) Madrid\nAnswer: A) Porto and B) Madrid\n\nItaly?\nA) Rome\nB) Pisa\nAnswer: A) Roma";
    assert_reads(both, &[("Italy?", "Rome")]);
    let twice = format!("{asked}{}1. B\n2. A\n3. B", asked.replace('?', " again?"));
    assert!(matches!(read(twice.as_bytes()), Err(ImportError::NothingUsable(_))));
}

#[test]
fn choices_may_share_one_cell() {
    let table =
        "Spain?\t{Porto~Madrid}\tMadrid\nItaly?\t{Rome~Pisa}\tRome\nEgypt?\t{Giza~Cairo}\tCairo";
    let styles = [["", "|", ""], ["", ", ", ""], ["['", "', '", "']"], ["A. ", " B. ", ""]];
    for [open, between, close] in styles {
        let rows = table.replace('{', open).replace('~', between).replace('}', close);
        for header in ["", "question\toptions\tanswer\n"] {
            assert_capitals(&format!("{header}{rows}"));
            assert!(
                read(format!("{header}{rows}").as_bytes()).unwrap().questions[0].wrong == ["Porto"]
            );
        }
    }
    assert_capitals(
        "question;answer;options;correctOption\nSpain?;;Porto|Madrid;1\nItaly?;;Rome|Pisa;0\nEgypt?;;Giza|Cairo;1",
    );
    assert_capitals(
        "Spain? a) Porto b) Madrid\tB\nItaly? a) Rome b) Pisa\tA\nEgypt? a) Giza b) Cairo\tB",
    );
    assert_capitals(
        "question;answer;distractors\nSpain?;Madrid;Porto|Pisa\nItaly?;Rome;Pisa|Giza\nEgypt?;Cairo;Giza|Porto",
    );
}

#[test]
fn lost_accents_are_refused_with_an_example() {
    let from_dos = b"Wer l\x84uft?;Das M\x84dchen\nWas ist sch\x94n?;Die K\x81ste";
    let from_a_mac = b"Wer l\x8auft?;Das M\x8adchen\nWas ist sch\x9an?;Die K\x9fste";
    for file in [from_dos, from_a_mac, "Wer lÃ¤uft?;Das MÃ¤dchen".as_bytes()] {
        assert!(matches!(read(file), Err(ImportError::Garbled(word)) if word.ends_with("uft")));
    }
    let twice = "Qual Ã\u{83}Â© a raiz?;12";
    assert!(matches!(read(twice.as_bytes()), Err(ImportError::Garbled(_))));
    let stored = [question("Wer lÃ¤uft?", "Das MÃ¤dchen", &[])];
    assert_eq!(read(export::set(&stored, b';').as_bytes()).unwrap().questions, stored);
    assert_reads("Was heißt „schön“?;Šťastný", &[("Was heißt „schön“?", "Šťastný")]);
}

#[test]
fn what_is_no_good_for_bluffing_is_marked_and_keeps_its_order_where_that_matters() {
    let long = "A long answer. ".repeat(8);
    let gift = format!(
        "El Sol es una estrella. {{~Falso =Verdadero}}\n\nIst der Mond ein Stern? {{F}}\n\n\
         ¿Cuáles? {{~El perro ~La ballena =Todas las anteriores}}\n\nWhich of the following is wet? {{~Sand =Rain}}\n\n\
         Why? {{={long} ~No}}\n\nWhat is wet? {{~A. Sand =B. Rain ~C. None of the above}}"
    );
    let questions = read(gift.as_bytes()).unwrap().questions;
    let marks = Vec::from_iter(
        questions.iter().map(|it| (it.needs_choices, it.answer_place, it.wrong.len())),
    );
    assert_eq!(
        marks,
        [
            (true, Some(0), 1),
            (true, Some(1), 1),
            (true, Some(2), 2),
            (true, None, 1),
            (true, None, 1),
            (false, None, 1)
        ]
    );
    assert_eq!([&questions[1].answer, &questions[5].answer], ["Falsch", "Rain"]);
    let unmarked = Question { needs_choices: false, ..questions[3].clone() };
    let all = [&questions[..3], &[unmarked]].concat();
    assert!(all.iter().all(|question| checked(question).as_ref() == Ok(question)));
    assert_eq!(read(export::set(&all, b',').as_bytes()).unwrap().questions, all);
}

#[test]
fn a_question_that_needs_more_than_words_is_skipped_with_that_reason() {
    let text = "#html:true\n#separator:tab\n[sound:a.mp3]\tOboe\nThis? <video src=\"a.mp4\"></video>\tHorn\n\
        {{c1::image-occlusion:rect:left=.2}}\t<img src=\"a.png\">\nWhich?\t<img src=\"a.png\">\nperro[sound:a.mp3]\tdog\n\
        What is in the figure below?\tA cell";
    let skipped =
        [(3, NeedsSound), (4, NeedsSound), (5, NeedsMask), (6, NeedsPicture), (8, NeedsPicture)];
    assert_eq!(skips(&read(text.as_bytes()).unwrap()), skipped);
}

#[test]
fn a_workbooks_cell_is_read_as_it_is_shown_and_bold_type_can_be_the_key() {
    let cell = |(style, value): &(u8, &str)| match value.parse::<f64>() {
        Ok(_) => format!("<c s='{style}'><v>{value}</v></c>"),
        Err(_) if value.starts_with('<') => format!("<c t='inlineStr'><is>{value}</is></c>"),
        Err(_) => format!("<c s='{style}' t='inlineStr'><is><t>{value}</t></is></c>"),
    };
    let workbook = |rows: [[(u8, &str); 3]; 3]| {
        let rows = rows
            .map(|row| format!("<row>{}</row>", String::from_iter(row.iter().map(cell))))
            .concat();
        let styles = "<styleSheet><fonts><font/><font><b/></font></fonts><cellXfs><xf numFmtId='0' fontId='0'/>\
            <xf numFmtId='9' fontId='0'/><xf numFmtId='14' fontId='0'/><xf numFmtId='0' fontId='1'/>\
            <xf numFmtId='31' fontId='0'/></cellXfs></styleSheet>";
        let link = |kind, target| {
            format!(
                "<Relationships><Relationship Id='r1' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/></Relationships>"
            )
        };
        let file = zipped(&[
            ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
            (
                "xl/workbook.xml",
                b"<workbook><sheets><sheet name='a' r:id='r1'/></sheets></workbook>",
            ),
            ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml").as_bytes()),
            ("xl/styles.xml", styles.as_bytes()),
            (
                "xl/worksheets/a.xml",
                format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
            ),
        ]);
        Vec::from_iter(read(&file).unwrap().questions.into_iter().map(|question| question.answer))
    };
    let numbers = [
        [(0, "a?"), (1, "0.25"), (0, "x")],
        [(0, "b?"), (2, "45000"), (0, "y")],
        [(0, "c?"), (0, "0.5"), (0, "z")],
    ];
    assert_eq!(workbook(numbers), ["25%", "2023-03-15", "0.5"]);
    assert_eq!(
        workbook([numbers[0], [(0, "b?"), (4, "45000"), (0, "y")], numbers[2]])[1],
        "2023-03-15"
    );
    let bold = [
        [(0, "a?"), (0, "Porto"), (3, "Madrid")],
        [(0, "b?"), (3, "Rome"), (0, "Pisa")],
        [(0, "c?"), (0, "Giza"), (3, "Cairo")],
    ];
    assert_eq!(workbook(bold), CAPITALS);

    let rich = |place| {
        format!(
            "<r><t>10</t></r><r><rPr><vertAlign val='{place}'/></rPr><t>2</t></r><r><t>x</t></r>"
        )
    };
    let cells = ["superscript", "subscript", "baseline"].map(rich);
    let rows = [("a?", 0, "x"), ("b?", 1, "y"), ("c?", 2, "z")]
        .map(|(asked, it, lie)| [(0, asked), (0, &*cells[it]), (0, lie)]);
    assert_eq!(workbook(rows), ["10²x", "10₂x", "102x"]);
}

#[test]
fn raised_and_lowered_text_stays_so_in_opendocument() {
    let content = "<document><style:style style:name='up'><style:text-properties style:text-position='super 58%'/></style:style>\
        <style:style style:name='down'><style:text-properties style:text-position='-33% 58%'/></style:style>\
        <table><table-row><table-cell><p>10<span text:style-name='up'>2</span> of what?</p></table-cell>\
        <table-cell><p>H<span text:style-name='down'>2</span>O</p></table-cell></table-row></table></document>";
    let questions = read(&zipped(&[("content.xml", content.as_bytes())])).unwrap().questions;
    assert_eq!([&questions[0].question, &questions[0].answer], ["10² of what?", "H₂O"]);
}
