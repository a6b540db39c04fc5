//! What there is to draw, as plain data.

use egui::{Color32, Rect, pos2};
use macroquad::math::Mat4;

use super::{MeshId, PictureId};
use crate::ui::kit::camera::Camera;

#[derive(Debug, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    /// Among those of one surface, the order is that of drawing.
    pub items: Vec<Item>,
}

impl Scene {
    pub(super) fn casters(&self) -> Vec<&Item> {
        self.items.iter().filter(|item| item.casts_shadow).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Solid,
    Ground,
    Decal,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Item {
    pub(super) mesh: MeshId,
    pub(super) place: Mat4,
    pub(super) surface: Surface,
    pub(super) picture: Option<PictureId>,
    pub(super) region: Rect,
    pub(super) tint: Color32,
    pub(super) casts_shadow: bool,
}

impl Item {
    /// Lit, and casting a shadow.
    pub fn solid(mesh: MeshId, place: Mat4) -> Self {
        let region = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        Self {
            mesh,
            place,
            surface: Surface::Solid,
            picture: None,
            region,
            tint: Color32::WHITE,
            casts_shadow: true,
        }
    }

    /// A picture that shadows fall on.
    pub fn ground(mesh: MeshId, place: Mat4, picture: PictureId) -> Self {
        Self { surface: Surface::Ground, ..Self::decal(mesh, place, picture) }
    }

    /// An unlit picture that may be see-through.
    pub fn decal(mesh: MeshId, place: Mat4, picture: PictureId) -> Self {
        Self {
            surface: Surface::Decal,
            picture: Some(picture),
            ..Self::solid(mesh, place).shadowless()
        }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    /// Shows only this part of the picture, in fractions of it.
    pub fn cropped(self, region: Rect) -> Self {
        Self { region, ..self }
    }

    pub fn shadowless(self) -> Self {
        Self { casts_shadow: false, ..self }
    }
}
