//! Answering a browser's request, with a file of the site or a WebSocket.

use std::net::IpAddr;
use std::sync::Arc;

use tungstenite::handshake::derive_accept_key;

use super::site::Site;
use crate::invitation::Invitation;
use crate::limits;

const NO_SITE: &str = "This server for Lemmus has no site. Join it from the game, under Matches.";
const FOREIGN_PAGE: &str = "This server is for its own computer. Behind a proxy, start it with --site-address.";

pub struct WebRules {
    pub site: Option<Site>,
    /// Whether it is meant for this computer alone. Other people's pages, open in a browser here, are then kept out.
    pub is_private: bool,
}

pub struct HttpAnswer {
    pub head: String,
    pub body: Arc<[u8]>,
    /// Whether a WebSocket follows. Otherwise the connection ends.
    pub upgrades: bool,
}

impl WebRules {
    /// `None` until the request is whole.
    pub fn answer(&self, bytes: &[u8]) -> Option<HttpAnswer> {
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(bytes) {
            Ok(httparse::Status::Complete(_)) => {}
            Ok(_) if bytes.len() < limits::REQUEST_BYTES => return None,
            _ => return Some(refusal("400 Bad Request", "This request cannot be read.")),
        }
        let header = |name| request.headers.iter().find(|it| it.name.eq_ignore_ascii_case(name)).map(|it| it.value);
        let path = request.path?.split('?').next()?;
        Some(match (request.method?, header("Sec-WebSocket-Key")) {
            ("GET", Some(key)) if path == "/socket" => self.upgrade(key, header("Origin")),
            ("GET", _) => self.file(path),
            ("HEAD", _) => HttpAnswer { body: Arc::default(), ..self.file(path) },
            _ => refusal("501 Not Implemented", "Files can only be fetched."),
        })
    }

    fn upgrade(&self, key: &[u8], origin: Option<&[u8]>) -> HttpAnswer {
        if self.is_private && origin.is_some_and(|origin| !is_this_computer(&String::from_utf8_lossy(origin))) {
            return refusal("403 Forbidden", FOREIGN_PAGE);
        }
        let head = format!(
            "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
             Sec-WebSocket-Accept: {}\r\n\r\n",
            derive_accept_key(key)
        );
        HttpAnswer { head, body: Arc::default(), upgrades: true }
    }

    fn file(&self, path: &str) -> HttpAnswer {
        let Some(site) = &self.site else { return refusal("404 Not Found", NO_SITE) };
        let path = if path.ends_with('/') { format!("{path}index.html") } else { path.into() };
        let Some(body) = site.file(&path) else { return refusal("404 Not Found", "There is no such file.") };
        // The game's folder is named after its contents.
        let caching = if path.starts_with("/game-") { "max-age=31536000, immutable" } else { "no-cache" };
        response("200 OK", media_type(&path), caching, body)
    }
}

fn is_this_computer(origin: &str) -> bool {
    let host = origin.parse::<Invitation>().map(|page| page.server.host).unwrap_or_default();
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

fn refusal(status: &str, words: &str) -> HttpAnswer {
    response(status, media_type(".txt"), "no-cache", format!("{words}\n").into_bytes().into())
}

fn response(status: &str, media_type: &str, caching: &str, body: Arc<[u8]>) -> HttpAnswer {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\nCache-Control: {caching}\r\n\
         X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
        body.len()
    );
    HttpAnswer { head, body, upgrades: false }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
