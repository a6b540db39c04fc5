//! A phone with no browser, on the loopback of a namespace that the test has made.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
};

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};

use super::{offline_command, process::Process, seconds};

pub const SERVED_AT: &str = "127.0.0.1:8080";
/// What a phone loads for Bluff.
const FILES: [&str; 12] = [
    "",
    "/page.css",
    "/board.css",
    "/room.js",
    "/table.js",
    "/page.js",
    "/line.js",
    "/clock.js",
    "/taps.js",
    "/parts.js",
    "/screens.js",
    "/desk.js",
];

/// `present` with these arguments, and the link that it has printed.
pub fn present(data_dir: &std::path::Path, arguments: &str) -> (Process, String) {
    let mut command = offline_command();
    command.arg("--data-dir").arg(data_dir).args(["--phones", SERVED_AT, "present", "--json"]);
    let class = Process::start(command.args(arguments.split_whitespace()));
    let link = class.await_event("phones")["url"].as_str().unwrap().into();
    (class, link)
}

pub struct Phone {
    pub secret: String,
    pub code: String,
    own: Ipv4Addr,
    laptop: SocketAddr,
    connection: Option<BufReader<TcpStream>>,
    pub snapshot: Value,
    /// Every body that it was sent.
    pub received: Vec<String>,
}

impl Phone {
    /// Each number has an address of its own.
    pub fn new(link: &str, number: usize) -> Self {
        let (laptop, code) = link.trim_start_matches("http://").split_once('/').unwrap();
        Self {
            secret: format!("{number:032x}"),
            code: code.into(),
            own: Ipv4Addr::new(127, 0, 1, number as u8),
            laptop: laptop.parse().unwrap(),
            connection: None,
            snapshot: json!({ "revision": 0 }),
            received: Vec::new(),
        }
    }

    /// As behind a campus's router.
    pub fn at_shared_address(self) -> Self {
        Self { own: Ipv4Addr::new(127, 0, 2, 1), ..self }
    }

    /// As Safari does: the page, its files, and three icons outside the link. Gives the page's text.
    pub fn load_page(&mut self) -> String {
        let mut text = String::new();
        for path in FILES {
            let (status, body) = self.request(path, "");
            assert_eq!(status, 200, "{path}");
            text += &body;
        }
        for icon in ["favicon.ico", "apple-touch-icon-precomposed.png", "apple-touch-icon.png"] {
            let code = std::mem::replace(&mut self.code, icon.into());
            assert_eq!(self.request("", "").0, 404);
            self.code = code;
        }
        self.look();
        text
    }

    pub fn connect(&self) -> TcpStream {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from((self.own, 0)).into()).unwrap();
        socket.connect(&self.laptop.into()).unwrap();
        socket.set_read_timeout(Some(seconds(30))).unwrap();
        socket.into()
    }

    /// With a body it is a POST. Gives the status and the body.
    pub fn request(&mut self, path: &str, body: &str) -> (u16, String) {
        let method = if body.is_empty() { "GET" } else { "POST" };
        let request = format!(
            "{method} /{}{path} HTTP/1.1\r\nhost: {}\r\nx-phone: {}\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            self.code,
            self.laptop,
            self.secret,
            body.len()
        );
        // As a browser does when the other end has closed an idle connection.
        let answer = self.connection.as_mut().and_then(|old| exchange(old, &request));
        let (status, body) = answer.unwrap_or_else(|| {
            let fresh = BufReader::new(self.connect());
            exchange(self.connection.insert(fresh), &request).expect("an answer")
        });
        self.received.push(body.clone());
        (status, body)
    }

    pub fn ask(&mut self, request: Value) -> u16 {
        let (status, body) = self.request("/ask", &request.to_string());
        if let Ok(mut verdict) = serde_json::from_str::<Value>(&body) {
            self.snapshot = verdict["snapshot"].take();
        }
        status
    }

    pub fn join(&mut self, name: &str) -> u16 {
        self.ask(json!({ "join": { "name": name, "results_are_kept": true } }))
    }

    pub fn reply(&mut self, reply: Value) -> u16 {
        self.ask(json!({ "answer": { "to": self.snapshot["round"]["occasion"], "reply": reply } }))
    }

    /// Waits for news, or for 8 s.
    pub fn look(&mut self) {
        let (_, body) =
            self.request(&format!("/snapshot?revision={}", self.snapshot["revision"]), "");
        self.snapshot = serde_json::from_str(&body).unwrap();
    }

    pub fn kind(&self) -> &str {
        self.snapshot["screen"]["kind"].as_str().unwrap_or_default()
    }

    #[track_caller]
    pub fn await_screen(&mut self, kind: &str) {
        super::wait_for(kind, seconds(60), || {
            (self.kind() != kind).then(|| self.look());
            (self.kind() == kind).then_some(())
        });
    }

    /// What a student would do next on this screen, if anything.
    pub fn next_reply(&self, number: usize) -> Option<Value> {
        let screen = &self.snapshot["screen"];
        let among = |list: &str| number % screen[list].as_array().unwrap().len().max(1);
        match self.kind() {
            // All back their team's first lie, so that it needs no last call.
            "write"
                if screen["may_write"] == false
                    && screen["may_back"] == true
                    && screen["lies"][0]["is_backed"] == false =>
            {
                Some(json!({ "back": screen["lies"][0]["order"] }))
            }
            _ if screen["is_done"] == true => None,
            "write" if screen["may_write"] == true => Some(
                json!({ "write": format!("Lie {number} of round {}", self.snapshot["round"]["number"]) }),
            ),
            "write" => Some(json!("pass")),
            "pick" => Some(json!({ "pick": among("cards") })),
            _ => None,
        }
    }
}

fn exchange(connection: &mut BufReader<TcpStream>, request: &str) -> Option<(u16, String)> {
    connection.get_mut().write_all(request.as_bytes()).ok()?;
    let head = connection.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = Vec::from_iter(head);
    let status = head.first()?.split(' ').nth(1)?.parse().ok()?;
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    connection.read_exact(&mut body).ok()?;
    Some((status, String::from_utf8(body).unwrap()))
}

/// Waits until the phones' file holds the text. A draft of the file does not count, since a kill
/// would lose it.
pub fn await_saved(data_dir: &std::path::Path, text: &str) {
    super::wait_for("the phones' file", super::seconds(20), || {
        let files = std::fs::read_dir(data_dir.join("phones")).ok()?.flatten().map(|it| it.path());
        let mut saved = files.filter(|path| path.extension().is_some_and(|it| it == "toml"));
        saved.find(|path| std::fs::read_to_string(path).is_ok_and(|it| it.contains(text)))
    });
}
