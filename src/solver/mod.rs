//! Finding, marking, naming and rating solutions.

mod level;
mod technique;

pub(crate) use level::Level;
pub(crate) use technique::Technique;
