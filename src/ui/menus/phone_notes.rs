//! What the laptop is asked about its phones while people play. None of these notes stops the game.

use std::time::Duration;

use egui::{Align2, Context, vec2};
use egui_phosphor::fill as icon;

use crate::{
    phones::{Host, Knock, Order, Overview, Owner, Presence, Standing},
    rules::{Game, bluff::Phase},
    text::{self, t},
    ui::kit::{
        dialog, double_press, probe, theme,
        widgets::{self, button},
    },
};

/// By then the window has shown the last phase, and a late click for that one is past.
const GO_ON_AFTER: Duration = Duration::from_secs(8);
/// Whoever is called needs a moment to unlock their phone.
const STAND_IN_AFTER: Duration = Duration::from_secs(20);
const MOST_NAMED: usize = 4;

/// Somebody has joined under the name of a silent phone, or of a player at this screen.
pub fn knock(ctx: &Context, host: &Host, overview: &Overview) {
    let Some(Knock { id, name, owner }) = overview.knocks.first() else { return };
    let text = match *owner {
        Owner::Phone(number) => t!("phones-knock", name = overview.public_name(number).to_string()),
        Owner::InLobby(_) | Owner::InMatch(_) => t!("phones-knock-screen", name = name.to_string()),
    };
    // It covers the points at most, and neither the question nor the lecturer's buttons.
    let above_foot = if overview.is_class && overview.game.is_some() { 58.0 } else { 2.0 };
    let place = (Align2::LEFT_BOTTOM, vec2(12.0, -above_foot));
    let answer = dialog::urgent(ctx, "comeback", place, 720.0, |ui| {
        widgets::row_from_right(ui, 40.0, |ui| {
            let yes = button!("comeback-yes").primary().height(40.0).show(ui);
            let no = button!("comeback-no").height(40.0).show(ui);
            let shown = widgets::canvas(ui, ui.available_size(), |sketch, rect| {
                sketch.paragraph(rect, &text, theme::regular(16.0), theme::TEXT)
            });
            probe::note(ui, "comeback", &text, shown.rect, true);
            (yes || no).then_some(yes)
        })
    });
    answer.into_iter().for_each(|yes| host.order(Order::AnswerKnock(*id, yes)));
}

/// Among friends. In a vote no names are given: whoever is not waited for has written the card.
pub fn wait(ctx: &Context, host: &Host, overview: &Overview) {
    if overview.game.is_none() {
        return offer_stand_in(ctx, host, overview);
    }
    let Some(awaited) = awaited(overview).filter(|_| overview.prompt_age >= GO_ON_AFTER) else {
        return;
    };
    let is_vote = overview.game.as_ref().is_some_and(|it| it.view(None).phase() == Phase::Voting);
    let text = if is_vote { t!("bluff-waiting-votes") } else { awaited };
    dialog::floating(ctx, "phones-wait", (Align2::LEFT_TOP, vec2(12.0, 12.0)), 190.0, |ui| {
        let shown = ui.scope(|ui| widgets::aside(ui, &text)).response;
        probe::note(ui, "phones-awaited", &text, shown.rect, true);
        if button!("phones-go-on").icon(icon::SKIP_FORWARD).height(34.0).show(ui) {
            host.order(Order::GoOn(overview.prompt));
        }
    });
}

/// In a game with turns, for those whose phones have been silent for a while.
fn offer_stand_in(ctx: &Context, host: &Host, overview: &Overview) {
    let awaited = overview.students.iter().filter(|student| student.is_awaited);
    let silent = Vec::from_iter(awaited.filter(|student| student.presence != Presence::Here));
    if silent.is_empty() || overview.prompt_age < STAND_IN_AFTER {
        return;
    }
    let text = t!("phones-silent", names = text::list(silent.iter().map(|student| &student.name)));
    dialog::urgent(ctx, "phones-wait", (Align2::CENTER_TOP, vec2(0.0, 76.0)), 640.0, |ui| {
        widgets::row_from_right(ui, 40.0, |ui| {
            if button!("phones-stand-in").icon(icon::ROBOT).height(40.0).show(ui) {
                silent
                    .iter()
                    .for_each(|it| host.order(Order::SetStanding(it.number, Standing::SittingOut)));
            }
            let shown = widgets::rest_of_row(ui, &text, theme::regular(18.0), theme::TEXT);
            probe::note(ui, "phones-awaited", &text, shown.rect, true);
        })
    });
}

/// One that a phone here has begun. The phones vote for themselves, and a click here speaks for all.
pub fn vote(ctx: &Context, host: &Host, overview: &Overview) {
    let Some(vote) = &overview.vote else { return };
    let too_early = double_press::while_new(ctx, "phones-vote");
    let place = (Align2::CENTER_TOP, vec2(0.0, 140.0));
    let answer = dialog::urgent(ctx, "phones-vote", place, 560.0, |ui| {
        widgets::heading(ui, &vote.question);
        widgets::body(ui, &vote.tally);
        let agree = button!("phones-agree-for-all").unless(too_early);
        let choices = vec![(agree, true), (button!("adjourn-refuse"), false)];
        widgets::footer(ui, |ui| widgets::choose(ui, choices))
    });
    answer.into_iter().for_each(|agrees| host.close_vote(agrees));
}

/// In a class with teams it names those, since no student's name is shown there.
pub fn awaited(overview: &Overview) -> Option<String> {
    let phones = Vec::from_iter(overview.students.iter().filter(|student| student.is_awaited));
    let names: Vec<String> = if overview.are_names_public {
        phones.iter().map(|student| student.name.to_string()).collect()
    } else {
        let teams = overview.teams.iter();
        let late = teams.filter(|team| phones.iter().any(|it| it.seat == Some(team.seat)));
        late.map(|team| team.player.name.to_string()).collect()
    };
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(t!("hold-up-title", names = text::list(names))),
        _ => Some(t!("bluff-waiting", count = phones.len())),
    }
}
