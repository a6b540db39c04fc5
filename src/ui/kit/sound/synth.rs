//! Turns the notes in `assets/sound` into samples.

use std::{collections::BTreeMap, f32::consts::TAU};

use serde::Deserialize;

pub const RATE: usize = 44_100;
pub const EFFECTS_AT_ONCE: usize = 3;
const EFFECT_PEAK: f32 = 0.26;
const MUSIC_PEAK: f32 = 0.2;
const _: () = assert!(EFFECTS_AT_ONCE as f32 * EFFECT_PEAK + MUSIC_PEAK < 1.0);
/// About 103 beats a minute. A bar is then a multiple of 4,096 frames, the size of quad-snd's
/// buffer; any other loop has an audible seam.
const EIGHTH: usize = 12_800;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Click,
    Hop,
    Roll,
    Fanfare,
    Card,
    Lock,
    Unlock,
    Buy,
    Build,
    Gain,
    Loss,
    Accepted,
    Declined,
    Out,
    Win,
    YourTurn,
    Chat,
    Squeak,
    Sneak,
    Shuffle,
    Right,
    Wrong,
    Warning,
}

struct Instrument {
    /// Each one's multiple of the pitch, its loudness, and how fast it fades in a second.
    overtones: &'static [(f32, f32, f32)],
    /// How much noise there is, and how fast that fades.
    noise: (f32, f32),
    attack_seconds: f32,
}

impl Instrument {
    fn named(name: &str) -> Self {
        let tuned =
            |overtones, attack_seconds| Self { overtones, noise: (0.0, 0.0), attack_seconds };
        match name {
            "bell" => tuned(
                &[(1.0, 1.0, 5.0), (2.0, 0.25, 8.0), (3.01, 0.1, 12.0), (4.2, 0.05, 20.0)],
                0.002,
            ),
            "vibes" => tuned(&[(1.0, 1.0, 2.2), (2.0, 0.12, 4.0), (4.0, 0.14, 9.0)], 0.004),
            "pluck" => tuned(
                &[(1.0, 1.0, 6.0), (2.0, 0.5, 9.0), (3.0, 0.25, 14.0), (4.0, 0.1, 20.0)],
                0.003,
            ),
            "bass" => tuned(&[(1.0, 1.0, 2.6), (2.0, 0.55, 4.0), (3.0, 0.2, 7.0)], 0.008),
            "brass" => tuned(
                &[
                    (1.0, 1.0, 0.8),
                    (2.0, 0.6, 1.2),
                    (3.0, 0.4, 1.8),
                    (4.0, 0.2, 2.5),
                    (5.0, 0.1, 3.0),
                ],
                0.025,
            ),
            "pad" => tuned(&[(1.0, 1.0, 0.3), (1.004, 0.6, 0.3)], 0.3),
            "wood" => {
                Self { noise: (0.5, 200.0), ..tuned(&[(1.0, 1.0, 55.0), (2.7, 0.5, 90.0)], 0.0005) }
            }
            "rattle" => Self { noise: (1.0, 45.0), ..tuned(&[(1.0, 0.25, 70.0)], 0.001) },
            "swish" => Self { noise: (1.0, 7.0), ..tuned(&[], 0.12) },
            other => panic!("the built-in sounds name an unknown instrument, {other}"),
        }
    }

    /// Adds a note. One that runs past the end goes on at the start, as a loop needs it.
    fn play(&self, out: &mut [f32], key: i32, start: usize, length: usize, loudness: f32) {
        let hertz = 440.0 * ((key - 69) as f32 / 12.0).exp2();
        let per_sample = |fading: f32| (-fading / RATE as f32).exp();
        let mut note = vec![0.0; length];
        for &(multiple, level, fading) in self.overtones {
            // A point that circles and shrinks costs far less than a sine for every sample.
            let (sin, cos) = (TAU * hertz * multiple / RATE as f32).sin_cos();
            let (sin, cos, mut x, mut y) =
                (sin * per_sample(fading), cos * per_sample(fading), level, 0.0);
            for sample in &mut note {
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
                *sample += y;
            }
        }
        let (mut level, fade) = (self.noise.0, per_sample(self.noise.1));
        let (mut random, mut smooth) = (start as u32 | 1, 0.0);
        let brightness = (TAU * hertz / RATE as f32).min(1.0);
        let (attack, release) =
            (self.attack_seconds * RATE as f32, (length as f32 * 0.3).min(4000.0));
        for (index, sample) in note.into_iter().enumerate() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            smooth += (random as i32 as f32 / i32::MAX as f32 - smooth) * brightness;
            level *= fade;
            let envelope = (index as f32 / attack).min((length - index) as f32 / release).min(1.0);
            out[(start + index) % out.len()] +=
                (sample + smooth * level * 2.0) * envelope * loudness;
        }
    }
}

