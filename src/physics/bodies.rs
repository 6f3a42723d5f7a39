//! The balls as the solver holds them, and their integration by velocity Verlet (Swope, Andersen,
//! Berens and Wilson, Journal of Chemical Physics 76, 637, 1982).
//!
//! Each ball is one vector per quantity, so a step costs the same few instructions for x, y and
//! spin together. Spin is held as the speed of the rim, ω r, and torque as a force at the rim.

use super::ball::Ball;
use super::candidates::{Place, place};
use super::lanes::Lanes;
use super::scratch::Scratch;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// One ball's velocity, and what changes it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Motion<V> {
    /// (vx, vy, ω r, ω r), half a step behind the position.
    pub velocity: V,
    /// (1/m, 1/m, 1/κm, 1/κm), for I = κ m r².
    pub response: V,
    /// What rounding has kept out of x and y so far; without it a slow ball would stall. The last lane
    /// is how far the rim has turned since the frame began.
    remainder: V,
}

/// The velocity update that is due: v += (F/m + gravity - drag v) span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kick {
    pub span: f64,
    pub gravity: f64,
    pub drag: f64,
    pub spin_drag: f64,
}

/// A kick, and the drift after it, in the solver's precision.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct WideKick<V> {
    span: V,
    fall: V,
    slowing: V,
    has_drag: bool,
    dt: V,
    /// Masks for the lanes of a position that carry over from step to step, and that move.
    keep: V,
    moves: V,
}

impl Kick {
    /// For a drift of `dt` seconds.
    pub fn widen<V: Lanes>(&self, dt: f64) -> WideKick<V> {
        let (drag, spin_drag) = (self.drag * self.span, self.spin_drag * self.span);
        WideKick {
            span: V::all(self.span),
            fall: V::of([0.0, -self.gravity * self.span, 0.0, 0.0]),
            slowing: V::of([drag, drag, spin_drag, spin_drag]),
            has_drag: drag + spin_drag > 0.0,
            dt: V::all(dt),
            keep: V::of([1.0, 1.0, 0.0, 1.0]),
            moves: V::of([1.0, 1.0, 1.0, 0.0]),
        }
    }
}

impl<V: Lanes> WideKick<V> {
    /// The new velocity, and twice the energy that drag took, by lane.
    #[inline(always)]
    fn apply<const DRAG: bool>(&self, motion: &Motion<V>, force: V) -> (V, V) {
        if !DRAG {
            return (motion.velocity + (force * motion.response * self.span + self.fall), V::zero());
        }
        let slowed = motion.velocity * self.slowing;
        let velocity = motion.velocity + (force * motion.response * self.span + self.fall - slowed);
        (velocity, slowed * (motion.velocity + velocity) / motion.response)
    }
}

/// Lanes 2 and 3 both hold the spin, so only one of them counts.
#[inline(always)]
fn drag_loss<V: Lanes>(twice_lost: V) -> f64 {
    let [x, y, spin, _] = twice_lost.lanes();
    (x + y + spin) / 2.0
}

/// What a step did to the balls as a whole.
pub struct Drift {
    /// Energy that drag took, J.
    pub lost: f64,
    /// The least and the greatest velocity along each axis, m/s.
    pub slowest: [f64; 4],
    pub fastest: [f64; 4],
}

/// All balls, by slot. Slots follow the balls' places in the drum, so neighbours are near in memory.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bodies<V> {
    /// (x, y, how far the rim turned in the last step, radius).
    pub position: Vec<V>,
    /// (Fx, Fy, force at the rim, the same).
    pub force: Vec<V>,
    pub motion: Vec<Motion<V>>,
    ahead: Scratch<Vec<Place>>,
    /// Which ball is in each slot, and the reverse. Only `reorder` changes them.
    ids: Vec<u16>,
    slots: Vec<u16>,
}

impl<V: Lanes> Bodies<V> {
    pub fn new(balls: &[Ball], inertia: f64) -> Self {
        let mut bodies = Self::default();
        for (id, ball) in balls.iter().enumerate() {
            let (rim, response) = (ball.spin * ball.radius, 1.0 / ball.mass);
            bodies.position.push(V::of([ball.x, ball.y, 0.0, ball.radius]));
            bodies.force.push(V::zero());
            bodies.motion.push(Motion {
                velocity: V::of([ball.vx, ball.vy, rim, rim]),
                response: V::of([response, response, response / inertia, response / inertia]),
                remainder: V::zero(),
            });
            bodies.ids.push(id as u16);
            bodies.slots.push(id as u16);
        }
        bodies
    }

    /// These balls in the other precision.
    pub fn to_other(&self) -> Bodies<V::Other> {
        let mut other = Bodies { ids: self.ids.clone(), slots: self.slots.clone(), ..Bodies::default() };
        for (slot, motion) in self.motion.iter().enumerate() {
            other.position.push(self.position[slot].to_other());
            other.force.push(self.force[slot].to_other());
            let (velocity, response) = (motion.velocity.to_other(), motion.response.to_other());
            other.motion.push(Motion { velocity, response, remainder: motion.remainder.to_other() });
        }
        other
    }

    /// Kicks the velocities, moves the balls on and clears the forces.
    #[inline(always)]
    pub fn integrate(&mut self, kick: &WideKick<V>) -> Drift {
        if kick.has_drag { self.kick_and_drift::<true>(kick) } else { self.kick_and_drift::<false>(kick) }
    }

