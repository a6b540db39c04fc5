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

/// Windows locks a file only if it is open for reading or for writing, and appending is neither.
#[test]
#[cfg(target_os = "linux")]
fn the_lock_file_is_open_for_writing_and_not_for_appending() {
    use std::os::fd::AsRawFd;
    const ACCESS_MODE: u32 = 0o3;
    const WRITE_ONLY: u32 = 0o1;
    const APPEND: u32 = 0o2000;

    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::open(Some(folder.path())).unwrap();
    let about =
        fs::read_to_string(format!("/proc/self/fdinfo/{}", data._lock.as_raw_fd())).unwrap();
    let flags = about.lines().find_map(|line| line.strip_prefix("flags:")).unwrap();
    assert_eq!(u32::from_str_radix(flags.trim(), 8).unwrap() & (ACCESS_MODE | APPEND), WRITE_ONLY);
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
    data.settings().save(&expected).unwrap();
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
        assert_eq!(data.settings().load::<Sample>().unwrap().unwrap(), expected);
    }
    for (text, cause) in
        [("version = 1\nname = 5\n", "line 2"), ("version = 4\nname = 5\n", "later version")]
    {
        fs::write(&path, text).unwrap();
        assert!(data.settings().load::<Sample>().unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_journal_keeps_what_it_could_not_write_and_every_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    let matches = MatchFolder::new(Arc::new(SystemDisk), folder.path().into());
    fs::write(folder.path().join("unfinished"), "").unwrap();
    let mut journal = matches.journal_anew("a", 0);
    journal.append(b"first torn");
    assert!(journal.flush().is_err());
    fs::remove_file(folder.path().join("unfinished")).unwrap();
    assert_eq!(journal.flush().unwrap(), None);

    for (name, kept, next) in [("a.match", "first torn", "2nd"), ("a-2.match", "first 2nd!", "3rd")]
    {
        journal = matches.journal_anew("a", "first ".len() as u64);
        journal.append(next.as_bytes());
        let kept_as = journal.flush().unwrap().unwrap();
        assert_eq!(kept_as, folder.path().join("damaged").join(name));
        assert_eq!(fs::read_to_string(kept_as).unwrap(), kept);
        journal.append(b"!");
        assert_eq!(journal.flush().unwrap(), None);
    }
    assert_eq!(fs::read(matches.unfinished_path("a")).unwrap(), b"first 3rd!");
}

#[test]
fn of_two_files_of_one_match_neither_replaces_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let matches = MatchFolder::new(Arc::new(SystemDisk), folder.path().into());
    fs::create_dir(folder.path().join("unfinished")).unwrap();
    fs::write(folder.path().join("a.match"), "a copy").unwrap();
    fs::write(matches.unfinished_path("a"), "ours").unwrap();
    assert_eq!(fs::read(matches.reopen("a").unwrap().unwrap()).unwrap(), b"ours");
    matches.archive("a").unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(["a.match", "a-2.match"].map(read), ["ours", "a copy"]);
}

#[test]
fn a_match_is_credited_once_however_often_it_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::find(Some(folder.path())).unwrap();
    let key = crate::identity::PeerKey([1; 32]);
    let (owner, guest) = (ProfileId::owner(key), ProfileId::guest(key, "Robert'); --"));
    for (played, experience) in [("first", 3), ("first", 30), ("first", 30), ("second", 9)] {
        home.database().unwrap().credit(&owner, "Ada", played, experience).unwrap();
    }
    let mut database = home.database().unwrap();
    let profile = database.profile(&owner).unwrap();
    assert_eq!((profile.experience, profile.level(), profile.next_level_at()), (39, 1, 40));
    database.credit(&owner, "Ada", "second", 10).unwrap();
    database.choose_card_back(&guest, 2).unwrap();
    assert_eq!(database.profile(&owner).unwrap().level(), 2);
    assert_eq!(database.profile(&guest).unwrap(), Profile { card_back: 2, ..Profile::default() });
}

#[test]
fn a_database_that_is_newer_or_none_at_all_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) =
        (Home::find(Some(folder.path())).unwrap(), folder.path().join("tafelrunde.sqlite"));
    home.database().unwrap().change(|sql| sql.pragma_update(None, "user_version", 4)).unwrap();
    for (bytes, cause) in
        [(fs::read(&path).unwrap(), "later version"), (vec![b'x'; 5000], "not a database")]
    {
        fs::write(&path, &bytes).unwrap();
        assert!(home.database().err().unwrap().to_string().contains(cause));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_new_file_stays_in_its_folder_and_replaces_none() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name| {
        write_new(folder.path(), name, "csv", "")
            .unwrap()
            .strip_prefix(folder.path())
            .unwrap()
            .to_owned()
    };
    let expected = ["___Köln_1.csv", "___Köln_1 2.csv", "NUL_.csv"].map(PathBuf::from);
    assert_eq!(["../Köln:1", "../Köln:1", "NUL"].map(write), expected);
}

#[test]
fn a_report_that_is_thrown_away_takes_the_draft_of_a_crash_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let reports = DataDir::open(Some(folder.path())).unwrap().reports();
    for id in ["ours", "other"] {
        reports.keep(id, "Ada").unwrap();
    }
    let kept = reports.path("other");
    std::fs::write(kept.with_file_name(".ours.csv.draft-a1B2c3"), "Ada").unwrap();
    reports.throw_away("ours");
    let left = std::fs::read_dir(kept.parent().unwrap()).unwrap().map(|it| it.unwrap().path());
    assert_eq!(Vec::from_iter(left), [kept]);
}
