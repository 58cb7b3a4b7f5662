//! What a path leads to, past any symbolic links.

use std::fs::{self, File};
use std::io;
use std::path::{self, Component, Path, PathBuf, Prefix};

/// As many as Linux follows. A loop of links is refused when its last name is opened.
const MOST_LINKS: usize = 40;

#[derive(PartialEq)]
pub enum Sink {
    /// A file that is there or can be made, by its own name and not a link's.
    File(PathBuf),
    /// A pipe, a device or an open descriptor, which is written to and never replaced.
    Stream(PathBuf),
}

impl Sink {
    /// `names` are from [`names_of`].
    pub(super) fn of(names: &[PathBuf]) -> Self {
        let last = names.last().cloned().unwrap_or_default();
        if let Some(open) = names.iter().find(|name| is_descriptor(name) || is_windows_device(name))
        {
            Self::Stream(open.clone())
        } else if last.metadata().is_ok_and(|facts| !facts.is_file()) {
            Self::Stream(last)
        } else {
            Self::File(last)
        }
    }
}

/// `path` and each name that it links to in turn, all absolute and in their real folders.
pub fn names_of(path: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    let mut next = Some(path::absolute(path)?);
    while let Some(name) = next.filter(|_| names.len() <= MOST_LINKS) {
        let name = in_real_folder(&name).unwrap_or(name);
        next = fs::read_link(&name).ok().map(|target| name.with_file_name(target));
        names.push(name);
    }
    Ok(names)
}

fn in_real_folder(path: &Path) -> Option<PathBuf> {
    // `results/` must not become a file called `results`.
    if is_windows_device(path) || path.to_string_lossy().ends_with(path::is_separator) {
        return None;
    }
    Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
}

/// What `/dev/stdout` links to. The shell may have opened a file there, perhaps to append to.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().unwrap_or(path);
    folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
}

/// `NUL`, `CON` or a named pipe.
fn is_windows_device(path: &Path) -> bool {
    matches!(path.components().next(), Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_)))
}

pub fn open_stream(path: &Path) -> io::Result<File> {
    // Opened anew, these would lose their place in a file that the shell goes on writing to.
    #[cfg(unix)]
    if is_descriptor(path) {
        use std::os::fd::AsFd;
        if path.ends_with("1") {
            return Ok(io::stdout().as_fd().try_clone_to_owned()?.into());
        }
        if path.ends_with("2") {
            return Ok(io::stderr().as_fd().try_clone_to_owned()?.into());
        }
    }
    File::options().write(true).append(is_descriptor(path)).open(path)
}
