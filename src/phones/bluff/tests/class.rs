use super::*;
use crate::rules::{
    Chance,
    bluff::{CardId, Claim},
};

impl Evening {
    fn gathered(students: usize, rules: ClassRules) -> Self {
        let mut class = Self::new(Some(rules));
        (0..students).for_each(|phone| class.join(phone, &format!("S{phone}")).unwrap());
        class
    }

    /// Even phones are in the first team, and odd ones in the second.
    fn two_teams(students: usize, rules: ClassRules) -> Self {
        let rules = ClassRules { teams: Some(2), students_choose: true, ..rules };
        let mut class = Self::gathered(students, rules);
        (0..students)
            .for_each(|phone| class.ask(phone, json!({ "choose_team": phone % 2 })).unwrap());
        class.started()
    }

    fn started(mut self) -> Self {
        let (setup, party) = table(Vec::new());
        self.order(Order::Start(setup.into(), party, [7; 32]));
        self.reach(Phase::Writing);
        self
    }

    fn order(&mut self, order: Order) {
        self.room.obey(self.now, order);
    }

    fn press(&mut self, order: fn(crate::rules::PromptId) -> Order, leads_to: Phase) {
        let prompt = self.room.register.prompt;
        self.order(order(prompt));
        self.until(|room| room.register.prompt != prompt || room.is_over());
        assert_eq!(self.room.phase(), Some(leads_to));
    }

    fn lie(&self, team: usize) -> Option<String> {
        self.room.overview(self.now).teams[team].lie.clone()
    }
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
        let mut register =
            Evening::gathered(students, ClassRules { teams, ..ClassRules::default() })
                .room
                .register;
        register.deal(&mut Chance::new([1; 32]));
        let sizes = Vec::from_iter(
            Seat::all().map(|seat| register.team(seat).count()).filter(|&size| size > 0),
        );
        assert_eq!((sizes.len(), sizes.iter().sum()), (seats, students));
        assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
    }
    assert_eq!(
        Evening::gathered(200, ClassRules::default()).join(200, "One more"),
        Err(Refusal::Full)
    );
}

#[test]
fn a_team_plays_the_most_backed_lie_and_the_most_chosen_card_and_a_tie_goes_to_the_earliest() {
    let mut class = Evening::two_teams(6, ClassRules::default());
    for (phone, lie) in [(2, "First"), (0, "Second"), (4, "the second"), (1, "Theirs")] {
        class.reply(phone, json!({ "write": lie })).unwrap();
    }
    let lies = class.sight(0)["screen"]["lies"].take();
    assert_eq!((lies.as_array().unwrap().len(), class.lie(0).unwrap().as_str()), (2, "First"));
    class.reply(0, json!({ "back": lies[1]["order"] })).unwrap();
    assert_eq!(class.lie(0).unwrap(), "Second");
    class.reply(2, json!({ "back": lies[0]["order"] })).unwrap();
    assert_eq!(class.lie(0).unwrap(), "First");
    assert_eq!(class.reply(1, json!({ "back": lies[0]["order"] })), Err(Refusal::NotAllowed));

    class.press(Order::EndPhase, Phase::Picking);
    for (phone, card) in
        [(0, "THEIRS"), (2, "ZARF"), (4, "ZARF"), (3, "FIRST"), (1, "ZARF"), (3, "ZARF")]
    {
        class.pick(phone, card);
    }
    class.reply(5, json!("pass")).unwrap();
    class.reach(Phase::Proposing);
    class.press(|prompt| Order::Rule(prompt, Vec::new()), Phase::Reviewing);
    assert_eq!(class.scores(), [3, 0]);
    assert_eq!(class.room.overview(class.now).picks[class.card("ZARF")], 3);
    assert_eq!(
        [0, 1].map(|phone| class.sight(phone)["screen"]["lesson"]["was_right"] == true),
        [false, true]
    );
}

#[test]
fn the_clock_can_be_paused_and_lengthened_and_a_silent_phone_is_not_waited_for() {
    let mut class = Evening::gathered(3, ClassRules::default()).started();
    let left = |class: &Evening| class.sight(0)["round"]["millis_left"].as_u64();
    class.pass_time(15, 0..3);
    class.order(Order::Pause(true));
    class.pass_time(500, 0..3);
    class.order(Order::AddTime);
    class.order(Order::Pause(false));
    class.pass_time(74, 0..3);
    assert_eq!(left(&class), Some(1000));
    class.pass_time(1, 0..3);
    assert_eq!(class.reply(0, json!({ "write": "Late" })), Err(Refusal::TooLate));
    class.reach(Phase::Picking);

    [0, 1].into_iter().for_each(|phone| class.pick(phone, "ZARF"));
    class.pass_time(19, 0..2);
    assert_eq!(left(&class), Some(11_000));
    class.pass_time(1, 0..2);
    class.reach(Phase::Proposing);
}

