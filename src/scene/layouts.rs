//! The balls at frame 0, from the settings alone. Saved links rely on these layouts, so they are
//! part of the format: `tests/formats.rs` holds them to it.

use super::random::Random;
use super::{fit, packing, shape_of};
use crate::Checked;
use crate::physics::{Ball, Shape};
use crate::plane::Turn;
use crate::settings::{Key, Preset, RPM, Settings};
use crate::text;
use std::f64::consts::PI;

/// The balls at frame 0.
pub struct Layout {
    pub balls: Vec<Ball>,
    /// Whether it is the preset's own layout, and not the packed start in its place.
    pub is_the_presets: bool,
}

/// Each ball's radius over `ballRadius`.
fn size_factors(settings: &Settings) -> Vec<f64> {
    let (mut random, spread) = (Random::new(settings.number(Key::Seed) as u32, 0), settings.number(Key::SizeSpread));
    let two_sizes = settings.preset() == Preset::Sort;
    let factor = |_| {
        let draw = random.signed();
        // Of two sizes, three in ten are large, which gives the sizes about equal areas.
        1.0 + spread * if two_sizes { (draw - 0.4).signum() } else { draw }
    };
    (0..settings.count()).map(factor).collect()
}

/// `ballRadius` in metres, with `auto` worked out.
pub fn ball_radius(settings: &Settings) -> f64 {
    settings.get(Key::BallRadius).unwrap_or_else(|| {
        let (shape, factors) = (shape_of(settings), size_factors(settings));
        let area: f64 = factors.iter().map(|factor| PI * factor * factor).sum();
        let radius = (0.09 * shape.radius()).min((0.3 * shape.area() / area).sqrt());
        let largest = factors.iter().copied().fold(0.0, f64::max);
        if packing::surely_fit(factors.len(), largest * radius, &shape) {
            return radius;
        }
        radius.min(packing::largest_radius(factors.len(), &shape) / largest)
    })
}

/// The preset's layout if it can take these settings, else the packed start.
pub fn lay_out(settings: &Settings) -> Checked<Layout> {
    let (shape, radius) = (shape_of(settings), ball_radius(settings));
    let at_rest = |factor: &f64| Ball { radius: radius * factor, mass: factor * factor, ..Ball::default() };
    let sized: Vec<Ball> = size_factors(settings).iter().map(at_rest).collect();

    let mut balls = sized.clone();
    let has_own = arrange(settings, &shape, &mut balls);
    if has_own && fit::check(&balls, settings, 1e-9).is_ok() {
        return Ok(Layout { balls, is_the_presets: true });
    }
    let mut balls = packed(settings, &shape, radius, sized)?;
    if settings.preset() == Preset::Gas {
        let (mut random, speed) = (Random::new(settings.number(Key::Seed) as u32, 2), 0.5 * shape.radius());
        for ball in &mut balls {
            [ball.vx, ball.vy] = Turn::by(PI * random.signed()).apply([speed, 0.0]);
        }
    }
    let is_the_presets = matches!(settings.preset(), Preset::Classic | Preset::Gas | Preset::Sand | Preset::Sort);
    Ok(Layout { balls, is_the_presets })
}

fn packed(settings: &Settings, shape: &Shape, radius: f64, mut balls: Vec<Ball>) -> Checked<Vec<Ball>> {
    let (count, largest) = (balls.len(), balls.iter().map(|ball| ball.radius).fold(0.0, f64::max));
    let places = packing::pack(count, largest, shape).map_err(|most| {
        let would_fit = text::round_down(packing::largest_radius(count, shape) * radius / largest);
        format!(
            "The balls do not fit: a drum of drumRadius {} m has room for {} of ballRadius {} m, not {}. \
             For that many, set ballRadius to {} m or less, or to auto.",
            text::exact(shape.radius()),
            text::grouped(most as u64),
            text::exact(radius),
            text::grouped(count as u64),
            text::exact(would_fit),
        )
    })?;
    // A perfect lattice can balance in ways that no real pile does, so all but the first ball are
    // nudged by a fraction of the gap between them.
    let mut random = Random::new(settings.number(Key::Seed) as u32, 1);
    let turn = Turn::by(settings.number(Key::DrumAngle));
    for (index, (ball, place)) in balls.iter_mut().zip(places).enumerate() {
        let nudge = if index == 0 { 0.0 } else { 0.01 * largest };
        [ball.x, ball.y] = turn.apply(place.map(|c| c + nudge * random.signed()));
    }
    Ok(balls)
}

/// Puts `balls` in the preset's own layout. Returns false if it has none for so many.
fn arrange(settings: &Settings, shape: &Shape, balls: &mut [Ball]) -> bool {
    let turn = Turn::by(settings.number(Key::DrumAngle));
    match (settings.preset(), &mut *balls) {
        (Preset::Lively, _) => {
            let sites = packing::nearest(balls.len());
            for (index, (ball, [x, y])) in balls.iter_mut().zip(sites).enumerate() {
                (ball.x, ball.y, ball.spin) = (0.51 * x, 0.51 * y, if index % 2 == 0 { 2.2 } else { -2.2 });
            }
        }
        (Preset::Marbles, twenty) if twenty.len() == 20 => {
            for (index, ball) in twenty.iter_mut().enumerate() {
                (ball.x, ball.y) = (0.32 * ((index % 5) as f64 - 2.0), 0.5 + 0.32 * (1.5 - (index / 5) as f64));
            }
        }
        (Preset::Drop, [ball]) => ball.y = shape.radius() - shape.apothem() + ball.radius,
        (Preset::Cradle, [striker, row @ ..]) if !row.is_empty() => {
            // The gaps let one hit end before the next begins.
            let gap = 0.05 * striker.radius;
            let width: f64 = row.iter().map(|ball| 2.0 * ball.radius + gap).sum();
            let mut edge = -width / 2.0;
            (striker.x, striker.vx) = (edge - 3.0 * striker.radius, 0.4 * shape.radius());
            for ball in row {
                ball.x = edge + ball.radius;
                edge += 2.0 * ball.radius + gap;
            }
        }
        (Preset::Roll, [ball]) => {
            let uphill = turn.sin.signum();
            [ball.x, ball.y] =
                turn.apply([uphill * 0.9 * run_of_side(shape, ball.radius), ball.radius - shape.apothem()]);
        }
        (Preset::Centrifuge, [ball]) => {
            let spin = settings.number(Key::Rpm) * RPM;
            [ball.x, ball.y] = turn.apply([run_of_side(shape, ball.radius), ball.radius - shape.apothem()]);
            (ball.vx, ball.vy, ball.spin) = (-spin * ball.y, spin * ball.x, spin);
        }
        _ => return false,
    }
    true
}

/// How far from the middle of a side a ball of `radius` can roll before it meets the next side.
fn run_of_side(shape: &Shape, radius: f64) -> f64 {
    shape.half_side() * (1.0 - radius / shape.apothem())
}
