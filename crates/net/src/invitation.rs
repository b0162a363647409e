//! What a player types or is sent in order to join: a server, and perhaps a room on it.
//!
//! That is `HOST[:PORT]`, or the address of the server's own site. Either may end in `#room=NUMBER` or `#room=SECRET`,
//! and a site's then in `&port=PORT`, which tells a program that is no browser where to go.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use lemmus_words::say;

use crate::packet::{About, LOBBY, NO_ROOM, Secret};

/// Lix's own.
pub const PORT: u16 = 22934;
pub const WEB_PORT: u16 = 22935;
const MARK: &str = "#room=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerAddress,
    pub room: Destination,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    /// A name, or an address without brackets.
    pub host: String,
    pub port: Option<u16>,
    /// The address of its site, up to a last slash, if that is how it was named.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The lobby is number 0.
    Numbered(u8),
    NewRoom,
    /// The room that has this secret. It is made if there is none.
    Private(Secret),
}

impl Destination {
    pub const LOBBY: Self = Self::Numbered(LOBBY);
}

impl Invitation {
    pub fn is_in(text: &str) -> bool {
        text.contains(MARK)
    }

    /// To a room of a server that has been reached at this address, and has said this of itself.
    pub fn to(room: Destination, reached_at: &ServerAddress, about: Option<&About>) -> Self {
        let Some(about) = about else { return Self { server: reached_at.clone(), room } };
        let told = about.site_address.parse::<Self>().ok().and_then(|told| told.server.site);
        let served = about.has_site.then(|| format!("http://{}:{}/", reached_at.bracketed_host(), about.web_port));
        let site = told.or(reached_at.site.clone()).or(served);
        Self { server: ServerAddress { host: reached_at.host.clone(), port: Some(about.port), site }, room }
    }

    /// From the `#` on. There is none for the lobby.
    pub fn fragment(&self) -> String {
        let port = self.server.port.filter(|&port| port != PORT && self.server.site.is_some());
        let port = port.map(|port| format!("&port={port}")).unwrap_or_default();
        match self.room {
            Destination::Private(secret) => format!("{MARK}{secret}{port}"),
            Destination::Numbered(number) if number != LOBBY || !port.is_empty() => format!("{MARK}{number}{port}"),
            _ => String::new(),
        }
    }
}

impl ServerAddress {
    /// Where a browser connects. A page that came by HTTPS may connect in no other way.
    pub fn web_socket(&self, is_secure: bool) -> String {
        match &self.site {
            Some(site) => format!("{}socket", site.replacen("http", "ws", 1)),
            None => {
                let (scheme, port) = if is_secure { ("wss", 443) } else { ("ws", WEB_PORT) };
                format!("{scheme}://{}:{}/socket", self.bracketed_host(), self.port.unwrap_or(port))
            }
        }
    }

    fn bracketed_host(&self) -> String {
        if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() }
    }
}

/// Who can connect to a server that listens at this address, as a sentence.
pub fn who_can_connect(address: IpAddr) -> String {
    match address.to_canonical() {
        address if address.is_loopback() => say!("matches-reach-computer"),
        IpAddr::V4(address) if address.is_private() || address.is_link_local() => {
            say!("matches-reach-network", address = address.to_string())
        }
        _ => say!("matches-reach-all"),
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: Some(address.port()), site: None }
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.site, self.port) {
            (Some(site), _) => f.write_str(site),
            (None, None) => f.write_str(&self.bracketed_host()),
            (None, Some(port)) => write!(f, "{}:{port}", self.bracketed_host()),
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.server, self.fragment())
    }
}

impl FromStr for Invitation {
    /// A sentence for the player.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // An invitation is often copied with the sentence round it.
        let text = text.split_whitespace().find(|word| Self::is_in(word)).unwrap_or(text.trim());
        let text = text.trim_start_matches(['<', '(', '"']).trim_end_matches(['>', ')', '"', '.', ',', '!']);
        let (address, fragment) = text.split_once(MARK).unwrap_or((text, "0"));
        let (room, port) = fragment.split_once("&port=").map_or((fragment, None), |(room, port)| (room, Some(port)));
        let number = room.parse().ok().filter(|&number| number != NO_ROOM).map(Destination::Numbered);
        let room = Secret::from_hex(room).map(Destination::Private).or(number);
        let room = room.ok_or("The invitation is damaged or was cut short. Copy all of it and try again.")?;
        let mut server = server_at(address)?;
        server.port = port.map(port_of).transpose()?.or(server.port);
        Ok(Self { server, room })
    }
}

const NO_ADDRESS: &str = "This is no server's address. One looks like example.org or 192.168.1.7:22934.";

fn server_at(address: &str) -> Result<ServerAddress, &'static str> {
    let Some((scheme, rest)) = address.split_once("://") else {
        let (host, port) = host_and_port(address.trim_end_matches('/'))?;
        return Ok(ServerAddress { host, port, site: None });
    };
    let scheme = scheme.to_ascii_lowercase();
    let rest = rest.split(['?', '#']).next().unwrap_or_default().trim_end_matches("index.html").trim_end_matches('/');
    if !["http", "https"].contains(&&*scheme) || !rest.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(NO_ADDRESS);
    }
    let (host, _) = host_and_port(rest.split('/').next().unwrap_or_default())?;
    Ok(ServerAddress { host, port: None, site: Some(format!("{scheme}://{rest}/")) })
}

fn host_and_port(text: &str) -> Result<(String, Option<u16>), &'static str> {
    let as_version_6 = |host: &str| host.trim_start_matches('[').trim_end_matches(']').parse::<Ipv6Addr>().ok();
    let (host, port) = match text.rsplit_once(':').filter(|_| as_version_6(text).is_none()) {
        Some((host, port)) => (host, Some(port)),
        None => (text, None),
    };
    let is_name = !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    let host = as_version_6(host).map(|address| address.to_string()).or(is_name.then(|| host.to_ascii_lowercase()));
    Ok((host.ok_or(NO_ADDRESS)?, port.map(port_of).transpose()?))
}

fn port_of(text: &str) -> Result<u16, &'static str> {
    text.parse().ok().filter(|&port| port != 0).ok_or("The port must be a number from 1 to 65535.")
}
