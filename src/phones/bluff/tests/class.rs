use super::*;
use crate::rules::Chance;

impl Evening {
    pub fn gathered(students: usize, rules: ClassRules) -> Self {
        let mut class = Self::new(Some(rules));
        (0..students).for_each(|phone| class.join(phone, &format!("S{phone}")).unwrap());
        let (setup, party) = table(Vec::new());
        class.quiz.plan = Some(Plan { setup, party, seed: [7; 32] });
        class
    }

    pub fn alone(students: usize) -> Self {
        Self::gathered(students, ClassRules::default()).started()
    }

    /// Even phones are in the first team, and odd ones in the second.
    pub fn two_teams(students: usize, rules: ClassRules) -> Self {
        let rules = ClassRules { teams: rules.teams.or(Some(2)), students_choose: true, ..rules };
        let mut class = Self::gathered(students, rules);
        (0..students)
            .for_each(|phone| class.ask(phone, json!({ "choose_team": phone % 2 })).unwrap());
        class.started()
    }

    pub fn started(mut self) -> Self {
        self.order(Order::Start);
        self.reach(Phase::Writing);
        self
    }

    #[track_caller]
    pub fn press(&mut self, order: fn(PromptId) -> Order, leads_to: Phase) {
        let prompt = self.quiz.notes.prompt;
        self.order(order(prompt));
        self.until(|quiz| quiz.notes.prompt != prompt || quiz.is_over());
        assert_eq!(self.quiz.phase(), Some(leads_to));
    }

    /// From a question's writing to its points. Those phones pick the truth.
    pub fn score_round(&mut self, right: impl IntoIterator<Item = usize>) {
        let truth = TRUTHS[self.quiz.play.as_ref().unwrap().public().round_number() - 1];
        self.press(Order::GoOn, Phase::Picking);
        right.into_iter().for_each(|phone| self.pick(phone, &truth.to_uppercase()));
        self.press(Order::GoOn, Phase::Proposing);
        self.press(Order::GoOn, Phase::Reviewing);
    }

    fn lie(&self, team: usize) -> Action {
        self.quiz.room.register.team_action(Seat::at(team))
    }
}

fn lie(text: &str) -> Action {
    Action::Write(text.into())
}

#[test]
fn up_to_eight_play_alone_and_more_in_even_teams() {
    for (students, teams, seats) in [
        (2, None, 2),
        (8, None, 8),
        (9, None, 2),
        (25, None, 5),
        (200, None, 8),
        (25, Some(8), 8),
        (3, Some(8), 3),
    ] {
        let rules = ClassRules { teams, ..ClassRules::default() };
        let mut register = Evening::gathered(students, rules).quiz.room.register;
        register.deal(rules.team_count(students).unwrap_or(8), &mut Chance::new([1; 32]));
        let sizes = Vec::from_iter(
            Seat::all().map(|seat| register.team_size(seat)).filter(|&size| size > 0),
        );
        assert_eq!((sizes.len(), sizes.iter().sum()), (seats, students));
        assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
    }
    assert_eq!(
        Evening::gathered(200, ClassRules::default()).join(200, "One more"),
        of_room(room::Refusal::Full)
    );
}

#[test]
fn a_team_plays_the_most_backed_lie_and_the_most_chosen_card_and_a_tie_goes_to_the_earliest() {
    let mut class = Evening::two_teams(6, ClassRules::default());
    for (phone, text) in [(2, "First"), (0, "Second"), (1, "Theirs")] {
        class.reply(phone, json!({ "write": text })).unwrap();
    }
    assert_eq!(class.lie(0), lie("First"));
    class.reply(4, json!({ "write": "the second" })).unwrap();
    let lies = class.screen(0)["lies"].take();
    assert_eq!((lies.as_array().unwrap().len(), class.lie(0)), (2, lie("Second")));
    assert_eq!((&lies[1]["backers"], &lies[1]["is_backed"]), (&json!(2), &json!(true)));
    class.reply(0, json!({ "back": lies[0]["order"] })).unwrap();
    assert_eq!(class.lie(0), lie("First"));
    assert_eq!(class.reply(1, json!({ "back": lies[0]["order"] })), Err(Refusal::NotAllowed));

    class.press(Order::GoOn, Phase::Picking);
    for (phone, card) in
        [(0, "THEIRS"), (2, "ZARF"), (4, "ZARF"), (3, "FIRST"), (1, "ZARF"), (3, "ZARF")]
    {
        class.pick(phone, card);
    }
    class.reply(5, json!("pass")).unwrap();
    class.reach(Phase::Proposing);
    class.press(Order::GoOn, Phase::Reviewing);
    assert_eq!(class.scores(), [3, 0]);
    assert_eq!(class.quiz.overview(class.now).picks[class.card("ZARF")], 3);
    let [own, other] = [0, 1].map(|phone| class.screen(phone)["lesson"].take());
    assert_eq!([&own["was_right"], &other["was_right"]], [false, true]);
    assert_eq!([&own["team_pick"], &other["team_pick"]], ["ZARF", "FIRST"]);
    assert_eq!(
        own["lie"],
        json!({ "text": "FIRST", "fooled": [{ "name": null, "colour": "blue" }] })
    );
}

