//! The picture on an event card. It shows what the card does, so a board's own cards have one too.

use egui::{CornerRadius, Rect};
use egui_phosphor::fill as icon;

use crate::{
    rules::sold::{Effect, Field},
    ui::kit::{
        sketch::{Sketch, part, spot},
        theme::rgb,
    },
};

const DAY: [u32; 2] = [0xa9dcf5, 0x78a857];
const DUSK: [u32; 2] = [0xf6c48a, 0x9a7448];
const NIGHT: [u32; 2] = [0x2c3a5e, 0x4d5a63];

/// An icon: where its middle is across and down, its size in widths of the picture, its colour and its tilt.
type Figure = (&'static str, f32, f32, f32, u32, f32);

const SUN: Figure = (icon::SUN, 0.76, 0.16, 0.34, 0xffd23f, 0.0);
const CLOUD: Figure = (icon::CLOUD, 0.28, 0.18, 0.38, 0xffffff, 0.0);
const MOON: Figure = (icon::MOON, 0.78, 0.15, 0.26, 0xf3e6b0, 0.0);
const RAIN: Figure = (icon::CLOUD_RAIN, 0.34, 0.22, 0.5, 0x6b7488, 0.0);

fn scene(effect: Effect) -> ([u32; 2], Vec<Figure>) {
    let runner = |colour| (icon::PERSON_SIMPLE_RUN, 0.36, 0.6, 0.62, colour, 0.0);
    let crowd = (icon::USERS_THREE, 0.5, 0.68, 0.76, 0x27507d, 0.0);
    match effect {
        Effect::Advance { to: Field::START } => {
            (DAY, vec![SUN, runner(0x27507d), (icon::MONEY_WAVY, 0.74, 0.5, 0.42, 0x2f7d47, -0.3)])
        }
        Effect::Advance { .. } => (
            DAY,
            vec![SUN, CLOUD, (icon::SIGNPOST, 0.76, 0.58, 0.46, 0x7a5230, 0.0), runner(0xb8362b)],
        ),
        Effect::NextTurnstile => {
            (DAY, vec![CLOUD, (icon::BARRICADE, 0.72, 0.64, 0.5, 0xb8362b, 0.0), runner(0x27507d)])
        }
        Effect::NextUtility => (
            DUSK,
            vec![
                (icon::FACTORY, 0.5, 0.58, 0.78, 0x4d5a63, 0.0),
                (icon::LIGHTNING, 0.72, 0.24, 0.4, 0xb8362b, 0.2),
            ],
        ),
        Effect::Back { .. } => (
            DUSK,
            vec![
                (icon::ARROW_U_UP_LEFT, 0.5, 0.24, 0.52, 0xb8362b, 0.0),
                (icon::FOOTPRINTS, 0.5, 0.66, 0.56, 0x26221c, -1.2),
            ],
        ),
        Effect::Gulag => (
            NIGHT,
            vec![
                MOON,
                (icon::POLICE_CAR, 0.5, 0.62, 0.78, 0xf5eedd, 0.0),
                (icon::SIREN, 0.3, 0.24, 0.34, 0xff6a5a, -0.2),
            ],
        ),
        Effect::Release => (
            DAY,
            vec![
                SUN,
                (icon::DOOR_OPEN, 0.42, 0.54, 0.74, 0x7a5230, 0.0),
                (icon::KEY, 0.74, 0.72, 0.44, 0xf2bf4f, 0.0),
            ],
        ),
        Effect::Receive { .. } => (
            DAY,
            vec![
                (icon::COINS, 0.5, 0.24, 0.44, 0xd99a1c, 0.2),
                (icon::PIGGY_BANK, 0.5, 0.62, 0.8, 0xe9799f, 0.0),
            ],
        ),
        Effect::Pay { .. } => (
            DUSK,
            vec![
                RAIN,
                (icon::WALLET, 0.42, 0.66, 0.62, 0x5a3a22, 0.0),
                (icon::MONEY_WAVY, 0.74, 0.4, 0.4, 0x2f7d47, -0.5),
            ],
        ),
        Effect::PayEach { .. } => (
            DUSK,
            vec![
                (icon::BEER_STEIN, 0.32, 0.26, 0.4, 0xb8762b, -0.25),
                (icon::BEER_STEIN, 0.68, 0.26, 0.4, 0xb8762b, 0.25),
                crowd,
            ],
        ),
        Effect::TakeFromEach { .. } => (
            DAY,
            vec![
                (icon::CONFETTI, 0.26, 0.24, 0.36, 0xb45aac, 0.0),
                (icon::GIFT, 0.66, 0.26, 0.44, 0xb8362b, 0.2),
                crowd,
            ],
        ),
        Effect::Repairs { .. } => (
            DUSK,
            vec![
                RAIN,
                (icon::HOUSE_LINE, 0.44, 0.6, 0.68, 0x1f7a45, -0.1),
                (icon::HAMMER, 0.78, 0.42, 0.38, 0x26221c, 0.0),
            ],
        ),
    }
}

pub fn card_picture(sketch: &mut Sketch, rect: Rect, effect: Effect) {
    let ([sky, ground], figures) = scene(effect);
    sketch.rect(rect, 8, rgb(sky));
    sketch.rect(
        part(rect, [0.0, 1.0], [0.72, 1.0]),
        CornerRadius { sw: 8, se: 8, ..Default::default() },
        rgb(ground),
    );
    for (glyph, across, down, size, colour, tilt) in figures {
        sketch.tilted_icon(spot(rect, across, down), size * rect.width(), glyph, rgb(colour), tilt);
    }
}
