//! The editor for one of one's own sets. It has no Save: every change is stored as it is typed.

mod form;
mod list;

use std::task::Poll;

use egui::{Context, Key, Ui};
use egui_phosphor::fill as icon;

use self::{form::Form, list::List};
use crate::{
    library::{
        LibraryError,
        editing::{Entry, OpenSet},
    },
    store::Home,
    table::Title,
    text::{Explain, t},
    ui::kit::{
        dialog, fit,
        inputs::{self, Field},
        probe,
        theme::{self, bold, regular},
        widgets::{self, button},
    },
};

const WIDTH: f32 = 1100.0;
const SHARE_OF_LIST: f32 = 0.42;

type Result<T = ()> = std::result::Result<T, LibraryError>;

pub struct Editor {
    home: Home,
    set: OpenSet,
    /// As typed, with why it is not the set's title.
    title: (String, Option<String>),
    list: List,
    form: Option<Form>,
    removed: Option<Entry>,
}

impl Editor {
    pub fn new(home: Home, mut set: OpenSet) -> Result<Self> {
        if set.entries().is_empty() {
            set.add()?;
        }
        let (title, list) = ((set.title().to_string(), None), List::new(set.entries()));
        // What is to be mended comes first.
        let first = set.entries().iter().position(|entry| entry.skipped.is_some());
        let mut editor = Self { home, set, title, list, form: None, removed: None };
        editor.select(first.unwrap_or(0));
        Ok(editor)
    }

    fn select(&mut self, index: usize) {
        self.form = self.set.entries().get(index).map(|entry| Form::of(index, entry));
        self.list.reveal(index);
    }

    /// Call it after the entries have moved.
    fn start_over_at(&mut self, index: usize) {
        self.list.refresh(self.set.entries());
        self.select(index.min(self.set.entries().len().saturating_sub(1)));
    }

    /// Ready when it is closed: with the set's title, if it is to be played.
    pub fn ui(&mut self, ctx: &Context, may_play: bool) -> Result<Poll<Option<Title>>> {
        dialog::modal(ctx, "editor", WIDTH, |ui| {
            self.title(ui);
            let columns = ui.horizontal_top(|ui| {
                let selected = self.form.as_ref().map(|form| form.index);
                let clicked = widgets::column(
                    ui,
                    (SHARE_OF_LIST * ui.available_width()).min(ui.available_width() - 470.0),
                    |ui| self.list.show(ui, self.set.entries(), selected),
                );
                if let Some(index) = clicked {
                    self.form = Some(Form::of(index, &self.set.entries()[index]));
                }
                ui.add_space(theme::GAP);
                widgets::column(ui, ui.available_width(), |ui| self.form(ui))
            });
            let answer = widgets::footer(ui, |ui| self.footer(ui, may_play));
            columns.inner.and(answer)
        })
    }

    fn title(&mut self, ui: &mut Ui) {
        widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
            let (typed, fault) = &mut self.title;
            if (Field {
                id: "set-name",
                width: 0.4 * ui.available_width(),
                max_chars: Title::MAX_CHARS,
                hint: "",
            })
            .show(ui, typed)
            .changed()
            {
                let title = typed.parse::<Title>().map_err(|error| error.explain());
                *fault = title
                    .and_then(|title| {
                        self.set.rename(&self.home, title).map_err(|error| error.explain())
                    })
                    .err();
            }
            widgets::body(ui, &t!("import-name"));
            widgets::rest_of_row(ui, &t!("editor-title"), bold(27.0), theme::TEXT);
        });
    }

    fn form(&mut self, ui: &mut Ui) -> Result {
        let Some(form) = &mut self.form else {
            widgets::aside(ui, &t!("editor-empty"));
            return Ok(());
        };
        let index = form.index;
        if let Some(typed) = form.show(ui, &self.set.entries()[index]) {
            self.set.change(index, &typed)?;
            self.list.note_change(index, &self.set.entries()[index]);
        }
        widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
            if button!("editor-remove").icon(icon::TRASH).height(inputs::ROW_HEIGHT).show(ui) {
                self.removed = Some(self.set.remove(index)?);
                self.start_over_at(index);
                return Ok(());
            }
            let later = Some(index + 1).filter(|&later| later < self.set.entries().len());
            for (button, glyph, to) in [
                (button!("editor-later"), icon::ARROW_FAT_DOWN, later),
                (button!("editor-earlier"), icon::ARROW_FAT_UP, index.checked_sub(1)),
            ] {
                let button = match fit::is_cramped(ui.ctx()) {
                    true => button.icon_only(glyph, inputs::ROW_HEIGHT),
                    false => button.icon(glyph).height(inputs::ROW_HEIGHT),
                };
                let button = button.unless(to.is_none().then(|| t!("stepper-end")));
                if let (true, Some(to)) = (button.show(ui), to) {
                    self.set.swap(index, to)?;
                    self.start_over_at(to);
                }
            }
            Ok(())
        })
    }

    fn footer(&mut self, ui: &mut Ui, may_play: bool) -> Result<Poll<Option<Title>>> {
        let usable = self.set.entries().iter().filter(|entry| entry.skipped.is_none()).count();
        let play = button!("shelf-use").named("editor-play".into()).icon(icon::PLAY);
        if may_play && play.unless((usable == 0).then(|| t!("import-is-empty"))).show(ui) {
            return Ok(Poll::Ready(Some(self.set.title().clone())));
        }
        if button!("editor-done").key(Key::Escape).show(ui) {
            return Ok(Poll::Ready(None));
        }
        if button!("editor-add").icon(icon::PLUS_CIRCLE).primary().key(Key::Insert).show(ui) {
            self.set.add()?;
            // Its place may be the removed one's.
            self.removed = None;
            self.list.show_all();
            self.start_over_at(usize::MAX);
        }
        if let Some(entry) =
            self.removed.take_if(|_| button!("editor-restore").icon(icon::ARROW_U_UP_LEFT).show(ui))
        {
            let index = self.set.restore(entry)?;
            self.start_over_at(index);
        }
        let (note, colour) = match &self.title.1 {
            Some(fault) => (fault.clone(), theme::BAD),
            None => (t!("editor-status", count = usable), theme::MUTED),
        };
        let shown = widgets::rest_of_row(ui, &note, regular(16.0), colour);
        probe::note(ui, "editor-status", &note, shown.rect, true);
        Ok(Poll::Pending)
    }
}
