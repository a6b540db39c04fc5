//! Players who ask for their seats back from the bots, and the others' consent to that.

use egui_phosphor::fill as icon;

use super::Session;
use crate::{
    rules::SeatSet,
    table::{MatchCommand, Member, MemberSet, ReturnRequest, Role},
    text::t,
    ui::{intent::Intent, kit::widgets::button, popup::Popup},
};

impl Session {
    fn seats_asked_back(&self, request: &ReturnRequest) -> SeatSet {
        self.charter.people_of(MemberSet::of(request.member))
    }

    pub(super) fn consent_popup(&self) -> Option<Popup> {
        // One refusal settles it, so nobody else needs to be asked.
        let request = self.status.return_requests.iter().find(|request| {
            request.we_have_a_say && request.we_agreed.is_none() && request.refused_by.is_empty()
        })?;
        let seats = self.seats_asked_back(request);
        let count =
            self.playback.redraws().iter().filter(|redraw| redraw.withheld_by.meets(seats)).count();
        let answer = |agree| Intent::from(MatchCommand::LetBackIn(request.member, agree));
        Some(Popup {
            id: "consent",
            icon: icon::SCALES,
            title: t!("consent-title", names = self.names(seats)),
            text: t!("consent-text", count = count),
            countdown: None,
            choices: vec![
                (button!("consent-yes").primary(), answer(true)),
                (button!("consent-no"), answer(false)),
            ],
        })
    }

    pub(super) fn returning_popup(&self) -> Option<Popup> {
        if self.status.role != Role::Returning || self.ending.is_some() {
            return None;
        }
        let is_own = |request: &&ReturnRequest| self.seats_asked_back(request) == self.own;
        let text = match self.status.return_requests.iter().find(is_own) {
            // The chat has said so, and a popup would hide the game that they now watch.
            Some(request) if !request.refused_by.is_empty() => return None,
            Some(request) if !request.undecided.is_empty() => {
                t!("returning-needs-consent", names = self.names(request.undecided))
            }
            _ => t!("returning-text"),
        };
        Some(Popup {
            id: "returning",
            icon: icon::ROBOT,
            title: t!("returning-title"),
            text,
            countdown: None,
            choices: Vec::new(),
        })
    }

    /// So that nobody wonders why a friend is still not back.
    pub(super) fn tell_of_returns(&mut self, before: &[ReturnRequest]) {
        for request in &self.status.return_requests {
            let earlier = before.iter().find(|earlier| earlier.member == request.member);
            let note = self.return_note(request);
            if earlier.and_then(|earlier| self.return_note(earlier)) != note
                && let Some(news) = note
            {
                self.side_panel.add_news(news);
            }
        }
    }

    /// How the request stands. None while a popup says it.
    fn return_note(&self, request: &ReturnRequest) -> Option<String> {
        let seats = self.seats_asked_back(request);
        let (returner, refusers) = (self.names(seats), self.names(request.refused_by));
        match (request.we_agreed, request.refused_by.is_empty()) {
            (Some(false), _) => Some(t!("consent-we-refused", returner = returner)),
            (_, false) if seats == self.own => Some(t!("returning-refused", names = refusers)),
            (_, false) => Some(t!("consent-refused", returner = returner, names = refusers)),
            (Some(true), true) if !request.undecided.is_empty() => Some(t!(
                "consent-waiting",
                returner = returner,
                names = self.names(request.undecided)
            )),
            (_, true) => None,
        }
    }

    /// For the requests that we have not refused.
    pub(super) fn return_notes(&self) -> Vec<String> {
        let requests = self.status.return_requests.iter();
        requests
            .filter(|request| request.we_agreed != Some(false))
            .filter_map(|request| self.return_note(request))
            .collect()
    }

    /// Those whom we have refused, with their seats.
    pub(super) fn kept_out(&self) -> Vec<(Member, SeatSet)> {
        let requests = self.status.return_requests.iter();
        requests
            .filter(|request| request.we_agreed == Some(false))
            .map(|request| (request.member, self.seats_asked_back(request)))
            .collect()
    }
}
