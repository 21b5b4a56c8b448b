//! Who gets each key. Tab goes through every control; these are the short ways.

use eframe::egui::text::CCursorRange;
use eframe::egui::{EventFilter, Id, Key, Modifiers, Popup, Response, TextEdit, Ui};

/// For the page that lists them.
pub(super) const SHORTCUTS: [(&str, &str); 18] = [
    ("Ctrl+O, Ctrl+Shift+O", "Open a file, or a folder"),
    ("Ctrl+L", "Type a path"),
    ("Ctrl+F, Esc", "Search, and end the search"),
    ("Alt+Left, Alt+Right", "Back, forward"),
    ("Alt+Up", "The folder around the tree"),
    ("F6", "Between the tree and the view"),
    ("Tab, Shift+Tab", "The next control, the one before"),
    ("Arrows, Enter", "Move and open in a list; move a picture; turn a model"),
    ("1 to 9", "The views of what is chosen"),
    ("Ctrl+E", "Export"),
    ("Ctrl+C", "Copy the path"),
    ("+, -, 0", "Zoom in, out, to fit"),
    ("Space", "Play or pause"),
    (", and .", "The frame, picture, sound, animation, scene or page before, and after"),
    ("J, K", "Five seconds back, and on"),
    ("L, T", "A movie's next language; its tiles"),
    ("B", "What is behind a picture"),
    ("F5", "Play from here"),
];

/// The parts that take the arrow keys for themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Pane {
    Tree,
    /// The main part of a view.
    View,
    /// Its others.
    Aside(u8),
}

impl Pane {
    pub(super) fn id(self) -> Id {
        Id::unique(self)
    }
}

pub(super) fn focus(ui: &Ui, pane: Pane) {
    ui.memory_mut(|memory| memory.request_focus(pane.id()));
    ui.request_repaint();
}

/// The keys go to the tree whenever nothing else has them.
pub(super) fn keep_focus(ui: &Ui) {
    if ui.memory(|memory| memory.focused().is_none()) && !is_covered(ui) {
        focus(ui, Pane::Tree);
    }
}

/// Whether a menu or a dialog is open.
fn is_covered(ui: &Ui) -> bool {
    Popup::is_any_open(ui) || ui.memory(|memory| memory.top_modal_layer().is_some())
}

pub(super) fn switch_side(ui: &Ui) {
    let is_in_tree = ui.memory(|memory| memory.has_focus(Pane::Tree.id()));
    focus(ui, if is_in_tree { Pane::View } else { Pane::Tree });
}

/// Keeps the arrow keys from moving the focus off a pane. Gives whether it has the focus.
pub(super) fn hold_arrows(ui: &Ui, pane: &Response) -> bool {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(pane.id, arrows));
    if pane.gained_focus() {
        ui.request_repaint();
    }
    ui.memory(|memory| memory.has_focus(pane.id))
}

/// Takes a key that works even while text is typed.
pub(super) fn chord(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Puts the focus in a field that holds `text`, so that typing replaces it.
pub(super) fn type_over(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(&field.ctx, field.id);
    field.request_focus();
}

/// Takes the presses of a key, unless they are typed as text or are meant for a dialog.
pub(super) fn presses(ui: &Ui, key: Key) -> isize {
    if ui.text_edit_focused() || is_covered(ui) {
        return 0;
    }
    ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize
}

pub(super) fn pressed(ui: &Ui, key: Key) -> bool {
    presses(ui, key) > 0
}

/// The presses of `on`, less those of `back`.
pub(super) fn balance(ui: &Ui, back: Key, on: Key) -> isize {
    presses(ui, on) - presses(ui, back)
}

/// Moves `chosen` among `count` things by the comma and the full stop. Gives whether it moved.
pub(super) fn step(ui: &Ui, chosen: &mut usize, count: usize) -> bool {
    let next = chosen.saturating_add_signed(balance(ui, Key::Comma, Key::Period));
    let next = next.min(count.saturating_sub(1));
    std::mem::replace(chosen, next) != next
}

/// Whether Space was pressed, with no button in focus that it would press.
pub(super) fn space(ui: &Ui) -> bool {
    let panes = [Pane::Tree, Pane::View, Pane::Aside(0), Pane::Aside(1)].map(Pane::id);
    ui.memory(|memory| memory.focused()).is_none_or(|id| panes.contains(&id))
        && pressed(ui, Key::Space)
}
