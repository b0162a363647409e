//! `lemmus serve`

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use lemmus_net::sockets::{Listening, Service, Site, network_addresses};
use lemmus_net::{Invitation, PORT, WEB_PORT, who_can_connect};

use crate::commands::{Exit, interrupt, output};

#[derive(clap::Args)]
pub struct Args {
    /// The address of this computer to listen at; 0.0.0.0 is all of them
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = parse_address)]
    listen: IpAddr,
    /// The UDP port for Lix and the desktop game; 0 is any that is free
    #[arg(long, value_name = "N", default_value_t = PORT)]
    port: u16,
    /// The TCP port for browsers; 0 is any that is free
    #[arg(long, value_name = "N", default_value_t = WEB_PORT)]
    web_port: u16,
    /// Another address for the web port alone, such as 127.0.0.1 behind a proxy
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    web_listen: Option<IpAddr>,
    /// The folder of the game's site, if not the one that came with the program
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where a proxy shows the web port, for invitations: https://example.org/
    #[arg(long, value_name = "URL", value_parser = parse_site_address)]
    site_address: Option<String>,
}

pub fn run(args: Args) -> Result<Exit> {
    let site = match &args.site {
        Some(folder) => Some(Site::read(folder).with_context(|| folder.display().to_string())?),
        None => Site::at_hand(),
    };
    let has_site = site.is_some();
    let (address, web_address) = ((args.listen, args.port), (args.web_listen.unwrap_or(args.listen), args.web_port));
    let site_address = args.site_address.clone();
    let service =
        Service::bind(Listening { address: address.into(), web_address: web_address.into(), site, site_address })?;
    interrupt::catch();

    output::line(format_args!("Lix and Lemmus join at {}", as_others_know(service.address)))?;
    let page = args.site_address.clone().unwrap_or_else(|| format!("http://{}/", as_others_know(service.web_address)));
    output::line(format_args!("Browsers join at {page}"))?;
    if !has_site {
        output::note("The site was not found, so a browser must get the game elsewhere. `--site` names its folder.");
    }
    let is_private = args.listen.is_loopback() && service.web_address.ip().is_loopback();
    match args.site_address {
        Some(site) => output::note(format_args!("Anybody who can reach {site} can connect.")),
        None if is_private => {
            output::note(format_args!("{} `--listen 0.0.0.0` lets others in.", who_can_connect(args.listen)))
        }
        None => {}
    }
    let mut open = Vec::from_iter([args.listen, service.web_address.ip()].into_iter().filter(|it| !it.is_loopback()));
    open.dedup();
    for address in open {
        output::note(who_can_connect(address));
    }
    service.run(|| !interrupt::has_come(), |line| output::note(line));
    Ok(Exit::Success)
}

/// Nobody can join 0.0.0.0.
fn as_others_know(address: SocketAddr) -> SocketAddr {
    let first = address.ip().is_unspecified().then(network_addresses).and_then(|all| all.first().copied());
    first.map_or(address, |first| (first, address.port()).into())
}

fn parse_address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text.eq_ignore_ascii_case("localhost") { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "expected an address in numbers and with no port, such as 192.168.1.7 or 0.0.0.0")
}

fn parse_site_address(text: &str) -> Result<String, &'static str> {
    let site = text.parse::<Invitation>().ok().and_then(|invitation| invitation.server.site);
    site.ok_or("expected a web address, such as https://example.org/")
}
