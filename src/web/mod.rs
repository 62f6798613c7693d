//! The pages that `zahlfarben serve` shows.
//!
//! Every page is drawn here, from the engine's steps. Scripts only save a reload.

mod assets;
mod board;
mod code;
mod diagnosis;
mod editor;
mod frame;
mod hint;
mod lessons;
mod refusal;
mod server;
mod sheet;
mod solution;
mod steps;
mod visit;
mod work;

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use lessons::Lessons;
use refusal::Refusal;
use visit::Visit;
use work::Workers;

/// The largest form: room for a 64×64 grid with every pencil mark, as text.
const FORM_BYTES: usize = 4 << 20;

/// The longest address, a little under what the HTTP library takes.
const ADDRESS_BYTES: usize = 65_000;

/// A page may use this server's styles, scripts and images, and nothing else.
const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::VARY, "accept-language"),
];

/// How much work the server does for its visitors.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The work for one page is cancelled after this long.
    pub time: Duration,
    /// How many pages may take over a quarter of a second at once; more are refused.
    pub long_solves: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), long_solves: 4 }
    }
}

/// Serves the pages on `address` until the process ends.
///
/// Calls `ready` with the actual address once it listens; port 0 picks a free one.
/// It returns only if it cannot start, with an error that is fit to show.
pub fn serve(
    address: SocketAddr,
    limits: Limits,
    ready: impl FnOnce(SocketAddr),
) -> io::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = server::bind(address).await?;
        ready(listener.local_addr()?);
        server::run(listener, pages(limits), limits.time).await
    })
}

/// What all requests share.
#[derive(Clone)]
struct Site {
    workers: Workers,
    lessons: Lessons,
}

fn pages(limits: Limits) -> Router {
    Router::new()
        .route("/", get(editor::blank).post(editor::submit))
        .route("/sync", post(editor::sync))
        .route("/p/{code}", get(editor::add_slash))
        .route("/p/{code}/", get(editor::filled))
        .route("/p/{code}/steps", get(steps::page))
        .route("/p/{code}/resume", get(sheet::resume))
        .route("/p/{code}/print", get(sheet::page))
        .route("/p/{code}/hint", get(hint::page))
        .route("/p/{code}/why", get(diagnosis::page))
        .route("/p/{code}/solution", get(solution::page))
        .route("/assets/{name}", get(assets::get))
        .fallback(async || Refusal::NotFound)
        .layer(DefaultBodyLimit::max(FORM_BYTES))
        .layer(middleware::from_fn(guard))
        .with_state(Site { workers: Workers::new(limits), lessons: Lessons::default() })
}

/// Gives every answer the security headers, and every refusal its page.
async fn guard(request: Request, next: Next) -> Response {
    let (uri, headers) = (request.uri().clone(), request.headers().clone());
    let mut response = next.run(request).await;
    if let Some(refusal) = response.extensions().get::<Refusal>() {
        response =
            (response.status(), refusal.page(&Visit::lenient(uri, &headers))).into_response();
    }
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
