//! A chart: strips that stand one above another, and share the axis along the bottom.

use super::axis::Axis;
use crate::captions::quantities::time_title;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::render::palette::Colour;
use glam::{DVec2, dvec2};
use maud::{Markup, html};

/// What a line or a dot is drawn with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// The page's accent, for what an experiment has measured.
    Measured,
    /// The same, faintly, for what it measured in an earlier run.
    Earlier,
    /// The same, filling a shape.
    Bars,
    /// The page's ink, for a fitted curve.
    Fit,
    /// Grey and dashed.
    Theory,
    /// A colour.
    Solid(Colour),
    /// A colour that another line in the strip has already.
    Dotted(Colour),
}

impl Ink {
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Measured | Self::Solid(_) => "solid",
            Self::Earlier => "earlier",
            Self::Bars => "area",
            Self::Fit => "fit",
            Self::Theory => "theory",
            Self::Dotted(_) => "dotted",
        }
    }

    pub(super) fn style(self) -> String {
        match self {
            Self::Solid(colour) | Self::Dotted(colour) => format!("--colour:{};", colour.css()),
            _ => String::new(),
        }
    }
}

/// The words beside the end of a line.
pub(super) struct Label {
    /// How far down the strip that is, from 0 to 1.
    pub depth: f64,
    pub ink: Ink,
    pub name: Argument,
    value: Option<Argument>,
}

/// One strip of a chart, as it is being drawn.
pub struct Strip {
    pub(super) title: Message,
    across: Axis,
    up: Axis,
    /// How far along the bottom each tick lies, and its label.
    ticks: Vec<(f64, Argument)>,
    layers: Vec<Markup>,
    pub(super) labels: Vec<Label>,
}

/// A place along an axis, as SVG and CSS take it.
pub(super) fn percent(share: f64) -> String {
    format!("{}%", (1e4 * share).round() / 100.0)
}

impl Strip {
    /// A strip with only its `title` and the ticks of its upright axis.
    pub fn new(title: Message, across: Axis, up: Axis) -> Self {
        let frame = html! {
            @for tick in up.ticks() {
                @let (share, label) = up.tick(tick);
                @let y = percent(1.0 - share);
                line.at-0[tick == 0] x2="100%" y1=(y) y2=(y) {}
                text x="-5" y=(y) dy=".35em" { (label) }
            }
        };
        let ticks = across.ticks().map(|tick| across.tick(tick)).collect();
        Self { title, across, up, ticks, layers: vec![frame], labels: Vec::new() }
    }

    /// A strip that holds a `drawing` of cells. Their `ticks` along the bottom and those `up` the side are each a share of
    /// the way, and a label.
    pub fn of_cells(title: Message, ticks: Vec<(f64, Argument)>, up: Vec<(f64, Argument)>, drawing: Markup) -> Self {
        let frame = html! { @for (share, label) in up { text x="-5" y=(percent(1.0 - share)) dy=".35em" { (label) } } };
        let whole = Axis::between(0.0, 1.0, 0, 1.0);
        Self { title, across: whole, up: whole, ticks, layers: vec![frame, drawing], labels: Vec::new() }
    }

    /// Draws an upright line at a value of the axis along the bottom.
    pub fn cursor(&mut self, value: f64) {
        let x = percent(self.across.share(value));
        self.layers.push(html! { line.cursor x1=(x) x2=(x) y2="100%" {} });
    }

    /// Shades the part between two values of that axis.
    pub fn shade(&mut self, ends: [f64; 2]) {
        let [from, to] = ends.map(|end| self.across.share(end).clamp(0.0, 1.0));
        self.layers.push(html! { rect.stretch x=(percent(from)) width=(percent(to - from)) height="100%" {} });
    }

    /// Joins `points`.
    pub fn line(&mut self, points: &[DVec2], ink: Ink) {
        // Whole numbers are quicker to write.
        let points = self.places(points).map(|place| format!("{} {} ", (1e4 * place.x) as i32, (1e4 * place.y) as i32));
        let points: String = points.collect();
        self.layers.push(html! {
            svg viewBox="0 0 1e4 1e4" preserveAspectRatio="none" {
                polyline class=(ink.class()) style=(ink.style()) points=(points) {}
            }
        });
    }

    /// Draws theory's line at one `value`, from side to side.
    pub fn level(&mut self, value: f64) {
        self.line(&[dvec2(self.across.from, value), dvec2(self.across.to, value)], Ink::Theory);
    }

