//! Duck Isle's screen, used with clicks and keys against the real rules.

use egui::Key;

use super::Harvest;
use crate::{
    rules::{
        EncodedAction, Input, SeatSet,
        index::Index,
        settlers::{Action, Card, Hand, Purchase, Settlers, View, tests::*},
    },
    ui::{harness, kit::sound::Cue},
};

type Harness = harness::Harness<Harvest>;

impl Harness {
    /// The first player sits here.
    fn isle(scene: Scene) -> Self {
        let mut harness = Self::of(Settlers::clone(&scene), SeatSet::of(a()));
        harness.screen.animator.on_turn = Some(a());
        harness
    }

    fn view(&self) -> View<'_> {
        self.screen.animator.view(Some(a()))
    }
}

#[test]
fn only_legal_and_affordable_places_light_up_and_a_click_builds() {
    let scene = Scene::original(2).settled(a(), LINE[0]).paved(a(), &LINE[..3]);
    let mut harness =
        Harness::isle(scene.affording(a(), Purchase::Settlement).affording(a(), Purchase::City));
    let [site, home] = [LINE[2], LINE[0]].map(|point| corner(point).index().to_string());
    assert_eq!(
        (harness.named("spot-settlement-"), harness.named("spot-city-")),
        (vec![&*site], vec![&*home])
    );
    assert_eq!(harness.named("spot-road-").len(), harness.view().routes(a()).len());
    harness.click(&["buy-city"]);
    assert_eq!(harness.named("spot-").len(), 1);
    harness.click(&[&format!("spot-city-{home}"), &format!("spot-settlement-{site}")]);
    assert!(
        harness.named("spot-").is_empty()
            && !harness.can("buy-road")
            && harness.cues.contains(&Cue::Build)
    );
    assert_eq!(harness.text("player-0"), "3 0 0 0 2 0");
}

#[test]
fn a_harvest_counts_only_once_the_dice_have_been_seen() {
    let mut harness = Harness::isle(Scene::original(2).unrolled().city(a(), RING[0]));
    harness.key(Key::Space);
    harness.feed_dice(4, 5);
    (0..6).for_each(|_| harness.frame(vec![]));
    assert_eq!(harness.text("hand-stone"), "0");
    harness.settle();
    assert_eq!(harness.text("hand-stone"), "2");
}

#[test]
fn a_seven_asks_for_half_the_hand_then_for_a_tile_and_a_victim() {
    let scene = Scene::classic(3).unrolled().holding(a(), &[(7, Wood), (1, Duck)]);
    let scene = scene
        .settled(b(), RING[0])
        .settled(c(), RING[3])
        .holding(b(), &[(1, Grain)])
        .holding(c(), &[(1, Brick)]);
    let mut harness = Harness::isle(scene);
    harness.click(&["turn-roll"]);
    harness.feed_dice(3, 4);
    harness.settle();
    harness.click(&[
        "discard-duck",
        "discard-wood",
        "discard-wood",
        "discard-less-duck",
        "discard-wood",
    ]);
    assert!(!harness.can("confirm") && !harness.can("discard-stone"));
    harness.click(&["discard-wood", "confirm"]);
    assert_eq!(harness.named("spot-robber-").len(), 18);
    harness.click(&[&format!("spot-robber-{}", tile(MIDDLE).index()), "victim-2"]);
    harness.feed(Input::Draw([0; 32]));
    assert_eq!(harness.view().hand(), hand(&[(3, Wood), (1, Brick), (1, Duck)]));
    harness.assert_passed("notice-stolen", Cue::Sneak);
    assert!(!harness.log(None).contains("brick"), "the log is public");
}

#[test]
fn the_bank_the_pond_and_the_cards_do_their_work() {
    let scene =
        Scene::original(2).holding(a(), &[(4, Wood), (2, Duck)]).holding(b(), &[(3, Grain)]);
    let mut harness =
        Harness::isle(scene.with_cards(a(), &[Card::Monopoly, Card::Plenty, Card::Point]));
    harness.key(Key::T);
    assert!(!harness.can("give-duck") && !harness.can("isle-with-players"));
    harness.click(&["give-wood", "take-duck", "confirm", "isle-pond", "ducks-less", "confirm"]);
    harness.click(&[
        "isle-cards",
        "play-plenty",
        "take-stone",
        "cancel",
        "isle-cards",
        "play-monopoly",
        "take-grain",
        "confirm",
        "isle-cards",
    ]);
    assert!(!harness.can("play-plenty"));
    harness.click(&["play-point"]);
    assert_eq!(
        (harness.view().hand(), harness.text("player-0")),
        (hand(&[(3, Grain), (1, Duck)]), "1 4 1 3 0 0")
    );
}

#[test]
fn at_a_shared_screen_each_hand_is_covered_until_its_owner_takes_over() {
    let mut harness =
        Harness::isle(Scene::classic(3).holding(a(), &[(2, Wood)]).holding(b(), &[(1, Grain)]));
    harness.own = SeatSet::first_n(2);
    harness.settle();
    assert!(!harness.can("hand-wood") && !harness.can("turn-trade"));
    harness.click(&[
        "uncover",
        "turn-trade",
        "isle-with-players",
        "give-wood",
        "take-grain",
        "partner-2",
        "confirm",
    ]);
    assert!(!harness.can("hand-grain") && harness.find("offer").is_none());
    harness.click(&[
        "uncover",
        "trade-negotiate",
        "take-wood",
        "confirm",
        "uncover",
        "isle-accept",
    ]);
    assert_eq!((harness.view().hand(), harness.text("hand-grain")), (Hand::of(1, Grain), "1"));
    harness.feed(Input::Act(a(), EncodedAction::new::<Settlers>(&Action::EndTurn)));
    assert!(harness.can("uncover") && !harness.can("hand-wood"));
}
