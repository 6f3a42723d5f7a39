//! The angle of a heap's free surface. No formula gives it: discs roll and interlock, so it can be above or
//! below atan μ.

use crate::experiments::look::{Look, Paint, Plot, Topic};
use crate::experiments::mean::{Mean, SETTLED_AFTER};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Preset, Probe, Sweep, TEXTBOOK, froude_number};
use crate::experiments::report::{Guide, Report, reading};
use crate::msg;
use crate::physics::{Ball, World};
use crate::settings::{Change::*, Key, Slider};
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "sand",
    topic: Topic::Grains,
    look: Look {
        paint: Paint::Sand,
        forces: true,
        graph: |_| "centreX".into(),
        plot: Plot::RunningMean,
        pictured_at: 3.0,
        pictured_with: &[Balls(350)],
        ..Look::PLAIN
    },
    controls: &["friction", "rpm"],
    sliders: &[(Key::Rpm, Slider::Even(2.0, 12.0, 1.0))],
    values: &[TEXTBOOK, &[Balls(2500), SizeSpread(0.25), Rpm(3.0), Restitution(0.5), Friction(0.9)]],
    sweep: Sweep { setting: "friction", values: &[0.1, 0.3, 0.6, 0.9], seconds: 10.0 },
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Shape, Key::Lifters, Key::Rpm, Key::Brake],
        &[Key::Gravity, Key::Drag, Key::SpinDrag, Key::TurnedOver, Key::RollingFriction],
    ],
    probe: Some(|_, _| Box::<Slope>::default()),
    ..Preset::PLAIN
};

const COLUMNS: usize = 10;

/// The least-squares line through the highest grain of each column, across the middle of the heap.
fn fit_surface(balls: &[Ball]) -> Option<[DVec2; 2]> {
    let (left, right) =
        balls.iter().fold((f64::MAX, f64::MIN), |(left, right), ball| (left.min(ball.x), right.max(ball.x)));
    let (left, width) = (left + 0.15 * (right - left), 0.7 * (right - left));
    let mut tops = [None::<DVec2>; COLUMNS];
    for ball in balls.iter().filter(|ball| ball.x >= left) {
        if let Some(top) = tops.get_mut(((ball.x - left) / width * COLUMNS as f64) as usize)
            && top.is_none_or(|top| ball.y > top.y)
        {
            *top = Some(ball.position());
        }
    }
    let (mut middle, mut moments) = (DVec2::ZERO, DVec2::ZERO);
    for &top in &tops {
        middle += top? / COLUMNS as f64;
    }
    for &top in tops.iter().flatten() {
        moments += (top.x - middle.x) * (top - middle);
    }
    let at = |x: f64| dvec2(x, middle.y + moments.y / moments.x * (x - middle.x));
    Some([at(left), at(left + width)])
}

#[derive(Clone, Default)]
struct Slope {
    degrees: Mean,
    surface: Option<[DVec2; 2]>,
}

impl Probe for Slope {
    fn observe(&mut self, world: &World) {
        if world.time() > SETTLED_AFTER && world.frame().is_multiple_of(6) {
            self.surface = fit_surface(&world.balls());
            if let Some([from, to]) = self.surface {
                self.degrees.add(libm::atan((to.y - from.y) / (to.x - from.x)).to_degrees().abs());
            }
        }
    }

    fn report(&self, world: &World) -> Report {
        let reading = self.degrees.fill(reading!("slope", "°"));
        let has_no_surface =
            world.count() < 5 * COLUMNS || world.time() > SETTLED_AFTER + 1.0 && reading.measured.is_none();
        let mut report = Report::from(vec![reading]);
        if let Some(ends) = &self.surface {
            report.guides.push(Guide::mark(Some(msg!("guide-sand-slope")), ends));
        }
        report
            .due_at(2.0 * SETTLED_AFTER, world)
            .unless(world.conditions().gravity == 0.0, msg!("caveat-sand-no-gravity", gravity = Key::Gravity))
            .unless(froude_number(world) > 0.2, msg!("caveat-sand-flung", rpm = Key::Rpm))
            .unless(has_no_surface, msg!("caveat-sand-few-grains", balls = Key::Balls))
    }
}
