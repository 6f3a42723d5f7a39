//! The lines of a run in extended XYZ, which OVITO and ASE read. The balls are spheres in the plane z = 0.

use crate::quantities::Instant;
use crate::text::exact;
use std::ops::Range;

/// `velo` is the format's own name; `angular_velocity` is read by OVITO as its standard property.
const PROPERTIES: &str = "species:S:1:pos:R:3:id:I:1:radius:R:1:mass:R:1:velo:R:3:angular_velocity:R:3";

/// Adds the lines of the balls with these `indices` to `text`, after the frame's own two if they are its first.
pub fn write(text: &mut String, now: &Instant, indices: Range<usize>) {
    if indices.start == 0 {
        // The cell is the square around the drum, as deep as the largest ball.
        let (radius, depth) = (now.world.shape().radius(), now.greatest(|ball| ball.radius).max(1e-6));
        let [side, corner, thickness, back] = [2.0 * radius, -radius, 2.0 * depth, -depth].map(exact);
        *text += &format!(
            "{}\nLattice=\"{side} 0 0 0 {side} 0 0 0 {thickness}\" Origin=\"{corner} {corner} {back}\" pbc=\"F F F\" \
             Properties={PROPERTIES} Time={} DrumAngle={}\n",
            now.balls.len(),
            exact(now.world.time()),
            exact(now.world.drum_angle()),
        );
    }
    for (index, ball) in now.balls.iter().enumerate().take(indices.end).skip(indices.start) {
        // X is the symbol for a particle that is no element.
        text.push('X');
        let number = (index + 1) as f64;
        for value in [ball.x, ball.y, 0.0, number, ball.radius, ball.mass, ball.vx, ball.vy, 0.0, 0.0, 0.0, ball.spin] {
            text.push(' ');
            *text += &exact(value);
        }
        text.push('\n');
    }
}
