//! Records what the program really sends to the sound device.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

// The program's own synthesiser tells us what to listen for.
use tafelrunde::internals::synth::{self, Cue, RATE};

use crate::support::{
    lan::Lan,
    seconds, take_turn, wait_for,
    window::{Launch, Window},
};

/// quad-snd mixes this many frames at once, and starts a sound only between two such buffers.
const BUFFER: usize = 4096;
const LONGEST_RECORDING: Duration = Duration::from_secs(600);

/// The left channel, read at the pace of a real device.
struct Recording(Arc<Mutex<Vec<f32>>>);

impl Recording {
    fn start(pipe: PathBuf) -> Self {
        let samples = Arc::new(Mutex::new(Vec::new()));
        let shared = samples.clone();
        thread::spawn(move || {
            let mut pipe = File::open(pipe).unwrap();
            let (start, mut buffer, mut frames) = (Instant::now(), [0; BUFFER * 8], 0);
            while start.elapsed() < LONGEST_RECORDING && pipe.read_exact(&mut buffer).is_ok() {
                shared.lock().unwrap().extend(
                    buffer
                        .chunks(8)
                        .map(|frame| f32::from_le_bytes(frame[..4].try_into().unwrap())),
                );
                frames += BUFFER;
                thread::sleep(
                    Duration::from_secs_f64(frames as f64 / RATE as f64)
                        .saturating_sub(start.elapsed()),
                );
            }
        });
        Self(samples)
    }

    /// What is heard while `action` runs, and until all that it started has passed the pipe.
    fn during(&self, action: impl FnOnce()) -> Vec<f32> {
        let from = self.0.lock().unwrap().len();
        action();
        let to = self.0.lock().unwrap().len() + 16 * BUFFER;
        wait_for("sound", seconds(30), || self.0.lock().unwrap().get(from..to).map(<[f32]>::to_vec))
    }
}

/// The effects that begin in a recording made at full volume, in order. One is recognised if
/// taking it out of the recording takes out as much as it has.
fn effects_in(recording: &[f32]) -> Vec<Cue> {
    let (effects, mut rest, mut heard) = (synth::effects(), recording.to_vec(), Vec::new());
    for start in (0..recording.len()).step_by(BUFFER) {
        for (&cue, effect) in &effects {
            let product = |other: &[f32]| effect.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
            if (0.85..1.15).contains(&(product(&rest[start..]) / product(effect))) {
                rest[start..].iter_mut().zip(effect).for_each(|(sample, part)| *sample -= part);
                heard.push(cue);
            }
        }
    }
    heard
}

/// A library that makes ALSA report an underrun, once, when a file of that name appears.
fn underrun_at(trigger: &Path) -> PathBuf {
    let (source, library) = (trigger.with_extension("c"), trigger.with_extension("so"));
    let code = format!(
        "int snd_pcm_wait(void *pcm, int ms) {{ return unlink({trigger:?}) ? 1 : -EPIPE; }}"
    );
    fs::write(&source, format!("#include <errno.h>\n#include <unistd.h>\n{code}")).unwrap();
    let built =
        Command::new("gcc").args(["-shared", "-fPIC", "-o"]).args([&library, &source]).status();
    assert!(built.unwrap().success());
    library
}

fn peak(recording: &[f32]) -> f32 {
    recording.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn effects_sound_where_they_belong_nothing_clips_muted_is_silent_and_an_underrun_passes() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let pipe = lan.folder.path().join("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let alsa_config = &format!(
        r#"pcm.!default {{ type file; slave.pcm {{ type null }}; file "{}"; format "raw" }}"#,
        pipe.display()
    );
    let recording = Recording::start(pipe);
    let settings = "effects_volume = 100\nmusic_volume = 100";
    let underrun = lan.folder.path().join("underrun");
    let library = underrun_at(&underrun);
    let environment = &[("LD_PRELOAD", library.to_str().unwrap())];
    let window = Window::open(
        &lan,
        0,
        Launch {
            arguments: &["--offline"],
            settings,
            alsa_config,
            environment,
            ..Launch::default()
        },
    );
    wait_for("music", seconds(30), || (peak(&recording.during(|| ())) > 0.05).then_some(()));

    window.key("Escape");
    recording.during(|| window.click("music"));
    assert_eq!(peak(&recording.during(|| ())), 0.0);
    assert_eq!(effects_in(&recording.during(|| window.click("back"))), [Cue::Click]);

    window.open_table("sold");
    window.click_all(&["lobby-add-player", "lobby-ready", "lobby-start"]);
    recording.during(|| {
        wait_for("the first turn", seconds(60), || {
            window.await_any(&["turn-roll"]);
            let is_for_order =
                window.frame().widgets.iter().any(|widget| widget.text.contains("turn order"));
            if is_for_order { window.play_on().and(None) } else { Some(()) }
        })
    });
    let moving = recording.during(|| {
        window.key("space");
        window.await_any(&["buy-no", "turn-roll", "turn-end"]);
    });
    let heard = effects_in(&moving);
    assert!(heard.starts_with(&[Cue::Click, Cue::Roll, Cue::Hop]), "{heard:?}");
    recording.during(|| {
        _ = wait_for("a field for sale", seconds(120), || {
            window.find("buy-yes").or_else(|| window.play_on().and(None))
        })
    });
    assert_eq!(effects_in(&recording.during(|| window.key("Return"))), [Cue::Click, Cue::Buy]);

    window.key("Escape");
    window.click_all(&["music", "animation-more", "animation-more", "back"]);
    let play = |actions| {
        (0..actions).for_each(|_| _ = wait_for("a move", seconds(30), || window.play_on()))
    };
    let loudest = peak(&recording.during(|| play(12)));
    assert!((0.2..1.0).contains(&loudest), "{loudest}");

    window.key("Escape");
    recording.during(|| window.click_all(&["music", "effects", "back"]));
    assert_eq!(peak(&recording.during(|| play(4))), 0.0);

    window.key("Escape");
    fs::write(&underrun, "").unwrap();
    wait_for("the underrun", seconds(30), || (!underrun.exists()).then_some(()));
    window.click("music");
    wait_for("music again", seconds(30), || (peak(&recording.during(|| ())) > 0.05).then_some(()));
}
