//! What belongs to the computer and not to a player: small files in the data folder.
//!
//! They are needed before the database opens, and losing one costs nothing.

use std::{fs, fs::File, path::PathBuf};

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

    pub(super) fn remember(&self, name: &str, value: &impl Serialize) {
        if let Ok(json) = serde_json::to_vec(value) {
            self.write(name, &json);
        }
    }

    /// Opens a file and locks it, unless another copy of the game has.
    pub(super) fn lock(&self, name: &str) -> Option<File> {
        let (path, mut options) = (self.path_for(name)?, File::options());
        let file = options.read(true).write(true).create(true).truncate(false).open(path).ok()?;
        file.try_lock().ok().map(|()| file)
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
