//! Bluff's events in words, for whoever reads them.

use egui_phosphor::fill as icon;

use crate::{
    rules::{
        Departure, Seat,
        bluff::{Event, Outcome, Question, View},
        index::Index,
    },
    text::t,
    ui::screen::{Line, Reader, tell},
};

/// For the last of `events`.
pub fn lines(view: View, events: &[Event], reader: Reader) -> Vec<Line> {
    let count = |kind: Event| events.iter().filter(|event| **event == kind).count();
    match events.last() {
        Some(Event::Asked) => {
            let title =
                t!("bluff-round", number = count(Event::Asked), rounds = view.options().rounds);
            vec![Line::Heading(None, title)]
        }
        Some(&Event::WentOut { seat, departure }) => {
            let sentence = match departure {
                Departure::Left => tell!(reader, "event-left", seat),
                Departure::LostConnection => tell!(reader, "event-lost", seat),
            };
            vec![Line::Entry(icon::SIGN_OUT, sentence)]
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
    let gain = |seat: Seat| outcome.gains[seat.index()];
    for seat in outcome.players.iter().filter(|&seat| gain(seat) > 0) {
        let points = t!("points", count = gain(seat));
        lines.push(Line::Entry(icon::STAR, tell!(reader, "bluff-gains", seat, points = points)));
    }
    lines
}
