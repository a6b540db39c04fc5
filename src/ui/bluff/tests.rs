//! Bluff's screen, used with clicks and keys against the real rules.

use egui::{Event, Key};

use super::Pile;
use crate::{
    rules::{
        Departure, EncodedAction, Input, Seat, SeatSet,
        bluff::{Action, Bluff, CardId, Claim, tests::*},
        index::Index,
    },
    ui::{harness, intent::Intent, kit::sound::Cue},
};

type Harness = harness::Harness<Pile>;

impl Harness {
    fn bluff(scene: Scene, own: SeatSet) -> Self {
        let mut harness = Self::of(scene.0, own);
        harness.sealed_inputs = Some(Vec::new());
        harness
    }

    /// Opens what was handed in here, with these from the others.
    fn open(&mut self, others: &[(Seat, Action)]) {
        let others = others
            .iter()
            .map(|(seat, action)| Input::Act(*seat, EncodedAction::new::<Bluff>(action)));
        self.sealed_inputs
            .replace(Vec::new())
            .unwrap()
            .into_iter()
            .chain(others)
            .for_each(|input| self.feed(input));
    }

    fn card(&self, text: &str) -> String {
        (0..4).map(|index| format!("card-{index}")).find(|id| self.text(id) == text).unwrap()
    }
}

#[test]
fn typing_goes_on_while_others_hand_in_and_is_handed_in_when_time_runs_out() {
    let mut harness = Harness::bluff(Scene::new(3), SeatSet::of(a()));
    harness.frame(vec![Event::Text("Sankt ".into())]);
    harness.feed(Input::Sealed(b()));
    harness.frame(vec![Event::Text("Gallen".into())]);
    harness.seconds_left = Some(10);
    harness.settle();
    assert!(
        harness.text("answer") == "Sankt Gallen"
            && harness.can("time-is-short")
            && harness.cues.contains(&Cue::Warning)
    );
    harness.seconds_left = Some(1);
    harness.settle();
    assert_eq!(
        harness.sealed_inputs,
        Some(vec![Input::Act(
            a(),
            EncodedAction::new::<Bluff>(&Action::Write("Sankt Gallen".into()))
        )])
    );
    assert_eq!(harness.text("hint"), "Waiting for Cy");
}

#[test]
fn a_wrong_pick_is_marked_and_turns_right_once_the_vote_makes_it_the_truth() {
    let mut harness = Harness::bluff(Scene::new(2).writing(&["Bern", "Züri"]), SeatSet::of(a()));
    assert!(!harness.can("bluff-hand-in"));
    harness.click(&[&harness.card("BERN"), &harness.card("ZÜRI"), "bluff-hand-in"]);
    assert_eq!(harness.text("selected"), "ZÜRI");
    harness.open(&[(b(), Action::Pass)]);
    assert!(harness.text("picked-wrong") == "ZÜRI" && harness.cues.contains(&Cue::Wrong));
    harness.click(&[&harness.card("ZÜRI"), "bluff-propose"]);
    harness.open(&[(b(), Action::Pass)]);
    // It is ticked already, so off and on again.
    harness.click(&["vote-0", "vote-0", "bluff-hand-in"]);
    harness.open(&[(b(), Action::Pass)]);
    assert_eq!(
        [harness.text("picked-right"), harness.text("player-0"), harness.text("known")],
        ["ZÜRI", "2", "Where?"]
    );

    harness.click(&["afterword-keep", "afterword-save"]);
    let [Intent::NoteAnswer { is_missed: false, .. }, Intent::Keep(set), Intent::Save(file)] =
        &harness.intents[..]
    else {
        panic!()
    };
    assert!(
        set.title == "Test" && file.text.ends_with("\"Where?\",\"Zürich\",2,1\r\n"),
        "{file:?}"
    );
}