    #[inline(never)]
    fn kick_and_drift<const DRAG: bool>(&mut self, kick: &WideKick<V>) -> Drift {
        let kick @ WideKick { dt, keep, moves, .. } = *kick;
        let (mut slowest, mut fastest, mut twice_lost) = (V::all(1e30), V::all(-1e30), V::zero());
        let count = self.motion.len();
        self.ahead.0.resize(count, Place::default());
        let (positions, forces, ahead) =
            (&mut self.position[..count], &mut self.force[..count], &mut self.ahead.0[..count]);
        for (slot, motion) in self.motion.iter_mut().enumerate() {
            let (velocity, loss) = kick.apply::<DRAG>(motion, std::mem::replace(&mut forces[slot], V::zero()));
            if DRAG {
                twice_lost += loss;
            }
            // Compensated summation (Kahan, Communications of the ACM 8, 40, 1965).
            let (from, stride) = (positions[slot] * keep, velocity * dt + motion.remainder);
            let to = from + stride * moves;
            (positions[slot], motion.velocity, motion.remainder) = (to, velocity, stride - (to - from));
            ahead[slot] = place(to + stride);
            (slowest, fastest) = (slowest.min(velocity), fastest.max(velocity));
        }
        Drift { lost: drag_loss(twice_lost), slowest: slowest.lanes(), fastest: fastest.lanes() }
    }

    /// Kicks the velocities alone. Returns the energy that drag took.
    pub fn kick(&mut self, kick: &Kick) -> f64 {
        let kick = kick.widen::<V>(0.0);
        let mut twice_lost = V::zero();
        for (motion, &force) in self.motion.iter_mut().zip(&self.force) {
            let (velocity, loss) = kick.apply::<true>(motion, force);
            motion.velocity = velocity;
            twice_lost += loss;
        }
        drag_loss(twice_lost)
    }

    /// Writes each ball's motion as it would be after `kick` into `balls`, by id, adding to its
    /// angle what it has turned in this frame.
    pub fn read(&self, kick: &Kick, balls: &mut [Ball]) {
        let kick = kick.widen::<V>(0.0);
        for (slot, &id) in self.ids.iter().enumerate() {
            let ([x, y, ..], turned) = (self.position[slot].lanes(), self.motion[slot].remainder.get(3));
            let [vx, vy, rim, _] = kick.apply::<true>(&self.motion[slot], self.force[slot]).0.lanes();
            let ball = &mut balls[usize::from(id)];
            let (angle, spin) = (ball.angle + turned / ball.radius, rim / ball.radius);
            *ball = Ball { x, y, vx, vy, angle, spin, ..*ball };
        }
    }

    /// Starts counting the rims' travel anew, so that it stays small enough to be precise.
    pub fn begin_frame(&mut self) {
        let keep = V::of([1.0, 1.0, 1.0, 0.0]);
        for motion in &mut self.motion {
            motion.remainder = motion.remainder * keep;
        }
    }

    /// Moves the ball in slot `order[k]` to slot `k`, by way of `spare`.
    pub fn reorder(&mut self, order: &[u16], spare: &mut Self) {
        fn gather<T: Copy>(items: &mut Vec<T>, order: &[u16], spare: &mut Vec<T>) {
            spare.resize(order.len(), items[0]);
            let (from, to) = (&items[..], &mut spare[..order.len()]);
            for (new, &old) in order.iter().enumerate() {
                to[new] = from[usize::from(old)];
            }
            std::mem::swap(items, spare);
        }
        gather(&mut self.position, order, &mut spare.position);
        gather(&mut self.force, order, &mut spare.force);
        gather(&mut self.motion, order, &mut spare.motion);
        gather(&mut self.ids, order, &mut spare.ids);
        let slots = &mut self.slots[..];
        for (slot, &id) in self.ids.iter().enumerate() {
            slots[usize::from(id)] = slot as u16;
        }
    }

    /// The index of the ball in each slot.
    pub fn ids(&self) -> &[u16] {
        &self.ids
    }

    /// The slot of the ball with an index. There must be such a ball.
    pub fn slot_of(&self, id: usize) -> usize {
        self.slots[id].into()
    }

    /// The index of the ball in a slot.
    pub fn id(&self, slot: u16) -> usize {
        self.ids[usize::from(slot)].into()
    }

    /// The point on the rim of the ball in `slot` that lies in a unit `direction` from its centre.
    pub fn rim_point(&self, slot: u16, direction: DVec2) -> DVec2 {
        let [x, y, _, radius] = self.position[usize::from(slot)].lanes();
        DVec2::new(x, y) + radius * direction
    }

    /// The radius of the ball in `slot`, m.
    pub fn radius(&self, slot: u16) -> f64 {
        self.position[usize::from(slot)].get(3)
    }

    /// Where another step like the last would bring each ball. It holds from the end of one until the balls are reordered.
    pub fn ahead(&self) -> &[Place] {
        &self.ahead.0
    }

    /// Makes [`Self::ahead`] the places that they have now, for when there has been no step.
    pub fn look_no_further(&mut self) {
        self.ahead.0 = self.position.iter().copied().map(place).collect();
    }

    pub fn bytes(&self) -> usize {
        self.ids.len() * (2 * size_of::<V>() + size_of::<Motion<V>>() + 2 * size_of::<u16>())
    }
}

/// The vectors of four slots.
#[inline(always)]
pub fn gather<V: Lanes>(items: &[V], [a, b, c, d]: [u16; 4]) -> [V; 4] {
    [items[usize::from(a)], items[usize::from(b)], items[usize::from(c)], items[usize::from(d)]]
}

/// Adds a vector to each of four slots, which need not differ.
#[inline(always)]
pub fn scatter<V: Lanes>(items: &mut [V], [a, b, c, d]: [u16; 4], values: [V; 4]) {
    items[usize::from(a)] += values[0];
    items[usize::from(b)] += values[1];
    items[usize::from(c)] += values[2];
    items[usize::from(d)] += values[3];
}
