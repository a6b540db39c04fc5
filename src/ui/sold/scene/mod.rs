//! The board and all that stands on it.

mod dramas;
mod fields;
mod pieces;

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use egui::{Color32, Rect};
use macroquad::math::{Mat4, Quat, Vec3, vec2, vec3};

use super::{
    animator::Animator,
    art::{self, Sprite},
    card,
    layout::{self, DEPTH, OUTER},
};
use crate::{
    bots::Playable,
    rules::{
        Awaiting, Chance, Game, Level,
        settings::Settings,
        sold::{Event, Field, Sold},
    },
    table::{Colour, Name, Player, Token},
    ui::{
        kit::{
            camera::Camera,
            dice::{self, Throw},
            gpu::{Gpu, Item, Scene},
            tabletop, theme,
            timeline::ease,
        },
        screen::Thrown,
    },
};

/// A game in full swing, to lie behind the menus.
pub fn backdrop(gpu: &mut Gpu, screen: Rect) -> Scene {
    static GAME: LazyLock<Animator> = LazyLock::new(|| {
        let mut game =
            Sold::newest(4, &Settings::default(), Sold::CONTENT).expect("the built-in game starts");
        let (mut chance, mut events) = (Chance::numbered(5, 0), Vec::new());
        while game.circuits() < 22 && game.playing().len() == 4 {
            match game.awaiting() {
                Awaiting::Seats(prompt) => prompt.seats.iter().for_each(|seat| {
                    _ = game.act(
                        seat,
                        &Sold::decide(&game, seat, Level::Normal, &mut chance),
                        &mut events,
                    );
                }),
                _ => game.draw(&mut chance, &mut events),
            }
        }
        Animator::new(game)
    });
    let looks =
        [Token::Duck, Token::Jeep, Token::Helmet, Token::Plane].into_iter().zip(Colour::ALL);
    let players: Vec<_> = looks
        .map(|(token, colour)| Player { token, colour, ..Player::new(Name::built_in("-"), None) })
        .collect();
    let camera = Camera::new(vec3(0.6, 0.0, 1.0), 0.5, 0.66, 21.0, screen.aspect_ratio())
        .shifted(vec2(0.4, 0.0));
    Scene { items: items(gpu, &GAME, &players, None, &camera), camera }
}

pub fn items(
    gpu: &mut Gpu,
    animator: &Animator,
    players: &[Player],
    pointed_at: Option<Field>,
    camera: &Camera,
) -> Vec<Item> {
    let upright = (camera.yaw() / FRAC_PI_2).round().rem_euclid(4.0) * FRAC_PI_2;
    let mut scene = SceneBuilder { gpu, animator, players, upright, items: Vec::new() };
    scene.board();
    scene.fields();
    for field in pointed_at.into_iter().chain(animator.field_in_question()) {
        scene.sprite(
            Sprite::Frame,
            layout::frame(field),
            vec3(0.0, 0.032, 0.0),
            vec2(layout::width(field), DEPTH),
            theme::BRASS,
        );
    }
    animator.shown.playing.iter().for_each(|seat| scene.token(seat));
    scene.drama();
    scene.pot();
    animator.thrown.into_iter().for_each(|thrown| scene.dice(thrown));
    scene.flying_card(camera);
    scene.items
}

struct SceneBuilder<'a> {
    gpu: &'a mut Gpu,
    animator: &'a Animator,
    players: &'a [Player],
    /// The side from which the board is seen, as a turn. Labels are the right way up from there.
    upright: f32,
    items: Vec<Item>,
}

fn placed(at: Vec3, size: Vec3) -> Mat4 {
    Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, at)
}

