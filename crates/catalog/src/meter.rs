//! Progress through work whose full size is only discovered on the way.

use vestige_vfs::Node;

use crate::Contents;

/// Is told how the work goes, from any thread.
pub trait Watcher: Sync {
    /// Work on the thing at `path` begins.
    fn begin(&self, path: &str);

    /// This `fraction` of the whole has been done since the last call.
    fn advance(&self, fraction: f64);
}

/// Nobody is watching.
impl Watcher for () {
    fn begin(&self, _: &str) {}

    fn advance(&self, _: f64) {}
}

/// A share of the whole. What has not been handed on is reported as done when it is dropped.
pub struct Meter<'a> {
    watcher: &'a dyn Watcher,
    share: f64,
    left: f64,
}

impl<'a> Meter<'a> {
    /// All of the work.
    pub fn whole(watcher: &'a dyn Watcher) -> Self {
        Self { watcher, share: 1.0, left: 1.0 }
    }

    /// See [`Watcher::begin`].
    pub fn begin(&self, path: &str) {
        self.watcher.begin(path);
    }

    /// Hands all of this share on to the entries of a folder. Opening a file costs about as much as
    /// reading 16 KiB.
    pub fn share_among(&mut self, nodes: &[Node]) -> Vec<Self> {
        let weight = |node: &Node| {
            let own = Contents::of(node.content());
            let parts: u64 = node.parts().iter().filter_map(Node::size).sum();
            own.bytes.saturating_add(parts).saturating_add(own.files << 14)
        };
        let weights: Vec<u64> = nodes.iter().map(weight).collect();
        let total = weights.iter().fold(0, |total: u64, &weight| total.saturating_add(weight));
        weights.into_iter().map(|weight| self.part(weight, total)).collect()
    }

    /// Hands on `weight` out of `total` of this share.
    pub fn part(&mut self, weight: u64, total: u64) -> Self {
        let share = (self.share * weight as f64 / total.max(1) as f64).min(self.left);
        self.left -= share;
        Self { watcher: self.watcher, share, left: share }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.watcher.advance(self.left);
    }
}
