use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sample {
    name: String,
}

#[test]
fn the_identity_is_kept_and_a_second_copy_becomes_a_separate_player() {
    let folder = tempfile::tempdir().unwrap();
    let keys = || {
        let copies = [(); 2].map(|()| DataDir::open(Some(folder.path())).unwrap());
        copies.each_ref().map(|copy| copy.identity().unwrap().key())
    };
    let [first, second] = keys();
    assert_ne!(first, second);
    assert_eq!(keys(), [first, second]);
}

#[test]
fn an_identity_that_cannot_be_read_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::open(Some(folder.path())).unwrap();
    for (text, cause) in
        [("tafelrunde identity 1\nabc", "damaged"), ("tafelrunde identity 2\n", "later version")]
    {
        fs::write(folder.path().join("identity"), text).unwrap();
        assert!(data.identity().err().unwrap().to_string().contains(cause));
        assert_eq!(fs::read_to_string(folder.path().join("identity")).unwrap(), text);
    }
}

#[test]
fn settings_read_the_same_however_an_editor_saved_them() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::open(Some(folder.path())).unwrap();
    let expected = Sample { name: "Jörg".into() };
    data.save_settings(&expected).unwrap();
    let path = folder.path().join("settings.toml");
    let text = fs::read_to_string(&path).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(data.load_settings::<Sample>().unwrap(), expected);
    }
    for (text, cause) in
        [("version = 1\nname = 5\n", "line 2"), ("version = 2\nname = 5\n", "later version")]
    {
        fs::write(&path, text).unwrap();
        assert!(data.load_settings::<Sample>().unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_journal_cuts_off_a_torn_end_and_keeps_what_it_could_not_write() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blocked").join("a.match");
    fs::write(folder.path().join("blocked"), "").unwrap();
    let mut journal = Journal::new(path.clone(), 0);
    journal.append(b"first torn");
    assert!(journal.flush().is_err());
    fs::remove_file(folder.path().join("blocked")).unwrap();
    journal.flush().unwrap();

    let mut journal = Journal::new(path.clone(), "first ".len());
    journal.append(b"2nd");
    journal.flush().unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"first 2nd");
}
