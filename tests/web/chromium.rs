//! Headless Chromium, driven through chromedriver.

use std::io::Write;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::listener::Listener;

const PATIENCE: Duration = Duration::from_secs(90);

const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,900",
];

pub struct Chromium {
    client: Client,
    runtime: Runtime,
    driver: Listener,
    /// One browser at a time is enough for a small machine.
    _turn: MutexGuard<'static, ()>,
}

impl Chromium {
    /// A browser with these chromedriver options, or `None` and a note that the test skips.
    pub fn start(mut options: Value) -> Option<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut command = Command::new("chromedriver");
        command.arg("--port=0");
        let Some(driver) = Listener::start(command, "successfully on port ") else {
            assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs chromedriver on PATH");
            // Not `eprintln!`, which the harness hides when a test passes.
            std::io::stderr().write_all(b"skipped: there is no chromedriver on PATH\n").unwrap();
            return None;
        };
        // Chromium refuses to start as root with its sandbox on.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        options["args"] = FLAGS.into_iter().chain(is_root.then_some("--no-sandbox")).collect();
        if options["prefs"]["intl.accept_languages"].is_null() {
            options["prefs"]["intl.accept_languages"] = "en".into();
        }
        let wishes =
            json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" } });
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(wishes).unwrap());
        let client = runtime.block_on(builder.connect(&driver.origin)).unwrap();
        Some(Self { client, runtime, driver, _turn: turn })
    }

    pub fn open(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn back(&self) {
        self.runtime.block_on(self.client.back()).unwrap();
    }

    pub fn url(&self) -> String {
        self.runtime.block_on(self.client.current_url()).unwrap().into()
    }

    /// Waits until `probe` finds something.
    #[track_caller]
    pub fn until<T>(&self, what: &str, probe: impl Fn() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = probe() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what} at {}", self.url());
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    pub fn find(&self, css: &str) -> Element {
        self.until(css, || self.runtime.block_on(self.client.find(Locator::Css(css))).ok())
    }

    /// Waits until the first element that matches `css` holds `text`.
    #[track_caller]
    pub fn see(&self, css: &str, text: &str) {
        let holds =
            || self.runtime.block_on(self.find(css).text()).ok()?.contains(text).then_some(());
        self.until(&format!("{text:?} in {css}"), holds);
    }

    pub fn count(&self, css: &str) -> usize {
        self.runtime.block_on(self.client.find_all(Locator::Css(css))).unwrap().len()
    }

    #[track_caller]
    pub fn click(&self, css: &str) {
        self.runtime.block_on(self.find(css).click()).unwrap();
    }

    #[track_caller]
    pub fn value(&self, css: &str) -> String {
        self.runtime.block_on(self.find(css).prop("value")).unwrap().unwrap()
    }

    /// Presses keys wherever the focus is.
    pub fn press(&self, keys: &str) {
        self.runtime
            .block_on(async { self.client.active_element().await?.send_keys(keys).await })
            .unwrap();
    }

    pub fn run(&self, script: &str) -> Value {
        self.runtime.block_on(self.client.execute(script, vec![])).unwrap()
    }

    pub fn pdf(&self) -> Vec<u8> {
        self.runtime.block_on(self.client.print(Default::default())).unwrap()
    }

    /// Fails if a script threw, an asset was missing or the security policy blocked something.
    pub fn assert_no_errors(&self) {
        let session = self.runtime.block_on(self.client.session_id()).unwrap().unwrap();
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let log = agent.post(format!("{}/session/{session}/se/log", self.driver.origin));
        let log = log.send(r#"{"type": "browser"}"#).unwrap().body_mut().read_to_string().unwrap();
        let log: Value = serde_json::from_str(&log).unwrap();
        // The input page comes back with this status when it objects to the input.
        let is_error = |entry: &&Value| !entry["message"].to_string().contains("status of 422");
        let errors: Vec<_> = log["value"].as_array().unwrap().iter().filter(is_error).collect();
        assert!(errors.is_empty(), "{errors:#?}");
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.runtime.block_on(self.client.clone().close()).ok();
    }
}
