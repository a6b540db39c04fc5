//! Setting a drill, and timing the answer.

use std::time::Instant;

use super::{adventure::Adventure, terminal::Closed};
use crate::{
    rules::magic::{Action, Drill, Ingredient, MASTERED, RUNES_ACROSS, Situation, Spell, Task},
    text::{
        magic::{self as words, Tone, seconds},
        t, variant,
    },
};

impl Adventure<'_> {
    pub(super) fn improve(&mut self) -> Result<(), Closed> {
        if let Err(refusal) = self.game.magician.may_train() {
            return self.refuse(refusal);
        }
        let spells = self.game.magician.spells.iter().map(|&known| {
            let progress = words::progress(known);
            (known.level < MASTERED)
                .then(|| (known.spell, format!("{}: {progress}", variant("spell", known.spell))))
        });
        let Some(spell) = self.choose_spell(&t!("magic-improve"), spells.collect())? else {
            return Ok(());
        };
        let drill = self.choose_drill()?;
        self.drill(spell, drill)
    }

    fn choose_drill(&mut self) -> Result<Drill, Closed> {
        loop {
            let is_relaxed = self.game.magician.relaxed;
            let entries = [
                (Some(Drill::Incantation(words::tongue())), t!("drill-incantation")),
                (Some(Drill::Cauldron), t!("drill-cauldron")),
                (Some(Drill::RunePath), t!("drill-runes")),
                (None, if is_relaxed { t!("drill-relaxed-on") } else { t!("drill-relaxed-off") }),
            ];
            match self.terminal.menu(&t!("drill-which"), entries.map(Some))? {
                Some(drill) => return Ok(drill),
                None => self.play(Action::Relax(!is_relaxed))?,
            }
        }
    }

    fn drill(&mut self, spell: Spell, drill: Drill) -> Result<(), Closed> {
        self.play(Action::Train(spell, drill))?;
        let (Situation::Training(_, task), Some(allowed)) =
            (self.game.situation.clone(), self.game.milliseconds_allowed())
        else {
            return Ok(());
        };
        let (briefing, puzzle) = match &task {
            Task::Incantation(words) => {
                (t!("drill-incantation-brief", words = *words), format!("  {words}"))
            }
            Task::Cauldron(recipe) => (t!("drill-cauldron-brief"), recipe_in_words(recipe)),
            Task::RunePath(runes, steps) => {
                let steps: Vec<_> = steps.iter().map(|step| variant("step", step)).collect();
                (t!("drill-runes-brief"), format!("{}\n{}", floor(runes), steps.join(", ")))
            }
        };
        self.terminal.say(Tone::Master, &briefing)?;
        self.terminal.say(Tone::Plain, &t!("drill-ready", seconds = seconds(allowed)))?;
        self.terminal.ask()?;
        self.terminal.say(Tone::Title, &puzzle)?;
        let start = Instant::now();
        let text = self.terminal.ask()?;
        let milliseconds = start.elapsed().as_millis() as u64;
        self.terminal.say(
            Tone::Plain,
            &t!("drill-result", solution = task.solution(), seconds = seconds(milliseconds)),
        )?;
        self.play(Action::Answer { text, milliseconds })
    }
}

fn recipe_in_words(recipe: &[Ingredient]) -> String {
    let lines = words::recipe(recipe).into_iter().map(|(sum, story)| format!("  {sum:<5}{story}"));
    lines.collect::<Vec<_>>().join("\n")
}

fn floor(runes: &[char]) -> String {
    let cell = |(place, rune): (usize, &char)| {
        if place == runes.len() / 2 { format!("[{rune}]") } else { format!(" {rune} ") }
    };
    let cells: Vec<_> = runes.iter().enumerate().map(cell).collect();
    cells
        .chunks(RUNES_ACROSS)
        .map(|row| format!("  {}", row.join(" ")))
        .collect::<Vec<_>>()
        .join("\n")
}
