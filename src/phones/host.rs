//! Joins a room to a peer, to the server and to the disk, for as long as phones may play.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    ops::RangeInclusive,
    sync::Arc,
    time::Duration,
};

use super::{
    ClassRules, Link, Order, Overview,
    link::Code,
    room::Register,
    scribe::{Scribe, Stored},
    server::Server,
    shared::SharedRoom,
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

/// Dropping it closes the socket. An unfinished match keeps its phones.
pub struct Host {
    room: Arc<SharedRoom>,
    address: SocketAddr,
    code: Code,
    /// Deals the teams.
    seed: Seed,
    _server: Server,
    scribe: Scribe,
}

impl Host {
    /// None if phones had no part in that match. Otherwise, whether it was a class.
    pub fn was_class(data: &DataDir, id: MatchId) -> Result<Option<bool>, StoreError> {
        let stored = data.phones().file(Some(id)).load::<Stored>()?;
        Ok(stored.map(|stored| stored.register.class.is_some()))
    }

    pub fn open(
        data: &DataDir,
        peer: Remote,
        serving: Serving,
        purpose: Purpose,
    ) -> Result<Self, PhonesError> {
        let files = data.phones();
        files.remove_those_of_ended(&data.matches());
        let mut random = [[0; 32]; 2];
        getrandom::fill(random.as_flattened_mut())
            .map_err(|error| PhonesError::System(io::Error::other(error.to_string())))?;
        let [seed, for_code] = random;
        let mut stored = recall(&files, &purpose, Code::draw(&mut Chance::new(for_code)))?;
        let listener = listen(serving, stored.port)?;
        let address = listener.local_addr().map_err(PhonesError::System)?;
        stored.port = address.port();

        let room = Arc::new(SharedRoom::new(peer.clone(), stored.register.clone()));
        if let Purpose::Friends(lobby) = purpose {
            room.with(|room, now| room.see(now, &Update::Lobby(lobby.clone().into())));
        }
        let listening = Arc::downgrade(&room);
        peer.listen(move |update| {
            if let Some(room) = listening.upgrade() {
                room.with(|room, now| room.see(now, update));
            }
        });
        let code = stored.code.clone();
        let server =
            Server::start(listener, code.clone(), room.clone()).map_err(PhonesError::System)?;

        let match_id = if let Purpose::Resume(id) = purpose { Some(id) } else { None };
        let scribe = Scribe::start(files, stored, match_id, room.clone());
        Ok(Self { room, address, code, seed, _server: server, scribe })
    }

    /// One for each of this computer's addresses, the default route's first. Empty with no network.
    pub fn links(&self) -> Vec<Link> {
        let addresses: Vec<IpAddr> = match self.address.ip() {
            any if any.is_unspecified() => {
                Interfaces::read().ipv4.iter().map(|interface| interface.ip.into()).collect()
            }
            chosen => vec![chosen],
        };
        let link = |ip| Link {
            address: SocketAddr::new(ip, self.address.port()),
            code: self.code.clone(),
        };
        addresses.into_iter().map(link).collect()
    }

    pub fn order(&self, order: Order) {
        self.room.with(|room, now| room.obey(now, order));
    }

    pub fn start_class(&self, setup: Setup, party: Party) {
        self.order(Order::Start(setup.into(), party, self.seed));
    }

    /// With no lecturer, the truth and the points are each shown for that long.
    pub fn go_on_unattended(&self, linger: Duration) {
        self.room.with(|room, _| room.linger = Some(linger));
    }

    pub fn phones(&self) -> usize {
        self.room.with(|room, _| room.register.phones.len())
    }

    pub fn overview(&self) -> Overview {
        self.room.with(|room, now| room.overview(now))
    }

    pub fn seats(&self) -> SeatSet {
        self.room.with(|room, _| room.seats())
    }

    pub fn report(&self, separator: u8) -> Option<String> {
        self.room.with(|room, _| room.report(separator))
    }

    /// The first time that the phones could not be saved. The match goes on.
    pub fn take_error(&self) -> Option<StoreError> {
        self.scribe.errors.try_recv().ok()
    }
}

/// A lobby's file is only there after a crash.
fn recall(files: &PhoneFiles, purpose: &Purpose, new_code: Code) -> Result<Stored, PhonesError> {
    let class = if let Purpose::Class(rules) = purpose { Some(*rules) } else { None };
    let stored = match purpose {
        Purpose::Resume(id) => files.file(Some(id)).load().map_err(PhonesError::Store)?,
        _ => (files.file(None::<MatchId>).load::<Stored>().ok().flatten())
            .filter(|stored| stored.register.class.is_some() == class.is_some()),
    };
    Ok(stored.unwrap_or_else(|| Stored {
        code: new_code,
        port: *PORTS.start(),
        register: Register { class, ..Register::default() },
    }))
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
