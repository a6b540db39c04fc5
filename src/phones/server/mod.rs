//! The web server, on a thread of its own. This file takes connections, and keeps each within bounds.

mod pages;
mod routes;

use std::{
    io,
    net::{IpAddr, TcpListener},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpStream, sync::oneshot, task, time};

use super::{link::Code, shared::SharedEvening};

const MAX_CONNECTIONS: usize = 3000;
/// A browser opens up to six, and a university's router may give a whole class one address.
const MAX_CONNECTIONS_OF_ADDRESS: usize = 1500;
/// Connections that have arrived and are not taken yet. A class scans the code all at once.
const BACKLOG: i32 = 2048;
const MAX_HEAD_BYTES: usize = 16 << 10;
/// Also how long a connection may be idle.
const TIME_FOR_HEAD: Duration = Duration::from_secs(10);
/// Ends a connection whose phone has stopped reading.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(50);
const ADVANCE_EVERY: Duration = Duration::from_millis(50);

/// Dropping it closes every socket.
pub struct Server(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Server {
    pub fn start(
        listener: TcpListener,
        code: Code,
        evening: Arc<SharedEvening>,
    ) -> io::Result<Self> {
        // macOS starts a program with room for 256 open files.
        rlimit::increase_nofile_limit(2 * MAX_CONNECTIONS as u64)?;
        socket2::SockRef::from(&listener).listen(BACKLOG)?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(accept(listener, routes::router(code, evening.clone())));
            runtime.spawn(keep_time(evening));
            _ = runtime.block_on(stopped);
        })?;
        Ok(Self(Some((stop, thread))))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

async fn keep_time(evening: Arc<SharedEvening>) {
    loop {
        time::sleep(ADVANCE_EVERY).await;
        evening.with(|evening, now| evening.advance(now));
    }
}

/// The other end of a connection.
#[derive(Clone)]
struct Caller {
    address: IpAddr,
    has_shown_code: Arc<AtomicBool>,
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    let mut open = Vec::<(Caller, task::JoinHandle<()>)>::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            time::sleep(ACCEPT_AGAIN_AFTER).await;
            continue;
        };
        let address = from.ip();
        open.retain(|(_, task)| !task.is_finished());
        let of_address = open.iter().filter(|(caller, _)| caller.address == address).count();
        let is_crowding = of_address >= MAX_CONNECTIONS_OF_ADDRESS;
        // The oldest without the code makes room, so that such connections keep no phone out.
        if is_crowding || open.len() >= MAX_CONNECTIONS {
            let may_go = |(caller, _): &(Caller, _)| {
                !caller.has_shown_code.load(Ordering::Relaxed)
                    && (caller.address == address || !is_crowding)
            };
            let Some(oldest) = open.iter().position(may_go) else { continue };
            open.remove(oldest).1.abort();
        }
        let caller = Caller { address, has_shown_code: Arc::default() };
        open.push((caller.clone(), tokio::spawn(serve(stream, router.clone(), caller))));
    }
}

async fn serve(stream: TcpStream, router: Router, caller: Caller) {
    _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(router.layer(Extension(caller)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEAD)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    _ = time::timeout(LONGEST_CONNECTION, connection).await;
}
