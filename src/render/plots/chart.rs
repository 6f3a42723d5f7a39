//! A chart: strips that stand one above another, and share the axis along the bottom.

use super::axis::Axis;
use crate::catalogue::{Argument, Message};
use crate::msg;
use glam::{DVec2, dvec2};
use maud::{Markup, html};

/// One strip of a chart, as it is being drawn.
pub struct Strip {
    across: Axis,
    up: Axis,
    layers: Vec<Markup>,
}

/// A place along an axis, as SVG takes it.
fn percent(share: f64) -> String {
    format!("{}%", (1e4 * share).round() / 100.0)
}

impl Strip {
    /// A strip with only its `title` and the ticks of its upright axis.
    pub fn new(title: impl Into<Argument>, across: Axis, up: Axis) -> Self {
        let frame = html! {
            text.unit dy="-.4em" { (title.into()) }
            @for tick in up.ticks() {
                @let (share, label) = up.tick(tick);
                @let y = percent(1.0 - share);
                line.at-0[tick == 0] x2="100%" y1=(y) y2=(y) {}
                text x="-5" y=(y) dy=".35em" { (label) }
            }
        };
        Self { across, up, layers: vec![frame] }
    }

    /// Draws an upright line at a value of the axis along the bottom.
    pub fn cursor(&mut self, value: f64) {
        let x = percent(self.across.share(value));
        self.layers.push(html! { line.cursor x1=(x) x2=(x) y2="100%" {} });
    }

    /// Joins `points`.
    pub fn line(&mut self, points: &[DVec2], class: &str) {
        // Whole numbers are quicker to write.
        let points = self.places(points).map(|place| format!("{} {} ", (1e4 * place.x) as i32, (1e4 * place.y) as i32));
        let points: String = points.collect();
        self.layers.push(html! {
            svg viewBox="0 0 1e4 1e4" preserveAspectRatio="none" { polyline class=(class) points=(points) {} }
        });
    }

    /// Marks each of `points`.
    pub fn dots(&mut self, points: &[DVec2], class: &str) {
        self.layers.push(html! {
            @for place in self.places(points) {
                circle class=(class) cx=(percent(place.x)) cy=(percent(place.y)) r="3.5" {}
            }
        });
    }

    /// Where `points` lie, in shares of the strip from its top left. Any that is not finite is left out.
    fn places(&self, points: &[DVec2]) -> impl Iterator<Item = DVec2> {
        let finite = points.iter().filter(|point| point.is_finite());
        finite.map(|point| dvec2(self.across.share(point.x), 1.0 - self.up.share(point.y)))
    }
}

/// An `svg` for each strip. Under the last is the axis along the bottom, which is time if it has no `title`.
pub fn chart(strips: &[Strip], title: Option<Message>) -> Markup {
    html! {
        @for (index, strip) in strips.iter().enumerate() {
            svg {
                @for layer in &strip.layers { (layer) }
                @for tick in strip.across.ticks().filter(|_| index + 1 == strips.len()) {
                    @let (share, label) = strip.across.tick(tick);
                    text.across x=(percent(share)) y="100%" dy="1.3em" {
                        @if title.is_none() && share > 0.99 { (msg!("axis-seconds", value = label)) } @else { (label) }
                    }
                }
            }
        }
        p { @if let Some(title) = &title { (title) } }
    }
}
