use crate::{
    bots::simulation::trial,
    rules::{
        Level::{Easy, Hard, Normal, Random},
        settlers::Settlers,
    },
};

const RULES: [[(&str, &str); 1]; 2] = [[("rules", "original")], [("rules", "classic")]];

#[test]
fn normal_bots_finish_some_games_by_points_and_some_by_ducks() {
    for rules in RULES {
        let summary = trial::<Settlers>(&[Normal; 4], 500, &rules);
        assert!(
            summary.finished >= 495 && !summary.extras["victories"].contains(&0),
            "{summary:?}"
        );
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for rules in RULES {
        assert!(trial::<Settlers>(&[Normal, Random, Random, Random], 200, &rules).wins[0] >= 180);
        assert!(trial::<Settlers>(&[Normal, Easy, Easy, Easy], 400, &rules).wins[0] >= 140);
    }
    // Too few games to tell the rule sets apart: `cargo bench --bench bots` does that.
    let wins =
        RULES.map(|rules| trial::<Settlers>(&[Hard, Normal, Normal, Normal], 60, &rules).wins[0]);
    assert!(wins[0] + wins[1] >= 42, "{wins:?}");
}
