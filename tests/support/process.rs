//! A child process that does not outlive its test.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde_json::Value;

use super::{poll, seconds, verify, wine::local_path};

type Lines = Arc<Mutex<Vec<(Instant, String)>>>;

pub struct Process {
    child: Child,
    out: Lines,
    errors: Lines,
    readers: Vec<JoinHandle<()>>,
}

impl Process {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let started =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.unwrap_or_else(|error| {
            panic!("{command:?}: {error}; scripts/test installs what is needed")
        });
        let (out, errors) = (Lines::default(), Lines::default());
        let readers = vec![
            collect(child.stdout.take().unwrap(), &out),
            collect(child.stderr.take().unwrap(), &errors),
        ];
        Self { child, out, errors, readers }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn lines(&self) -> Vec<String> {
        self.out.lock().unwrap().iter().map(|(_, line)| line.clone()).collect()
    }

    pub fn errors(&self) -> String {
        self.errors.lock().unwrap().iter().map(|(_, line)| format!("{line}\n")).collect()
    }

    /// The JSON lines with this `event`, and when each was read.
    pub fn timed_events(&self, name: &str) -> Vec<(Instant, Value)> {
        let tag = tag(name);
        let lines = self.out.lock().unwrap();
        let named = lines.iter().filter(|(_, line)| line.contains(&tag));
        named.map(|(at, line)| (*at, serde_json::from_str(line).unwrap())).collect()
    }

    pub fn last_event(&self, name: &str) -> Option<Value> {
        let (tag, lines) = (tag(name), self.out.lock().unwrap());
        lines
            .iter()
            .rfind(|(_, line)| line.contains(&tag))
            .map(|(_, line)| serde_json::from_str(line).unwrap())
    }

    pub fn events(&self, name: &str) -> Vec<Value> {
        self.timed_events(name).into_iter().map(|(_, event)| event).collect()
    }

    #[track_caller]
    pub fn await_event(&self, name: &str) -> Value {
        let event = poll(seconds(60), || self.last_event(name));
        event.unwrap_or_else(|| panic!("no {name} event\n{}", self.tail()))
    }

    /// Until it has printed this many lines, most of which are rounds.
    #[track_caller]
    pub fn await_lines(&self, count: usize) {
        let reached =
            poll(seconds(120), || (self.out.lock().unwrap().len() >= count).then_some(()));
        reached.unwrap_or_else(|| panic!("fewer than {count} lines\n{}", self.tail()));
    }

    /// Of a `tables --json`, with the moment at which it was printed.
    #[track_caller]
    pub fn await_table(&self) -> (Instant, Value) {
        self.await_lines(1);
        let (at, line) = self.out.lock().unwrap()[0].clone();
        let table = serde_json::from_str::<Value>(&line).unwrap()["tables"][0].take();
        assert!(table.is_object(), "no table was heard");
        (at, table)
    }

    #[track_caller]
    pub fn await_error(&self, text: &str) {
        let found = poll(seconds(60), || self.errors().contains(text).then_some(()));
        found.unwrap_or_else(|| panic!("it has not said {text:?}\n{}", self.tail()));
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit_code(&mut self, limit: Duration) -> Option<i32> {
        let status = poll(limit, || self.child.try_wait().unwrap());
        let status =
            status.unwrap_or_else(|| panic!("still running after {limit:?}\n{}", self.tail()));
        self.readers.drain(..).for_each(|reader| reader.join().unwrap());
        status.code()
    }

    /// Without warning, as a power cut would.
    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("kill")
                .args([&format!("-{name}"), &self.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
    }

    /// A `VmRSS`-like line of the kernel's status file, in MB.
    pub fn megabytes(&self, key: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with(key))?;
        Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
    }

    pub fn tail(&self) -> String {
        let lines = self.lines();
        format!("{}\n{}", lines[lines.len().saturating_sub(6)..].join("\n"), self.errors())
    }
}

fn tag(event: &str) -> String {
    format!(r#""event":"{event}""#)
}

fn collect(pipe: impl Read + Send + 'static, lines: &Lines) -> JoinHandle<()> {
    let lines = lines.clone();
    thread::spawn(move || {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            lines.lock().unwrap().push((Instant::now(), line));
        }
    })
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Waits for the bots, and checks that they finished one match with one state, which `verify`
/// confirms from each one's own file. Gives the first one's `finished` event.
#[track_caller]
pub fn finish_together(bots: &mut [Process]) -> Value {
    let mut endings = Vec::new();
    for bot in bots {
        assert_eq!(bot.exit_code(seconds(240)), Some(0), "{}", bot.tail());
        endings.push(bot.await_event("finished"));
    }
    for ending in &endings {
        let checked = verify(&local_path(ending["file"].as_str().unwrap()));
        for field in ["match", "round", "state", "winners"] {
            assert_eq!(
                (&ending[field], &checked[field]),
                (&endings[0][field], &endings[0][field]),
                "{field}"
            );
        }
        assert!(!ending["winners"].as_array().unwrap().is_empty());
    }
    endings.swap_remove(0)
}
