//! What the lecturer has opened, or is asked to confirm.

use egui::Context;

use super::{ClassPage, lies, remote};
use crate::{
    phones::{ClassRules, Order, Overview},
    text::t,
    ui::{
        intent::Intent,
        kit::{dialog, widgets::Button},
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Dialog {
    Phones,
    Lies { are_shown: bool },
    Remote,
    AskToSkip,
    AskToEnd,
    AskToRejoin,
    AskToClose,
}

impl ClassPage {
    pub(super) fn dialogs(&mut self, ctx: &Context, overview: &Overview) -> Option<Intent> {
        let confirm = |id, title: String, text: String| {
            dialog::confirm(
                ctx,
                id,
                &title,
                &text,
                Button::new(format!("{id}-confirm"), title.clone()),
            )
        };
        let (is_closed, intent) = match self.open.as_mut()? {
            Dialog::Phones => (self.phones.for_class(ctx, &self.host, overview), None),
            Dialog::Lies { are_shown } => (lies::show(ctx, &self.host, overview, are_shown), None),
            Dialog::AskToSkip => {
                let skips = confirm("skipping", t!("class-skip"), t!("class-skip-text"));
                if skips == Some(true) {
                    self.host.order(Order::SkipQuestion(self.prompt));
                }
                (skips.is_some(), None)
            }
            Dialog::Remote => {
                let link = self.phones.chosen_link(&self.host);
                (remote::show(ctx, &self.host, overview.desk, link), None)
            }
            Dialog::AskToEnd => {
                let ends = confirm("ending", t!("class-end"), t!("class-end-text"));
                if ends == Some(true) {
                    self.host.order(Order::End);
                }
                (ends.is_some(), None)
            }
            Dialog::AskToRejoin => {
                let agrees = confirm("rejoining", t!("class-by-student"), t!("class-rejoin-text"));
                if agrees == Some(true) {
                    let rules = ClassRules { reports_by_student: true, ..overview.rules };
                    self.host.order(Order::Configure(rules));
                }
                (agrees.is_some(), None)
            }
            Dialog::AskToClose => {
                let closes = confirm("closing", t!("class-close"), t!("class-close-text"));
                (closes.is_some(), (closes == Some(true)).then_some(Intent::Leave))
            }
        };
        self.open.take_if(|_| is_closed);
        intent
    }
}
