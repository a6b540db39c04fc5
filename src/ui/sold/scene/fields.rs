//! What each field shows: its labels, its owner, and the building on its plot.

use std::f32::consts::FRAC_PI_2;

use egui::Color32;
use macroquad::math::{Mat4, Vec2, Vec3, vec2, vec3};

use super::SceneBuilder;
use crate::{
    rules::{
        index::Index,
        sold::{Buildings, Event, Field, Group, Kind, Work},
    },
    ui::{
        kit::{
            emblems,
            gpu::{Item, PictureId},
            theme,
            timeline::{arc, between},
        },
        sold::{
            art::{self, Label, Sprite},
            drama::Drama,
            layout::{self, BAND, DEPTH},
        },
    },
};

/// The board is seen at a slant, so whatever lies on it is drawn up to this much deeper.
const MOST_STRETCH: f32 = 1.55;
const LEAST_STRETCH: f32 = 1.25;
/// The heights of what lies on a field, from the bottom up.
const HATCHING: f32 = 0.008;
const LABELS: f32 = 0.016;
const MARKS: f32 = 0.024;

/// A stretch of a field, by its distances from the inner edge.
type Zone = [f32; 2];

const FOOT: Zone = [DEPTH - 0.5, DEPTH - 0.02];

impl SceneBuilder<'_> {
    pub(super) fn fields(&mut self) {
        let picture = art::label_picture(self.gpu, self.animator.game().board());
        self.label(picture, Label::Title, self.lying(Vec3::Y * LABELS, vec2(1.9, 1.1)));
        let behind_name = self.lying(layout::centre(Field::GUARDHOUSE), Vec2::ONE);
        self.items
            .push(Item::solid(self.gpu.mesh("sold sentry box", art::sentry_box), behind_name));
        for field in Field::all() {
            match layout::is_corner(field) {
                true => {
                    let place =
                        self.lying(layout::centre(field).with_y(LABELS), Vec2::splat(DEPTH - 0.08));
                    self.label(picture, Label::Corner(field), place)
                }
                false => self.field(picture, field),
            }
        }
    }

    /// The right way up. `size` is across the view and into it.
    fn lying(&self, at: Vec3, size: Vec2) -> Mat4 {
        Mat4::from_translation(at)
            * Mat4::from_rotation_y(self.upright)
            * Mat4::from_scale(vec3(size.x, 1.0, size.y))
    }

    fn label(&mut self, picture: PictureId, label: Label, place: Mat4) {
        self.items.push(Item::decal(self.gpu.square(), place, picture).cropped(label.region()));
    }

    /// As large as the zone allows, and `aside` from its middle along the track.
    fn in_zone(&self, field: Field, [from, to]: Zone, label: Label, aside: f32) -> Mat4 {
        let is_sideways = ((layout::yaw(field) - self.upright) / FRAC_PI_2).round() % 2.0 != 0.0;
        let room = if is_sideways { vec2(to - from, 0.94) } else { vec2(0.96, to - from) };
        let width = room.x.min(room.y * label.aspect_ratio() / LEAST_STRETCH);
        let size = vec2(width, room.y.min(width / label.aspect_ratio() * MOST_STRETCH));
        self.lying(
            layout::frame(field).transform_point3(vec3(aside, LABELS, (from + to - DEPTH) / 2.0)),
            size,
        )
    }

    fn field(&mut self, picture: PictureId, field: Field) {
        let (board, deed) = (self.animator.game().board(), self.animator.shown.estate.deed(field));
        let (head, name) = match board.kind(field) {
            Kind::Street(_) => ([0.04, BAND - 0.04], [BAND + 0.02, FOOT[0] - 0.01]),
            Kind::Event => ([0.12, 0.84], [0.9, DEPTH - 0.04]),
            _ => ([0.04, 0.52], [0.52, FOOT[0] + 0.02]),
        };
        let state = match deed.buildings {
            _ if deed.mortgaged => Some(Sprite::Mortgage),
            Buildings::NONE => None,
            Buildings::HOTEL => Some(Sprite::Hotel),
            houses => Some(Sprite::Houses(houses.houses())),
        };
        let frame = layout::frame(field);
        if deed.mortgaged {
            self.sprite(
                Sprite::Hatching,
                frame,
                Vec3::Y * HATCHING,
                vec2(0.97, DEPTH - 0.03),
                Color32::WHITE,
            );
        }
        let aside = if state.is_some() { -0.25 } else { 0.0 };
        self.label(
            picture,
            Label::Sign(field),
            self.in_zone(field, head, Label::Sign(field), aside),
        );
        self.label(picture, Label::Name(field), self.in_zone(field, name, Label::Name(field), 0.0));
        if let Some(state) = state {
            let place = self.lying(
                frame.transform_point3(vec3(0.2, MARKS, 0.14 - DEPTH / 2.0)),
                vec2(0.46, 0.62),
            );
            self.sprite(state, place, Vec3::ZERO, Vec2::ONE, Color32::WHITE);
        }
        match deed.owner {
            // Round, and at the other end from the group's band.
            Some(owner) => {
                let drop = 1.5
                    * (1.0 - self.newness(field)).powi(2)
                    * f32::from(deed.buildings == Buildings::NONE);
                let at = frame.transform_point3(vec3(0.0, MARKS + drop, DEPTH / 2.0 - 0.2));
                let place = self.lying(at, vec2(0.52, 0.68));
                self.items.push(emblems::of(self.gpu, &self.players[owner.index()], place));
            }
            None => self.label(
                picture,
                Label::Price(field),
                self.in_zone(field, FOOT, Label::Price(field), 0.0),
            ),
        }
        board.street(field).into_iter().for_each(|street| self.plot(field, street.group));
    }

    /// From 0 to 1 while the field is being bought or built on, and else 1.
    fn newness(&self, field: Field) -> f32 {
        match self.animator.flourish() {
            Some((&Event::Bought { field: bought, .. }, t)) if bought == field => {
                between(t, 0.0, 0.5)
            }
            Some((Event::Worked { work: Work::Build, fields, .. }, t))
                if fields.contains(field) =>
            {
                between(t, 0.0, 0.6)
            }
            _ => 1.0,
        }
    }

    /// A tree stands there until the street has an owner.
    fn plot(&mut self, field: Field, group: Group) {
        let (deed, frame) = (self.animator.shown.estate.deed(field), layout::plot(field));
        let Some(owner) = deed.owner else {
            let tree =
                self.gpu.mesh_numbered("sold tree", field.index(), || art::tree(field.index()));
            return self.items.push(Item::solid(tree, frame * Mat4::from_scale(Vec3::splat(0.85))));
        };
        // The roof has the group's colour, which must not be taken for the owner's.
        let doorstep = frame.transform_point3(Vec3::ZERO)
            + Mat4::from_rotation_y(self.upright).transform_point3(vec3(0.27, 0.12, 0.36));
        self.items.push(emblems::of(
            self.gpu,
            &self.players[owner.index()],
            self.lying(doorstep, vec2(0.33, 0.43)),
        ));
        let grown = match self.animator.drama() {
            Some((Drama::WholeGroup { streets, .. }, t)) if streets.contains(field) => {
                1.0 + 0.9 * arc((t * 3.0).fract())
            }
            Some((Drama::Bankruptcy(seat), t)) if owner == seat => between(t, 0.9, 0.3).max(0.05),
            _ => 0.05 + 0.95 * self.newness(field) + 0.4 * arc(self.newness(field)),
        };
        let number = group as usize * 8 + deed.buildings.levels();
        let mesh = self
            .gpu
            .mesh_numbered("sold building", number, || art::building(group, deed.buildings));
        let roof = if deed.mortgaged {
            theme::FADED
        } else {
            art::field_colour(self.animator.game().board(), field)
        };
        let size = Mat4::from_scale(0.88 * vec3(1.0, grown, 1.0));
        // The light would wash a pale roof out.
        self.items
            .push(Item::solid(mesh, frame * size).tinted(roof.lerp_to_gamma(theme::INK, 0.14)));
    }
}
