//! The player's boards and question sets: choosing one, and getting files in and out.

use std::{path::PathBuf, task::Poll};

use egui::{Context, Key, Ui};
use egui_phosphor::fill as icon;

use super::{
    editor::Editor,
    files::FileChooser,
    import::{ImportDialog, Namesake, Verdict},
};
use crate::{
    library::{self, ContentKind, LibraryError, boards, editing::OpenSet, sets},
    questions::export,
    rules::{Game, bluff::QuestionSet, sold::Sold},
    store::{self, Home},
    table::{Content, Title},
    text::{
        Language,
        system::{csv_separator, with_drop_hint},
        t,
    },
    ui::{
        intent::NewFile,
        kit::{
            dialog,
            theme::{self, bold, regular},
            widgets::{self, button},
        },
    },
};

pub enum LibraryAnswer {
    Chosen(ContentKind, Content),
    /// With the text that it holds.
    Saved(PathBuf, String),
    Kept(Title),
}

type Response = Result<Option<LibraryAnswer>, LibraryError>;

enum Stock {
    Boards(Vec<PathBuf>),
    Sets(Vec<sets::SetSummary>),
}

/// Its dialogs lie on top of each other in the order of the fields.
pub struct LibraryDialogs {
    home: Home,
    /// Where the last file was.
    folder: PathBuf,
    stock: Option<Stock>,
    editor: Option<Editor>,
    removing: Option<Title>,
    chooser: Option<FileChooser>,
    importing: Option<ImportDialog>,
}

impl LibraryDialogs {
    pub fn new(home: Home) -> Self {
        let folder = std::env::home_dir().unwrap_or_else(|| home.path().into());
        Self {
            home,
            folder,
            stock: None,
            removing: None,
            chooser: None,
            importing: None,
            editor: None,
        }
    }

    pub fn close(&mut self) {
        *self = Self { folder: self.folder.clone(), ..Self::new(self.home.clone()) };
    }

    pub fn open(&mut self, kind: ContentKind) -> Response {
        self.stock = Some(match kind {
            ContentKind::Boards => Stock::Boards(boards::list(&self.home)),
            ContentKind::Sets => {
                let mut all = sets::list(&self.home)?;
                all.sort_by_key(|set| set.language.map(|code| code != Language::current().code()));
                Stock::Sets(all)
            }
        });
        Ok(None)
    }

    pub fn save(&mut self, file: NewFile) {
        self.chooser = Some(FileChooser::new(self.folder.clone(), Some(file)));
    }

    pub fn keep(&self, set: &QuestionSet) -> Response {
        Ok(Some(LibraryAnswer::Kept(sets::keep(&self.home, set)?)))
    }

    /// One that was chosen, or dropped on the window.
    pub fn take_file(&mut self, path: PathBuf) -> Response {
        self.chooser = None;
        path.parent().into_iter().for_each(|folder| self.folder = folder.into());
        if matches!(self.stock, Some(Stock::Boards(_)))
            || path.extension().is_some_and(|ending| ending == boards::EXTENSION)
        {
            return Ok(self.choose(ContentKind::Boards, boards::load(&path)?));
        }
        self.importing = Some(ImportDialog::start(path, sets::list(&self.home)?)?);
        Ok(None)
    }

    fn choose(&mut self, kind: ContentKind, content: Content) -> Option<LibraryAnswer> {
        self.stock = None;
        Some(LibraryAnswer::Chosen(kind, content))
    }

    /// `may_play` is whether a set that is chosen can be put on a table now.
    pub fn ui(&mut self, ctx: &Context, may_play: bool) -> Response {
        let answers = [
            self.list(ctx),
            self.edit(ctx, may_play),
            self.ask_to_remove(ctx),
            self.files(ctx),
            self.import(ctx, may_play),
        ];
        answers.into_iter().find(|answer| !matches!(answer, Ok(None))).unwrap_or(Ok(None))
    }