#[test]
fn the_truth_is_told_only_once_it_is_handed_in_and_a_lie_may_follow() {
    let mut harness = Harness::bluff(Scene::new(2), SeatSet::of(a()));
    harness.frame(vec![Event::Text("zürrich".into())]);
    harness.settle();
    assert!(harness.can("bluff-hand-in") && harness.find("own-truth").is_none());
    harness.key(Key::Enter);
    assert!(harness.can("own-truth") && harness.sealed_inputs == Some(Vec::new()));
    harness.click(&["bluff-borrow"]);
    harness.open(&[(b(), Action::Pass)]);
    harness.feed(Input::Draw([0; 32]));
    assert!(harness.find("explanation").is_none());
    harness.click(&["card-0", "bluff-hand-in"]);
    harness.open(&[(b(), Action::Pass)]);
    assert_eq!(harness.text("explanation"), "On the Limmat.");
}

#[test]
fn a_watchers_review_ticks_no_question_that_nobody_got() {
    let mut harness =
        Harness::bluff(Scene::new(2).writing(&["", ""]).picking(&["Bern", "Chur"]), SeatSet::EMPTY);
    harness.feed(Input::TimeOut);
    assert!(harness.can("missed") && !harness.can("known"));
}

#[test]
fn at_a_shared_screen_nobody_sees_what_the_one_before_wrote_or_picked() {
    let mut harness = Harness::bluff(Scene::new(2), SeatSet::first_n(2));
    for lie in ["Thun", "Biel"] {
        assert!(harness.find("answer").is_none() && harness.screen.memory.typed.is_empty());
        harness.key(Key::Enter);
        harness.frame(vec![Event::Text(lie.into())]);
        harness.key(Key::Enter);
    }
    harness.open(&[]);
    harness.feed(Input::Draw([0; 32]));
    for pick in ["BIEL", "ZÜRICH"] {
        assert!(harness.find("selected").is_none() && !harness.can("card-0"));
        harness.click(&["uncover", &harness.card(pick), "bluff-hand-in"]);
    }
    harness.open(&[]);
    assert!(harness.named("picked-").is_empty());
    harness.click(&["bluff-go-on", "bluff-go-on"]);
    harness.open(&[]);
    assert_eq!(
        [harness.text("player-0"), harness.text("player-1"), harness.text("missed")],
        ["0", "3", "Where?"]
    );
}

#[test]
fn the_log_tells_a_lost_connection_from_leaving() {
    for (departure, line) in [
        (Departure::Left, "Bob has left the table."),
        (Departure::LostConnection, "Bob has lost the connection."),
    ] {
        let mut harness = Harness::bluff(Scene::new(3), SeatSet::of(a()));
        harness.feed(Input::Remove(b(), departure));
        assert!(harness.log(None).contains(line), "{}", harness.log(None));
    }
}

#[test]
fn a_screen_that_the_room_sees_shows_no_lie_and_no_pick() {
    let mut harness = Harness::bluff(Scene::new(3), SeatSet::of(a()));
    harness.on_phones = SeatSet::of(Seat::at(1));
    harness.frame(vec![Event::Text("Sankt Gallen".into())]);
    harness.settle();
    assert_eq!(harness.text("answer"), "•".repeat(12));
    harness.click(&["bluff-hand-in"]);
    harness.open(&[(b(), Action::Pass), (c(), Action::Pass)]);
    harness.feed(Input::Draw([1; 32]));
    harness.settle();
    harness.click(&[&harness.card("SANKT GALLEN")]);
    assert!(harness.find("selected").is_none() && harness.text("hint").contains("have chosen"));
    harness.click(&["bluff-hand-in"]);
    harness.open(&[(b(), Action::Pass), (c(), Action::Pass)]);
    harness.settle();
    assert!(harness.named("picked-").is_empty());

    // The author of the card has no say in the vote, and is given a ballot all the same.
    let place: usize = harness.card("SANKT GALLEN")["card-".len()..].parse().unwrap();
    harness.click(&["bluff-go-on"]);
    harness.open(&[(b(), Action::Propose(Claim::Truth(CardId::at(place)))), (c(), Action::Pass)]);
    harness.settle();
    harness.click(&["vote-0", "bluff-hand-in"]);
    assert_eq!(harness.sealed_inputs, Some(Vec::new()));
    assert_eq!(harness.text("hint"), "Waiting for the votes");
}
