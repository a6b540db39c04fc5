//! Texts with gaps, as Anki and Moodle write them.

use std::collections::BTreeSet;

use super::{
    Reason,
    entry::{BLANK, Candidate, Draft},
    gift,
    markup::Markup,
};

const MOST_GAPS: usize = 50;

/// Of `{{c1::Bern::hint}}`: what stands before it, its number, its answer, and what follows.
fn first_gap(text: &str) -> Option<(&str, u32, &str, &str)> {
    let (before, rest) = text.split_once("{{c")?;
    let (gap, after) = rest.split_once("}}")?;
    // A formula inside may end in braces of its own.
    let open = gap.matches('{').count().saturating_sub(gap.matches('}').count());
    let own = after.bytes().take(open).take_while(|&byte| byte == b'}').count();
    let (gap, after) = (&rest[..gap.len() + own], &after[own..]);
    let mut parts = gap.split("::");
    Some((before, parts.next()?.parse().ok()?, parts.next()?, after))
}

pub fn has_gap(text: &str) -> bool {
    first_gap(text).is_some()
}

/// One question for each number, with the other gaps filled in. Empty if the text has no gap.
pub fn anki(text: &str, explanation: &str, markup: Markup) -> Vec<Candidate> {
    let gaps = Vec::from_iter(
        std::iter::successors(first_gap(text), |gap| first_gap(gap.3)).take(MOST_GAPS),
    );
    let asking = |wanted: u32| {
        let (mut question, mut answers) = (String::new(), BTreeSet::new());
        for &(before, number, answer, _) in &gaps {
            question += before;
            question += if number == wanted { BLANK } else { answer };
            answers.extend((number == wanted).then(|| answer.to_owned()));
        }
        question += gaps.last().map_or("", |gap| gap.3);
        match answers.len() {
            _ if question.contains("{{c")
                || answers.iter().any(|answer| answer.contains("{{c")) =>
            {
                Err(Reason::Malformed)
            }
            1 => Ok(Draft {
                question,
                right: answers.into_iter().collect(),
                explanation: explanation.into(),
                markup,
                ..Draft::default()
            }),
            _ => Err(Reason::SeveralRight),
        }
    };
    BTreeSet::from_iter(gaps.iter().map(|gap| gap.1)).into_iter().map(asking).collect()
}

/// Of `{1:SHORTANSWER:=Bern~Basel}`: what stands before it, its kind, its answers, and what follows.
fn first_moodle_gap(text: &str) -> Option<(&str, &str, &str, &str)> {
    text.match_indices('{').take(MOST_GAPS).find_map(|(start, _)| {
        let (gap, after) = gift::cut(&text[start + 1..], "}")?;
        let (weight, rest) = gap.split_once(':')?;
        let (kind, answers) = rest.split_once(':')?;
        let is_gap = weight.chars().all(|c| c.is_ascii_digit())
            && kind.chars().all(|c| c.is_ascii_uppercase() || c == '_');
        is_gap.then_some((&text[..start], kind, answers, after))
    })
}

/// `text` is plain already.
pub fn moodle(text: &str) -> Candidate {
    let (before, kind, listed, after) = first_moodle_gap(text).ok_or(Reason::Malformed)?;
    if first_moodle_gap(after).is_some()
        || kind.starts_with("MR")
        || kind.starts_with("MULTIRESPONSE")
    {
        return Err(Reason::SeveralRight);
    }
    let (is_number, is_choice) =
        (kind.starts_with('N'), kind.starts_with("MC") || kind.starts_with("MULTI"));
    let mut answers = Vec::new();
    let mut rest = Some(listed);
    while let Some(listed) = rest {
        let (answer, further) =
            gift::cut(listed, "~").map_or((listed, None), |(answer, rest)| (answer, Some(rest)));
        let answer = gift::before(answer, "#");
        let weighted = answer.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let (percent, text) = match (answer.strip_prefix('='), weighted) {
            (Some(text), _) => (100.0, text),
            (_, Some((percent, text))) => (percent.parse().unwrap_or(0.0), text),
            _ => (0.0, answer),
        };
        match text {
            "" | "*" => {}
            _ if is_number && percent >= 100.0 => answers.push((percent, gift::exact(text)?)),
            _ if is_number => {}
            _ => answers.push((percent, gift::unescape(text))),
        }
        rest = further;
    }
    let question = if after.trim().is_empty() && before.trim_end().ends_with('?') {
        before.into()
    } else {
        format!("{before}{BLANK}{after}")
    };
    Draft::weighed(question, answers, is_choice, Markup::None)
}
