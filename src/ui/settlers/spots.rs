//! The places on the island that can be clicked now.

use egui::{Context, Id, Rect, Sense, Vec2};
use macroquad::math::Vec3;

use super::{controls::Controls, dialogs::Dialog, layout};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Action, Corner, Edge, Purchase, Stage, Tile},
    },
    text::variant,
    ui::kit::{
        camera::Camera,
        stage, toolbar,
        widgets::{self, Control},
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spot {
    Road(Edge),
    Settlement(Corner),
    City(Corner),
    Robber(Tile),
}

#[derive(Debug, Default)]
pub struct Lit {
    pub spots: Vec<Spot>,
    /// With whose piece would go there.
    pub pointed_at: Option<(Spot, Seat)>,
}

impl Spot {
    pub fn place(self) -> Vec3 {
        match self {
            Self::Road(edge) => layout::middle(edge),
            Self::Settlement(corner) | Self::City(corner) => layout::corner(corner),
            Self::Robber(tile) => layout::tile(tile) + layout::TO_NUMBER,
        }
    }

    fn purchase(self) -> Option<Purchase> {
        match self {
            Self::Road(_) => Some(Purchase::Road),
            Self::Settlement(_) => Some(Purchase::Settlement),
            Self::City(_) => Some(Purchase::City),
            Self::Robber(_) => None,
        }
    }

    fn id(self) -> String {
        match self {
            Self::Road(edge) => format!("spot-road-{}", edge.index()),
            Self::Settlement(corner) => format!("spot-settlement-{}", corner.index()),
            Self::City(corner) => format!("spot-city-{}", corner.index()),
            Self::Robber(tile) => format!("spot-robber-{}", tile.index()),
        }
    }

    /// The robber takes the first victim that there is.
    fn action(self, controls: &Controls) -> Action {
        match self {
            Self::Road(edge) => Action::Road(edge),
            Self::Settlement(corner) => Action::Settle(corner),
            Self::City(corner) => Action::City(corner),
            Self::Robber(to) => {
                Action::MoveRobber { to, victim: controls.view.victims(Some(to)).first() }
            }
        }
    }
}

fn legal(controls: &Controls) -> Vec<Spot> {
    let corners = Corner::all().flat_map(|corner| [Spot::Settlement(corner), Spot::City(corner)]);
    let all = corners.chain(Edge::all().map(Spot::Road)).chain(Tile::all().map(Spot::Robber));
    let wanted = controls.memory.building.filter(|&purchase| {
        controls.view.stage() == Stage::Acting && controls.view.check_purchase(purchase).is_ok()
    });
    all.filter(|spot| {
        (wanted.is_none() || wanted == spot.purchase())
            && controls.view.check(&spot.action(controls)).is_ok()
    })
    .collect()
}

pub fn show(ctx: &Context, controls: &mut Controls, camera: &Camera) -> Lit {
    // A click beside a dialog is not meant for the island.
    let Some(me) = controls.asked.filter(|_| controls.memory.dialog.is_none()) else {
        return Lit::default();
    };
    let (mut lit, ui) =
        (Lit { spots: legal(controls), pointed_at: None }, toolbar::over_scene(ctx));
    for &spot in &lit.spots {
        let [centre, beside] = [Vec3::ZERO, Vec3::X]
            .map(|offset| camera.project(spot.place() + offset, stage::rect(ctx)));
        let size =
            centre.distance(beside) * if matches!(spot, Spot::Robber(_)) { 1.5 } else { 0.56 };
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(size)),
            Id::new(spot.id()),
            Sense::click(),
        );
        if response.hovered() || response.has_focus() {
            lit.pointed_at = Some((spot, me));
        }
        let hint = spot.purchase().map(|purchase| variant("purchase", purchase));
        let is_pressed = widgets::finish(
            &ui,
            &response,
            Control { id: &spot.id(), text: "", enabled: true, hint },
        );
        match spot {
            _ if !is_pressed => {}
            Spot::Robber(tile) if controls.view.victims(Some(tile)).len() > 1 => {
                controls.memory.dialog = Some(Dialog::Victim(Some(tile)))
            }
            _ => {
                controls.act(&spot.action(controls));
                controls.memory.building = None;
            }
        }
    }
    lit
}
