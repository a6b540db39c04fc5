//! The start menu's list of class reports that are waiting to be saved.

use egui::{Context, Ui};
use egui_phosphor::fill as icon;

use super::saved_match::age;
use crate::{
    store::KeptReport,
    text::t,
    ui::{
        intent::Intent,
        kit::{
            dialog, probe,
            theme::{self, regular},
            widgets::{self, button},
        },
    },
};

#[derive(Default)]
pub struct ReportList {
    pub waiting: Vec<KeptReport>,
    throwing_away: Option<String>,
}

impl ReportList {
    pub fn rows(&mut self, ui: &mut Ui) -> Option<Intent> {
        let mut chosen = None;
        for KeptReport { match_id, written } in &self.waiting {
            theme::panel().inner_margin(12).show(ui, |ui| {
                widgets::row_from_right(ui, 36.0, |ui| {
                    if button!("report-discard").icon_only(icon::TRASH, 36.0).show(ui) {
                        self.throwing_away = Some(match_id.clone());
                    }
                    if button!("report-save").height(36.0).primary().show(ui) {
                        chosen = Some(Intent::SaveReport(match_id.clone()));
                    }
                    let text = t!("report-kept", age = age(*written));
                    let shown = widgets::rest_of_row(ui, &text, regular(17.0), theme::TEXT);
                    probe::note(ui, "report-kept", &text, shown.rect, true);
                });
            });
        }
        chosen
    }

    pub fn ask_to_throw_away(&mut self, ctx: &Context) -> Option<Intent> {
        self.throwing_away.as_ref()?;
        let yes = button!("report-discard").named("report-discard-confirm".into());
        let (title, text) = (t!("report-discard"), t!("report-discard-text"));
        let answer = dialog::confirm(ctx, "report-discard", &title, &text, yes)?;
        let match_id = self.throwing_away.take().filter(|_| answer)?;
        self.waiting.retain(|report| report.match_id != match_id);
        Some(Intent::DiscardReport(match_id))
    }
}
