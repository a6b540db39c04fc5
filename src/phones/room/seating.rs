//! At a table of friends each phone has a seat of its own, beside this computer's other players.

use super::{Due, Room, register::Phone};
use crate::{
    rules::{Prompt, PromptId, SeatSet, bluff::Action},
    table::{Command, LobbyCommand, LobbyView, Moment, Name, Player},
};

impl Room {
    pub(super) fn ask_for_seat(&mut self, name: Name) {
        self.commands.push(Command::Lobby(LobbyCommand::Add(Player::new(name, None))));
    }

    /// Those whose seats are still on their way into the lobby.
    pub(super) fn unseated(&self) -> impl Iterator<Item = &Phone> {
        self.register.phones.iter().filter(|phone| phone.player.is_none())
    }

    pub(super) fn follow_lobby(&mut self, view: &LobbyView) {
        let before = self.lobby.replace(view.clone());
        if before.as_ref().is_none_or(|before| before.table != view.table) {
            self.enter_lobby(view);
        }
        let ours = || view.seats.iter().filter(|seat| seat.is_ours && seat.player.bot.is_none());
        let mut gone = Vec::new();
        for phone in &mut self.register.phones {
            let seat = match phone.player {
                Some(id) => ours().find(|seat| seat.id == id),
                // The lobby numbers a name that someone has taken in the same moment.
                None => ours().skip(1).find(|seat| {
                    let is_new =
                        || before.iter().flat_map(|old| &old.seats).all(|old| old.id != seat.id);
                    seat.player.name == phone.name
                        || (seat.player.name == phone.name.numbered(2) && is_new())
                }),
            };
            match seat {
                Some(seat) => {
                    (phone.player, phone.name) = (Some(seat.id), seat.player.name.clone())
                }
                None if phone.player.is_some() => gone.push(phone.number),
                None => {}
            }
        }
        gone.into_iter().for_each(|number| _ = self.register.remove(number));
        self.revision += 1;
    }

    /// A rematch keeps the phones' seats. After a crash they are asked for again.
    fn enter_lobby(&mut self, view: &LobbyView) {
        self.play = None;
        self.register.open_prompt(PromptId::default());
        for phone in &mut self.register.phones {
            (phone.player, phone.seat, phone.picks) = (None, None, Vec::new());
        }
        let is_there = |name: &Name| view.seats.iter().any(|seat| seat.player.name == *name);
        let lacking =
            self.unseated().map(|phone| phone.name.clone()).filter(|name| !is_there(name));
        Vec::from_iter(lacking).into_iter().for_each(|name| self.ask_for_seat(name));
    }

    /// A phone that has lost the race for the last seat is a stranger again.
    pub(super) fn take_seats(&mut self, own: SeatSet) {
        let Some(play) = &self.play else { return };
        for phone in &mut self.register.phones {
            phone.seat = own.iter().find(|&seat| play.player(seat).name == phone.name);
        }
        self.register.phones.retain(|phone| phone.seat.is_some() && phone.player.is_some());
    }

    /// A phone that is away passes, once nobody else is waited for.
    pub(super) fn due_from_friends(&self, now: Moment, prompt: Prompt) -> Due {
        let asked = || {
            let seated = self.register.phones.iter().filter_map(|phone| Some((phone.seat?, phone)));
            seated.filter(|&(seat, _)| prompt.seats.contains(seat))
        };
        let away = asked().filter(|(_, phone)| phone.is_away(now)).map(|(seat, _)| seat).collect();
        let are_holding_up = prompt.seats.is_subset(away) && !self.is_paused();
        let due = asked().filter_map(|(seat, phone)| match &phone.ballot {
            Some(ballot) => Some((seat, ballot.action.clone())),
            None => are_holding_up.then_some((seat, Action::Pass)),
        });
        due.collect()
    }
}
