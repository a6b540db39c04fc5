//! The controls for each phase of a round: writing, picking, proposing, voting and reviewing.

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::form::Controls;
use crate::{
    rules::{
        bluff::{Action, CardId, Claim, Event, MAX_ANSWER_CHARS, Phase, View},
        index::{Index, Set},
    },
    text::{self, t},
    ui::kit::{
        dialog, fit,
        inputs::{self, Field},
        probe,
        theme::{self, regular},
        widgets::{self, button},
    },
};

/// What has been typed or chosen so far.
fn draft(controls: &Controls) -> Option<Action> {
    match (controls.view.phase(), &controls.memory.selected[..]) {
        (Phase::Writing, _) => Some(Action::Write(controls.memory.typed.clone())),
        (Phase::Picking, &[card]) => Some(Action::Pick(card)),
        (Phase::Proposing, cards) => Claim::about(cards).map(Action::Propose),
        (Phase::Voting, _) => Some(Action::Vote(controls.memory.votes)),
        _ => None,
    }
}

/// So that forgetting to confirm costs nothing. Nobody proposes anything by accident.
pub fn hand_in_at_the_last_moment(controls: &mut Controls) {
    let is_due = controls.seating.seconds_left.is_some_and(|left| left <= 1)
        && controls.view.phase() != Phase::Proposing;
    if let Some(action) = draft(controls)
        .filter(|action| is_due && controls.request.is_none() && controls.allows(action))
    {
        controls.hand_in(&action);
    }
}

/// For a row that fills from the right.
pub fn row(ui: &mut Ui, controls: &mut Controls) {
    let Some(me) = controls.at_the_controls() else { return say(ui, &status(controls)) };
    let (name, action) = (controls.seating.name(me), draft(controls));
    let hand_in = button!("bluff-hand-in").icon(icon::CHECK_FAT).primary().key(Key::Enter);
    match controls.view.phase() {
        Phase::Writing => {
            controls.offer(ui, hand_in, action);
            let (pass, borrow) = (button!("bluff-no-idea"), button!("bluff-borrow"));
            // A cramped window needs the room for the lie.
            let (pass, borrow) = match fit::is_cramped(ui.ctx()) {
                true => (
                    pass.icon_only(icon::SKIP_FORWARD, theme::BUTTON_HEIGHT),
                    borrow.icon_only(icon::LIFEBUOY, theme::BUTTON_HEIGHT),
                ),
                false => (pass, borrow.icon(icon::LIFEBUOY)),
            };
            controls.offer(ui, pass, Some(Action::Pass));
            if controls.allows(&Action::AskForLie) {
                controls.offer(ui, borrow, Some(Action::AskForLie));
            }
            write(ui, controls, &t!("bluff-write", name = name));
        }
        Phase::Picking => {
            let task = match (controls.seating.is_public(), &action) {
                (false, _) => t!("bluff-pick", name = name),
                (true, None) => t!("bluff-pick-unseen", name = name),
                (true, Some(_)) => t!("bluff-picked-unseen", name = name),
            };
            controls.offer(ui, hand_in, action);
            say(ui, &task);
        }
        Phase::Proposing => {
            let claim = if controls.memory.selected.len() == 2 {
                button!("bluff-same")
            } else {
                button!("bluff-true")
            };
            let has_claim = action.as_ref().is_some_and(|action| controls.allows(action));
            controls.offer(
                ui,
                button!("bluff-go-on").primary_if(!has_claim).key_if(!has_claim, Key::Enter),
                Some(Action::Pass),
            );
            if has_claim {
                controls.offer(
                    ui,
                    claim.named("bluff-propose".into()).primary().key(Key::Enter),
                    action,
                );
            }
            let task = match controls.view.is_choice_round() {
                _ if has_claim => t!("bluff-propose-chosen", name = name),
                true if controls.view.cards().count() == 2 => t!("bluff-seen-truth", name = name),
                true => t!("bluff-propose-choice", name = name),
                false => t!("bluff-propose", name = name),
            };
            say(ui, &task);
        }
        Phase::Reviewing => {
            controls.offer(ui, button!("class-next").primary().key(Key::Enter), Some(Action::Pass));
            say(ui, &status(controls));
        }
        _ => {
            controls.offer(ui, hand_in, action);
            say(ui, &t!("bluff-vote", name = name));
        }
    }
}

fn say(ui: &mut Ui, text: &str) {
    let line = widgets::rest_of_row(ui, text, regular(18.0), theme::TEXT);
    probe::note(ui, "hint", text, line.rect, true);
}

