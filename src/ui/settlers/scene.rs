//! The island and all that stands on it.

use std::f32::consts::TAU;

use egui::Color32;
use macroquad::math::{Mat4, Vec3, vec3};

use super::{
    animator::Animator,
    art::{self, models},
    layout,
    spots::{Lit, Spot},
};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        settlers::{Event, Stage, View},
    },
    table::Player,
    ui::kit::{
        dice::{self, Throw},
        gpu::{Gpu, Item},
        model::Model,
        tabletop,
        theme::{self, rgb},
        timeline::{arc, between, ease},
        tokens,
    },
    ui::screen::Thrown,
};

const GLOW: Color32 = rgb(0xffffff);
/// Low enough not to hide the pieces behind it.
const SCENERY_HEIGHT: f32 = 0.72;
const DUCKS_SHOWN: usize = 12;

struct SceneBuilder<'a> {
    gpu: &'a mut Gpu,
    animator: &'a Animator,
    /// Pieces appear as their event begins, so this may be ahead of the panels.
    view: View<'a>,
    /// From the island's places to the sea's.
    fit: Mat4,
    items: Vec<Item>,
}

pub fn items(gpu: &mut Gpu, animator: &Animator, players: &[Player], lit: &Lit) -> Vec<Item> {
    let colour = |seat: Seat| theme::colour(players[seat.index()].colour);
    let view = animator.staging.after().view(None);
    let mut scene = SceneBuilder {
        gpu,
        animator,
        view,
        fit: layout::fit(view.island().size),
        items: Vec::new(),
    };
    scene.island(players);
    for &seat in scene.view.order() {
        let pieces = scene.view.pieces(seat);
        let buildings = pieces
            .settlements
            .iter()
            .map(Spot::Settlement)
            .chain(pieces.cities.iter().map(Spot::City));
        let tint = if scene.view.playing().contains(seat) {
            colour(seat)
        } else {
            colour(seat).lerp_to_gamma(Color32::GRAY, 0.7)
        };
        let is_replaced = |spot: &Spot| matches!((spot, lit.pointed_at), (Spot::Settlement(corner), Some((Spot::City(other), _))) if *corner == other);
        pieces
            .roads
            .iter()
            .map(Spot::Road)
            .chain(buildings)
            .filter(|spot| !is_replaced(spot))
            .for_each(|spot| scene.piece(spot, tint));
        scene.pond(seat);
    }
    scene.robber();
    lit.spots.iter().for_each(|&spot| scene.light(spot));
    lit.pointed_at.into_iter().for_each(|(spot, seat)| {
        scene.piece(spot, colour(seat).lerp_to_gamma(Color32::WHITE, 0.25))
    });
    scene.dice();
    scene.items
}

