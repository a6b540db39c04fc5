//! What each request is answered with.
//!
//! A phone asks for its [`Sight`] again and again, and gets it once it differs from the one that the
//! phone has. That survives a locked screen, a change of access point and a restart alike.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{
    Extension, Json, Router,
    extract::{self, DefaultBodyLimit, Query, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::{get, post},
};
use serde::{Deserialize, Serialize};
use tokio::time;

use crate::{
    phones::{
        link::Code,
        room::{Refusal, Request, Secret, Sight},
        shared::SharedRoom,
    },
    table::{Allowance, Moment},
    text::Language,
};

const PAGE: &str = include_str!("../../../assets/phones/page.html");
const STYLE: &str = include_str!("../../../assets/phones/page.css");
const SCRIPTS: [(&str, &str); 3] = [
    ("/{code}/page.js", include_str!("../../../assets/phones/page.js")),
    ("/{code}/line.js", include_str!("../../../assets/phones/line.js")),
    ("/{code}/screens.js", include_str!("../../../assets/phones/screens.js")),
];

const SECRET_HEADER: &str = "x-phone";
const MAX_BODY_BYTES: usize = 2 << 10;
/// For a request whose body does not come.
const TIME_FOR_REQUEST: Duration = Duration::from_secs(15);
/// After so many looks the phone gets its sight anyway, so that both know that the other is there.
const LOOKS_FOR_NEWS: usize = 16;
/// A new phase goes out at once. What teammates do is gathered for this long.
const LOOK_EVERY: Duration = Duration::from_millis(500);

const HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
         img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

struct Site {
    code: Code,
    room: Arc<SharedRoom>,
    limits: Mutex<Limits>,
}

struct Limits {
    of_phone: Allowance<Secret>,
    /// All who have not joined, by their address.
    of_strangers: Allowance<IpAddr>,
    joins: Allowance<IpAddr>,
    wrong_codes: Allowance<IpAddr>,
}

impl Site {
    fn allows(&self, take: impl FnOnce(&mut Limits, Moment) -> bool) -> Result<(), StatusCode> {
        let mut limits = self.limits.lock().unwrap_or_else(PoisonError::into_inner);
        take(&mut limits, self.room.now()).then_some(()).ok_or(StatusCode::TOO_MANY_REQUESTS)
    }
}

pub fn router(code: Code, room: Arc<SharedRoom>) -> Router {
    let limits = Mutex::new(Limits {
        of_phone: Allowance::new(40, Duration::from_millis(100)),
        of_strangers: Allowance::new(2000, Duration::from_millis(20)),
        joins: Allowance::new(60, Duration::from_millis(500)),
        wrong_codes: Allowance::new(20, Duration::from_secs(1)),
    });
    let site = Arc::new(Site { code, room, limits });
    let file = |kind: &'static str, text: &'static str| {
        get(async move || ([(header::CONTENT_TYPE, kind)], text))
    };
    let with_script = |router: Router<_>, (path, text)| {
        router.route(path, file("text/javascript; charset=utf-8", text))
    };
    SCRIPTS
        .into_iter()
        .fold(Router::new(), with_script)
        .route("/{code}", get(page))
        .route("/{code}/", get(page))
        .route("/{code}/page.css", file("text/css; charset=utf-8", STYLE))
        .route("/{code}/sight", get(sight))
        .route("/{code}/ask", post(ask))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site.clone(), guard))
        .with_state(site)
}

async fn guard(
    State(site): State<Arc<Site>>,
    Extension(from): Extension<IpAddr>,
    request: extract::Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let code = request.uri().path().split('/').nth(1).unwrap_or_default();
    let joined = secret(request.headers())
        .ok()
        .filter(|&secret| site.room.with(|room, now| room.hear_from(now, secret)));
    match joined {
        Some(secret) => site.allows(|limits, now| limits.of_phone.take(now, secret))?,
        // Whoever has guessed too often does not learn that a guess is right.
        None => site.allows(|limits, now| {
            limits.wrong_codes.has_left(now, &from) && limits.of_strangers.take(now, from)
        })?,
    }
    if !site.code.is(code) {
        site.allows(|limits, now| limits.wrong_codes.take(now, from))?;
        return Err(StatusCode::NOT_FOUND);
    }
    let answered = time::timeout(TIME_FOR_REQUEST, next.run(request)).await;
    let mut response = answered.map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    Ok(response)
}

fn secret(headers: &HeaderMap) -> Result<Secret, StatusCode> {
    let secret = headers.get(SECRET_HEADER).and_then(|text| hex::FromHex::from_hex(text).ok());
    secret.map(Secret).ok_or(StatusCode::BAD_REQUEST)
}

async fn page(State(site): State<Arc<Site>>, headers: HeaderMap) -> Html<String> {
    let wanted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let language = Language::first_known(wanted.unwrap_or_default().split(',').map(str::trim));
    let words = serde_json::to_string(&language.messages("phone-")).expect("they are plain text");
    Html(
        PAGE.replace("{language}", language.code())
            .replace("{code}", site.code.as_str())
            .replace("{words}", &html_escape::encode_double_quoted_attribute(&words)),
    )
}

#[derive(Deserialize)]
struct Seen {
    revision: u64,
}

async fn sight(
    State(site): State<Arc<Site>>,
    Query(seen): Query<Seen>,
    headers: HeaderMap,
) -> Result<Json<Sight>, StatusCode> {
    let (secret, mut news) = (secret(&headers)?, site.room.news.subscribe());
    for _ in 0..LOOKS_FOR_NEWS {
        if site.room.with(|room, _| room.revision_for(secret)) != seen.revision {
            break;
        }
        _ = time::timeout(LOOK_EVERY, news.changed()).await;
    }
    Ok(Json(site.room.with(|room, now| room.sight(now, secret))))
}

#[derive(Serialize)]
struct Verdict {
    refusal: Option<Refusal>,
    sight: Sight,
}

async fn ask(
    State(site): State<Arc<Site>>,
    Extension(from): Extension<IpAddr>,
    headers: HeaderMap,
    Json(request): Json<Request>,
) -> Result<(StatusCode, Json<Verdict>), StatusCode> {
    let secret = secret(&headers)?;
    if matches!(request, Request::Join { .. }) {
        site.allows(|limits, now| limits.joins.take(now, from))?;
    }
    let verdict = site.room.with(|room, now| Verdict {
        refusal: room.ask(now, secret, request).err(),
        sight: room.sight(now, secret),
    });
    let status = match verdict.refusal {
        None => StatusCode::OK,
        Some(Refusal::Stranger) => StatusCode::FORBIDDEN,
        Some(_) => StatusCode::CONFLICT,
    };
    Ok((status, Json(verdict)))
}
