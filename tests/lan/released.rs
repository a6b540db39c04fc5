//! Matches that a released version left unfinished. Their files are never written again.

use std::{fs, path::Path, process::Command};

use crate::{
    common::nobody_was_dropped,
    support::{self, data, lan::Lan, process::finish_together, take_turn},
};

#[test]
fn an_unfinished_match_of_each_game_from_the_first_release_is_played_to_its_end() {
    let _turn = take_turn();
    for (game, rounds_played) in [("sold", 69), ("settlers", 81), ("bluff", 26)] {
        let lan = Lan::new(3);
        let folder =
            |host: usize| data(&format!("unfinished-format-1-rules-1/{game}/player-{}", host + 1));
        for host in 0..3 {
            let copied =
                Command::new("cp").args(["-r", &folder(host)]).arg(lan.data_dir(host)).status();
            assert!(copied.unwrap().success());
        }
        let mut unfinished =
            fs::read_dir(Path::new(&folder(0)).join("matches/unfinished")).unwrap();
        let stored = unfinished.next().unwrap().unwrap().path();
        let before = support::verify(&stored);
        assert_eq!(before["round"], rounds_played);

        let mut bots = [0, 1, 2].map(|host| lan.bot_of(game, host, "--players 3"));
        let ending = finish_together(&mut bots);
        assert_eq!(ending["match"], before["match"]);
        assert_eq!(bots[0].events("round")[0]["round"], rounds_played + 1);
        assert!(nobody_was_dropped(&bots));
        let finished = fs::read(ending["file"].as_str().unwrap()).unwrap();
        assert!(finished.starts_with(&fs::read(stored).unwrap()), "{game}: the file was rewritten");
    }
}
