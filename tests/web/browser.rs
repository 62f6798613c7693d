//! Headless Chromium and Firefox, driven through their WebDriver servers.

use std::io::Write;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::error::CmdError;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::listener::Listener;
use crate::site::Site;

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

/// One browser at a time is enough for a small machine.
static TURN: Mutex<()> = Mutex::new(());

/// A browser, and a server of its own.
pub struct Browser {
    pub site: Site,
    client: Client,
    runtime: Runtime,
    driver: Listener,
}

/// Runs `test` in Chromium with these chromedriver options. It fails if a script throws, an asset
/// is missing or the security policy blocks something.
pub fn in_chromium(mut options: Value, test: impl Fn(&Browser)) {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    // Chromium refuses to start as root with its sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    options["args"] = FLAGS.into_iter().chain(is_root.then_some("--no-sandbox")).collect();
    if options["prefs"]["intl.accept_languages"].is_null() {
        options["prefs"]["intl.accept_languages"] = "en".into();
    }
    let wishes =
        json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" } });
    match Browser::start(&["chromedriver", "--port=0"], "successfully on port ", wishes) {
        Some(browser) => {
            test(&browser);
            browser.assert_no_errors();
        }
        None => assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs chromedriver"),
    }
}

/// Runs `test` on a desktop, in Chromium and then in Firefox.
pub fn in_both(test: impl Fn(&Browser)) {
    in_chromium(json!({}), &test);
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let options = json!({
        "args": ["--headless", "--width=1280", "--height=900"],
        "prefs": { "intl.accept_languages": "en" },
    });
    let command = ["geckodriver", "--port=0", "--websocket-port=0"];
    let wishes = json!({ "moz:firefoxOptions": options });
    Browser::start(&command, "Listening on 127.0.0.1:", wishes).inspect(test);
}

/// Runs `test` on a German phone of 360×740.
pub fn on_a_phone(test: impl Fn(&Browser)) {
    let phone = json!({
        "mobileEmulation": { "deviceMetrics": { "width": 360, "height": 740 } },
        "prefs": { "intl.accept_languages": "de-AT,de,en" },
    });
    in_chromium(phone, test);
}

/// The selector of the field of a cell such as `r1c2`.
pub fn cell(name: &str) -> String {
    format!("[name=cell][aria-label='{name}']")
}