    fn list(&mut self, ctx: &Context) -> Response {
        let (title, help) = match &self.stock {
            _ if self.editor.is_some() => return Ok(None),
            None => return Ok(None),
            Some(Stock::Boards(_)) => (t!("boards-title"), with_drop_hint(t!("boards-help"))),
            Some(Stock::Sets(_)) => (t!("sets-title"), with_drop_hint(t!("sets-help"))),
        };
        dialog::modal(ctx, "shelf", 800.0, |ui| {
            widgets::heading(ui, &title);
            widgets::aside(ui, &help);
            let answer = widgets::scrolling(ui, "shelf", 400.0, |ui| self.rows(ui));
            widgets::footer(ui, |ui| {
                if button!("shelf-file").icon(icon::FOLDER_OPEN).primary().show(ui) {
                    self.chooser = Some(FileChooser::new(self.folder.clone(), None));
                }
                let is_sets = matches!(self.stock, Some(Stock::Sets(_)));
                if is_sets && button!("shelf-new").icon(icon::PLUS_CIRCLE).show(ui) {
                    return self.open_editor(OpenSet::create(
                        &self.home,
                        &Title::built_in(&t!("set-new-name")),
                        &[],
                    )?);
                }
                self.stock.take_if(|_| button!("back").key(Key::Escape).show(ui));
                answer
            })
        })
    }

    fn rows(&mut self, ui: &mut Ui) -> Response {
        match &self.stock {
            Some(Stock::Boards(paths)) => {
                let built_in =
                    row(ui, &t!("boards-built-in"), "", &[Verb::Export]).map(|verb| (verb, None));
                let own = paths.iter().filter_map(|path| {
                    row(ui, library::title_of(path).as_str(), "", &[])
                        .map(|verb| (verb, Some(path)))
                });
                match own.last().or(built_in) {
                    Some((Verb::Use, Some(path))) => {
                        return boards::load(path)
                            .map(|board| self.choose(ContentKind::Boards, board));
                    }
                    Some((Verb::Use, None)) => {
                        return Ok(self.choose(
                            ContentKind::Boards,
                            Content { title: None, text: Sold::CONTENT.into() },
                        ));
                    }
                    Some(_) => self.save(NewFile {
                        name: t!("boards-new-name"),
                        extension: boards::EXTENSION,
                        text: Sold::CONTENT.into(),
                    }),
                    None => {}
                }
            }
            Some(Stock::Sets(all)) => {
                let pressed = all.iter().filter_map(|set| {
                    let verbs = if set.language.is_some() {
                        &[Verb::Copy, Verb::Export][..]
                    } else {
                        &[Verb::Edit, Verb::Export, Verb::Remove]
                    };
                    row(ui, set.title.as_str(), &t!("question-count", count = set.questions), verbs)
                        .map(|verb| (verb, set.title.clone()))
                });
                let Some((verb, title)) = pressed.last() else { return Ok(None) };
                let questions = || sets::load(&self.home, title.as_str()).map(|set| set.questions);
                match verb {
                    Verb::Use => return self.play(&title),
                    Verb::Edit => return self.open_editor(OpenSet::open(&self.home, title)?),
                    Verb::Copy => {
                        return self.open_editor(OpenSet::create(
                            &self.home,
                            &title,
                            &questions()?,
                        )?);
                    }
                    Verb::Export => self.save(NewFile {
                        text: export::set(&questions()?, csv_separator()),
                        name: title.into(),
                        extension: "csv",
                    }),
                    Verb::Remove => self.removing = Some(title),
                }
            }
            None => {}
        }
        Ok(None)
    }

    fn play(&mut self, title: &Title) -> Response {
        Ok(self.choose(ContentKind::Sets, sets::playable(&self.home, title.as_str())?))
    }

    fn open_editor(&mut self, set: OpenSet) -> Response {
        self.editor = Some(Editor::new(self.home.clone(), set)?);
        Ok(None)
    }

    fn edit(&mut self, ctx: &Context, may_play: bool) -> Response {
        let Some(editor) = &mut self.editor else { return Ok(None) };
        let Poll::Ready(to_play) = editor.ui(ctx, may_play)? else { return Ok(None) };
        self.editor = None;
        match to_play {
            Some(title) => self.play(&title),
            None => self.open(ContentKind::Sets),
        }
    }

