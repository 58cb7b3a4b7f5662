//! What can go wrong with the file, and what the player is told of it.

use std::{io, path::PathBuf};

use rusqlite::{Error, ErrorCode};

use crate::text::{Explain, Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file was damaged, and now lies here.
    SetAside(PathBuf),
    /// A later release wrote the file, so it is left alone.
    Newer,
    /// The cause: a key that `store-not-saving` knows, or else the system's own words.
    NotSaving(String),
}

impl Explain for Notice {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::SetAside(path) => {
                say!(language, "store-set-aside", path = path.display().to_string())
            }
            Self::Newer => say!(language, "store-newer"),
            Self::NotSaving(cause) => say!(language, "store-not-saving", cause = cause.as_str()),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged,
    Newer,
    /// The open file is no longer the one at its path: another copy set it aside, or it was deleted.
    Replaced,
    NoFolder,
    ReadOnly,
    Full,
    Locked,
    Other(String),
}

impl From<Trouble> for Notice {
    fn from(trouble: Trouble) -> Self {
        let cause = match &trouble {
            Trouble::Newer => return Self::Newer,
            Trouble::Damaged => "damaged",
            Trouble::NoFolder => "no-folder",
            Trouble::ReadOnly => "read-only",
            Trouble::Full => "full",
            Trouble::Locked | Trouble::Replaced => "locked",
            Trouble::Other(words) => words,
        };
        Self::NotSaving(cause.into())
    }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        // Growing the log's index is the first thing to fail on a disk that is full from the start.
        if error.sqlite_extended_error_code() == Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE) {
            return Self::Full;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => Self::NoFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}
