use super::*;
use crate::rules::bluff::CardId;

const BY_STUDENT: ClassRules = ClassRules {
    teams: None,
    students_choose: false,
    checks_cards: false,
    reports_by_student: true,
    starts_with: None,
};

fn report(class: &Evening) -> Vec<String> {
    class.quiz.report(b';').unwrap().replace('"', "").lines().skip(1).map(String::from).collect()
}

#[test]
fn the_clock_can_be_paused_and_lengthened_and_a_pause_outlasts_a_crash() {
    let mut class = Evening::alone(3);
    class.pass_time(15, 0..3);
    class.order(Order::Pause(true));
    let mut class = class.restart();
    class.pass_time(500, 0..3);
    assert_eq!(class.snapshot(0)["round"]["is_paused"], true);
    class.order(Order::AddTime);
    class.order(Order::Pause(false));
    class.pass_time(74, 0..3);
    assert_eq!(class.snapshot(0)["round"]["millis_left"], 1000);
    class.pass_time(1, 0..3);
    assert_eq!(class.reply(0, json!({ "write": "Late" })), Err(Refusal::TooLate));
}

#[test]
fn a_removed_lie_or_name_reaches_no_phone_and_checking_outlasts_a_crash() {
    let mut class =
        Evening::gathered(3, ClassRules { checks_cards: true, ..ClassRules::default() }).started();
    class.reply(0, json!({ "write": "Rude word" })).unwrap();
    class.order(Order::StrikeLie("Rude word".into()));
    assert_eq!(class.reply(1, json!({ "write": "rude  word!" })), Err(Refusal::Struck));
    class.pass_time(60, 0..3);
    // A click that was meant to end the writing must not deal unchecked cards.
    class.order(Order::GoOn(class.quiz.notes.prompt));
    let mut class = class.restart();
    assert!(class.quiz.overview(class.now).is_checking);
    class.order(Order::RemoveName(PhoneNumber(1)));
    class.set_standing(2, Standing::Removed);
    assert_eq!(class.join(2, "Again"), Err(Refusal::STRANGER));
    class.press(Order::Deal, Phase::Picking);
    assert!(!class.snapshot(1).to_string().contains("RUDE"));
    class.press(Order::GoOn, Phase::Proposing);
    class.press(Order::GoOn, Phase::Reviewing);
    let standings = class.screen(1)["standings"].to_string();
    assert!(standings.contains("S1") && !standings.contains("S0") && !standings.contains("S2"));
}

#[test]
fn the_report_counts_students_and_rulings_and_leaves_out_a_skipped_question() {
    let mut class = Evening::two_teams(3, BY_STUDENT);
    class.press(Order::GoOn, Phase::Picking);
    class.pick(0, "ZARF");
    class.press(Order::SkipQuestion, Phase::Writing);
    class.join(3, "=Late").unwrap();
    class.reply(0, json!({ "write": "=1+1" })).unwrap();
    class.reply(1, json!({ "write": "Lace tip" })).unwrap();
    class.press(Order::GoOn, Phase::Picking);
    [(0, "LACE TIP"), (1, "=1+1"), (2, "AGLET")]
        .into_iter()
        .for_each(|(phone, card)| class.pick(phone, card));
    class.press(Order::GoOn, Phase::Proposing);
    class.order(Order::Rule(class.quiz.notes.prompt, vec![CardId::at(class.card("LACE TIP"))]));
    let mut class = class.restart();
    class.press(Order::GoOn, Phase::Reviewing);
    assert_eq!(class.screen(1)["lesson"]["carried"], json!([["LACE TIP"]]));
    class.press(Order::GoOn, Phase::Writing);
    class.press(Order::SkipQuestion, Phase::Over);

    let rows = report(&class);
    assert_eq!(rows[0], "What is 2?;Aglet;3;2;67;'=1+1;1");
    assert_eq!(
        rows[3..7],
        ["S0;Team Red;1;1", "S1;Team Blue;0;0", "S2;Team Red;1;1", "'=Late;Team Blue;0;"]
    );
    assert_eq!(rows[8..11], ["team;points", "Team Red;3", "Team Blue;0"]);
    assert!(rows[13].starts_with("2026-10-05;"));
    assert_eq!(class.screen(1)["missed"][0]["answer"], "Aglet");
    assert_eq!(class.screen(0)["missed"], json!([]));
    class.quiz.notes.class = Some(ClassRules::default());
    assert!(!report(&class).concat().contains("S0"));
}

#[test]
fn removing_renaming_or_leaving_changes_no_question_that_has_been_scored() {
    let mut class = Evening::gathered(4, BY_STUDENT).started();
    class.score_round(0..4);
    let before = report(&class);
    class.set_standing(0, Standing::Removed);
    class.ask(1, json!("leave")).unwrap();
    assert_eq!(report(&class), before);
    class.order(Order::RemoveName(PhoneNumber(3)));
    assert_eq!(report(&class).concat(), before.concat().replace("S2", "Student 3"));
}

#[test]
fn ending_scores_a_question_whose_truth_is_known_and_shows_no_later_one() {
    for (presses, scored) in [(0, 0), (1, 0), (2, 1), (3, 1)] {
        let mut class = Evening::alone(2);
        let phases = [Phase::Picking, Phase::Proposing, Phase::Reviewing];
        phases.into_iter().take(presses).for_each(|next| class.press(Order::GoOn, next));
        class.order(Order::End);
        class.until(|quiz| {
            let snapshot =
                serde_json::to_string(&quiz.snapshot(Moment::default(), secret(0))).unwrap();
            assert!(!snapshot.contains("What is 2"), "{snapshot}");
            quiz.is_over()
        });
        assert_eq!(
            (class.quiz.rounds_scored(), &class.screen(0)["kind"]),
            (scored, &json!("over"))
        );
        assert_eq!(class.join(5, "Late"), of_room(room::Refusal::Ended));
    }
}

#[test]
fn the_desk_goes_to_one_browser_until_the_laptop_takes_it_back() {
    let mut class = Evening::gathered(2, ClassRules::default());
    let take = |key: usize| json!({ "take_desk": secret(key) });
    assert_eq!(class.ask(0, json!({ "order": "start" })), Err(Refusal::STRANGER));
    class.quiz.offer_desk(Some(secret(77)));
    assert_eq!(class.ask(8, take(76)), Err(Refusal::DeskLinkUsed));
    assert_eq!([9, 9, 8].map(|phone| class.ask(phone, take(77)).is_ok()), [true, true, false]);
    class.ask(9, json!({ "order": "start" })).unwrap();
    class.reach(Phase::Writing);
    class.reply(0, json!({ "write": "Rude" })).unwrap();
    let mut class = class.restart();
    assert_eq!(class.screen(9)["lies"], json!(["Rude"]));
    assert_eq!(class.screen(9)["students"][1]["is_awaited"], true);
    class.quiz.offer_desk(None);
    assert_eq!(class.ask(9, json!({ "order": "end" })), Err(Refusal::STRANGER));
    assert_eq!(class.screen(9)["kind"], "join");
}
