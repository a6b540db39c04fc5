//! Phones at a real table with no network. They know only what they are sent.

use std::time::Instant;

use serde_json::json;
use tempfile::TempDir;

use super::{scene::Position, *};
use crate::{
    peer::{Autoplay, NetOptions, Peer},
    phones::{Order, bluff::Saved, evening::Evening},
    rules::{
        Chance, Game, Level, RULEBOOKS, Rulebook,
        settings::Settings,
        settlers::{Event, Settlers},
    },
    seat::Follower,
    store::DataDir,
    table::{Label, LobbyCommand, LobbyView, Party, Player, Setup},
    text::{Language, Reader},
};

const NAMES: [&str; 5] = ["Bo", "Cy", "Di", "Ed", "Flo"];

struct Friends {
    evening: Evening,
    peer: Peer,
    now: Moment,
    taps: u32,
    /// The test's own copy of a match of Duck Isle, with all its secrets.
    isle: Option<(Follower<Settlers>, Vec<Event>)>,
    data: (DataDir, TempDir),
}

fn secret(phone: usize) -> PhoneSecret {
    PhoneSecret([phone as u8; 16])
}

fn setup(game: &str, values: &[(&str, &str)]) -> Setup {
    let mut settings = Settings::default();
    values.iter().for_each(|(key, value)| settings.set(key, value));
    let rulebook = Rulebook::find(RULEBOOKS, &GameId(game.into())).unwrap();
    Setup::new(rulebook, Label::built_in("Test"), 6, &settings).unwrap()
}

impl Friends {
    fn with(saved: Saved, data: (DataDir, TempDir)) -> Self {
        let peer = Peer::start(&data.0, &NetOptions::OFFLINE, Autoplay::ATTENDED).unwrap();
        let now = Moment::default();
        Self { evening: Evening::new(now, saved), peer, now, taps: 0, isle: None, data }
    }

    /// Ada has opened it at the laptop, and has then given up her seat there.
    fn in_lobby(game: &str, phones: usize, values: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::open(Some(folder.path())).unwrap();
        let mut friends = Self::with(Saved::empty(None), (data, folder));
        let ada = Party::of(vec![Player::new(Label::built_in("Ada"), None)]);
        friends.peer.tell_table(Command::Open(setup(game, values), ada));
        friends.await_seats(1);
        (0..phones).for_each(|phone| friends.join(phone));
        friends.await_seats(phones + 1);
        friends.evening.room().give_up_places_at_screen();
        friends.await_seats(phones);
        friends
    }

    fn playing(game: &str, phones: usize, values: &[(&str, &str)]) -> Self {
        let mut friends = Self::in_lobby(game, phones, values);
        friends.begin();
        friends
    }

    fn join(&mut self, phone: usize) {
        let join = json!({ "join": { "name": NAMES[phone], "results_are_kept": false } });
        assert_eq!(self.ask(phone, join), Value::Null);
    }

    #[track_caller]
    fn await_seats(&mut self, count: usize) {
        self.until(|it| it.evening.room().lobby().is_some_and(|lobby| lobby.seats.len() == count));
    }

    fn begin(&mut self) {
        for is_next in [|view: &LobbyView| view.may_start, |view: &LobbyView| view.starting] {
            let step = self.evening.room().lobby().and_then(LobbyView::next_step);
            self.peer.tell_table(Command::Lobby(step.unwrap()));
            self.until(|it| it.evening.room().lobby().is_none_or(is_next));
        }
        self.until(|it| {
            it.screen(0)["scene"]["is_asked"] == true
                && it.snapshot(0)["table"]["may_finish"] == true
        });
    }

    #[track_caller]
    fn until(&mut self, is_reached: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_reached(self) {
            assert!(start.elapsed() < Duration::from_secs(30), "stuck at {}", self.snapshot(0));
            self.evening.advance(self.now);
            self.evening
                .room()
                .commands
                .drain(..)
                .for_each(|command| self.peer.tell_table(command));
            let Some(update) = self.peer.next_update(Duration::from_millis(5)) else { continue };
            self.evening.see(self.now, &update);
            match (update, &mut self.isle) {
                (Update::News(News::Started { charter, .. }), isle) => {
                    *isle = Follower::new(&charter, &[]).map(|follower| (follower, Vec::new()))
                }
                (Update::News(News::Round(round)), Some((follower, events))) => {
                    follower.add_round(&round);
                    follower.catch_up(|_, new| events.extend(new));
                }
                _ => {}
            }
        }
    }

