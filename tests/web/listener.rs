//! A program that listens on loopback while a test needs it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub struct Listener {
    process: Child,
    /// As `http://127.0.0.1:PORT`.
    pub origin: String,
}

impl Listener {
    /// Starts a program that prints its port after `announcement`; `None` if it does not.
    pub fn start(mut command: Command, announcement: &str) -> Option<Self> {
        let process = command.stdout(Stdio::piped()).spawn().ok()?;
        let mut listener = Self { process, origin: String::new() };
        let mut lines = BufReader::new(listener.process.stdout.take()?).lines();
        let port: u16 = lines.by_ref().map_while(Result::ok).find_map(|line| {
            line.split(announcement).nth(1)?.split(|c: char| !c.is_numeric()).next()?.parse().ok()
        })?;
        listener.origin = format!("http://127.0.0.1:{port}");
        // A closed or full pipe would stop it.
        std::thread::spawn(move || lines.count());
        Some(listener)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
