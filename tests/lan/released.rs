//! Matches that a released version left unfinished. Their files are never written again.

use std::fs;

use crate::{
    common::nobody_was_dropped,
    support::{self, copy_data, data, lan::Lan, process::finish_together, take_turn},
};

#[test]
fn an_unfinished_match_of_each_game_from_each_release_is_played_to_its_end() {
    let _turn = take_turn();
    for (game, version, rounds_played) in [
        ("sold", 1, 69),
        ("settlers", 1, 81),
        ("bluff", 1, 26),
        ("sold", 2, 63),
        ("settlers", 2, 75),
        ("bluff", 2, 30),
        ("sold", 3, 60),
        ("settlers", 3, 60),
        ("bluff", 3, 15),
    ] {
        let lan = Lan::new(3);
        let folder = |host: usize| {
            format!("unfinished-format-{version}-rules-{version}/{game}/player-{}", host + 1)
        };
        (0..3).for_each(|host| copy_data(&folder(host), &lan.data_dir(host)));
        let mut unfinished = fs::read_dir(data(&(folder(0) + "/matches/unfinished"))).unwrap();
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
