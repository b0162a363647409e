//! A file's version is read before the rest, since a newer file is likely to have keys that are unknown here.

use serde::Deserialize;

use crate::{Error, Result};

#[derive(Deserialize)]
pub(crate) struct Versioned {
    version: Option<u32>,
}

impl Versioned {
    pub fn allow(self, newest: u32) -> Result<()> {
        match self.version {
            Some(version) if version > newest => Err(Error::NewerVersion(version)),
            _ => Ok(()),
        }
    }
}
