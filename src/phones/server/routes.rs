//! What each request is answered with.
//!
//! A phone asks for its [`Snapshot`] again and again, and gets it once it differs from the one that the
//! phone has. That survives a locked screen, a change of access point and a restart alike.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError, atomic::Ordering},
    time::Duration,
};

use axum::{
    Extension, Json, Router,
    extract::{self, DefaultBodyLimit, Query, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use tokio::time;

use super::{Caller, pages};
use crate::{
    phones::{
        evening::{Request, Snapshot, Verdict},
        link::Code,
        room::{self, PhoneSecret},
        shared::SharedEvening,
    },
    table::{Allowance, Moment},
    text,
};

const SECRET_HEADER: &str = "x-phone";
/// From a page that nobody is looking at, which counts as silent.
const UNSEEN_HEADER: &str = "x-unseen";
const MAX_BODY_BYTES: usize = 2 << 10;
/// For a request whose body does not come.
const TIME_FOR_REQUEST: Duration = Duration::from_secs(15);
/// After so many looks the phone gets its snapshot anyway, so that both know that the other is there.
const LOOKS_FOR_NEWS: usize = 16;
/// A new phase goes out at once. What teammates do is gathered for this long.
const LOOK_EVERY: Duration = Duration::from_millis(500);

const HEADERS: [(header::HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
         img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// A page that the browser has kept opens even when the laptop has gone, and shows the result.
const KEEP: (header::HeaderName, &str) = (header::CACHE_CONTROL, "private, max-age=7200");

struct Site {
    code: Code,
    evening: Arc<SharedEvening>,
    limits: Mutex<Limits>,
}

struct Limits {
    of_phone: Allowance<PhoneSecret>,
    /// All who have not joined, by their address.
    of_strangers: Allowance<IpAddr>,
    joins: Allowance<IpAddr>,
    wrong_codes: Allowance<IpAddr>,
}

impl Site {
    fn allows(&self, take: impl FnOnce(&mut Limits, Moment) -> bool) -> Result<(), StatusCode> {
        let mut limits = self.limits.lock().unwrap_or_else(PoisonError::into_inner);
        take(&mut limits, self.evening.now()).then_some(()).ok_or(StatusCode::TOO_MANY_REQUESTS)
    }
}

pub fn router(code: Code, evening: Arc<SharedEvening>) -> Router {
    let limits = Mutex::new(Limits {
        of_phone: Allowance::new(40, Duration::from_millis(40)),
        of_strangers: Allowance::new(6000, Duration::from_millis(5)),
        joins: Allowance::new(600, Duration::from_millis(100)),
        wrong_codes: Allowance::new(20, Duration::from_secs(1)),
    });
    let site = Arc::new(Site { code, evening, limits });
    let with_file = |router: Router<_>, (name, text): (&str, &'static str)| {
        let kind = match name.ends_with(".css") {
            true => "text/css; charset=utf-8",
            false => "text/javascript; charset=utf-8",
        };
        let file = get(async move || ([(header::CONTENT_TYPE, kind), KEEP], text));
        router.route(&format!("/{{code}}/{name}"), file)
    };
    pages::FILES
        .iter()
        .copied()
        .fold(Router::new(), with_file)
        .route("/{code}", get(page))
        .route("/{code}/", get(page))
        .route("/{code}/snapshot", get(snapshot))
        .route("/{code}/rules", get(rules))
        .route("/{code}/ask", post(ask))
        .fallback(async |headers: HeaderMap| (StatusCode::NOT_FOUND, pages::wrong_link(&headers)))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site.clone(), guard))
        .with_state(site)
}

async fn guard(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    request: extract::Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let code = request.uri().path().split('/').nth(1).unwrap_or_default();
    if !site.code.is(code) {
        let guess = |limits: &mut Limits, now| limits.wrong_codes.take(now, caller.address);
        let status = match Code::could_be(code) && site.allows(guess).is_err() {
            true => StatusCode::TOO_MANY_REQUESTS,
            false => StatusCode::NOT_FOUND,
        };
        // Each guess costs a connection of its own.
        let headers = [(header::CONNECTION, "close"), (header::CACHE_CONTROL, "no-store")];
        return Ok((status, headers, pages::wrong_link(request.headers())).into_response());
    }
    caller.has_shown_code.store(true, Ordering::Relaxed);
    let joined = secret(request.headers()).ok().filter(|&secret| {
        site.evening.with(|evening, now| {
            if !request.headers().contains_key(UNSEEN_HEADER) {
                evening.room().hear_from(now, secret);
            }
            evening.room().register.find(secret).is_some()
                || evening.quiz().is_some_and(|quiz| quiz.is_at_desk(secret))
        })
    });
    site.allows(|limits, now| match joined {
        Some(secret) => limits.of_phone.take(now, secret),
        None => limits.of_strangers.take(now, caller.address),
    })?;
    let answered = time::timeout(TIME_FOR_REQUEST, next.run(request)).await;
    let mut response = answered.map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    Ok(response)
}

fn secret(headers: &HeaderMap) -> Result<PhoneSecret, StatusCode> {
    let secret = headers.get(SECRET_HEADER).and_then(|text| hex::FromHex::from_hex(text).ok());
    secret.map(PhoneSecret).ok_or(StatusCode::BAD_REQUEST)
}

async fn page(State(site): State<Arc<Site>>, headers: HeaderMap) -> impl IntoResponse {
    let has_window = site.evening.with_quiz(|quiz| quiz.linger).flatten().is_none();
    ([KEEP, (header::VARY, "accept-language")], pages::page(&headers, &site.code, has_window))
}

#[derive(Deserialize)]
struct Seen {
    revision: u64,
}

async fn snapshot(
    State(site): State<Arc<Site>>,
    Query(seen): Query<Seen>,
    headers: HeaderMap,
) -> Result<Json<Snapshot>, StatusCode> {
    let (secret, mut news) = (secret(&headers)?, site.evening.news.subscribe());
    for _ in 0..LOOKS_FOR_NEWS {
        if site.evening.with(|evening, _| evening.revision_for(secret)) != seen.revision {
            break;
        }
        _ = time::timeout(LOOK_EVERY, news.changed()).await;
    }
    let look = || site.evening.with(|evening, now| evening.snapshot(now, secret));
    Ok(Json(pages::language(&headers).speaking(look)))
}

/// Of the game at this table, one paragraph each.
async fn rules(State(site): State<Arc<Site>>, headers: HeaderMap) -> Json<Vec<String>> {
    let setup = site.evening.with(|evening, _| evening.room().setup().cloned());
    let word = || setup.map(|setup| text::rules::paragraphs(&setup.game.0, Some(&setup)));
    Json(pages::language(&headers).speaking(word).unwrap_or_default())
}

async fn ask(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    Json(request): Json<Request>,
) -> Result<(StatusCode, Json<Verdict>), StatusCode> {
    let secret = secret(&headers)?;
    if matches!(request, Request::Room(room::Request::Join { .. })) {
        site.allows(|limits, now| limits.joins.take(now, caller.address))?;
    }
    let ask = || site.evening.with(|evening, now| evening.ask(now, secret, request));
    let verdict = pages::language(&headers).speaking(ask);
    let status = match &verdict.refusal {
        None => StatusCode::OK,
        Some(refusal) if refusal.is_of_stranger() => StatusCode::FORBIDDEN,
        Some(_) => StatusCode::CONFLICT,
    };
    Ok((status, Json(verdict)))
}
