//! The rules that give the balls their colours.

pub use super::theme::{Colour, DARK, LIGHT, Theme};
use crate::catalogue::Message;
use crate::experiments::Paint;
use crate::msg;
use crate::notation::{round_down, significant};
use crate::physics::Ball;
use crate::session::Snapshot;
use crate::settings::ColourBy;
use glam::DVec2;

/// A ball's label, which is written on a white disc.
pub const NUMERAL: Colour = Colour(0x14161d);

/// Once round the hues, so that neighbouring numbers are related and all twenty differ.
const BY_NUMBER: [u32; 20] = [
    0xe5383b, 0xf7653b, 0xfb9230, 0xfdb827, 0xefd92e, 0xb5d334, 0x6cc04a, 0x24a657, 0x1cc29a, 0x129a9e, 0x2cc5e8,
    0x2a97ec, 0x2f66dd, 0x6c7bf7, 0x6e45d6, 0xa463f0, 0xc43fd0, 0xf06cc4, 0xe0337f, 0xfb8498,
];

/// From slow to fast, and from clockwise through still to anticlockwise.
const RISING: [u32; 5] = [0x3558d4, 0x9a45d0, 0xe5407f, 0xfb8531, 0xfbd32c];
const TWO_WAY: [u32; 3] = [0x1c7fe8, 0x9aa0ae, 0xf2542d];

/// Warm on the left and cool on the right; dark below and light above.
const BY_QUARTER: [[u32; 2]; 2] = [[0xe5482b, 0xfdb827], [0x3d72e8, 0x3cc8e8]];

/// The colour at `place`, from 0 to 1, along a row of colours.
pub fn along(colours: &[u32], place: f64) -> Colour {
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
    /// By the quarter in which each began, about this point, m. The rule is given the balls of frame 0.
    Start(DVec2),
    /// In shades of sand, on which force chains stand out.
    Sand,
}

impl Colouring {
    /// The rule that a snapshot's view asks for.
    pub fn of(snapshot: &Snapshot) -> Self {
        let balls = snapshot.balls();
        let radii = balls.iter().map(|ball| ball.radius);
        match snapshot.paint() {
            _ if snapshot.view.colour == ColourBy::Auto && !snapshot.view.palette.is_empty() => {
                Self::Number(balls.len())
            }
            Paint::Number => Self::Number(balls.len()),
            Paint::Start => {
                let first = snapshot.first_balls();
                Self::Start(first.iter().map(Ball::position).sum::<DVec2>() / first.len() as f64)
            }
            Paint::Speed => Self::Speed(typical_top_speed(snapshot)),
            Paint::Spin => Self::Spin(round_down(
                0.5 * typical_top_speed(snapshot) / balls.first().map_or(1.0, |ball| ball.radius),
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
            Self::Start(middle) => Colour(BY_QUARTER[usize::from(ball.x > middle.x)][usize::from(ball.y > middle.y)]),
            Self::Sand => along(&[0xb98a4a, 0xe0bd7c], (index * 37 % 64) as f64 / 64.0),
        }
    }

    /// What the colours mean, if they mean anything.
    pub fn legend(self) -> Option<Message> {
        match self {
            Self::Speed(top) => Some(msg!("legend-speed", top = significant(top, 2))),
            Self::Spin(top) => Some(msg!("legend-spin", top = significant(top, 2))),
            Self::Size(least, most) => {
                Some(msg!("legend-size", least = significant(least, 2), most = significant(most, 2)))
            }
            Self::Start(_) => Some(msg!("legend-start")),
            Self::Number(_) | Self::Sand => None,
        }
    }
}

/// A speed that few balls exceed. It comes from the conditions where it can, so that colours hold still.
fn typical_top_speed(snapshot: &Snapshot) -> f64 {
    let world = snapshot.world();
    let (radius, gravity) = (world.shape().radius(), world.conditions().gravity);
    let driven = (gravity * radius).sqrt().max(world.drum_spin().abs() * radius);
    if driven > 0.0 { driven } else { (2.0 * snapshot.traces().rms_speed()).max(1e-6) }
}
