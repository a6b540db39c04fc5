//! What is painted on each room's back wall.

use egui::{Align2, Color32, Rect, vec2};
use egui_phosphor::fill as icon;

use crate::{
    rules::bluff::Room,
    ui::kit::{
        sketch::{Sketch, part, spot},
        theme::{INK, PAPER, bold, regular, rgb},
    },
};

/// The wall's own colour reaches a little beyond `wall`.
pub fn paint(sketch: &mut Sketch, wall: Rect, room: Room) {
    sketch.rect(wall.expand(8.0), 0, wall_colour(room));
    match room {
        Room::LectureHall => blackboards(sketch, wall),
        Room::Seminar => whiteboard(sketch, wall),
        Room::Bar => shelves(sketch, wall),
    }
}

fn wall_colour(room: Room) -> Color32 {
    rgb([0xcdbb98, 0xd5dfdc, 0x3a201c][room as usize])
}

fn blackboards(sketch: &mut Sketch, wall: Rect) {
    let chalk = rgb(0xe4eee2);
    for plank in 0..40 {
        let left = plank as f32 / 40.0;
        sketch.rect(
            part(wall, [left, left + 0.024], [0.7, 1.0]),
            0,
            rgb(if plank % 2 == 0 { 0x96693a } else { 0x8a6034 }),
        );
    }
    let boards = [[0.2, 0.495], [0.505, 0.8]].map(|across| part(wall, across, [0.3, 0.68]));
    for board in boards {
        sketch.rect(board.expand(9.0), 4, rgb(0x6b4a28));
        sketch.rect(board, 0, rgb(0x2c4f40));
    }
    for (line, text) in ["a² + b² = c²", "E = mc²", "2 + 2 = 5 ?"].into_iter().enumerate() {
        let top = 0.08 + line as f32 * 0.28;
        sketch.text(
            part(boards[0], [0.07, 0.6], [top, top + 0.26]),
            Align2::LEFT_CENTER,
            text,
            regular(46.0),
            chalk,
        );
    }
    sketch.line(
        [(0.66, 0.8), (0.93, 0.8), (0.93, 0.2), (0.66, 0.8)].map(|(x, y)| spot(boards[0], x, y)),
        4.0,
        chalk,
    );
    sketch.line(
        [(0.08, 0.12), (0.08, 0.85), (0.6, 0.85)].map(|(x, y)| spot(boards[1], x, y)),
        4.0,
        chalk,
    );
    sketch.line(
        (0..=40).map(|step| {
            spot(
                boards[1],
                0.1 + step as f32 * 0.012,
                0.82 - 0.62 * (-((step - 20) as f32 / 8.0).powi(2)).exp(),
            )
        }),
        4.0,
        rgb(0xf6dc7c),
    );
    sketch.icon(spot(boards[1], 0.8, 0.5), 150.0, icon::ATOM, chalk);
    sketch.circle(spot(wall, 0.87, 0.4), 54.0, PAPER);
    sketch.ring(spot(wall, 0.87, 0.4), 54.0, 7.0, INK);
    sketch.line(
        [vec2(-22.0, -18.0), vec2(0.0, 0.0), vec2(40.0, 0.0)].map(|to| spot(wall, 0.87, 0.4) + to),
        6.0,
        INK,
    );
    sketch.icon(spot(wall, 0.13, 0.42), 130.0, icon::GLOBE_HEMISPHERE_WEST, rgb(0x4f7c94));
}

