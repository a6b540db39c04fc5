//! A class of simulated phones at the windowless program, in a network namespace.
//!
//! `cargo bench --bench phones`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    collections::BTreeMap,
    fs,
    sync::Barrier,
    thread,
    time::{Duration, Instant},
};

use support::{
    bare_peer,
    lan::Lan,
    phone::{Phone, present},
    seconds,
};

const ROUNDS: usize = 10;
const LONGEST_MATCH: Duration = Duration::from_secs(300);

#[derive(Default)]
struct Diary {
    /// When each prompt was first seen.
    seen: BTreeMap<u64, Instant>,
    /// When each answer was sent, to which prompt, and how long it took.
    answers: Vec<(u64, Instant, Duration)>,
}

fn play(link: &str, number: usize) -> Diary {
    let (mut phone, mut diary, start) =
        (Phone::new(link, number), Diary::default(), Instant::now());
    assert_eq!(phone.join(&format!("Student {number}")), 200);
    while phone.kind() != "over" && start.elapsed() < LONGEST_MATCH {
        let prompt = phone.snapshot["round"]["occasion"]["prompt"].as_u64();
        prompt
            .into_iter()
            .for_each(|prompt| _ = diary.seen.entry(prompt).or_insert_with(Instant::now));
        match phone.next_reply(number) {
            Some(reply) => {
                // Each thinks for up to 2 s.
                thread::sleep(Duration::from_millis(number as u64 * 997 % 2000));
                let sent = Instant::now();
                assert_eq!(phone.reply(reply), 200);
                diary.answers.push((prompt.unwrap(), sent, sent.elapsed()));
            }
            None => phone.look(),
        }
        phone.received.clear();
    }
    diary
}

fn quantiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, most, all] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.1?}, 99% {most:.1?}, all {all:.1?}, of {}", times.len())
}

fn processor_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    let of_thread = |thread: fs::DirEntry| {
        let line = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        line.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    threads.filter_map(of_thread).sum()
}

fn measure(phones: usize) {
    let folder = tempfile::tempdir().unwrap();
    let (class, link) =
        present(folder.path(), &format!("--players {phones} --set rounds={ROUNDS} --linger 1"));
    let (link, before) = (&link, processor_time(class.id()));
    let diaries: Vec<_> = thread::scope(|all| {
        let playing =
            Vec::from_iter((1..=phones).map(|number| all.spawn(move || play(link, number))));
        playing.into_iter().map(|playing| playing.join().unwrap()).collect()
    });
    let (used, memory) = (processor_time(class.id()) - before, class.megabytes("VmHWM").unwrap());

    // A phase is due when the last phone sends its answer to the one before.
    let mut due = BTreeMap::new();
    for &(prompt, sent, _) in diaries.iter().flat_map(|diary| &diary.answers) {
        due.entry(prompt + 1).and_modify(|last| *last = sent.max(*last)).or_insert(sent);
    }
    let delays =
        diaries.iter().flat_map(|diary| due.iter().map(|(prompt, &due)| diary.seen[prompt] - due));
    let answers = diaries.iter().flat_map(|diary| &diary.answers).map(|&(.., took)| took);
    println!("{phones} phones");
    println!("  a new phase arrives: {}", quantiles(delays.collect()));
    println!("  an answer is acknowledged: {}", quantiles(answers.collect()));
    println!(
        "  peak memory {memory:.0} MB; processor for each phone and round {:.2?}",
        used / (phones * ROUNDS) as u32
    );
}

/// All at the same moment, from one address, each as Safari would.
fn measure_arrival(phones: usize) {
    let folder = tempfile::tempdir().unwrap();
    let (_class, link) = present(folder.path(), &format!("--players {phones}"));
    let (link, together) = (&link, &Barrier::new(phones));
    let arrive = move |number| {
        let mut phone = Phone::new(link, number).at_shared_address();
        together.wait();
        let start = Instant::now();
        phone.load_page();
        assert_eq!(phone.join(&format!("Student {number}")), 200);
        (start, Instant::now())
    };
    let times: Vec<_> = thread::scope(|all| {
        let arriving = Vec::from_iter((1..=phones).map(|number| all.spawn(move || arrive(number))));
        arriving.into_iter().map(|arriving| arriving.join().unwrap()).collect()
    });
    let first_came = times.iter().map(|time| time.0).min().unwrap();
    let all_in = times.iter().map(|time| time.1).max().unwrap();
    println!(
        "{phones} phones behind one address: all in {:.0?} after the first came",
        all_in - first_came
    );
}

fn main() {
    if bare_peer::role().is_some() {
        measure_arrival(200);
        return [20, 200].into_iter().for_each(measure);
    }
    let lan = Lan::new(1);
    let mut inside = bare_peer::start(&lan, 0, "class", &[]);
    assert_eq!(inside.exit_code(2 * LONGEST_MATCH + seconds(60)), Some(0), "{}", inside.errors());
    println!("{}", inside.lines().join("\n"));
}
