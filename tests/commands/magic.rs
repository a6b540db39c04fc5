//! The console game through a pipe.

use std::{fs, path::Path, process::Stdio};

use crate::support::{offline_command, poll, seconds};

const NEW_GAME: &str = "1\nAda\n1\n";
/// Improve the first spell by its incantation.
const TRAINING: &str = "3\n1\n1\n\nkindle and crackle\n";

/// It must end by itself, with success and no complaint.
#[track_caller]
pub fn play(folder: &Path, input: &[u8]) -> String {
    play_with(&[], folder, input)
}

#[track_caller]
fn play_with(flags: &[&str], folder: &Path, input: &[u8]) -> String {
    let [typed, told] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    fs::write(&typed, input).unwrap();
    let mut cat =
        std::process::Command::new("cat").arg(typed.path()).stdout(Stdio::piped()).spawn().unwrap();
    let mut command = offline_command();
    command
        .arg("--data-dir")
        .arg(folder)
        .args(["magic", "--seed", "3"])
        .args(flags)
        .env_remove("CLICOLOR_FORCE");
    let mut game =
        command.stdin(cat.stdout.take().unwrap()).stdout(told.reopen().unwrap()).spawn().unwrap();
    drop(command);
    let status = poll(seconds(60), || game.try_wait().unwrap());
    _ = (game.kill(), game.wait(), cat.wait());
    assert!(status.is_some_and(|status| status.success()), "{status:?}");
    fs::read_to_string(told).unwrap()
}

fn last_stats(told: &str) -> &str {
    let (before, _) = told.rsplit_once("damage\n").unwrap();
    &before[before.rfind("Ada: level").unwrap()..]
}

#[test]
fn a_game_is_begun_fought_saved_loaded_with_the_same_stats_and_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let first =
        play(folder.path(), format!("{NEW_GAME}{TRAINING}{TRAINING}1\n1\n4\n6\n4\n6\n").as_bytes());
    assert!(
        first.contains("falls. You gain 1 experience") && first.contains("The game is saved."),
        "{first}"
    );
    assert!(
        first.starts_with("\nMagic Adventure\n  1  Start new game\n  6  Quit\n")
            && !first.contains(['\u{1b}', '█'])
    );

    let second = play(folder.path(), b"3\n4\n6\n5\n2\n5\n1\n6\n2\n6\n1\n");
    assert!(
        last_stats(&first).contains("level 3 of 5") && last_stats(&first) == last_stats(&second)
    );
    assert_eq!(second.matches("is not saved").count(), 2, "once its save is gone, quitting asks");
    assert!(!folder.path().join("adventure.toml").exists());
}

#[test]
fn a_hard_run_allows_one_drill_and_ends_with_a_score_and_no_save() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("{NEW_GAME}{TRAINING}3\n6\n4\n2\n{}", "1\n".repeat(200));
    let told = play_with(&["--hard"], folder.path(), input.as_bytes());
    for said in
        ["One drill for each victory", "The game is saved.", "2  Flee", "Score: 200", "200: Ada"]
    {
        assert!(told.contains(said), "{said}: {told}");
    }
    assert!(!folder.path().join("adventure.toml").exists());
}

#[test]
fn a_damaged_save_gets_a_message_and_is_replaced_only_when_the_player_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("adventure.toml");
    play(folder.path(), format!("{NEW_GAME}6\n4\n").as_bytes());
    let sound = fs::read_to_string(&path).unwrap();
    for damaged in ["", "\0\u{1b}[2J", &sound[..30], &sound.replace("level = 1", "level = 200")] {
        fs::write(&path, damaged).unwrap();
        let told = play(folder.path(), format!("3\n{NEW_GAME}6\n4\nperhaps\n2\n").as_bytes());
        assert!(
            told.contains("cannot be loaded")
                && told.contains("Replace it?")
                && !told.contains('\u{1b}'),
            "{told}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
    play(folder.path(), format!("{NEW_GAME}6\n4\n1\n").as_bytes());
    assert_eq!(fs::read_to_string(&path).unwrap(), sound);
}

#[test]
fn random_input_that_ends_anywhere_neither_crashes_nor_hangs_it() {
    let long = [b'9'; 3000];
    let pieces: [&[u8]; 14] = [
        b"1\n",
        b"1\n",
        b"1\n",
        b"2\n",
        b"3\n",
        b"4\n",
        b"5\n",
        b"6\n",
        b"\n",
        b"-1\r\n",
        b"\xff\xfe",
        b"\x1b[A\n",
        &long,
        b"kindle and crackle\n",
    ];
    let (folder, mut state, mut deaths) = (tempfile::tempdir().unwrap(), 1u64, 0);
    for length in (0..60).map(|run| run * run / 2) {
        let input = (0..length).flat_map(|_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            pieces[(state >> 33) as usize % pieces.len()]
        });
        let told = play(folder.path(), &Vec::from_iter(input.copied()));
        assert!(told.ends_with("catches cold.”\n") && !told.contains('\u{1b}'));
        deaths += told.matches("Your life is spent").count();
    }
    assert!(deaths > 0, "the input never got far");
}
