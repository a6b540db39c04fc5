//! Choosing a file to open, or a folder to save in: in the system's dialog, or else in the window.

use std::{
    fs,
    path::{Path, PathBuf},
    task::Poll,
};

use egui::{Align2, Context, Key, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::job::Job;
use crate::{
    os::file_dialog::{self, NoDialog},
    text::t,
    ui::{
        intent::NewFile,
        kit::{
            dialog, fit,
            inputs::{self, Field},
            probe,
            sketch::on_screen,
            theme::{self, regular},
            widgets::{self, Control, button, lit},
        },
    },
};

const WIDTH: f32 = 720.0;
const ROW: f32 = 34.0;
const MOST_LISTED: usize = 10_000;

pub struct FileChooser {
    /// None to open a file.
    pub saving: Option<NewFile>,
    folder: PathBuf,
    typed: String,
    /// Whether each is a file, and its path. Folders come first.
    entries: Result<Vec<(bool, PathBuf)>, String>,
    /// While the system's dialog is open.
    outside: Option<Job<Result<Option<PathBuf>, NoDialog>>>,
}

impl FileChooser {
    pub fn new(folder: PathBuf, saving: Option<NewFile>) -> Self {
        let chooser = Self::listing(folder.clone(), saving);
        let (title, wants_folder) = (chooser.title(), chooser.saving.is_some());
        let ask = move || file_dialog::choose(&title, &folder, wants_folder);
        // A program that drives the window cannot see into another one.
        Self { outside: (!probe::is_on()).then(|| Job::start(ask)), ..chooser }
    }

    fn listing(folder: PathBuf, saving: Option<NewFile>) -> Self {
        let is_shown = |path: &PathBuf| {
            !name(path).starts_with('.') && (path.is_dir() || (path.is_file() && saving.is_none()))
        };
        let entries = fs::read_dir(&folder).map_err(|error| error.to_string()).map(|entries| {
            let paths =
                entries.flatten().take(MOST_LISTED).map(|entry| entry.path()).filter(is_shown);
            let mut entries: Vec<_> = paths.map(|path| (path.is_file(), path)).collect();
            entries.sort_by_cached_key(|(is_file, path)| (*is_file, name(path).to_lowercase()));
            entries
        });

        Self { saving, typed: folder.display().to_string(), folder, entries, outside: None }
    }

    fn title(&self) -> String {
        let of_saving = |file: &NewFile| t!("files-save", name = file.name.as_str());
        self.saving.as_ref().map_or_else(|| t!("files-open"), of_saving)
    }

    /// Ready with the file or the folder, or with nothing if the player cancels.
    pub fn ui(&mut self, ctx: &Context) -> Poll<Option<PathBuf>> {
        match self.outside.as_mut().map(|job| job.take_result(ctx)) {
            Some(Some(Ok(path))) => Poll::Ready(path),
            Some(None) => self.wait(ctx),
            Some(Some(Err(NoDialog))) | None => {
                self.outside = None;
                self.browse(ctx)
            }
        }
    }

    /// The system's dialog may have opened behind the window, so the player is not held by it.
    fn wait(&self, ctx: &Context) -> Poll<Option<PathBuf>> {
        let mut answer = Poll::Pending;
        dialog::modal(ctx, "files", WIDTH, |ui| {
            widgets::heading(ui, &self.title());
            widgets::aside(ui, &t!("files-outside"));
            widgets::footer(ui, |ui| {
                if button!("cancel").key(Key::Escape).show(ui) {
                    answer = Poll::Ready(None);
                }
            });
        });
        answer
    }

    fn browse(&mut self, ctx: &Context) -> Poll<Option<PathBuf>> {
        let (mut target, mut answer) = (None, Poll::Pending);
        dialog::modal(ctx, "files", WIDTH, |ui| {
            widgets::heading(ui, &self.title());
            ui.horizontal(|ui| {
                let (parent, up) = (
                    self.folder.parent(),
                    button!("files-up")
                        .icon_only(icon::ARROW_FAT_UP, inputs::ROW_HEIGHT)
                        .counts_twice(),
                );
                if up.unless(parent.is_none().then(|| t!("stepper-end"))).show(ui) {
                    target = parent.map(Path::to_owned);
                }
                let field =
                    Field { id: "path", width: ui.available_width(), max_chars: 1000, hint: "" }
                        .show(ui, &mut self.typed);
                if inputs::submitted(ui, &field) {
                    target = Some(self.folder.join(self.typed.trim().trim_matches(['"', '\''])));
                }
            });
            target = theme::well().show(ui, |ui| self.list(ui)).inner.or(target.take());
            widgets::footer(ui, |ui| {
                let save = button!("files-save-here")
                    .icon(icon::FLOPPY_DISK)
                    .primary()
                    .key(Key::Enter)
                    .unless(self.entries.clone().err());
                if self.saving.is_some() && save.show(ui) {
                    answer = Poll::Ready(Some(self.folder.clone()));
                }
                if button!("cancel").key(Key::Escape).show(ui) {
                    answer = Poll::Ready(None);
                }
            });
        });
        match target {
            Some(path) if self.saving.is_none() && !path.is_dir() && path.has_root() => {
                return Poll::Ready(Some(path));
            }
            Some(folder) => *self = Self::listing(folder, self.saving.take()),
            None => {}
        }
        answer
    }

    fn list(&self, ui: &mut Ui) -> Option<PathBuf> {
        let entries = self.entries.as_deref().unwrap_or_default();
        ui.spacing_mut().item_spacing.y = 2.0;
        let area = egui::ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false)
            .max_height(fit::list_height(ui.ctx(), 380.0))
            .min_scrolled_height(fit::list_height(ui.ctx(), 380.0));
        let listed = area.show_rows(ui, ROW, entries.len(), |ui, rows| {
            if entries.is_empty() {
                widgets::aside(ui, &self.entries.clone().err().unwrap_or_else(|| t!("files-none")));
            }
            entries[rows]
                .iter()
                .filter(|(is_file, path)| row(ui, *is_file, &name(path)))
                .last()
                .map(|(_, path)| path.clone())
        });
        listed.inner
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn row(ui: &mut Ui, is_file: bool, name: &str) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let (fill, (glyph, colour)) = (
        lit(theme::SUNKEN, &response),
        if is_file { (icon::FILE_TEXT, theme::MUTED) } else { (icon::FOLDER, theme::BRASS) },
    );
    on_screen(ui.painter(), |sketch| {
        sketch.rect(rect, 5, fill);
        sketch.icon(rect.left_center() + vec2(18.0, 0.0), 22.0, glyph, colour);
        sketch.text(
            rect.with_min_x(rect.left() + 40.0),
            Align2::LEFT_CENTER,
            name,
            regular(18.0),
            theme::TEXT,
        );
    });
    widgets::finish(
        ui,
        &response,
        Control { id: &format!("file-{name}"), text: name, enabled: true, hint: None },
    )
}
