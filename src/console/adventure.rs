//! A running game: the master, the game menu and the fights.

use super::{
    terminal::{Closed, Terminal, Tone},
    words,
};
use crate::{
    rules::{
        Awaiting, Chance, Game, Seat,
        index::Index,
        magic::{Action, Known, MASTERED, Magic, Monster, Refusal, Situation, Spell},
        settings::Settings,
    },
    text::{t, variant},
};

const USUAL_LIFE: i64 = 1000;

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

pub fn meet_the_master(terminal: &mut Terminal, is_relaxed: bool) -> Result<Magic, Closed> {
    let mut settings = Settings::default();
    settings.set("relaxed", is_relaxed);
    let (mut game, me) =
        (Magic::newest(1, &settings, "").expect("a switch takes true and false"), Seat::at(0));
    terminal.gap()?;
    terminal.say(Tone::Plain, &t!("magic-opening"))?;
    let name = loop {
        terminal.say(Tone::Master, &t!("magic-ask-name"))?;
        let name = terminal.ask()?.trim().to_owned();
        match game.check(me, &Action::Begin { name: name.clone(), spell: Spell::Ember }) {
            Ok(()) => break name,
            Err(refusal) => terminal.say(Tone::Bad, &words::refusal(refusal, &game.magician))?,
        }
    };
    terminal.say(Tone::Master, &t!("magic-greeting", name = name.as_str()))?;
    let spell = terminal.menu(
        &t!("magic-first-spell"),
        Spell::ALL.map(|spell| Some((spell, words::spell(spell)))),
    )?;
    let mut events = Vec::new();
    game.act(me, &Action::Begin { name, spell }, &mut events).expect("the name was checked");
    events.into_iter().map(words::event).try_for_each(|(tone, text)| terminal.say(tone, &text))?;
    terminal.say(Tone::Master, &t!("magic-advice"))?;
    Ok(game)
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
        let entries = [
            (MenuItem::Venture, t!("magic-venture")),
            (MenuItem::Learn, marked(t!("magic-learn"), magician.may_learn())),
            (MenuItem::Improve, marked(t!("magic-improve"), magician.may_train())),
            (MenuItem::Stats, t!("magic-stats")),
            (MenuItem::Rest, t!("magic-rest")),
            (MenuItem::Back, t!("magic-back")),
        ];
        self.terminal.menu(&words::summary(magician), entries.map(Some))
    }

    /// Tells what came of the action, or why it cannot be done.
    pub(super) fn play(&mut self, action: Action) -> Result<(), Closed> {
        let mut events = Vec::new();
        if let Err(refusal) = self.game.act(Seat::at(0), &action, &mut events) {
            return self.refuse(refusal);
        }
        if self.game.awaiting() == Awaiting::Chance {
            self.game.draw(self.chance, &mut events);
        }
        events
            .into_iter()
            .map(words::event)
            .try_for_each(|(tone, text)| self.terminal.say(tone, &text))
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
        self.terminal.life(&magician.name, magician.life, magician.life.max(USUAL_LIFE))?;
        let spells = magician
            .spells
            .iter()
            .map(|&known| Some((known.spell, words::spell_against(known, monster))));
        let spell = self.terminal.menu(&t!("magic-cast"), spells)?;
        self.play(Action::Cast(spell))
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
        let unknown = Spell::ALL.map(|spell| {
            self.game.magician.known(spell).is_none().then(|| (spell, words::spell(spell)))
        });
        self.choose_spell(&t!("magic-learn"), unknown.into())?
            .map_or(Ok(()), |spell| self.play(Action::Learn(spell)))
    }

    fn stats(&mut self) -> Result<(), Closed> {
        let magician = &self.game.magician;
        self.terminal.say(Tone::Title, &words::summary(magician))?;
        self.terminal.life(&magician.name, magician.life, magician.life.max(USUAL_LIFE))?;
        for &known in &magician.spells {
            let Known { spell, level } = known;
            self.terminal.say(Tone::Plain, &format!("  {}", words::spell(spell)))?;
            let progress =
                t!("magic-spell-level", level = level, most = MASTERED, damage = known.damage());
            self.terminal.say(
                if level == MASTERED { Tone::Good } else { Tone::Plain },
                &format!("      {progress}"),
            )?;
        }
        Ok(())
    }
}
