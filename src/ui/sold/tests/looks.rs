//! Where things stand on Sold's screen, and what moves there.

use egui::{Pos2, Rect};

use super::*;
use crate::{
    rules::sold::Field,
    ui::{
        preferences::Motion,
        sold::{camera, drama::Drama, layout},
    },
};

impl Harness {
    fn camera_yaw(&self) -> f32 {
        camera(&self.screen.animator, &self.screen.memory, self.stage()).yaw()
    }

    fn stage(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.window)
    }

    fn dramas_of_roll(&mut self, first: u8, second: u8) -> Vec<Drama> {
        self.click(&["turn-roll"]);
        self.feed_dice(first, second);
        let mut dramas = Vec::from_iter((0..80).filter_map(|_| {
            self.frame(vec![]);
            Some(self.screen.animator.drama()?.0)
        }));
        dramas.dedup();
        dramas
    }
}

/// A position, the roll that leads to a decision in it, and one of that decision's buttons.
type Decision = (Scene, Option<(u8, u8)>, &'static str);

fn decisions() -> [Decision; 3] {
    [
        (Scene::new(6), Some((1, 2)), "buy-no"),
        (Scene::new(6).imprisoned(a()), None, "gulag-bail"),
        (Scene::new(6).cash(a(), 0).owns(a(), &[39]), Some((1, 3)), "debt-give-up"),
    ]
}

#[test]
fn decisions_stand_beside_the_board() {
    for (scene, roll, button) in decisions() {
        let mut harness = Harness::new(scene);
        roll.into_iter().for_each(|(first, second)| harness.roll(first, second));
        let camera = camera(&harness.screen.animator, &harness.screen.memory, harness.stage());
        let fields = Field::all().map(|it| camera.project(layout::centre(it), harness.stage()).x);
        let left_edge = harness.find(button).unwrap().at[0] as f32 - 120.0;
        assert!(fields.fold(0.0, f32::max) < left_edge, "{button}");
    }
}

#[test]
fn with_the_largest_text_every_decision_and_dialog_can_be_reached() {
    for (scene, roll, button) in decisions() {
        let mut harness = Harness::new(scene);
        harness.window = harness::CRAMPED;
        harness.settle();
        roll.into_iter().for_each(|(first, second)| harness.roll(first, second));
        assert!(harness.can(button));
        harness.assert_all_is_in_the_window();
        assert!(button != "buy-yes" || harness.find("rent-on-deed").is_some());
    }
    let mut harness = Harness::new(Scene::new(6).owns(a(), &[1, 3]).owns(b(), &[5]));
    harness.window = harness::CRAMPED;
    harness.settle();
    for id in ["sold-property", "work-build", "deed-1", "confirm"] {
        harness.click(&[id]);
        harness.assert_all_is_in_the_window();
    }
}

#[test]
fn a_card_shrinks_to_a_line_for_one_turn_and_then_goes() {
    let mut harness = Harness::new(Scene::new(2).at(a(), 39).at(b(), 6));
    harness.own = SeatSet::of(a());
    harness.roll(1, 2);
    harness.feed(rules::Input::Draw([0; 32]));
    for is_kept in [true, false] {
        harness.feed(rules::Input::TimeOut);
        for _ in 0..10 {
            if harness.game().awaiting() == rules::Awaiting::Chance {
                harness.feed_dice(1, 3);
                harness.settle();
            }
        }
        assert_eq!(harness.find("card-ok").is_some(), is_kept);
    }
}

#[test]
fn the_big_moments_are_staged_unless_motion_is_reduced() {
    let rent = || Scene::new(2).owns(b(), &[1, 3]).built(3, 5);
    let ruin = Drama::RuinousRent { guest: a(), owner: b(), field: field(3) };
    assert_eq!(Harness::new(rent()).dramas_of_roll(1, 2), [ruin]);
    assert_eq!(Harness::new(Scene::new(2).at(a(), 25)).dramas_of_roll(2, 3), [Drama::Arrest(a())]);
    assert_eq!(Harness::new(Scene::new(2).owns(b(), &[3])).dramas_of_roll(1, 2), []);

    let mut calm = Harness::new(rent());
    calm.motion.is_reduced = true;
    assert_eq!(calm.dramas_of_roll(1, 2), []);
    assert_eq!(calm.text("player-0"), "1050");
}

#[test]
fn the_board_turns_to_the_active_player_unless_it_is_to_keep_still() {
    for (turns_board, yaw) in [(true, layout::yaw(field(15))), (false, 0.0)] {
        let mut harness = Harness::new(Scene::new(2).at(a(), 8).owns(a(), &[15]));
        harness.motion = Motion { turns_board, ..Motion::FULL };
        harness.roll(3, 4);
        assert!((harness.camera_yaw() - yaw).abs() < 0.01, "{}", harness.camera_yaw());
    }
}
