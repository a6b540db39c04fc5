//! At a table of friends each phone has a seat of its own, beside this computer's other players.

use std::collections::BTreeMap;

use super::{Owner, Phone, PhoneNumber, PhoneRoom, PhoneSecret, Refusal, Standing, is_same_name};
use crate::{
    rules::{Seat, SeatSet, require},
    table::{Command, LobbyCommand, LobbySeat, LobbyView, Name, Player, PlayerId},
};

#[derive(Default)]
pub(super) struct Seating {
    lobby: Option<LobbyView>,
    /// In the lobby. A place that has been asked for has no player yet.
    places: BTreeMap<PhoneNumber, Option<PlayerId>>,
    /// While there is a match: the seats that people play at this computer.
    pub(super) in_match: Option<Vec<(Seat, Name)>>,
}

fn our_people(lobby: &LobbyView) -> impl Iterator<Item = &LobbySeat> {
    lobby.seats.iter().filter(|seat| seat.is_ours && seat.player.bot.is_none())
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    pub fn lobby(&self) -> Option<&LobbyView> {
        self.seating.lobby.as_ref()
    }

    pub fn place_in_lobby(&self, number: PhoneNumber) -> Option<PlayerId> {
        *self.seating.places.get(&number)?
    }

    /// Whether it wants a place in a lobby that has none free.
    pub fn lacks_place(&self, phone: &Phone<Sheet>) -> bool {
        self.lobby().is_some() && !self.seating.places.contains_key(&phone.number)
    }

    /// A removed phone's seat is played at the screen.
    pub fn seats(&self) -> SeatSet {
        let holding = self.register.phones.iter().filter(|phone| !phone.standing.is_removed());
        holding.filter_map(|phone| phone.seat).collect()
    }

    /// In the lobby, those who play at this computer's own screen.
    pub fn places_at_screen(&self) -> impl Iterator<Item = PlayerId> {
        let ours = self.lobby().into_iter().flat_map(our_people).map(|seat| seat.id);
        ours.filter(|&id| self.seating.places.values().all(|place| *place != Some(id)))
    }

    /// Leaves this computer with no player of its own, so that its screen is a board for the room.
    pub fn give_up_places_at_screen(&mut self) {
        let places = Vec::from_iter(self.places_at_screen());
        self.commands
            .extend(places.into_iter().map(|id| Command::Lobby(LobbyCommand::TakeAway(id))));
    }

    pub(super) fn seat_in_lobby(&self, number: PhoneNumber) -> Option<&LobbySeat> {
        let id = self.place_in_lobby(number)?;
        self.lobby()?.seats.iter().find(|seat| seat.id == id)
    }

    pub(super) fn has_place_in_lobby(&self) -> bool {
        let asked_for = self.seating.places.values().filter(|place| place.is_none()).count();
        self.lobby().is_none_or(|lobby| lobby.seats.len() + asked_for < lobby.setup.seats)
    }

    /// Only those at our own screen can move to a phone.
    pub(super) fn owner_at_table(&self, name: &Name) -> Result<Option<Owner>, Refusal> {
        let mut in_lobby = self.lobby().into_iter().flat_map(|lobby| &lobby.seats);
        if let Some(seat) = in_lobby.find(|seat| is_same_name(&seat.player.name, name)) {
            require(seat.is_ours && seat.player.bot.is_none(), Refusal::NameTaken)?;
            return Ok(Some(Owner::InLobby(seat.id)));
        }
        let mut in_match = self.seating.in_match.iter().flatten();
        let found = in_match.find(|(_, other)| is_same_name(other, name));
        Ok(found.map(|&(seat, _)| Owner::InMatch(seat)))
    }

    pub(super) fn take_over_from_screen(
        &mut self,
        secret: PhoneSecret,
        name: Name,
        owner: Owner,
    ) -> PhoneNumber {
        let number = self.register.add(secret, name).number;
        match owner {
            Owner::InLobby(id) => _ = self.seating.places.insert(number, Some(id)),
            Owner::InMatch(seat) => {
                for phone in &mut self.register.phones {
                    phone.seat.take_if(|old| *old == seat);
                }
                self.register.change(number, |phone| phone.seat = Some(seat));
            }
            Owner::Phone(_) => {}
        }
        number
    }

    /// Returns whether it is a new one.
    pub fn follow_lobby(&mut self, view: &LobbyView) -> bool {
        let before = self.seating.lobby.replace(view.clone());
        let is_new = before.as_ref().is_none_or(|before| before.table != view.table);
        if is_new {
            self.enter_lobby(view);
        }
        let is_fresh = |seat: &LobbySeat| {
            before.iter().flat_map(|old| &old.seats).all(|old| old.id != seat.id)
        };
        for phone in &mut self.register.phones {
            let Some(&place) = self.seating.places.get(&phone.number) else { continue };
            let seat = our_people(view).find(|seat| match place {
                Some(id) => seat.id == id,
                // The lobby numbers a name that someone has taken in the same moment.
                None => {
                    seat.player.name == phone.name
                        || (seat.player.name == phone.name.numbered(2) && is_fresh(seat))
                }
            });
            if let Some(seat) = seat {
                self.seating.places.insert(phone.number, Some(seat.id));
                phone.name = seat.player.name.clone();
            } else if place.is_some() {
                self.seating.places.remove(&phone.number);
                phone.standing = Standing::Removed;
            }
        }
        self.settle_lobby();
        self.changes.note_for_all();
        is_new
    }

    /// A rematch brings the seats of the last match along. Sitting out and removals end here.
    fn enter_lobby(&mut self, view: &LobbyView) {
        let (seats, places) =
            (self.seating.in_match.take(), std::mem::take(&mut self.seating.places));
        self.hearing.forget_rounds();
        self.running = None;
        for phone in &mut self.register.phones {
            let mut of_match = seats.iter().flatten();
            let known_as = match of_match.find(|(seat, _)| Some(*seat) == phone.seat) {
                Some((_, name)) => Some(name),
                None => places.contains_key(&phone.number).then_some(&phone.name),
            };
            if let Some(seat) = our_people(view).find(|seat| Some(&seat.player.name) == known_as) {
                self.seating.places.insert(phone.number, Some(seat.id));
            }
            (phone.seat, phone.sheet) = (None, Sheet::default());
            phone.standing = match phone.standing {
                Standing::SittingOut if seats.is_some() => Standing::Playing,
                Standing::Removed if seats.is_some() => Standing::Left,
                unchanged => unchanged,
            };
        }
    }

    /// Asks the lobby for a place for each who plays, and gives up those of the others.
    pub(super) fn settle_lobby(&mut self) {
        for phone in &self.register.phones {
            let place = self.seating.places.get(&phone.number).copied();
            match (phone.standing == Standing::Playing, place) {
                (true, None) if self.lobby().is_some() && self.has_place_in_lobby() => {
                    self.seating.places.insert(phone.number, None);
                    let player = Player::new(phone.name.clone(), None);
                    self.commands.push(Command::Lobby(LobbyCommand::Add(player)));
                }
                (false, Some(Some(id))) => {
                    self.seating.places.remove(&phone.number);
                    self.commands.push(Command::Lobby(LobbyCommand::TakeAway(id)));
                }
                _ => {}
            }
        }
        // Outside a match, one who has left has no results to come back to.
        let Seating { places, in_match, .. } = &self.seating;
        self.register.phones.retain(|phone| {
            phone.standing != Standing::Left
                || in_match.is_some()
                || places.contains_key(&phone.number)
        });
    }

    /// `people` are those who play at this computer. Coming from a lobby, each phone finds its seat
    /// among them. One that has lost the race for the last seat sits the match out.
    pub fn begin_match(&mut self, people: Vec<(Seat, Name)>) {
        let places = std::mem::take(&mut self.seating.places);
        if self.seating.lobby.take().is_some() {
            for phone in &mut self.register.phones {
                let own = people.iter().find(|(_, name)| *name == phone.name);
                phone.seat = own.filter(|_| places.contains_key(&phone.number)).map(|own| own.0);
                if phone.seat.is_none() && phone.standing == Standing::Playing {
                    phone.standing = Standing::SittingOut;
                }
            }
        }
        self.seating.in_match = Some(people);
        self.hearing.forget_rounds();
        self.changes.note_for_all();
    }
}
