//! The browser's colours and type, and the small widgets that its parts share.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, ComboBox, Context, FontDefinitions, FontFamily, FontId, Frame, Galley,
};
use eframe::egui::{Margin, Painter, Rect, RichText, Stroke, TextStyle, Theme, Ui, pos2, vec2};
use vestige_asset::{Error, text};

use super::jobs::Job;

pub(super) const ACCENT: Color32 = Color32::from_rgb(240, 184, 92);
pub(super) const DAMAGE: Color32 = Color32::from_rgb(244, 124, 116);
pub(super) const COOL: Color32 = Color32::from_rgb(110, 186, 232);
pub(super) const INK: Color32 = Color32::from_rgb(224, 227, 233);
pub(super) const FAINT: Color32 = Color32::from_rgb(142, 149, 163);
pub(super) const CHOSEN: Color32 = Color32::from_rgb(52, 74, 108);
pub(super) const RAISED: Color32 = Color32::from_rgb(43, 47, 57);
pub(super) const PANEL: Color32 = Color32::from_rgb(29, 32, 39);
pub(super) const WELL: Color32 = Color32::from_rgb(17, 19, 24);

pub(super) const BODY: FontId = FontId::proportional(14.0);
pub(super) const SMALL: FontId = FontId::proportional(12.0);
pub(super) const CODE: FontId = FontId::monospace(13.0);

/// No row is wide enough for more.
const MOST_LETTERS: usize = 400;

pub(super) fn install(context: &Context) {
    // The arrows and other signs are only in the font for code.
    let mut fonts = FontDefinitions::default();
    let for_code = fonts.families.get(&FontFamily::Monospace).cloned().unwrap_or_default();
    fonts
        .families
        .entry(FontFamily::Proportional)
        .or_default()
        .extend(for_code.into_iter().take(1));
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        let heading = FontId::proportional(20.0);
        style.text_styles.extend([
            (TextStyle::Body, BODY),
            (TextStyle::Button, BODY),
            (TextStyle::Small, SMALL),
            (TextStyle::Monospace, CODE),
            (TextStyle::Heading, heading),
        ]);
        let spacing = &mut style.spacing;
        (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 6.0), vec2(8.0, 3.0));
        (spacing.interact_size.y, spacing.combo_height) = (22.0, 420.0);
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (CHOSEN, Color32::WHITE);
        (visuals.weak_text_color, visuals.hyperlink_color) = (Some(FAINT), COOL);
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        (widgets.noninteractive.fg_stroke.color, widgets.inactive.fg_stroke.color) = (INK, INK);
        (widgets.inactive.weak_bg_fill, widgets.inactive.bg_fill) = (RAISED, RAISED);
        widgets.noninteractive.bg_stroke.color = RAISED;
        widgets.active.bg_stroke = Stroke::new(1.0, ACCENT);
    });
}

/// For the bars along the window's top and bottom.
pub(super) fn strip() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(8, 6))
}

/// For a panel inside a view.
pub(super) fn inset() -> Frame {
    Frame::new().inner_margin(6)
}

/// Text from media, with nothing in it that could reorder what is around it.
pub(super) fn tame(untrusted: &str) -> String {
    let shown = |c| if text::is_control(c) { ' ' } else { c };
    untrusted.chars().take(MOST_LETTERS).map(shown).collect()
}

/// `words` in at most so many rows of this width.
pub(super) fn fitted(
    painter: &Painter,
    words: &str,
    (font, colour): (FontId, Color32),
    (max_width, max_rows): (f32, usize),
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(tame(words), font, colour);
    job.wrap = TextWrapping { max_width, max_rows, break_anywhere: max_rows == 1, ..job.wrap };
    painter.layout_job(job)
}

/// Writes one row from the left of `area`, and gives what is left of that.
pub(super) fn write(painter: &Painter, area: Rect, words: &str, style: (FontId, Color32)) -> Rect {
    let galley = fitted(painter, words, style, (area.width(), 1));
    let size = galley.size();
    if area.width() > 10.0 {
        painter.galley(pos2(area.left(), area.center().y - size.y / 2.0), galley, INK);
    }
    area.with_min_x(area.left() + size.x + 8.0)
}

/// An error, in the place of what it has cost.
pub(super) fn trouble(ui: &mut Ui, error: &Error) {
    let frame = Frame::new().fill(DAMAGE.gamma_multiply(0.12)).corner_radius(4).inner_margin(8);
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.label(RichText::new(error.to_string()).color(DAMAGE));
    });
}

/// The first few of what has gone wrong, and of what is worth knowing.
pub(super) fn remarks(ui: &mut Ui, faults: &[Error], notes: &[String]) {
    const SHOWN: usize = 2;
    faults.iter().take(SHOWN).for_each(|fault| trouble(ui, fault));
    for note in notes.iter().take(SHOWN) {
        ui.weak(format!("Note: {}.", tame(note)));
    }
    let faults = faults.iter().skip(SHOWN).map(Error::to_string);
    let rest: Vec<String> = faults.chain(notes.iter().skip(SHOWN).cloned()).collect();
    if !rest.is_empty() {
        ui.menu_button(format!("{} more", rest.len()), |ui| {
            ui.label(rest[..rest.len().min(30)].join("\n"));
        });
    }
}

/// The result of `job`. Until there is one, says so in its place.
pub(super) fn awaited<'a, T>(ui: &mut Ui, job: &'a mut Job<T>) -> Option<&'a mut T> {
    match job.get() {
        Some(Ok(value)) => return Some(value),
        Some(Err(error)) => trouble(ui, error),
        None => meanwhile(ui, "Reading…"),
    }
    None
}

/// Fills the place of what is yet to come.
pub(super) fn meanwhile(ui: &mut Ui, words: &str) {
    ui.centered_and_justified(|ui| ui.weak(words));
}

/// One of `count` things. Gives whether another has been chosen.
pub(super) fn choice(
    ui: &mut Ui,
    label: &str,
    chosen: &mut usize,
    count: usize,
    name: impl Fn(usize) -> String,
) -> bool {
    let (before, caption) = (*chosen, ui.weak(label));
    let menu = ComboBox::from_id_salt(label).selected_text(tame(&name(before))).show_ui(ui, |ui| {
        let mut is_keyed = false;
        for index in 0..count {
            let row = ui.selectable_value(chosen, index, tame(&name(index)));
            if row.gained_focus() {
                row.scroll_to_me(None);
            }
            if row.clicked() {
                is_keyed = row.has_focus();
                ui.close();
            }
        }
        is_keyed
    });
    if menu.inner == Some(true) {
        menu.response.request_focus();
    }
    menu.response.labelled_by(caption.id);
    *chosen != before
}

/// Such as `1:07.25`.
pub(super) fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0) as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}
