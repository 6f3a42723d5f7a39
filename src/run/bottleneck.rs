//! What would make a slow run faster.

use crate::catalogue::Message;
use crate::msg;
use crate::physics::Bottleneck;
use crate::settings::Key;

/// The value to change.
pub fn how_to_speed_up(bottleneck: Bottleneck) -> Message {
    match bottleneck {
        Bottleneck::BallCount => msg!("slow-ball-count"),
        Bottleneck::SmallBalls => msg!("slow-small-balls"),
        Bottleneck::MassRatio => msg!("slow-mass-ratio"),
        Bottleneck::Overlap => msg!("slow-overlap"),
        Bottleneck::NarrowGap => msg!("slow-narrow-gap"),
        Bottleneck::CollisionSteps => msg!("slow-collision-steps"),
        Bottleneck::ShearStiffness => msg!("slow-shear-stiffness", shearStiffness = Key::ShearStiffness),
        Bottleneck::LowRestitution => msg!("slow-low-restitution"),
        Bottleneck::HighRestitution => msg!("slow-high-restitution"),
        Bottleneck::Speed => msg!("slow-speed"),
        Bottleneck::DrumSpeed => msg!("slow-drum-speed"),
        Bottleneck::Gravity => msg!("slow-gravity"),
        Bottleneck::SpringStiffness(index) => msg!("slow-spring-stiffness", connector = index + 1),
        Bottleneck::SpringDamping(index) => msg!("slow-spring-damping", connector = index + 1),
        Bottleneck::ConnectorLength(index) => msg!("slow-connector-length", connector = index + 1),
        Bottleneck::CloseOrbit => msg!("slow-close-orbit", attraction = Key::Attraction),
        Bottleneck::AttractingPairs => msg!("slow-attracting-pairs", attraction = Key::Attraction),
        Bottleneck::AppliedForce(index) => msg!("slow-applied-force", ball = index + 1),
        Bottleneck::Bonds => msg!("slow-bonds"),
        Bottleneck::Jam => msg!("slow-jam", friction = Key::Friction),
    }
}
