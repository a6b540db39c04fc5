//! The answer that is being given at this screen.

use egui::Ui;

use super::{CardBack, animator::Pile};
use crate::{
    rules::{
        PromptId, Seat, SeatSet,
        bluff::{Action, CardId, Claim, Phase, ProposalSet, Refusal},
    },
    text::t,
    ui::{
        kit::{notice::Alarm, widgets::Button},
        menus::Intent,
        screen::{self, Request},
    },
};

/// It lasts for one prompt, whatever rounds the table closes meanwhile.
#[derive(Default)]
pub struct Form {
    prompt: Option<PromptId>,
    pub typed: String,
    /// The latest last.
    pub selected: Vec<CardId>,
    pub votes: ProposalSet,
    pub handed_in: SeatSet,
    /// Whose secrets are on show.
    pub viewer: Option<Seat>,
    pub pointed_at: Option<CardId>,
    pub has_focused: bool,
    /// What was handed in has turned out to be the truth.
    pub has_written_truth: bool,
    pub card_back: usize,
    pub alarm: Alarm,
    /// How many rounds had been scored when the last was noted for practice.
    noted: usize,
    /// Kept for the vote that follows.
    proposed: Vec<(Seat, Claim)>,
}

pub type Controls<'a> = screen::Controls<'a, Pile>;

impl Form {
    /// Empty, but for what outlasts an answer.
    fn clear(&mut self) {
        let (proposed, alarm) =
            (std::mem::take(&mut self.proposed), std::mem::take(&mut self.alarm));
        *self = Self {
            prompt: self.prompt,
            noted: self.noted,
            proposed,
            alarm,
            card_back: self.card_back,
            ..Self::default()
        };
    }
}

impl Controls<'_> {
    /// First in each frame.
    pub fn follow_prompt(&mut self) {
        let (animator, asked, form) = (self.animator, self.asked, &mut *self.memory);
        let (public, prompt) = (animator.view(None), animator.view(None).awaiting().prompt());
        if let Some(prompt) = prompt.filter(|prompt| form.prompt != Some(prompt.id)) {
            form.proposed.retain(|_| public.phase() == Phase::Voting);
            form.clear();
            form.prompt = Some(prompt.id);
        }
        let is_shared = (self.seating.own & public.playing()).len() > 1;
        // At a shared screen, only those who write or pick see anything of their own.
        form.viewer = self
            .viewer
            .filter(|_| !is_shared || matches!(public.phase(), Phase::Writing | Phase::Picking));
        (form.handed_in, form.card_back) = (self.answered, CardBack::of(self.seating.profile));
        self.view = animator.view(form.viewer);
        if public.phase() == Phase::Voting {
            // Whoever made a proposal finds it ticked.
            for (seat, own) in form.proposed.extract_if(.., |(seat, _)| Some(*seat) == asked) {
                let ticked = public.proposals().filter(|&(_, claim, _)| {
                    claim.cards() == own.cards() && animator.view(Some(seat)).has_a_say(claim)
                });
                form.votes = ticked.map(|(id, ..)| id).collect();
            }
        }
    }

    /// For this screen's owner, who has its first seat.
    pub fn note_for_practice(&mut self) {
        let Some(owner) = self.seating.own.first().filter(|_| self.request.is_none()) else {
            return;
        };
        let view = self.animator.view(Some(owner));
        let scored = view.outcomes().count();
        if let Some((asked, outcome)) =
            view.outcomes().last().filter(|_| self.memory.noted < scored)
        {
            self.memory.noted = scored;
            let intent =
                Intent::NoteAnswer { question: asked.clone(), is_missed: view.has_missed(outcome) };
            self.request = outcome.players.contains(owner).then_some(Request::App(intent));
        }
    }

    /// The truth counts as allowed here. It is refused only when handed in, so that nobody can
    /// type guess after guess until a button changes.
    pub fn allows(&self, action: &Action) -> bool {
        matches!(self.animator.view(self.asked).check(action), Ok(()) | Err(Refusal::IsTheTruth))
    }

    pub fn hand_in(&mut self, action: &Action) {
        let Some(seat) = self.asked else { return };
        if self.animator.view(self.asked).check(action) == Err(Refusal::IsTheTruth) {
            (self.memory.has_written_truth, self.memory.typed) = (true, String::new());
            return;
        }
        self.act(action);
        if let Action::Propose(claim) = *action {
            self.memory.proposed.push((seat, claim));
        }
        // Alone, one goes on seeing one's answer. The next player must not.
        if (self.seating.own & self.view.playing()).len() > 1 {
            self.memory.clear();
        }
    }

    /// Shows a button that hands the action in.
    pub fn offer(&mut self, ui: &mut Ui, button: Button, action: Option<Action>) {
        let action = action.filter(|action| self.allows(action));
        if button.unless(action.is_none().then(|| t!("refusal-nothing-chosen"))).show(ui) {
            action.iter().for_each(|action| self.hand_in(action));
        }
    }
}
