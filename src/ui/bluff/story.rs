//! Bluff's lines in the log.

use egui_phosphor::fill as icon;

use crate::{
    rules::bluff::{Event, Outcome, Question, View},
    text::{self, Reader, t},
    ui::screen::Line,
};

/// What the log says of the last of `events`.
pub fn lines(view: View, events: &[Event], reader: Reader) -> Vec<Line> {
    let count = |kind: Event| events.iter().filter(|event| **event == kind).count();
    match events.last() {
        Some(Event::Asked) => {
            let title =
                t!("bluff-round", number = count(Event::Asked), rounds = view.options().rounds);
            vec![Line::Heading(None, title)]
        }
        Some(&Event::WentOut { seat, departure }) => {
            vec![Line::Entry(icon::SIGN_OUT, reader.went_out(seat, departure))]
        }
        Some(Event::Scored) => view
            .outcomes()
            .nth(count(Event::Scored) - 1)
            .map(|(asked, outcome)| round(asked, outcome, reader))
            .unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn round(asked: &Question, outcome: &Outcome, reader: Reader) -> Vec<Line> {
    let mut lines = vec![
        Line::Entry(icon::QUESTION, asked.question.to_string()),
        Line::Entry(icon::CHECK_CIRCLE, asked.answer.to_string()),
    ];
    if !asked.explanation.is_empty() {
        lines.push(Line::Entry(icon::INFO, asked.explanation.clone()));
    }
    lines.extend(
        text::bluff::gains(outcome, reader).into_iter().map(|it| Line::Entry(icon::STAR, it)),
    );
    lines
}
