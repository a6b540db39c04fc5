//! Effects and music, played through quad-snd by a thread of our own.

pub mod synth;

use std::{
    collections::{BTreeMap, VecDeque},
    panic,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use egui::{Context, Id};
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

pub use self::synth::Cue;

const MAX_QUEUED: usize = 32;
const DEVICE_OPENS_WITHIN: Duration = Duration::from_millis(150);

/// quad-snd's thread panics when there is no device, and every later call prints a line.
static HAS_DIED: AtomicBool = AtomicBool::new(false);

fn notice_death() {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(place) if place.file().contains("quad-snd") => HAS_DIED.store(true, Ordering::Relaxed),
        _ => usual_report(panic),
    }));
}

pub fn has_device() -> bool {
    notice_death();
    let _device = AudioContext::new();
    thread::sleep(DEVICE_OPENS_WITHIN * 2);
    !HAS_DIED.load(Ordering::Relaxed)
}

/// Asks for an effect from anywhere in a frame.
pub fn cue(ctx: &Context, cue: Cue) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Cue>>(Id::NULL).push(cue));
}

pub fn take_cues(ctx: &Context) -> Vec<Cue> {
    ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)))
}

/// From 0 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

enum Order {
    Play(Cue),
    Set(Volumes),
}

pub struct Speaker {
    orders: mpsc::SyncSender<Order>,
    volumes: Volumes,
}

impl Speaker {
    /// Without a sound device it stays silent.
    pub fn start() -> Self {
        notice_death();
        let (orders, inbox) = mpsc::sync_channel(MAX_QUEUED);
        if let Err(error) = thread::Builder::new().name("sound".into()).spawn(move || serve(&inbox))
        {
            tracing::warn!(%error, "no sound");
        }
        Self { orders, volumes: Volumes::default() }
    }

    pub fn play(&self, cue: Cue) {
        _ = self.orders.try_send(Order::Play(cue));
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes != self.volumes && self.orders.try_send(Order::Set(volumes)).is_ok() {
            self.volumes = volumes;
        }
    }
}

fn serve(inbox: &mpsc::Receiver<Order>) {
    let is_alive = || !HAS_DIED.load(Ordering::Relaxed);
    let device = AudioContext::new();
    thread::sleep(DEVICE_OPENS_WITHIN);
    let load = |samples: Vec<f32>| is_alive().then(|| Sound::load(&device, &synth::wav(&samples)));
    let effects = synth::effects().into_iter().map(|(cue, samples)| Some((cue, load(samples)?)));
    let Some(effects) = effects.collect::<Option<BTreeMap<_, _>>>() else { return };
    let Some(music) = load(synth::music()) else { return };
    let music = music.play(&device, PlaySoundParams { looped: true, volume: 0.0 });

    let mut volume = 0.0;
    let mut sounding = VecDeque::<Playback>::new();
    for order in inbox.iter().take_while(|_| is_alive()) {
        match order {
            Order::Set(volumes) => {
                volume = volumes.effects;
                music.set_volume(&device, volumes.music);
                sounding.iter().for_each(|effect| effect.set_volume(&device, volume));
            }
            Order::Play(cue) => {
                // quad-snd adds sounds up with no limiter, so more than these could clip.
                if sounding.len() == synth::EFFECTS_AT_ONCE {
                    sounding.pop_front().into_iter().for_each(|oldest| oldest.stop(&device));
                }
                sounding.push_back(
                    effects[&cue].play(&device, PlaySoundParams { looped: false, volume }),
                );
            }
        }
    }
}