    /// Until no move is on its way, and the dice have fallen.
    fn settle(&mut self) {
        self.until(|it| {
            let Evening::Board(board) = &it.evening else { return true };
            board.under_way.iter().all(Option::is_none)
                && board.play.as_ref().is_some_and(|play| play.awaiting() != Awaiting::Chance)
        });
    }

    /// As the server would read it. Gives the refusal.
    fn ask(&mut self, phone: usize, request: Value) -> Value {
        let request = serde_json::from_value(request).unwrap();
        json!(self.evening.ask(self.now, secret(phone), request).refusal)
    }

    fn tap(&mut self, phone: usize, chosen: &Value) -> Value {
        self.taps += 1;
        json!({ "play": { "to": self.screen(phone)["occasion"], "tap": self.taps, "chosen": chosen } })
    }

    fn play(&mut self, phone: usize, chosen: &Value) -> Value {
        let tap = self.tap(phone, chosen);
        let refusal = self.ask(phone, tap);
        self.settle();
        refusal
    }

    fn snapshot(&self, phone: usize) -> Value {
        json!(self.evening.snapshot(self.now, secret(phone)))
    }

    fn screen(&self, phone: usize) -> Value {
        self.snapshot(phone)["screen"].take()
    }

    fn asked(&self) -> Option<usize> {
        let Evening::Board(board) = &self.evening else { return None };
        board.room.register.phones.iter().position(|phone| board.is_awaited(phone))
    }

    fn press_main_button(&mut self) {
        let phone = self.asked().unwrap();
        let buttons = self.screen(phone)["scene"]["buttons"].take();
        let main = buttons.as_array().unwrap().iter().find(|button| button["refusal"].is_null());
        assert_eq!(self.play(phone, &main.unwrap()["chosen"]), Value::Null);
    }

    /// Gives the phone whose turn is the first.
    fn roll_for_order(&mut self) -> usize {
        for _ in 0..100 {
            match self.screen(0)["scene"]["game"]["turn"]["view"]["on_turn"].as_u64() {
                Some(first) => return first as usize,
                None => self.press_main_button(),
            }
        }
        panic!("the rolls are always tied");
    }
}

#[test]
fn the_main_buttons_alone_play_sold_to_its_results() {
    let mut friends = Friends::playing("sold", 3, &[("round_limit", "8"), ("money", "400")]);
    for _ in 0..400 {
        let Some(phone) = friends.asked() else { break };
        let buttons = friends.screen(phone)["scene"]["buttons"].to_string();
        assert!(
            !buttons.contains("declare_bankruptcy") || !buttons.contains("end_turn"),
            "{buttons}"
        );
        friends.press_main_button();
    }
    let results = [0, 1, 2].map(|phone| friends.screen(phone));
    assert!(results.iter().all(|it| it["kind"] == "results" && it["standings"][2].is_array()));
    assert!(results.iter().any(|it| it["has_won"] == true));
}

#[test]
fn a_tap_that_comes_twice_counts_once_and_a_late_one_or_another_seats_not_at_all() {
    let mut friends = Friends::playing("sold", 2, &[]);
    let (first, roll) = (friends.roll_for_order(), json!({ "type": "roll" }));
    let refusal = Language::De.speaking(|| friends.play(1 - first, &roll));
    assert_eq!(refusal["by-rules"], Language::De.speaking(|| crate::text::t!("refusal-not-asked")));
    assert_ne!(refusal, friends.play(1 - first, &roll), "the next phone reads English");

    let (tap, late) = (friends.tap(first, &roll), friends.tap(first, &roll));
    assert_eq!(friends.ask(first, tap.clone()), Value::Null);
    friends.settle();
    let log = friends.screen(first)["scene"]["log"].take();
    assert_eq!([tap, late].map(|it| friends.ask(first, it)), [Value::Null, json!("too-late")]);
    assert_eq!(friends.play(first, &json!({ "type": "fly" })), "not-now");
    assert_eq!(friends.screen(first)["scene"]["log"], log);
}

#[test]
fn an_offer_out_of_turn_arrives_though_the_others_play_on() {
    let mut friends = Friends::playing("sold", 2, &[]);
    let first = friends.roll_for_order();
    let offer =
        json!({ "type": "offer_after_turn", "to": first, "give": { "money": 7 }, "take": {} });
    let tap = friends.tap(1 - first, &offer);
    friends.press_main_button();
    assert_eq!(friends.ask(1 - first, tap), Value::Null);
    friends.settle();
    let waiting = friends.screen(1 - first)["scene"]["game"]["details"]["waiting_offer"].take();
    assert!(waiting.as_str().unwrap().contains(NAMES[first]));
}

