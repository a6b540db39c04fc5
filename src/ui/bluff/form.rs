//! The answer that is being given at this screen.

use egui::{Color32, Ui};

use super::{
    CardBack,
    animator::{Animator, Pile},
};
use crate::{
    rules::{
        PromptId, Seat, SeatSet,
        bluff::{Action, CardId, Phase, ProposalSet, Refusal},
    },
    text::t,
    ui::{
        intent::Intent,
        kit::{notice::Alarm, theme, widgets::Button},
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
    /// The whole room sees this screen.
    pub is_public: bool,
    /// Whose own proposal has been ticked for them.
    ticked_for: Option<Seat>,
    /// Those who have been through a vote that they have no say in.
    have_pretended: SeatSet,
}

pub type Controls<'a> = screen::Controls<'a, Pile>;

impl Form {
    pub fn hides_choice(&self, phase: Phase) -> bool {
        self.is_public && phase != Phase::Proposing
    }

    /// The colour round a card's edge.
    pub fn rim(&self, animator: &Animator, card: CardId) -> Option<Color32> {
        let is_true = animator.view(None).truth() == Some(card) || animator.is_scored_as_true(card);
        match () {
            () if self.shows_as_selected(animator, card) => Some(theme::BRASS),
            () if self.pointed_at == Some(card) => Some(Color32::WHITE),
            () => is_true.then_some(theme::GOOD),
        }
    }

    pub fn shows_as_selected(&self, animator: &Animator, card: CardId) -> bool {
        // The scene is drawn before the form has been cleared for a new prompt.
        let prompt = animator.view(None).awaiting().prompt().map(|prompt| prompt.id);
        let is_hidden = self.hides_choice(animator.view(None).phase())
            || (self.is_public && prompt != self.prompt);
        self.selected.contains(&card) && !animator.is_scored() && !is_hidden
    }

    /// Empty, but for what outlasts an answer.
    fn clear(&mut self) {
        let alarm = std::mem::take(&mut self.alarm);
        *self = Self {
            prompt: self.prompt,
            noted: self.noted,
            is_public: self.is_public,
            have_pretended: self.have_pretended,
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
            form.clear();
            (form.prompt, form.have_pretended) = (Some(prompt.id), SeatSet::EMPTY);
        }
        let is_shared = (self.seating.own & public.playing()).len() > 1;
        // At a shared screen, only those who write or pick see anything of their own.
        form.viewer = self
            .viewer
            .filter(|_| !is_shared || matches!(public.phase(), Phase::Writing | Phase::Picking))
            .filter(|_| !self.seating.is_public() || public.phase() == Phase::Over);
        form.is_public = self.seating.is_public();
        (form.handed_in, form.card_back) = (self.answered, CardBack::of(self.seating.profile));
        self.view = animator.view(form.viewer);
        // Whoever made a proposal finds it ticked, unless that would give them away.
        if std::mem::replace(&mut form.ticked_for, asked) != asked
            && asked.is_some()
            && !form.is_public
        {
            let own = animator.view(asked).own_proposal();
            let counts =
                public.proposals().filter(|&(_, it, _)| animator.view(asked).has_a_say(it));
            form.votes = counts.map(|(id, ..)| id).filter(|&id| Some(id) == own).collect();
        }
    }

    /// Whoever is not asked in a vote has written the card. So where the room looks on, they are
    /// given a ballot like anyone else, and it goes nowhere.
    fn pretender(&self) -> Option<Seat> {
        let asked = self.view.awaiting().prompt()?.seats | self.answered;
        let left_out =
            (self.seating.own & self.view.playing()) - asked - self.memory.have_pretended;
        let is_watched = self.seating.is_public() && self.seating.is_live;
        let is_next = |seat: &Seat| self.asked.is_none_or(|other| *seat < other);
        let is_person = |seat: &Seat| self.seating.player(*seat).bot.is_none();
        let first = left_out.iter().find(is_person).filter(is_next);
        first.filter(|_| is_watched && self.view.phase() == Phase::Voting)
    }

    /// Whose controls are on show.
    pub fn at_the_controls(&self) -> Option<Seat> {
        self.pretender().or(self.asked)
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
        let verdict = self.animator.view(self.asked).check(action);
        matches!(verdict, Ok(()) | Err(Refusal::IsTheTruth)) || self.pretender().is_some()
    }

    pub fn hand_in(&mut self, action: &Action) {
        if let Some(seat) = self.pretender() {
            self.memory.have_pretended.insert(seat);
            return self.memory.clear();
        }
        if self.animator.view(self.asked).check(action) == Err(Refusal::IsTheTruth) {
            (self.memory.has_written_truth, self.memory.typed) = (true, String::new());
            return;
        }
        self.act(action);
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
