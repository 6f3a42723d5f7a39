//! Colours: of the themes, and of the balls.

use crate::experiments::Paint;
use crate::physics::Ball;
use crate::run::Run;
use crate::session::Snapshot;
use crate::{text, words};

/// A colour as 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// As CSS writes it.
    pub fn css(self) -> String {
        format!("#{:06x}", self.0)
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let weight = (share * 256.0) as u32;
        let blend = |mask: u32| (((self.0 & mask) * (256 - weight) + (other.0 & mask) * weight) >> 8) & mask;
        Self(blend(0xff00ff) | blend(0x00ff00))
    }
}

/// The colours of everything but the balls. `page` equals `--page` in the style sheet.
#[allow(missing_docs)] // each is named for what it paints
pub struct Theme {
    pub page: Colour,
    pub inside: Colour,
    pub wall: Colour,
    pub faint: Colour,
    pub quiet: Colour,
    pub ink: Colour,
    pub accent: Colour,
    /// For the lines of a plot; the legends in the style sheet match.
    pub series: [Colour; 5],
}

/// For a light page.
pub const LIGHT: Theme = Theme {
    page: Colour(0xf4f1ea),
    inside: Colour(0xfffdf9),
    wall: Colour(0x2b3040),
    faint: Colour(0xd6d1c4),
    quiet: Colour(0x5f6270),
    ink: Colour(0x1c1f2a),
    accent: Colour(0xd9480f),
    series: [Colour(0xd9480f), Colour(0x9c36b5), Colour(0x1c6fd1), Colour(0x20853a), Colour(0x1c1f2a)],
};

/// For a dark page.
pub const DARK: Theme = Theme {
    page: Colour(0x0f1118),
    inside: Colour(0x1a1e2b),
    wall: Colour(0xaab2c8),
    faint: Colour(0x303548),
    quiet: Colour(0x9ba2b6),
    ink: Colour(0xeceef5),
    accent: Colour(0xff9147),
    series: [Colour(0xff9147), Colour(0xda8bf5), Colour(0x62b0ff), Colour(0x62d384), Colour(0xeceef5)],
};

/// The disc that carries a ball's number.
pub const LABEL: Colour = Colour(0xfffdf7);
/// The number.
pub const NUMERAL: Colour = Colour(0x14161d);

/// Once round the hues, so that neighbouring numbers are related and all twenty differ.
const BY_NUMBER: [u32; 20] = [
    0xe5383b, 0xf7653b, 0xfb9230, 0xfdb827, 0xefd92e, 0xb5d334, 0x6cc04a, 0x24a657, 0x1cc29a, 0x129a9e, 0x2cc5e8,
    0x2a97ec, 0x2f66dd, 0x6c7bf7, 0x6e45d6, 0xa463f0, 0xc43fd0, 0xf06cc4, 0xe0337f, 0xfb8498,
];

/// From slow to fast, and from clockwise through still to anticlockwise.
const RISING: [u32; 5] = [0x3558d4, 0x9a45d0, 0xe5407f, 0xfb8531, 0xfbd32c];
const TWO_WAY: [u32; 3] = [0x1c7fe8, 0x9aa0ae, 0xf2542d];

/// The colour at `place`, from 0 to 1, along a row of colours.
fn along(colours: &[u32], place: f64) -> Colour {
    let place = place.clamp(0.0, 1.0) * (colours.len() - 1) as f64;
    let index = (place as usize).min(colours.len() - 2);
    Colour(colours[index]).mix(Colour(colours[index + 1]), place - index as f64)
}

/// A rule for colouring the balls.
#[derive(Clone, Copy, Debug)]
pub enum Colouring {
    /// By number, out of this many.
    Number(usize),
    /// By speed, up to this, m/s.
    Speed(f64),
    /// By spin, up to this either way, rad/s.
    Spin(f64),
    /// By radius, between these, m.
    Size(f64, f64),
    /// In shades of sand, on which force chains stand out.
    Sand,
}

impl Colouring {
    /// The rule that a snapshot's view asks for.
    pub fn of(snapshot: &Snapshot) -> Self {
        let balls = snapshot.balls();
        let radii = balls.iter().map(|ball| ball.radius);
        match snapshot.paint() {
            Paint::Number | Paint::Start => Self::Number(balls.len()),
            Paint::Speed => Self::Speed(typical_top_speed(snapshot.run)),
            Paint::Spin => Self::Spin(text::round_down(
                0.5 * typical_top_speed(snapshot.run) / balls.first().map_or(1.0, |ball| ball.radius),
            )),
            Paint::Size => Self::Size(radii.clone().fold(f64::MAX, f64::min), radii.fold(0.0, f64::max)),
            Paint::Sand => Self::Sand,
        }
    }

    /// The colour of the ball at `index`.
    pub fn colour(self, index: usize, ball: &Ball) -> Colour {
        match self {
            // A few balls are spread round the hues; 7 and 20 have no common factor.
            Self::Number(..=10) => Colour(BY_NUMBER[index * 7 % 20]),
            Self::Number(11..=20) => Colour(BY_NUMBER[index]),
            Self::Number(count) => along(&BY_NUMBER, index as f64 / (count - 1) as f64),
            Self::Speed(top) => along(&RISING, ball.speed() / top),
            Self::Spin(top) => along(&TWO_WAY, 0.5 + 0.5 * ball.spin / top),
            Self::Size(least, most) => along(&[0xfb9230, 0x2f7be0], (ball.radius - least) / (most - least).max(1e-12)),
            Self::Sand => along(&[0xb98a4a, 0xe0bd7c], (index * 37 % 64) as f64 / 64.0),
        }
    }

    /// What the colours mean, in words.
    pub fn legend(self) -> String {
        match self {
            Self::Speed(top) => words::picture::speed_key(top),
            Self::Spin(top) => words::picture::spin_key(top),
            Self::Size(least, most) => words::picture::size_key(least, most),
            Self::Number(_) | Self::Sand => String::new(),
        }
    }
}

/// A speed that few balls exceed. It comes from the conditions where it can, so that colours hold still.
pub(super) fn typical_top_speed(run: &Run) -> f64 {
    let world = run.world();
    let (radius, gravity) = (world.shape().radius(), world.conditions().gravity);
    let driven = (gravity * radius).sqrt().max(world.drum_spin().abs() * radius);
    if driven > 0.0 { driven } else { (2.0 * run.traces().rms_speed()).max(1e-6) }
}
