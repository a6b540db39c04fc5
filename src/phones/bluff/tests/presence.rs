use super::*;

#[test]
fn phones_that_locked_while_the_lecturer_talked_are_waited_for_until_a_round_has_passed() {
    let mut class = Evening::alone(3);
    class.score_round(0..3);
    class.pass_time(300, [0]);
    class.press(Order::GoOn, Phase::Writing);
    class.reply(0, json!("pass")).unwrap();
    class.pass_time(59, [0]);
    assert_eq!(class.awaited(), ["S1", "S2"]);
    class.pass_time(1, [0]);
    class.reach(Phase::Picking);
    assert_eq!(class.snapshot(1)["notice"], json!({ "fate": "no-lie", "round": 2 }));
    class.pick(1, "AGLET");
    assert_eq!(class.snapshot(1)["notice"], Value::Null);
    class.press(Order::GoOn, Phase::Proposing);
    class.press(Order::GoOn, Phase::Reviewing);
    class.pass_time(60, []);
    class.press(Order::GoOn, Phase::Writing);

    assert_eq!(class.awaited(), ["S0", "S1"]);
    (0..2).for_each(|phone| class.reply(phone, json!("pass")).unwrap());
    class.reach(Phase::Picking);
    class.pass_time(0, [2]);
    assert_eq!(class.awaited(), ["S0", "S1", "S2"]);
}

#[test]
fn a_draft_counts_only_when_its_own_phase_ends_without_an_answer() {
    let mut class = Evening::alone(3);
    (0..3).for_each(|phone| class.draft(phone, json!({ "write": format!("Half {phone}") })));
    class.draft(1, Value::Null);
    class.reply(2, json!({ "write": "Whole" })).unwrap();
    class.pass_time(59, 0..3);
    assert_eq!(class.screen(0)["may_write"], true);
    let writing = class.quiz.occasion();
    class.press(Order::GoOn, Phase::Picking);
    let cards = class.screen(0)["cards"].to_string();
    assert_eq!(["HALF 0", "HALF 1", "HALF 2"].map(|it| cards.contains(it)), [true, false, false]);
    assert_eq!(class.snapshot(0)["notice"]["fate"], "draft-counted");
    let late = json!({ "draft": { "to": writing, "reply": "pass" } });
    assert_eq!(class.ask(1, late), Err(Refusal::TooLate));

    class.draft(0, json!({ "pick": class.card("ZARF") }));
    class.press(Order::GoOn, Phase::Proposing);
    class.press(Order::GoOn, Phase::Reviewing);
    assert_eq!(class.snapshot(0)["seat"]["points"], 2);
}

#[test]
fn the_name_of_a_phone_that_answers_is_taken_however_it_is_spaced() {
    let mut class = Evening::gathered(0, ClassRules::default());
    class.join(0, " Zoë   Lee ").unwrap();
    assert_eq!(class.snapshot(0)["name"], "Zoë Lee");
    for name in ["zoë lee", "ZoëLee", "Zoe\u{308}\u{a0}Lee"] {
        let before = class.quiz.revision_for(secret(0));
        class.join(1, name).unwrap();
        assert!(class.quiz.revision_for(secret(0)) > before, "the phone is called");
        assert!(class.knocks([0]).is_empty());
        assert_eq!(class.screen(1)["refused"], "name-taken");
    }
}

#[test]
fn another_browser_gets_a_silent_phones_seat_and_results_after_a_click() {
    let mut class = Evening::alone(2);
    class.score_round([0]);
    class.join(5, "s0").unwrap();
    let knock = class.knocks([1])[0].id;
    class.order(Order::AnswerKnock(knock, false));
    assert_eq!(class.screen(5)["refused"], "turned-away");

    class.join(5, "s0").unwrap();
    let first = class.knocks([1])[0].id;
    class.join(6, "S0").unwrap();
    class.order(Order::AnswerKnock(first, true));
    assert_eq!(class.screen(6)["kind"], "comeback", "the click was meant for another browser");
    let knock = class.knocks([1])[0].id;
    class.order(Order::AnswerKnock(knock, true));
    assert_eq!(class.snapshot(6)["seat"]["points"], 2);
    assert_eq!(class.screen(6)["lesson"]["was_right"], true);
    assert_eq!(class.screen(0)["refused"], "moved");
    assert_eq!(class.reply(0, json!("pass")), Err(Refusal::STRANGER));
}

#[test]
fn with_no_window_the_seat_moves_once_its_phone_has_been_silent_for_a_round() {
    let mut class = Evening::alone(2);
    class.quiz.linger = Some(Duration::from_secs(3600));
    class.pass_time(1, 0..2);
    class.join(5, "S0").unwrap();
    for _ in 0..2 {
        class.pass_time(20, [1]);
        assert_eq!(class.screen(5)["kind"], "comeback");
        class.score_round([1]);
        class.press(Order::GoOn, Phase::Writing);
    }
    class.pass_time(0, []);
    assert_eq!(class.snapshot(5)["name"], "S0");
}

#[test]
fn one_who_sits_out_or_leaves_is_not_waited_for_and_finds_the_seat_again() {
    let mut class = Evening::alone(3);
    class.score_round(0..3);
    class.ask(0, json!({ "sit_out": true })).unwrap();
    class.ask(1, json!("leave")).unwrap();
    class.press(Order::GoOn, Phase::Writing);
    assert_eq!(class.awaited(), ["S2"]);
    assert_eq!([0, 1].map(|phone| class.screen(phone)["kind"].take()), ["sitting_out", "join"]);
    class.ask(0, json!({ "sit_out": false })).unwrap();
    class.join(1, "S1").unwrap();
    assert_eq!([0, 1].map(|phone| class.snapshot(phone)["seat"]["points"].take()), [2, 2]);
}

#[test]
fn a_removal_bans_no_name_and_can_be_undone() {
    let mut class = Evening::alone(2);
    class.score_round([0]);
    class.set_standing(0, Standing::Removed);
    class.join(5, "S0").unwrap();
    assert_eq!(class.snapshot(5)["seat"]["points"], 0);
    class.set_standing(0, Standing::Playing);
    assert_eq!(
        (class.snapshot(0)["name"].take(), class.snapshot(0)["seat"]["points"].take()),
        (json!("S0 2"), json!(2))
    );
}
