//! Glances and thumbnails, made only for what is on the screen.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Painter, Rect, Vec2};
use vestige_asset::{Asset, Movie, Seeker};
use vestige_catalog::{Kind, Thing};

use super::item::Item;
use super::jobs::{Errand, Job, Lane, Workers};
use super::poster::{self, Poster};
use super::views::{self, Sheet};
use super::{icons, look};

/// The longest side of a thumbnail.
const SIDE: usize = 112;
/// About 50 MB of them.
const KEPT: usize = 1000;
/// A movie is shown by its middle frame or this one, as most start in the dark.
const LATEST_FRAME: usize = 60;

/// Each job is kept with the frame in which it was last asked for.
#[derive(Default)]
pub(super) struct Previews {
    frame: u64,
    glances: HashMap<u64, (u64, Job<()>)>,
    thumbnails: HashMap<u64, (u64, Job<Option<Poster>>)>,
}

impl Previews {
    /// Draws the thumbnail of `item` or, for lack of one, the icon of its kind.
    pub(super) fn paint(
        &mut self,
        item: &Arc<Item>,
        painter: &Painter,
        area: Rect,
        workers: &Workers,
    ) {
        let Some(glance) = item.known_glance() else { return self.ask_for_glance(item, workers) };
        match glance.may_be_pictured.then(|| self.thumbnail(item, workers)).flatten() {
            Some(poster) => {
                let most = (area.size() / poster.size).min_elem();
                let size = poster.size * if most > 1.0 { most.floor() } else { most };
                poster.paint(painter, Rect::from_center_size(area.center(), size));
            }
            None => {
                let colour = match glance.kind {
                    _ if glance.is_damaged => look::DAMAGE,
                    Kind::Container if item.size.is_some() => icons::ARCHIVE,
                    kind => icons::tint(kind),
                };
                let side = (area.height() / 2.0).max(16.0);
                let area = Rect::from_center_size(area.center(), Vec2::splat(side));
                icons::paint(painter, glance.kind, area, colour);
            }
        }
    }

    /// Gives up what has scrolled away unfinished, and forgets the oldest of the rest.
    pub(super) fn end_frame(&mut self) {
        let now = self.frame;
        self.glances.retain(|_, (asked, _)| *asked == now);
        self.thumbnails.retain(|_, (asked, job)| *asked == now || job.get().is_some());
        if self.thumbnails.len() > KEPT {
            let mut ages: Vec<u64> = self.thumbnails.values().map(|(asked, _)| *asked).collect();
            let (_, &mut middle, _) = ages.select_nth_unstable(KEPT / 2);
            self.thumbnails.retain(|_, (asked, _)| *asked > middle || *asked == now);
        }
        self.frame += 1;
    }

    fn ask_for_glance(&mut self, item: &Arc<Item>, workers: &Workers) {
        let start = || {
            let item = item.clone();
            let work = move |_| {
                item.glance();
                Ok(())
            };
            (0, workers.start(Lane::Glances, work))
        };
        self.glances.entry(item.id).or_insert_with(start).0 = self.frame;
    }

    fn thumbnail(&mut self, item: &Arc<Item>, workers: &Workers) -> Option<&Poster> {
        let start = || {
            let item = item.clone();
            let work = move |errand: Errand| {
                let image =
                    likeness(&item.examine()?, &errand).filter(|it| !it.pixels().is_empty());
                Ok(image.map(|image| Poster::new(&errand.context, shrunk(&image))))
            };
            (0, workers.start(Lane::Thumbnails, work))
        };
        let (asked, job) = self.thumbnails.entry(item.id).or_insert_with(start);
        *asked = self.frame;
        job.value()?.as_ref()
    }
}

fn likeness(thing: &Thing, errand: &Errand) -> Option<ColorImage> {
    let picture = || Sheet::of(thing).ok().map(|sheet| sheet.in_colour(None));
    let other = |part: &Asset| match part {
        Asset::Movie(movie) => early_frame(&**movie, errand),
        Asset::Model(build) => Some(views::model_portrait(build().ok()?.model, SIDE)),
        Asset::Sounds(sounds) => Some(views::waveform_portrait(sounds.first()?, SIDE)),
        _ => None,
    };
    let site = || {
        let site = thing.site()?;
        Some(poster::in_colour(&site.picture.ok()?.image, site.palette.as_deref()))
    };
    picture().or_else(|| thing.parts().iter().find_map(other)).or_else(site)
}

fn early_frame(movie: &dyn Movie, errand: &Errand) -> Option<ColorImage> {
    let number = (movie.shape().frames / 2).min(LATEST_FRAME);
    let still = Seeker::new(movie).frame(number, || errand.is_wanted()).ok()??;
    Some(poster::frame_in_colour(&still, movie.shape().width))
}

/// Each pixel is the mean of four of those that it stands for.
fn shrunk(image: &ColorImage) -> ColorImage {
    let (width, height) = (image.width(), image.height());
    let step = width.max(height).div_ceil(SIDE);
    let size = [width.div_ceil(step), height.div_ceil(step)];
    let mean = |at: usize| {
        let (left, top) = (at % size[0] * step, at / size[0] * step);
        let samples = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| {
            image[((left + x * step / 2).min(width - 1), (top + y * step / 2).min(height - 1))]
        });
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| {
            (samples.iter().map(|it| u16::from(it[channel])).sum::<u16>() / 4) as u8
        });
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    ColorImage::new(size, (0..size[0] * size[1]).map(mean).collect())
}
