//! Where things stand on Duck Isle's screen.

use egui::{Pos2, Rect, Vec2, vec2};

use super::*;
use crate::ui::{
    kit::theme,
    settlers::{camera, dialogs::COLUMN_WIDTH, layout, toolbar},
};

const LOG_WIDTH: f32 = 300.0;

#[test]
fn the_island_fills_the_window_beside_the_log_and_no_harbour_is_under_a_panel() {
    for (seats, pixels, least) in [(4, vec2(1280.0, 720.0), 520.0), (6, vec2(1024.0, 640.0), 400.0)]
    {
        let scale = (pixels / theme::DESIGN_SIZE).min_elem();
        let stage = Rect::from_min_size(Pos2::ZERO, pixels / scale - Vec2::X * LOG_WIDTH);
        let harness = Harness::isle(Scene::classic(seats));
        let size = harness.view().island().size;
        let camera = camera(&harness.screen.animator, &harness.screen.memory, stage);
        let seen = |place| camera.project(layout::fit(size).transform_point3(place), stage);

        let corners = Vec::from_iter(size.corners().iter().map(|it| seen(layout::corner(it))));
        let width = Rect::from_points(&corners).width() * scale;
        println!("for {seats}, the island is {width:.0} px wide");
        assert!(width >= least, "{width} px for {seats}");

        let free = Rect::from_min_max(stage.min, stage.max - vec2(COLUMN_WIDTH, toolbar::HEIGHT));
        for &edge in size.harbours() {
            assert!(free.shrink(15.0).contains(seen(layout::harbour(edge, size))), "{edge:?}");
        }
    }
}

#[test]
fn with_the_largest_text_six_players_can_reach_every_button() {
    let scene = Scene::classic(6).holding(a(), &[(4, Wood), (2, Duck)]);
    let mut harness = Harness::isle(scene.with_cards(a(), &[Card::Plenty, Card::Knight]));
    harness.window = harness::CRAMPED;
    harness.settle();
    for id in ["isle-cards", "play-plenty", "cancel", "isle-pond", "cancel", "turn-trade", "cancel"]
    {
        harness.assert_all_is_in_the_window();
        harness.click(&[id]);
    }
}

#[test]
fn a_hint_covers_nothing_of_the_column() {
    for window in [harness::CRAMPED, theme::DESIGN_SIZE] {
        let mut harness = Harness::isle(Scene::classic(4));
        (harness.window, harness.coach) = (window, Some(Default::default()));
        harness.settle();
        assert!(!harness.area("coach").intersects(harness.area("costs")), "in {window}");
        harness.click(&["coach-ok"]);
        assert!(harness.find("bank-stock").is_some());
    }
}
