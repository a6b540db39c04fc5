//! Duck Isle's screen, used with clicks and keys against the real rules.

mod looks;

use egui::Key;

use super::Harvest;
use crate::{
    rules::{
        EncodedAction, Input, Level, Seat, SeatSet,
        index::Index,
        settlers::{
            Action, Card, CardPlay, Hand, Purchase, Settlers, Stage, Terms, View, tests::*,
        },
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

    fn act(&mut self, seat: Seat, action: Action) {
        self.feed(Input::Act(seat, EncodedAction::new::<Settlers>(&action)));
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
fn at_a_shared_screen_each_hand_is_covered_but_all_may_watch_the_roll() {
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
        "trade-with-1",
    ]);
    assert_eq!((harness.view().hand(), harness.text("hand-grain")), (Hand::of(1, Grain), "1"));
    harness.act(a(), Action::EndTurn);
    harness.click(&["turn-roll"]);
    assert!(harness.view().stage() == Stage::Rolling && !harness.can("hand-wood"));
}

#[test]
fn the_answers_stand_together_until_the_maker_takes_one() {
    let scene = Scene::classic(3).holding(a(), &[(2, Wood)]).holding(b(), &[(1, Brick)]);
    let mut harness = Harness::isle(scene.holding(c(), &[(1, Grain)]));
    harness.click(&["turn-trade", "isle-with-players", "give-wood", "take-grain", "confirm"]);
    let id = harness.view().offer().unwrap().id;
    harness
        .act(b(), Action::Counter(id, Terms { give: Hand::of(1, Brick), take: Hand::of(2, Wood) }));
    assert_eq!(
        [harness.text("reply-1"), harness.text("reply-2")],
        ["gives 1 brick for 2 wood", "is thinking …"]
    );
    assert!(
        harness.can("trade-with-1") && harness.can("isle-withdraw") && !harness.can("turn-end")
    );
    harness.act(c(), Action::Accept(id));
    harness.click(&["trade-with-2"]);
    assert_eq!(harness.view().hand(), hand(&[(1, Wood), (1, Grain)]));
}

#[test]
fn an_offer_that_one_cannot_pay_declines_itself_but_not_at_once() {
    let answers_in_time = |held| {
        let mut scene = Scene::classic(3).holding(a(), &[(1, Wood)]).holding(b(), &[(1, held)]);
        scene.offer(&[(1, Wood)], &[(1, Grain)]);
        let mut harness = Harness::of(Settlers::clone(&scene), SeatSet::of(b()));
        // After three seconds, and after ten.
        [43, 118].map(|frames| {
            (0..frames).for_each(|_| harness.frame(vec![]));
            harness.view().answers().len()
        })
    };
    assert_eq!([answers_in_time(Brick), answers_in_time(Grain)], [[0, 1], [0, 0]]);
}

#[test]
fn the_keyboard_builds_and_takes_back_and_a_knight_is_called_off_unseen() {
    let scene = Scene::classic(2).settled(a(), RING[0]).affording(a(), Purchase::City);
    let mut harness = Harness::isle(scene.with_cards(a(), &[Card::Knight]));
    assert!(
        harness
            .text(&format!("spot-city-{}", corner(RING[0]).index()))
            .contains("Cards in 36 rolls: 6")
    );
    for to_the_board in [Key::B, Key::Num3] {
        [to_the_board, Key::Enter].into_iter().for_each(|key| harness.key(key));
        assert_eq!(harness.view().points(a()), 2);
        harness.key(Key::U);
    }
    assert_eq!((harness.view().points(a()), harness.can("isle-undo")), (1, false));

    harness.click(&["isle-cards", "play-knight"]);
    assert_eq!(harness.named("spot-").len(), 18);
    harness.click(&["cancel"]);
    assert!(!harness.log(None).contains("Knight"));
    harness.click(&["isle-cards", "play-knight", &format!("spot-robber-{}", tile(MIDDLE).index())]);
    assert!(harness.log(Some(a())).contains("You move the robber: stone 9"));
}

#[test]
fn the_log_sums_a_harvest_and_names_who_paid_a_monopoly() {
    let scene = Scene::original(3).unrolled().settled(b(), RING[0]).holding(c(), &[(3, Wood)]);
    let mut harness = Harness::isle(scene.with_cards(a(), &[Card::Monopoly]));
    harness.key(Key::Space);
    harness.feed_dice(1, 1);
    harness.settle();
    harness.act(a(), Action::Play(CardPlay::Monopoly(Wood)));
    let log = harness.log(Some(a())).replace(super::art::glyph(Wood), "*").replace('\u{a0}', " ");
    for line in [
        "You roll 2 (1 and 1).",
        "Bob gets * 2 wood.",
        "Cy hands you * 3 wood.",
        "You get * 5 wood.",
    ] {
        assert!(log.contains(line), "{log}");
    }
}

#[test]
fn at_a_shared_screen_the_victim_learns_what_was_stolen_when_they_take_over() {
    let scene = Scene::original(2).holding(b(), &[(1, Grain)]);
    let mut harness = Harness::isle(scene.with_cards(a(), &[Card::Knight]));
    harness.own = SeatSet::first_n(2);
    harness.act(a(), Action::Play(CardPlay::Knight(Some(b()))));
    harness.feed(Input::Draw([0; 32]));
    harness.act(a(), Action::EndTurn);
    assert!(harness.find("loss").is_none());
    harness.click(&["uncover"]);
    assert_eq!(harness.text("loss"), "Ada has taken 1 grain from you.");
}

#[test]
fn ducks_in_a_rivals_hand_are_counted_and_warned_of() {
    let harness = |ducks| Harness::isle(Scene::original(2).holding(b(), &[(ducks, Duck)]));
    assert!(harness(23).find("duck-warning").is_none());
    assert_eq!(harness(24).text("duck-warning"), "Bob has 24 of 30 ducks!");
}

/// Ada is a bot and on turn. Bob sits here.
fn beside_a_bot() -> Harness {
    let scene = Scene::classic(2).holding(a(), &[(2, Wood)]).holding(b(), &[(1, Grain)]);
    let mut harness = Harness::isle(scene);
    (harness.own, harness.players[0].bot) = (SeatSet::of(b()), Some(Level::Normal));
    harness
}

fn is_put_to_bob(harness: &mut Harness, take: Hand) -> bool {
    let terms = Terms { give: Hand::of(1, Wood), take };
    harness.act(a(), Action::Offer { to: SeatSet::of(b()), terms });
    harness.view().offer().is_some()
}

#[test]
fn among_bots_an_offer_that_one_cannot_pay_holds_nothing_up() {
    let mut harness = beside_a_bot();
    assert!(!is_put_to_bob(&mut harness, Hand::of(1, Brick)));
    assert!(is_put_to_bob(&mut harness, Hand::of(1, Grain)));
}

#[test]
fn offers_are_declined_for_this_turn_or_a_bots_for_good() {
    for (button, is_put_in_next_turn) in [("isle-decline-turn", true), ("isle-decline-bot", false)]
    {
        let mut harness = beside_a_bot();
        assert!(is_put_to_bob(&mut harness, Hand::of(1, Grain)));
        harness.click(&[button]);
        assert!(!is_put_to_bob(&mut harness, Hand::of(1, Grain)));
        for (ends, rolls) in [(a(), b()), (b(), a())] {
            harness.act(ends, Action::EndTurn);
            assert_eq!(harness.can("isle-hear-bots"), rolls == b() && !is_put_in_next_turn);
            harness.act(rolls, Action::Roll);
            harness.feed_dice(1, 1);
            harness.settle();
        }
        assert_eq!(is_put_to_bob(&mut harness, Hand::of(1, Grain)), is_put_in_next_turn);
    }
}

#[test]
fn an_open_offer_is_filled_in_by_its_answers_and_the_log_has_one_line_for_the_talks() {
    let scene = Scene::classic(3).holding(a(), &[(1, Grain)]).holding(b(), &[(1, Brick)]);
    let mut harness = Harness::isle(scene);
    let log = |harness: &Harness| {
        let log = harness.log(Some(a())).replace('\u{a0}', " ");
        [Grain, Brick]
            .iter()
            .fold(log, |log, &it| log.replace(&format!("{} ", super::art::glyph(it)), ""))
    };
    harness.click(&["turn-trade", "give-grain", "confirm"]);
    let id = harness.view().offer().unwrap().id;
    harness.act(c(), Action::Decline(id));
    let terms = Terms { give: Hand::of(1, Brick), take: Hand::of(1, Grain) };
    harness.act(b(), Action::Counter(id, terms));
    assert_eq!(
        log(&harness),
        "You offer 1 grain for any card. No: Cy. Bob would give 1 brick for 1 grain.\n"
    );
    harness.click(&["trade-with-1"]);
    assert_eq!(log(&harness), "You give Bob 1 grain, and get 1 brick.\n");
}

#[test]
fn at_a_shared_screen_offers_are_answered_and_withdrawn_from_the_cover() {
    let scene = Scene::classic(3).holding(a(), &[(2, Wood)]).holding(b(), &[(1, Grain)]);
    let mut harness = Harness::isle(scene);
    harness.own = SeatSet::first_n(3);
    harness.settle();
    harness.click(&["uncover", "isle-hide-hand"]);
    assert!(!harness.can("hand-wood"));
    harness.click(&[
        "uncover",
        "turn-trade",
        "give-wood",
        "take-grain",
        "confirm",
        "isle-withdraw",
    ]);
    let offer_again = ["uncover", "turn-trade", "confirm"];
    harness.click(&offer_again);
    harness.click(&["trade-decline", "isle-cover-agree"]);
    assert_eq!(harness.view().answers().len(), 1, "Cy has no grain");
    harness.click(&["trade-decline"]);
    assert!(harness.view().offer().is_none() && !harness.can("hand-wood"));
    harness.click(&["uncover", "turn-trade", "partner-2", "confirm", "isle-cover-agree"]);
    assert_eq!(harness.view().hand(), hand(&[(1, Wood), (1, Grain)]));
}

#[test]
fn a_late_second_enter_does_not_open_the_next_players_hand() {
    let scene = Scene::classic(2).holding(a(), &[(2, Wood)]).holding(b(), &[(1, Grain)]);
    let mut harness = Harness::isle(scene);
    harness.own = SeatSet::first_n(2);
    harness.settle();
    harness.click(&["uncover", "turn-trade", "give-wood", "take-grain"]);
    [Key::Enter, Key::Enter].into_iter().for_each(|key| harness.key(key));
    assert!(harness.view().offer().is_some() && !harness.can("hand-grain"));
    harness.click(&["uncover"]);
    assert_eq!(harness.text("hand-grain"), "1");
}
