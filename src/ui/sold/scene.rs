//! The board and all that stands on it.

use std::{
    f32::consts::{FRAC_PI_2, PI},
    sync::LazyLock,
};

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
        Awaiting, Chance, Game, Level, Seat,
        index::Index,
        settings::Settings,
        sold::{Buildings, Event, Field, Sold, Work},
    },
    table::{Colour, Name, Player, Token},
    ui::kit::{
        camera::Camera,
        dice::{self, Throw},
        gpu::{Gpu, Item, Scene},
        tabletop, theme,
        timeline::{arc, between, ease},
        tokens,
    },
    ui::screen::Thrown,
};

const PEWTER: Color32 = theme::rgb(0x858c94);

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
    let camera = Camera::new(vec3(0.6, 0.0, 1.0), 0.5, 0.66, 19.5, screen.aspect_ratio())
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
    let mut scene = SceneBuilder { gpu, animator, players, items: Vec::new() };
    scene.board();
    Field::all().for_each(|field| scene.deed(field));
    if let Some(field) = pointed_at {
        scene.sprite(
            Sprite::Frame,
            layout::frame(field),
            vec3(0.0, 0.022, 0.0),
            vec2(layout::width(field), DEPTH),
            theme::BRASS,
        );
    }
    animator.shown.playing.iter().for_each(|seat| scene.token(seat));
    scene.landmarks();
    scene.pot();
    animator.thrown.into_iter().for_each(|thrown| scene.dice(thrown));
    scene.flying_card(camera);
    scene.items
}

