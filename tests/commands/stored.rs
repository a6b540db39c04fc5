//! Files as the releases wrote them. Every later one must read them to the same result, so
//! they are never written again.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    magic,
    support::{self, assert_fails, copy_data, data, json, offline, offline_in},
};

const STORED_MATCH: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/sold-format-1-rules-1.match");

fn stored_folder(format: u8) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_data(&format!("folder-format-{format}"), folder.path());
    folder
}

fn data_finding(folder: &Path) -> Value {
    json(&offline_in(folder, &["doctor", "--json"]))["findings"][2].take()
}

#[test]
fn a_stored_match_of_each_game_still_verifies() {
    let of_game = |game| [1, 2, 3].map(|n| data(&format!("{game}-format-{n}-rules-{n}.match")));
    for file in ["sold", "settlers", "bluff"].into_iter().flat_map(of_game) {
        let expected = fs::read(Path::new(&file).with_extension("json")).unwrap();
        assert_eq!(
            support::verify(file.as_ref()),
            serde_json::from_slice::<Value>(&expected).unwrap()
        );
    }
}

#[test]
fn a_stored_data_folder_still_opens_whole() {
    let folder = stored_folder(1);
    let run = |arguments: &[&str]| offline_in(folder.path(), arguments);
    assert_eq!(data_finding(folder.path())["ok"], true);
    assert_eq!(
        json(&run(&["profiles", "--json"])),
        json!({ "profiles": [{ "name": "Ada", "experience": 2, "level": 0 }] })
    );
    assert_eq!(
        run(&["questions", "export", "Woche 3"]).stdout,
        fs::read(folder.path().join("Woche 3.csv")).unwrap()
    );
    assert!(
        run(&["board", "check", folder.path().join("board.toml").to_str().unwrap()])
            .status
            .success()
    );
    let told = magic::play(folder.path(), b"3\n4\n");
    assert!(
        told.contains("Jörg: level 1, 1 experience, 1000 life")
            && told.contains("level 3 of 5, now 200 damage"),
        "{told}"
    );
}

#[test]
fn a_stored_data_folder_of_format_2_still_opens_whole() {
    let folder = stored_folder(2);
    let run = |arguments: &[&str]| offline_in(folder.path(), arguments);
    assert_eq!(data_finding(folder.path())["ok"], true);
    assert_eq!(
        json(&run(&["profiles", "--json"])),
        json!({ "profiles": [{ "name": "Gast", "experience": 12, "level": 1 }] })
    );
    assert_eq!(
        run(&["questions", "export", "Biologie"]).stdout,
        fs::read(folder.path().join("Biologie.csv")).unwrap()
    );
    let told = magic::play(folder.path(), format!("3\n3\n{}", "1\n".repeat(200)).as_bytes());
    for said in ["Jörg: level 0", "One drill for each victory", "4400: Guest", "200: Jörg"] {
        assert!(told.contains(said), "{said}: {told}");
    }
}

#[test]
fn a_stored_data_folder_of_format_3_still_opens_whole() {
    let folder = stored_folder(3);
    assert_eq!(data_finding(folder.path())["ok"], true);
    assert_eq!(
        offline_in(folder.path(), &["questions", "export", "Chemie"]).stdout,
        fs::read(folder.path().join("Chemie.csv")).unwrap()
    );
}

#[test]
fn data_from_a_later_version_is_refused_and_left_untouched() {
    type Reader = fn(&Path) -> String;
    let doctor: Reader = |folder| data_finding(folder).to_string();
    let files: [(&str, usize, Reader); 6] = [
        ("identity", 20, doctor),
        ("settings.toml", 10, doctor),
        ("tafelrunde.sqlite", 63, |folder| {
            format!(
                "{:?}",
                offline_in(folder, &["questions", "import", &data("questions/table.csv")])
            )
        }),
        ("adventure.toml", 10, |folder| magic::play(folder, b"3\n").replace('\n', " ")),
        ("board.toml", usize::MAX, |folder| {
            format!(
                "{:?}",
                offline(&["board", "check", folder.join("board.toml").to_str().unwrap()])
            )
        }),
        ("a.match", 17, |folder| {
            format!("{:?}", offline(&["verify", folder.join("a.match").to_str().unwrap()]))
        }),
    ];
    for (name, version_at, read) in files {
        let folder = stored_folder(1);
        fs::copy(STORED_MATCH, folder.path().join("a.match")).unwrap();
        let mut bytes = fs::read(folder.path().join(name)).unwrap();
        let in_text =
            bytes.windows(12).position(|line| line == b"\nversion = 1").map(|start| start + 11);
        // The stored files have version 1. The step leads to one past what this program writes.
        let step = match name {
            "a.match" | "tafelrunde.sqlite" | "settings.toml" => 3,
            "adventure.toml" => 2,
            _ => 1,
        };
        bytes[in_text.filter(|_| name.ends_with(".toml")).unwrap_or(version_at)] += step;
        fs::write(folder.path().join(name), &bytes).unwrap();
        let said = read(folder.path());
        assert!(
            said.contains("a later version")
                && fs::read(folder.path().join(name)).unwrap() == bytes,
            "{name}: {said}"
        );
    }
}

#[test]
fn verify_names_what_is_wrong_with_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, whole) = (folder.path().join("x.match"), fs::read(STORED_MATCH).unwrap());
    let last_round = support::verify(Path::new(STORED_MATCH))["round"].clone();
    let mut changed = whole.clone();
    changed[whole.len() - 20] ^= 1;
    for (bytes, cause) in [
        (&changed[..], format!("round {last_round}: a record does not match")),
        (&whole[..whole.len() - 1], format!("round {last_round}: the file ends")),
        (b"", "not a match file".into()),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_fails(&offline(&["verify", path.to_str().unwrap(), "--json"]), 1, &cause);
    }
    assert_fails(&offline(&["verify", "/dev/zero"]), 1, "not a match file");
    assert_fails(&offline(&["verify", "no-such.match"]), 1, "no-such.match");
}

#[test]
fn an_old_match_that_claims_the_newer_format_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bytes) = (folder.path().join("a.match"), fs::read(STORED_MATCH).unwrap());
    bytes[17] = 2;
    fs::write(&path, bytes).unwrap();
    assert_fails(&offline(&["verify", path.to_str().unwrap()]), 1, "round 0");
}
