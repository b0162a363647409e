//! `lemmus serve`, and `lemmus play --join`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::desk::{Desk, PROGRAM};

#[test]
fn a_server_is_for_this_computer_unless_told_otherwise_and_says_so() {
    let desk = Desk::new();
    let mut command = desk.command(PROGRAM);
    command.args(["serve", "--port", "0", "--web-port", "0"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut server = command.spawn().unwrap();
    let said: Vec<_> = BufReader::new(server.stdout.take().unwrap()).lines().take(2).map(Result::unwrap).collect();
    let reach =
        BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap).find(|it| it.contains("connect"));
    let second = desk.run(&format!("serve --web-port 0 --port {}", said[0].rsplit(':').next().unwrap()));
    server.kill().and_then(|()| server.wait()).unwrap();

    assert!(said[0].contains(" at 127.0.0.1:") && said[1].contains(" at http://127.0.0.1:"), "{said:?}");
    assert!(reach.unwrap().starts_with("Only programs on this computer can connect."));
    assert!(second.status == 2 && second.stderr.contains("is taken"), "{second:?}");
}

#[test]
fn a_slip_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.refuse("serve --site .", "this folder is not the game's site");
    desk.refuse("serve --listen 127.0.0.1:80", "with no port");
    desk.refuse("serve --site-address example.org", "expected a web address");
    desk.refuse("play --join localhost:port", "The port must be a number");
}