#[test]
fn a_removed_lie_or_name_reaches_no_phone_and_a_removed_phone_stays_out() {
    let mut class =
        Evening::gathered(3, ClassRules { checks_cards: true, ..ClassRules::default() }).started();
    class.reply(0, json!({ "write": "Rude word" })).unwrap();
    class.order(Order::StrikeLie("Rude word".into()));
    assert_eq!(class.reply(1, json!({ "write": "rude  word!" })), Err(Refusal::Struck));
    class.pass_time(60, 0..3);
    assert!(class.room.overview(class.now).is_checking);
    class.order(Order::RemoveName(PhoneNumber(1)));
    class.order(Order::RemovePhone(PhoneNumber(3)));
    assert_eq!(
        (class.join(2, "Again"), class.join(7, "s0")),
        (Err(Refusal::Stranger), Err(Refusal::NameTaken))
    );
    class.press(Order::EndPhase, Phase::Picking);
    assert!(!class.sight(1).to_string().contains("RUDE"));
    class.press(Order::EndPhase, Phase::Proposing);
    class.press(|prompt| Order::Rule(prompt, Vec::new()), Phase::Reviewing);
    let standings = class.sight(1)["screen"]["standings"].to_string();
    assert!(standings.contains("S1") && !standings.contains("S0") && !standings.contains("S2"));
}

#[test]
fn the_truth_cannot_be_found_by_handing_in_one_guess_after_another() {
    let mut class = Evening::two_teams(4, ClassRules::default());
    assert_eq!(class.reply(0, json!({ "write": "a zarf" })), Err(Refusal::IsTheTruth));
    assert_eq!(
        ["Guess", "Zarf"].map(|guess| class.reply(2, json!({ "write": guess }))),
        [Ok(()); 2]
    );
    assert_eq!(class.lie(0).unwrap(), "Guess");
}

#[test]
fn the_report_counts_students_and_rulings_and_leaves_out_a_skipped_question() {
    let mut class =
        Evening::two_teams(3, ClassRules { reports_by_student: true, ..ClassRules::default() });
    class.press(Order::EndPhase, Phase::Picking);
    class.pick(0, "ZARF");
    class.press(Order::SkipQuestion, Phase::Writing);
    class.join(3, "=Late").unwrap();
    assert_eq!(class.room.register.phones[3].seat, Some(Seat::at(1)));
    class.reply(0, json!({ "write": "=1+1" })).unwrap();
    class.reply(1, json!({ "write": "Lace tip" })).unwrap();
    class.press(Order::EndPhase, Phase::Picking);
    [(0, "LACE TIP"), (1, "=1+1"), (2, "AGLET")]
        .into_iter()
        .for_each(|(phone, card)| class.pick(phone, card));
    class.press(Order::EndPhase, Phase::Proposing);
    let ruling = vec![Claim::Truth(CardId::at(class.card("LACE TIP")))];
    class.order(Order::Rule(class.room.register.prompt, ruling));
    class.reach(Phase::Reviewing);
    class.press(Order::Next, Phase::Writing);
    class.press(Order::SkipQuestion, Phase::Over);

    let report = class.room.report(b';').unwrap().replace('"', "");
    let rows = Vec::from_iter(report.lines().skip(1));
    assert_eq!(rows[0], "Question 2?;Aglet;3;2;67;'=1+1;1");
    assert_eq!(
        rows[3..],
        ["S0;Team Red;1;1", "S1;Team Blue;0;0", "S2;Team Red;1;1", "'=Late;Team Blue;0;"]
    );
    assert_eq!(class.sight(1)["screen"]["missed"][0]["answer"], "Aglet");
    assert_eq!(class.sight(0)["screen"]["missed"], json!([]));
    class.room.register.class = Some(ClassRules::default());
    assert_eq!(class.room.report(b',').unwrap().lines().count(), 2);
}

#[test]
fn nobody_is_reported_on_who_was_not_told_before_joining() {
    let mut class = Evening::gathered(1, ClassRules::default());
    class.order(Order::Configure(ClassRules { reports_by_student: true, ..ClassRules::default() }));
    assert_eq!(
        class.sight(0)["screen"],
        json!({ "kind": "join", "results_are_kept": true, "closed": null })
    );
    let unaware = json!({ "join": { "name": "Ada", "results_are_kept": false } });
    assert_eq!(class.ask(0, unaware), Err(Refusal::TermsChanged));
}

#[test]
fn the_register_is_read_back_as_it_was_saved() {
    let mut class = Evening::two_teams(4, ClassRules::default());
    class.reply(0, json!({ "write": "\"Quoted\" \\ lie" })).unwrap();
    let actions = [
        Action::Pass,
        Action::Propose(Claim::Same(CardId::at(0), CardId::at(1))),
        Action::Vote([Index::at(1)].into_iter().collect()),
    ];
    let mut register = class.room.register.as_stored();
    for (phone, action) in register.phones.iter_mut().zip(actions) {
        (phone.ballot, phone.picks) =
            (Some(register::Ballot { order: 1, action }), vec![(0, CardId::at(2))]);
    }
    assert_eq!(toml::from_str::<Register>(&toml::to_string(&register).unwrap()).unwrap(), register);
}
