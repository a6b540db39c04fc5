//! The room, the players' tokens and the cards.

use std::{
    f32::consts::{FRAC_PI_2, PI, TAU},
    hash::{DefaultHasher, Hash, Hasher},
};

use egui::{Color32, Rect, pos2};
use macroquad::math::{Mat4, Vec3, vec3};

use super::{
    CardBack,
    animator::Animator,
    form::Form,
    marks,
    poses::{self, CARD, Pose},
    rooms, sheet,
};
use crate::{
    rules::{
        bluff::{CardId, Event, Phase},
        index::Index,
    },
    table::Player,
    ui::kit::{
        gpu::{Gpu, Item, PictureId},
        model::Model,
        sketch::Sketch,
        theme::{self, INK, PAPER, bold, rgb},
        tokens,
    },
};

/// A card's picture, in pixels. Three fit across a sheet.
const FACE: egui::Vec2 = egui::vec2(512.0, 288.0);

type Face = (PictureId, Rect);

struct SceneBuilder<'a> {
    gpu: &'a mut Gpu,
    back: Face,
    items: Vec<Item>,
}

pub fn items(gpu: &mut Gpu, animator: &Animator, form: &Form, players: &[Player]) -> Vec<Item> {
    let view = animator.view(form.viewer);
    let back = single(gpu, "bluff back", form.card_back, |sketch, rect| {
        CardBack::ALL[form.card_back].paint(sketch, rect)
    });
    let mut scene = SceneBuilder { items: rooms::items(gpu, view.options().room), gpu, back };
    for seat in view.playing().iter() {
        let place = Mat4::from_translation(poses::chair(seat, players.len()))
            * Mat4::from_rotation_y(-FRAC_PI_2 + 0.7)
            * Mat4::from_scale(Vec3::splat(1.9));
        let player = &players[seat.index()];
        scene.items.push(
            Item::solid(tokens::mesh(scene.gpu, player.token), place)
                .tinted(theme::colour(player.colour)),
        );
    }
    // The last cards reach the pile while the shuffle is about to begin.
    let is_shuffle_near = animator.during(Event::Dealt).is_some_and(|t| t < 0.2);
    if matches!(view.phase(), Phase::Writing | Phase::Dealing)
        || (is_shuffle_near && !view.is_choice_round())
    {
        for seat in view.playing().iter() {
            let is_ours = form.viewer == Some(seat);
            let (name, text) = if is_ours {
                ("bluff own card", form.typed.to_uppercase())
            } else {
                ("bluff blank card", String::new())
            };
            let face =
                single(scene.gpu, name, &text, |sketch, rect| paint_face(sketch, rect, &text));
            scene.card(poses::written(animator, seat, is_ours), face, Color32::WHITE, None);
        }
    } else if animator.during(Event::Asked).is_none() && !sheet::has_cards(view) {
        scene.dealt(animator, form);
    }
    scene.items
}

fn edition(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}

fn single(
    gpu: &mut Gpu,
    name: &'static str,
    shows: impl Hash,
    paint: impl FnOnce(&mut Sketch, Rect),
) -> Face {
    let rect = Rect::from_min_size(pos2(0.0, 100.0), FACE);
    (
        gpu.picture(name, edition(shows), FACE.x, |sheet| sheet.draw(|sketch| paint(sketch, rect))),
        rect / FACE.x,
    )
}

fn paint_face(sketch: &mut Sketch, rect: Rect, text: &str) {
    sketch.rect(rect.shrink(3.0), 22, PAPER);
    sketch.outline(rect.shrink(15.0), 12, 2.5, rgb(0xd9cba4));
    sketch.paragraph(rect.shrink2(egui::vec2(30.0, 34.0)), text, bold(66.0), INK);
}

impl SceneBuilder<'_> {
    fn dealt(&mut self, animator: &Animator, form: &Form) {
        let view = animator.view(form.viewer);
        let answers: Vec<_> = view.cards().map(|(_, answer)| answer.as_str()).collect();
        let region = |index: usize| {
            Rect::from_min_size(
                pos2((index % 3) as f32 * FACE.x, (index / 3) as f32 * FACE.x),
                FACE,
            )
        };
        let picture = self.gpu.picture("bluff cards", edition(&answers), 3.0 * FACE.x, |sheet| {
            sheet.draw(|sketch| {
                answers
                    .iter()
                    .enumerate()
                    .for_each(|(index, text)| paint_face(sketch, region(index), text))
            });
        });
        for card in CardId::all().take(answers.len()) {
            let mut pose = poses::dealt(animator, card, answers.len());
            let rim = form.rim(animator, card);
            pose.at.y += if form.pointed_at == Some(card) { 0.08 } else { 0.0 };
            let flash = animator
                .during(Event::TruthShown)
                .map_or(0.45, |t| 0.5 - 0.5 * (t * 3.25 * TAU).cos());
            let verdict = marks::verdict(animator, form.viewer, card)
                .map(|is_right| if is_right { rgb(0x7df0a0) } else { rgb(0xff7b6b) });
            let tint = verdict
                .map_or(Color32::WHITE, |colour| Color32::WHITE.lerp_to_gamma(colour, flash));
            self.card(pose, (picture, region(card.index()) / (3.0 * FACE.x)), tint, rim);
        }
        // Last of all, or its see-through edge would hide the cards behind it.
        view.truth().into_iter().for_each(|card| self.glow(poses::laid_out(card, answers.len())));
    }

    fn glow(&mut self, pose: Pose) {
        let picture = self.gpu.picture("bluff glow", 0, 128.0, |sheet| {
            let blurred =
                egui::epaint::RectShape::filled(sheet.bounds().shrink(22.0), 12, rgb(0xfff0a0))
                    .with_blur_width(36.0);
            sheet.draw(|sketch| sketch.shapes.push(blurred.into()));
        });
        let behind = pose.frame()
            * Mat4::from_translation(Vec3::Y * -0.06)
            * Mat4::from_scale(vec3(CARD.x * 1.6, 1.0, CARD.y * 1.9));
        self.items.push(Item::decal(self.gpu.square(), behind, picture));
    }

    fn card(&mut self, pose: Pose, (picture, region): Face, tint: Color32, rim: Option<Color32>) {
        let (frame, square) = (pose.frame(), self.gpu.square());
        let side =
            Mat4::from_translation(Vec3::Y * 0.014) * Mat4::from_scale(vec3(CARD.x, 1.0, CARD.y));
        let slab =
            self.gpu.mesh("bluff slab", || Model::block(CARD.x - 0.16, 0.012, CARD.y - 0.16));
        self.items.push(Item::solid(slab, frame).tinted(PAPER));
        if let Some(colour) = rim {
            let mesh = self.gpu.mesh("bluff rim", || {
                Model::rounded_block(vec3(CARD.x + 0.16, 0.4, CARD.y + 0.16), 0.18)
                    .scaled(1.0, 0.03, 1.0)
            });
            self.items.push(Item::solid(mesh, frame).tinted(colour).shadowless());
        }
        self.items.push(Item::decal(square, frame * side, picture).cropped(region).tinted(tint));
        self.items.push(
            Item::decal(square, frame * Mat4::from_rotation_z(PI) * side, self.back.0)
                .cropped(self.back.1),
        );
    }
}
