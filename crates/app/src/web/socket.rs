//! A WebSocket to a server, through `web/game/socket.js`.

use std::time::Duration;

use eframe::egui;
use lemmus_net::packet::Secret;
use lemmus_net::{Connection, ServerAddress, Signal};
use wasm_bindgen::prelude::*;

use crate::platform::Network;

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    type Socket;

    #[wasm_bindgen(constructor)]
    fn new(address: &str, on_news: JsValue) -> Socket;

    #[wasm_bindgen(method, js_name = send)]
    fn send_bytes(this: &Socket, packet: &[u8]);

    #[wasm_bindgen(method)]
    fn take(this: &Socket) -> Option<SocketNews>;

    #[wasm_bindgen(method)]
    fn close(this: &Socket);

    type SocketNews;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &SocketNews) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &SocketNews) -> Vec<u8>;

    #[wasm_bindgen(method, getter)]
    fn waited(this: &SocketNews) -> f64;

    #[wasm_bindgen(js_name = isSecure)]
    fn is_secure() -> bool;

    #[wasm_bindgen(js_name = fillRandomly)]
    fn fill_randomly(bytes: &mut [u8]);
}

pub struct WebSockets(pub egui::Context);

impl Network for WebSockets {
    fn connect(&self, server: &ServerAddress) -> Box<dyn Connection> {
        let context = self.0.clone();
        let on_news = Closure::<dyn Fn()>::new(move || context.request_repaint()).into_js_value();
        Box::new(SocketLine(Socket::new(&server.web_socket(is_secure()), on_news)))
    }

    fn new_secret(&self) -> Secret {
        let mut secret = Secret::default();
        fill_randomly(&mut secret.0);
        secret
    }
}

struct SocketLine(Socket);

impl Connection for SocketLine {
    fn send(&mut self, packet: Vec<u8>) {
        self.0.send_bytes(&packet);
    }

    fn receive(&mut self, _now: Duration) -> Option<Signal> {
        let news = self.0.take()?;
        Some(match &*news.kind() {
            "opened" => Signal::Opened,
            "packet" => Signal::Packet { bytes: news.bytes(), waited: Duration::from_millis(news.waited() as u64) },
            _ => Signal::Closed,
        })
    }
}

impl Drop for SocketLine {
    fn drop(&mut self) {
        self.0.close();
    }
}
