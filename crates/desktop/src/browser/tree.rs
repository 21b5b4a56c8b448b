//! The left side: the tree, or what a search has found in it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use eframe::egui::{Align2, Key, Modifiers, Painter, Rect, TextEdit, Ui, pos2, vec2};
use vestige_asset::text;
use vestige_catalog::Kind;

use super::item::Item;
use super::jobs::{Job, Lane};
use super::keys::{self, Pane};
use super::list::{Deeds, List, Shape};
use super::search::{Query, Search, Sieve};
use super::{Tools, Wish, icons, look};

const INDENT: f32 = 16.0;
const ROW: f32 = 26.0;
const RESULT: f32 = 42.0;

pub(super) struct Tree {
    top: Arc<Item>,
    /// The ids of the containers that are open.
    open: HashSet<u64>,
    listings: HashMap<u64, Job<()>>,
    /// `None` when they must be worked out again.
    rows: Option<Vec<Arc<Item>>>,
    chosen: u64,
    list: List,
    query: Query,
    search: Option<(Search, List)>,
}

impl Tree {
    pub(super) fn new(top: Arc<Item>) -> Self {
        Self {
            open: HashSet::from([top.id]),
            listings: HashMap::new(),
            rows: None,
            chosen: top.id,
            list: List::default(),
            query: Query::default(),
            search: None,
            top,
        }
    }

    pub(super) fn top(&self) -> Arc<Item> {
        self.top.clone()
    }

    /// Opens everything above `item`, and scrolls to it.
    pub(super) fn reveal(&mut self, item: &Item) {
        for above in std::iter::successors(item.parent(), |item| item.parent()) {
            if self.open.insert(above.id) {
                self.rows = None;
            }
        }
        self.chosen = item.id;
        self.find_cursor();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        ui.add_space(6.0);
        let before = self.query.clone();
        self.query_controls(ui);
        if self.query != before {
            let search = Search::start(&self.query, self.top(), &tools.workers);
            self.search = search.map(|search| (search, List::default()));
        }
        match &mut self.search {
            Some((search, list)) => results(ui, search, list, &self.top, tools),
            None => self.branches(ui, tools),
        }
    }

    fn query_controls(&mut self, ui: &mut Ui) {
        let words = TextEdit::singleline(&mut self.query.words).hint_text("Search names and text");
        let words = ui.add(words.desired_width(f32::INFINITY));
        if keys::chord(ui, Modifiers::COMMAND, Key::F) {
            keys::type_over(&words, &self.query.words);
        }
        // By now Esc has taken the focus from whatever had it.
        let was_in_list = ui.memory(|memory| memory.had_focus_last_frame(Pane::Tree.id()));
        if (words.lost_focus() && keys::chord(ui, Modifiers::NONE, Key::Escape))
            || (was_in_list && keys::pressed(ui, Key::Escape))
        {
            self.query = Query::default();
            keys::focus(ui, Pane::Tree);
        }
        if (words.lost_focus() && keys::chord(ui, Modifiers::NONE, Key::Enter))
            || (words.has_focus() && ui.input(|input| input.key_pressed(Key::ArrowDown)))
        {
            keys::focus(ui, Pane::Tree);
        }
        let kinds = Kind::ALL.map(|kind| (Sieve::Only(kind), icons::name(kind)));
        let sieves =
            [&[(Sieve::All, "Everything")], &kinds[..], &[(Sieve::Damaged, "Damaged")]].concat();
        let mut chosen = sieves.iter().position(|it| it.0 == self.query.sieve).unwrap_or(0);
        ui.horizontal(|ui| {
            look::choice(ui, "Show", &mut chosen, sieves.len(), |index| sieves[index].1.into());
            self.query.sieve = sieves[chosen].0;
            if let Some((search, _)) = &mut self.search {
                ui.weak(search.update());
            }
        });
    }

    fn branches(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let listing = self.listings.len();
        self.listings.retain(|_, job| job.get().is_none());
        if self.listings.len() < listing || self.rows.is_none() {
            let mut rows = Vec::new();
            self.add_rows(self.top(), &mut rows, tools);
            self.rows = Some(rows);
            self.find_cursor();
        }
        let (rows, open) = (self.rows.as_deref().unwrap_or_default(), &self.open);
        let deeds =
            self.list.show(ui, (Pane::Tree, Shape::rows(ROW)), rows.len(), |painter, at, row| {
                branch(painter, &rows[at], open.contains(&rows[at].id), row, tools)
            });
        if let Some(item) = self.list.cursor().map(|cursor| rows[cursor].clone()) {
            self.obey(ui, &deeds, item, tools);
        }
    }