fn write(ui: &mut Ui, controls: &mut Controls, hint: &str) {
    let field =
        Field { id: "answer", width: ui.available_width(), max_chars: MAX_ANSWER_CHARS, hint };
    let field = match controls.seating.is_public() {
        true => field.show_masked(ui, &mut controls.memory.typed),
        false => field.show(ui, &mut controls.memory.typed),
    };
    let is_sent = inputs::submitted(ui, &field);
    // Someone who is in the middle of a chat line keeps it.
    let is_chatting = ui
        .memory(|memory| memory.focused())
        .is_some_and(|id| egui::TextEdit::load_state(ui.ctx(), id).is_some());
    // Also after a popup's button has taken the focus, and has gone with it.
    let is_unclaimed = ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.pointer.any_down());
    let may_claim = !is_chatting && widgets::is_on_top(ui);
    if is_sent
        || (may_claim
            && (!std::mem::replace(&mut controls.memory.has_focused, true) || is_unclaimed))
    {
        field.request_focus();
    }
    if let Some(action) = draft(controls).filter(|action| is_sent && controls.allows(action)) {
        controls.hand_in(&action);
    }
}

fn status(controls: &Controls) -> String {
    let view = controls.view;
    let waiting =
        view.awaiting().prompt().map(|prompt| prompt.seats - controls.answered).unwrap_or_default();
    match controls.animator.outcome() {
        Some(outcome) => {
            let found =
                t!("bluff-found", found = outcome.right_picks(), all = outcome.players.len());
            let carried = outcome
                .carried
                .iter()
                .map(|&claim| t!("bluff-carried", claim = claim_in_words(view, claim)));
            std::iter::once(found).chain(carried.take(2)).collect::<Vec<_>>().join("  ")
        }
        _ if controls.animator.staging.is_busy() || waiting.is_empty() => String::new(),
        // Whoever is not waited for has written the card.
        _ if view.phase() == Phase::Voting => t!("bluff-waiting-votes"),
        _ if waiting.len() > 3 => t!("bluff-waiting", count = waiting.len()),
        _ => {
            t!("hold-up-title", names = text::names(controls.seating.players, waiting))
        }
    }
}

fn claim_in_words(view: View, claim: Claim) -> String {
    let answer = |wanted: CardId| {
        view.cards()
            .find(|(card, _)| *card == wanted)
            .map(|(_, answer)| text::elided(answer.as_str(), 32))
            .unwrap_or_default()
    };
    match claim {
        Claim::Truth(card) => t!("claim-truth", answer = answer(card)),
        Claim::Same(one, other) => t!("claim-same", one = answer(one), other = answer(other)),
    }
}

/// Under the clock: the explanation, or a word to one who has written the truth.
pub fn note(ctx: &Context, controls: &Controls) {
    let view = controls.view;
    let is_shown = controls.animator.during(Event::TruthShown).is_none()
        && !matches!(view.phase(), Phase::Voting | Phase::Over);
    let (id, text, colour) = match view.explanation() {
        Some(text) if is_shown => ("explanation", text.to_owned(), theme::TEXT),
        _ if controls.memory.has_written_truth && controls.asked.is_some() => {
            ("own-truth", t!("bluff-is-truth"), theme::GOOD)
        }
        _ if view.counts_double() && view.phase() == Phase::Writing => {
            ("double", t!("bluff-double"), theme::BRASS)
        }
        _ => return,
    };
    dialog::bare(ctx, id, (Align2::CENTER_TOP, vec2(0.0, 62.0)), |ui| {
        theme::panel().inner_margin(10).show(ui, |ui| {
            let height = if text.chars().count() > 150 { 66.0 } else { 44.0 };
            let shown = widgets::canvas(ui, vec2(520.0, height), |sketch, rect| {
                sketch.paragraph(rect, &text, regular(18.0), colour)
            });
            probe::note(ui, id, &text, shown.rect, true);
        });
    });
}

/// Everyone sees the proposals. Whoever is asked can tick them.
pub fn ballot(ctx: &Context, controls: &mut Controls) {
    if controls.view.phase() != Phase::Voting {
        return;
    }
    let view = controls.animator.view(controls.asked);
    // The rules ignore a tick from one who has no say.
    let is_for_show = controls.seating.is_public() && controls.at_the_controls().is_some();
    dialog::floating(ctx, "ballot", (Align2::CENTER_TOP, vec2(0.0, 64.0)), 680.0, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let caption =
            if view.is_choice_round() { t!("bluff-ballot-choices") } else { t!("bluff-ballot") };
        widgets::caption(ui, &caption);
        for (id, claim, _) in view.proposals() {
            inputs::labelled(ui, &claim_in_words(view, claim), |ui| {
                let mut agrees = controls.memory.votes.contains(id);
                if (view.has_a_say(claim) || is_for_show)
                    && inputs::checkbox(ui, &format!("vote-{}", id.index()), &mut agrees)
                {
                    controls.memory.votes = if agrees {
                        controls.memory.votes | Set::of(id)
                    } else {
                        controls.memory.votes.without(id)
                    };
                }
            });
        }
    });
}
