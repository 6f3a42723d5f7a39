//! The mixing index: how little a ball's place tells of where it began.
//!
//! The drum is cut into square cells. W is the variance of the starting places of balls that share a
//! cell, and T that of all the balls. The index is (W − W₀) / (T − W₀), with W₀ the W of frame 0: 0 at
//! the start, and 1 for a random mixture. It is Lacey's index (J. Appl. Chem. 4, 257, 1954), with the
//! starting place where he has one of two species.

use crate::physics::Ball;
use glam::DVec2;

/// The cells of a run, and the two ends of its scale, m².
pub struct Mixing {
    cells_across: usize,
    drum_radius: f64,
    unmixed: f64,
    random: f64,
}

impl Mixing {
    pub fn new(balls: &[Ball], drum_radius: f64) -> Self {
        // About seven balls to a cell, in a pile that fills a third of the drum.
        let cells_across = (balls.len() / 2).isqrt() + 1;
        let [unmixed, random] = [cells_across, 1].map(|across| variance_in_cells(balls, balls, across, drum_radius));
        Self { cells_across, drum_radius, unmixed, random }
    }

    /// The index. It is 0 if the balls began too few or too close for the cells to tell them apart.
    pub fn index(&self, balls: &[Ball], starts: &[Ball]) -> f64 {
        let now = variance_in_cells(balls, starts, self.cells_across, self.drum_radius);
        if self.unmixed < 0.9 * self.random { (now - self.unmixed) / (self.random - self.unmixed) } else { 0.0 }
    }
}

/// The pooled, unbiased variance of the starting places within cells, m².
fn variance_in_cells(balls: &[Ball], starts: &[Ball], across: usize, drum_radius: f64) -> f64 {
    let mut cells = vec![(0.0, DVec2::ZERO); across * across];
    let place = |coordinate: f64| (((coordinate / drum_radius + 1.0) / 2.0 * across as f64) as usize).min(across - 1);
    let (mut squares, mut freedom) = (0.0, 0);
    for (ball, start) in balls.iter().zip(starts) {
        // Welford's running mean and sum of squares.
        let (count, mean) = &mut cells[place(ball.y) * across + place(ball.x)];
        freedom += u32::from(*count > 0.0);
        *count += 1.0;
        let deviation = start.position() - *mean;
        *mean += deviation / *count;
        squares += deviation.dot(start.position() - *mean);
    }
    squares / f64::from(freedom.max(1))
}
