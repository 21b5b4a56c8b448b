//! A picture's place on the screen: zoomed and moved by the mouse and the keys.

use eframe::egui::emath::RectTransform;
use eframe::egui::{Align2, Key, Painter, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2};
use eframe::egui::{WidgetInfo, vec2};

use super::keys::{self, Pane};
use super::look;

const ZOOMS: (f32, f32) = (1.0 / 32.0, 64.0);
/// Something small is enlarged no more than this to fit.
const MOST_FITTED: f32 = 12.0;
/// How far an arrow key goes, in points.
const STRIDE: f32 = 48.0;

/// What the user has done to an area that can be dragged and zoomed.
pub(super) struct Handling {
    pub(super) response: Response,
    pub(super) painter: Painter,
    /// By the mouse, or as if by it.
    pub(super) drag: Vec2,
    pub(super) zoom: f32,
    pub(super) is_reset: bool,
}

impl Handling {
    /// Takes all that is left of `ui`.
    pub(super) fn of(ui: &mut Ui, name: &str) -> Self {
        let (_, area) = ui.allocate_space(ui.available_size().max(Vec2::splat(32.0)));
        let response = ui.interact(area, Pane::View.id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        if response.is_pointer_button_down_on() || response.clicked() {
            keys::focus(ui, Pane::View);
        }
        let painter = ui.painter_at(area);
        painter.rect_filled(area, 4, look::WELL);
        let mut drag = response.drag_delta();
        if keys::hold_arrows(ui, &response) {
            ui.painter().rect_stroke(area, 4, (1.0, look::ACCENT), StrokeKind::Outside);
            let across = keys::balance(ui, Key::ArrowRight, Key::ArrowLeft) as f32;
            drag += STRIDE * vec2(across, keys::balance(ui, Key::ArrowDown, Key::ArrowUp) as f32);
        }
        let steps = keys::balance(ui, Key::Minus, Key::Plus) + keys::presses(ui, Key::Equals);
        let wheel = ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta().y / 250.0).exp());
        let zoom = 2f32.powf(steps as f32 / 2.0) * if response.hovered() { wheel } else { 1.0 };
        let is_reset = keys::pressed(ui, Key::Num0) || response.double_clicked();
        Self { response, painter, drag, zoom, is_reset }
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    /// The pixel in the middle, and the points to a pixel. `None` while it is fitted.
    stance: Option<(Pos2, f32)>,
    /// What is fitted, if not the whole picture.
    subject: Option<Rect>,
}

/// Where a picture is in one frame.
pub(super) struct Lens {
    pub(super) response: Response,
    pub(super) painter: Painter,
    /// From the picture's pixels to the screen.
    pub(super) screen: RectTransform,
}

impl Canvas {
    /// Fits a part of the picture, or all of it.
    pub(super) fn fit(&mut self, subject: Option<Rect>) {
        *self = Self { stance: None, subject };
    }

    /// Brings `pixel` to the middle unless it is in sight.
    pub(super) fn bring(&mut self, pixel: Pos2, lens: &Lens) {
        if !lens.response.rect.shrink(16.0).contains(lens.screen * pixel) {
            self.stance = Some((pixel, lens.zoom()));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, name: &str, size: Vec2) -> Lens {
        let Handling { response, painter, drag, zoom: factor, is_reset } = Handling::of(ui, name);
        let whole = Rect::from_min_size(Pos2::ZERO, size.max(Vec2::splat(1.0)));
        if is_reset {
            self.fit(None);
        }
        let (area, subject) = (response.rect, self.subject.unwrap_or(whole));
        let most =
            (area.shrink(8.0).size() / subject.size()).min_elem().clamp(ZOOMS.0, MOST_FITTED);
        let fitted = (subject.center(), if most >= 2.0 { most.floor() } else { most });
        let (mut middle, mut zoom) = self.stance.unwrap_or(fitted);
        if drag != Vec2::ZERO || factor != 1.0 {
            let pivot = response.hover_pos().map_or(Vec2::ZERO, |at| at - area.center());
            let next = (zoom * factor).clamp(ZOOMS.0, ZOOMS.1);
            middle = whole.union(subject).clamp(middle + pivot / zoom - (pivot + drag) / next);
            (zoom, self.stance) = (next, Some((middle, next)));
        }
        let corner = (area.center() - middle.to_vec2() * zoom).round();
        let screen =
            RectTransform::from_to(whole, Rect::from_min_size(corner, whole.size() * zoom));
        Lens { response, painter, screen }
    }
}

impl Lens {
    pub(super) fn zoom(&self) -> f32 {
        self.screen.scale().x
    }

    /// The pixel under the mouse.
    pub(super) fn hovered(&self) -> Option<Pos2> {
        self.response.hover_pos().map(|at| self.screen.inverse() * at)
    }

    /// Writes the zoom and `words` in a corner.
    pub(super) fn caption(&self, words: &str) {
        let words = format!("{:.0}%   {words}", self.zoom() * 100.0);
        let corner = self.response.rect.left_bottom() + vec2(10.0, -8.0);
        let galley = self.painter.layout_no_wrap(words.trim_end().into(), look::SMALL, look::INK);
        let place = Align2::LEFT_BOTTOM.anchor_size(corner, galley.size());
        self.painter.rect_filled(place.expand(4.0), 4, look::WELL.gamma_multiply(0.85));
        self.painter.galley(place.min, galley, look::INK);
    }
}