struct SceneBuilder<'a> {
    gpu: &'a mut Gpu,
    animator: &'a Animator,
    players: &'a [Player],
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

    /// From 0 to 1 while the field's deed or buildings are new, and else 1.
    fn newness(&self, field: Field, is_building: bool) -> f32 {
        match self.animator.current() {
            Some((&Event::Bought { field: bought, .. }, t)) if bought == field && !is_building => {
                between(t, 0.0, 0.4)
            }
            Some((Event::Worked { work: Work::Build, fields, .. }, t))
                if fields.contains(field) && is_building =>
            {
                between(t, 0.0, 0.4)
            }
            _ => 1.0,
        }
    }

    fn deed(&mut self, field: Field) {
        let (deed, frame) = (self.animator.shown.estate.deed(field), layout::frame(field));
        let Some(owner) = deed.owner.map(|seat| &self.players[seat.index()]) else { return };
        let colour = theme::colour(owner.colour);
        // On the price, which has had its day. The group's colour is at the other end.
        let plate = frame
            * Mat4::from_translation(vec3(
                0.0,
                1.5 * (1.0 - self.newness(field, false)).powi(2),
                DEPTH / 2.0 - 0.2,
            ));
        self.items.push(
            Item::solid(self.gpu.mesh("sold plate", art::owner_plate), plate)
                .tinted(colour)
                .shadowless(),
        );
        self.sprite(
            Sprite::Token(owner.token),
            plate,
            Vec3::Y * 0.056,
            vec2(0.42, 0.42),
            theme::ink_on(colour),
        );
        if deed.mortgaged {
            self.sprite(Sprite::Mortgage, frame, Vec3::Y * 0.01, vec2(1.0, DEPTH), Color32::WHITE);
        }

        let drop = 1.2 * (1.0 - self.newness(field, true)).powi(2);
        // On the inner edge: from across the board they lean towards the name.
        let on_band = |x| frame * Mat4::from_translation(vec3(x, drop, 0.06 - DEPTH / 2.0));
        if deed.buildings == Buildings::HOTEL {
            self.items.push(Item::solid(self.gpu.mesh("sold hotel", art::hotel), on_band(0.0)));
        }
        for house in 0..deed.buildings.houses() {
            self.items.push(Item::solid(
                self.gpu.mesh_numbered("sold house", house, || art::house(house)),
                on_band((house as f32 - (deed.buildings.houses() - 1) as f32 / 2.0) * 0.25),
            ));
        }
    }

    /// Where the seat's token stands if it is on that field, among the others there.
    fn standing_place(&self, seat: Seat, field: Field, is_imprisoned: bool) -> (Vec3, f32) {
        let shown = &self.animator.shown;
        let is_there = |other: Seat| {
            shown.positions[other.index()] == field
                && shown.imprisoned.contains(other) == is_imprisoned
        };
        let crowd = shown.playing.filter(|other| other == seat || is_there(other));
        layout::standing_place(
            field,
            is_imprisoned,
            crowd.iter().take_while(|&other| other != seat).count(),
            crowd.len(),
        )
    }

    fn token(&mut self, seat: Seat) {
        let (shown, player) = (&self.animator.shown, &self.players[seat.index()]);
        let (mut field, mut tilt) = (shown.positions[seat.index()], 0.0);
        let (mut at, mut size) = self.standing_place(seat, field, shown.imprisoned.contains(seat));
        let mut fly = |(from, old): (Vec3, f32), (to, new): (Vec3, f32), t: f32, height: f32| {
            (at, size) = (from.lerp(to, t) + Vec3::Y * height * arc(t), old + (new - old) * t);
        };
        match (self.animator.hop(), self.animator.current()) {
            (Some((mover, from, to, t)), _) if mover == seat => {
                fly(
                    self.standing_place(seat, from, false),
                    self.standing_place(seat, to, false),
                    t,
                    0.55,
                );
                (field, tilt) = (to, 0.25 * (t * 2.0 * PI).sin());
            }
            (_, Some((&Event::Arrested { seat: prisoner }, t))) if prisoner == seat => {
                let cell = self.standing_place(seat, Field::GULAG, true);
                fly(self.standing_place(seat, field, false), cell, ease(between(t, 0.0, 0.6)), 3.0);
            }
            (_, Some((&Event::WentOut { seat: loser, .. }, t))) if loser == seat => {
                (tilt, size) = (
                    FRAC_PI_2 * between(t, 0.0, 0.3).powi(2),
                    size * between(t, 1.0, 0.8).max(0.01),
                );
            }
            _ => {}
        }
        let colour = theme::colour(player.colour);
        let has_won = self.animator.chronicle.winners.is_some_and(|winners| winners.contains(seat));
        let is_lit = has_won || self.animator.on_turn == Some(seat);
        // Its shape and the disc beneath tell a waiting token apart.
        let paint = if is_lit { colour } else { colour.lerp_to_gamma(PEWTER, 0.6) };
        let disc = Mat4::from_scale_rotation_translation(Vec3::splat(size), Quat::IDENTITY, at);
        self.items.push(
            Item::solid(self.gpu.mesh("sold disc", art::token_disc), disc)
                .tinted(colour)
                .shadowless(),
        );
        // A little towards the viewer, rather than straight along the track.
        let turn =
            Quat::from_rotation_y(layout::yaw(field) + PI + 0.4) * Quat::from_rotation_z(tilt);
        let place = Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at);
        self.items.push(Item::solid(tokens::mesh(self.gpu, player.token), place).tinted(paint));
        if is_lit {
            self.sprite(
                Sprite::Halo,
                Mat4::IDENTITY,
                at.with_y(0.03),
                vec2(1.0, 1.0) * size,
                colour,
            );
        }
    }

    /// For each whole group a tree gives way to its owner's tower, which grows with the houses.
    fn landmarks(&mut self) {
        let (board, shown) = (self.animator.game().board(), &self.animator.shown);
        for (number, group) in board.groups.iter().enumerate() {
            let owner =
                shown.playing.iter().find(|&seat| group.is_subset(shown.estate.owned_by(seat)));
            let Some(owner) = owner.filter(|_| !group.is_empty()) else {
                let tree = self.gpu.mesh_numbered("sold tree", number, || art::tree(number));
                self.items.push(Item::solid(tree, layout::plot(number)));
                continue;
            };
            let levels: usize =
                group.iter().map(|field| shown.estate.buildings(field).levels()).sum();
            let storeys = levels.div_ceil(group.len()).div_ceil(2);
            let mesh = self.gpu.mesh_numbered("sold landmark", storeys, || art::landmark(storeys));
            let colour = theme::colour(self.players[owner.index()].colour);
            self.items.push(Item::solid(mesh, layout::plot(number)).tinted(colour));
        }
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
        let (t, side) = (self.animator.tumbling(), self.animator.shown.thrown_from);
        let tint =
            if self.animator.dice_are_live() { Color32::WHITE } else { Color32::from_gray(150) };
        for (index, value) in (0..).zip([dice.0, dice.1]) {
            let (variation, hand) = (number * 2 + index, index as f32 * 2.0 - 1.0);
            let scatter = (variation as f32 * 2.4).sin();
            let to = vec3(hand * (0.62 + 0.1 * scatter), 0.0, 2.65 + 0.25 * scatter);
            let throw =
                Throw { value, from: vec3(3.2 + hand * 0.7, 2.4, 6.5 - hand * 0.5), to, variation };
            let place = Mat4::from_rotation_y(layout::yaw(side)) * throw.pose(t);
            self.items.push(Item::solid(dice::mesh(self.gpu), place).tinted(tint));
        }
    }

    /// It rises from the deck until it is seen edge on, where the 2D card takes over.
    fn flying_card(&mut self, camera: &Camera) {
        let Some((Event::DrewCard { .. }, t)) =
            self.animator.current().filter(|(_, t)| *t < card::FLIGHT)
        else {
            return;
        };
        let t = ease(t / card::FLIGHT);
        let (_, lying, deck) = art::deck_frame().to_scale_rotation_translation();
        let edge_on = Mat4::look_at_rh(camera.eye(), Vec3::ZERO, Vec3::Y)
            .inverse()
            .to_scale_rotation_translation()
            .1;
        let at = (deck + Vec3::Y * (art::DECK_HEIGHT + 0.02)).lerp(camera.eye() * 0.68, t);
        self.sprite(
            Sprite::CardBack,
            Mat4::from_rotation_translation(lying.slerp(edge_on, t), at),
            Vec3::ZERO,
            art::CARD_SIZE,
            Color32::WHITE,
        );
    }
}
