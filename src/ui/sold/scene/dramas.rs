//! The props of the staged moments: coins, confetti and the Gulag's cage.

use macroquad::math::{Mat4, Quat, Vec2, Vec3, vec3};

use super::SceneBuilder;
use crate::{
    rules::{index::Index, sold::Field},
    ui::{
        kit::{
            gpu::Item,
            model::Model,
            theme,
            timeline::{arc, between},
        },
        sold::{art, drama::Drama, layout},
    },
};

const PROPS: usize = 24;

/// A point within a circle of radius 1. Each number has its own.
fn scattered(number: usize) -> Vec3 {
    let flat = Vec2::from_angle(number as f32 * 2.4) * ((number + 1) as f32 / PROPS as f32).sqrt();
    vec3(flat.x, 0.0, flat.y)
}

fn tumbling(at: Vec3, number: usize, t: f32) -> Mat4 {
    Mat4::from_rotation_translation(
        Quat::from_axis_angle(scattered(number).normalize(), 12.0 * (1.0 - t)),
        at,
    )
}

impl SceneBuilder<'_> {
    pub(super) fn drama(&mut self) {
        let (mut cage_height, drama) = (0.0, self.animator.drama());
        let token = |seat| self.animator.place_of_token(seat).0;
        match drama {
            Some((Drama::RuinousRent { guest, field, .. }, t)) => {
                let till = layout::plot(field).transform_point3(Vec3::Y * 0.4);
                self.coins(t, token(guest), |_| till);
            }
            Some((Drama::Bankruptcy(seat), t)) => {
                let purse = token(seat);
                self.coins(t, purse, |number| {
                    purse * 0.85 + scattered(number) * 1.5 + Vec3::Y * 0.04
                });
            }
            Some((drama @ Drama::WholeGroup { owner, .. }, t)) => {
                let scrap = self.gpu.mesh("sold confetti", || Model::block(0.16, 0.01, 0.09));
                let colours =
                    [theme::colour(self.players[owner.index()].colour), theme::BRASS, theme::PAPER];
                for number in 0..2 * PROPS {
                    let height = (1.2 + (number % 7) as f32 * 0.2) * arc(t.sqrt());
                    let at = drama.place(&self.animator.shown)
                        + scattered(number) * 1.5 * t.sqrt()
                        + Vec3::Y * height;
                    self.items.push(
                        Item::solid(scrap, tumbling(at, number, t))
                            .tinted(colours[number % 3])
                            .shadowless(),
                    );
                }
            }
            // It is lifted for the prisoner, slams down, and bounces.
            Some((Drama::Arrest(_), t)) => {
                cage_height = 1.1 * between(t, 0.0, 0.2) * (1.0 - between(t, 0.55, 0.68).powi(2))
                    + 0.15 * arc(between(t, 0.68, 0.8));
            }
            None => {}
        }
        let cage = layout::frame(Field::GULAG)
            * Mat4::from_translation(Vec3::Y * cage_height)
            * Mat4::from_scale(Vec3::splat(0.8));
        self.items.push(Item::solid(self.gpu.mesh("sold cage", art::cage), cage));
    }

    /// They leave one after another, each for the place that `goal` gives its number.
    fn coins(&mut self, t: f32, from: Vec3, goal: impl Fn(usize) -> Vec3) {
        for number in 0..PROPS {
            let start = 0.15 + 0.45 * number as f32 / PROPS as f32;
            let flown = between(t, start, start + 0.3);
            if flown > 0.0 {
                let at = from.lerp(goal(number), flown)
                    + (Vec3::Y * 1.5 + scattered(number) * 0.4) * arc(flown);
                let coin = self.gpu.mesh("sold coin", art::coin);
                self.items.push(Item::solid(coin, tumbling(at, number, flown)).shadowless());
            }
        }
    }
}
