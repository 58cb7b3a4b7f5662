//! The one writer of files. A failure leaves no half of a file, and leaves an older one as it was.

mod place;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::own_files::is_kept_at;
use crate::text::{Language, say};
use place::{Sink, names_of};

/// A file being written. Dropped without [`Self::finish`], it leaves nothing behind.
pub struct WholeFile {
    out: BufWriter<File>,
    /// `None` for a pipe or a device, which takes the bytes as they come.
    draft: Option<PartFile>,
}

struct PartFile {
    path: TempPath,
    target: PathBuf,
    overwrite: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("the game keeps its own data there")]
struct GamesOwn;

/// Without `overwrite`, an older file gives [`ErrorKind::AlreadyExists`].
pub fn write_whole(bytes: &[u8], path: &Path, overwrite: bool) -> io::Result<()> {
    WholeFile::create(path, overwrite)?.finish_with(bytes)
}

/// The cause of one of this writer's errors, for the user.
pub fn why_not_written(error: &io::Error, language: Language) -> String {
    if error.get_ref().is_some_and(|cause| cause.is::<GamesOwn>()) {
        say!(language, "file-is-games-own")
    } else {
        error.to_string()
    }
}

impl WholeFile {
    /// At a path that the user chose, which must not be one of the game's own files.
    pub fn create(path: &Path, overwrite: bool) -> io::Result<Self> {
        Self::at(Self::place_for(path, overwrite)?, overwrite)
    }

    /// One of the small files in the data folder.
    #[cfg(feature = "game")]
    pub fn games_own(path: &Path) -> io::Result<Self> {
        Self::at(Sink::of(&names_of(path)?), true)
    }

    /// Where [`Self::create`] would write, or why it would refuse to.
    pub fn place_for(path: &Path, overwrite: bool) -> io::Result<Sink> {
        let names = names_of(path)?;
        if names.iter().any(|name| is_kept_at(name)) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, GamesOwn));
        }
        match Sink::of(&names) {
            Sink::File(older) if !overwrite && older.exists() => {
                Err(ErrorKind::AlreadyExists.into())
            }
            place => Ok(place),
        }
    }

    fn at(place: Sink, overwrite: bool) -> io::Result<Self> {
        let target = match place {
            Sink::File(target) => target,
            Sink::Stream(path) => {
                return Ok(Self { out: BufWriter::new(place::open_stream(&path)?), draft: None });
            }
        };
        // Not tempfile's own way to make one, which would keep the result from all but its owner.
        let (file, path) = tempfile::Builder::new()
            .prefix(".twentyfour-")
            .suffix(".part")
            .make_in(folder_of(&target), |path| File::create_new(path))?
            .into_parts();
        // A rename would get past a file's being read-only, and to open it for writing does not.
        match File::options().write(true).open(&target) {
            Ok(older) => inherit_access(&file, &older.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        Ok(Self { out: BufWriter::new(file), draft: Some(PartFile { path, target, overwrite }) })
    }

    /// Gets all that has been written onto the disk, still under the draft's name.
    pub fn sync(&mut self) -> io::Result<()> {
        self.out.flush()?;
        if self.draft.is_some() { sync(self.out.get_ref()) } else { Ok(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.sync()?;
        drop(self.out);
        self.draft.map_or(Ok(()), PartFile::put_in_place)
    }

    pub fn finish_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        self.finish()
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl PartFile {
    fn put_in_place(self) -> io::Result<()> {
        let Self { path, target, overwrite } = self;
        if overwrite {
            path.persist(&target)?;
        } else if let Err(refused) = path.persist_noclobber(&target) {
            if target.exists() {
                return Err(ErrorKind::AlreadyExists.into());
            }
            // A memory stick's file system may have no way to rename without replacing.
            refused.path.persist(&target)?;
        }
        // Windows cannot open a folder, and nobody can open one that is only for handing files in.
        File::open(folder_of(&target)).map_or(Ok(()), |folder| sync(&folder))
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// As far as the file system and the user's rights allow.
fn inherit_access(file: &File, older: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(file, None, Some(older.gid())).ok();
        fchown(file, Some(older.uid()), None).ok();
    }
    file.set_permissions(older.permissions()).ok();
}

#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;
    let is_unsupported = |errno| [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].contains(&errno);
    match file.sync_all() {
        // A network folder may lack the full sync of macOS, or any sync of a folder.
        Err(error) if Errno::from_io_error(&error).is_some_and(is_unsupported) => {
            match rustix::fs::fsync(file) {
                Err(errno) if !is_unsupported(errno) => Err(errno.into()),
                _ => Ok(()),
            }
        }
        synced => synced,
    }
}

#[cfg(not(unix))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}
