use std::{fs, thread, time::Duration};

use serde_json::json;

use crate::support::{
    assert_fails, data, json, offline_command, offline_in, poll, process::Process, seconds,
};

#[test]
fn a_set_is_imported_updated_exported_played_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| offline_in(folder.path(), arguments);
    let first_set = || json(&run(&["questions", "list", "--json"]))["sets"][0].take();

    let report = json(&run(&["questions", "import", &data("questions/table.csv"), "--json"]));
    assert_eq!(
        (&report["set"], &report["skipped"][1]),
        (
            &json!("table"),
            &json!({ "line": 8, "reason": "the question or the answer is empty", "text": "Who knows?" })
        )
    );
    let first = json!({ "question": "Wie heißt der höchste Berg Österreichs?", "answer": "Großglockner", "wrong": ["Dachstein", "Ötscher"] });
    assert_eq!(report["questions"][0], first);

    let exported = folder.path().join("table.csv");
    assert!(run(&["questions", "export", "table", exported.to_str().unwrap()]).status.success());
    assert_fails(&run(&["questions", "export", "table", exported.to_str().unwrap()]), 1, "exists");
    let again = run(&["questions", "import", exported.to_str().unwrap()]);
    ["--title", "--replace"].into_iter().for_each(|flag| assert_fails(&again, 1, flag));
    assert_eq!(
        json(&run(&["questions", "import", exported.to_str().unwrap(), "--replace", "--json"]))["questions"],
        report["questions"]
    );
    fs::write(&exported, "a,b\n\"c,d\n").unwrap();
    assert_fails(
        &run(&["questions", "import", exported.to_str().unwrap()]),
        1,
        "line 2: a quotation mark",
    );
    assert_eq!(first_set(), json!({ "set": "table", "questions": 3, "built_in": false }));

    assert_eq!(
        json(&run(&[
            "simulate",
            "bluff",
            "--bots",
            "easy,hard",
            "--games",
            "5",
            "--set",
            "set=table",
            "--json"
        ]))["turns"],
        15
    );
    assert!(
        run(&["questions", "remove", "table"]).status.success() && first_set()["built_in"] == true
    );
    assert_fails(&run(&["questions", "export", "table"]), 1, "General knowledge");
}

#[test]
fn a_doubt_names_the_flag_that_settles_it_and_warnings_are_in_the_json() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("capitals.csv");
    fs::write(&file, "Spain;Porto;Madrid;B;south\nItaly;Rome;Pisa;A;east\n").unwrap();
    let import = |flags: &[&str]| {
        offline_in(
            folder.path(),
            &[&["questions", "import", file.to_str().unwrap(), "--json"], flags].concat(),
        )
    };
    assert_fails(&import(&[]), 1, "column 5 holds; name each column with --columns");
    assert_eq!(
        json(&offline_in(folder.path(), &["questions", "list", "--json"]))["sets"][0]["built_in"],
        true
    );

    let report = json(&import(&["--columns", "question,choice,choice,answer,ignored"]));
    assert_eq!(report["questions"][0]["answer"], "Madrid");
    assert_eq!(
        report["warnings"],
        json!(["Line 1 was read as a question. It may be a header. (--header 1)"])
    );
    let export = offline_in(folder.path(), &["questions", "export", "capitals", "--semicolons"]);
    assert!(String::from_utf8(export.stdout).unwrap().contains("\"Spain\";\"Madrid\""));
}

#[test]
fn a_kill_during_an_import_leaves_the_old_set_or_the_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let (large, journal) =
        (folder.path().join("table.tsv"), folder.path().join("tafelrunde.sqlite-journal"));
    fs::write(
        &large,
        (0..50_000).map(|number| format!("Question {number}\tAnswer\n")).collect::<String>(),
    )
    .unwrap();
    let mut interrupted = 0;
    for delay in [0, 2, 10, 40] {
        assert!(
            offline_in(
                folder.path(),
                &["questions", "import", "--replace", &data("questions/table.csv")]
            )
            .status
            .success()
        );
        let mut import = Process::start(
            offline_command()
                .arg("--data-dir")
                .arg(folder.path())
                .args(["questions", "import", "--replace"])
                .arg(&large),
        );
        poll(seconds(60), || (journal.exists() || import.has_exited()).then_some(()));
        thread::sleep(Duration::from_millis(delay));
        import.kill();
        let count = json(&offline_in(folder.path(), &["questions", "list", "--json"]))["sets"][0]["questions"].take();
        assert!(count == 3 || count == 50_000, "{count}");
        interrupted += usize::from(count == 3);
    }
    assert!(interrupted > 0, "no kill came in time");
}

#[test]
fn a_board_is_exported_edited_on_windows_and_played() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) = (folder.path().join("Mein Plan.toml"), |arguments: &[&str]| {
        offline_in(folder.path(), arguments)
    });
    let (built_in, setting) = (
        String::from_utf8(run(&["board", "export"]).stdout).unwrap(),
        format!("board={}", path.display()),
    );
    let simulate = |extra: &[&str]| {
        run(&[&["simulate", "sold", "--bots", "normal,easy", "--games", "20", "--json"], extra]
            .concat())
    };

    let edited =
        format!("\u{feff}{}", built_in.replace("salary = 200", "salary = 0").replace('\n', "\r\n"));
    fs::write(&path, edited.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert!(json(&simulate(&["--set", &setting]))["turns"] != json(&simulate(&[]))["turns"]);

    fs::write(&path, built_in.replace("salary = 200", "salary = 200000")).unwrap();
    let line = built_in.lines().position(|line| line.starts_with("salary")).unwrap() + 1;
    assert_fails(
        &simulate(&["--set", &setting]),
        1,
        &format!("line {line}: 200000 is not within 0 to 100,000"),
    );
}