fn whiteboard(sketch: &mut Sketch, wall: Rect) {
    sketch.rect(part(wall, [0.0, 1.0], [0.76, 1.0]), 0, rgb(0x9db8b0));
    for left in [0.06, 0.18] {
        let window = part(wall, [left, left + 0.1], [0.24, 0.7]);
        sketch.rect(window, 0, rgb(0xa9d8f2));
        sketch.icon(spot(window, 0.35 + left, 0.2), 80.0, icon::CLOUD, Color32::WHITE);
        sketch.icon(spot(window, 0.7 - left * 1.5, 0.76), 140.0, icon::TREE, rgb(0x4c9141));
        sketch.outline(window.expand(6.0), 2, 12.0, Color32::WHITE);
        sketch.line([window.left_center(), window.right_center()], 8.0, Color32::WHITE);
    }
    let board = part(wall, [0.34, 0.68], [0.3, 0.66]);
    sketch.rect(board.expand(7.0), 6, rgb(0x98a4ab));
    sketch.rect(board, 3, Color32::WHITE);
    for (x, y, glyph, ink) in [
        (0.14, 0.28, icon::BOOKS, 0x2b4fae),
        (0.14, 0.74, icon::FLASK, 0x239255),
        (0.86, 0.28, icon::CHART_LINE_UP, 0xd9392f),
        (0.86, 0.74, icon::QUESTION, 0x26221c),
    ] {
        sketch.line(
            [
                spot(board, 0.5, 0.5).lerp(spot(board, x, y), 0.3),
                spot(board, 0.5, 0.5).lerp(spot(board, x, y), 0.8),
            ],
            4.0,
            rgb(ink),
        );
        sketch.icon(spot(board, x, y), 70.0, glyph, rgb(ink));
    }
    sketch.icon(board.center(), 110.0, icon::LIGHTBULB, rgb(0xf0b429));
    let cork = part(wall, [0.78, 0.93], [0.3, 0.62]);
    sketch.rect(cork, 4, rgb(0xc49a62));
    for (note, paper) in (0..6).zip([0xfff3a0, 0xffc4d6, 0xffffff, 0xbfe6f5].into_iter().cycle()) {
        let at = spot(
            cork,
            0.2 + (note % 3) as f32 * 0.3,
            0.26 + (note / 3) as f32 * 0.44 + (note % 2) as f32 * 0.05,
        );
        sketch.rect(Rect::from_center_size(at, vec2(66.0, 66.0)), 2, rgb(paper));
        sketch.circle(at - vec2(0.0, 25.0), 5.0, rgb(0xd9392f));
    }
}

fn shelves(sketch: &mut Sketch, wall: Rect) {
    for (row, column) in (0..20).flat_map(|row| (0..26).map(move |column| (row, column))) {
        let corner =
            wall.min + vec2(column as f32 * 80.0 - (row % 2) as f32 * 30.0, row as f32 * 32.0);
        sketch.rect(
            Rect::from_min_size(corner, vec2(75.0, 27.0)).intersect(wall),
            2,
            rgb([0x55291f, 0x4b241c, 0x5e3023][(row * 5 + column * column) % 3]),
        );
    }
    for across in [[0.1, 0.39], [0.61, 0.9]] {
        let case = part(wall, across, [0.26, 0.64]);
        sketch.rect(case, 6, rgb(0x7d5226));
        sketch.outline(case, 6, 9.0, rgb(0x24140e));
        for level in [0.48, 0.96] {
            for (place, glass) in (0..13).zip(
                [0x2f7d46, 0xd98a26, 0x8e2f1e, 0xbfe6f5, 0x27507d]
                    .into_iter()
                    .cycle()
                    .skip((level * 3.0) as usize),
            ) {
                let (foot, height) = (
                    spot(case, 0.06 + place as f32 * 0.073, level),
                    52.0 + (place * 7 % 4) as f32 * 6.0,
                );
                sketch.rect(
                    Rect::from_min_max(foot - vec2(14.0, height), foot + vec2(14.0, 0.0)),
                    7,
                    rgb(glass),
                );
                sketch.rect(
                    Rect::from_min_max(
                        foot - vec2(5.0, height + 26.0),
                        foot + vec2(5.0, -height + 4.0),
                    ),
                    2,
                    rgb(glass),
                );
                sketch.rect(
                    Rect::from_center_size(foot - vec2(0.0, 26.0), vec2(22.0, 20.0)),
                    1,
                    PAPER,
                );
            }
            sketch.line([spot(case, 0.0, level), spot(case, 1.0, level)], 9.0, rgb(0x24140e));
        }
    }
    let sign = part(wall, [0.415, 0.585], [0.36, 0.58]);
    sketch.rect(sign, 24, rgb(0x1c1014));
    sketch.outline(sign, 24, 6.0, rgb(0x5fe0e6));
    sketch.text(sign.shrink(24.0), Align2::CENTER_CENTER, "BLUFF", bold(92.0), rgb(0xff7ac0));
}
