//! WebKit, which is Safari's engine, on a host of the test's network, driven through WebDriver.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use super::{lan::Lan, poll, process::Process, seconds, wait_for};

const DRIVER: &str = "http://127.0.0.1:4444";
const DISPLAY: &str = ":78";

pub struct WebKit<'a> {
    lan: &'a Lan,
    host: usize,
    session: String,
    _driver_and_screen: [Process; 2],
}

impl<'a> WebKit<'a> {
    pub fn open(lan: &'a Lan, host: usize) -> Self {
        let mut screen = lan.command(host, "Xvfb");
        screen.args([DISPLAY, "-screen", "0", "420x900x24", "-displayfd", "1", "-nolock"]);
        let screen = Process::start(screen.args(["-nolisten", "tcp", "-nolisten", "unix"]));
        screen.await_lines(1);
        let mut driver = lan.command(host, "WebKitWebDriver");
        driver.arg("--port=4444").env("DISPLAY", DISPLAY).env("HOME", lan.data_dir(host));
        driver.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1").env("LANGUAGE", "en");
        driver.env("NO_AT_BRIDGE", "1").env("GIO_USE_PROXY_RESOLVER", "dummy");
        let _driver_and_screen = [Process::start(&mut driver), screen];
        let mut browser = Self { lan, host, session: String::new(), _driver_and_screen };
        let opened = wait_for("WebKit", seconds(60), || {
            browser.call("POST", "", json!({ "capabilities": {} }))["sessionId"]
                .as_str()
                .map(String::from)
        });
        browser.session = format!("/{opened}");
        browser
    }

    fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let mut curl = self.lan.command(self.host, "curl");
        curl.args([
            "--silent",
            "--noproxy",
            "*",
            "--max-time",
            "60",
            "--request",
            method,
            "--data",
        ]);
        let answer =
            curl.arg(body.to_string()).arg(format!("{DRIVER}/session{}{path}", self.session));
        serde_json::from_slice::<Value>(&answer.output().unwrap().stdout).unwrap_or_default()["value"].take()
    }

    pub fn go_to(&self, link: &str) {
        self.call("POST", "/url", json!({ "url": link }));
    }

    pub fn reload(&self) {
        self.call("POST", "/refresh", json!({}));
    }

    pub fn evaluate(&self, script: &str) -> Value {
        self.call(
            "POST",
            "/execute/sync",
            json!({ "script": format!("return {script}"), "args": [] }),
        )
    }

    #[track_caller]
    fn wait_for(&self, script: &str) -> Value {
        let found = poll(seconds(60), || {
            Some(self.evaluate(script))
                .filter(|it| !it.is_null() && *it != false && it["error"].is_null())
        });
        found.unwrap_or_else(|| {
            panic!("{script}, with {}", self.evaluate("document.body.innerText"))
        })
    }

    #[track_caller]
    pub fn await_text(&self, text: &str) {
        self.wait_for(&format!("document.body.innerText.includes({})", json!(text)));
    }

    /// The path of the button or field with that id, or else of the button that says so.
    #[track_caller]
    fn element(&self, what: &str) -> String {
        let found = self.wait_for(&format!(
            "[...document.querySelectorAll(':enabled')].find(it => it.offsetParent && \
             (it.id === {0} || it.innerText.includes({0})))",
            json!(what)
        ));
        format!(
            "/element/{}",
            found.as_object().unwrap().values().next().unwrap().as_str().unwrap()
        )
    }

    /// Not as the second half of a double tap. News may replace the button just before the click.
    #[track_caller]
    pub fn tap(&self, what: &str) {
        thread::sleep(Duration::from_millis(800));
        let click = || self.call("POST", &(self.element(what) + "/click"), json!({}));
        wait_for(what, seconds(30), || click().is_null().then_some(()));
    }

    #[track_caller]
    pub fn type_text(&self, text: &str) {
        self.call("POST", &(self.element("text") + "/value"), json!({ "text": text }));
    }
}

impl Drop for WebKit<'_> {
    fn drop(&mut self) {
        self.call("DELETE", "", json!({}));
    }
}
