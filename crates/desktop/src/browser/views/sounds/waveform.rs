//! The outline of a sound, which grows as the sound is read.

use std::sync::{Arc, Mutex};

use eframe::egui::{Color32, ColorImage, Key, Mesh, Rect, Role, Sense, StrokeKind, Ui, Vec2};
use eframe::egui::{WidgetInfo, pos2};
use vestige_asset::{Playing, ReadAt, Result, Sound, Source, Voice};

use crate::browser::deck::{self, Deck};
use crate::browser::jobs::{Errand, Job, Lane, Workers, locked};
use crate::browser::keys::{self, Pane};
use crate::browser::look;

const COLUMNS: u64 = 2048;
/// A thumbnail looks at no more instants than this for each column, nor any further into a sound.
const GLIMPSE: (u64, u64) = (256, 1 << 20);
/// Nine minutes of a song.
const LONGEST_TAPE: usize = 96 << 20;

/// The least and the greatest level, for the left and for the right.
type Peaks = [[i32; 2]; 2];

pub(in crate::browser::views) struct Waveform {
    /// It plays from memory, as far as it has been read.
    pub(in crate::browser::views) sound: Sound,
    columns: Arc<Mutex<Vec<Peaks>>>,
    reading: Job<()>,
}

/// Keeps what has been read in order, as a synthesiser cannot start in the middle of a song.
struct Tape {
    source: Source,
    kept: Mutex<Vec<u8>>,
}

impl ReadAt for Tape {
    fn size(&self) -> u64 {
        self.source.len()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        let start = usize::try_from(offset).unwrap_or(usize::MAX);
        let known = {
            let kept = locked(&self.kept);
            let kept = kept.get(start..).unwrap_or_default();
            let known = kept.len().min(buffer.len());
            buffer[..known].copy_from_slice(&kept[..known]);
            known
        };
        let rest = &mut buffer[known..];
        if !rest.is_empty() {
            self.source.read_at(offset + known as u64, rest)?;
            let mut kept = locked(&self.kept);
            if kept.len() == start + known && kept.len() < LONGEST_TAPE {
                kept.extend_from_slice(rest);
            }
        }
        Ok(())
    }
}

impl Waveform {
    pub(in crate::browser::views) fn new(sound: &Sound, workers: &Workers) -> Self {
        let tape = Tape { source: sound.samples.clone(), kept: Mutex::default() };
        let sound = Sound::new(sound.pcm, Source::new(tape));
        let columns = Arc::<Mutex<Vec<Peaks>>>::default();
        let (own, found) = (sound.clone(), columns.clone());
        let reading = workers.start(Lane::Alone, move |errand: Errand| {
            for column in (0..COLUMNS).take_while(|_| errand.is_wanted()) {
                let [start, end] = [column, column + 1].map(|it| it * own.frames() / COLUMNS);
                let peaks = peaks(&own, start, end - start)?;
                locked(&found).push(peaks);
                errand.context.request_repaint_after_secs(0.05);
            }
            own.samples.verify()
        });
        Self { sound, columns, reading }
    }

    /// A click or an arrow key moves the deck.
    pub(in crate::browser::views) fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        pane: Pane,
        deck: &mut Deck,
    ) {
        if let Some(Err(error)) = self.reading.get() {
            look::trouble(ui, error);
        }
        let (_, area) = ui.allocate_space(size);
        let response = ui.interact(area, pane.id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "waveform"));
        let length = deck::seconds(&self.sound);
        if let Some(at) = response
            .interact_pointer_pos()
            .filter(|_| response.is_pointer_button_down_on() || response.clicked())
        {
            keys::focus(ui, pane);
            deck.seek(length * f64::from((at.x - area.left()) / area.width()));
        }
        ui.painter().rect_filled(area, 4, look::WELL);
        if keys::hold_arrows(ui, &response) {
            ui.painter().rect_stroke(area, 4, (1.0, look::ACCENT), StrokeKind::Outside);
            match keys::balance(ui, Key::ArrowLeft, Key::ArrowRight) {
                0 => {}
                steps => deck.seek(deck.position() + length * steps as f64 / 50.0),
            }
        }
        let played = area.left() + area.width() * (deck.position() / length.max(1e-9)) as f32;
        ui.painter().add(self.mesh(area, played));
        ui.painter().vline(played.min(area.right()), area.y_range(), (1.5, look::ACCENT));
    }

    fn mesh(&self, area: Rect, played: f32) -> Mesh {
        let (columns, mut mesh) = (locked(&self.columns), Mesh::default());
        let (width, sides) = (area.width() as usize, usize::from(self.sound.pcm.channels.min(2)));
        let height = area.height() / sides as f32;
        for (x, side) in (0..width).flat_map(|x| (0..sides).map(move |side| (x, side))) {
            let [start, end] = [x, x + 1].map(|x| x * COLUMNS as usize / width);
            let Some(own) = columns.get(start..end.max(start + 1)) else { break };
            let (least, most) =
                own.iter().fold((0, 0), |all, it| (it[side][0].min(all.0), it[side][1].max(all.1)));
            let y = |level: i32| {
                area.top() + height * (side as f32 + 0.5 - 0.46 * level as f32 / 32768.0)
            };
            let left = area.left() + x as f32;
            let bar =
                Rect::from_min_max(pos2(left, y(most) - 0.5), pos2(left + 1.0, y(least) + 0.5));
            mesh.add_colored_rect(
                bar,
                look::COOL.gamma_multiply(if left < played { 1.0 } else { 0.55 }),
            );
        }
        mesh
    }
}

/// Of `count` instants, and at least one.
fn peaks(sound: &Sound, first: u64, count: u64) -> Result<Peaks> {
    const BATCH: u64 = 1 << 14;
    let (voice, mut peaks) =
        (Voice::new(0, sound.pcm.rate, sound, Playing::PLAIN), Peaks::default());
    let end = first + count.max(1);
    for start in (first..end).step_by(BATCH as usize) {
        let mut levels = vec![[0; 2]; BATCH.min(end - start) as usize];
        voice.add_to(&mut levels, start)?;
        for (side, level) in levels.into_iter().flat_map(|both| both.into_iter().enumerate()) {
            peaks[side] = [peaks[side][0].min(level), peaks[side][1].max(level)];
        }
    }
    Ok(peaks)
}

/// A thumbnail of the start of a sound.
pub(in crate::browser) fn portrait(sound: &Sound, side: usize) -> ColorImage {
    let (height, frames) = (side * 2 / 3, sound.frames().min(GLIMPSE.1));
    let mut image = ColorImage::filled([side, height], Color32::TRANSPARENT);
    for x in 0..side {
        let (first, count) = (frames * x as u64 / side as u64, frames / side as u64);
        let [least, most] = peaks(sound, first, count.min(GLIMPSE.0)).unwrap_or_default()[0];
        let row = |level: i32| ((32_767 - level).max(0) as usize * height / 65_536).min(height - 1);
        (row(most)..=row(least)).for_each(|y| image[(x, y)] = look::COOL);
    }
    image
}
