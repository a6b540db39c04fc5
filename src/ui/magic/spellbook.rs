//! Spells as cards, and how each element looks.

use egui::{Align2, Color32, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    rules::magic::{Action, Element, Known, MASTERED, Magic, Spell},
    text::{self, magic as words, t, variant},
    ui::kit::{
        sketch::{on_screen, part},
        theme::{self, bold, regular, rgb},
        widgets::{self, Control, lit},
    },
};

pub fn look(element: Element) -> (&'static str, Color32) {
    match element {
        Element::Plain => (icon::HAMMER, rgb(0xb9c0c6)),
        Element::Fire => (icon::FIRE, rgb(0xff8a3c)),
        Element::Water => (icon::DROP, rgb(0x58aeff)),
        Element::Plant => (icon::LEAF, rgb(0x6fcf5a)),
        Element::Storm => (icon::LIGHTNING, rgb(0xf4dc4c)),
    }
}

pub struct Card {
    pub id: String,
    /// Level 0 is one that is yet to be learned.
    pub known: Known,
    pub damage: i64,
    pub note: (String, Color32),
    pub why_not: Option<String>,
}

impl Card {
    /// Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui, size: Vec2) -> bool {
        let (spell, is_usable) = (self.known.spell, self.why_not.is_none());
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let (glyph, colour) = look(spell.element());
        let name = variant("spell", spell);
        let values = t!("magic-spell-values", damage = self.damage, chance = spell.hit_chance());
        on_screen(ui.painter(), |sketch| {
            sketch.rect(
                rect,
                theme::RADIUS,
                if is_usable { lit(theme::RAISED, &response) } else { theme::SUNKEN },
            );
            let inner = rect.shrink2(vec2(9.0, 4.0));
            let line = |row: f32| part(inner, [0.0, 1.0], [row / 3.0, (row + 1.0) / 3.0]);
            sketch.icon(line(0.0).left_center() + vec2(10.0, 0.0), 21.0, glyph, colour);
            let pips = if self.known.level > 0 { MASTERED } else { 0 };
            let title = line(0.0)
                .with_min_x(inner.left() + 26.0)
                .with_max_x(inner.right() - 10.0 * f32::from(pips));
            sketch.text(title, Align2::LEFT_CENTER, &name, bold(18.0), theme::TEXT);
            for pip in 0..pips {
                let centre = title.right_center() + vec2(6.0 + 10.0 * f32::from(pip), 0.0);
                sketch.circle(
                    centre,
                    4.0,
                    if pip < self.known.level { colour } else { theme::LINE },
                );
            }
            sketch.text(line(1.0), Align2::LEFT_CENTER, &values, regular(15.0), theme::TEXT);
            sketch.text(line(2.0), Align2::LEFT_CENTER, &self.note.0, bold(15.0), self.note.1);
        });
        let text = format!("{name} {}: {values}, {}", self.known.level, self.note.0);
        widgets::finish(
            ui,
            &response,
            Control { id: &self.id, text: &text, enabled: is_usable, hint: self.why_not },
        )
    }
}

pub fn id(verb: &str, spell: Spell) -> String {
    format!("magic-{verb}-{}", text::kebab_case(spell))
}

/// Lets the player choose a spell to learn.
pub fn choice(
    ui: &mut Ui,
    game: &Magic,
    spells: &[Spell],
    action: impl Fn(Spell) -> Action,
) -> Option<Action> {
    let width = ((ui.available_width() - 2.0 * theme::GAP) / 3.0).floor();
    let mut chosen = None;
    for row in spells.chunks(3) {
        ui.horizontal(|ui| {
            for &spell in row {
                let card = Card {
                    id: id("learn", spell),
                    known: Known { spell, level: 0 },
                    damage: spell.base_damage(),
                    note: (variant("element", spell.element()), look(spell.element()).1),
                    why_not: game
                        .allows(&action(spell))
                        .err()
                        .map(|refusal| words::refusal(refusal, &game.magician)),
                };
                chosen = card.show(ui, vec2(width, 76.0)).then(|| action(spell)).or(chosen.take());
            }
        });
    }
    circle_of_elements(ui, ui.available_width());
    chosen
}

pub fn circle_of_elements(ui: &mut Ui, width: f32) {
    widgets::canvas(ui, vec2(width, 26.0), |sketch, rect| {
        let (label, mut at) = (t!("magic-beats"), rect.left_center());
        sketch.text(rect, Align2::LEFT_CENTER, &label, regular(15.0), theme::MUTED);
        at.x += sketch.width_of(&label, regular(15.0)) + 18.0;
        for (place, element) in Element::CIRCLE.into_iter().chain([Element::CIRCLE[0]]).enumerate()
        {
            let ((glyph, colour), at) = (look(element), at + vec2(42.0 * place as f32, 0.0));
            sketch.icon(at, 20.0, glyph, colour);
            if place < Element::CIRCLE.len() {
                sketch.icon(at + vec2(21.0, 0.0), 12.0, icon::CARET_RIGHT, theme::MUTED);
            }
        }
    });
}