impl Browser {
    /// `None`, with a note that the test skips, if the driver is not installed.
    fn start(words: &[&str], announcement: &str, wishes: Value) -> Option<Self> {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]);
        let Some(driver) = Listener::start(command, announcement) else {
            // Not `eprintln!`, which the harness hides when a test passes.
            let note = format!("skipped: there is no {} on PATH\n", words[0]);
            std::io::stderr().write_all(note.as_bytes()).unwrap();
            return None;
        };
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(wishes).unwrap());
        let client = runtime.block_on(builder.connect(&driver.origin)).unwrap();
        Some(Self { site: Site::start(), client, runtime, driver })
    }

    /// Opens a path of our site, or a `data:` address.
    pub fn open(&self, address: &str) {
        let origin = if address.starts_with('/') { &*self.site.origin } else { "" };
        self.runtime.block_on(self.client.goto(&format!("{origin}{address}"))).unwrap();
    }

    pub fn back(&self) {
        self.runtime.block_on(self.client.back()).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    /// The path and the query in the address bar.
    pub fn address(&self) -> String {
        self.runtime
            .block_on(self.client.current_url())
            .unwrap()
            .as_str()
            .replace(&self.site.origin, "")
    }

    /// Waits until `probe` finds something.
    #[track_caller]
    pub fn until<T>(&self, what: &str, probe: impl Fn() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = probe() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what} at {}", self.address());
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

    /// The number of characters in the drawn text of this role, such as `given`.
    pub fn figures(&self, role: &str) -> usize {
        let script =
            format!("return document.querySelector('.canvas .{role}')?.textContent.length ?? 0");
        self.run(&script).as_u64().unwrap() as usize
    }

    #[track_caller]
    pub fn click(&self, css: &str) {
        self.act(|| self.runtime.block_on(self.find(css).click()));
    }

    /// Acts again if the page has replaced an element since `action` found it.
    #[track_caller]
    fn act(&self, action: impl Fn() -> Result<(), CmdError>) {
        let is_stale =
            |it: &Result<_, CmdError>| it.as_ref().is_err_and(CmdError::is_stale_element_reference);
        self.until("elements that stay", || Some(action()).filter(|it| !is_stale(it))).unwrap();
    }

    /// Moves the mouse over these elements, with its button held if `is_drag`.
    pub fn sweep(&self, elements: impl IntoIterator<Item = String>, is_drag: bool) {
        let elements = Vec::from_iter(elements);
        self.act(|| {
            let done =
                self.runtime.block_on(self.client.perform_actions(self.path(&elements, is_drag)));
            done.inspect_err(|_| self.runtime.block_on(self.client.release_actions()).unwrap())
        });
    }

    fn path(&self, elements: &[String], is_drag: bool) -> MouseActions {
        let (mut mouse, button) = (MouseActions::new("mouse".into()), MOUSE_BUTTON_LEFT);
        for (index, css) in elements.iter().enumerate() {
            let (element, duration) = (self.find(css), Some(Duration::ZERO));
            mouse = mouse.then(PointerAction::MoveToElement { element, duration, x: 0.0, y: 0.0 });
            if is_drag && index == 0 {
                mouse = mouse.then(PointerAction::Down { button });
            }
        }
        if is_drag {
            mouse = mouse.then(PointerAction::Up { button });
        }
        mouse
    }

    #[track_caller]
    pub fn value(&self, css: &str) -> String {
        self.runtime.block_on(self.find(css).prop("value")).unwrap().unwrap()
    }

    /// The fill-in grid as a line.
    pub fn entered(&self) -> String {
        let script =
            "return [...document.getElementsByName('cell')].map(c => c.value || '.').join('')";
        self.run(script).as_str().unwrap().to_owned()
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

    /// From now on the page's requests wait, as on a slow line, until [`release`](Self::release).
    pub fn hold_requests(&self) {
        self.run(
            "const send = window.fetch.bind(window);
             const gate = new Promise((open) => (window.release = open));
             window.fetch = (...request) => gate.then(() => send(...request));",
        );
    }

    pub fn release(&self) {
        self.run("window.release()");
    }

    /// Fails unless all of the element is in the window, with nothing on top of its middle.
    #[track_caller]
    pub fn assert_in_view(&self, css: &str) {
        let script = format!(
            "const it = document.querySelector(`{css}`), box = it.getBoundingClientRect();
             const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
             return box.top > -1 && box.left > -1 && box.bottom < innerHeight + 1
                 && box.right < innerWidth + 1 && it.contains(top)"
        );
        self.find(css);
        self.until(&format!("{css} to be in view"), || (self.run(&script) == true).then_some(()));
    }

    /// How many pages Chromium prints it on.
    pub fn printed_pages(&self) -> usize {
        let pdf = self.runtime.block_on(self.client.print(Default::default())).unwrap();
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
    }

    fn assert_no_errors(&self) {
        let session = self.runtime.block_on(self.client.session_id()).unwrap().unwrap();
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let log = agent.post(format!("{}/session/{session}/se/log", self.driver.origin));
        let log = log.send(r#"{"type": "browser"}"#).unwrap().body_mut().read_to_string().unwrap();
        let log: Value = serde_json::from_str(&log).unwrap();
        // The input page comes back with 422 when it objects, and a copied table has its styles.
        let is_expected =
            |message: &str| ["status of 422", "inline style"].iter().any(|it| message.contains(it));
        let is_error = |entry: &&Value| !is_expected(&entry["message"].to_string());
        let errors: Vec<_> = log["value"].as_array().unwrap().iter().filter(is_error).collect();
        assert!(errors.is_empty(), "{errors:#?}");
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.runtime.block_on(self.client.clone().close()).ok();
    }
}
