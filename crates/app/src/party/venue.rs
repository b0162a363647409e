//! Where a party meets.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui;
use lemmus_net::{Connection, Dial, ServerAddress};

use crate::platform::{HostedServer, Network};

pub enum Venue {
    Hosted(HostedServer),
    Remote(ServerAddress),
}

impl Venue {
    pub fn address(&self) -> &ServerAddress {
        match self {
            Self::Hosted(hosted) => &hosted.address,
            Self::Remote(address) => address,
        }
    }
}

#[derive(Clone)]
pub struct VenueDial {
    pub venue: Rc<Venue>,
    pub network: Rc<dyn Network>,
    pub context: egui::Context,
}

impl Dial for VenueDial {
    fn connect(&self) -> Box<dyn Connection> {
        self.network.connect(self.venue.address())
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.context.time())
    }
}
