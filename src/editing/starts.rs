//! The scenes that building starts from.

use crate::notation::tidy;
use crate::physics::{Ball, Connector, Obstacle, World};
use crate::scene::{Edit, Item, Renumbering, Scene};
use crate::settings::{Change, RPM};

/// A still drum of 1 m with nothing in it, where a ball keeps its velocity and a collision its energy.
pub fn empty_drum() -> Scene {
    use Change::{Drag, DrumRadius, Friction, Gravity, Restitution, Rpm, SpinDrag};
    let mut scene = Scene::default();
    for change in &[DrumRadius(1.0), Rpm(0.0), Gravity(0.0), Restitution(1.0), Friction(0.0), Drag(0.0), SpinDrag(0.0)]
    {
        scene.settings.apply(change);
    }
    holding(scene, &[], &[], &[])
}

/// A scene that starts where `world`, a run of `scene`, has got to. Gates that have gone are left out, and the others
/// keep the time that they have left.
pub fn this_moment(mut scene: Scene, world: &World) -> Edit {
    let settings = &mut scene.settings;
    settings.setup.drum_angle = world.drum_angle();
    if settings.live.brake > 0.0 {
        // A drum that is being turned over may be faster than its set speed, which is all that a scene holds.
        let set = settings.live.rpm;
        settings.live.rpm = tidy(world.drum_spin() / RPM).max(set.min(0.0)).min(set.max(0.0));
    }
    let (mut obstacles, mut renumberings) = (Vec::new(), Vec::new());
    for obstacle in without_lifters(&scene, world) {
        if world.boundary().is_gone(obstacle) {
            renumberings.push(Renumbering::Splice { item: Item::Obstacle, at: obstacles.len(), removed: 1, added: 0 });
        } else {
            obstacles.push(Obstacle { until: obstacle.until.map(|until| tidy(until - world.time())), ..*obstacle });
        }
    }
    Edit { scene: holding(scene, &world.balls(), &obstacles, world.connectors()), renumberings }
}

/// The obstacles of `world`, a run of `scene`. Lifters come from a setting, and are not among them.
pub(super) fn without_lifters<'a>(scene: &Scene, world: &'a World) -> &'a [Obstacle] {
    &world.obstacles()[..world.obstacles().len().saturating_sub(scene.settings.setup.lifters)]
}

/// `scene` with these parts as its own.
pub(super) fn holding(mut scene: Scene, balls: &[Ball], obstacles: &[Obstacle], connectors: &[Connector]) -> Scene {
    if !balls.is_empty() {
        scene.settings.setup.balls = balls.len();
    }
    // An empty list matters only where it stands in for a preset's obstacles.
    let needs_list = !obstacles.is_empty() || !(scene.preset.obstacles)(&scene.plan()).is_empty();
    scene.own_obstacles = needs_list.then(|| obstacles.into());
    scene.own_balls = Some(balls.into());
    scene.own_connectors = (!connectors.is_empty()).then(|| connectors.into());
    scene.part_values.clear();
    scene
}
