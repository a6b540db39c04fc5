//! The island and all that stands on it.

use std::f32::consts::{PI, TAU};

use egui::Color32;
use macroquad::math::{Mat4, Vec3, vec3};

use super::{
    animator::Animator,
    art::{self, pieces, scenery, sea},
    controls::Memory,
    layout,
    spots::Spot,
};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        settlers::{Event, Stage, View},
    },
    table::Player,
    ui::{
        kit::{
            camera::Camera,
            dice::{self, Throw},
            emblems,
            gpu::{Gpu, Item},
            model::Model,
            theme::{self, rgb},
            timeline::{arc, between, ease},
            tokens,
        },
        screen::Thrown,
    },
};

const GLOW: Color32 = rgb(0xffffff);
/// Low enough not to hide the pieces behind it.
const SCENERY_HEIGHT: f32 = 0.72;
const DUCKS_SHOWN: usize = 5;

struct SceneBuilder<'a> {
    gpu: &'a mut Gpu,
    animator: &'a Animator,
    /// Pieces appear as their event begins, so this may be ahead of the panels.
    view: View<'a>,
    /// From the island's places to the sea's.
    fit: Mat4,
    camera: &'a Camera,
    items: Vec<Item>,
}

pub fn items(
    gpu: &mut Gpu,
    animator: &Animator,
    memory: &Memory,
    players: &[Player],
    camera: &Camera,
) -> Vec<Item> {
    let (view, lit) = (animator.staging.after().view(None), &memory.lit);
    let mut scene = SceneBuilder {
        gpu,
        animator,
        view,
        fit: layout::fit(view.island().size),
        camera,
        items: Vec::new(),
    };
    scene.island(players);
    scene.water(memory.tide.shown());
    for &seat in scene.view.order() {
        let built = scene.view.pieces(seat);
        let buildings = built
            .settlements
            .iter()
            .map(Spot::Settlement)
            .chain(built.cities.iter().map(Spot::City));
        let player = &players[seat.index()];
        let faded = if scene.view.playing().contains(seat) { 0.0 } else { 0.7 };
        let tint = theme::colour(player.colour).lerp_to_gamma(Color32::GRAY, faded);
        let is_replaced = |spot: &Spot| matches!((spot, lit.pointed_at), (Spot::Settlement(corner), Some((Spot::City(other), _))) if *corner == other);
        built
            .roads
            .iter()
            .map(Spot::Road)
            .chain(buildings)
            .filter(|spot| !is_replaced(spot))
            .for_each(|spot| scene.piece(spot, player, tint));
        scene.pond(seat);
    }
    scene.robber();
    lit.spots.iter().for_each(|&spot| scene.light(spot));
    lit.pointed_at.into_iter().for_each(|(spot, seat)| {
        let player = &players[seat.index()];
        scene.piece(spot, player, theme::colour(player.colour).lerp_to_gamma(Color32::WHITE, 0.25))
    });
    scene.dice();
    if !lit.spots.iter().any(|spot| matches!(spot, Spot::Robber(_))) {
        scene.paying_numbers();
    }
    scene.items
}

