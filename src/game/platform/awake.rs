//! Keeping the screen on, and the computer from sleeping, while nobody touches it.

use std::{sync::mpsc, thread};

/// It lasts until it is dropped. A system that refuses sleeps as it would have.
pub struct Awake {
    _until_dropped: mpsc::Sender<()>,
}

impl Awake {
    pub fn stay(reason: String) -> Self {
        let (sender, dropped) = mpsc::channel();
        // Asking may take a while on Linux, and on Windows it holds for the thread that asks.
        thread::spawn(move || {
            let name = env!("CARGO_PKG_NAME");
            let mut request = keepawake::Builder::default();
            request.display(true).idle(true).reason(reason).app_name(name).app_reverse_domain(name);
            let _granted = request.create();
            dropped.recv().ok();
        });
        Self { _until_dropped: sender }
    }
}
