//! A chart: strips that stand one above another, and share the axis along the bottom.

use super::axis::Axis;
use crate::notation;
use glam::{DVec2, dvec2};
use std::fmt::Write;

/// A chart that is being drawn.
pub struct Chart {
    markup: String,
    across: Axis,
    /// The upright axis of the last strip.
    up: Axis,
}

/// A place along an axis, in per cent.
fn percent(share: f64) -> String {
    notation::exact((1e4 * share).round() / 100.0)
}

impl Chart {
    pub fn new(across: Axis) -> Self {
        Self { markup: String::new(), across, up: across }
    }

    /// Begins a strip, under those that there are. A `cursor` that is a number gets an upright line.
    pub fn strip(&mut self, title: &str, up: Axis, cursor: f64) {
        self.up = up;
        let close = if self.markup.is_empty() { "" } else { "</svg>" };
        _ = write!(self.markup, r#"{close}<svg><text class="unit" dy="-.4em">{title}</text>"#);
        for tick in up.ticks() {
            let (share, label) = up.tick(tick);
            let y = percent(1.0 - share);
            _ = write!(
                self.markup,
                r#"<line class="at-{label}" x2="100%" y1="{y}%" y2="{y}%"/><text x="-5" y="{y}%" dy=".35em">{label}</text>"#
            );
        }
        if cursor.is_finite() {
            let x = percent(self.across.share(cursor));
            _ = write!(self.markup, r#"<line class="cursor" x1="{x}%" x2="{x}%" y2="100%"/>"#);
        }
    }

    /// Joins `points` in the last strip or, if they are `dots`, marks them. Any that is not finite is left out.
    pub fn draw(&mut self, points: &[DVec2], class: &str, are_dots: bool) {
        let mut path = String::new();
        for point in points.iter().filter(|point| (point.x + point.y).is_finite()) {
            let place = dvec2(self.across.share(point.x), 1.0 - self.up.share(point.y));
            _ = if are_dots {
                write!(
                    self.markup,
                    r#"<circle class="{class}" cx="{}%" cy="{}%" r="3.5"/>"#,
                    percent(place.x),
                    percent(place.y)
                )
            } else {
                // Whole numbers are quicker to write.
                write!(path, "{} {} ", (1e4 * place.x) as i32, (1e4 * place.y) as i32)
            };
        }
        _ = write!(
            self.markup,
            r#"<svg viewBox="0 0 1e4 1e4" preserveAspectRatio="none"><polyline class="{class}" points="{path}"/></svg>"#
        );
    }

    /// Labels the axis along the bottom, which is time if it has no `title`. Gives an `svg` for each strip, and the title.
    pub fn finish(mut self, title: &str) -> String {
        for tick in self.across.ticks() {
            let (share, label) = self.across.tick(tick);
            let (x, unit) = (percent(share), if title.is_empty() && share > 0.99 { " s" } else { "" });
            _ = write!(self.markup, r#"<text class="across" x="{x}%" y="100%" dy="1.3em">{label}{unit}</text>"#);
        }
        self.markup + "</svg><p>" + title + "</p>"
    }
}
