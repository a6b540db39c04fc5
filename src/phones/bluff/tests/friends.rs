use super::*;
use crate::table::LobbyCommand;

impl Evening {
    fn lobby_of_ada() -> Self {
        let mut table_of_ada = Self::new(None);
        let (setup, party) = table(vec![Player::new(Label::built_in("Ada"), None)]);
        table_of_ada.peer.tell_table(Command::Open(setup, party));
        table_of_ada.until(Room::is_in_lobby);
        table_of_ada
    }

    fn begin(&mut self) {
        self.until(|room| room.unseated().count() == 0);
        for is_next in [|view: &LobbyView| view.may_start, |view: &LobbyView| view.starting] {
            let step = self.room.lobby.as_ref().and_then(LobbyView::next_step);
            self.peer.tell_table(Command::Lobby(step.unwrap()));
            self.until(|room| room.lobby.as_ref().is_none_or(is_next));
        }
        self.reach(Phase::Writing);
    }

    fn with_two_phones() -> Self {
        let mut friends = Self::lobby_of_ada();
        [(1, "Bob"), (2, "Cy")]
            .into_iter()
            .for_each(|(phone, name)| friends.join(phone, name).unwrap());
        friends.begin();
        friends
    }

    fn ada_passes(&mut self) {
        let (prompt, action) =
            (self.room.register.prompt, EncodedAction::new::<Bluff>(&Action::Pass));
        self.peer.tell_table(Command::Match(MatchCommand::Act(Act {
            seat: Seat::at(0),
            prompt,
            action,
        })));
        self.until(|room| {
            let open = room.play.as_ref().unwrap().prompt();
            open.is_none_or(|open| open.id != prompt || !open.seats.contains(Seat::at(0)))
        });
    }
}

#[test]
fn a_phone_gets_one_free_seat_under_a_free_name_until_it_is_taken_away() {
    let mut friends = Evening::lobby_of_ada();
    let names = [(1, "ada"), (1, " "), (1, "Bob"), (1, "Bob"), (2, "Cy"), (3, "Di"), (4, "Ed")];
    assert_eq!(
        names.map(|(phone, name)| friends.join(phone, name).err()),
        [
            Some(Refusal::NameTaken),
            Some(Refusal::BadName),
            None,
            None,
            None,
            None,
            Some(Refusal::Full)
        ]
    );
    friends.until(|room| room.unseated().count() == 0);
    let cy = friends.room.lobby.as_ref().unwrap().seats[2].id;
    friends.peer.tell_table(Command::Lobby(LobbyCommand::TakeAway(cy)));
    friends.until(|room| room.register.phones.len() == 2);
    assert_eq!(friends.sight(2)["screen"]["kind"], "removed");
    friends.begin();
    assert_eq!(
        (friends.sight(3)["seat"]["name"].take(), friends.join(4, "Ed")),
        (json!("Di"), Err(Refusal::Started))
    );
}

#[test]
fn phones_write_pick_propose_and_vote_and_keep_their_seats_for_a_rematch() {
    let mut friends = Evening::with_two_phones();
    for (phone, lie) in [(1, "Cup holder"), (1, "Doubled"), (2, "Hat")] {
        friends.reply(phone, json!({ "write": lie })).unwrap();
    }
    assert_eq!(friends.reply(9, json!("pass")), Err(Refusal::Stranger));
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
    [1, 2].into_iter().for_each(|phone| friends.reply(phone, json!({ "vote": [0] })).unwrap());
    friends.ada_passes();
    friends.reach(Phase::Writing);
    assert_eq!(friends.scores(), [0, 3, 0]);
    assert_eq!(friends.sight(1)["screen"]["last"]["gain"], 3);

    friends.peer.tell_table(Command::Rematch);
    friends.until(Room::is_in_lobby);
    friends.begin();
    assert_eq!((friends.room.seats().len(), friends.scores()), (2, vec![0; 3]));
    assert_eq!(friends.sight(1)["screen"]["may_write"], true);
}

#[test]
fn a_phone_that_is_away_passes_once_nobody_else_is_waited_for() {
    let mut friends = Evening::with_two_phones();
    friends.pass_time(25, [1]);
    assert!(friends.room.take_commands().is_empty());
    friends.reply(1, json!("borrow")).unwrap();
    friends.ada_passes();
    friends.reach(Phase::Picking);
}
