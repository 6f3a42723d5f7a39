//! The lines of a run in extended XYZ, which OVITO and ASE read. The balls are spheres in the plane z = 0.

use crate::notation::exact;
use crate::quantities::Instant;
use std::fmt::Write;
use std::ops::Range;

/// OVITO reads `mass`, the velocity `velo` and the angular velocity `omega`. ASE reads `masses` and `momenta`.
const PROPERTIES: &str = "species:S:1:pos:R:3:id:I:1:radius:R:1:mass:R:1:velo:R:3:omega:R:3:masses:R:1:momenta:R:3";

/// Adds the lines of the balls with these `indices` to `text`, after the frame's own two if they are its first.
/// The second of those ends with any `note`.
pub fn write(text: &mut String, now: &Instant, indices: Range<usize>, note: Option<String>) {
    if indices.start == 0 {
        // The cell is the cube around the drum.
        let radius = now.world.shape().radius();
        let (side, corner) = (exact(2.0 * radius), exact(-radius));
        _ = writeln!(
            text,
            "{}\nLattice=\"{side} 0 0 0 {side} 0 0 0 {side}\" Origin=\"{corner} {corner} {corner}\" pbc=\"F F F\" \
             Properties={PROPERTIES} Time={} DrumAngle={}{}",
            now.balls.len(),
            exact(now.world.time()),
            exact(now.world.drum_angle()),
            note.map(|note| format!(" Note={note:?}")).unwrap_or_default(),
        );
    }
    for index in indices {
        // X is the symbol for a particle that is no element.
        text.push('X');
        let (ball, number) = (&now.balls[index], (index + 1) as f64);
        let for_ovito =
            [ball.x, ball.y, 0.0, number, ball.radius, ball.mass, ball.vx, ball.vy, 0.0, 0.0, 0.0, ball.spin];
        for value in for_ovito.into_iter().chain([ball.mass, ball.mass * ball.vx, ball.mass * ball.vy, 0.0]) {
            _ = write!(text, " {}", exact(value));
        }
        text.push('\n');
    }
}