    /// Marks each of `points`.
    pub fn dots(&mut self, points: &[DVec2], ink: Ink) {
        self.layers.push(html! {
            @for place in self.places(points) {
                circle class=(ink.class()) style=(ink.style()) cx=(percent(place.x)) cy=(percent(place.y)) r="4" {}
            }
        });
    }

    /// Draws a ring round each of `points`, which leaves a dot there in sight.
    pub fn rings(&mut self, points: &[DVec2], ink: Ink) {
        self.layers.push(html! {
            @for place in self.places(points) {
                circle.ring style=(ink.style()) cx=(percent(place.x)) cy=(percent(place.y)) r="5.5" {}
            }
        });
    }

    /// Draws a bar through each point, as far to either side as its error along each axis.
    pub fn error_bars(&mut self, points: impl Iterator<Item = (DVec2, DVec2)>, ink: Ink) {
        let reaches = points.flat_map(|(point, error)| [(point, error * DVec2::X), (point, error * DVec2::Y)]);
        let ends = reaches.filter(|&(_, reach)| reach != DVec2::ZERO).flat_map(|(it, reach)| [it - reach, it + reach]);
        let places: Vec<_> = self.places(&Vec::from_iter(ends)).collect();
        self.layers.push(html! {
            @for ends in places.chunks_exact(2) {
                line.error style=(ink.style()) x1=(percent(ends[0].x)) y1=(percent(ends[0].y))
                    x2=(percent(ends[1].x)) y2=(percent(ends[1].y)) {}
            }
        });
    }

    /// Writes a `name`, and perhaps a `value`, beside the strip at a `height` on its upright axis.
    pub fn label(&mut self, height: f64, ink: Ink, name: impl Into<Argument>, value: Option<Argument>) {
        let depth = (1.0 - self.up.share(height)).clamp(0.0, 1.0);
        let index = self.labels.partition_point(|other| other.depth <= depth);
        self.labels.insert(index, Label { depth, ink, name: name.into(), value });
    }

    /// Where `points` lie, in shares of the strip from its top left. Any that is not finite is left out.
    fn places(&self, points: &[DVec2]) -> impl Iterator<Item = DVec2> {
        let finite = points.iter().filter(|point| point.is_finite());
        finite.map(|point| dvec2(self.across.share(point.x), 1.0 - self.up.share(point.y)))
    }

    /// All that is in its frame, and the ticks along the bottom if it `is_last`.
    pub(super) fn drawing(&self, is_last: bool) -> Markup {
        html! {
            @for layer in &self.layers { (layer) }
            @for (share, label) in self.ticks.iter().filter(|_| is_last) {
                text.across x=(percent(*share)) y="100%" dy="1.3em" { (label) }
            }
        }
    }

    /// Each label asks for the room down to the next. Where that is too little, the browser moves them apart.
    fn labels(&self) -> Markup {
        let depth = |index: usize| self.labels.get(index).map_or(1.0, |label| label.depth);
        html! {
            div.labels style={ "--above:" (percent(depth(0))) } {
                @for (index, Label { ink, name, value, .. }) in self.labels.iter().enumerate() {
                    div style={ (ink.style()) "flex-basis:" (percent(depth(index + 1) - depth(index))) } {
                        p class=(ink.class()) { span { (name) } @if let Some(value) = value { " " b { (value) } } }
                    }
                }
            }
        }
    }
}

/// Some strips, and the title of the axis along the bottom.
pub struct Chart {
    pub(super) strips: Vec<Strip>,
    pub(super) title: Message,
    /// Whether that title is short enough to stand level with its ticks.
    is_brief: bool,
}

impl Chart {
    pub(super) fn new(strips: Vec<Strip>, title: Message) -> Self {
        Self { strips, title, is_brief: false }
    }

    pub(super) fn against_time(strips: Vec<Strip>) -> Self {
        Self { strips, title: time_title(), is_brief: true }
    }

    /// What a screen reader is told of it.
    pub fn description(&self) -> Message {
        let up = Argument::list(self.strips.iter().map(|strip| strip.title.clone()));
        msg!("plot-description", up = up, across = self.title.clone())
    }

    /// Each strip's title, picture and labels, and under the last the axis along the bottom.
    pub fn markup(&self) -> Markup {
        html! {
            @for (index, strip) in self.strips.iter().enumerate() {
                p.up { (strip.title) }
                div.strip style={ "--labels:" (strip.labels.len()) } {
                    svg { (strip.drawing(index + 1 == self.strips.len())) }
                    (strip.labels())
                }
            }
            p.across.brief[self.is_brief] { (self.title) }
        }
    }
}
