//! The free-body diagram of one ball: an arrow for each force on it, and for their sum.

use super::beside::Beside;
use super::scales::amount;
use super::sheet::Sheet;
use crate::msg;
use crate::physics::{Ball, FreeBody};
use crate::session::Snapshot;
use glam::{DVec2, dvec2};

/// The arrow of a ball's usual force is this share of the canvas's side. None is longer than the second.
const USUAL_LENGTH: f64 = 0.125;
const LONGEST: f64 = 0.3;

/// A force of less than this share of the usual one is left out.
const LEAST: f64 = 0.02;

/// Of the arrows of one kind, so many of the longest are named.
const MOST_NAMED: usize = 2;

/// The force that a ball can be expected to feel, N. It comes from the start of the run, so that the scale holds still.
fn usual_force(snapshot: &Snapshot) -> f64 {
    let (world, index) = (snapshot.world(), snapshot.selected.unwrap_or(0));
    let (ball, size) = (&snapshot.first_balls()[index], world.shape().radius());
    let at_first = FreeBody::of(index, snapshot.first_balls(), &[], world);
    let steady =
        [at_first.weight, at_first.applied, at_first.attraction].map(DVec2::length).into_iter().fold(0.0, f64::max);
    let its_springs = world.connectors().iter().filter(|connector| connector.balls().any(|end| end == index));
    let of_springs = its_springs.map(|spring| 0.1 * size * spring.stiffness).fold(0.0, f64::max);
    let of_a_turn = ball.mass * ball.speed().max(size).powi(2) / size;
    [steady, of_springs].into_iter().find(|&force| force > 0.0).unwrap_or(of_a_turn)
}

/// Draws those of the chosen ball, or else of the first.
pub fn draw(sheet: &Sheet, beside: &mut Beside, snapshot: &Snapshot) {
    let Some((ball, body)) = snapshot.free_body() else { return };
    let (Sheet { camera, theme, .. }, usual) = (sheet, usual_force(snapshot));
    let [orange, purple, blue, green, _] = theme.series;
    let mut kinds = [
        (msg!("force-weight"), blue, vec![body.weight]),
        (msg!("force-normal"), green, body.normal.clone()),
        (msg!("force-friction"), orange, vec![body.friction]),
        (msg!("force-tension"), purple, body.tension.clone()),
        (msg!("force-applied"), theme.quiet, vec![body.applied]),
        (msg!("force-attraction"), blue, vec![body.attraction]),
        (msg!("force-drag"), theme.quiet, vec![body.drag]),
        (msg!("force-sum"), theme.ink, vec![body.sum()]),
    ];
    for (.., forces) in &mut kinds {
        forces.retain(|force| force.length() > LEAST * usual);
        forces.sort_by(|a, b| b.length().total_cmp(&a.length()));
    }
    let greatest = kinds.iter().filter_map(|(.., forces)| forces.first()).fold(0.0, |most, it| it.length().max(most));
    let pixels = camera.side * (USUAL_LENGTH / usual).min(LONGEST / greatest);
    let (mut directions, mut labels) = (Vec::new(), Vec::new());
    for (name, colour, forces) in kinds {
        for (rank, force) in forces.into_iter().enumerate() {
            let [tail, tip] = place(sheet, ball, force * pixels, &mut directions);
            sheet.pen.path().arrow(tail, tip, 7.0 * camera.thin());
            sheet.stroke(colour, 2.2);
            // A number that changes in every picture cannot be read.
            let with_its_size = || msg!("force-arrow", name = name.clone(), force = amount(force.length(), "N"));
            let label = if snapshot.view.paused { with_its_size() } else { name.clone() };
            labels.extend((rank < MOST_NAMED).then_some((label, [tail, tip], colour)));
        }
    }
    labels.iter().for_each(|&(_, arrow, _)| beside.keep_clear_of(arrow));
    labels.into_iter().for_each(|(label, arrow, colour)| beside.arrow_label(&label.to_string(), arrow, colour));
}

/// The tail and the tip of an arrow of a `length` in pixels, y up, from the edge of a `ball`. It lies beside any earlier
/// ones that point the same way, whose `directions` it is added to.
fn place(Sheet { camera, .. }: &Sheet, ball: &Ball, length: DVec2, directions: &mut Vec<DVec2>) -> [DVec2; 2] {
    let length = dvec2(length.x, -length.y);
    let direction = length.normalize();
    let alike = directions.iter().filter(|other| other.dot(direction) > 0.995).count();
    directions.push(direction);
    let aside = 7.0 * camera.thin() * alike as f64 * direction.perp();
    let tail = camera.to_pixels(ball.position()) + ball.radius * camera.scale * direction + aside;
    [tail, tail + length]
}
