//! What belongs to the computer and not to a player: small files in the data folder.
//!
//! They are needed before the database opens, and losing one costs nothing.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::{tables::WholeFile, text::Language};

#[derive(Resource, Clone)]
pub struct Machine {
    pub folder: Option<PathBuf>,
    /// For what must be said when there is no game to say it.
    pub language: Language,
}

impl Machine {
    pub(super) fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.folder.as_ref()?.join(name)).ok()?).ok()
    }

    /// After the first time it does not wait for the disk, since a launch writes several times.
    pub(super) fn remember(&self, name: &str, value: &impl Serialize) {
        let (Some(path), Ok(json)) = (self.path_for(name), serde_json::to_vec(value)) else {
            return;
        };
        if path.exists() {
            fs::write(path, json).ok();
        } else {
            // This makes it private, and it stays so.
            self.write(name, &json);
        }
    }

    /// Gives the file's path, if it could be written.
    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> Option<PathBuf> {
        let path = self.path_for(name)?;
        WholeFile::games_own(&path).and_then(|file| file.finish_with(bytes)).ok().map(|()| path)
    }

    fn path_for(&self, name: &str) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok().map(|()| folder.join(name))
    }
}
