//! Joins an evening to a peer, to the server and to the disk, for as long as phones may play.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    ops::RangeInclusive,
    sync::Arc,
    thread,
    time::Duration,
};

use super::{
    ClassRules, JoinLink, Order, Overview,
    autosave::{Autosave, Stored},
    bluff::{Plan, Saved},
    link::Code,
    room::PhoneSecret,
    server::Server,
    shared::SharedEvening,
};
use crate::{
    net::Interfaces,
    peer::{PeerError, Remote, Update},
    rules::{Chance, SeatSet, Seed},
    store::{DataDir, PhoneFiles, StoreError},
    table::{LobbyView, MatchId, Party, Setup},
    text::{Explain, t},
};

const PORTS: RangeInclusive<u16> = 8533..=8596;
/// For the last words to reach the phones that are listening.
const TIME_FOR_FAREWELL: Duration = Duration::from_millis(250);

/// Where the page is served.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Serving {
    Everywhere,
    At(SocketAddr),
    /// `--offline` allows no socket that was not asked for.
    Nowhere,
}

pub enum Purpose<'a> {
    Friends(&'a LobbyView),
    Class(ClassRules),
    /// The peer is about to attend it.
    Resume(MatchId),
}

#[derive(Debug)]
pub enum PhonesError {
    Offline,
    Listening(SocketAddr, io::Error),
    System(io::Error),
    Peer(PeerError),
    Store(StoreError),
}

impl Explain for PhonesError {
    fn explain(&self) -> String {
        match self {
            Self::Offline => t!("phones-offline"),
            Self::Listening(address, cause) => {
                t!("phones-cannot-listen", address = address.to_string(), cause = cause.to_string())
            }
            Self::System(cause) => cause.to_string(),
            Self::Peer(error) => error.explain(),
            Self::Store(error) => error.explain(),
        }
    }
}

/// Dropping it tells the phones, and closes the socket. An unfinished match keeps its phones.
pub struct Host {
    evening: Arc<SharedEvening>,
    address: SocketAddr,
    code: Code,
    /// Deals the teams.
    seed: Seed,
    _server: Server,
    autosave: Autosave,
}

impl Host {
    /// None if phones had no part in that match. Otherwise its rules, if it was a class.
    pub fn class_of(data: &DataDir, id: MatchId) -> Result<Option<Option<ClassRules>>, StoreError> {
        let stored = data.phones().file(Some(id)).load::<Stored>()?;
        Ok(stored.map(|stored| stored.register.class()))
    }

    pub fn open(
        data: &DataDir,
        peer: Remote,
        serving: Serving,
        purpose: Purpose,
    ) -> Result<Self, PhonesError> {
        let files = data.phones();
        files.remove_those_of_ended(&data.matches());
        let mut stored = recall(&files, &purpose, Code::draw(&mut Chance::new(random()?)))?;
        let listener = listen(serving, stored.port)?;
        let address = listener.local_addr().map_err(PhonesError::System)?;
        stored.port = address.port();

        let today = chrono::Local::now().date_naive().to_string();
        let evening =
            Arc::new(SharedEvening::new(peer.clone(), stored.register.clone().dated(today)));
        if let Purpose::Friends(lobby) = purpose {
            evening.with(|evening, now| evening.see(now, &Update::Lobby(lobby.clone().into())));
        }
        let listening = Arc::downgrade(&evening);
        peer.listen(move |update| {
            if let Some(evening) = listening.upgrade() {
                evening.with(|evening, now| evening.see(now, update));
            }
        });
        let (code, seed) = (stored.code.clone(), random()?);
        let server =
            Server::start(listener, code.clone(), evening.clone()).map_err(PhonesError::System)?;

        let match_id = if let Purpose::Resume(id) = purpose { Some(id) } else { None };
        let autosave = Autosave::start(data, stored, match_id, evening.clone());
        Ok(Self { evening, address, code, seed, _server: server, autosave })
    }

