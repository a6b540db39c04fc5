//! Before a run: the save, the choice of road, the best scores, and meeting the master.

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::spellbook;
use crate::{
    library::scores::{self, Score},
    rules::{
        Chance,
        magic::{Action, Event, MAX_NAME_CHARS, Magic, Road, Spell},
    },
    store::Home,
    table::Name,
    text::{Explain, magic as words, t, variant},
    ui::kit::{
        dialog,
        inputs::{self, Field},
        probe,
        theme::{self, bold, regular},
        widgets::{self, Button, button},
    },
};

const ROADS: [Road; 2] = [Road::Gentle, Road::Hard];
const COLUMN: f32 = 330.0;

pub struct Gate {
    /// With the cause, if it cannot be read.
    saved: Option<Result<Magic, String>>,
    best: [Vec<Score>; 2],
    /// Until the player has agreed that the save is replaced.
    asking: Option<Road>,
    meeting: Option<Magic>,
    name: String,
}

pub enum Answer {
    Play(Magic, Vec<Event>),
    Back,
}

impl Gate {
    pub fn new(home: &Home, name: &Name) -> Self {
        let read = || {
            let magician = home.adventure().load().map_err(|error| error.explain())?;
            magician.and_then(Magic::resume).ok_or_else(|| t!("magic-implausible"))
        };
        Self {
            saved: home.adventure().exists().then(read),
            // A file that cannot be read is reported when a run ends.
            best: ROADS.map(|road| scores::best(home, road).unwrap_or_default()),
            asking: None,
            meeting: None,
            name: name.to_string(),
        }
    }

    pub fn ui(&mut self, ctx: &Context, chance: &mut Chance) -> Option<Answer> {
        let place = (Align2::RIGHT_CENTER, vec2(-24.0, 0.0));
        let answer = dialog::floating(ctx, "magic", place, 2.0 * COLUMN + theme::GAP, |ui| {
            match self.meeting {
                Some(_) => self.meet_the_master(ui, chance),
                None => self.choose_road(ui),
            }
        });
        self.ask_to_replace(ctx);
        answer
    }

    fn choose_road(&mut self, ui: &mut Ui) -> Option<Answer> {
        widgets::heading(ui, "Magic Adventure");
        widgets::body(ui, &t!("about-magic"));
        let mut answer = None;
        match &self.saved {
            Some(Ok(game)) => {
                _ = theme::well().show(ui, |ui| {
                    widgets::row_from_right(ui, theme::BUTTON_HEIGHT, |ui| {
                        if button!("magic-load").icon(icon::PLAY).primary().key(Key::Enter).show(ui)
                        {
                            answer = Some(Answer::Play(game.clone(), Vec::new()));
                        }
                        widgets::rest_of_row(
                            ui,
                            &words::summary(&game.magician),
                            regular(17.0),
                            theme::TEXT,
                        );
                    })
                })
            }
            Some(Err(cause)) => {
                widgets::coloured(ui, &t!("magic-unreadable", cause = cause.as_str()), theme::BAD)
            }
            None => {}
        }
        ui.horizontal_top(|ui| {
            for (road, best) in ROADS.into_iter().zip(self.best.clone()) {
                widgets::column(ui, COLUMN, |ui| self.road(ui, road, &best));
            }
        });
        widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui))
            .then_some(Answer::Back)
            .or(answer)
    }

    fn road(&mut self, ui: &mut Ui, road: Road, best: &[Score]) {
        let (begin, about) = match road {
            Road::Gentle => (
                button!("magic-gentle").icon(icon::FLOWER).primary_if(self.saved.is_none()),
                t!("magic-about-gentle"),
            ),
            Road::Hard => (button!("magic-hard").icon(icon::SKULL), t!("magic-about-hard")),
        };
        if begin.width(COLUMN).show(ui) {
            self.asking = Some(road);
        }
        widgets::aside(ui, &about);
        best_runs(ui, road, best, None);
    }

    fn ask_to_replace(&mut self, ctx: &Context) {
        let Some(road) = self.asking else { return };
        let question = match &self.saved {
            Some(Ok(game)) => Some(t!("magic-replace", name = game.magician.name.as_str())),
            Some(Err(cause)) => Some(t!("magic-overwrite-unreadable", cause = cause.as_str())),
            None => None,
        };
        let yes = Button::new("magic-replace-confirm", t!("magic-new"));
        let agrees = question.map_or(Some(true), |text| {
            dialog::confirm(ctx, "magic-replace", &t!("magic-new"), &text, yes)
        });
        self.asking.take_if(|_| agrees.is_some());
        self.meeting = (agrees == Some(true)).then(|| Magic::begin(road, false));
    }

    fn meet_the_master(&mut self, ui: &mut Ui, chance: &mut Chance) -> Option<Answer> {
        let mut game = self.meeting.clone()?;
        widgets::aside(ui, &t!("magic-opening"));
        widgets::coloured(ui, &t!("magic-ask-name"), theme::BRASS);
        inputs::labelled(ui, &t!("start-name"), |ui| {
            Field { id: "magic-name", width: COLUMN, max_chars: MAX_NAME_CHARS, hint: "" }
                .show(ui, &mut self.name)
        });
        widgets::caption(ui, &t!("magic-first-spell"));
        let begin = |spell| Action::Begin { name: self.name.trim().into(), spell };
        let chosen = spellbook::choice(ui, &game, &Spell::ALL, begin);
        self.meeting
            .take_if(|_| widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui)));
        let events = game.play(&chosen?, chance).ok()?;
        Some(Answer::Play(game, events))
    }
}

pub fn best_runs(ui: &mut Ui, road: Road, best: &[Score], own: Option<&Score>) {
    if !best.is_empty() {
        widgets::caption(ui, &variant("magic-best", road));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for score in best {
        let (colour, text) =
            (if Some(score) == own { theme::BRASS } else { theme::TEXT }, words::score(score));
        let row = widgets::canvas(ui, vec2(ui.available_width(), 22.0), |sketch, rect| {
            let (left, right) = rect.split_left_right_at_x(rect.left() + 52.0);
            sketch.text(left, Align2::LEFT_CENTER, &score.points.to_string(), bold(17.0), colour);
            sketch.text(right, Align2::LEFT_CENTER, &text, regular(15.0), colour);
        });
        probe::note(ui, "magic-best", &format!("{} {text}", score.points), row.rect, true);
    }
}
