//! Finds the obstacles that are near a place. They never move in the drum's frame, so they are
//! sorted into square cells once, and those in other cells cost a search nothing.

use super::obstacle::Obstacle;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Cells along each side of the square that holds the drum.
const CELLS: usize = 48;

/// Obstacles, by the cells that they reach into.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Index {
    pub obstacles: Vec<Obstacle>,
    /// Half the side of the square, m.
    half_width: f64,
    cells_per_metre: f64,
    /// The obstacles of every cell, row by row from the bottom.
    members: Vec<u16>,
    /// Where each cell's members begin, and then where the last one's end.
    starts: Vec<u32>,
}

impl Index {
    /// Sorts `obstacles` into the cells of a drum of `radius`.
    pub fn new(obstacles: Vec<Obstacle>, radius: f64) -> Self {
        let mut index = Self { half_width: radius, cells_per_metre: CELLS as f64 / (2.0 * radius), ..Self::default() };
        // A counting sort: the starts are first the counts, and then the ends.
        let mut starts = vec![0; CELLS * CELLS + 1];
        obstacles.iter().for_each(|obstacle| index.cover(obstacle, &mut |cell| starts[cell] += 1));
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        let mut members = vec![0; starts[CELLS * CELLS] as usize];
        for (number, obstacle) in obstacles.iter().enumerate().rev() {
            index.cover(obstacle, &mut |cell| {
                starts[cell] -= 1;
                members[starts[cell] as usize] = number as u16;
            });
        }
        (index.obstacles, index.members, index.starts) = (obstacles, members, starts);
        index
    }

    /// The rows, or the columns, that hold the coordinates from `low` to `high`.
    #[inline(always)]
    fn span(&self, low: f64, high: f64) -> Range<usize> {
        let cell = |place: f64| (((place + self.half_width) * self.cells_per_metre) as usize).min(CELLS - 1);
        cell(low)..cell(high) + 1
    }

    /// Visits each cell that `obstacle` reaches into, and a few that it only nears.
    fn cover(&self, &Obstacle { from, to, radius, .. }: &Obstacle, visit: &mut dyn FnMut(usize)) {
        let (low, high) = if from.y < to.y { (from, to) } else { (to, from) };
        // The allowance outweighs any rounding in the edges of the cells.
        let reach = radius + 1e-9 * self.half_width;
        for row in self.span(low.y - reach, high.y + reach) {
            // The part of the centre line that is within reach of this row runs from `a` to `b`.
            let edge = |row: usize| row as f64 / self.cells_per_metre - self.half_width;
            let (bottom, top) = (edge(row) - reach, edge(row + 1) + reach);
            let x_at = |y: f64| low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y)).clamp(0.0, 1.0);
            let a = if bottom > low.y { x_at(bottom) } else { low.x };
            let b = if top < high.y { x_at(top) } else { high.x };
            self.span(a.min(b) - reach, a.max(b) + reach).for_each(|column| visit(row * CELLS + column));
        }
    }

    /// As [`Index::near`], for a `reach` that may be long. A long bar is in many cells, so trying all may be less work.
    pub fn within(&self, point: DVec2, reach: f64, mut visit: impl FnMut(&Obstacle)) {
        let columns = self.span(point.x - reach, point.x + reach);
        let in_row = |row: usize| self.starts[row * CELLS + columns.end] - self.starts[row * CELLS + columns.start];
        if (self.span(point.y - reach, point.y + reach).map(in_row).sum::<u32>() as usize) < self.obstacles.len() {
            self.near(point, reach, |index| visit(&self.obstacles[index]));
        } else {
            self.obstacles.iter().filter(|obstacle| is_within(obstacle, point, reach)).for_each(visit);
        }
    }

    /// Visits, once or more, each obstacle whose surface is within `reach` of `point`.
    #[inline(always)]
    pub fn near(&self, point: DVec2, reach: f64, mut visit: impl FnMut(usize)) {
        if self.obstacles.is_empty() {
            return;
        }
        let columns = self.span(point.x - reach, point.x + reach);
        for row in self.span(point.y - reach, point.y + reach) {
            let (start, end) = (self.starts[row * CELLS + columns.start], self.starts[row * CELLS + columns.end]);
            for &member in self.members.get(start as usize..end as usize).unwrap_or_default() {
                if is_within(&self.obstacles[usize::from(member)], point, reach) {
                    visit(member.into());
                }
            }
        }
    }
}

#[inline(always)]
fn is_within(obstacle: &Obstacle, point: DVec2, reach: f64) -> bool {
    let limit = reach + obstacle.radius;
    obstacle.nearest(point).distance_squared(point) <= limit * limit
}
