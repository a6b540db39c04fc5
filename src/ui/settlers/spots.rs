//! The places on the island that can be clicked now, and what each corner would bring.

use egui::{Context, Id, Key, Rect, Sense, Vec2};
use macroquad::math::Vec3;

use super::{controls::Controls, dialogs::Dialog, layout, words};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Action, Corner, Edge, Purchase, Stage, Tile, View},
    },
    text::t,
    ui::kit::{
        camera::Camera,
        double_press::Twice,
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
    /// The spot under the pointer, and the seat whose piece would go there.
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

    fn of(action: Action) -> Option<Self> {
        match action {
            Action::Road(edge) => Some(Self::Road(edge)),
            Action::Settle(corner) => Some(Self::Settlement(corner)),
            Action::City(corner) => Some(Self::City(corner)),
            Action::MoveRobber { to, .. } | Action::KnightMove { to, .. } => Some(Self::Robber(to)),
            _ => None,
        }
    }

    /// What can be done there now. The robber has one action for each victim.
    fn actions(self, view: View) -> Vec<Action> {
        let mut actions = view.choices().listed;
        actions.retain(|&action| Self::of(action) == Some(self));
        actions
    }
}

fn legal(controls: &Controls) -> Vec<Spot> {
    let wanted = controls.memory.building.filter(|&purchase| {
        controls.view.stage() == Stage::Acting && controls.view.check_purchase(purchase).is_ok()
    });
    let is_knighting = matches!(controls.memory.dialog, Some(Dialog::Knight));
    let is_wanted = |spot: &Spot| match spot.purchase() {
        Some(purchase) => !is_knighting && wanted.is_none_or(|wanted| wanted == purchase),
        None => is_knighting || controls.view.stage() == Stage::MovingRobber,
    };
    let listed = controls.view.choices().listed.into_iter();
    let mut spots = Vec::from_iter(listed.filter_map(Spot::of).filter(is_wanted));
    spots.dedup();
    // The keyboard comes to the buildings first.
    spots.sort_by_key(|spot| matches!(spot, Spot::Road(_)));
    spots
}

pub fn show(ctx: &Context, controls: &mut Controls, camera: &Camera) -> Lit {
    let (ui, island) = (toolbar::over_scene(ctx), controls.view.island());
    let around = |place: Vec3, width: f32| {
        let [centre, beside] = [place, place + Vec3::X * width].map(|point| {
            camera.project(layout::fit(island.size).transform_point3(point), stage::rect(ctx))
        });
        Rect::from_center_size(centre, Vec2::splat(centre.distance(beside)))
    };
    // A click beside a dialog is not meant for the island.
    let me =
        controls.asked.filter(|_| matches!(controls.memory.dialog, None | Some(Dialog::Knight)));
    let mut lit = Lit { spots: me.map(|_| legal(controls)).unwrap_or_default(), pointed_at: None };

    let is_lit = |corner| {
        [Spot::Settlement(corner), Spot::City(corner)].iter().any(|spot| lit.spots.contains(spot))
    };
    for corner in island.size.corners().iter().filter(|&corner| !is_lit(corner)) {
        let id = Id::new(("corner", corner.index()));
        let response = ui.interact(around(layout::corner(corner), 0.56), id, Sense::hover());
        if response.hovered() && controls.view.stage() != Stage::Mapping {
            widgets::tooltip(&response, &words::corner_yield(controls.view, corner));
        }
    }

    let mut focused = None;
    for (place, &spot) in lit.spots.iter().enumerate() {
        let rect = around(spot.place(), if matches!(spot, Spot::Robber(_)) { 1.5 } else { 0.62 });
        let response = ui.interact(rect, Id::new(spot.id()), Sense::click());
        focused = focused.or(response.has_focus().then_some(place));
        if response.hovered() || response.has_focus() {
            lit.pointed_at = me.map(|me| (spot, me));
        }
        let about = match spot {
            Spot::Settlement(corner) | Spot::City(corner) => {
                Some(words::corner_yield(controls.view, corner))
            }
            Spot::Road(_) | Spot::Robber(_) => None,
        };
        // A road's would only hide the edges beside it.
        let hint = about.as_ref().map(|about| match spot {
            Spot::City(_) => format!("{}\n{about}", t!("isle-city-doubles")),
            _ => format!("{}\n{about}", t!("purchase-settlement")),
        });
        let control =
            Control { id: &spot.id(), text: &about.unwrap_or_default(), enabled: true, hint };
        if widgets::finish(&ui, &response, control) {
            press(controls, spot);
        }
    }
    if let Some(Dialog::Victim(Some(tile))) = controls.memory.dialog {
        lit = Lit {
            spots: vec![Spot::Robber(tile)],
            pointed_at: controls.asked.map(|me| (Spot::Robber(tile), me)),
        };
    } else if !lit.spots.is_empty()
        && (std::mem::take(&mut controls.memory.wants_island)
            || widgets::take_key_for(&ui, Key::B, "next-spot", Twice::CountsTwice))
    {
        let next = lit.spots[focused.map_or(0, |place| (place + 1) % lit.spots.len())];
        ctx.memory_mut(|memory| memory.request_focus(Id::new(next.id())));
    }
    lit
}

fn press(controls: &mut Controls, spot: Spot) {
    match (spot, &spot.actions(controls.view)[..]) {
        (_, [only]) => {
            controls.act(only);
            (controls.memory.building, controls.memory.dialog) = (None, None);
        }
        (Spot::Robber(tile), _) => controls.memory.dialog = Some(Dialog::Victim(Some(tile))),
        _ => {}
    }
}
