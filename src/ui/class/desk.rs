//! The lecturer's buttons.

use std::time::Duration;

use egui::{Align2, Context, Key, Ui};
use egui_phosphor::fill as icon;

use super::{ClassPage, Dialog, projector::DESK_HEIGHT};
use crate::{
    phones::{Order, Overview},
    rules::{
        Game, Seat,
        bluff::{Action, Claim, Phase, View},
        index::Index,
    },
    text::{system::csv_separator, t},
    ui::{
        intent::{Intent, NewFile},
        kit::{
            probe,
            sketch::part,
            theme::{self, regular},
            toolbar,
            widgets::{self, Button, button},
        },
        menus::phone_notes,
    },
};

/// A phase may end by itself just as the lecturer reaches for the button that would end it.
const GUARDED_FOR: Duration = Duration::from_millis(800);

impl ClassPage {
    pub(super) fn desk(
        &mut self,
        ctx: &Context,
        overview: &Overview,
        view: View,
    ) -> Option<Intent> {
        let screen = ctx.screen_rect();
        let foot = screen.with_min_y(screen.bottom() - DESK_HEIGHT);
        let ui = &mut toolbar::behind_dialogs(ctx, "desk", foot.shrink2(egui::vec2(16.0, 8.0)));
        widgets::row_from_right(ui, theme::BUTTON_HEIGHT, |ui| {
            let mut intent = None;
            match view.phase() {
                Phase::Writing | Phase::Picking => self.while_answering(ui, overview, view.phase()),
                Phase::Proposing => self.while_ruling(ui, overview),
                Phase::Over => intent = self.at_the_end(ui, overview),
                Phase::Reviewing if main_button(overview, button!("class-next")).show(ui) => {
                    self.host.order(Order::GoOn(self.prompt))
                }
                _ => {}
            }
            let is_open =
                matches!(view.phase(), Phase::Writing | Phase::Picking | Phase::Proposing);
            if is_open
                && button!("class-skip")
                    .icon_only(icon::SKIP_FORWARD, theme::BUTTON_HEIGHT)
                    .show(ui)
            {
                self.open = Some(Dialog::AskToSkip);
            }
            let end = button!("class-end").icon_only(icon::FLAG_CHECKERED, theme::BUTTON_HEIGHT);
            if view.phase() != Phase::Over && end.show(ui) {
                self.open = Some(Dialog::AskToEnd);
            }
            if button!("class-remote").icon_only(icon::DEVICE_MOBILE, theme::BUTTON_HEIGHT).show(ui)
            {
                self.open_remote(overview);
            }
            let students = t!("class-students", count = overview.playing().count());
            if Button::new("class-students", students)
                .icon_only(icon::USERS_THREE, theme::BUTTON_HEIGHT)
                .show(ui)
            {
                self.open = Some(Dialog::Phones);
            }
            if button!("settings").icon_only(icon::GEAR_SIX, theme::BUTTON_HEIGHT).show(ui) {
                intent = Some(Intent::OpenMenu);
            }
            let status = status(overview, view.phase());
            let shown = widgets::canvas(
                ui,
                egui::vec2(ui.available_width(), theme::BUTTON_HEIGHT),
                |sketch, rect| {
                    for (place, line) in status.lines().enumerate() {
                        let [top, bottom] =
                            [place, place + 1].map(|it| it as f32 / status.lines().count() as f32);
                        let row = part(rect, [0.0, 1.0], [top, bottom]);
                        sketch.text(row, Align2::LEFT_CENTER, line, regular(17.0), theme::MUTED);
                    }
                },
            );
            probe::note(ui, "class-status", &status, shown.rect, true);
            intent
        })
    }

    fn while_answering(&mut self, ui: &mut Ui, overview: &Overview, phase: Phase) {
        let end = match phase {
            Phase::Writing if overview.rules.checks_cards && !overview.is_checking => {
                button!("class-end-writing").named("class-deal".into())
            }
            Phase::Writing => button!("class-deal"),
            _ => button!("class-reveal"),
        };
        if main_button(overview, end).show(ui) {
            let order = if overview.is_checking { Order::Deal } else { Order::GoOn };
            self.host.order(order(self.prompt));
        }
        if !overview.is_checking {
            let pause = match overview.is_paused {
                true => button!("class-resume").icon(icon::PLAY),
                false => button!("class-pause").icon(icon::PAUSE),
            };
            if pause.key(Key::Z).width(140.0).show(ui) {
                self.host.order(Order::Pause(!overview.is_paused));
            }
            if button!("class-add-time").icon(icon::TIMER).show(ui) {
                self.host.order(Order::AddTime);
            }
        }
        if phase == Phase::Writing && button!("class-lies").icon(icon::EYE).show(ui) {
            self.open = Some(Dialog::Lies { are_shown: false });
        }
    }

    fn while_ruling(&mut self, ui: &mut Ui, overview: &Overview) {
        let is_allowed = |claim: &Claim| {
            let action = Action::Rule([&overview.rulings[..], &[*claim]].concat());
            overview.game.as_ref().is_some_and(|game| game.check(Seat::at(0), &action).is_ok())
        };
        let claim = Claim::about(&self.selected).filter(is_allowed);
        if main_button(overview, button!("class-score")).show(ui) {
            self.host.order(Order::GoOn(self.prompt));
        }
        let rule = if self.selected.len() == 2 {
            button!("class-same")
        } else {
            button!("class-also-true")
        };
        if rule
            .icon(icon::GAVEL)
            .width(160.0)
            .unless(claim.is_none().then(|| t!("class-rule-help")))
            .show(ui)
        {
            self.host.order(Order::Rule(self.prompt, std::mem::take(&mut self.selected)));
        }
        let undo = button!("class-undo").icon_only(icon::ARROW_U_UP_LEFT, theme::BUTTON_HEIGHT);
        if !overview.rulings.is_empty() && undo.show(ui) {
            self.host.order(Order::KeepRulings(self.prompt, overview.rulings.len() - 1));
        }
    }

    fn at_the_end(&mut self, ui: &mut Ui, overview: &Overview) -> Option<Intent> {
        if main_button(overview, button!("class-report").icon(icon::FLOPPY_DISK))
            .width(280.0)
            .show(ui)
        {
            let title = self.setup.content.title.as_ref().map(ToString::to_string);
            let name = t!("class-report-file", title = title.unwrap_or_default());
            let text = self.host.report(csv_separator())?;
            return Some(Intent::Save(NewFile { name, extension: "csv", text }));
        }
        let closes = button!("class-close").show(ui);
        if closes && !self.is_report_saved {
            self.open = Some(Dialog::AskToClose);
        }
        (closes && self.is_report_saved).then_some(Intent::Leave)
    }
}

fn main_button(overview: &Overview, button: Button) -> Button {
    let is_fresh = overview.prompt_age < GUARDED_FOR;
    button.primary().key(Key::Enter).width(230.0).unless(is_fresh.then(|| t!("one-moment")))
}

fn status(overview: &Overview, phase: Phase) -> String {
    let answered = overview.playing().filter(|student| student.has_answered).count();
    match phase {
        _ if overview.is_checking => t!("class-checking"),
        Phase::Writing | Phase::Picking => {
            let count = t!("class-answered", count = answered, all = overview.playing().count());
            format!("{count}\n{}", phone_notes::awaited(overview).unwrap_or_default())
        }
        Phase::Proposing => t!("class-rule-help"),
        _ => String::new(),
    }
}
