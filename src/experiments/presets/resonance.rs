//! A driven, damped oscillator. The spring has no rest length and its anchor turns with the drum, so x and y are each
//! driven by a sine, and the ball settles on a circle whose radius is the amplitude.

use crate::experiments::look::{Look, Plot, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, UNTOUCHED, has_touched, needs_one_ball,
};
use crate::experiments::report::{Claim, Guide, Report, TheoryLine, USUAL_TOLERANCE, reading};
use crate::layout::{BallValue, ConnectorValue, Plan};
use crate::msg;
use crate::physics::{Ball, Connector, ConnectorKind, End, World, rotation};
use crate::settings::{Change::*, Key, Outline, Parameter, RPM, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "resonance",
    topic: Topic::Swings,
    look: Look { trails: true, graph: |_| "1.x".into(), plot: Plot::Trials, pictured_at: 3.1, ..Look::PLAIN },
    controls: &["rpm", "drag", "drivenStiffness"],
    sliders: &[(Key::Rpm, Slider::Even(10.0, 120.0, 5.0)), (Key::Drag, Slider::Even(1.5, 5.0, 0.5))],
    values: &[TEXTBOOK, &[Balls(1), Shape(Outline::Round), Gravity(0.0), Rpm(60.0), Drag(2.0)]],
    parameters: &[&STIFFNESS],
    layout: Layout::Own(|_, balls| balls.len() == 1),
    connectors: Some(tied_off_centre),
    needs: needs_one_ball,
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, UNTOUCHED, &[Key::DrumAngle, Key::Rpm, Key::Drag]],
    tolerated_values: &[BallValue::Mass],
    tolerated_connector_values: &[ConnectorValue::Stiffness],
    probe: Some(|world, _| Box::new(Response::new(world))),
    sweep: Sweep { setting: "rpm", values: &[10.0, 30.0, 45.0, 55.0, 60.0, 65.0, 75.0, 90.0, 120.0], seconds: 9.0 },
    ..Preset::PLAIN
};

const STIFFNESS: Parameter = Parameter {
    name: "drivenStiffness",
    default: 40.0,
    range: Range::real(1.0, 1000.0, "N/m"),
    slider: Slider::Even(10.0, 60.0, 5.0),
};

/// How far the anchor is from the drum's centre, over the distance to the wall.
const CRANK: f64 = 0.16;

/// The motion is steady once what is left of the start is under this share of the amplitude.
const TRANSIENT: f64 = 0.003;

/// No result is promised that would take longer, s.
const LONGEST_WAIT: f64 = 120.0;

fn tied_off_centre(plan: &Plan, _: &[Ball]) -> Vec<Connector> {
    let spring = Connector::new(ConnectorKind::Spring, 0, End::Point(dvec2(CRANK * plan.shape.apothem(), 0.0)));
    vec![Connector { length: Some(0.0), stiffness: plan.settings.parameters.get(&STIFFNESS), ..spring }]
}

#[derive(Clone)]
struct Response {
    /// The radius of the anchor's circle, m.
    crank: f64,
    /// k / m, 1/s².
    squared_frequency: f64,
    /// The drag, 1/s, and the drum's spin, rad/s.
    drag: f64,
    spin: f64,
    /// When the motion will be steady, s.
    steady_at: f64,
    /// Where the ball was then in the unturned drum, m.
    steady: Option<DVec2>,
    is_blocked: bool,
}

impl Response {
    fn new(world: &World) -> Self {
        let squared_frequency = world.connectors()[0].stiffness / world.balls()[0].mass;
        let (drag, spin) = (world.conditions().drag, world.conditions().drum_spin);
        // From rest, the start adds at most e^(−r t) (1 + (r + Ω) min(t, 1 / β)) of the amplitude, where r is the slower
        // rate of decay and β² = |ω² − γ² / 4|.
        let excess = drag * drag / 4.0 - squared_frequency;
        let (decay, longest) = (drag / 2.0 - excess.max(0.0).sqrt(), 1.0 / excess.abs().sqrt());
        let refined = |time: f64, _| libm::log((1.0 + (decay + spin.abs()) * time.min(longest)) / TRANSIENT) / decay;
        let steady_at = if decay > 0.0 { (0..4).fold(LONGEST_WAIT, refined) } else { f64::INFINITY };
        let crank = CRANK * world.shape().apothem();
        Self { crank, squared_frequency, drag, spin, steady_at, steady: None, is_blocked: false }
    }

    /// ω² − Ω² and γ Ω, for a drum's `spin` of Ω. Their length divides the amplitude, and their angle is the lag.
    fn impedance(&self, spin: f64) -> DVec2 {
        dvec2(self.squared_frequency - spin * spin, self.drag * spin.abs())
    }

    fn amplitude(&self, spin: f64) -> f64 {
        self.crank * self.squared_frequency / self.impedance(spin).length()
    }
}

/// The angle of a `vector` from −90° to 270°, so that no lag is near the break.
fn degrees(vector: DVec2) -> f64 {
    90.0 + libm::atan2(-vector.x, vector.y).to_degrees()
}

impl Probe for Response {
    fn observe(&mut self, world: &World) {
        if !self.is_over(world) {
            self.is_blocked = has_touched(world);
            let place = rotation(-world.drum_angle()).rotate(world.balls()[0].position());
            self.steady = (world.time() >= self.steady_at).then_some(place);
        }
    }

    fn report(&self, world: &World) -> Report {
        let slow = match self.drag * self.drag > 4.0 * self.squared_frequency {
            true => msg!("caveat-resonance-weak", drivenStiffness = &STIFFNESS),
            false => msg!("caveat-resonance-undamped", drag = Key::Drag),
        };
        if self.steady_at.is_infinite() {
            return Report::default().unless(true, slow);
        }
        let (amplitude, way) = (self.amplitude(self.spin), self.spin.signum());
        let mut report = Report::from(vec![
            reading!("amplitude", "m")
                .theory(msg!("reading-amplitude.formula"), amplitude, Claim::Within(USUAL_TOLERANCE))
                .measured(self.steady.map(DVec2::length)),
            reading!("phaseLag", "°")
                .theory(msg!("reading-phaseLag.formula"), degrees(self.impedance(self.spin)), Claim::Near(0.5))
                .measured(self.steady.map(|place| degrees(dvec2(place.x, -way * place.y)))),
        ]);
        let has_room = amplitude + world.balls()[0].radius < world.shape().apothem();
        report.guides.extend(has_room.then(|| Guide::ellipse(DVec2::splat(amplitude))));
        report.theory_lines.push(TheoryLine::level("1.x", amplitude, Some(msg!("plot-theory"))));
        let speeds = (0..=120).map(|piece| f64::from(piece) * (self.spin / RPM / 120.0).max(1.0));
        report.theory_curve = speeds.map(|rpm| dvec2(rpm, self.amplitude(rpm * RPM))).collect();
        report
            .due_in(self.steady_at - world.time(), !self.is_over(world))
            .unless(self.is_blocked || !has_room, msg!("caveat-resonance-blocked", drag = Key::Drag))
            .unless(self.steady_at > LONGEST_WAIT && self.steady.is_none(), slow)
    }

    fn is_over(&self, _: &World) -> bool {
        self.steady.is_some() || self.is_blocked
    }
}
