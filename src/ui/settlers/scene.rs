//! The island and all that stands on it.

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
        settlers::{Event, Stage, Tile, View},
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

struct SceneBuilder<'a> {
    gpu: &'a mut Gpu,
    animator: &'a Animator,
    /// Pieces appear as their event begins, so this may be ahead of the panels.
    view: View<'a>,
    items: Vec<Item>,
}

pub fn items(gpu: &mut Gpu, animator: &Animator, players: &[Player], lit: &Lit) -> Vec<Item> {
    let colour = |seat: Seat| theme::colour(players[seat.index()].colour);
    let mut set = SceneBuilder {
        gpu,
        animator,
        view: animator.staging.after().view(None),
        items: Vec::new(),
    };
    set.island();
    for &seat in set.view.order() {
        let pieces = set.view.pieces(seat);
        let buildings = pieces
            .settlements
            .iter()
            .map(Spot::Settlement)
            .chain(pieces.cities.iter().map(Spot::City));
        let tint = if set.view.playing().contains(seat) {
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
            .for_each(|spot| set.piece(spot, tint));
        set.pond(seat, tint);
    }
    set.robber();
    lit.spots.iter().for_each(|&spot| set.light(spot));
    lit.pointed_at
        .into_iter()
        .for_each(|(spot, seat)| set.piece(spot, colour(seat).lerp_to_gamma(Color32::WHITE, 0.25)));
    set.dice();
    set.items
}

impl SceneBuilder<'_> {
    fn put(&mut self, name: &'static str, build: fn() -> Model, place: Mat4, tint: Color32) {
        self.items.push(Item::solid(self.gpu.mesh(name, build), place).tinted(tint));
    }

    fn island(&mut self) {
        let island = Some(self.view.island()).filter(|_| self.view.stage() != Stage::Mapping);
        let picture = art::ground(self.gpu, island);
        self.items.push(Item::ground(
            self.gpu.mesh("isle sea", models::sea),
            Mat4::IDENTITY,
            picture,
        ));
        self.items
            .push(Item::solid(self.gpu.mesh("isle rim", models::rim), Mat4::IDENTITY).shadowless());
        self.items.extend(tabletop::items(self.gpu, 0.0, -0.3));
        let Some(island) = island else { return };
        for tile in Tile::all() {
            let grown = match self.animator.staging.current() {
                Some((Event::IslandDrawn, t)) => {
                    ease(between(t, tile.index() as f32 * 0.03, tile.index() as f32 * 0.03 + 0.4))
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
                Mat4::from_translation(layout::tile(tile)) * Mat4::from_scale(Vec3::splat(grown)),
            ));
        }
        for (edge, _) in island.harbours() {
            let outward = layout::harbour(edge) - layout::middle(edge);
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
            Spot::City(_) => (2, 0.46, Mat4::from_translation(spot.place())),
            Spot::Robber(_) => (3, 0.52, Mat4::from_translation(spot.place())),
        };
        let mesh =
            self.gpu.mesh_numbered("isle light", number, || models::light(radius, number < 2));
        self.items.push(Item::solid(mesh, place).tinted(GLOW).shadowless());
    }

    fn robber(&mut self) {
        let beside_number = |tile| Spot::Robber(tile).place() + vec3(-0.66, 0.0, 0.05);
        let at = match (self.animator.staging.current(), self.view.robber()) {
            (Some((&Event::MovedRobber { from, to, .. }, t)), _) => {
                beside_number(from).lerp(beside_number(to), ease(t)) + Vec3::Y * 1.6 * arc(t)
            }
            (_, Some(tile)) => beside_number(tile),
            _ => return,
        };
        self.put("isle robber", models::robber, Mat4::from_translation(at), rgb(0x33343c));
    }

    fn pond(&mut self, seat: Seat, colour: Color32) {
        for duck in 0..self.view.pond(seat).min(art::DUCKS_SHOWN) {
            let place = Mat4::from_translation(art::pond_place(seat, duck))
                * Mat4::from_rotation_y(duck as f32 * 2.4)
                * Mat4::from_scale(Vec3::splat(0.55));
            self.put("isle duck", tokens::duck, place, colour);
        }
    }

    fn dice(&mut self) {
        let Some(Thrown { dice, number }) = self.animator.thrown else { return };
        let t = self.animator.tumbling();
        for (index, value) in (0..).zip([dice.0, dice.1]) {
            let to = vec3(-5.85 + index as f32 * 0.95, 0.0, 4.35 + index as f32 * 0.75);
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
