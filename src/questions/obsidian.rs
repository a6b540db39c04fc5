//! The `::` and `?` cards in Obsidian's notes.

use super::{Collector, Reason, Result, cloze, entry::Draft, markdown, markup::Markup};

/// The line on which it begins, and its texts.
#[derive(Default)]
struct Card {
    line: usize,
    question: String,
    answer: String,
}

impl Card {
    fn close(self, collector: &mut Collector) -> Result {
        let Self { line, question, answer } = self;
        let draft =
            Draft { question, right: vec![answer], markup: Markup::Markdown, ..Draft::default() };
        if line == 0 { Ok(()) } else { collector.add(line, Ok::<_, Reason>(draft), Vec::new) }
    }
}

/// The two sides of a card on one line. Between backticks, `::` belongs to a program, and in a cloze to its gap.
fn sides(line: &str) -> Option<(&str, &str)> {
    let is_outside =
        |&at: &usize| line[..at].matches('`').count().is_multiple_of(2) && !cloze::has_gap(line);
    let at = line.match_indices("::").map(|it| it.0).take(20).find(is_outside)?;
    Some((&line[..at], line[at + 2..].strip_prefix(':').unwrap_or(&line[at + 2..])))
}

fn has_cards(text: &str) -> bool {
    let mut prose = text.split("```").step_by(2).flat_map(str::lines);
    prose.any(|line| sides(line).is_some() || ["?", "??"].contains(&line.trim()))
}

pub fn is_tagged(text: &str) -> bool {
    ["<!--SR:", "#flashcard", "- flashcards"].iter().any(|tag| text.contains(tag))
        && has_cards(text)
}

pub fn fits(text: &str) -> bool {
    (text.starts_with("---\n") || markdown::is_document(text)) && has_cards(text)
}

/// A card is one line with `::` in it, or a paragraph with a line that is only `?`.
pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut paragraph, mut is_answer, mut in_code) = (Card::default(), false, false);
    for (number, line) in (1..).zip(text.lines().chain([""])) {
        in_code ^= line.trim_start().starts_with("```");
        let line = line.split("<!--SR:").next().unwrap_or_default().trim();
        let is_tags = line.starts_with('#') && !line.starts_with("#include");
        let pair = sides(line).filter(|_| !in_code && !is_answer);
        if (line.is_empty() || is_tags || pair.is_some()) && !in_code {
            let finished = std::mem::take(&mut paragraph);
            if std::mem::take(&mut is_answer) {
                finished.close(collector)?;
            }
        }
        if let Some((question, answer)) = pair {
            let untagged = |text: &str| {
                Vec::from_iter(text.split(' ').filter(|it| !it.starts_with("#flashcard"))).join(" ")
            };
            let card =
                Card { line: number, question: untagged(question), answer: untagged(answer) };
            card.close(collector)?;
        } else if ["?", "??"].contains(&line) && paragraph.line > 0 {
            is_answer = true;
        } else if !line.is_empty() && (in_code || !is_tags) {
            paragraph.line = if paragraph.line == 0 { number } else { paragraph.line };
            *(if is_answer { &mut paragraph.answer } else { &mut paragraph.question }) +=
                &format!("{line}\n");
        }
    }
    Ok(())
}
