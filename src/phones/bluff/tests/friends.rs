use super::*;
use crate::{
    rules::EncodedAction,
    table::{LobbyCommand, LobbyView, MatchCommand, Status, record::Act},
};

impl Evening {
    fn lobby_of_ada() -> Self {
        let mut table_of_ada = Self::new(None);
        let (setup, party) = table(vec![Player::new(Label::built_in("Ada"), None)]);
        table_of_ada.peer.tell_table(Command::Open(setup, party));
        table_of_ada.seat(&["Ada"]);
        table_of_ada
    }

    #[track_caller]
    fn seat(&mut self, names: &[&str]) {
        self.until(|quiz| {
            let seated = |it: &LobbyView| {
                it.seats.iter().map(|it| it.player.name.as_str()).eq(names.iter().copied())
            };
            quiz.room.lobby().is_some_and(seated)
        });
    }

    #[track_caller]
    fn begin(&mut self, names: &[&str]) {
        self.seat(names);
        for is_next in [|view: &LobbyView| view.may_start, |view: &LobbyView| view.starting] {
            let step = self.quiz.room.lobby().and_then(LobbyView::next_step);
            self.peer.tell_table(Command::Lobby(step.unwrap()));
            self.until(|quiz| quiz.room.lobby().is_none_or(is_next));
        }
        self.reach(Phase::Writing);
    }

    fn with_two_phones() -> Self {
        let mut friends = Self::lobby_of_ada();
        [(1, "Bob"), (2, "Cy")]
            .into_iter()
            .for_each(|(phone, name)| friends.join(phone, name).unwrap());
        friends.begin(&["Ada", "Bob", "Cy"]);
        friends
    }

    fn ada_passes(&mut self) {
        let (prompt, action) = (self.quiz.notes.prompt, EncodedAction::new::<Bluff>(&Action::Pass));
        self.peer.tell_table(Command::Match(MatchCommand::Act(Act {
            seat: Seat::at(0),
            prompt,
            action,
        })));
        self.until(|quiz| {
            let open = quiz.play.as_ref().unwrap().prompt();
            open.is_none_or(|open| open.id != prompt || !open.seats.contains(Seat::at(0)))
        });
    }
}

#[test]
fn a_phone_gets_one_free_seat_until_it_is_taken_away() {
    let mut friends = Evening::lobby_of_ada();
    let names = [(1, " "), (1, "Bob"), (1, "Bob"), (2, "Cy"), (3, "Di"), (4, "Ed")];
    assert_eq!(
        names.map(|(phone, name)| friends.join(phone, name)),
        [
            of_room(room::Refusal::BadName),
            Ok(()),
            Ok(()),
            Ok(()),
            Ok(()),
            of_room(room::Refusal::Full)
        ]
    );
    friends.seat(&["Ada", "Bob", "Cy", "Di"]);
    let cy = friends.quiz.room.lobby().unwrap().seats[2].id;
    friends.peer.tell_table(Command::Lobby(LobbyCommand::TakeAway(cy)));
    friends.seat(&["Ada", "Bob", "Di"]);
    assert_eq!(friends.screen(2)["kind"], "removed");
    friends.ask(1, json!({ "sit_out": true })).unwrap();
    friends.set_standing(2, Standing::Playing);
    friends.begin(&["Ada", "Di", "Cy"]);
    assert_eq!(friends.snapshot(3)["seat"]["name"], "Di");
    assert_eq!(friends.screen(1), json!({ "kind": "sitting_out", "may_return": false }));
}

#[test]
fn the_next_match_seats_latecomers_and_forgets_a_removal_unless_it_was_for_good() {
    let mut friends = Evening::with_two_phones();
    friends.set_standing(1, Standing::Removed);
    friends.set_standing(2, Standing::KeptOut);
    assert!(friends.quiz.room.seats().is_empty(), "their seats are played at the screen");
    friends.join(3, "Di").unwrap();
    assert_eq!(friends.screen(3)["kind"], "sitting_out");
    friends.peer.tell_table(Command::Rematch);
    friends.seat(&["Ada", "Di"]);
    assert_eq!([1, 2].map(|phone| friends.join(phone, "Bob").is_ok()), [true, false]);
    friends.begin(&["Ada", "Di", "Bob"]);
    assert_eq!(friends.quiz.room.seats().len(), 2);
}

#[test]
fn the_owner_moves_to_a_phone_by_name_in_the_lobby_or_in_the_match() {
    let moves = |friends: &mut Evening| {
        friends.join(7, "ada").unwrap();
        let knock = friends.knocks([])[0].id;
        friends.order(Order::AnswerKnock(knock, true));
    };
    let mut early = Evening::lobby_of_ada();
    moves(&mut early);
    early.join(1, "Bob").unwrap();
    early.begin(&["Ada", "Bob"]);
    let mut late = Evening::with_two_phones();
    moves(&mut late);
    for (friends, seats) in [(early, 2), (late, 3)] {
        assert_eq!(friends.quiz.room.seats().len(), seats);
        assert_eq!(friends.snapshot(7)["seat"]["name"], "Ada");
        assert_eq!(friends.screen(7)["may_write"], true);
    }
}

