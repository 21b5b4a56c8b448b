//! Work on other threads, which is given up when its result is no longer wanted.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use eframe::egui::Context;
use vestige_asset::{Error, Result};

type Task = Box<dyn FnOnce() + Send>;

/// Slow work waits only for work of its own sort.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    /// What the user has just asked to see.
    Front,
    /// What each row is.
    Glances,
    Thumbnails,
    /// A thread of its own, for what may go on for long.
    Alone,
}

/// The threads of each lane but the last.
const THREADS: [usize; 3] = [3, 1, 2];

/// Cheap to clone. The threads end with the last.
#[derive(Clone)]
pub(super) struct Workers {
    queues: [Sender<Task>; 3],
    context: Context,
}

/// What a job's work can ask and do.
pub(super) struct Errand {
    wanted: Weak<()>,
    /// For textures, and to say that there is something new to draw.
    pub(super) context: Context,
}

/// A result to come. Dropping it gives up the work.
pub(super) struct Job<T> {
    coming: Receiver<Result<T>>,
    come: Option<Result<T>>,
    _wanted: Arc<()>,
}

impl Workers {
    pub(super) fn new(context: &Context) -> Self {
        Self { queues: THREADS.map(serve), context: context.clone() }
    }

    pub(super) fn start<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(Errand) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let ((done, coming), wanted) = (channel(), Arc::new(()));
        let errand = Errand { wanted: Arc::downgrade(&wanted), context: self.context.clone() };
        let task = move || {
            if errand.is_wanted() {
                let context = errand.context.clone();
                let outcome = catch_unwind(AssertUnwindSafe(|| work(errand)));
                let bug = || Error::unsupported("this has met a bug in vestige");
                done.send(outcome.unwrap_or_else(|_| Err(bug().advise("Please report it")))).ok();
                context.request_repaint();
            }
        };
        match self.queues.get(lane as usize) {
            Some(queue) => drop(queue.send(Box::new(task))),
            None => drop(thread::spawn(task)),
        }
        Job { coming, come: None, _wanted: wanted }
    }
}

fn serve(threads: usize) -> Sender<Task> {
    let (queue, tasks) = channel::<Task>();
    let tasks = Arc::new(Mutex::new(tasks));
    for tasks in std::iter::repeat_n(tasks, threads) {
        let next = move || locked(&tasks).recv().ok();
        thread::spawn(move || std::iter::from_fn(next).for_each(|task| task()));
    }
    queue
}

impl Errand {
    pub(super) fn is_wanted(&self) -> bool {
        self.wanted.strong_count() > 0
    }
}

impl<T> Job<T> {
    /// The result, once it has come.
    pub(super) fn get(&mut self) -> Option<&mut Result<T>> {
        self.come = self.take();
        self.come.as_mut()
    }

    /// The same, if it is no error.
    pub(super) fn value(&mut self) -> Option<&mut T> {
        self.get()?.as_mut().ok()
    }

    /// Gives the result once only.
    pub(super) fn take(&mut self) -> Option<Result<T>> {
        self.come.take().or_else(|| self.coming.try_recv().ok())
    }

    /// Empties `slot` if the job in it is done.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<Result<T>> {
        slot.as_mut()?.take().inspect(|_| *slot = None)
    }
}

/// What is behind these locks stays whole even if a job has stopped on a bug.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_is_dropped_in_its_queue_is_never_begun() {
        let workers = Workers::new(&Context::default());
        let ((release, gate), (report, begun)) = (channel::<()>(), channel());
        let _first = workers.start(Lane::Glances, move |_| Ok(gate.recv().ok()));
        let [stale, _fresh] = ["stale", "fresh"].map(|name| {
            let report = report.clone();
            workers.start(Lane::Glances, move |_| Ok(report.send(name).ok()))
        });
        drop((stale, release));
        assert_eq!(begun.recv(), Ok("fresh"));
    }
}