impl SceneBuilder<'_> {
    fn put(&mut self, name: &'static str, build: fn() -> Model, place: Mat4, tint: Color32) {
        self.items.push(Item::solid(self.gpu.mesh(name, build), self.fit * place).tinted(tint));
    }

    fn island(&mut self, players: &[Player]) {
        let island = Some(self.view.island()).filter(|_| self.view.stage() != Stage::Mapping);
        let picture = art::ground(self.gpu, island, players);
        self.items.push(Item::ground(
            self.gpu.mesh("isle sea", models::sea),
            Mat4::IDENTITY,
            picture,
        ));
        self.items
            .push(Item::solid(self.gpu.mesh("isle rim", models::rim), Mat4::IDENTITY).shadowless());
        self.items.extend(tabletop::items(self.gpu, 0.0, -0.3));
        let Some(island) = island else { return };
        // The robber has cleared his tile, so that he is seen.
        for tile in island.size.tiles().iter().filter(|&tile| Some(tile) != self.view.robber()) {
            let grown = match self.animator.staging.current() {
                Some((Event::IslandDrawn, t)) => {
                    ease(between(t, tile.index() as f32 * 0.02, tile.index() as f32 * 0.02 + 0.4))
                        .max(0.01)
                }
                _ => 1.0,
            };
            let resource = island.land(tile).map(|land| land.resource);
            let mesh = self.gpu.mesh_numbered(
                "isle scenery",
                resource.map_or(5, |resource| resource as usize),
                || models::scenery(resource),
            );
            self.items.push(Item::solid(
                mesh,
                self.fit
                    * Mat4::from_translation(layout::tile(tile))
                    * Mat4::from_scale(vec3(1.0, SCENERY_HEIGHT, 1.0) * grown),
            ));
        }
        for (edge, _) in island.harbours() {
            let outward = layout::harbour(edge, island.size) - layout::middle(edge);
            let place = Mat4::from_translation(layout::middle(edge))
                * Mat4::from_rotation_y(outward.x.atan2(outward.z));
            self.put("isle harbour", models::harbour, place, Color32::WHITE);
        }
    }

    fn piece(&mut self, spot: Spot, colour: Color32) {
        let arriving = self.animator.staging.current().filter(|(event, _)| match **event {
            Event::BuiltRoad { edge, .. } => spot == Spot::Road(edge),
            Event::Settled { corner, .. } => spot == Spot::Settlement(corner),
            Event::BuiltCity { corner, .. } => spot == Spot::City(corner),
            _ => false,
        });
        let drop = Mat4::from_translation(
            Vec3::Y * arriving.map_or(0.0, |(_, t)| 2.0 * (1.0 - between(t, 0.0, 0.6)).powi(2)),
        );
        let standing = drop * Mat4::from_translation(spot.place());
        match spot {
            Spot::Road(edge) => {
                self.put("isle road", models::road, drop * layout::frame(edge), colour)
            }
            Spot::Settlement(_) => {
                self.put("isle settlement", models::settlement, standing, colour)
            }
            Spot::City(_) => self.put("isle city", models::city, standing, colour),
            Spot::Robber(_) => self.put("isle robber", models::robber, standing, Color32::GRAY),
        }
    }

    fn light(&mut self, spot: Spot) {
        let (number, radius, place) = match spot {
            Spot::Road(edge) => {
                (0, 0.12, layout::frame(edge) * Mat4::from_scale(vec3(2.4, 1.0, 1.0)))
            }
            Spot::Settlement(_) => (1, 0.19, Mat4::from_translation(spot.place())),
            Spot::City(_) => (2, 0.58, Mat4::from_translation(spot.place())),
            Spot::Robber(_) => (3, 0.52, Mat4::from_translation(spot.place())),
        };
        let mesh =
            self.gpu.mesh_numbered("isle light", number, || models::light(radius, number < 2));
        self.items.push(Item::solid(mesh, self.fit * place).tinted(GLOW).shadowless());
    }

    fn robber(&mut self) {
        let Some(tile) = self.view.robber() else { return };
        let behind_number = |tile| layout::tile(tile) - Vec3::Z * 0.5;
        let at = match self.animator.staging.current() {
            Some((&Event::MovedRobber { from, to, .. }, t)) => {
                behind_number(from).lerp(behind_number(to), ease(t)) + Vec3::Y * 1.6 * arc(t)
            }
            _ => behind_number(tile),
        };
        self.put("isle robber", models::robber, Mat4::from_translation(at), rgb(0x33343c));
        if self.view.island().land(tile).is_some() {
            let number = Mat4::from_translation(Spot::Robber(tile).place() + Vec3::Y * 0.01);
            self.items.push(Item::decal(
                self.gpu.square(),
                self.fit * number,
                art::shade(self.gpu),
            ));
        }
    }

    /// They swim round its owner's badge.
    fn pond(&mut self, seat: Seat) {
        let middle = Mat4::from_translation(layout::pond(seat, self.view.order().len()));
        for duck in 0..self.view.pond(seat).min(DUCKS_SHOWN) {
            let place = middle
                * Mat4::from_rotation_y(duck as f32 * 5.0 * TAU / DUCKS_SHOWN as f32)
                * Mat4::from_translation(Vec3::Z * 0.52)
                * Mat4::from_scale(Vec3::splat(0.55));
            self.items.push(
                Item::solid(self.gpu.mesh("isle duck", tokens::duck), place).tinted(rgb(0xffe85a)),
            );
        }
    }

    fn dice(&mut self) {
        let Some(Thrown { dice, number }) = self.animator.thrown else { return };
        let t = self.animator.tumbling();
        for (index, value) in (0..).zip([dice.0, dice.1]) {
            let to = vec3(-5.55 + index as f32 * 0.9, 0.0, 5.1 + index as f32 * 0.75);
            let throw =
                Throw { value, from: to + vec3(5.0, 2.6, 2.5), to, variation: number * 2 + index };
            self.items.push(Item::solid(dice::mesh(self.gpu), throw.pose(t)));
        }
        // The numbers that pay.
        let is_paying = t >= 1.0
            && self.animator.on_turn.is_some()
            && self.animator.staging.is_busy()
            && self.animator.view(None).stage() == Stage::Rolling;
        self.view
            .island()
            .numbered(dice.sum())
            .iter()
            .filter(|_| is_paying)
            .for_each(|tile| self.light(Spot::Robber(tile)));
    }
}
