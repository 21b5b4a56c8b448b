//! Actors, zones and points, drawn over their place.

use eframe::egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use vestige_catalog::{Mark, Marked};

use crate::browser::canvas::Lens;
use crate::browser::look;

/// How near to a mark a click must be, in points.
pub(super) const REACH: f32 = 14.0;
/// Marks that are closer together than this, on the whole, go without their numbers.
const ROOM_FOR_A_NUMBER: f32 = 40.0;

pub(super) fn colour(kind: Marked) -> Color32 {
    match kind {
        Marked::Actor => look::ACCENT,
        Marked::Zone => Color32::from_rgb(96, 220, 208),
        Marked::Point => Color32::from_rgb(236, 150, 230),
    }
}

/// The box around some marks.
pub(super) fn bounds<'a>(marks: impl Iterator<Item = &'a Mark>) -> Rect {
    Rect::from_points(&marks.map(|mark| Pos2::from(mark.at)).collect::<Vec<_>>())
}

/// Whether so many marks, spread over `area` of the screen, have room for their numbers.
pub(super) fn are_apart(count: usize, area: Rect) -> bool {
    count < 40 || area.area() > count as f32 * ROOM_FOR_A_NUMBER.powi(2)
}

pub(super) fn paint(mark: &Mark, lens: &Lens, is_chosen: bool, is_numbered: bool) {
    let (painter, at) = (&lens.painter, lens.screen * Pos2::from(mark.at));
    let colour = if is_chosen { Color32::WHITE } else { colour(mark.kind) };
    let edge = if is_chosen {
        Stroke::new(2.0, colour)
    } else {
        Stroke::new(1.0, colour.gamma_multiply(0.7))
    };
    for ends in &mark.edges {
        painter.line_segment(ends.map(|end| lens.screen * Pos2::from(end)), edge);
    }
    if !lens.response.rect.expand(REACH).contains(at) {
        return;
    }
    let (radius, rim) =
        (if is_numbered || is_chosen { 9.0 } else { 3.5 }, Stroke::new(1.5, look::WELL));
    match mark.kind {
        Marked::Actor => painter.circle(at, radius, colour, rim),
        Marked::Zone => {
            painter.rect_filled(Rect::from_center_size(at, Vec2::splat(1.7 * radius)), 2, colour)
        }
        Marked::Point => {
            let tips = [vec2(0.0, -1.1), vec2(1.1, 0.0), vec2(0.0, 1.1), vec2(-1.1, 0.0)];
            painter.add(Shape::convex_polygon(
                tips.map(|tip| at + tip * radius).into(),
                colour,
                rim,
            ))
        }
    };
    if is_numbered || is_chosen {
        painter.text(
            at,
            Align2::CENTER_CENTER,
            mark.number,
            FontId::monospace(10.0),
            Color32::BLACK,
        );
    }
}
