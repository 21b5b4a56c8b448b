//! The sound device, fed by a mixer on a thread of its own. Without a device there is silence.

#[cfg(target_os = "linux")]
#[path = "speaker/linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "speaker/other.rs"]
mod system;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use vestige_asset::Error;
use vestige_audio::{Cue, Levels, Mixer};

/// The mixer reads files, which the device's own thread must never wait for. It stays this many
/// blocks ahead: about 45 ms.
const BLOCKS_AHEAD: usize = 4;
const BLOCK: usize = 512;

type Block = Vec<[i16; 2]>;

enum Order {
    Cue(Cue),
    Levels(Levels),
}

pub(crate) struct Speaker {
    /// With its frames a second.
    device: Option<(system::Output, u32)>,
    frames_taken: Arc<AtomicU64>,
    orders: Sender<Order>,
    faults: Receiver<Error>,
}

impl Speaker {
    pub(crate) fn open() -> Self {
        let ((orders, ordered), (report, faults)) = (channel(), channel());
        let (blocks, mixed) = sync_channel(BLOCKS_AHEAD);
        let frames_taken = Arc::<AtomicU64>::default();
        let feed = Feed { mixed, block: Block::new().into_iter(), taken: frames_taken.clone() };
        let device = system::open(feed).inspect(|&(_, rate)| {
            thread::spawn(move || mix(Mixer::new(rate), &ordered, &blocks, &report));
        });
        Self { device, frames_taken, orders, faults }
    }

    /// How much the device has taken from the mixer. It stands still while the mixer is late.
    pub(crate) fn heard(&self) -> Duration {
        let rate = self.device.as_ref().map_or(1, |(_, rate)| *rate.max(&1));
        Duration::from_secs(self.frames_taken.load(Relaxed)) / rate
    }

    /// Passes on a frame's cues, and gives what could not be played of earlier ones.
    pub(crate) fn play(&self, levels: Levels, cues: Vec<Cue>) -> Vec<Error> {
        for order in [Order::Levels(levels)].into_iter().chain(cues.into_iter().map(Order::Cue)) {
            self.orders.send(order).ok();
        }
        self.faults.try_iter().collect()
    }
}

/// Ends when the device does.
fn mix(
    mut mixer: Mixer,
    orders: &Receiver<Order>,
    blocks: &SyncSender<Block>,
    faults: &Sender<Error>,
) {
    loop {
        for order in orders.try_iter() {
            match order {
                Order::Cue(cue) => mixer.obey(cue),
                Order::Levels(levels) => mixer.set_levels(levels),
            }
        }
        let mut block = vec![[0; 2]; BLOCK];
        mixer.fill(&mut block);
        let is_heard = mixer.take_faults().into_iter().all(|fault| faults.send(fault).is_ok());
        if !is_heard || blocks.send(block).is_err() {
            return;
        }
    }
}

/// The device's end of the mixer.
struct Feed {
    mixed: Receiver<Block>,
    block: std::vec::IntoIter<[i16; 2]>,
    taken: Arc<AtomicU64>,
}

impl Feed {
    /// Silence, if the mixer is late.
    fn next_frame(&mut self) -> [i16; 2] {
        if self.block.len() == 0 {
            self.block = self.mixed.try_recv().unwrap_or_default().into_iter();
            self.taken.fetch_add(self.block.len() as u64, Relaxed);
        }
        self.block.next().unwrap_or_default()
    }
}
