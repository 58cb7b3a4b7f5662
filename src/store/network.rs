//! Whether a folder is on another computer. SQLite's write-ahead log needs memory that every user of
//! the file shares, and so is unsafe there.

use std::{env, path::Path};

/// For a kind of network folder that is not recognised.
pub const OVERRIDE: &str = "TWENTYFOUR_NETWORK_FOLDER";

pub fn is_remote(folder: &Path) -> bool {
    env::var_os(OVERRIDE).is_some_and(|value| value == "1") || looks_remote(folder)
}

#[cfg(target_os = "linux")]
fn looks_remote(folder: &Path) -> bool {
    /// NFS, three kinds of SMB, two of AFS, Ceph, Lustre, 9P, VirtualBox's shares, and FUSE, which
    /// serves sshfs and its like.
    const KINDS: [u32; 11] = [
        0x6969,
        0x517B,
        0xFF53_4D42,
        0xFE53_4D42,
        0x5346_414F,
        0x6B41_4653,
        0x00C3_6400,
        0x0BD0_0BD0,
        0x0102_1997,
        0x786F_4256,
        0x6573_5546,
    ];
    rustix::fs::statfs(folder).is_ok_and(|disk| KINDS.contains(&(disk.f_type as u32)))
}

#[cfg(target_os = "macos")]
fn looks_remote(folder: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|disk| disk.f_flags & MNT_LOCAL == 0)
}

/// On Windows, a mapped drive's full path is that of its share.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn looks_remote(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    let path = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(prefix.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
}
