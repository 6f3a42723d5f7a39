//! A chart: strips that stand one above another, and share the axis along the bottom.
//!
//! Each strip has one unit, so two lines can cross only where their values are equal.

use super::axis::Axis;
use std::fmt::Write;

/// Paths are drawn in whole numbers on a square this large, which is stretched to fit.
const SIDE: f64 = 2000.0;

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Its points are joined.
    Line,
    /// Likewise, as a prediction.
    Theory,
    /// They are marked.
    Dots,
    /// They outline an area.
    Area,
}

/// Points in one style.
#[derive(Clone, Debug)]
pub struct Series {
    /// Any that is not finite is left out.
    pub points: Vec<[f64; 2]>,
    /// How they are drawn.
    pub style: Style,
    /// Its place in the legend, which gives its colour.
    pub number: usize,
}

impl Series {
    /// The classes that give the series at a place in the legend its colour. After five, lines are dotted.
    pub fn class(number: usize) -> String {
        format!("series-{}{}", number % 5 + 1, if number < 5 { "" } else { " dotted" })
    }
}

/// Series of one unit.
#[derive(Clone, Debug)]
pub struct Strip {
    /// What stands at the top of its axis.
    pub title: String,
    /// Its axis shows nothing finer than this many decimal places.
    pub decimals: usize,
    /// What is drawn in it, the last on top.
    pub series: Vec<Series>,
}

/// What is to be plotted.
#[derive(Clone, Debug)]
pub struct Chart {
    /// The axis along the bottom.
    pub across: Axis,
    /// That axis's title. With none, it is time.
    pub title: String,
    /// From top to bottom.
    pub strips: Vec<Strip>,
    /// Where an upright line crosses them.
    pub cursor: Option<f64>,
}

impl Chart {
    /// The upright axis of a strip.
    pub fn up(&self, strip: &Strip) -> Axis {
        let mut values = strip.series.iter().flat_map(|series| &series.points).map(|point| point[1]);
        Axis::covering(&mut values, strip.decimals, if self.strips.len() > 1 { 2.0 } else { 4.0 })
    }

    /// An `svg` for each strip, and the title.
    pub fn markup(&self) -> String {
        let mut markup = String::new();
        for (index, strip) in self.strips.iter().enumerate() {
            markup += "<svg>";
            self.draw(&mut markup, strip);
            if index + 1 == self.strips.len() {
                let ticks = self.across.ticks();
                for (place, (value, label)) in ticks.iter().enumerate() {
                    let unit = if self.title.is_empty() && place + 1 == ticks.len() { " s" } else { "" };
                    let x = percent(self.across.share(*value));
                    _ = write!(markup, r#"<text class="across" x="{x}" y="100%" dy="1.3em">{label}{unit}</text>"#);
                }
            }
            markup += "</svg>";
        }
        markup + "<p>" + &self.title + "</p>"
    }

    fn draw(&self, markup: &mut String, strip: &Strip) {
        let up = self.up(strip);
        for (value, label) in up.ticks() {
            let (y, class) = (percent(1.0 - up.share(value)), if value == 0.0 { "zero" } else { "" });
            _ = write!(
                markup,
                r#"<line class="{class}" x2="100%" y1="{y}" y2="{y}"/><text x="-5" y="{y}" dy=".35em">{label}</text>"#
            );
        }
        _ = write!(markup, r#"<text class="unit" dy="-.4em">{}</text>"#, strip.title);
        if let Some(cursor) = self.cursor {
            _ = write!(
                markup,
                r#"<line class="cursor" x1="{0}" x2="{0}" y2="100%"/>"#,
                percent(self.across.share(cursor))
            );
        }
        for series in &strip.series {
            let (class, mut path) = (Series::class(series.number), String::new());
            for &[x, y] in series.points.iter().filter(|[x, y]| (x + y).is_finite()) {
                let [x, y] = [self.across.share(x), 1.0 - up.share(y)];
                _ = match series.style {
                    Style::Dots => {
                        write!(markup, r#"<circle class="{class}" cx="{}" cy="{}" r="3.5"/>"#, percent(x), percent(y))
                    }
                    _ => write!(path, "{} {} ", (SIDE * x).round() as i32, (SIDE * y).round() as i32),
                };
            }
            if !path.is_empty() {
                let style = match series.style {
                    Style::Theory => "theory",
                    Style::Area => "area",
                    _ => "",
                };
                _ = write!(
                    markup,
                    r#"<svg viewBox="0 0 {0} {0}" preserveAspectRatio="none"><path class="{class} {style}" d="M{path}"/></svg>"#,
                    SIDE as i32,
                );
            }
        }
    }
}

fn percent(share: f64) -> String {
    crate::text::exact((1e4 * share).round() / 100.0) + "%"
}