#[test]
fn a_team_that_is_divided_when_all_have_answered_gets_a_last_call() {
    let mut class = Evening::two_teams(3, ClassRules::default());
    (0..3)
        .for_each(|phone| class.reply(phone, json!({ "write": format!("Lie {phone}") })).unwrap());
    class.pass_time(0, []);
    assert_eq!(class.snapshot(0)["round"]["millis_left"], 10_000);
    class.reply(0, json!({ "back": 3 })).unwrap();
    class.reach(Phase::Picking);
    class.card("LIE 2");
}

#[test]
fn a_latecomer_gets_a_seat_of_their_own_or_none_and_costs_nobody_points() {
    let mut class = Evening::alone(7);
    (7..9).for_each(|phone| class.join(phone, &format!("S{phone}")).unwrap());
    assert_eq!(class.snapshot(7)["seat"]["name"], "S7");
    assert_eq!(class.snapshot(8)["seat"], Value::Null);
    class.press(Order::GoOn, Phase::Picking);
    class.reply(8, json!({ "pick": (class.card("ZARF") + 1) % 4 })).unwrap();
    (0..8).for_each(|phone| class.pick(phone, "ZARF"));
    class.reach(Phase::Proposing);
    class.press(Order::GoOn, Phase::Reviewing);
    assert_eq!(class.scores(), [2; 8]);
    assert_eq!(class.screen(8)["lesson"]["was_right"], false);
}

#[test]
fn empty_teams_do_not_play_and_get_no_latecomer() {
    let mut class = Evening::two_teams(3, ClassRules { teams: Some(5), ..ClassRules::default() });
    class.join(3, "Late").unwrap();
    assert_eq!(class.snapshot(3)["seat"]["colour"], "blue");
    class.score_round(0..4);
    assert_eq!(class.screen(0)["standings"].as_array().unwrap().len(), 2);
    assert_eq!(class.quiz.overview(class.now).teams.len(), 2);
}

#[test]
fn no_students_name_is_in_the_match() {
    let class = Evening::alone(2);
    let charter = &class.quiz.play.as_ref().unwrap().charter;
    assert!(charter.seats.iter().all(|seat| seat.player.name.as_str().starts_with("Team ")));
    assert_eq!(class.snapshot(1)["seat"]["name"], "S1");
}

#[test]
fn a_lie_that_the_table_could_not_carry_is_refused_and_spaces_do_not_count() {
    let mut class = Evening::alone(2);
    let dots = format!("x{}", ".".repeat(1100));
    assert_eq!(class.reply(0, json!({ "write": dots })), Err(Refusal::BadAnswer));
    class.reply(0, json!({ "write": format!("x{}", " ".repeat(1100)) })).unwrap();
    class.reply(1, json!("pass")).unwrap();
    class.reach(Phase::Picking);
    class.card("x");
}

#[test]
fn an_answer_that_the_table_refuses_all_the_same_is_told_and_stops_nothing() {
    let mut class = Evening::alone(2);
    let action = lie(&format!("x{}", " ".repeat(1100)));
    class.quiz.room.register.phones[0].sheet.ballot = Some(saved::Ballot { order: 1, action });
    class.reply(1, json!("pass")).unwrap();
    class.until(|quiz| quiz.room.register.phones[0].sheet.notice.is_some());
    class.pass_time(1, 0..2);
    class.reach(Phase::Picking);
    assert_eq!(class.snapshot(0)["notice"], json!({ "fate": "refused", "round": 1 }));
}

#[test]
fn the_truth_cannot_be_found_by_handing_in_one_guess_after_another() {
    let mut class = Evening::two_teams(4, ClassRules::default());
    assert_eq!(class.reply(0, json!({ "write": "a zarf" })), Err(Refusal::IsTheTruth));
    assert_eq!(
        ["Guess", "Zarf"].map(|guess| class.reply(2, json!({ "write": guess }))),
        [Ok(()); 2]
    );
    assert_eq!(class.lie(0), lie("Guess"));
    class.draft(1, json!({ "write": "Zarf" }));
    assert_eq!(class.snapshot(1)["notice"], Value::Null);
}

#[test]
fn nobody_is_reported_on_who_was_not_told_before_joining() {
    let mut class = Evening::gathered(1, ClassRules::default());
    class.order(Order::Configure(ClassRules { reports_by_student: true, ..ClassRules::default() }));
    assert_eq!(
        class.screen(0),
        json!({ "kind": "join", "results_are_kept": true, "closed": null, "refused": null })
    );
    let unaware = json!({ "join": { "name": "Ada", "results_are_kept": false } });
    assert_eq!(class.ask(0, unaware), Err(Refusal::TermsChanged));
}

#[test]
fn a_phone_that_version_1_had_removed_stays_out() {
    let file = format!("removed = ['{}']\njoined = 3\nphones = []\nprompt = 2", "05".repeat(16));
    let quiz = Quiz::new(Moment::default(), toml::from_str(&file).unwrap());
    let snapshot = serde_json::to_value(quiz.snapshot(Moment::default(), secret(5))).unwrap();
    assert_eq!(snapshot["screen"]["kind"], "removed");
}
