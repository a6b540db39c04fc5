//! The editor's list of questions, and searching it.

use egui::{Align2, ScrollArea, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    library::editing::Entry,
    questions::Flaw,
    text::{self, t},
    ui::kit::{
        fit,
        inputs::{self, Field},
        sketch::{on_screen, part, spot},
        theme::{self, bold, regular},
        widgets::{self, Control, lit},
    },
};

const ROW: f32 = 46.0;
const HEIGHT: f32 = 410.0;

/// Worked out once for each entry, so that a search of 50,000 takes no longer than a frame.
struct Digest {
    /// All its texts, in lower case.
    texts: String,
    has_remark: bool,
}

impl Digest {
    fn of(Entry { question, skipped, .. }: &Entry) -> Self {
        let texts = [&question.question, &question.answer, &question.explanation]
            .into_iter()
            .chain(&question.also)
            .chain(&question.wrong);
        Self {
            texts: Vec::from_iter(texts.map(String::as_str)).join("\n").to_lowercase(),
            has_remark: skipped.is_some() || Flaw::of(question).next().is_some(),
        }
    }
}

#[derive(Default)]
pub struct List {
    digests: Vec<Digest>,
    search: String,
    only_remarks: bool,
    /// An entry stays among these while it is changed, even if it no longer matches.
    found: Vec<usize>,
    scroll_to: Option<usize>,
}

impl List {
    pub fn new(entries: &[Entry]) -> Self {
        let mut list = Self::default();
        list.refresh(entries);
        list
    }

    pub fn refresh(&mut self, entries: &[Entry]) {
        self.digests = entries.iter().map(Digest::of).collect();
        self.filter();
    }

    pub fn note_change(&mut self, index: usize, entry: &Entry) {
        self.digests[index] = Digest::of(entry);
    }

    pub fn show_all(&mut self) {
        (self.search, self.only_remarks) = (String::new(), false);
    }

    pub fn reveal(&mut self, index: usize) {
        self.scroll_to = Some(self.found.partition_point(|&other| other < index));
    }

    fn filter(&mut self) {
        let search = self.search.to_lowercase();
        let matches = |digest: &Digest| {
            (digest.has_remark || !self.only_remarks)
                && search.split_whitespace().all(|word| digest.texts.contains(word))
        };
        self.found =
            (0..self.digests.len()).filter(|&index| matches(&self.digests[index])).collect();
    }

    /// Gives the entry that was clicked, or the first one found if a search has hidden the selected one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        entries: &[Entry],
        selected: Option<usize>,
    ) -> Option<usize> {
        let search = Field {
            id: "editor-search",
            width: ui.available_width(),
            max_chars: 100,
            hint: &t!("editor-search"),
        };
        let mut clicked = None;
        let is_typed = search.show(ui, &mut self.search).changed();
        let label = t!(
            "editor-only-remarks",
            count = self.digests.iter().filter(|digest| digest.has_remark).count()
        );
        if inputs::labelled(ui, &label, |ui| {
            inputs::checkbox(ui, "editor-only-remarks", &mut self.only_remarks)
        }) || is_typed
        {
            self.filter();
            self.scroll_to = Some(0);
            let is_hidden = selected.is_none_or(|index| self.found.binary_search(&index).is_err());
            clicked = self.found.first().copied().filter(|_| is_hidden);
        }
        let mut area = ScrollArea::vertical().id_salt("entries");
        if let Some(place) = self.scroll_to.take() {
            area = area.vertical_scroll_offset(
                (place as f32 * (ROW + widgets::LIST_GAP) - HEIGHT / 2.0).max(0.0),
            );
        }
        let height = fit::list_height_beside_controls(ui.ctx(), HEIGHT);
        widgets::long_list(ui, area, [ROW, height], self.found.len(), |ui, place| {
            let index = self.found[place];
            if row(ui, index, &entries[index], selected == Some(index)) {
                clicked = Some(index);
            }
        });
        clicked
    }
}

fn row(ui: &mut Ui, index: usize, entry: &Entry, is_selected: bool) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 4.0, ROW), Sense::click());
    let fill = lit(if is_selected { theme::RAISED } else { theme::SUNKEN }, &response);
    let mark = match (entry.skipped, Flaw::of(&entry.question).next()) {
        (Some(_), _) => Some((icon::WARNING_OCTAGON, theme::BAD)),
        (_, Some(Flaw::NoWrongAnswers)) => Some((icon::INFO, theme::FADED)),
        (_, flaw) => flaw.map(|_| (icon::WARNING, theme::BRASS)),
    };
    let (question, answer) = (&entry.question.question, &entry.question.answer);
    on_screen(ui.painter(), |sketch| {
        sketch.rect(rect, 5, fill);
        sketch.text(
            part(rect, [0.0, 0.1], [0.0, 1.0]),
            Align2::RIGHT_CENTER,
            &(index + 1).to_string(),
            regular(14.0),
            theme::MUTED,
        );
        sketch.text(
            part(rect, [0.12, 0.92], [0.04, 0.54]),
            Align2::LEFT_CENTER,
            &text::elided(question, 44),
            regular(16.0),
            theme::TEXT,
        );
        sketch.text(
            part(rect, [0.12, 0.92], [0.5, 0.96]),
            Align2::LEFT_CENTER,
            &text::elided(answer, 44),
            bold(15.0),
            theme::GOOD,
        );
        mark.into_iter()
            .for_each(|(glyph, colour)| sketch.icon(spot(rect, 0.96, 0.5), 20.0, glyph, colour));
    });
    widgets::finish(
        ui,
        &response,
        Control { id: &format!("entry-{index}"), text: question, enabled: true, hint: None },
    )
}