#[test]
fn finishing_takes_every_phones_word_and_the_phones_stay_for_another_game() {
    let mut friends = Friends::playing("sold", 3, &[]);
    friends.roll_for_order();
    let (propose, now) = (json!({ "propose": { "finish": 0 } }), json!({ "finish": 0 }));
    let vote = |agrees| json!({ "vote": { "on": now, "agrees": agrees } });
    friends.ask(0, propose.clone());
    friends.ask(1, vote(false));
    assert_eq!(friends.ask(2, vote(true)), "not-now");
    let outcome = |friends: &mut Friends| friends.snapshot(0)["table"]["outcome"].take();
    assert_eq!(outcome(&mut friends), "Not everyone has agreed, so the match goes on.");
    friends.evening.advance(friends.now);
    friends.evening.advance(friends.now + std::time::Duration::from_secs(10));
    assert_eq!(outcome(&mut friends), json!(null));

    let later = json!({ "finish": 3 });
    friends.ask(0, json!({ "propose": later }));
    for phone in [1, 2] {
        friends.ask(phone, json!({ "vote": { "on": later, "agrees": true } }));
    }
    friends.until(|it| it.snapshot(0)["table"]["outcome"].is_string());
    assert_eq!(outcome(&mut friends), "It is agreed: the match ends after 3 more rounds.");

    friends.ask(0, propose);
    friends.ask(1, vote(true));
    assert_eq!(
        friends.snapshot(2)["table"]["vote"]["tally"],
        "In favour: Bo and Cy. Still to answer: Di."
    );
    assert!(friends.evening.room().commands.is_empty());
    friends.ask(2, vote(true));
    friends.until(|it| it.screen(2)["kind"] == "results");

    friends.peer.tell_table(Command::Rematch);
    for game in ["bluff", "settlers"] {
        friends.await_seats(3);
        friends.peer.tell_table(Command::Lobby(LobbyCommand::Configure(setup(game, &[]))));
        friends.until(|it| it.snapshot(1)["game"][0] == game);
    }
    friends.ask(1, json!({ "choose_colour": "pink" }));
    friends.until(|it| it.snapshot(1)["colour"] == "pink");
    friends.begin();
    assert_eq!(friends.evening.room().seats().len(), 3);
    assert_eq!(friends.screen(1)["scene"]["colours"][1], "pink");
}

#[test]
fn a_bot_plays_for_a_phone_that_takes_a_break_and_a_restart_keeps_every_seat() {
    let mut friends = Friends::playing("sold", 2, &[]);
    let first = friends.roll_for_order();
    let log = friends.screen(1 - first)["scene"]["log"].take();
    friends.ask(first, json!({ "sit_out": true }));
    friends.now = friends.now + STAND_IN_PAUSE;
    friends.until(|it| it.screen(1 - first)["scene"]["log"] != log);
    friends.ask(first, json!({ "sit_out": false }));
    friends.settle();

    let before = [0, 1].map(|phone| friends.screen(phone));
    let Friends { evening, peer, data, .. } = friends;
    drop(peer);
    let saved = toml::from_str(&toml::to_string(&evening.saved()).unwrap()).unwrap();
    let mut friends = Friends::with(saved, data);
    friends.peer.send(crate::peer::Command::Attend(evening.match_id().unwrap()));
    friends.until(|it| {
        [0, 1].map(|phone| it.screen(phone)["scene"].take())
            == before.clone().map(|mut it| it["scene"].take())
    });
}