    fn obey(&mut self, ui: &Ui, deeds: &Deeds, item: Arc<Item>, tools: &mut Tools) {
        let arrow = item.depth as f32 * INDENT;
        let is_on_arrow =
            deeds.clicked_at.is_some_and(|x| (arrow..arrow + INDENT + 4.0).contains(&x));
        let sideways =
            if deeds.has_focus { keys::balance(ui, Key::ArrowLeft, Key::ArrowRight) } else { 0 };
        let is_open = self.open.contains(&item.id) && item.is_known_container();
        // What has not been glanced at yet may turn out to be a container.
        let may_open = item.is_known_container() || item.known_glance().is_none();
        let is_turned =
            is_on_arrow || deeds.opened.is_some() || sideways == if is_open { -1 } else { 1 };
        let next = match sideways {
            _ if is_turned && may_open => {
                if is_open {
                    self.open.remove(&item.id)
                } else {
                    self.open.insert(item.id)
                };
                self.rows = None;
                Some(item)
            }
            ..0 => item.parent(),
            1.. => item.known_inside().and_then(|inside| inside.items.first().cloned()),
            0 => deeds.moved_to.map(|_| item),
        };
        tools.wishes.extend(next.map(Wish::Choose));
    }

    fn add_rows(&mut self, item: Arc<Item>, rows: &mut Vec<Arc<Item>>, tools: &Tools) {
        rows.push(item.clone());
        if !self.open.contains(&item.id) {
            return;
        }
        if let Some(inside) = item.known_inside() {
            return inside.items.iter().for_each(|inner| self.add_rows(inner.clone(), rows, tools));
        }
        self.listings.entry(item.id).or_insert_with(|| {
            tools.workers.start(Lane::Front, move |_| {
                item.inside();
                Ok(())
            })
        });
    }

    fn find_cursor(&mut self) {
        if let Some(rows) = &self.rows {
            self.list.point_at(rows.iter().position(|row| row.id == self.chosen));
        }
    }
}

fn branch(
    painter: &Painter,
    item: &Arc<Item>,
    is_open: bool,
    row: Rect,
    tools: &mut Tools,
) -> String {
    let left = row.left() + item.depth as f32 * INDENT + 2.0;
    if item.is_known_container() {
        let (place, arrow) =
            (pos2(left + INDENT / 2.0, row.center().y), if is_open { "▾" } else { "▸" });
        painter.text(place, Align2::CENTER_CENTER, arrow, look::CODE, look::FAINT);
    }
    let rest = picture(painter, item, row.with_min_x(left + INDENT), tools);
    let size = item.size.map(text::size).unwrap_or_default();
    let end = rest.right_center() - vec2(10.0, 0.0);
    let size = painter.text(end, Align2::RIGHT_CENTER, size, look::SMALL, look::FAINT);
    names(painter, item, rest.with_max_x(size.left() - 6.0))
}

fn results(ui: &mut Ui, search: &Search, list: &mut List, top: &Item, tools: &mut Tools) {
    let shape = (Pane::Tree, Shape::rows(RESULT));
    let deeds = list.show(ui, shape, search.found.len(), |painter, index, row| {
        let item = &search.found[index];
        let rest = picture(painter, item, row.shrink(3.0), tools);
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.55);
        let below = item.path.get(top.path.len()..).unwrap_or_default().trim_start_matches('/');
        look::write(painter, lower, below, (look::SMALL, look::FAINT));
        names(painter, item, upper);
        below.to_owned()
    });
    tools.wishes.extend(deeds.moved_to.map(|index| Wish::Choose(search.found[index].clone())));
}

/// Draws a square at the left of `row`, and gives the rest.
fn picture(painter: &Painter, item: &Arc<Item>, row: Rect, tools: &mut Tools) -> Rect {
    let (square, rest) = row.split_left_right_at_x(row.left() + row.height());
    tools.previews.paint(item, painter, square.shrink(1.0), &tools.workers);
    rest.with_min_x(rest.left() + 5.0)
}

fn names(painter: &Painter, item: &Item, area: Rect) -> String {
    let glance = item.known_glance();
    let colour = if glance.is_some_and(|it| it.is_damaged) { look::DAMAGE } else { look::INK };
    let rest = look::write(painter, area, &item.name, (look::BODY, colour));
    if let Some(title) = glance.and_then(|glance| glance.title.as_ref()) {
        look::write(painter, rest, title, (look::BODY, look::FAINT));
    }
    item.name.clone()
}
