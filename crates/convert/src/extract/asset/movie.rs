//! The files that a movie becomes.

use rayon::prelude::*;
use vestige_asset::Movie;

use super::{CHUNKS, FRAMES, Writer, padded};
use crate::frames::{self, Batches, Picture};
use crate::meter::Meter;
use crate::picture::indexed_png;
use crate::preview::Preview;
use crate::{Target, avi};

impl Writer<'_> {
    pub(super) fn avi(
        &mut self,
        movie: &dyn Movie,
        meter: &mut Meter,
        watch: impl FnMut(&Picture) + Send,
    ) {
        let place = self.destination.with_extension(Target::Avi.id());
        let faults = self.write(place, |sink| avi::write(movie, sink, meter, watch));
        self.note_faults(faults.into_iter().flatten());
    }

    pub(super) fn avi_and_preview(&mut self, movie: &dyn Movie, meter: &mut Meter) {
        let mut preview = Preview::new(movie.shape());
        self.avi(movie, meter, |picture| preview.watch(picture));
        match preview.png() {
            Some(Ok(file)) => self.bytes(Target::Png, &file),
            Some(Err(error)) => self.note_faults([error]),
            None => {}
        }
    }

    pub(super) fn frames(&mut self, movie: &dyn Movie, meter: &mut Meter) {
        let (shape, folder) = (movie.shape(), self.destination.with_extension(FRAMES));
        let (output, date) = (self.output, self.thing.node.date());
        let write = |Picture { number, pixels, palette }: &Picture| {
            let place = folder.join(&format!("{}.png", padded(*number, shape.frames)));
            output
                .write_bytes(&place, date, &indexed_png(pixels, shape.width, palette)?)
                .map(|()| place)
        };
        let (mut batches, size) = (Batches::new(movie), frames::room(shape).min(64));
        let mut batch = batches.next(size);
        while !batch.is_empty() && output.check().is_ok() {
            let _progress = meter.part(batch.len() as u64, shape.frames as u64);
            let (next, written) =
                rayon::join(|| batches.next(size), || batch.par_iter().map(write).collect());
            self.collect(written);
            batch = next;
        }
        self.note_faults(batches.faults());
    }

    /// Each is named after the frame that follows it, and its place among that frame's.
    pub(super) fn attachments(&mut self, movie: &dyn Movie) {
        let (count, folder) = (movie.shape().frames + 1, self.destination.with_extension(CHUNKS));
        let (output, date) = (self.output, self.thing.node.date());
        let attachments = movie.attachments();
        let numbered: Vec<_> = attachments
            .chunk_by(|a, b| a.frame == b.frame)
            .flat_map(|same| same.iter().enumerate())
            .collect();
        let results = numbered.par_iter().map(|(order, attachment)| {
            let place = folder.join(&format!(
                "{}-{order}-{}.bin",
                padded(attachment.frame, count),
                attachment.kind
            ));
            output.write(&place, date, |sink| attachment.bytes.copy_to(sink)).map(|()| place)
        });
        self.collect(results.collect());
    }
}
