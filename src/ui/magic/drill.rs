//! Choosing a drill, and doing it against the clock.

use std::time::Instant;

use egui::{Align2, Context, Key, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    rules::magic::{
        Action, Direction, Drill, Ingredient, Magic, RUNES_ACROSS, Situation, Spell, Task,
    },
    text::{magic as words, t, variant},
    ui::kit::{
        dialog,
        inputs::{self, Field},
        probe, repaint,
        sketch::{on_screen, spot},
        theme::{self, bold, regular},
        widgets::{self, Control, button, canvas, lit},
    },
};

const WIDTH: f32 = 620.0;
const RUNE: f32 = 52.0;

pub struct Lesson {
    spell: Spell,
    began: Option<Instant>,
    typed: String,
    is_over: bool,
}

impl Lesson {
    pub fn new(spell: Spell) -> Self {
        Self { spell, began: None, typed: String::new(), is_over: false }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn ui(&mut self, ctx: &Context, game: &Magic) -> Option<Action> {
        dialog::modal(ctx, "magic-lesson", WIDTH, |ui| {
            widgets::heading(ui, &variant("spell", self.spell));
            match (&game.situation, game.milliseconds_allowed(), self.began) {
                (Situation::Training(_, task), Some(allowed), Some(began)) => {
                    self.test(ui, task, allowed, began)
                }
                (Situation::Training(_, task), Some(allowed), None) => {
                    self.brief(ui, task, allowed)
                }
                _ => self.choose(ui, game.magician.relaxed),
            }
        })
    }

    fn choose(&mut self, ui: &mut Ui, mut is_relaxed: bool) -> Option<Action> {
        widgets::caption(ui, &t!("drill-which"));
        let drills = [
            (
                button!("drill-incantation").icon(icon::KEYBOARD).key(Key::Num1),
                "incantation",
                Drill::Incantation(words::tongue()),
            ),
            (
                button!("drill-cauldron").icon(icon::COOKING_POT).key(Key::Num2),
                "cauldron",
                Drill::Cauldron,
            ),
            (
                button!("drill-runes").icon(icon::FOOTPRINTS).key(Key::Num3),
                "runes",
                Drill::RunePath,
            ),
        ];
        let mut action = None;
        for (button, id, drill) in drills {
            let is_chosen =
                button.named(format!("magic-drill-{id}")).width(WIDTH).height(50.0).show(ui);
            action = is_chosen.then_some(Action::Train(self.spell, drill)).or(action);
        }
        if inputs::labelled(ui, &t!("magic-relaxed"), |ui| {
            inputs::checkbox(ui, "magic-relaxed", &mut is_relaxed)
        }) {
            action = Some(Action::Relax(is_relaxed));
        }
        self.is_over =
            widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui)) && action.is_none();
        action
    }

    fn brief(&mut self, ui: &mut Ui, task: &Task, allowed: u64) -> Option<Action> {
        widgets::body(
            ui,
            &match task {
                Task::Incantation(words) => {
                    t!("drill-incantation-brief", words = format!("\n{words}"))
                }
                Task::Cauldron(_) => t!("drill-cauldron-brief"),
                Task::RunePath(..) => t!("magic-runes-brief"),
            },
        );
        widgets::coloured(ui, &t!("drill-ready", seconds = words::seconds(allowed)), theme::BRASS);
        let is_ready =
            widgets::footer(ui, |ui| button!("magic-ready").primary().key(Key::Enter).show(ui));
        self.began = is_ready.then(Instant::now);
        None
    }

    fn test(&mut self, ui: &mut Ui, task: &Task, allowed: u64, began: Instant) -> Option<Action> {
        let milliseconds = began.elapsed().as_millis() as u64;
        repaint::soon(ui.ctx());
        widgets::progress(ui, (1.0 - milliseconds as f32 / allowed as f32).max(0.0));
        let mut is_answered = false;
        match task {
            Task::Incantation(words) => {
                let shown = canvas(ui, vec2(WIDTH, 70.0), |sketch, rect| {
                    sketch.paragraph(rect, words, bold(38.0), theme::BRASS)
                });
                probe::note(ui, "magic-task", words, shown.rect, true);
            }
            Task::Cauldron(recipe) => cauldron(ui, recipe),
            Task::RunePath(runes, steps) => {
                if let Some(rune) = rune_floor(ui, runes, steps) {
                    (self.typed, is_answered) = (rune.into(), true);
                }
            }
        }
        let field =
            Field { id: "magic-answer", width: WIDTH, max_chars: 40, hint: &t!("magic-answer") }
                .show(ui, &mut self.typed);
        is_answered |= inputs::submitted(ui, &field);
        if !field.has_focus() && !ui.input(|input| input.pointer.any_down()) {
            field.request_focus();
        }
        // One who is about to finish should learn that it was right, if too slow.
        self.is_over = is_answered || milliseconds > allowed + 3000;
        self.is_over.then(|| Action::Answer { text: self.typed.clone(), milliseconds })
    }
}

