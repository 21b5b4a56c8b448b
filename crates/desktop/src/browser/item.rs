//! The tree as far as it has been looked at. It holds names, and only a few open containers.
//!
//! Methods that say `known` never wait. The others read files, and are for jobs.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use vestige_asset::{Content, Error, ErrorKind, Result, text};
use vestige_catalog::{Kind, Thing};
use vestige_vfs::{Folder, Node};

use super::jobs::locked;

/// Each may hold a file open, or an unpacked floppy.
const OPEN_FOLDERS: usize = 24;
/// A longer text is searched only this far.
const SEARCHED_LETTERS: usize = 1 << 16;

/// A file or folder.
pub(super) struct Item {
    pub(super) id: u64,
    pub(super) name: String,
    pub(super) path: String,
    pub(super) size: Option<u64>,
    /// 0 for the top.
    pub(super) depth: usize,
    parent: Weak<Item>,
    ground: Arc<Ground>,
    glance: OnceLock<Glance>,
    inside: OnceLock<Inside>,
}

/// What a row shows of an item, and what a search looks at.
pub(super) struct Glance {
    pub(super) kind: Kind,
    pub(super) format: &'static str,
    pub(super) title: Option<String>,
    pub(super) is_damaged: bool,
    /// Whether a thumbnail is worth trying for.
    pub(super) may_be_pictured: bool,
    /// The text that its format gives, folded.
    pub(super) words: String,
}

#[derive(Default)]
pub(super) struct Inside {
    pub(super) items: Vec<Arc<Item>>,
    pub(super) faults: Vec<Error>,
}

/// What all the items of a tree are reached from.
struct Ground {
    top: Node,
    /// What the user named, as it was to be read.
    asked: Thing,
    /// By their items' ids, the latest first.
    folders: Mutex<VecDeque<(u64, Folder)>>,
}

impl Item {
    /// The top of a tree that starts at the outermost container of `asked`, and the item of that.
    pub(super) fn plant(asked: Thing) -> [Arc<Self>; 2] {
        let outwards = std::iter::successors(Some(&asked.node), |node| node.parent()?.origin());
        let (top, path) =
            (outwards.last().unwrap_or(&asked.node).clone(), asked.node.path().to_owned());
        let ground = Arc::new(Ground { top: top.clone(), asked, folders: Mutex::default() });
        let top = Self::new(&top, None, &ground);
        top.glance();
        [top.clone(), top.find(&path).unwrap_or(top)]
    }

    fn new(node: &Node, parent: Option<&Arc<Self>>, ground: &Arc<Ground>) -> Arc<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let is_folder = matches!(node.content(), Content::Folder(_));
        let glance = is_folder.then(|| Glance::of(&Thing::examine(node, None)));
        Arc::new(Self {
            id: COUNT.fetch_add(1, Relaxed),
            name: node.name().to_owned(),
            path: node.path().to_owned(),
            size: node.size(),
            depth: parent.map_or(0, |parent| parent.depth + 1),
            parent: parent.map_or_else(Weak::new, Arc::downgrade),
            ground: ground.clone(),
            glance: glance.map_or_else(OnceLock::new, OnceLock::from),
            inside: OnceLock::new(),
        })
    }

    pub(super) fn parent(&self) -> Option<Arc<Self>> {
        self.parent.upgrade()
    }

    pub(super) fn known_glance(&self) -> Option<&Glance> {
        self.glance.get()
    }

    pub(super) fn known_inside(&self) -> Option<&Inside> {
        self.inside.get()
    }

    pub(super) fn is_known_container(&self) -> bool {
        self.known_glance().is_some_and(|glance| glance.kind == Kind::Container)
    }

    /// Its name, with its archive's if it is only a number, and its title if one is known.
    pub(super) fn caption(&self) -> String {
        let archive = self.parent().filter(|_| self.name.parse::<f32>().is_ok());
        let above = archive.map_or(String::new(), |archive| format!("{} / ", archive.name));
        let title = self.known_glance().and_then(|glance| glance.title.as_ref());
        format!("{above}{}{}", self.name, title.map_or(String::new(), |title| format!(": {title}")))
    }

    pub(super) fn examine(&self) -> Result<Thing> {
        let Ground { top, asked, .. } = &*self.ground;
        if self.path == asked.node.path() {
            return Ok(asked.clone());
        }
        if self.depth == 0 {
            return Ok(asked.examine_inside(top));
        }
        let gone = || Error::new(ErrorKind::NotFound, "it is no longer there").in_path(&self.path);
        let node = self.parent().ok_or_else(gone)?.folder()?.find(&self.name)?.ok_or_else(gone)?;
        Ok(asked.examine_inside(&node))
    }

    pub(super) fn glance(&self) -> &Glance {
        self.glance.get_or_init(|| self.examine().map_or(Glance::LOST, |thing| Glance::of(&thing)))
    }

    pub(super) fn inside(self: &Arc<Self>) -> &Inside {
        let list = || -> Result<Inside> {
            let folder = self.folder()?;
            let item = |node: &Node| Self::new(node, Some(self), &self.ground);
            Ok(Inside {
                items: folder.things()?.iter().map(item).collect(),
                faults: folder.faults(),
            })
        };
        let failed = |error| Inside { items: Vec::new(), faults: vec![error] };
        self.inside.get_or_init(|| list().unwrap_or_else(failed))
    }

    /// The item at `path`, if that is this one's or goes on from it.
    pub(super) fn find(self: &Arc<Self>, path: &str) -> Option<Arc<Self>> {
        let is_separator = std::path::is_separator;
        let rest = path.strip_prefix(&self.path)?;
        let is_closed = self.path.ends_with(|c| is_separator(c) || c == ':');
        if !(is_closed || rest.is_empty() || rest.starts_with(is_separator)) {
            return None;
        }
        let mut steps = rest.split(is_separator).filter(|step| !step.is_empty());
        steps.try_fold(self.clone(), |item, step| {
            let node = item.folder().ok()?.find(step).ok()??;
            item.glance();
            item.inside().items.iter().find(|inner| inner.name == node.name()).cloned()
        })
    }

    fn folder(&self) -> Result<Folder> {
        let known = {
            let mut folders = locked(&self.ground.folders);
            let place = folders.iter().position(|(id, _)| *id == self.id);
            place
                .and_then(|place| folders.remove(place))
                .inspect(|it| folders.push_front(it.clone()))
        };
        if let Some((_, folder)) = known {
            return Ok(folder);
        }
        let folder = self.examine()?.enter()?;
        let mut folders = locked(&self.ground.folders);
        folders.push_front((self.id, folder.clone()));
        folders.truncate(OPEN_FOLDERS);
        Ok(folder)
    }
}

impl Glance {
    const LOST: Self = Self {
        kind: Kind::Other,
        format: "unknown",
        title: None,
        is_damaged: true,
        may_be_pictured: false,
        words: String::new(),
    };

    fn of(thing: &Thing) -> Self {
        let words = thing.format.and_then(|_| thing.text()).unwrap_or_default();
        let kind = Kind::of(thing);
        let is_plain = matches!(kind, Kind::Container | Kind::Text | Kind::Other);
        Self {
            kind,
            format: thing.format_id(),
            title: thing.title(),
            is_damaged: !thing.faults.is_empty(),
            may_be_pictured: !is_plain || thing.has_site(),
            words: text::fold(&words[..words.floor_char_boundary(SEARCHED_LETTERS)]),
        }
    }
}
