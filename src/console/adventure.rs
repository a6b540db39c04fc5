//! A running game: the master, the game menu and the fights.

use super::terminal::{Closed, Terminal};
use crate::{
    rules::{
        Chance,
        magic::{
            Action, Event, FIRST_LIFE, Known, MASTERED, Magic, Monster, Refusal, Situation, Spell,
        },
    },
    text::{
        magic::{self as words, Tone},
        t, variant,
    },
};

pub struct Adventure<'a> {
    pub terminal: &'a mut Terminal,
    pub chance: &'a mut Chance,
    pub game: &'a mut Magic,
}

#[derive(Clone, Copy)]
enum MenuItem {
    Venture,
    Learn,
    Improve,
    Stats,
    Rest,
    Back,
}

pub fn meet_the_master(
    terminal: &mut Terminal,
    mut game: Magic,
    chance: &mut Chance,
) -> Result<Magic, Closed> {
    terminal.gap()?;
    terminal.say(Tone::Plain, &t!("magic-opening"))?;
    let name = loop {
        terminal.say(Tone::Master, &t!("magic-ask-name"))?;
        let name = terminal.ask()?.trim().to_owned();
        match game.allows(&Action::Begin { name: name.clone(), spell: Spell::Ember }) {
            Ok(()) => break name,
            Err(refusal) => terminal.say(Tone::Bad, &words::refusal(refusal, &game.magician))?,
        }
    };
    terminal.say(Tone::Master, &t!("magic-greeting", name = name.as_str()))?;
    let spell = terminal.menu(
        &t!("magic-first-spell"),
        Spell::ALL.map(|spell| Some((spell, words::spell(spell)))),
    )?;
    let events = game.play(&Action::Begin { name, spell }, chance).expect("the name was checked");
    tell(terminal, events)?;
    terminal.say(Tone::Master, &t!("magic-advice"))?;
    if game.magician.is_on_hard_road() {
        terminal.say(Tone::Plain, &t!("magic-about-hard"))?;
    }
    Ok(game)
}

fn tell(terminal: &mut Terminal, events: impl IntoIterator<Item = Event>) -> Result<(), Closed> {
    events.into_iter().map(words::event).try_for_each(|(tone, text)| terminal.say(tone, &text))
}

impl Adventure<'_> {
    /// Until the game is won or lost, or the player goes back to the main menu.
    pub fn run(&mut self) -> Result<(), Closed> {
        loop {
            match self.game.situation {
                Situation::Fighting(monster) => self.fight(monster)?,
                Situation::AtHome => match self.game_menu()? {
                    MenuItem::Venture => self.play(Action::Venture)?,
                    MenuItem::Learn => self.learn()?,
                    MenuItem::Improve => self.improve()?,
                    MenuItem::Stats => self.stats()?,
                    MenuItem::Rest => self.play(Action::Rest)?,
                    MenuItem::Back => return Ok(()),
                },
                _ => return Ok(()),
            }
        }
    }

    fn game_menu(&mut self) -> Result<MenuItem, Closed> {
        let magician = &self.game.magician;
        let marked = |label: String, may: Result<(), Refusal>| {
            if may.is_ok() { format!("{label} *") } else { label }
        };
        let warning =
            magician.lower_level_after_rest().map(|level| t!("magic-rest-lowers", level = level));
        let rest = t!("magic-rest") + &warning.map(|text| format!(". {text}")).unwrap_or_default();
        let entries = [
            (MenuItem::Venture, t!("magic-venture")),
            (MenuItem::Learn, marked(t!("magic-learn"), magician.may_learn())),
            (MenuItem::Improve, marked(t!("magic-improve"), magician.may_train())),
            (MenuItem::Stats, t!("magic-stats")),
            (MenuItem::Rest, rest),
            (MenuItem::Back, t!("magic-back")),
        ];
        self.terminal.menu(&words::summary(magician), entries.map(Some))
    }

    /// Tells what came of the action, or why it cannot be done.
    pub(super) fn play(&mut self, action: Action) -> Result<(), Closed> {
        match self.game.play(&action, self.chance) {
            Ok(events) => tell(self.terminal, events),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) -> Result<(), Closed> {
        self.terminal.say(Tone::Master, &words::refusal(refusal, &self.game.magician))
    }

    fn fight(&mut self, monster: Monster) -> Result<(), Closed> {
        let magician = &self.game.magician;
        self.terminal.gap()?;
        self.terminal.life(
            &variant("monster", monster.species),
            monster.life,
            monster.full_life(),
        )?;
        self.terminal.life(&magician.name, magician.life, magician.life.max(FIRST_LIFE))?;
        let spells = magician
            .spells
            .iter()
            .map(|&known| Some((Action::Cast(known.spell), words::spell_against(known, monster))));
        let flight =
            (Action::Flee, t!("magic-flee", experience = self.game.cost_of_flight(monster)));
        let choices = spells.chain(magician.is_on_hard_road().then_some(Some(flight)));
        let action = self.terminal.menu(&t!("magic-cast"), choices)?;
        self.play(action)
    }

    /// None goes back.
    pub(super) fn choose_spell(
        &mut self,
        title: &str,
        spells: Vec<Option<(Spell, String)>>,
    ) -> Result<Option<Spell>, Closed> {
        let entries =
            spells.into_iter().map(|entry| entry.map(|(spell, label)| (Some(spell), label)));
        self.terminal.menu(title, entries.chain([Some((None, t!("back")))]))
    }

    fn learn(&mut self) -> Result<(), Closed> {
        if let Err(refusal) = self.game.magician.may_learn() {
            return self.refuse(refusal);
        }
        if self.game.magician.is_on_hard_road() {
            let level = self.game.magician.guardians_level();
            self.terminal.say(Tone::Master, &t!("magic-guarded", level = level))?;
        }
        let unknown = Spell::ALL.map(|spell| {
            self.game.magician.known(spell).is_none().then(|| (spell, words::spell(spell)))
        });
        self.choose_spell(&t!("magic-learn"), unknown.into())?
            .map_or(Ok(()), |spell| self.play(Action::Learn(spell)))
    }

    fn stats(&mut self) -> Result<(), Closed> {
        let magician = &self.game.magician;
        self.terminal.say(Tone::Title, &words::summary(magician))?;
        self.terminal.life(&magician.name, magician.life, magician.life.max(FIRST_LIFE))?;
        for &known in &magician.spells {
            let Known { spell, level } = known;
            self.terminal.say(Tone::Plain, &format!("  {}", words::spell(spell)))?;
            self.terminal.say(
                if level == MASTERED { Tone::Good } else { Tone::Plain },
                &format!("      {}", words::progress(known)),
            )?;
        }
        Ok(())
    }
}
