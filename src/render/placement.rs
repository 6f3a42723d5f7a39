//! Where the texts that stand beside balls go, so that they cover as little as they can. All is in pixels.

use glam::{DVec2, dvec2};

/// A text on another text cannot be read, so that counts for so many times more than one on a ball.
const TEXT_WEIGHT: f64 = 8.0;

/// The places of one picture's texts.
pub struct Placement {
    /// The picture's side.
    side: f64,
    /// The centre and the radius of each ball that is to stay in sight.
    balls: Vec<(DVec2, f64)>,
    /// The middle and half the size of each text so far.
    texts: Vec<(DVec2, DVec2)>,
}

impl Placement {
    /// For a picture of this `side`, with no texts yet among its `balls`, which are each a centre and a radius.
    pub fn new(side: f64, balls: Vec<(DVec2, f64)>) -> Self {
        Self { side, balls, texts: Vec::new() }
    }

    /// Adds a disc that is to stay in sight, as the balls are.
    pub fn keep_clear(&mut self, centre: DVec2, radius: f64) {
        self.balls.push((centre, radius));
    }

    /// Finds a place for a text of `half` its size, a `gap` away from a ball, and gives its middle. Where there is room,
    /// a text that `has_a_leader` line is below its ball and any other is above. Only the first kind may go further off.
    pub fn place(&mut self, half: DVec2, (centre, radius): (DVec2, f64), gap: f64, has_a_leader: bool) -> DVec2 {
        let (y, gaps) = if has_a_leader { (1.0, &[gap, 4.0 * gap, 8.0 * gap][..]) } else { (-1.0, &[gap][..]) };
        let sides = [(0.0, y), (0.0, -y), (1.0, 0.0), (-1.0, 0.0), (1.0, y), (-1.0, y), (1.0, -y), (-1.0, -y)];
        let places =
            gaps.iter().flat_map(|gap| sides.map(|(x, y)| (dvec2(x, y), radius + gap))).map(|(side, reach)| {
                let middle = (centre + side.normalize() * reach + side * half).max(half).min(self.side - half);
                // At a corner it is less plain which ball a text is for, so it keeps further from the others.
                let clearance = if side.x * side.y == 0.0 { 0.0 } else { 2.0 * gap };
                (self.overlap(middle, half, |ball| if ball == centre { 0.0 } else { clearance }), middle)
            });
        let middle = places.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(centre, |(_, middle)| middle);
        self.texts.push((middle, half));
        middle
    }

    /// How deep a text would lie, in all, in the other texts and in the balls with the `clearance` of each centre.
    fn overlap(&self, middle: DVec2, half: DVec2, clearance: impl Fn(DVec2) -> f64) -> f64 {
        let distance = |point: DVec2| ((point - middle).abs() - half).max(DVec2::ZERO).length();
        let in_balls = self.balls.iter().map(|&(centre, radius)| radius + clearance(centre) - distance(centre));
        let in_texts = self.texts.iter().map(|&(other, size)| (half + size - (middle - other).abs()).min_element());
        in_balls.chain(in_texts.map(|depth| TEXT_WEIGHT * depth)).filter(|&depth| depth > 0.0).sum()
    }
}
