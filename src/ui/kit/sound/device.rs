//! One opening of the sound device, with every sound loaded into it.

use std::{
    collections::{BTreeMap, VecDeque},
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

use super::{Cue, Volumes, synth};

const OPENS_WITHIN: Duration = Duration::from_millis(150);

/// quad-snd's thread panics when there is no device or it fails, and every later call prints a line.
static HAS_DIED: AtomicBool = AtomicBool::new(false);

fn has_died() -> bool {
    HAS_DIED.load(Ordering::Relaxed)
}

fn connect() -> Option<AudioContext> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual_report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(place) if place.file().contains("quad-snd") => {
                HAS_DIED.store(true, Ordering::Relaxed)
            }
            _ => usual_report(panic),
        }));
    });
    HAS_DIED.store(false, Ordering::Relaxed);
    // On macOS it panics on the caller's thread.
    let context = panic::catch_unwind(AudioContext::new).ok();
    thread::sleep(OPENS_WITHIN);
    context.filter(|_| !has_died())
}

pub fn exists() -> bool {
    let context = connect();
    thread::sleep(OPENS_WITHIN);
    context.is_some() && !has_died()
}

/// The name of the device that the system now prefers. quad-snd stays with the one that it opened.
#[cfg(windows)]
pub fn default_output() -> Option<String> {
    use windows::Win32::{
        Media::Audio::{IMMDeviceEnumerator, MMDeviceEnumerator, eConsole, eRender},
        System::Com::{
            CLSCTX_ALL, COINIT_MULTITHREADED, CoCreateInstance, CoInitializeEx, CoTaskMemFree,
        },
    };
    // SAFETY: COM may be started again and again, and the name is ours to free once it is copied.
    unsafe {
        CoInitializeEx(None, COINIT_MULTITHREADED).ok().ok()?;
        let all: IMMDeviceEnumerator =
            CoCreateInstance(&MMDeviceEnumerator, None, CLSCTX_ALL).ok()?;
        let id = all.GetDefaultAudioEndpoint(eRender, eConsole).ok()?.GetId().ok()?;
        let name = id.to_string().ok();
        CoTaskMemFree(Some(id.as_ptr().cast()));
        name
    }
}

/// Linux and macOS move the sound to another device by themselves.
#[cfg(not(windows))]
pub fn default_output() -> Option<String> {
    None
}

/// As WAV files.
pub struct Samples {
    effects: BTreeMap<Cue, Vec<u8>>,
    music: Vec<u8>,
}

impl Samples {
    pub fn make() -> Self {
        let effects =
            synth::effects().into_iter().map(|(cue, samples)| (cue, synth::wav(&samples)));
        Self { effects: effects.collect(), music: synth::wav(&synth::music()) }
    }
}

pub struct Device {
    context: AudioContext,
    effects: BTreeMap<Cue, Sound>,
    music: Sound,
    effects_volume: f32,
    sounding: VecDeque<Playback>,
}

impl Device {
    pub fn open(samples: &Samples, volumes: Volumes) -> Option<Self> {
        let context = connect()?;
        let load = |wav: &[u8]| (!has_died()).then(|| Sound::load(&context, wav));
        let effects = samples.effects.iter().map(|(cue, wav)| Some((*cue, load(wav)?)));
        let (effects, music) = (effects.collect::<Option<_>>()?, load(&samples.music)?);
        music.play(&context, PlaySoundParams { looped: true, volume: volumes.music });
        Some(Self {
            context,
            effects,
            music,
            effects_volume: volumes.effects,
            sounding: VecDeque::new(),
        })
    }

    pub fn has_died(&self) -> bool {
        has_died()
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects_volume = volumes.effects;
        self.music.set_volume(&self.context, volumes.music);
        self.sounding.iter().for_each(|effect| effect.set_volume(&self.context, volumes.effects));
    }

    pub fn play(&mut self, cue: Cue) {
        // quad-snd adds sounds up with no limiter, so more than these could clip.
        if self.sounding.len() == synth::EFFECTS_AT_ONCE {
            self.sounding.pop_front().into_iter().for_each(|oldest| oldest.stop(&self.context));
        }
        let how = PlaySoundParams { looped: false, volume: self.effects_volume };
        self.sounding.push_back(self.effects[&cue].play(&self.context, how));
    }
}

impl Drop for Device {
    /// quad-snd's thread cannot be ended, but it can be left with nothing to play.
    fn drop(&mut self) {
        let sounds = self.effects.values().chain([&self.music]);
        sounds.take_while(|_| !has_died()).for_each(|sound| sound.delete(&self.context));
    }
}
