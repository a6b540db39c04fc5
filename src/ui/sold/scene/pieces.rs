//! The players' tokens, standing and on their way.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::Color32;
use macroquad::math::{Mat4, Quat, Vec2, Vec3, vec3};

use super::SceneBuilder;
use crate::{
    rules::{Seat, index::Index, sold::Event},
    ui::{
        kit::{
            gaits,
            gpu::Item,
            theme,
            timeline::{arc, between, ease},
            tokens,
        },
        sold::{
            art::{self, Sprite},
            drama::Drama,
            layout,
        },
    },
};

const PEWTER: Color32 = theme::rgb(0x858c94);

impl SceneBuilder<'_> {
    pub(super) fn token(&mut self, seat: Seat) {
        let (animator, player) = (self.animator, &self.players[seat.index()]);
        let (at, size) = animator.place_of_token(seat);
        let (yaw, pose) = match (animator.hop(), animator.flourish(), animator.drama()) {
            (Some((mover, _, to, step)), Some((_, journey)), _) if mover == seat => {
                (layout::yaw(to), gaits::pose(player.token, step, journey))
            }
            // At rest it shows its side, by which it is known best.
            _ => (self.upright, self.posture(seat)),
        };
        let colour = theme::colour(player.colour);
        let has_won = animator.chronicle.winners.is_some_and(|winners| winners.contains(seat));
        let is_lit = has_won || animator.on_turn == Some(seat);
        let standing = Mat4::from_scale_rotation_translation(Vec3::splat(size), Quat::IDENTITY, at);
        self.items.push(
            Item::solid(self.gpu.mesh("sold disc", art::token_disc), standing)
                .tinted(colour)
                .shadowless(),
        );
        // A little outwards, rather than straight along the road, so that its face is seen.
        let place = standing * Mat4::from_rotation_y(yaw + PI + 0.35) * pose;
        let paint = if is_lit { colour } else { colour.lerp_to_gamma(PEWTER, 0.25) };
        self.items.push(Item::solid(tokens::mesh(self.gpu, player.token), place).tinted(paint));
        if is_lit {
            self.sprite(Sprite::Halo, Mat4::IDENTITY, at.with_y(0.036), Vec2::splat(size), colour);
        }
    }

    /// Where and how a token stands while it is not moving.
    fn posture(&self, seat: Seat) -> Mat4 {
        match (self.animator.drama(), self.animator.flourish()) {
            (Some((Drama::RuinousRent { guest, .. }, t)), _) if guest == seat => {
                let squashed = 0.55 * ease(between(t, 0.15, 0.3)) * ease(between(t, 1.0, 0.85));
                Mat4::from_scale(vec3(1.0 + squashed / 2.0, 1.0 - squashed, 1.0 + squashed / 2.0))
            }
            (Some((Drama::RuinousRent { owner, .. } | Drama::WholeGroup { owner, .. }, t)), _)
                if owner == seat =>
            {
                Mat4::from_translation(Vec3::Y * 0.5 * arc((t * 4.0).fract()))
            }
            (_, Some((&Event::WentOut { seat: loser, .. }, t))) if loser == seat => {
                let shrunk = Vec3::splat(between(t, 1.0, 0.8).max(0.01));
                Mat4::from_rotation_z(FRAC_PI_2 * between(t, 0.15, 0.35).powi(2))
                    * Mat4::from_scale(shrunk)
            }
            _ => Mat4::IDENTITY,
        }
    }
}
