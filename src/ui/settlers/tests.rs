//! Duck Isle's screen, used with clicks and keys against the real rules.

use egui::Key;

use super::IsleScreen;
use crate::{
    rules::{
        EncodedAction, Input, SeatSet,
        index::Index,
        settlers::{Action, Card, Hand, Purchase, Settlers, View, tests::*},
    },
    ui::{kit::sound::Cue, screen::GameScreen, test_desk},
};

type Desk = test_desk::Desk<IsleScreen>;

impl Desk {
    /// The first player sits here.
    fn isle(scene: Scene) -> Self {
        Self::of(IsleScreen::new(Settlers::clone(&scene)), SeatSet::of(a()))
    }

    fn view(&self) -> View<'_> {
        self.screen.stage.view(Some(a()))
    }
}

#[test]
fn only_legal_and_affordable_places_light_up_and_a_click_builds() {
    let scene = Scene::original(2).settled(a(), LINE[0]).paved(a(), &LINE[..3]);
    let mut desk =
        Desk::isle(scene.affording(a(), Purchase::Settlement).affording(a(), Purchase::City));
    let [site, home] = [LINE[2], LINE[0]].map(|point| corner(point).index().to_string());
    assert_eq!(
        (desk.named("spot-settlement-"), desk.named("spot-city-")),
        (vec![&*site], vec![&*home])
    );
    assert_eq!(desk.named("spot-road-").len(), desk.view().routes(a()).len());
    desk.click(&["buy-city"]);
    assert_eq!(desk.named("spot-").len(), 1);
    desk.click(&[&format!("spot-city-{home}"), &format!("spot-settlement-{site}")]);
    assert!(
        desk.named("spot-").is_empty() && !desk.can("buy-road") && desk.cues.contains(&Cue::Build)
    );
    assert_eq!(desk.text("player-0"), "3 0 0 0 2 0");
}

#[test]
fn a_harvest_counts_only_once_the_dice_have_been_seen() {
    let mut desk = Desk::isle(Scene::original(2).unrolled().city(a(), RING[0]));
    desk.key(Key::Space);
    desk.feed_dice(4, 5);
    (0..6).for_each(|_| desk.frame(vec![]));
    assert_eq!(desk.text("hand-stone"), "0");
    desk.settle();
    assert_eq!(desk.text("hand-stone"), "2");
}

#[test]
fn a_seven_asks_for_half_the_hand_then_for_a_tile_and_a_victim() {
    let scene = Scene::classic(3).unrolled().holding(a(), &[(7, Wood), (1, Duck)]);
    let scene = scene
        .settled(b(), RING[0])
        .settled(c(), RING[3])
        .holding(b(), &[(1, Grain)])
        .holding(c(), &[(1, Brick)]);
    let mut desk = Desk::isle(scene);
    desk.click(&["turn-roll"]);
    desk.feed_dice(3, 4);
    desk.settle();
    desk.click(&[
        "discard-duck",
        "discard-wood",
        "discard-wood",
        "discard-less-duck",
        "discard-wood",
    ]);
    assert!(!desk.can("confirm") && !desk.can("discard-stone"));
    desk.click(&["discard-wood", "confirm"]);
    assert_eq!(desk.named("spot-robber-").len(), 18);
    desk.click(&[&format!("spot-robber-{}", tile(MIDDLE).index()), "victim-2"]);
    desk.feed(Input::Draw([0; 32]));
    assert_eq!(desk.view().hand(), hand(&[(3, Wood), (1, Brick), (1, Duck)]));
    desk.assert_passed("notice-stolen", Cue::Robber);
    assert!(
        desk.screen.log(&desk.players).iter().all(|(_, line)| !line.contains("brick")),
        "the log is public"
    );
}

#[test]
fn the_bank_the_pond_and_the_cards_do_their_work() {
    let scene =
        Scene::original(2).holding(a(), &[(4, Wood), (2, Duck)]).holding(b(), &[(3, Grain)]);
    let mut desk = Desk::isle(scene.with_cards(a(), &[Card::Monopoly, Card::Plenty, Card::Point]));
    desk.key(Key::T);
    assert!(!desk.can("give-duck") && !desk.can("isle-with-players"));
    desk.click(&["give-wood", "take-duck", "confirm", "isle-pond", "ducks-less", "confirm"]);
    desk.click(&[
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
    assert!(!desk.can("play-plenty"));
    desk.click(&["play-point"]);
    assert_eq!(
        (desk.view().hand(), desk.text("player-0")),
        (hand(&[(3, Grain), (1, Duck)]), "1 4 1 3 0 0")
    );
}

#[test]
fn at_a_shared_screen_each_hand_is_covered_until_its_owner_takes_over() {
    let mut desk =
        Desk::isle(Scene::classic(3).holding(a(), &[(2, Wood)]).holding(b(), &[(1, Grain)]));
    desk.own = SeatSet::first_n(2);
    desk.settle();
    assert!(!desk.can("hand-wood") && !desk.can("turn-trade"));
    desk.click(&[
        "uncover",
        "turn-trade",
        "isle-with-players",
        "give-wood",
        "take-grain",
        "partner-2",
        "confirm",
    ]);
    assert!(!desk.can("hand-grain") && desk.find("offer").is_none());
    desk.click(&["uncover", "trade-negotiate", "take-wood", "confirm", "uncover", "isle-accept"]);
    assert_eq!((desk.view().hand(), desk.text("hand-grain")), (Hand::of(1, Grain), "1"));
    desk.feed(Input::Act(a(), EncodedAction::new::<Settlers>(&Action::EndTurn)));
    assert!(desk.can("uncover") && !desk.can("hand-wood"));
}
