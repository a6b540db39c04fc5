//! Effects and music, played through quad-snd by a thread of our own.

mod device;
pub mod synth;

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use egui::{Context, Id};

use self::device::{Device, Samples};
pub use self::{device::exists as has_device, synth::Cue};

const MAX_QUEUED: usize = 32;
const CHECK_DEVICE_EVERY: Duration = Duration::from_secs(1);
/// quad-snd cannot close a device, so each try may leave something behind. The pauses double.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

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

/// Opens the device again whenever it is lost: after an underrun or a sleep, or when headphones come or go.
fn serve(inbox: &mpsc::Receiver<Order>) {
    let (samples, mut volumes) = (Samples::make(), Volumes::default());
    let mut output = device::default_output();
    let mut device = Device::open(&samples, volumes);
    let mut has_ever_worked = device.is_some();
    let (mut last_try, mut last_check, mut pause) =
        (Instant::now(), Instant::now(), CHECK_DEVICE_EVERY);
    loop {
        let order = inbox.recv_timeout(CHECK_DEVICE_EVERY);
        device.take_if(|device| device.has_died());
        match order {
            Ok(Order::Play(cue)) => device.iter_mut().for_each(|device| device.play(cue)),
            Ok(Order::Set(new)) => {
                volumes = new;
                device.iter_mut().for_each(|device| device.set_volumes(new));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if last_check.elapsed() < CHECK_DEVICE_EVERY {
            continue;
        }
        last_check = Instant::now();
        let has_changed = std::mem::replace(&mut output, device::default_output()) != output;
        // A computer with no sound at all is left in peace: ALSA prints errors at every try.
        if has_changed || (device.is_none() && has_ever_worked && last_try.elapsed() >= pause) {
            let has_lasted = has_changed || last_try.elapsed() > 2 * LONGEST_PAUSE;
            pause = if has_lasted { CHECK_DEVICE_EVERY } else { (pause * 2).min(LONGEST_PAUSE) };
            drop(device);
            (device, last_try) = (Device::open(&samples, volumes), Instant::now());
            has_ever_worked |= device.is_some();
        }
    }
}
