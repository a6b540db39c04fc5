//! Cards of several lines, with one marker line between their sides and another between the cards.
//! Quizlet exports them so when its users choose their own separators.

use super::{Collector, Result, choice_lines::is_own_key, entry::Draft, markup::Markup};

const LINES_SAMPLED: usize = 500;
const LEAST_CARDS: usize = 3;

/// Such as `#END#`. Signs alone may also be a rule, or a title's underline.
fn is_divider(line: &str) -> bool {
    let has_signs =
        line.starts_with(['#', '-', '=', '~', '@', '$', '%', '|']) && line.ends_with(&line[..1]);
    has_signs && line.len() < 20 && !line.contains(' ') && line.contains(char::is_alphabetic)
}

/// The line between two sides, and the one between two cards. They must take turns.
fn dividers(text: &str) -> Option<[&str; 2]> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(LINES_SAMPLED);
    let found = Vec::from_iter(lines.clone().filter(|line| is_divider(line)));
    let &[side, card] = found.first_chunk()?;
    let take_turns = found.iter().zip([side, card].iter().cycle()).all(|(one, other)| one == other);
    // Otherwise they are a frame around each question, or a paper's rules.
    let are_cards = !is_divider(lines.clone().next()?) && !lines.clone().any(is_own_key);
    (side != card && found.len() + 1 >= 2 * LEAST_CARDS && take_turns && are_cards)
        .then_some([side, card])
}

pub fn fits(text: &str) -> bool {
    dividers(text).is_some()
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let [side, card] = dividers(text).unwrap_or_default();
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let lines: Vec<(usize, &str)> = lines.collect();
    let markup = Markup::of_plain(text.lines());
    for lines in lines.split(|(_, line)| *line == card).filter(|lines| !lines.is_empty()) {
        let mut sides = lines.splitn(2, |(_, line)| *line == side);
        let [question, answer] = [(); 2].map(|_| {
            Vec::from_iter(sides.next().unwrap_or_default().iter().map(|it| it.1)).join("\n")
        });
        let draft = Draft { question, right: vec![answer], markup, ..Draft::default() };
        collector.add(lines[0].0, Ok(draft), Vec::new)?;
    }
    Ok(())
}
