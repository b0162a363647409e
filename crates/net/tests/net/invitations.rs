//! Addresses as people type them, and the links that invite.

use lemmus_net::packet::{About, Secret};
use lemmus_net::{Destination, Invitation, who_can_connect};

fn read(text: &str) -> Invitation {
    text.parse().unwrap()
}

#[test]
fn an_address_is_read_as_it_is_typed_or_pasted() {
    let cases = [
        (" Example.ORG\n", "example.org", None, 0, "ws://example.org:22935/socket"),
        ("192.168.1.7:5000#room=3", "192.168.1.7", Some(5000), 3, "ws://192.168.1.7:5000/socket"),
        ("::1", "::1", None, 0, "ws://[::1]:22935/socket"),
        ("[::1]:5000", "::1", Some(5000), 0, "ws://[::1]:5000/socket"),
        ("HTTPS://example.org/play/index.html?x#room=7", "example.org", None, 7, "wss://example.org/play/socket"),
        ("Come to <http://box:81/#room=2&port=80>.", "box", Some(80), 2, "ws://box:81/socket"),
    ];
    for (text, host, port, room, socket) in cases {
        let Invitation { server, room: to } = read(text);
        assert_eq!((&*server.host, server.port, to), (host, port, Destination::Numbered(room)), "{text}");
        assert_eq!(server.web_socket(false), socket);
    }
}

#[test]
fn what_is_no_address_is_refused_with_its_cause() {
    let cases = [
        ("", "no server's address"),
        ("two words", "no server's address"),
        ("javascript://x", "no server's address"),
        ("http://good.example@bad.example/", "no server's address"),
        ("box:70000", "port"),
        ("box#room=255", "damaged"),
        ("box#room=0123456789abcdef", "cut short"),
    ];
    for (text, cause) in cases {
        assert!(text.parse::<Invitation>().unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn an_invitation_is_a_web_address_if_the_server_has_a_site() {
    let (room, server) = (Destination::Private(Secret([0xAB; 12])), read("box:5000").server);
    let bare = About { port: 5000, web_port: 5001, ..About::default() };
    let with_site = About { has_site: true, ..bare.clone() };
    let behind_proxy = About { port: 22934, site_address: "https://example.org/".into(), ..with_site.clone() };
    let secret = "ab".repeat(12);
    let links = [
        (bare, format!("box:5000#room={secret}")),
        (with_site, format!("http://box:5001/#room={secret}&port=5000")),
        (behind_proxy, format!("https://example.org/#room={secret}")),
    ];
    for (about, link) in links {
        assert_eq!(Invitation::to(room, &server, Some(&about)).to_string(), link);
        assert_eq!((read(&link).room, read(&link).to_string()), (room, link));
    }
}

#[test]
fn a_host_is_told_who_can_connect() {
    let cases =
        [("127.0.0.1", "Only programs on this"), ("192.168.1.7", "same network"), ("0.0.0.0", "whole internet")];
    for (address, words) in cases {
        assert!(who_can_connect(address.parse().unwrap()).contains(words), "{address}");
    }
}
