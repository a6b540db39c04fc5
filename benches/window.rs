//! The window's speed and appetite, with software rendering at 1280x720 and no anti-aliasing.
//!
//! `cargo bench --bench window`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use support::{
    lan::Lan,
    median,
    process::finish_together,
    seconds, wait_for,
    window::{Launch, Window},
};

/// With a device, so that the sounds are made and held as for a player. It takes them slowly.
const SOUND: &str =
    r#"pcm.!default { type file; slave.pcm { type null }; file "|sleep 600"; format "raw" }"#;
const OFFLINE: &[&str] = &["--offline"];
/// People take about ten seconds for a turn.
const TURNS_IN_AN_HOUR: usize = 360;

fn launch<'a>(arguments: &'a [&'a str], settings: &'a str) -> Launch<'a> {
    Launch { arguments, settings, alsa_config: SOUND, ..Launch::default() }
}

fn main() {
    let lan = Lan::new(7);
    let start_ups = (0..5).map(|_| Window::open(&lan, 6, launch(&[], "")).start_up);
    println!("the start menu is up after {:.0?}", median(start_ups.collect()));

    for (game, settings) in
        [("sold", "--set money=6000 --set round_limit=60"), ("settlers", "--set rules=classic")]
    {
        let options = format!("--players 6 {settings}");
        let ending =
            finish_together(&mut [0, 1, 2, 3, 4, 5].map(|host| lan.bot_of(game, host, &options)));
        let replay = ["replay", ending["file"].as_str().unwrap()];
        late_in_replay(game, &Window::open(&lan, 6, launch(&replay, "")));
    }

    let window = Window::open(&lan, 6, launch(&[], ""));
    let answers = Vec::from_iter((0..10).map(|_| time_to_answer(&window)));
    window.open_table("sold");
    thread::sleep(seconds(5));
    let (_, waiting) = measure(&window);
    println!(
        "at rest a key is answered after {:.0?}; a lobby takes {waiting:.0}%",
        median(answers)
    );
    drop(window);

    pace(&Window::open(&lan, 6, launch(OFFLINE, "")));

    let window = Window::open(&lan, 6, launch(&[], "animation = 'fastest'"));
    let bots = lan.bots(6, "--pace 40 --set money=100000 --table Hour");
    bots[0].await_lines(3);
    window.click_all(&["start-game", "browser-watch"]);
    // A turn is about five rounds.
    let memory = [TURNS_IN_AN_HOUR / 4, TURNS_IN_AN_HOUR, 2 * TURNS_IN_AN_HOUR].map(|turns| {
        wait_for("turns", seconds(900), || {
            bots[0].last_event("round")?["round"]
                .as_u64()
                .filter(|&round| round as usize >= turns * 5)
        });
        format!("{:.0} MB after {turns} turns", window.program.megabytes("VmRSS").unwrap())
    });
    println!(
        "memory: {}; peak {:.0} MB",
        memory.join(", "),
        window.program.megabytes("VmHWM").unwrap()
    );
}

fn late_in_replay(game: &str, window: &Window) {
    let [x, y] = window.await_any(&["replay-seek"]).at;
    // Seven eighths of the way along the slider.
    window.point_at([x + 97, y]);
    window.xdotool(&["click", "1"]);
    let (frame, animating) = measure(window);
    let pictures = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    window.screenshot(&pictures.join(format!("late-{game}.png")));
    window.click("replay-pause");
    window.point_at([2, 300]);
    thread::sleep(seconds(7));
    let (_, idle) = measure(window);
    println!(
        "a late frame of {game} takes {frame:.1?}; processor {animating:.0}% animating, {idle:.0}% idle"
    );
}

/// Of Sold against three bots, at normal speed.
fn pace(window: &Window) {
    window.click("quick-sold");
    let start = Instant::now();
    // A tie for the turn order is rolled again.
    wait_for("the first turn", seconds(120), || {
        window.find("log-heading").or_else(|| window.play_on().and(None))
    });
    let first_turn = start.elapsed();
    let waits = (0..20).map(|_| {
        wait_for("our turn's end", seconds(120), || {
            window.find("turn-end").or_else(|| window.play_on().and(None))
        });
        let start = Instant::now();
        window.key("space");
        wait_for("our turn", seconds(120), || {
            window
                .find("turn-roll")
                .or_else(|| window.find("trade-decline").and_then(|_| window.play_on()).and(None))
        });
        start.elapsed()
    });
    let waits = Vec::from_iter(waits);
    let (mean, longest) =
        (waits.iter().sum::<Duration>() / waits.len() as u32, waits.iter().max().unwrap());
    println!(
        "the first turn begins after {first_turn:.1?}; three bots' turns take {mean:.1?}, and {longest:.1?} at most"
    );
}

/// From Escape, which opens or closes the settings, to the first frame that shows it.
fn time_to_answer(window: &Window) -> Duration {
    thread::sleep(Duration::from_millis(1730));
    let was_open = window.has("back");
    window.xdotool(&["key", "--delay", "0", "Escape"]);
    let start = Instant::now();
    wait_for("the settings", seconds(5), || {
        (window.has("back") != was_open).then(|| start.elapsed())
    })
}

/// The time from frame to frame, and the share of one core that the program uses.
fn measure(window: &Window) -> (Duration, f64) {
    let ticks = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", window.program.id())).unwrap();
        stat.rsplit(") ")
            .next()
            .unwrap()
            .split(' ')
            .skip(11)
            .take(2)
            .map(|field| field.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    let (start, frames, used) = (Instant::now(), window.frame().frame, ticks());
    thread::sleep(seconds(15));
    (
        start.elapsed() / (window.frame().frame - frames) as u32,
        (ticks() - used) / start.elapsed().as_secs_f64(),
    )
}