    fn ask_to_remove(&mut self, ctx: &Context) -> Response {
        let Some(title) = self.removing.clone() else { return Ok(None) };
        let (text, yes) = (
            t!("set-remove-text", title = title.to_string()),
            button!("shelf-remove").named("remove-confirm".into()),
        );
        let answer = dialog::confirm(ctx, "remove-set", &t!("set-remove-title"), &text, yes);
        self.removing.take_if(|_| answer.is_some());
        if answer == Some(true) {
            sets::remove(&self.home, title.as_str()).and_then(|()| self.open(ContentKind::Sets))
        } else {
            Ok(None)
        }
    }

    fn files(&mut self, ctx: &Context) -> Response {
        let Some(Poll::Ready(path)) = self.chooser.as_mut().map(|chooser| chooser.ui(ctx)) else {
            return Ok(None);
        };
        match (path, self.chooser.take().and_then(|chooser| chooser.saving)) {
            (None, _) => Ok(None),
            (Some(path), None) => self.take_file(path),
            (Some(folder), Some(NewFile { name, extension, text })) => {
                let path = store::write_new(&folder, &name, extension, &text)?;
                self.folder = folder;
                Ok(Some(LibraryAnswer::Saved(path, text)))
            }
        }
    }

    fn import(&mut self, ctx: &Context, may_play: bool) -> Response {
        let Some(Poll::Ready(verdict)) =
            self.importing.as_mut().map(|dialog| dialog.ui(ctx, may_play))
        else {
            return Ok(None);
        };
        self.importing = None;
        match verdict {
            Verdict::Cancelled => Ok(None),
            Verdict::Failed(error) => Err(error),
            Verdict::Save { mut title, import, and_play, namesake } => {
                if namesake == Namesake::IsReplaced {
                    sets::replace(&self.home, &title, &import.questions, &import.skipped)?;
                } else {
                    title = sets::free_title(&self.home, &title)?;
                    sets::save(&self.home, &title, &import.questions, &import.skipped)?;
                }
                match and_play {
                    true => self.play(&title),
                    false if may_play => self.open(ContentKind::Sets),
                    false => Ok(Some(LibraryAnswer::Kept(title))),
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Verb {
    Use,
    Edit,
    /// A built-in set is edited as a copy.
    Copy,
    Export,
    Remove,
}

fn row(ui: &mut Ui, title: &str, about: &str, further: &[Verb]) -> Option<Verb> {
    let shown = theme::well().inner_margin(8).show(ui, |ui| {
        widgets::row_from_right(ui, 38.0, |ui| {
            let pressed = [Verb::Use].iter().chain(further).copied().filter(|verb| {
                let (id, button) = match verb {
                    Verb::Use => ("use", button!("shelf-use").icon(icon::PLAY).height(38.0)),
                    Verb::Edit => {
                        ("edit", button!("shelf-edit").icon_only(icon::PENCIL_SIMPLE, 38.0))
                    }
                    Verb::Copy => ("copy", button!("shelf-copy").icon_only(icon::COPY, 38.0)),
                    Verb::Export => {
                        ("export", button!("shelf-export").icon_only(icon::FLOPPY_DISK, 38.0))
                    }
                    Verb::Remove => {
                        ("remove", button!("shelf-remove").icon_only(icon::TRASH, 38.0))
                    }
                };
                button.named(format!("{id}-{title}")).show(ui)
            });
            let pressed = pressed.last();
            ui.add_space((3 - further.len()) as f32 * 46.0);
            widgets::canvas(ui, egui::vec2(140.0, 38.0), |sketch, rect| {
                sketch.text(rect, egui::Align2::RIGHT_CENTER, about, regular(16.0), theme::MUTED)
            });
            widgets::rest_of_row(ui, title, bold(18.0), theme::TEXT);
            pressed
        })
    });
    shown.inner
}
