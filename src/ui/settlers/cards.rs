//! Resource cards on the screen: drawn, and picked.

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::art;
use crate::{
    rules::settlers::{Hand, Resource},
    text::{t, variant},
    ui::kit::{
        double_press::Twice,
        sketch::{Sketch, on_screen, part},
        theme::{self, INK, PAPER, bold},
        widgets::{self, Control, button},
    },
};

const LARGE: Vec2 = vec2(44.0, 62.0);
pub const GAP: f32 = 4.0;
pub const ROW_WIDTH: f32 = 5.0 * LARGE.x + 4.0 * GAP;

/// None is face down. `label` stands at its foot.
pub fn draw(sketch: &mut Sketch, rect: Rect, resource: Option<Resource>, label: &str) {
    let colour = resource.map_or(art::DEEP_SEA, art::colour);
    let picture =
        part(rect, [0.0, 1.0], [0.0, if label.is_empty() { 1.0 } else { 0.66 }]).shrink(3.0);
    sketch.rect(rect, 6, PAPER);
    sketch.rect(picture, 4, colour);
    sketch.icon(
        picture.center(),
        picture.size().min_elem() * 0.72,
        resource.map_or(icon::WAVES, art::glyph),
        theme::ink_on(colour),
    );
    sketch.text(
        part(rect, [0.04, 0.96], [0.62, 0.98]),
        Align2::CENTER_CENTER,
        label,
        bold((rect.height() * 0.3).min(22.0).round()),
        INK,
    );
}

/// Small discs from the left of `within`: one for each card if they fit, or else for each kind.
pub fn draw_row(sketch: &mut Sketch, within: Rect, cards: Hand) {
    draw_cost(sketch, within, cards, cards);
}

/// The cards that are not `held` are hollow.
pub fn draw_cost(sketch: &mut Sketch, within: Rect, cards: Hand, held: Hand) {
    let (radius, mut x) = (within.height() / 2.0, within.left());
    let step = 2.0 * radius + 2.0;
    let all_fit = cards.total() as f32 * step <= within.width() + 2.0;
    let kind_width = (within.width() / cards.kinds().count() as f32).min(2.0 * step);
    for (resource, count) in cards.kinds() {
        for needed in if all_fit { 1 } else { count }..=count {
            let centre = egui::pos2(x + radius, within.center().y);
            sketch.disc(centre, radius, art::glyph(resource), art::colour(resource));
            if needed > held[resource] {
                sketch.disc(centre, radius - 1.5, art::glyph(resource), theme::SUNKEN);
            }
            x += step;
        }
        if !all_fit {
            let beside =
                Rect::from_x_y_ranges(x..=x + (kind_width - step).max(9.0), within.y_range());
            sketch.text(beside, Align2::LEFT_CENTER, &count.to_string(), bold(15.0), theme::TEXT);
            x = beside.right();
        }
    }
}

fn id(row: &str, resource: Resource) -> String {
    format!("{row}-{resource:?}").to_lowercase()
}

fn large(
    ui: &mut Ui,
    row: &str,
    resource: Resource,
    label: &str,
    is_picked: bool,
    why_not: Option<String>,
) -> egui::Response {
    let (rect, mut response) = ui.allocate_exact_size(LARGE, Sense::click());
    on_screen(ui.painter(), |sketch| {
        draw(sketch, rect, Some(resource), label);
        if is_picked {
            sketch.outline(rect.expand(2.0), 8, 4.0, theme::BRASS);
        } else if why_not.is_some() {
            sketch.rect(rect, 6, theme::PANEL.gamma_multiply(0.65));
        }
    });
    let (enabled, hint) = (why_not.is_none(), why_not.or(Some(variant("resource", resource))));
    let control = Control { id: &id(row, resource), text: label, enabled, hint };
    if widgets::finish_with(ui, &response, control, Twice::CountsTwice) {
        response.mark_changed();
    }
    response
}

/// One of the five. `about` gives each one's label, and why it cannot be chosen.
pub fn choose(
    ui: &mut Ui,
    row: &str,
    chosen: &mut Option<Resource>,
    about: impl Fn(Resource) -> (String, Option<String>),
) {
    ui.horizontal(|ui| {
        for resource in Resource::ALL {
            let (label, why_not) = about(resource);
            if large(ui, row, resource, &label, *chosen == Some(resource), why_not).changed() {
                *chosen = Some(resource);
            }
        }
    });
}

/// A click adds a card, while `room` allows it. `out_of` is the hand that they come from.
pub fn pick(
    ui: &mut Ui,
    row: &str,
    picked: &mut Hand,
    out_of: Option<Hand>,
    room: impl Fn(Hand) -> bool,
) {
    ui.horizontal(|ui| {
        for resource in Resource::ALL {
            let (count, more) = (picked[resource], *picked + Hand::of(1, resource));
            let label =
                out_of.map_or(count.to_string(), |hand| format!("{count}/{}", hand[resource]));
            let is_full = !room(more) || out_of.is_some_and(|hand| !hand.covers(more));
            let card =
                large(ui, row, resource, &label, count > 0, is_full.then(|| t!("stepper-end")));
            let corner = Rect::from_center_size(
                card.rect.center_bottom() + vec2(0.0, 16.0),
                Vec2::splat(26.0),
            );
            let undo = button!("work-undo")
                .named(id(&format!("{row}-less"), resource))
                .icon_only(icon::MINUS_CIRCLE, 26.0)
                .counts_twice();
            if count > 0 && undo.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner))) {
                picked[resource] -= 1;
            } else if card.changed() {
                *picked = more;
            }
        }
    });
    // For the buttons that put a card back.
    ui.add_space(26.0);
}