#[test]
fn phones_write_pick_propose_and_vote_and_keep_their_seats_for_a_rematch() {
    let mut friends = Evening::with_two_phones();
    for (phone, lie) in [(1, "Cup holder"), (1, "Doubled"), (2, "Hat")] {
        friends.reply(phone, json!({ "write": lie })).unwrap();
    }
    assert_eq!(friends.reply(9, json!("pass")), Err(Refusal::STRANGER));
    friends.ada_passes();
    friends.reach(Phase::Picking);
    [(1, "ZARF"), (2, "CUP HOLDER")]
        .into_iter()
        .for_each(|(phone, card)| friends.pick(phone, card));
    friends.ada_passes();
    friends.reach(Phase::Proposing);
    friends
        .reply(1, json!({ "propose": [friends.card("HAT"), friends.card("CUP HOLDER")] }))
        .unwrap();
    friends.reply(2, json!("pass")).unwrap();
    friends.ada_passes();
    friends.reach(Phase::Voting);
    assert_eq!([1, 2].map(|it| friends.screen(it)["proposals"][0]["is_own"].take()), [true, false]);
    [1, 2].into_iter().for_each(|phone| friends.reply(phone, json!({ "vote": [0] })).unwrap());
    friends.ada_passes();
    friends.reach(Phase::Writing);
    assert_eq!(friends.scores(), [0, 3, 0]);
    let last = friends.screen(1)["last"].take();
    assert_eq!((&last["gain"], &last["lie"]["fooled"][0]["name"]), (&json!(3), &json!("Cy")));
    assert_eq!(last["carried"][0].as_array().unwrap().len(), 2);

    let mut of_last_match = friends.quiz.occasion().unwrap();
    friends.peer.tell_table(Command::Rematch);
    friends.begin(&["Ada", "Bob", "Cy"]);
    assert_eq!((friends.quiz.room.seats().len(), friends.scores()), (2, vec![0; 3]));
    of_last_match.prompt = friends.quiz.notes.prompt;
    let stale = json!({ "answer": { "to": of_last_match, "reply": { "write": "Old" } } });
    assert_eq!(friends.ask(1, stale), Err(Refusal::TooLate));
    assert_eq!(friends.screen(1)["may_write"], true);
}

#[test]
fn a_locked_phone_is_waited_for_until_the_laptop_goes_on_or_the_time_is_nearly_up() {
    let mut friends = Evening::with_two_phones();
    friends.reply(1, json!("borrow")).unwrap();
    friends.ada_passes();
    friends.pass_time(40, [1]);
    assert_eq!(friends.awaited(), ["Cy"]);
    friends.press(Order::GoOn, Phase::Picking);
    assert_eq!(friends.snapshot(2)["notice"]["fate"], "no-lie");

    friends.draft(2, json!({ "pick": friends.card("ZARF") }));
    friends.ada_passes();
    let prompt_deadline = Some(friends.now + Duration::from_secs(1));
    friends
        .quiz
        .see(friends.now, &Update::Status(Status { prompt_deadline, ..Status::default() }.into()));
    friends.reach(Phase::Proposing);
    assert_eq!(
        [1, 2].map(|it| friends.snapshot(it)["notice"]["fate"].take()),
        ["no-pick", "draft-counted"]
    );
}

#[test]
fn a_phone_that_was_silent_for_a_round_passes_once_nobody_else_is_waited_for() {
    let mut friends = Evening::with_two_phones();
    friends.pass_time(1, [1]);
    friends.ask(1, json!({ "sit_out": true })).unwrap();
    for next in [Phase::Picking, Phase::Proposing, Phase::Writing].repeat(2) {
        friends.pass_time(5, []);
        friends.ada_passes();
        friends.press(Order::GoOn, next);
    }
    assert_eq!(friends.screen(2)["may_write"], true);
    friends.ada_passes();
    friends.reach(Phase::Picking);
}

#[test]
fn a_short_break_costs_no_lie_and_the_phones_file_does_not_say_who_wrote_it() {
    let mut friends = Evening::with_two_phones();
    friends.ask(1, json!({ "sit_out": true })).unwrap();
    friends.ada_passes();
    friends.ask(1, json!({ "sit_out": false })).unwrap();
    friends.reply(1, json!({ "write": "Cup holder" })).unwrap();
    assert!(!toml::to_string(&friends.quiz.saved()).unwrap().contains("Cup holder"));
    friends.ask(2, json!("leave")).unwrap();
    friends.reach(Phase::Picking);
    friends.card("CUP HOLDER");
}
