//! The lines of a run in extended XYZ, which OVITO and ASE read. The balls are spheres in the plane z = 0.

use crate::notation::exact;
use crate::quantities::Instant;
use std::fmt::Write;
use std::ops::Range;

/// OVITO knows `velo` as the velocity, and `omega` as the angular velocity.
const PROPERTIES: &str = "species:S:1:pos:R:3:id:I:1:radius:R:1:mass:R:1:velo:R:3:omega:R:3";

/// Adds the lines of the balls with these `indices` to `text`, after the frame's own two if they are its first.
pub fn write(text: &mut String, now: &Instant, indices: Range<usize>) {
    if indices.start == 0 {
        // The cell is the cube around the drum.
        let radius = now.world.shape().radius();
        let (side, corner) = (exact(2.0 * radius), exact(-radius));
        _ = writeln!(
            text,
            "{}\nLattice=\"{side} 0 0 0 {side} 0 0 0 {side}\" Origin=\"{corner} {corner} {corner}\" pbc=\"F F F\" \
             Properties={PROPERTIES} Time={} DrumAngle={}",
            now.balls.len(),
            exact(now.world.time()),
            exact(now.world.drum_angle()),
        );
    }
    for index in indices {
        // X is the symbol for a particle that is no element.
        text.push('X');
        let (ball, number) = (&now.balls[index], (index + 1) as f64);
        for value in [ball.x, ball.y, 0.0, number, ball.radius, ball.mass, ball.vx, ball.vy, 0.0, 0.0, 0.0, ball.spin] {
            _ = write!(text, " {}", exact(value));
        }
        text.push('\n');
    }
}