#[test]
fn a_late_phone_takes_a_bots_seat_once_the_laptop_agrees() {
    let mut friends = Friends::in_lobby("settlers", 2, &[]);
    let bot = Player::new(Label::built_in("Robo"), Some(Level::Normal));
    friends.peer.tell_table(Command::Lobby(LobbyCommand::Add(bot)));
    friends.await_seats(3);
    friends.begin();
    friends.join(2);
    friends.until(|it| it.snapshot(2)["table"]["vacancies"]["seats"] == json!([[2, "Robo"]]));
    assert_eq!(friends.screen(2), json!({ "kind": "sitting_out", "may_return": false }));
    assert_eq!(friends.ask(2, json!({ "ask_for_seat": 0 })), "not-now");
    assert_eq!(friends.ask(0, json!({ "ask_for_seat": 2 })), "not-now");
    friends.ask(2, json!({ "ask_for_seat": 2 }));
    friends.until(|it| it.snapshot(2)["table"]["vacancies"]["answer"].is_string());
    let request = friends.evening.room().status().unwrap().seat_requests[0].clone();
    friends.peer.tell_table(Command::Match(MatchCommand::Invite(request.newcomer, true)));
    friends.until(|it| it.screen(2)["kind"] == "board");
    assert_eq!(friends.screen(0)["scene"]["game"]["turn"]["view"]["players"][2]["name"], "Di");

    let number = friends.evening.room().attendee(secret(2)).unwrap();
    friends.evening.obey(friends.now, Order::SetStanding(number, Standing::Removed));
    assert_eq!(friends.screen(2)["kind"], "removed");
}

/// Each snapshot must be the one that the seat would get if all that it cannot see were dealt anew.
#[test]
fn nothing_that_a_phone_is_sent_in_duck_isle_depends_on_what_its_seat_may_not_know() {
    let mut friends = Friends::playing(
        "settlers",
        4,
        &[("rules", "classic"), ("points", "18"), ("ducks", "1000")],
    );
    let players = Vec::from_iter(
        friends
            .evening
            .room()
            .register
            .phones
            .iter()
            .map(|phone| Player::new(phone.name.clone(), None)),
    );
    let (chance, mut hidden) = (&mut Chance::numbered(1, 0), [0; 3]);
    for _ in 0..3000 {
        let Some(asked) = friends.asked().filter(|_| hidden.iter().any(|&count| count < 300))
        else {
            break;
        };
        let (follower, events) = friends.isle.as_ref().unwrap();
        let game = &follower.position().game;
        for (phone, seat) in Seat::all().take(4).enumerate() {
            let mut snapshot = friends.snapshot(phone);
            let mut scene = snapshot["screen"]["scene"].take();
            let twin = game.view(Some(seat)).imagine(chance);
            hidden[0] += usize::from(twin != *game);
            let reader = Reader { players: &players, seat: Some(seat) };
            let mut of_twin = json!(Position { game: &twin, events, seat, reader }.scene());
            of_twin["colours"] = scene["colours"].clone();
            assert_eq!(scene, of_twin);
            for line in scene["log"].take().as_array().unwrap() {
                let text = line["text"].as_str().unwrap();
                match events[line["number"].as_u64().unwrap() as usize] {
                    Event::Stole { seat: thief, victim, .. } => {
                        let is_secret = ![thief, victim].contains(&seat);
                        assert_eq!(text.contains("a card"), is_secret, "{text}");
                        hidden[1] += usize::from(is_secret);
                    }
                    Event::BoughtCard { seat: buyer, .. } if buyer != seat => {
                        assert_eq!(
                            text,
                            format!("{} buys a development card.", NAMES[buyer.index()])
                        );
                        hidden[2] += 1;
                    }
                    _ => {}
                }
            }
            let is_asked = game.awaiting().prompt().unwrap().seats.contains(seat);
            assert_eq!(snapshot["screen"]["millis_left"].take().is_null(), !is_asked);
            assert_only_the_table_surrounds_the_scene(snapshot);
        }
        let seat = Seat::at(asked);
        let action = <Settlers as crate::bots::Playable>::decide(
            game.view(Some(seat)),
            seat,
            Level::Normal,
            chance,
        );
        let chosen = json!(<Settlers as crate::seat::HasTurns>::as_move(&action));
        assert_eq!(friends.play(asked, &chosen), Value::Null);
    }
    assert!(hidden.iter().all(|&count| count >= 300), "too little was hidden: {hidden:?}");
}

fn assert_only_the_table_surrounds_the_scene(mut snapshot: Value) {
    for public in ["revision", "name", "colour", "game"] {
        snapshot[public].take();
    }
    snapshot["screen"]["occasion"].take();
    let rest = json!({
        "revision": null, "name": null, "colour": null, "game": null, "farewell": null,
        "table": { "hold_up": null, "pause": null, "vote": null, "outcome": null, "has_a_say": true, "may_finish": true, "vacancies": null },
        "screen": { "kind": "board", "occasion": null, "is_sending": false, "millis_left": null, "scene": null },
    });
    assert_eq!(snapshot, rest);
}