impl SceneBuilder<'_> {
    fn put(&mut self, name: &'static str, build: fn() -> Model, place: Mat4, tint: Color32) {
        self.items.push(Item::solid(self.gpu.mesh(name, build), self.fit * place).tinted(tint));
    }

    fn island(&mut self, players: &[Player]) {
        let island = Some(self.view.island()).filter(|_| self.view.stage() != Stage::Mapping);
        let picture = art::ground(self.gpu, island, players);
        if let Some(size) = island.map(|island| island.size) {
            let land = self.gpu.mesh_numbered("isle land", size as usize, || sea::land(size));
            let cliffs = self.gpu.mesh_numbered("isle cliffs", size as usize, || sea::cliffs(size));
            self.items.extend([
                Item::ground(land, Mat4::IDENTITY, picture),
                Item::solid(cliffs, Mat4::IDENTITY).shadowless(),
            ]);
        }
        self.items.push(Item::ground(
            self.gpu.mesh("isle sea", sea::water),
            Mat4::IDENTITY,
            picture,
        ));
        self.items
            .push(Item::solid(self.gpu.mesh("isle raft", sea::raft), Mat4::IDENTITY).shadowless());
        let Some(island) = island else { return };
        for tile in island.size.tiles().iter() {
            // The robber has trampled his tile, so that he is seen.
            let height = SCENERY_HEIGHT * if Some(tile) == self.view.robber() { 0.25 } else { 1.0 };
            let grown = match self.animator.flourish() {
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
                || scenery::of(resource),
            );
            self.items.push(Item::solid(
                mesh,
                self.fit
                    * Mat4::from_translation(layout::tile(tile))
                    * Mat4::from_scale(vec3(1.0, height, 0.94) * grown),
            ));
        }
        for (edge, _) in island.harbours() {
            let outward = layout::harbour(edge, island.size) - layout::middle(edge);
            let place = Mat4::from_translation(layout::middle(edge))
                * Mat4::from_rotation_y(outward.x.atan2(outward.z));
            self.put("isle harbour", sea::harbour, place, Color32::WHITE);
        }
    }

    /// The waves, the surf and the wild ducks, after that many seconds of moving.
    fn water(&mut self, seconds: f32) {
        for half in 0..2 {
            let (sideways, forward) = (seconds * 1.1 + half as f32 * PI).sin_cos();
            let mesh = self.gpu.mesh_numbered("isle waves", half, || sea::waves(half));
            self.items.push(
                Item::solid(
                    mesh,
                    Mat4::from_translation(vec3(0.22 * sideways, 0.0, 0.08 * forward)),
                )
                .shadowless(),
            );
        }
        if self.view.stage() != Stage::Mapping {
            let (size, swell) = (self.view.island().size, 1.0 + 0.018 * (seconds * 1.6).sin());
            let surf = self.gpu.mesh_numbered("isle surf", size as usize, || sea::surf(size));
            self.items
                .push(Item::solid(surf, Mat4::from_scale(vec3(swell, 1.0, swell))).shadowless());
        }
        for (x, z) in [(-6.3, 3.1), (6.35, 2.95)] {
            let place = Mat4::from_translation(vec3(x, layout::SEA_LEVEL, z))
                * Mat4::from_rotation_y(seconds * 0.45 + x + z);
            self.items.push(
                Item::solid(self.gpu.mesh("isle duck family", sea::duck_family), place)
                    .tinted(rgb(0xd9b27c))
                    .shadowless(),
            );
        }
    }

    /// With its owner's emblem, since colour alone must not tell whose it is.
    fn piece(&mut self, spot: Spot, owner: &Player, colour: Color32) {
        let arriving = self.animator.flourish().filter(|(event, _)| match **event {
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
                self.put("isle road", pieces::road, drop * layout::frame(edge), colour)
            }
            Spot::Settlement(_) => {
                self.put("isle settlement", pieces::settlement, standing, colour)
            }
            Spot::City(_) => self.put("isle city", pieces::city, standing, colour),
            Spot::Robber(_) => self.put("isle robber", pieces::robber, standing, Color32::WHITE),
        }
        let (size, offset) = match spot {
            Spot::Road(_) => (0.28, vec3(0.0, 0.3, -0.03)),
            Spot::Settlement(_) => (0.33, vec3(0.0, 0.9, 0.12)),
            Spot::City(_) => (0.35, vec3(0.0, 0.9, 0.16)),
            Spot::Robber(_) => return,
        };
        // It faces the eye, and floats towards it until no roof is in the way.
        let sign = Mat4::from_quat(self.camera.facing())
            * Mat4::from_translation(offset)
            * Mat4::from_scale(Vec3::splat(size));
        self.items.push(emblems::of(self.gpu, owner, self.fit * standing * sign));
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
            self.gpu.mesh_numbered("isle light", number, || pieces::light(radius, number < 2));
        self.items.push(Item::solid(mesh, self.fit * place).tinted(GLOW).shadowless());
    }

    fn robber(&mut self) {
        let Some(tile) = self.view.robber() else { return };
        let behind_number = |tile| layout::tile(tile) + vec3(0.0, 0.0, -0.28);
        let at = match self.animator.flourish() {
            Some((&Event::MovedRobber { from, to, .. }, t)) => {
                behind_number(from).lerp(behind_number(to), ease(t)) + Vec3::Y * 1.6 * arc(t)
            }
            _ => behind_number(tile),
        };
        self.put("isle robber", pieces::robber, Mat4::from_translation(at), Color32::WHITE);
        if self.view.island().land(tile).is_some() {
            let number = Mat4::from_translation(Spot::Robber(tile).place() + Vec3::Y * 0.01);
            self.items.push(Item::decal(
                self.gpu.square(),
                self.fit * number,
                art::blocked(self.gpu),
            ));
        }
    }

    /// A few of its ducks swim round its owner's badge.
    fn pond(&mut self, seat: Seat) {
        let middle = Mat4::from_translation(layout::pond(seat));
        self.items
            .push(Item::solid(self.gpu.mesh("isle pond", sea::pond_bank), middle).shadowless());
        for duck in 0..self.view.pond(seat).min(DUCKS_SHOWN) {
            let place = middle
                * Mat4::from_rotation_y(0.6 + duck as f32 * 2.0 * TAU / DUCKS_SHOWN as f32)
                * Mat4::from_translation(Vec3::Z * 0.38)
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
            let to = layout::RAFT + vec3(0.24, 0.0, 0.42) * (index as f32 * 2.0 - 1.0);
            let throw =
                Throw { value, from: to + vec3(5.0, 2.6, 2.5), to, variation: number * 2 + index };
            self.items.push(Item::solid(dice::mesh(self.gpu), throw.pose(t)));
        }
    }

    /// They stay marked for the rest of the turn.
    fn paying_numbers(&mut self) {
        let has_settled = self.animator.tumbling() >= 1.0 && self.animator.on_turn.is_some();
        let Some(thrown) = self.animator.thrown.filter(|_| has_settled) else { return };
        for tile in self
            .view
            .island()
            .numbered(thrown.dice.sum())
            .iter()
            .filter(|&tile| Some(tile) != self.view.robber())
        {
            let place = self.fit * Mat4::from_translation(Spot::Robber(tile).place());
            self.items.push(
                Item::solid(self.gpu.mesh("isle paying", pieces::paying), place).shadowless(),
            );
        }
    }
}
