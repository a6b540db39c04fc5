//! A phone that comes during a match waits for the next one, or asks for a bot's seat.

use serde::Serialize;

use super::{Phone, PhoneNumber, PhoneRoom, Refusal, RunningMatch, Standing};
use crate::{
    rules::{Seat, require},
    table::{Command, Name, SeatRequest},
    text::{self, t},
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Vacancies {
    /// The seats that it can ask for, each with its bot's name.
    seats: Vec<(Seat, Name)>,
    /// How its request stands.
    answer: Option<String>,
}

impl RunningMatch {
    fn request_for_guest(&self) -> Option<&SeatRequest> {
        self.status.seat_requests.iter().find(|request| request.is_for_our_guest)
    }

    /// The table takes one request from each computer at a time.
    fn may_ask_for(&self, seat: Seat) -> bool {
        self.status.seats_to_ask_for.contains(seat)
            && self.request_for_guest().is_none_or(|request| !request.refused_by.is_empty())
    }
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    /// Those who have no seat in the match sit it out.
    pub fn bench_latecomers(&mut self) {
        for phone in self.register.phones.iter_mut().filter(|_| self.running.is_some()) {
            if phone.seat.is_none() && phone.standing == Standing::Playing {
                phone.standing = Standing::SittingOut;
            }
        }
    }

    pub(super) fn ask_for_seat(&mut self, number: PhoneNumber, seat: Seat) -> Result<(), Refusal> {
        let phone = self.register.get(number).filter(|phone| phone.seat.is_none());
        let (phone, running) = phone.zip(self.running.as_mut()).ok_or(Refusal::NotNow)?;
        require(running.may_ask_for(seat), Refusal::NotNow)?;
        running.applicant = Some((number, seat));
        self.commands.push(Command::AskForGuest(seat, phone.name.clone()));
        Ok(())
    }

    /// `people` now play at this computer. They are fewer if the round that seated one did not stand.
    pub(super) fn seat_applicant(&mut self, people: Vec<(Seat, Name)>) {
        let applicant = self.running.as_ref().and_then(|running| running.applicant);
        for phone in &mut self.register.phones {
            phone.seat.take_if(|seat| people.iter().all(|(ours, _)| ours != seat));
            if let Some((seat, name)) =
                people.iter().find(|it| applicant == Some((phone.number, it.0)))
                && phone.seat.is_none()
                && phone.standing.is_attending()
            {
                (phone.seat, phone.name, phone.standing) =
                    (Some(*seat), name.clone(), Standing::Playing);
            }
        }
        self.seating.in_match = Some(people);
        self.bench_latecomers();
    }

    /// None for a phone that has a seat.
    pub(super) fn vacancies(&self, phone: &Phone<Sheet>) -> Option<Vacancies> {
        let running = self.running.as_ref().filter(|_| phone.seat.is_none())?;
        let seats = running.charter.all_seats().iter().filter(|&seat| running.may_ask_for(seat));
        let is_applicant = running.applicant.is_some_and(|(number, _)| number == phone.number);
        let answer = running.request_for_guest().filter(|_| is_applicant).map(|request| {
            let names = |seats| text::names_at(&running.charter, seats);
            match (request.refused_by, request.undecided) {
                (refused, _) if !refused.is_empty() => t!("seat-refused-title"),
                (_, undecided) if undecided.is_empty() => t!("seat-asked-agreed"),
                (_, undecided) => t!("room-seat-waiting", names = names(undecided)),
            }
        });
        let seats = seats.map(|seat| (seat, running.charter.player(seat).name.clone())).collect();
        Some(Vacancies { seats, answer })
    }
}
