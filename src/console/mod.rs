//! Magic Adventure's console: the main menu, and its save. `adventure` plays a running game.

mod adventure;
mod terminal;
mod training;

use self::{
    adventure::Adventure,
    terminal::{Closed, Terminal},
};
use crate::{
    library::scores,
    rules::{
        Chance,
        magic::{Magic, Magician, Road},
    },
    store::{Home, TomlFile},
    text::{
        Explain,
        magic::{self as words, Tone},
        t, variant,
    },
};

struct Console {
    terminal: Terminal,
    home: Home,
    file: TomlFile,
    chance: Chance,
    /// The road that a new game takes.
    road: Road,
    is_relaxed: bool,
    running: Option<Magic>,
    /// What the running game was when it was last saved or loaded.
    saved: Option<Magician>,
}

#[derive(Clone, Copy)]
enum MenuItem {
    New,
    Resume,
    Load,
    Save,
    Delete,
    Quit,
}

/// Until the player quits, or the input or the output ends.
pub fn run(home: Home, chance: Chance, road: Road, is_relaxed: bool) {
    let (terminal, file) = (Terminal::new(), home.adventure());
    let mut console =
        Console { terminal, home, file, chance, road, is_relaxed, running: None, saved: None };
    _ = console.main_menu();
    _ = console.terminal.say(Tone::Master, &t!("magic-farewell"));
}

impl Console {
    fn main_menu(&mut self) -> Result<(), Closed> {
        loop {
            let (is_running, is_saved) = (self.running.is_some(), self.file.exists());
            let entries = [
                Some((MenuItem::New, t!("magic-new"))),
                is_running.then(|| (MenuItem::Resume, t!("magic-resume"))),
                is_saved.then(|| (MenuItem::Load, t!("magic-load"))),
                is_running.then(|| (MenuItem::Save, t!("magic-save"))),
                is_saved.then(|| (MenuItem::Delete, t!("magic-delete"))),
                Some((MenuItem::Quit, t!("quit"))),
            ];
            match self.terminal.menu("Magic Adventure", entries)? {
                MenuItem::New | MenuItem::Load | MenuItem::Quit if !self.may_lose_progress()? => {}
                MenuItem::New => self.begin()?,
                MenuItem::Resume => self.play()?,
                MenuItem::Load => self.load()?,
                MenuItem::Save => self.save()?,
                MenuItem::Delete => self.delete()?,
                MenuItem::Quit => return Ok(()),
            }
        }
    }

    fn may_lose_progress(&mut self) -> Result<bool, Closed> {
        let is_unsaved =
            self.running.as_ref().is_some_and(|game| Some(&game.magician) != self.saved.as_ref());
        Ok(!is_unsaved || self.terminal.confirm(&t!("magic-unsaved"))?)
    }

    fn begin(&mut self) -> Result<(), Closed> {
        let new = Magic::begin(self.road, self.is_relaxed);
        let met = adventure::meet_the_master(&mut self.terminal, new, &mut self.chance)?;
        (self.running, self.saved) = (Some(met), None);
        self.play()
    }

    fn play(&mut self) -> Result<(), Closed> {
        let Some(game) = &mut self.running else { return Ok(()) };
        Adventure { terminal: &mut self.terminal, chance: &mut self.chance, game }.run()?;
        self.running
            .take_if(|game| game.is_over())
            .map_or(Ok(()), |game| self.sum_up(&game.magician))
    }

    fn sum_up(&mut self, magician: &Magician) -> Result<(), Closed> {
        let is_the_saved_one =
            self.read_save().is_ok_and(|stored| Some(stored.magician) == self.saved);
        let best = scores::end_run(&self.home, magician, is_the_saved_one);
        self.terminal.gap()?;
        self.terminal.say(Tone::Title, &t!("magic-score", points = magician.score()))?;
        self.terminal.say(Tone::Plain, &words::journey(magician))?;
        let best = match best {
            Ok(best) => best,
            Err(error) => return self.terminal.say(Tone::Bad, &error.explain()),
        };
        self.terminal.say(Tone::Title, &variant("magic-best", magician.journey.road))?;
        best.iter().try_for_each(|score| {
            self.terminal.say(Tone::Plain, &format!("{}: {}", score.points, words::score(score)))
        })
    }

    fn read_save(&self) -> Result<Magic, String> {
        let magician = self.file.load().map_err(|error| error.explain())?;
        magician.and_then(Magic::resume).ok_or_else(|| t!("magic-implausible"))
    }

    fn load(&mut self) -> Result<(), Closed> {
        match self.read_save() {
            Ok(mut game) => {
                self.terminal.say(
                    Tone::Master,
                    &t!("magic-welcome-back", name = game.magician.name.as_str()),
                )?;
                self.saved = Some(game.magician.clone());
                game.magician.relaxed |= self.is_relaxed;
                self.running = Some(game);
                self.play()
            }
            Err(cause) => self.terminal.say(Tone::Bad, &t!("magic-unreadable", cause = cause)),
        }
    }

    fn save(&mut self) -> Result<(), Closed> {
        let doubt = match self.file.exists().then(|| self.read_save()) {
            Some(Ok(other)) if Some(&other.magician) != self.saved.as_ref() => {
                Some(t!("magic-overwrite", name = other.magician.name))
            }
            Some(Err(cause)) => Some(t!("magic-overwrite-unreadable", cause = cause)),
            _ => None,
        };
        let is_wanted = doubt.map_or(Ok(true), |question| self.terminal.confirm(&question))?;
        let Some(game) = self.running.as_ref().filter(|_| is_wanted) else { return Ok(()) };
        match self.file.save(&game.magician) {
            Ok(()) => {
                self.saved = Some(game.magician.clone());
                self.terminal.say(Tone::Good, &t!("magic-saved"))
            }
            Err(error) => self.terminal.say(Tone::Bad, &error.explain()),
        }
    }

    fn delete(&mut self) -> Result<(), Closed> {
        match self.terminal.confirm(&t!("magic-really-delete"))?.then(|| self.file.delete()) {
            None => Ok(()),
            Some(Ok(())) => {
                self.saved = None;
                self.terminal.say(Tone::Plain, &t!("magic-deleted"))
            }
            Some(Err(error)) => self.terminal.say(Tone::Bad, &error.explain()),
        }
    }
}
