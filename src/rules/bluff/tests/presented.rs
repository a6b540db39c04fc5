//! A match that a lecturer presides over.

use super::*;

fn presented(questions: usize) -> Scene {
    let asked = |number| question(&format!("Q{number}"), TRUTH, &["Bern", "Basel", "Chur"]);
    let settings = [("presented", "true"), ("in_order", "true")];
    Scene::with(3, (1..=questions).map(asked).collect(), &settings)
}

fn card_of(game: &Scene, text: &str) -> CardId {
    game.view(None).cards().find(|(_, answer)| answer.as_str() == text).unwrap().0
}

#[test]
fn a_ruling_needs_no_vote_and_the_match_waits_after_the_scoring() {
    let game = presented(1).writing(&["Turicum", "Genf", "Geneva"]);
    let [turicum, genf, geneva] = ["TURICUM", "GENF", "GENEVA"].map(|text| card_of(&game, text));
    let game = game.all([genf, turicum, turicum].map(Action::Pick).into());
    assert_eq!(game.check(b(), &Action::Pass), Err(Refusal::NotAsked));

    let game = game.all(vec![Action::Rule(vec![Claim::Truth(turicum), Claim::Same(genf, geneva)])]);
    assert_eq!((game.phase, &game.scores[..]), (Phase::Reviewing, &[0, 3, 3][..]));
    assert_eq!(game.awaiting().prompt().unwrap().time_limit, None);
    let game = game.all(vec![Action::Pass]);
    assert_eq!((game.phase, game.experience(b())), (Phase::Over, 0));
}

#[test]
fn a_skipped_question_scores_nothing_and_does_not_come_again() {
    let game = presented(2).writing(&["x", "y", "z"]).all(vec![Action::SkipQuestion]);
    assert_eq!(game.view(None).truth(), None);
    let game = game.drawn();
    assert_eq!((game.view(None).question(), game.view(None).round_number()), (Some("Q2"), 2));
    let game = game.all(vec![Action::SkipQuestion]);
    assert_eq!((game.phase, game.outcomes.len()), (Phase::Over, 0));
}

#[test]
fn among_friends_nobody_skips_or_rules() {
    assert_eq!(Scene::new(2).check(a(), &Action::SkipQuestion), Err(Refusal::NotNow));
    let game = Scene::new(2).writing(&["x", "y"]).all(vec![Action::Pass; 2]);
    assert_eq!(game.check(a(), &Action::Rule(Vec::new())), Err(Refusal::NotNow));
}
