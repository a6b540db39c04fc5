//! Lines in and out. The terminal's mode is never changed and each colour ends with its line, so
//! Ctrl+C leaves nothing behind.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

use crate::{
    rules::is_control,
    text::{magic::Tone, t},
};

const MAX_LINE_BYTES: u64 = 1024;
const WIDTH: usize = 78;
const BAR_CELLS: i64 = 24;

/// The input or the output has ended.
pub struct Closed;

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Title => AnsiColor::Yellow.on_default().bold(),
        Tone::Master => AnsiColor::Cyan.on_default(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    }
}

pub struct Terminal {
    /// It drops the colours on a pipe, and under NO_COLOR.
    out: AutoStream<io::Stdout>,
}

impl Terminal {
    pub fn new() -> Self {
        Self { out: AutoStream::auto(io::stdout()) }
    }

    fn write(&mut self, text: &str) -> Result<(), Closed> {
        self.out.write_all(text.as_bytes()).and_then(|()| self.out.flush()).map_err(|_| Closed)
    }

    pub fn gap(&mut self) -> Result<(), Closed> {
        self.write("\n")
    }

    pub fn say(&mut self, tone: Tone, text: &str) -> Result<(), Closed> {
        let style = style(tone);
        text.lines().flat_map(wrapped).try_for_each(|line| {
            self.write(&format!("{style}{}{style:#}\n", line.replace(is_control, " ")))
        })
    }

    /// With a bar only on a terminal.
    pub fn life(&mut self, name: &str, life: i64, full: i64) -> Result<(), Closed> {
        let cells = (life.clamp(0, full).saturating_mul(BAR_CELLS).saturating_add(full - 1) / full)
            .min(BAR_CELLS);
        let style = style(if cells * 3 > BAR_CELLS { Tone::Good } else { Tone::Bad });
        let bar = format!(
            "{style}{}{style:#}{} ",
            "█".repeat(cells as usize),
            "░".repeat((BAR_CELLS - cells) as usize)
        );
        let bar = if io::stdout().is_terminal() { bar.as_str() } else { "" };
        self.write(&format!("  {bar}{name}: {}\n", t!("magic-life", life = life)))
    }

    /// Without its line break. The end of an overlong line is dropped.
    pub fn ask(&mut self) -> Result<String, Closed> {
        self.write("> ")?;
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).unwrap_or(0);
        if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(|_| Closed)?;
        }
        // A terminal has echoed the line break itself.
        if !input.is_terminal() || length == 0 {
            self.gap()?;
        }
        (length > 0)
            .then(|| crate::plain_text::decode(&line).trim_end_matches('\n').to_owned())
            .ok_or(Closed)
    }

    /// Entries are numbered by their places, so hiding one moves no other.
    pub fn menu<T: Clone>(
        &mut self,
        title: &str,
        entries: impl IntoIterator<Item = Option<(T, String)>>,
    ) -> Result<T, Closed> {
        let entries: Vec<_> =
            (1..).zip(entries).filter_map(|(number, entry)| Some((number, entry?))).collect();
        loop {
            self.gap()?;
            self.say(Tone::Title, title)?;
            entries.iter().try_for_each(|(number, (_, label))| {
                self.write(&format!("  {number}  {label}\n"))
            })?;
            let typed = self.ask()?.trim().trim_end_matches(['.', ')']).parse::<usize>();
            if let Some((_, (chosen, _))) = entries.iter().find(|(number, _)| typed == Ok(*number))
            {
                return Ok(chosen.clone());
            }
            let numbers: Vec<_> = entries.iter().map(|(number, _)| number.to_string()).collect();
            self.say(Tone::Bad, &t!("magic-hint", numbers = numbers.join(", ")))?;
        }
    }

    pub fn confirm(&mut self, question: &str) -> Result<bool, Closed> {
        loop {
            self.say(Tone::Title, question)?;
            self.write(&format!("  1  {}\n  2  {}\n", t!("magic-yes"), t!("magic-no")))?;
            match self.ask()?.trim().to_lowercase().as_str() {
                "1" | "y" | "yes" | "j" | "ja" => return Ok(true),
                "2" | "n" | "no" | "nein" => return Ok(false),
                _ => self.say(Tone::Bad, &t!("magic-hint", numbers = "1, 2"))?,
            }
        }
    }
}

fn wrapped(mut rest: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(space) =
        rest.char_indices().nth(WIDTH).and_then(|(end, _)| rest[..end].rfind(' '))
    {
        lines.push(&rest[..space]);
        rest = &rest[space + 1..];
    }
    lines.push(rest);
    lines
}
