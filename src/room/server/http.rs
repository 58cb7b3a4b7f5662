//! HTTP: the page's few files, the way in to its socket, and the checks on every request.

use std::io::{Read, Write};
use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header, uri::Authority};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, middleware, middleware::Next, routing::get};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::{net::TcpStream, time::timeout};

use super::{Server, crowd::Pass, page, socket};
use crate::text::{Language, say};

const TIME_TO_ASK: Duration = Duration::from_secs(5);
const TIME_TO_FETCH: Duration = Duration::from_secs(20);
/// Other programs on the same computer may have left cookies, which come to every port.
const LONGEST_REQUEST: usize = 16 * 1024;
const LONGEST_MESSAGE: usize = 1024;

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/", get(show_page))
        // Any code gets the same page, so that fetching it tells a guesser nothing.
        .route("/{code}", get(show_page))
        .route("/{code}/", get(show_page))
        .route("/room/{*path}", get(send_file))
        .route("/room/socket", get(open_socket))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

pub async fn serve(stream: TcpStream, pass: Pass, routes: Router) {
    let service = TowerToHyperService::new(routes.layer(Extension(Arc::new(pass))));
    let connection = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_ASK)
        .max_buf_size(LONGEST_REQUEST)
        .serve_connection(TokioIo::new(stream), service);
    // This ends as soon as the connection becomes a socket.
    timeout(TIME_TO_FETCH, connection.with_upgrades()).await.ok();
}

/// Without waiting for anything, so that it holds no place itself.
pub fn turn_away(stream: TcpStream, language: Language) {
    let words = say!(language, "room-too-many-connections");
    let answer = format!(
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n\
        Content-Length: {}\r\nConnection: close\r\n\r\n{words}",
        words.len()
    );
    if let Ok(mut stream) = stream.into_std() {
        // Closing with a request unread would reset the connection, and might lose the answer.
        _ = stream.read(&mut [0; 4096]);
        _ = stream.write_all(answer.as_bytes());
    }
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Any other name belongs to a web site, which may have pointed it here to get at the room.
fn is_local_name(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
        let is_plain =
            host.chars().all(|sign| sign.is_ascii_alphanumeric() || ".-:[]".contains(sign));
        is_plain
            && (name.parse::<IpAddr>().is_ok() || name == "localhost" || name.ends_with(".local"))
    })
}

async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let host = text_of(request.headers(), header::HOST).to_owned();
    let (mut response, socket) = match is_local_name(&host) {
        true => (next.run(request).await, format!("ws://{host}")),
        false => (refuse(server.language), String::new()),
    };
    // Older Safari does not count a socket as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
        connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let is_socket = response.status() == StatusCode::SWITCHING_PROTOCOLS;
    let headers = response.headers_mut();
    headers.extend(
        HeaderValue::try_from(policy).map(|value| (header::CONTENT_SECURITY_POLICY, value)),
    );
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CONNECTION, if is_socket { "upgrade" } else { "close" }),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn refuse(language: Language) -> Response {
    (StatusCode::FORBIDDEN, say!(language, "room-foreign-address")).into_response()
}

async fn show_page(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Response {
    let accepted = text_of(&headers, header::ACCEPT_LANGUAGE);
    let language = page::language(uri.query().unwrap_or_default(), accepted, server.language);
    ([(header::CONTENT_TYPE, "text/html; charset=utf-8")], page::html(language)).into_response()
}

async fn send_file(Path(path): Path<String>) -> Response {
    let Some((kind, text)) = page::file(&path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // A script must match its room, but last year's picture does no harm.
    let caching = if path.ends_with(".svg") { "max-age=3600" } else { "no-store" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], text).into_response()
}

async fn open_socket(
    State(server): State<Arc<Server>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let own_origin = format!("http://{}", text_of(&headers, header::HOST));
    if !text_of(&headers, header::ORIGIN).eq_ignore_ascii_case(&own_origin) {
        return refuse(server.language);
    }
    // The usual buffers are 128 KiB each.
    upgrade
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        .read_buffer_size(LONGEST_MESSAGE)
        .write_buffer_size(0)
        .on_upgrade(move |socket| socket::talk(socket, server, pass))
}
