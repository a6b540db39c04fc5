//! Bluff's screen, used with clicks and keys against the real rules.

use egui::{Event, Key};

use super::BluffScreen;
use crate::{
    rules::{
        EncodedAction, Input, Seat, SeatSet,
        bluff::{Action, Bluff, tests::*},
    },
    ui::{kit::sound::Cue, menus::Intent, test_desk},
};

type Desk = test_desk::Desk<BluffScreen>;

impl Desk {
    fn bluff(scene: Scene, own: SeatSet) -> Self {
        let mut desk = Self::of(BluffScreen::new(scene.0), own);
        desk.envelope = Some(Vec::new());
        desk
    }

    /// Opens what was handed in here, with these from the others.
    fn open(&mut self, others: &[(Seat, Action)]) {
        let others = others
            .iter()
            .map(|(seat, action)| Input::Act(*seat, EncodedAction::new::<Bluff>(action)));
        self.envelope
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
    let mut desk = Desk::bluff(Scene::new(3), SeatSet::of(a()));
    desk.frame(vec![Event::Text("Sankt ".into())]);
    desk.feed(Input::Sealed(b()));
    desk.frame(vec![Event::Text("Gallen".into())]);
    desk.seconds_left = Some(10);
    desk.settle();
    assert!(
        desk.text("answer") == "Sankt Gallen"
            && desk.can("time-is-short")
            && desk.cues.contains(&Cue::Warning)
    );
    desk.seconds_left = Some(1);
    desk.settle();
    assert_eq!(
        desk.envelope,
        Some(vec![Input::Act(
            a(),
            EncodedAction::new::<Bluff>(&Action::Write("Sankt Gallen".into()))
        )])
    );
    assert_eq!(desk.text("hint"), "Waiting for Cy");
}

#[test]
fn a_wrong_pick_is_marked_and_turns_right_once_the_vote_makes_it_the_truth() {
    let mut desk = Desk::bluff(Scene::new(2).writing(&["Bern", "Züri"]), SeatSet::of(a()));
    assert!(!desk.can("bluff-hand-in"));
    desk.click(&[&desk.card("BERN"), &desk.card("ZÜRI"), "bluff-hand-in"]);
    assert_eq!(desk.text("selected"), "ZÜRI");
    desk.open(&[(b(), Action::Pass)]);
    assert!(desk.text("picked-wrong") == "ZÜRI" && desk.cues.contains(&Cue::Wrong));
    desk.click(&[&desk.card("ZÜRI"), "bluff-propose"]);
    desk.open(&[(b(), Action::Pass)]);
    // It is ticked already, so off and on again.
    desk.click(&["vote-0", "vote-0", "bluff-hand-in"]);
    desk.open(&[(b(), Action::Pass)]);
    assert_eq!(
        [desk.text("picked-right"), desk.text("player-0"), desk.text("known")],
        ["ZÜRI", "2", "Where?"]
    );

    desk.click(&["afterword-keep", "afterword-save"]);
    let [Intent::Keep(set), Intent::Save(file)] = &desk.intents[..] else { panic!() };
    assert!(
        set.title == "Test" && file.text.ends_with("\"Where?\",\"Zürich\",2,1\r\n"),
        "{file:?}"
    );
}

#[test]
fn at_a_shared_screen_nobody_sees_what_the_one_before_wrote_or_picked() {
    let mut desk = Desk::bluff(Scene::new(2), SeatSet::first_n(2));
    for lie in ["Thun", "Biel"] {
        assert!(desk.find("answer").is_none() && desk.screen.form.typed.is_empty());
        desk.key(Key::Enter);
        desk.frame(vec![Event::Text(lie.into())]);
        desk.key(Key::Enter);
    }
    desk.open(&[]);
    desk.feed(Input::Draw([0; 32]));
    for pick in ["BIEL", "ZÜRICH"] {
        assert!(desk.find("selected").is_none() && !desk.can("card-0"));
        desk.click(&["uncover", &desk.card(pick), "bluff-hand-in"]);
    }
    desk.open(&[]);
    assert!(desk.named("picked-").is_empty());
    desk.click(&["bluff-go-on", "bluff-go-on"]);
    desk.open(&[]);
    assert_eq!(
        [desk.text("player-0"), desk.text("player-1"), desk.text("missed")],
        ["0", "3", "Where?"]
    );
}