impl SceneBuilder<'_> {
    fn board(&mut self) {
        let picture = art::board_picture(self.gpu, self.animator.game().board());
        self.items.push(Item::ground(
            self.gpu.square(),
            Mat4::from_scale(vec3(2.0 * OUTER, 1.0, 2.0 * OUTER)),
            picture,
        ));
        self.items.push(
            Item::solid(self.gpu.mesh("sold edge", art::board_edge), Mat4::IDENTITY).shadowless(),
        );
        self.items.push(Item::solid(self.gpu.mesh("sold campus", art::campus), Mat4::IDENTITY));
        self.items.extend(tabletop::items(self.gpu, OUTER, -layout::THICKNESS));
        self.sprite(
            Sprite::CardBack,
            art::deck_frame(),
            vec3(0.0, art::DECK_HEIGHT + 0.004, 0.0),
            art::CARD_SIZE,
            Color32::WHITE,
        );
    }

    /// Lying flat at `at` within `frame`.
    fn sprite(
        &mut self,
        sprite: Sprite,
        frame: Mat4,
        at: Vec3,
        size: macroquad::math::Vec2,
        tint: Color32,
    ) {
        let (square, picture) = (self.gpu.square(), art::sprite_picture(self.gpu));
        self.items.push(
            Item::decal(square, frame * placed(at, vec3(size.x, 1.0, size.y)), picture)
                .cropped(sprite.region())
                .tinted(tint),
        );
    }

    fn pot(&mut self) {
        let coins = (self.animator.shown.pot.0 as f32 / 25.0).ceil().min(24.0) as usize;
        for coin in 0..coins {
            let (stack, level) = (coin % 3, coin / 3);
            let wobble = (coin as f32 * 2.4).sin() * 0.015;
            let at = vec3(
                [0.0, -0.3, 0.0][stack] + wobble,
                level as f32 * 0.045,
                [0.0, -0.04, -0.3][stack],
            );
            let place = layout::pot() * Mat4::from_translation(at);
            self.items.push(Item::solid(self.gpu.mesh("sold coin", art::coin), place));
        }
    }

    fn dice(&mut self, Thrown { dice, number }: Thrown) {
        let t = self.animator.tumbling();
        let side = if self.animator.motion.turns_board {
            self.animator.shown.thrown_from
        } else {
            Field::START
        };
        let tint =
            if self.animator.dice_are_live() { Color32::WHITE } else { Color32::from_gray(170) };
        for (index, value) in (0..).zip([dice.0, dice.1]) {
            let (variation, hand) = (number * 2 + index, index as f32 * 2.0 - 1.0);
            let scatter = (variation as f32 * 2.4).sin();
            let to = vec3(hand * (0.5 + 0.04 * scatter), 0.0, 1.55 + 0.15 * scatter);
            let throw =
                Throw { value, from: vec3(3.2 + hand * 0.7, 2.4, 6.5 - hand * 0.5), to, variation };
            let place = Mat4::from_rotation_y(layout::yaw(side)) * throw.pose(t);
            self.items.push(Item::solid(dice::mesh(self.gpu), place).tinted(tint));
        }
    }

    /// It rises from the deck until it is seen edge on, where the 2D card takes over.
    fn flying_card(&mut self, camera: &Camera) {
        let Some((Event::DrewCard { .. }, t)) =
            self.animator.flourish().filter(|(_, t)| *t < card::FLIGHT)
        else {
            return;
        };
        let t = ease(t / card::FLIGHT);
        let (_, lying, deck) = art::deck_frame().to_scale_rotation_translation();
        let edge_on = Mat4::look_at_rh(camera.eye(), Vec3::ZERO, Vec3::Y)
            .inverse()
            .to_scale_rotation_translation()
            .1;
        let at = (deck + Vec3::Y * (art::DECK_HEIGHT + 0.02)).lerp(camera.eye() * 0.7, t);
        self.sprite(
            Sprite::CardBack,
            Mat4::from_rotation_translation(lying.slerp(edge_on, t), at),
            Vec3::ZERO,
            art::CARD_SIZE,
            Color32::WHITE,
        );
    }
}
