//! What `experiment()`, `measure()`, `collisions()` and `sweep()` return.

use crate::experiments::{Claim, Reading, Report};
use crate::export::BadExport;
use crate::export::results::Row;
use crate::physics::{MOST_BALLS_LOGGED, Movement, Partner};
use crate::quantities::OF_SCENE;
use crate::run::collisions;
use crate::scene::Setting;
use crate::session::Snapshot;
use crate::validation::Value;
use crate::words;

/// A number, or null if it is not finite. Adding zero turns -0 into 0.
fn number(number: f64) -> Value {
    number.is_finite().then_some(number + 0.0).into()
}

fn readings(report: &Report) -> Value {
    let reading = |reading: &Reading| {
        let (claim, tolerance) = match reading.claim {
            Claim::Within(tolerance) => ("within", Some(tolerance)),
            Claim::Near(margin) => ("near", Some(margin)),
            Claim::Below => ("below", None),
            Claim::Above => ("above", None),
        };
        Value::object(vec![
            ("label", reading.label.into()),
            ("formula", reading.formula.into()),
            ("unit", reading.unit.into()),
            ("predicted", reading.predicted.into()),
            ("measured", reading.measured.into()),
            ("uncertainty", reading.uncertainty.into()),
            ("note", reading.note.into()),
            ("claim", reading.predicted.map(|_| claim).into()),
            ("tolerance", reading.predicted.and(tolerance).into()),
        ])
    };
    Value::List(report.readings.iter().map(reading).collect())
}

fn caveat(report: &Report) -> Value {
    report.caveat.as_ref().map(words::experiments::caveat).into()
}

/// An object with a field for each row of the scene's table.
fn quantities(value_of_row: &dyn Fn(usize) -> f64) -> Value {
    let mut fields = Vec::new();
    for (row, quantity) in OF_SCENE.iter().enumerate() {
        fields.push((quantity.name, number(value_of_row(row))));
    }
    Value::object(fields)
}

pub fn experiment(snapshot: &Snapshot) -> Value {
    let (about, report) = (snapshot.run.origin().preset.about, snapshot.run.report());
    Value::object(vec![("about", about.into()), ("readings", readings(&report)), ("caveat", caveat(&report))])
}

pub fn measure(snapshot: &Snapshot) -> Value {
    quantities(&|row| (OF_SCENE[row].of)(snapshot.instant()))
}

pub fn collisions(snapshot: &Snapshot) -> Result<Value, BadExport> {
    let (world, mut list) = (snapshot.world(), Vec::new());
    if world.count() > MOST_BALLS_LOGGED {
        return Err(BadExport::NoCollisionLog(world.count()));
    }
    let mut place = collisions::BEGINNING;
    while let Some(collision) = collisions::neighbour(world, None, place, true) {
        place = collisions::place_of(collision);
        let (mut balls, mut before, mut after) = (Vec::new(), Vec::new(), Vec::new());
        let movement = |Movement { velocity, spin }: Movement| {
            Value::object(vec![("vx", number(velocity.x)), ("vy", number(velocity.y)), ("spin", number(spin))])
        };
        for side in 0..2 {
            let Some(index) = collisions::ball_on(collision, side) else { break };
            balls.push(number((index + 1) as f64));
            before.push(movement(collision.before[side]));
            after.push(movement(collision.after[side]));
        }
        let other = match collision.other {
            Partner::Ball(_) => "ball",
            Partner::Wall(_) => "wall",
            Partner::Obstacle(_) => "obstacle",
        };
        list.push(Value::object(vec![
            ("time", number(collision.time)),
            ("balls", Value::List(balls)),
            ("with", other.into()),
            ("impulse", number(collision.impulse)),
            ("lost", number(collisions::energy_lost(snapshot.run, collision))),
            ("before", Value::List(before)),
            ("after", Value::List(after)),
        ]));
    }
    Ok(Value::List(list))
}

pub fn sweep(setting: Setting, rows: &[Row]) -> Value {
    let row = |row: &Row| {
        Value::object(vec![
            ("value", row.scene.value(setting).unwrap_or_default()),
            ("readings", readings(&row.report)),
            ("means", quantities(&|index| row.means[index])),
            ("caveat", caveat(&row.report)),
            ("halted", row.halt.as_ref().map(words::refusals::halt).into()),
        ])
    };
    Value::List(rows.iter().map(row).collect())
}
