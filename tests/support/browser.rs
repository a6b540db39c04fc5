//! Headless Chromium at a phone's size, on a host of the test's network, driven through its pipe.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant, SystemTime},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{lan::Lan, poll, seconds};

/// Inside the namespace it runs as root, and so cannot have its own sandbox.
const START: &str = "exec chromium --headless --no-sandbox --disable-gpu --disable-quic \
    --no-first-run --no-proxy-server --disable-background-networking --disable-component-update \
    --disable-sync --remote-debugging-pipe \"$@\" about:blank 3<&0 4>&1 </dev/null >/dev/null 2>&1";

const BETWEEN_HALVES: Duration = Duration::from_millis(180);
const BETWEEN_DECISIONS: Duration = Duration::from_millis(800);

pub struct Browser {
    process: Child,
    messages: mpsc::Receiver<Value>,
    session: Value,
    calls: u64,
    tapped: Instant,
}

impl Browser {
    pub fn open(lan: &Lan, host: usize, size: [u32; 2], language: &str) -> Self {
        let profile = lan.data_dir(host).with_extension("chromium");
        let mut command = lan.command(host, "sh");
        command.args(["-c", START, "sh", &format!("--user-data-dir={}", profile.display())]);
        command.arg(format!("--accept-lang={language}")).env("HOME", &profile);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sink, messages)) = (process.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            for message in BufReader::new(output).split(0).map_while(Result::ok) {
                _ = sink.send(serde_json::from_slice(&message).unwrap());
            }
        });
        let mut browser =
            Self { process, messages, session: json!(""), calls: 0, tapped: Instant::now() };
        let page = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let page = json!({ "targetId": page["targetId"], "flatten": true });
        browser.session = browser.call("Target.attachToTarget", page)["sessionId"].take();
        browser.resize(size);
        browser
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let call = json!({ "id": self.calls, "method": method, "params": parameters, "sessionId": self.session });
        write!(self.process.stdin.as_ref().unwrap(), "{call}\0").unwrap();
        let mut messages = std::iter::from_fn(|| self.messages.recv_timeout(seconds(90)).ok());
        let answer = messages.find(|message| message["id"] == self.calls);
        answer.expect("Chromium answers; scripts/test installs it")["result"].take()
    }

    pub fn go_to(&mut self, link: &str) {
        self.call("Page.navigate", json!({ "url": link }));
    }

    pub fn reload(&mut self) {
        self.evaluate("window.isOld = true");
        self.call("Page.reload", json!({}));
        self.wait_until("!window.isOld");
    }

    /// As a phone's lock does: the page is hidden, runs no script and has no network.
    pub fn lock(&mut self) {
        self.set_offline(true);
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": false }));
        self.call("Page.setWebLifecycleState", json!({ "state": "frozen" }));
    }

    pub fn unlock(&mut self) {
        self.set_offline(false);
        self.call("Page.setWebLifecycleState", json!({ "state": "active" }));
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        self.wait_until("!document.hidden");
    }

    pub fn set_offline(&mut self, offline: bool) {
        self.call("Network.enable", json!({}));
        let network = json!({ "offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
        self.call("Network.emulateNetworkConditions", network);
    }

    pub fn join(&mut self, link: &str, name: &str) {
        self.go_to(link);
        self.type_text(name);
        self.tap("send");
    }

    pub fn text_of(&mut self, id: &str) -> String {
        let text = self.evaluate(&format!(
            "(it => it.value ?? it.innerText)(document.getElementById('{id}'))"
        ));
        text.as_str().unwrap().into()
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        self.call("Runtime.evaluate", json!({ "expression": script, "returnByValue": true }))["result"]["value"].take()
    }

    #[track_caller]
    pub fn wait_until(&mut self, script: &str) {
        let is_so =
            poll(seconds(90), || (self.evaluate(&format!("!!({script})")) == true).then_some(()));
        assert!(is_so.is_some(), "{script}, with {}", self.evaluate("document.body.innerText"));
    }

    #[track_caller]
    pub fn await_screen(&mut self, kind: &str) {
        self.wait_until(&format!("document.body.dataset.screen === '{kind}'"));
    }

    #[track_caller]
    pub fn await_text(&mut self, text: &str) {
        self.wait_until(&format!("document.body.innerText.includes({})", json!(text)));
    }

    /// The button or field with that id, or else the button that says so.
    #[track_caller]
    pub fn tap(&mut self, what: &str) {
        self.tap_times(what, 1);
    }

    #[track_caller]
    pub fn double_tap(&mut self, what: &str) {
        self.tap_times(what, 2);
    }

    #[track_caller]
    fn tap_times(&mut self, what: &str, times: u32) {
        let find = format!(
            "[...document.querySelectorAll(':enabled')].find(it => it.offsetParent && \
             (it.id === {0} || it.innerText.includes({0})))",
            json!(what)
        );
        // Two taps are two decisions only with a pause between them.
        thread::sleep(BETWEEN_DECISIONS.saturating_sub(self.tapped.elapsed()));
        self.wait_until(&find);
        let at = self.evaluate(&format!(
            "(it => (it.scrollIntoView({{ block: 'center' }}), it.getBoundingClientRect().toJSON()))({find})"
        ));
        let [x, y] = ["x", "y"].map(|axis| at[axis].as_f64().unwrap() + 20.0);
        // Each event says when it happened, so that a busy machine does not stretch a double tap.
        let first = SystemTime::UNIX_EPOCH.elapsed().unwrap();
        for count in 0..times {
            thread::sleep(BETWEEN_HALVES * count);
            let time = (first + BETWEEN_HALVES * count).as_secs_f64();
            for kind in ["mousePressed", "mouseReleased"] {
                self.call(
                    "Input.dispatchMouseEvent",
                    json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": time }),
                );
            }
        }
        self.tapped = Instant::now();
    }

    #[track_caller]
    pub fn type_text(&mut self, text: &str) {
        self.tap("text");
        self.call("Input.insertText", json!({ "text": text }));
    }

    pub fn screenshot(&mut self, path: &Path) {
        let picture = self.call("Page.captureScreenshot", json!({}));
        fs::write(path, BASE64_STANDARD.decode(picture["data"].as_str().unwrap()).unwrap())
            .unwrap();
    }
}

impl Drop for Browser {
    /// It ends when its pipe closes.
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        if poll(seconds(10), || self.process.try_wait().unwrap()).is_none() {
            _ = self.process.kill();
        }
    }
}
