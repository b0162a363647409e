//! Shows the built site to this machine alone.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn run(site: &Path, port: u16) -> Result<()> {
    let files = crate::files::read_folder(site)?;
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}. Choose another with --port"))?;
    println!("Open http://{}/ to play. Press Ctrl+C to stop.", server.server_addr());
    for request in server.incoming_requests() {
        let name = file_name(request.url());
        let response = match files.get(&name) {
            Some(bytes) => Response::from_data(bytes.clone()).with_header(content_type(&name)),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn file_name(url: &str) -> String {
    let path = url.split_once('?').map_or(url, |(path, _query)| path);
    let index = if path.ends_with('/') { "index.html" } else { "" };
    [path.trim_start_matches('/'), index].concat()
}

fn content_type(name: &str) -> Header {
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", media_type).expect("the header is ASCII")
}
