//! A thread that gives the frame that was asked for last, and in its idle time prepares for any.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use vestige_asset::{Error, Movie, Result, Seeker, Still};

use crate::browser::jobs::{Errand, Job, Lane, Workers, locked};
use crate::browser::poster::{self, Poster};

type Slide = Result<(Still, Poster)>;

pub(super) struct Projector {
    orders: Sender<usize>,
    asked: Option<usize>,
    latest: Arc<Mutex<Option<Slide>>>,
    _thread: Job<()>,
}

impl Projector {
    pub(super) fn new(movie: Arc<dyn Movie>, workers: &Workers) -> Self {
        let ((orders, ordered), latest) = (channel(), Arc::new(Mutex::new(None)));
        let slot = latest.clone();
        let thread = workers.start(Lane::Alone, move |errand| {
            project(&*movie, &ordered, &slot, &errand);
            Ok(())
        });
        Self { orders, asked: None, latest, _thread: thread }
    }

    /// Asks for frame `number`, and gives any frame that has been made since the last call.
    pub(super) fn ask(&mut self, number: usize) -> Option<Slide> {
        if self.asked.replace(number) != Some(number) {
            self.orders.send(number).ok();
        }
        locked(&self.latest).take()
    }
}

/// Ends when the orders do.
fn project(
    movie: &dyn Movie,
    orders: &Receiver<usize>,
    slot: &Mutex<Option<Slide>>,
    errand: &Errand,
) {
    let (mut seeker, next) = (Seeker::new(movie), Cell::new(orders.recv().ok()));
    let latest = || {
        next.set(orders.try_iter().last().or(next.get()));
        next.get()
    };
    while errand.is_wanted() {
        let Some(number) = latest() else {
            if !seeker.survey() {
                next.set(orders.recv().ok());
            }
            continue;
        };
        next.set(None);
        // A later frame is no reason to stop: a slow machine would never show any.
        let is_wanted = || errand.is_wanted() && latest().is_none_or(|next| next > number);
        let slide = match seeker.frame(number, is_wanted).transpose() {
            Some(still) => still.map(|still| {
                let image = poster::frame_in_colour(&still, movie.shape().width);
                (still, Poster::new(&errand.context, image))
            }),
            None if is_wanted() => {
                Err(Error::damaged(format!("the movie ends before frame {number}")))
            }
            None => continue,
        };
        *locked(slot) = Some(slide);
        errand.context.request_repaint();
    }
}
