//! Results that others produced, and the same setups in our physics. `docs/physics.md` credits them.

use super::worlds::{bounce, drum, filling, frames, material, overlap_of, seconds, turning};
use heptagon::physics::{Accuracy, Conditions, ContactModel, DVec2, World, rotation};

/// Kharaz, Gorham and Salman, Powder Technology 120, 281 (2001), as the MFiX project read their figure: the
/// angle from the normal in degrees, and the speed along the wall after over before.
pub const KHARAZ: [(f64, f64); 8] = [
    (2.03, 0.794),
    (3.93, 0.745),
    (9.63, 0.673),
    (20.08, 0.596),
    (30.22, 0.688),
    (39.30, 0.772),
    (49.55, 0.847),
    (59.84, 0.902),
];

/// Our value for one of their angles.
pub fn slanting_bounce(degrees: f64, shear_stiffness: Option<f64>, bystanders: usize) -> f64 {
    let DVec2 { x: cos, y: sin } = rotation(degrees.to_radians());
    let contact = ContactModel { shear_stiffness, ..material(0.98, 0.092) };
    bounce(3.9 * DVec2::new(sin, -cos), 0.002, 0.4, contact, bystanders).vx / (3.9 * sin)
}

/// A run of LAMMPS with `gran/hooke/history` and kₜ / kₙ = 1/3: discs of 1 kg that cover 30 % of a drum of 1 m.
#[derive(Debug)]
pub struct LammpsDrum {
    pub count: usize,
    pub sides: usize,
    pub rpm: f64,
    pub restitution: f64,
    pub friction: f64,
    /// For how long it was averaged, after 5 s.
    pub seconds: u64,
    /// The centre of mass's x and y, m, and a disc's kinetic and rotational energy, J.
    pub means: [f64; 4],
}

#[rustfmt::skip]
pub const LAMMPS: [LammpsDrum; 3] = [
    LammpsDrum { count: 300, sides: 7, rpm: 12.0, restitution: 0.6, friction: 0.3, seconds: 60, means: [0.2713, -0.4153, 0.269, 0.0184] },
    LammpsDrum { count: 100, sides: 5, rpm: 20.0, restitution: 0.8, friction: 0.8, seconds: 60, means: [0.2956, -0.2698, 1.107, 0.0967] },
    LammpsDrum { count: 100, sides: 4, rpm: 8.0, restitution: 0.3, friction: 0.5, seconds: 90, means: [0.2612, -0.3105, 0.2456, 0.0248] },
];

impl LammpsDrum {
    /// Our `means`, with the same contact law and an overlap of at most 3 %.
    pub fn ours(&self) -> [f64; 4] {
        self.ours_with(Some(1.0 / 3.0), overlap_of(0.03))
    }

    pub fn ours_with(&self, shear_stiffness: Option<f64>, accuracy: Accuracy) -> [f64; 4] {
        let contact = ContactModel { shear_stiffness, ..material(self.restitution, self.friction) };
        let conditions = Conditions { accuracy, ..turning(self.rpm, contact) };
        let mut world = World::new(filling(self.count, self.sides), 0.5, drum(self.sides), conditions).unwrap();
        seconds(&mut world, 5.0);
        let (samples, mut sums) = (60 * self.seconds, [0.0; 4]);
        for _ in 0..samples {
            let energy = frames(&mut world, 1).energy();
            let moment: DVec2 = world.balls().iter().map(|ball| ball.position()).sum();
            for (sum, value) in sums.iter_mut().zip([moment.x, moment.y, energy.kinetic, energy.rotational]) {
                *sum += value;
            }
        }
        sums.map(|sum| sum / samples as f64 / self.count as f64)
    }
}
