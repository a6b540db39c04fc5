//! Time and memory of `questions import` at its limits.
//!
//! `cargo bench --bench import`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    fs,
    io::{Cursor, Write},
    time::Instant,
};

use support::{offline_command, poll, process::Process, seconds};

const MOST: usize = 50_000;
const SHEET: &str = r#"xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main""#;
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

type Row = [String; 4];

fn rows(count: usize, entry: impl Fn(Row) -> String) -> String {
    let row = |number| {
        [
            format!(
                "Which of the terms that the lecture introduced in chapter {number} is meant here?"
            ),
            format!("The right term {number}"),
            format!("A wrong term {number}"),
            format!("Another wrong term {number}"),
        ]
    };
    (0..count).map(row).map(entry).collect()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xlsx(rows: &str) -> Vec<u8> {
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            &format!(
                r#"<workbook {SHEET} xmlns:r="{RELATIONSHIPS}"><sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet {SHEET}><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        (
            "content.xml",
            &format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>"),
        ),
    ])
}

fn measure(name: &str, bytes: impl AsRef<[u8]>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("questions");
    fs::write(&file, &bytes).unwrap();
    let (start, mut peak) = (Instant::now(), 0.0);
    let mut import = Process::start(
        offline_command()
            .arg("--data-dir")
            .arg(folder.path())
            .args(["questions", "import"])
            .arg(file),
    );
    poll(seconds(60), || {
        peak = import.megabytes("VmHWM").unwrap_or(peak);
        import.has_exited().then_some(())
    });
    let (took, size) = (start.elapsed(), bytes.as_ref().len() as f64 / 1e6);
    import.exit_code(seconds(1));
    println!(
        "{name:<17}{size:>5.1} MB in {took:>7.1?} and {peak:>3.0} MB: {}",
        import.tail().trim()
    );
}

fn main() {
    let csv = |count| rows(count, |row| row.join(";") + "\n");
    measure("CSV, a hundredth", csv(MOST / 100));
    measure("CSV, a tenth", csv(MOST / 10));
    measure("CSV", csv(MOST));
    measure(
        "Anki",
        "#separator:tab\n#html:true\n".to_owned()
            + &rows(MOST, |[q, a, ..]| format!("<b>{q}</b>\t{a}\n")),
    );
    measure("GIFT", rows(MOST, |[q, a, b, c]| format!("{q} {{={a} ~{b} ~{c}}}\n\n")));
    measure(
        "Aiken",
        rows(MOST, |[q, a, b, c]| format!("{q}\nA. {a}\nB. {b}\nC. {c}\nANSWER: A\n\n")),
    );
    let trivia = rows(MOST, |[q, a, b, c]| {
        format!(
            r#",{{"type":"multiple","question":"{q}","correct_answer":"{a}","incorrect_answers":["{b}","{c}"]}}"#
        )
    });
    measure("Trivia JSON", format!(r#"{{"results":[{}]}}"#, &trivia[1..]));
    let moodle = rows(MOST, |[q, a, b, c]| {
        let answers = [(100, a), (0, b), (0, c)].map(|(share, text)| {
            format!(r#"<answer fraction="{share}"><text>{text}</text></answer>"#)
        });
        format!(
            "<question type=\"multichoice\"><questiontext><text>{q}</text></questiontext>{}</question>\n",
            answers.concat()
        )
    });
    measure("Moodle XML", format!("<quiz>{moodle}</quiz>"));
    let cells = |row: Row| {
        row.map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)).concat()
    };
    measure("xlsx", xlsx(&rows(MOST, |row| format!("<row>{}</row>", cells(row)))));
    let cells = |row: Row| {
        row.map(|text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"))
            .concat()
    };
    measure(
        "ods",
        ods(&rows(MOST, |row| format!("<table:table-row>{}</table:table-row>", cells(row)))),
    );

    measure("one too many", csv(MOST + 1));
    measure("too large", csv(4 * MOST));
    measure("unpacks to 1 GB", xlsx(&" ".repeat(1 << 30)));
}
