//! A running game: the buttons at home and in a fight, saving, and the end.

use std::time::Duration;

use egui::{Align2, Color32, Context, Key, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{
    drill::Lesson,
    gate, life_bars,
    spectacle::Spectacle,
    spellbook::{self, Card},
};
use crate::{
    library::scores::{self, Score},
    rules::{
        Chance,
        magic::{
            Action, Drill, Event, Known, MASTERED, MAX_SPELLS, Magic, Magician, Monster, Potency,
            Situation, Spell,
        },
    },
    store::Home,
    text::{
        Explain,
        magic::{self as words, Tone},
        t, variant,
    },
    ui::kit::{
        dialog, fit, probe, sound, stage,
        theme::{self, bold, regular},
        toolbar,
        widgets::{self, Button, button},
    },
};

pub const TOOLBAR_HEIGHT: f32 = 232.0;
const CARD_HEIGHT: f32 = 76.0;

pub struct Run {
    home: Home,
    game: Magic,
    spectacle: Spectacle,
    /// What the file holds, or was last meant to.
    saved: Option<Magician>,
    is_learning: bool,
    /// The player has asked for a rest that would cost a level, and has yet to confirm it.
    wants_costly_rest: bool,
    lesson: Option<Lesson>,
    best: Option<Vec<Score>>,
    trouble: Option<String>,
}

pub enum Exit {
    ToGate,
    ToMenu,
}

impl Run {
    pub fn new(home: Home, game: Magic, events: Vec<Event>) -> Self {
        let (mut spectacle, name) = (Spectacle::new(&game.magician), game.magician.name.as_str());
        let is_new = !events.is_empty();
        spectacle.add(events);
        let word = if is_new {
            t!("magic-greeting", name = name)
        } else {
            t!("magic-welcome-back", name = name)
        };
        spectacle.told.push((Tone::Master, word));
        let saved = (!is_new).then(|| game.magician.clone());
        Self {
            home,
            game,
            spectacle,
            saved,
            is_learning: false,
            wants_costly_rest: false,
            lesson: None,
            best: None,
            trouble: None,
        }
    }

    pub fn spectacle(&self) -> &Spectacle {
        &self.spectacle
    }

    pub fn ui(&mut self, ctx: &Context, step: Duration, chance: &mut Chance) -> Option<Exit> {
        stage::set(ctx, 0.0, TOOLBAR_HEIGHT);
        self.spectacle.advance(step.as_secs_f32()).into_iter().for_each(|cue| sound::cue(ctx, cue));
        if !self.is_busy() {
            self.spectacle.experience = self.game.magician.experience;
        }
        if self.is_busy() || !self.game.is_over() {
            life_bars::show(ctx, &self.spectacle, &self.game.magician.name);
        }
        let (mut action, mut exit) = (None, None);
        toolbar::show(ctx, theme::LINE, |ui| {
            self.narration(ui);
            action = self.spells(ui);
            widgets::row_from_right(ui, theme::BUTTON_HEIGHT, |ui| {
                action = self.buttons(ui, &mut exit).or(action.take());
            });
        });
        if self.game.magician.lower_level_after_rest().is_some() {
            self.wants_costly_rest |= action.take_if(|action| *action == Action::Rest).is_some();
        }
        action = self.confirm_rest(ctx).or(action);
        action = self.learning(ctx).or(action);
        // Nobody is asked to click where there is nothing to decide.
        action = action.or(self.game.only_move().filter(|_| !self.is_busy()).map(Action::Cast));
        action = self.lesson.as_mut().and_then(|lesson| lesson.ui(ctx, &self.game)).or(action);
        action.into_iter().for_each(|action| self.play(&action, chance));
        self.lesson.take_if(|lesson| lesson.is_over());
        self.keep();
        if self.is_busy() {
            ctx.request_repaint();
        }
        self.trouble.take_if(|text| dialog::message(ctx, "notice", &t!("notice-title"), text));
        self.summary(ctx).or(exit)
    }

    fn is_busy(&self) -> bool {
        self.spectacle.current().is_some()
    }

    fn is_drill_waiting(&self) -> bool {
        let magician = &self.game.magician;
        let is_idle = self.game.situation == Situation::AtHome && !self.is_busy();
        is_idle && magician.is_on_hard_road() && magician.may_train().is_ok()
    }

    fn play(&mut self, action: &Action, chance: &mut Chance) {
        let result = match (&self.game.situation, action) {
            (Situation::Training(_, task), Action::Answer { milliseconds, .. }) => Some(t!(
                "drill-result",
                solution = task.solution(),
                seconds = words::seconds(*milliseconds)
            )),
            _ => None,
        };
        if let Ok(events) = self.game.play(action, chance) {
            self.spectacle.add(events);
            let result = result.filter(|_| !self.game.is_over());
            self.spectacle.told.extend(result.map(|text| (Tone::Plain, text)));
        }
    }

    /// It saves whenever the magician is at home.
    fn keep(&mut self) {
        let magician = &self.game.magician;
        let mut result = Ok(());
        if self.game.situation == Situation::AtHome && self.saved.as_ref() != Some(magician) {
            self.saved = Some(magician.clone());
            result = self.home.adventure().save(magician);
        } else if self.game.is_over() && self.best.is_none() {
            let best = self.best.insert(Vec::new());
            result = scores::end_run(&self.home, magician, true).map(|all| *best = all);
        }
        self.trouble = result.err().map(|error| error.explain()).or(self.trouble.take());
    }

    fn narration(&self, ui: &mut Ui) {
        let lines = self
            .spectacle
            .told
            .iter()
            .flat_map(|(tone, text)| text.lines().map(move |line| (*tone, line)));
        let reminder = t!("magic-drill-waits");
        let lines = Vec::from_iter(
            lines.chain(self.is_drill_waiting().then_some((Tone::Master, &*reminder))),
        );
        let shown = widgets::canvas(ui, vec2(ui.available_width(), 76.0), |sketch, rect| {
            let height = (rect.height() / lines.len() as f32).min(50.0);
            for (place, &(tone, line)) in lines.iter().enumerate() {
                let top = rect.center().y + (place as f32 - lines.len() as f32 / 2.0) * height;
                sketch.paragraph(
                    rect.with_min_y(top).with_max_y(top + height),
                    line,
                    regular(19.0),
                    colour(tone),
                );
            }
        });
        let all = Vec::from_iter(lines.iter().map(|&(_, line)| line));
        probe::note(ui, "magic-story", &all.join(" "), shown.rect, true);
    }

    fn why_not(&self, action: &Action) -> Option<String> {
        match self.game.allows(action) {
            _ if self.is_busy() => Some(t!("magic-not-now")),
            allowed => allowed.err().map(|refusal| words::refusal(refusal, &self.game.magician)),
        }
    }

    fn spells(&mut self, ui: &mut Ui) -> Option<Action> {
        let width = ((ui.available_width() + theme::GAP) / MAX_SPELLS as f32 - theme::GAP).floor();
        let (size, mut action) = (vec2(width, CARD_HEIGHT), None);
        ui.horizontal(|ui| {
            for (known, key) in
                self.game.magician.spells.clone().into_iter().zip(widgets::NUMBER_KEYS)
            {
                let card = self
                    .spectacle
                    .monster
                    .map_or_else(|| self.to_train(known), |monster| self.to_cast(known, monster));
                let is_keyed = card.why_not.is_none() && widgets::take_key(ui, key);
                match (card.show(ui, size) || is_keyed, self.spectacle.monster) {
                    (true, Some(_)) => action = Some(Action::Cast(known.spell)),
                    (true, None) => self.lesson = Some(Lesson::new(known.spell)),
                    (false, _) => {}
                }
            }
            (self.game.magician.spells.len()..MAX_SPELLS)
                .for_each(|place| empty_place(ui, size, place));
        });
        action
    }

    fn to_cast(&self, known: Known, monster: Monster) -> Card {
        let potency = known.potency(monster);
        let colour = match potency {
            Potency::Half => theme::BAD,
            Potency::Normal => theme::MUTED,
            Potency::Double => theme::GOOD,
        };
        Card {
            id: spellbook::id("cast", known.spell),
            known,
            damage: known.damage_to(monster),
            note: (variant("potency", potency), colour),
            why_not: self.why_not(&Action::Cast(known.spell)),
        }
    }

    fn to_train(&self, known: Known) -> Card {
        let why_not = self.why_not(&Action::Train(known.spell, Drill::Cauldron));
        let (note, why_not) = match self.game.magician.may_train() {
            _ if known.level == MASTERED => {
                ((t!("magic-is-mastered"), theme::GOOD), Some(t!("magic-is-mastered")))
            }
            Ok(()) => ((t!("magic-improve"), theme::BRASS), why_not),
            Err(_) if self.game.magician.is_on_hard_road() => {
                ((t!("magic-win-first"), theme::MUTED), why_not)
            }
            Err(_) => ((t!("magic-fight-first"), theme::MUTED), why_not),
        };
        Card {
            id: spellbook::id("improve", known.spell),
            known,
            damage: known.damage(),
            note,
            why_not,
        }
    }

    /// The buttons fill their row from the right.
    fn buttons(&mut self, ui: &mut Ui, exit: &mut Option<Exit>) -> Option<Action> {
        let (magician, mut action) = (self.game.magician.clone(), None);
        let mut offer = |ui: &mut Ui, button: Button, wanted: Action| {
            action =
                button.unless(self.why_not(&wanted)).show(ui).then_some(wanted).or(action.take());
        };
        match self.spectacle.monster {
            Some(monster) if magician.is_on_hard_road() => {
                let label = t!("magic-flee", experience = self.game.cost_of_flight(monster));
                offer(
                    ui,
                    Button::new("magic-flee", label).icon(icon::PERSON_SIMPLE_RUN),
                    Action::Flee,
                );
            }
            Some(_) => {}
            None => {
                offer(
                    ui,
                    button!("magic-venture").icon(icon::SWORD).primary().key(Key::A),
                    Action::Venture,
                );
                offer(
                    ui,
                    Button::new("magic-rest", t!("magic-rest-for"))
                        .icon(icon::MOON_STARS)
                        .key(Key::R),
                    Action::Rest,
                );
                let why_not =
                    magician.may_learn().err().map(|refusal| words::refusal(refusal, &magician));
                let learn =
                    button!("magic-learn").icon(icon::BOOK_OPEN).primary_if(why_not.is_none());
                let learn = if fit::is_cramped(ui.ctx()) {
                    learn.icon_only(icon::BOOK_OPEN, theme::BUTTON_HEIGHT)
                } else {
                    learn
                };
                self.is_learning |=
                    learn.unless(why_not.or(self.is_busy().then(|| t!("magic-not-now")))).show(ui);
                if button!("magic-leave").icon_only(icon::SIGN_OUT, theme::BUTTON_HEIGHT).show(ui) {
                    *exit = Some(Exit::ToGate);
                }
            }
        }
        if button!("settings").icon_only(icon::GEAR_SIX, theme::BUTTON_HEIGHT).show(ui) {
            *exit = Some(Exit::ToMenu);
        }
        if self.spectacle.monster.is_some() {
            spellbook::circle_of_elements(ui, ui.available_width());
        } else {
            let danger = t!("magic-danger", level = magician.danger().max(1));
            let shown = widgets::rest_of_row(ui, &danger, bold(17.0), theme::TEXT);
            probe::note(ui, "magic-danger", &danger, shown.rect, true);
        }
        action
    }

    fn confirm_rest(&mut self, ctx: &Context) -> Option<Action> {
        let level =
            self.game.magician.lower_level_after_rest().filter(|_| self.wants_costly_rest)?;
        let (text, yes) = (t!("magic-rest-lowers", level = level), button!("magic-rest-anyway"));
        let agrees = dialog::confirm(ctx, "magic-costly-rest", &t!("magic-rest"), &text, yes)?;
        self.wants_costly_rest = false;
        agrees.then_some(Action::Rest)
    }

    fn learning(&mut self, ctx: &Context) -> Option<Action> {
        let magician = Some(&self.game.magician).filter(|_| self.is_learning)?;
        let unknown =
            Vec::from_iter(Spell::ALL.into_iter().filter(|&spell| magician.known(spell).is_none()));
        let (chosen, is_closed) = dialog::modal(ctx, "magic-spells", 680.0, |ui| {
            widgets::heading(ui, &t!("magic-learn"));
            if magician.is_on_hard_road() {
                widgets::coloured(
                    ui,
                    &t!("magic-guarded", level = magician.guardians_level()),
                    theme::BRASS,
                );
            }
            if self.is_drill_waiting() {
                widgets::body(ui, &t!("magic-drill-waits"));
            }
            let chosen = spellbook::choice(ui, &self.game, &unknown, Action::Learn);
            (chosen, widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui)))
        });
        self.is_learning = chosen.is_none() && !is_closed;
        chosen
    }

    fn summary(&self, ctx: &Context) -> Option<Exit> {
        let (best, magician) =
            (self.best.as_ref().filter(|_| !self.is_busy())?, &self.game.magician);
        let place = (Align2::RIGHT_TOP, vec2(-24.0, 24.0));
        dialog::floating(ctx, "magic-summary", place, 420.0, |ui| {
            widgets::heading(
                ui,
                &if magician.is_grandmaster() { t!("magic-won") } else { t!("magic-lost") },
            );
            widgets::line(
                ui,
                &t!("magic-score", points = magician.score()),
                bold(24.0),
                theme::BRASS,
            );
            widgets::aside(ui, &t!("magic-how-scored"));
            widgets::body(ui, &words::journey(magician));
            gate::best_runs(ui, magician.journey.road, best, Some(&Score::of(magician)));
            let again = button!("ok").named("magic-again".into()).primary().key(Key::Enter);
            widgets::footer(ui, |ui| again.show(ui)).then_some(Exit::ToGate)
        })
    }
}

fn colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => theme::TEXT,
        Tone::Title | Tone::Master => theme::BRASS,
        Tone::Good => theme::GOOD,
        Tone::Bad => theme::BAD,
    }
}

fn empty_place(ui: &mut Ui, size: Vec2, place: usize) {
    let text = t!(
        "magic-free-place",
        level = (place + 1),
        experience = Magician::experience_for(place + 1)
    );
    widgets::canvas(ui, size, |sketch, rect| {
        sketch.outline(rect, theme::RADIUS, 1.0, theme::LINE);
        sketch.paragraph(rect.shrink(12.0), &text, regular(15.0), theme::FADED);
    });
}
