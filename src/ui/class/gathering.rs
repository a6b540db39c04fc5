//! Before the match: the link for the class, and the lecturer's choices.

use egui::{Align2, Context, Key, Ui, Vec2};
use egui_phosphor::fill as icon;

use super::{ClassPage, Dialog};
use crate::{
    phones::{ClassRules, Order, Overview},
    rules::{Seat, index::Index},
    text::t,
    ui::{
        intent::Intent,
        kit::{
            dialog, fit, inputs, probe,
            theme::{self, bold},
            widgets::{self, Button, button},
        },
        menus::setup_form,
        preferences::Preferences,
    },
};

const CHOICES_WIDTH: f32 = 470.0;

impl ClassPage {
    pub(super) fn gathering(
        &mut self,
        ctx: &Context,
        overview: &Overview,
        preferences: &mut Preferences,
    ) -> Option<Intent> {
        if !overview.has_begun {
            self.host.plan_class(self.setup.clone(), self.party.clone());
        }
        dialog::floating(ctx, "class", (Align2::CENTER_CENTER, Vec2::ZERO), 1100.0, |ui| {
            let columns = ui.horizontal_top(|ui| {
                let width = (ui.available_width() - CHOICES_WIDTH - 30.0).max(290.0);
                widgets::column(ui, width, |ui| self.phones.link(ui, &self.host, 400.0));
                ui.add_space(20.0);
                widgets::column(ui, ui.available_width(), |ui| {
                    self.choices(ui, overview, preferences)
                })
            });
            widgets::footer(ui, |ui| self.footer(ui, overview)).or(columns.inner)
        })
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        overview: &Overview,
        preferences: &mut Preferences,
    ) -> Option<Intent> {
        widgets::heading(ui, &t!("class-title"));
        let before = self.setup.clone();
        let intent = setup_form::for_class(ui, &mut self.setup);
        if self.setup != before {
            preferences.remember_setup(&self.setup);
        }
        ui.add_space(theme::GAP);
        let rules = class_rules(ui, overview.rules);
        let asks_again = rules.reports_by_student && !overview.rules.reports_by_student;
        if asks_again && !overview.students.is_empty() {
            self.open = Some(Dialog::AskToRejoin);
        } else if rules != overview.rules {
            self.host.order(Order::Configure(rules));
        }
        ui.add_space(theme::GAP);
        widgets::aside(
            ui,
            &match overview.teams.len() {
                0 => t!("class-alone"),
                teams => t!("class-in-teams", count = teams),
            },
        );
        intent
    }

    fn footer(&mut self, ui: &mut Ui, overview: &Overview) -> Option<Intent> {
        let count = overview.playing().count();
        let obstacle = (overview.has_begun.then(|| t!("lobby-starting")))
            .or((count < 2).then(|| t!("class-too-few")));
        let start = button!("lobby-start").icon(icon::PLAY).primary().key(Key::Enter).width(190.0);
        if start.unless(obstacle).show(ui) {
            self.host.plan_class(self.setup.clone(), self.party.clone());
            self.host.order(Order::Start);
        }
        if Button::new("class-students", t!("class-students", count = count))
            .icon(icon::USERS_THREE)
            .show(ui)
        {
            self.open = Some(Dialog::Phones);
        }
        if button!("class-remote").icon(icon::DEVICE_MOBILE).show(ui) {
            self.open_remote(overview);
        }
        let cancels = button!("cancel").show(ui);
        if !fit::is_cramped(ui.ctx()) {
            let joined = t!("class-joined", count = count);
            let shown = widgets::rest_of_row(ui, &joined, bold(32.0), theme::GOOD);
            probe::note(ui, "class-joined", &joined, shown.rect, true);
        }
        cancels.then_some(Intent::Leave)
    }
}

fn class_rules(ui: &mut Ui, mut rules: ClassRules) -> ClassRules {
    let counts = Vec::from_iter([None].into_iter().chain((2..=Seat::COUNT).map(Some)));
    inputs::labelled(ui, &t!("class-teams"), |ui| {
        inputs::choice(ui, "teams", &mut rules.teams, &counts, |count| {
            count.map_or_else(|| t!("class-teams-auto"), |count| count.to_string())
        })
    });
    let mut switch = |id, label: String, help: String, value| {
        inputs::explained(ui, &label, Some(&help), |ui| inputs::checkbox(ui, id, value));
    };
    if rules.teams.is_some() {
        switch(
            "class-choose",
            t!("class-choose"),
            t!("class-choose-help"),
            &mut rules.students_choose,
        );
    }
    switch("class-check", t!("class-check"), t!("class-check-help"), &mut rules.checks_cards);
    switch(
        "class-by-student",
        t!("class-by-student"),
        t!("class-by-student-help"),
        &mut rules.reports_by_student,
    );
    rules
}