    /// One for each of this computer's addresses, the default route's first. Empty with no network.
    pub fn links(&self) -> Vec<JoinLink> {
        let addresses: Vec<IpAddr> = match self.address.ip() {
            any if any.is_unspecified() => {
                Interfaces::read().ipv4.iter().map(|interface| interface.ip.into()).collect()
            }
            chosen => vec![chosen],
        };
        let link = |ip| JoinLink {
            address: SocketAddr::new(ip, self.address.port()),
            code: self.code.clone(),
            desk_key: None,
        };
        addresses.into_iter().map(link).collect()
    }

    pub fn order(&self, order: Order) {
        self.evening.with(|evening, now| evening.obey(now, order));
    }

    /// Ends the vote that a phone has begun, with this word for everyone at this computer.
    pub fn close_vote(&self, agrees: bool) {
        self.evening.with(|evening, _| evening.room().close_poll(agrees));
    }

    pub fn give_up_places_at_screen(&self) {
        self.evening.with(|evening, _| evening.room().give_up_places_at_screen());
    }

    /// What [`Order::Start`] will start.
    pub fn plan_class(&self, setup: Setup, party: Party) {
        self.evening.with_quiz(|quiz| quiz.plan = Some(Plan { setup, party, seed: self.seed }));
    }

    /// With no lecturer, the truth and the points are each shown for that long.
    pub fn go_on_unattended(&self, linger: Duration) {
        self.evening.with_quiz(|quiz| quiz.linger = Some(linger));
    }

    /// Makes a new key for the lecturer's link. Any earlier one is void, and so is its browser.
    pub fn offer_desk(&self) -> Result<(), PhonesError> {
        let key = PhoneSecret(random()?);
        self.evening.with_quiz(|quiz| quiz.offer_desk(Some(key)));
        Ok(())
    }

    pub fn take_desk_back(&self) {
        self.evening.with_quiz(|quiz| quiz.offer_desk(None));
    }

    /// Once the host is dropped, the names, the picks and the copy of the report are gone.
    pub fn give_up(&self) {
        self.evening.with(|evening, _| evening.room().is_given_up = true);
    }

    /// Those who want to play.
    pub fn phones(&self) -> usize {
        self.evening.with(|evening, _| evening.room().register.playing().count())
    }

    pub fn overview(&self) -> Overview {
        self.evening.with(|evening, now| evening.overview(now))
    }

    pub fn seats(&self) -> SeatSet {
        self.evening.with(|evening, _| evening.room().seats())
    }

    pub fn report(&self, separator: u8) -> Option<String> {
        self.evening.with_quiz(|quiz| quiz.report(separator))?
    }

    /// The first time that the phones could not be saved. The match goes on.
    pub fn take_error(&self) -> Option<StoreError> {
        self.autosave.errors.try_recv().ok()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.evening.with(|evening, _| evening.say_farewell());
        thread::sleep(TIME_FOR_FAREWELL);
    }
}

fn random<const N: usize>() -> Result<[u8; N], PhonesError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|error| PhonesError::System(io::Error::other(error.to_string())))?;
    Ok(bytes)
}

/// A lobby's file is only there after a crash. Its link is used again, so that open pages rejoin.
fn recall(files: &PhoneFiles, purpose: &Purpose, new_code: Code) -> Result<Stored, PhonesError> {
    let register = Saved::empty(if let Purpose::Class(it) = purpose { Some(*it) } else { None });
    let stored = match purpose {
        Purpose::Resume(id) => files.file(Some(id)).load().map_err(PhonesError::Store)?,
        _ => (files.file(None::<MatchId>).load::<Stored>().ok().flatten())
            .map(|stored| Stored { register: register.clone(), ..stored }),
    };
    Ok(stored.unwrap_or(Stored { code: new_code, port: *PORTS.start(), register }))
}

fn listen(serving: Serving, last_port: u16) -> Result<TcpListener, PhonesError> {
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let addresses = match serving {
        Serving::Nowhere => return Err(PhonesError::Offline),
        Serving::At(address) => vec![address],
        Serving::Everywhere => [last_port].into_iter().chain(PORTS).map(everywhere).collect(),
    };
    TcpListener::bind(&addresses[..]).map_err(|error| PhonesError::Listening(addresses[0], error))
}
