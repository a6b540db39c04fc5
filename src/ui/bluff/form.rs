//! The answer that is being given at this screen, and who is giving it.

use egui::Ui;

use super::animator::Animator;
use crate::{
    rules::{
        EncodedAction, PromptId, Seat, SeatSet,
        bluff::{Action, Bluff, CardId, Claim, Phase, ProposalSet, View},
    },
    text::t,
    ui::{
        kit::widgets::Button,
        screen::{Request, Seating},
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
    /// At a shared screen, who has taken it.
    pub uncovered: Option<Seat>,
    /// Whose secrets are on show.
    pub viewer: Option<Seat>,
    pub pointed_at: Option<CardId>,
    pub has_focused: bool,
    /// Kept for the vote that follows.
    proposed: Vec<(Seat, Claim)>,
}

pub struct Controls<'a> {
    pub animator: &'a Animator,
    pub seating: &'a Seating<'a>,
    pub form: &'a mut Form,
    pub view: View<'a>,
    /// One of our seats that has yet to answer, and has the screen.
    pub asked: Option<Seat>,
    /// One that has yet to take it.
    pub covered: Option<Seat>,
    pub request: Option<Request>,
}

impl<'a> Controls<'a> {
    pub fn new(animator: &'a Animator, seating: &'a Seating, form: &'a mut Form) -> Self {
        let (public, prompt) = (animator.view(None), animator.view(None).awaiting().prompt());
        if prompt.is_some_and(|prompt| form.prompt != Some(prompt.id)) {
            form.proposed.retain(|_| public.phase() == Phase::Voting);
            let proposed = std::mem::take(&mut form.proposed);
            *form = Form { prompt: prompt.map(|prompt| prompt.id), proposed, ..Form::default() };
        }
        let own = seating.own & public.playing();
        let wanted = prompt
            .filter(|_| seating.is_live)
            .and_then(|prompt| ((prompt.seats & own) - animator.sealed - form.handed_in).first());
        let is_secret = matches!(public.phase(), Phase::Writing | Phase::Picking);
        let is_covered = own.len() > 1 && is_secret && form.uncovered != wanted;
        let (asked, covered) = (wanted.filter(|_| !is_covered), wanted.filter(|_| is_covered));
        form.viewer = if own.len() == 1 { own.first() } else { asked.filter(|_| is_secret) };
        if public.phase() == Phase::Voting {
            // Whoever made a proposal finds it ticked.
            for (seat, own) in form.proposed.extract_if(.., |(seat, _)| Some(*seat) == asked) {
                let ticked = public.proposals().filter(|&(_, claim, _)| {
                    claim.cards() == own.cards() && animator.view(Some(seat)).has_a_say(claim)
                });
                form.votes = ticked.map(|(id, ..)| id).collect();
            }
        }
        Self {
            animator,
            seating,
            view: animator.view(form.viewer),
            form,
            asked,
            covered,
            request: None,
        }
    }

    pub fn allows(&self, action: &Action) -> bool {
        self.animator.view(self.asked).check(action).is_ok()
    }

    pub fn hand_in(&mut self, action: &Action) {
        let Some((seat, prompt)) = self.asked.zip(self.form.prompt) else { return };
        self.request = Some(Request::Act(seat, prompt, EncodedAction::new::<Bluff>(action)));
        let (handed_in, prompt) = (self.form.handed_in | SeatSet::of(seat), self.form.prompt);
        let mut proposed = std::mem::take(&mut self.form.proposed);
        if let Action::Propose(claim) = *action {
            proposed.push((seat, claim));
        }
        // Alone, one goes on seeing one's answer. The next player must not.
        if (self.seating.own & self.view.playing()).len() > 1 {
            *self.form = Form::default();
        }
        (self.form.handed_in, self.form.prompt, self.form.proposed) = (handed_in, prompt, proposed);
    }

    /// Shows a button that hands the action in.
    pub fn offer(&mut self, ui: &mut Ui, button: Button, action: Option<Action>) {
        let action = action.filter(|action| self.allows(action));
        if button.unless(action.is_none().then(|| t!("refusal-nothing-chosen"))).show(ui) {
            action.iter().for_each(|action| self.hand_in(action));
        }
    }
}
