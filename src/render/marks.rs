//! How each ball is marked: its colour, its label, and how heavy it looks.

use super::palette::Colouring;
use super::theme::{Colour, Theme};
use crate::catalogue::Locale;
use crate::experiments::Paint;
use crate::physics::Ball;
use crate::scene::Marking;
use crate::session::Snapshot;
use crate::settings::ColourBy;
use crate::validation::{colour, items};

/// More balls than this are a crowd. Its arrows are one colour, and its balls plain until the zoom makes them large.
pub const CROWD: usize = 300;

/// The marks of the balls of one snapshot.
pub struct Marks<'a> {
    /// The balls as the colouring sees them: now, or at the start.
    balls: &'a [Ball],
    colouring: Colouring,
    /// Whether a ball's own colour comes before the colouring.
    shows_own_colours: bool,
    markings: &'a [Marking],
    /// Each as 0xRRGGBB.
    palette: Vec<u32>,
    labels: Vec<&'a str>,
    /// The least and the greatest mass over radius squared, kg/m².
    densities: [f64; 2],
}

fn density(ball: &Ball) -> f64 {
    ball.mass / (ball.radius * ball.radius)
}

/// The radius of the circle around a `ball` as it is drawn, m. A block has corners.
pub fn outer_radius(ball: &Ball) -> f64 {
    if ball.is_block { 1.36 * ball.radius } else { ball.radius }
}

impl<'a> Marks<'a> {
    /// The marks that a snapshot's scene and view ask for.
    pub fn of(snapshot: &'a Snapshot) -> Self {
        let view = snapshot.view;
        let balls = if snapshot.paint() == Paint::Start { snapshot.first_balls() } else { snapshot.balls() };
        let widen = |[least, most]: [f64; 2], ball| [least.min(density(ball)), most.max(density(ball))];
        Self {
            balls,
            colouring: Colouring::of(snapshot),
            shows_own_colours: matches!(view.colour, ColourBy::Auto | ColourBy::Number),
            markings: &snapshot.origin().markings,
            palette: items(&view.palette).filter_map(colour::hex).collect(),
            labels: items(&view.labels).collect(),
            // A rim that came and went with another ball's mass would give a secret one away.
            densities: balls.iter().filter(|_| !snapshot.has_secrets()).fold([f64::MAX, 0.0], widen),
        }
    }

    /// The colour of the ball at `index`: its own, or the palette's, unless the view colours by a quantity.
    pub fn colour(&self, index: usize) -> Colour {
        if self.shows_own_colours {
            if let Some(own) = self.markings.get(index).and_then(|marking| colour::hex(&marking.colour)) {
                return Colour(own);
            }
            if !self.palette.is_empty() {
                return Colour(self.palette[index % self.palette.len()]);
            }
        }
        self.colouring.colour(index, &self.balls[index])
    }

    /// The colour of its arrows: its own, as far as that can be seen in the drum. Among many balls it could not.
    pub fn arrow_colour(&self, index: usize, theme: &Theme) -> Colour {
        if self.balls.len() > CROWD { theme.ink } else { self.colour(index).against(theme.inside, 3.0) }
    }

    /// The text on the ball at `index`: its own label, or the view's for it, or its number.
    pub fn label(&self, index: usize) -> String {
        self.given_label(index)
            .map_or_else(|| Locale::of_the_reader().numerals.write(&(index + 1).to_string()), String::from)
    }

    /// The same, unless it is only its number.
    pub fn given_label(&self, index: usize) -> Option<&'a str> {
        let own = self.markings.get(index).map(|marking| marking.label.as_str());
        let given = own.filter(|label| !label.is_empty()).or_else(|| self.labels.get(index).copied());
        given.filter(|label| !label.is_empty())
    }

    /// Whether some balls are denser than others, so that size does not tell mass.
    pub fn differ_in_density(&self) -> bool {
        self.densities[1] > 1.02 * self.densities[0]
    }

    /// How dense the ball at `index` is: 0 for the least dense, 1 for the densest, on a logarithmic scale.
    pub fn heaviness(&self, index: usize) -> f64 {
        let [least, most] = self.densities;
        if self.differ_in_density() {
            libm::log(density(&self.balls[index]) / least) / libm::log(most / least)
        } else {
            0.0
        }
    }
}

/// A label set on the pale disc of a ball. Lengths are in radii of the ball.
#[derive(Clone, Debug, PartialEq)]
pub struct Label<'a> {
    /// One line, or two. A second that is empty is left out.
    pub lines: [&'a str; 2],
    /// The size of the type.
    pub size: f64,
    /// The most that a line may take. A browser narrows one that would be wider.
    pub width: f64,
    /// The radius of the disc.
    pub disc: f64,
}

impl<'a> Label<'a> {
    /// The radius of the disc under a number or a short label.
    pub const SMALL_DISC: f64 = 0.58;

    /// Sets `text` as large as fits, in two lines if that makes it larger.
    pub fn fit(text: &'a str) -> Self {
        let mut best = Self::of([text, ""]);
        for (at, byte) in text.bytes().enumerate() {
            if byte == b' ' {
                let in_two = Self::of([&text[..at], &text[at + 1..]]);
                best = if in_two.size > best.size { in_two } else { best };
            }
        }
        best
    }

    fn of(lines: [&'a str; 2]) -> Self {
        // In ems: a bold letter's usual width, and that of an ideograph or an emoji.
        let ems = |line: &str| line.chars().map(|letter| if letter < '\u{2600}' { 0.62 } else { 1.1 }).sum::<f64>();
        let (width, height) = (ems(lines[0]).max(ems(lines[1])), if lines[1].is_empty() { 0.8 } else { 1.9 });
        let disc = if width * height < 2.0 { Self::SMALL_DISC } else { 0.78 };
        // The corners of the text's box lie just within the disc.
        let across = 1.92 * disc;
        let size = (across / (width * width + height * height).sqrt()).min(0.72);
        Self { lines, size, width: (across * across - size * height * size * height).sqrt(), disc }
    }
}
