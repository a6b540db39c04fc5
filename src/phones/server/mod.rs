//! The web server, on a thread of its own. This file takes connections, and keeps each within bounds.

mod routes;

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, TcpListener},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpStream, sync::oneshot, time};

use super::{link::Code, shared::SharedRoom};

/// A browser opens up to six.
const MAX_CONNECTIONS: usize = 2000;
/// A university's router may give a whole class one address.
const MAX_CONNECTIONS_OF_ADDRESS: usize = 600;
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
    pub fn start(listener: TcpListener, code: Code, room: Arc<SharedRoom>) -> io::Result<Self> {
        // macOS starts a program with room for 256 open files.
        rlimit::increase_nofile_limit(2 * MAX_CONNECTIONS as u64)?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(accept(listener, routes::router(code, room.clone())));
            runtime.spawn(keep_time(room));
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

async fn keep_time(room: Arc<SharedRoom>) {
    loop {
        time::sleep(ADVANCE_EVERY).await;
        room.with(|room, now| room.advance(now));
    }
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    // Each open connection holds a clone of its address's token.
    let mut tokens = HashMap::<IpAddr, Arc<()>>::new();
    let open = |token: &Arc<()>| Arc::strong_count(token) - 1;
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            time::sleep(ACCEPT_AGAIN_AFTER).await;
            continue;
        };
        tokens.retain(|_, token| open(token) > 0);
        let in_all: usize = tokens.values().map(open).sum();
        let token = tokens.entry(from.ip()).or_default();
        if in_all < MAX_CONNECTIONS && open(token) < MAX_CONNECTIONS_OF_ADDRESS {
            tokio::spawn(serve(stream, router.clone(), from.ip(), token.clone()));
        }
    }
}

async fn serve(stream: TcpStream, router: Router, from: IpAddr, _token: Arc<()>) {
    _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(router.layer(Extension(from)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEAD)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    _ = time::timeout(LONGEST_CONNECTION, connection).await;
}
