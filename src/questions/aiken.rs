//! Aiken: a question, lettered choices, and a line such as `ANSWER: B`.

use super::{
    Collector, Reason, Result,
    entry::{Candidate, Draft},
    markup::Markup,
};

/// Without a space after the letter, "z.B." would be a choice too.
fn choice(line: &str) -> Option<(char, &str)> {
    match line.as_bytes() {
        [letter @ (b'A'..=b'H' | b'a'..=b'h'), b')', ..]
        | [letter @ b'A'..=b'H', b'.', _, b'a'..=b'z', ..] => {
            Some((letter.to_ascii_uppercase().into(), &line[2..]))
        }
        [letter, b'.' | b')', b' ' | b'\t', ..] if letter.is_ascii_alphabetic() => {
            Some((letter.to_ascii_uppercase().into(), &line[3..]))
        }
        _ => None,
    }
}

fn solution(line: &str) -> Option<&str> {
    let (key, letters) = line.split_once(':')?;
    ["answer", "antwort"].contains(&key.trim().to_lowercase().as_str()).then_some(letters)
}

pub fn fits(text: &str) -> bool {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(200);
    lines
        .clone()
        .zip(lines.skip(1))
        .any(|(line, next)| choice(line).is_some() && solution(next).is_some())
}

#[derive(Default)]
struct Open<'a> {
    line: usize,
    question: String,
    choices: Vec<(char, &'a str)>,
}

impl Open<'_> {
    fn texts(&self) -> Vec<String> {
        [self.question.clone()]
            .into_iter()
            .chain(self.choices.iter().map(|(_, text)| text.to_string()))
            .collect()
    }

    fn close(&self, letters: &str) -> Candidate {
        if self.choices.len() == 1 {
            return Err(Reason::OneChoice);
        }
        let named: Vec<_> =
            letters.split(|c: char| !c.is_alphanumeric()).map(str::to_uppercase).collect();
        let weigh = |(letter, text): (char, &str)| {
            (if named.contains(&letter.to_string()) { 100.0 } else { 0.0 }, text.to_owned())
        };
        Draft::weighed(
            self.question.clone(),
            self.choices.iter().copied().map(weigh).collect(),
            true,
            Markup::Unknown,
        )
    }
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut open, mut follows_gap) = (Open::default(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty());
        match (solution(line), choice(line)) {
            _ if line.is_empty() => {}
            (Some(letters), _) => {
                let open = std::mem::take(&mut open);
                collector.add(
                    if open.line == 0 { number } else { open.line },
                    open.close(letters),
                    || open.texts(),
                )?
            }
            (_, Some(choice)) if open.line > 0 && open.choices.len() < 26 => {
                open.choices.push(choice)
            }
            _ if open.line > 0 && open.choices.is_empty() && !is_apart => {
                open.question += &format!(" {line}")
            }
            _ => {
                let unfinished = std::mem::replace(
                    &mut open,
                    Open { line: number, question: line.into(), choices: Vec::new() },
                );
                if unfinished.line > 0 {
                    collector
                        .add(unfinished.line, Err(Reason::NoneRight), || unfinished.texts())?;
                }
            }
        }
    }
    if open.line > 0 {
        collector.add(open.line, Err(Reason::NoneRight), || open.texts())
    } else {
        Ok(())
    }
}
