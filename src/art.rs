//! The SVG pictures of `assets/art`, for the window, the room's page and print.

pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// By its name, such as `guide/cheer`.
pub fn svg(name: &str) -> Option<&'static str> {
    FILES.iter().find(|(own, _)| *own == name).map(|&(_, svg)| svg)
}