fn cauldron(ui: &mut Ui, recipe: &[Ingredient]) {
    let steps = words::recipe(recipe);
    let shown = canvas(ui, vec2(WIDTH, 36.0 * steps.len() as f32 + 16.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::PAPER);
        for (place, (sum, story)) in steps.iter().enumerate() {
            let row =
                rect.shrink2(vec2(120.0, 0.0)).with_min_y(rect.top() + 8.0 + 36.0 * place as f32);
            let row = row.with_max_y(row.top() + 36.0);
            sketch.text(row, Align2::LEFT_CENTER, sum, bold(26.0), theme::INK);
            sketch.text(
                row.with_min_x(row.left() + 90.0),
                Align2::LEFT_CENTER,
                story,
                regular(19.0),
                theme::FADED_INK,
            );
        }
    });
    let sums = Vec::from_iter(steps.into_iter().map(|(sum, _)| sum));
    probe::note(ui, "magic-task", &sums.join(", "), shown.rect, true);
}

/// Gives the rune that was clicked.
fn rune_floor(ui: &mut Ui, runes: &[char], steps: &[Direction]) -> Option<char> {
    let shown = canvas(ui, vec2(WIDTH, 48.0), |sketch, rect| {
        for (place, step) in steps.iter().enumerate() {
            let arrow = match step {
                Direction::Up => icon::ARROW_FAT_UP,
                Direction::Down => icon::ARROW_FAT_DOWN,
                Direction::Left => icon::ARROW_FAT_LEFT,
                Direction::Right => icon::ARROW_FAT_RIGHT,
            };
            let along = 0.5 + (place as f32 - (steps.len() - 1) as f32 / 2.0) * 0.085;
            sketch.icon(spot(rect, along, 0.5), 36.0, arrow, theme::BRASS);
        }
    });
    let names = Vec::from_iter(steps.iter().map(|step| variant("step", step)));
    probe::note(ui, "magic-task", &names.join(", "), shown.rect, true);

    let mut clicked = None;
    for (row, runes_of_row) in runes.chunks(RUNES_ACROSS).enumerate() {
        ui.horizontal(|ui| {
            ui.add_space((WIDTH - RUNES_ACROSS as f32 * (RUNE + theme::GAP)) / 2.0);
            for (place, rune) in (row * RUNES_ACROSS..).zip(runes_of_row) {
                let (rect, response) = ui.allocate_exact_size(Vec2::splat(RUNE), Sense::CLICK);
                let fill = if place == runes.len() / 2 { theme::BRASS } else { theme::RAISED };
                let text = rune.to_string();
                on_screen(ui.painter(), |sketch| {
                    sketch.rect(rect, theme::RADIUS, lit(fill, &response));
                    sketch.text(
                        rect,
                        Align2::CENTER_CENTER,
                        &text,
                        bold(26.0),
                        theme::ink_on(fill),
                    );
                });
                let control = Control {
                    id: &format!("magic-rune-{place}"),
                    text: &text,
                    enabled: true,
                    hint: None,
                };
                clicked = widgets::finish(ui, &response, control).then_some(*rune).or(clicked);
            }
        });
    }
    clicked
}