/// The semitones above C of a note or a chord, and the rest of its name.
fn pitch_class(name: &str) -> (i32, &str) {
    let natural =
        "C.D.EF.G.A.B".find(&name[..1]).expect("the built-in sounds name real notes") as i32;
    name[1..].strip_prefix('#').map_or((natural, &name[1..]), |rest| (natural + 1, rest))
}

/// The MIDI number of a note such as `F#4`.
fn key(name: &str) -> i32 {
    let (class, octave) = pitch_class(name);
    class + 12 * (1 + octave.parse::<i32>().expect("a note ends in its octave"))
}

fn normalised(mut samples: Vec<f32>, peak: f32) -> Vec<f32> {
    let loudest = samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
    samples.iter_mut().for_each(|sample| *sample *= peak / loudest);
    samples
}

pub fn effects() -> BTreeMap<Cue, Vec<f32>> {
    #[derive(Deserialize)]
    struct Effect {
        peak: f32,
        notes: Vec<String>,
    }

    let effects: BTreeMap<Cue, Effect> =
        toml::from_str(include_str!("../../../../assets/sound/effects.toml"))
            .expect("the built-in effects are valid");
    let render = |effect: Effect| {
        let mut samples = Vec::new();
        for note in &effect.notes {
            let words: Vec<_> = note.split_whitespace().collect();
            let [start, length, loudness] =
                [2, 3, 4].map(|place| words[place].parse::<usize>().expect("a number"));
            let (start, length) = (start * RATE / 1000, length * RATE / 1000);
            samples.resize(samples.len().max(start + length), 0.0);
            Instrument::named(words[0]).play(
                &mut samples,
                key(words[1]),
                start,
                length,
                loudness as f32,
            );
        }
        normalised(samples, EFFECT_PEAK * effect.peak / 100.0)
    };
    effects.into_iter().map(|(cue, effect)| (cue, render(effect))).collect()
}

pub fn music() -> Vec<f32> {
    let score = include_str!("../../../../assets/sound/music.txt").lines();
    let bars: Vec<Vec<_>> = score
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut out = vec![0.0; bars.len() * 8 * EIGHTH];
    let [vibes, bass, pluck, pad, brush] =
        ["vibes", "bass", "pluck", "pad", "rattle"].map(Instrument::named);
    for (number, bar) in bars.iter().enumerate() {
        // Every second eighth comes a little late, for a lazy swing.
        let at = |eighth: usize| (number * 8 + eighth) * EIGHTH + eighth % 2 * EIGHTH / 4;
        let melody = &bar[1..];
        for (eighth, note) in
            melody.iter().enumerate().filter(|(_, note)| !["-", "."].contains(note))
        {
            let held = melody[eighth + 1..].iter().take_while(|&&next| next == "-").count();
            vibes.play(&mut out, key(note), at(eighth), (held + 2) * EIGHTH, 1.0);
        }

        let (root, mode) = pitch_class(bar[0]);
        let low = 36 + root;
        bass.play(&mut out, low, at(0), 3 * EIGHTH, 0.85);
        bass.play(&mut out, if root > 4 { low - 5 } else { low + 7 }, at(4), 3 * EIGHTH, 0.7);
        for interval in [0, if mode == "m" { 3 } else { 4 }, 7] {
            // Each tone takes its place in the octave above F3, so the chords lie close together.
            let tone = 53 + (root + interval + 7) % 12;
            pad.play(&mut out, tone, at(0), 9 * EIGHTH, 0.07);
            for eighth in [2, 6] {
                pluck.play(&mut out, tone, at(eighth) + interval as usize * 70, 2 * EIGHTH, 0.2);
            }
        }
        for (eighth, loudness) in [(2, 0.1), (6, 0.1), (7, 0.05)] {
            brush.play(&mut out, 112, at(eighth), EIGHTH / 3, loudness);
        }
    }
    normalised(out, MUSIC_PEAK)
}

/// Mono, 16 bits: quad-snd takes only files.
pub fn wav(samples: &[f32]) -> Vec<u8> {
    let bytes = samples.len() as u32 * 2;
    let format = [16, 0x0001_0001, RATE as u32, RATE as u32 * 2, 0x0010_0002].map(u32::to_le_bytes);
    let mut file = [
        b"RIFF",
        &(36 + bytes).to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &bytes.to_le_bytes(),
    ]
    .concat();
    file.extend(samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()));
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_has_an_effect_that_starts_and_ends_quietly() {
        let effects = effects();
        assert_eq!(effects.len(), Cue::Warning as usize + 1);
        for (cue, samples) in effects {
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{cue:?}"
            );
        }
    }

    #[test]
    fn the_music_runs_for_a_minute_and_loops_without_a_seam() {
        let music = music();
        assert!(music.len() >= 60 * RATE && music.len().is_multiple_of(4096));
        let steepest_before = music[music.len() - 500..]
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).abs())
            .fold(0.0, f32::max);
        assert!((music[0] - music[music.len() - 1]).abs() <= steepest_before);
    }
}
