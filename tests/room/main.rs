//! The real binary hosting a room, on loopback only: from raw sockets, and from Chromium.

mod browser;
mod client;
mod guards;
mod hosting;
mod lessons;
mod matches;
