//! Ball against wall: the geometry that feeds the force law, four contacts at a time.
//!
//! A wall is a half-plane, so nothing can pass through it. A ball is measured in the wall's own
//! turning frame, which brings the wall's motion into both the damping and the slip.

use super::bodies::{Bodies, gather, scatter};
use super::contact::{Contacts, Law, Tally};
use super::drum::{Polygon, Turn};
use super::grid::Grid;
use super::lanes::{Lanes, pinned};
use super::links::Links;

/// Four balls, each near one wall.
#[derive(Clone, Copy, Default)]
pub struct Walls<V> {
    pub slots: [u16; 4],
    pub sides: [u16; 4],
    /// The walls' outward normals in the unturned drum.
    unturned_normal: [V; 2],
    radius: V,
    /// How far along its wall each centre was a step ago, anticlockwise from the middle, m.
    along: V,
    pub contacts: Contacts<V>,
}

/// Where four balls stand against their walls.
struct Placing<V> {
    normal: [V; 2],
    /// The centre's coordinates along the normal and along the wall, m.
    outward: V,
    along: V,
    /// How far the rim turned in the last step, m.
    rim: V,
}

#[inline(always)]
fn place<V: Lanes>(positions: &[V], slots: [u16; 4], [ux, uy]: [V; 2], [sin, cos]: [V; 2]) -> Placing<V> {
    let (nx, ny) = (cos * ux - sin * uy, sin * ux + cos * uy);
    let [x, y, rim, _] = V::transpose(gather(positions, slots));
    Placing { normal: [nx, ny], outward: nx * x + ny * y, along: nx * y - ny * x, rim }
}

/// Links each ball of `grid` to the walls that are within `skin` of it.
pub fn find(grid: &Grid, shape: &Polygon, turn: Turn, skin: f64, links: &mut Links) {
    links.clear(grid.order.len());
    for slot in 0..grid.order.len() {
        links.begin(slot);
        let centre @ [x, y] = [f64::from(grid.x[slot]), f64::from(grid.y[slot])];
        let near_beyond = shape.apothem - f64::from(grid.radius[slot]) - skin;
        if near_beyond < 0.0 || x * x + y * y > near_beyond * near_beyond {
            let [x, y] = turn.undo(centre);
            for (side, [nx, ny]) in shape.normals.iter().enumerate() {
                if nx * x + ny * y > near_beyond {
                    links.columns.add(slot, side, 1);
                }
            }
        }
    }
    links.finish();
}

/// Fills `list` with the contacts in `links`, all unloaded.
pub fn list<V: Lanes>(links: &Links, bodies: &Bodies<V>, shape: &Polygon, turn: Turn, list: &mut Vec<Walls<V>>) {
    list.clear();
    let (slots, sides) = links.packets();
    list.extend(slots.iter().zip(sides).map(|(&slots, &sides)| {
        let component = |axis: usize| V::of(sides.map(|side| shape.normals[usize::from(side)][axis]));
        let unturned_normal = [component(0), component(1)];
        let radius = V::transpose(gather(&bodies.position, slots))[3];
        let mass = V::all(1.0) / Bodies::inverse_masses(&bodies.motion, slots);
        let Placing { outward, along, .. } =
            place(&bodies.position, slots, unturned_normal, [V::all(turn.sin), V::all(turn.cos)]);
        let contacts = Contacts::unloaded(radius, V::all(shape.apothem) - outward, mass, radius);
        Walls { slots, sides, unturned_normal, radius, along, contacts }
    }));
    if let Some(last) = list.last_mut() {
        last.contacts.disable_padding(links.len());
    }
}

/// Adds the walls' forces, the drum having turned by `swept` rad in this step to reach `turn`.
/// Returns the drum's torque on the balls, N m.
#[inline(never)]
pub fn add_forces<V: Lanes>(
    list: &mut [Walls<V>],
    bodies: &mut Bodies<V>,
    law: &Law<V>,
    (apothem, turn, swept): (f64, Turn, f64),
    tally: &mut Tally<V>,
) -> f64 {
    let [apothem, swept, sin, cos] = pinned([V::all(apothem), V::all(swept), V::all(turn.sin), V::all(turn.cos)]);
    let mut torque = V::zero();
    for walls in list {
        let Placing { normal: [nx, ny], outward, along, rim } =
            place(&bodies.position, walls.slots, walls.unturned_normal, [sin, cos]);
        let slid = along - std::mem::replace(&mut walls.along, along);
        let (before, is_in_play) = walls.contacts.move_to(apothem - outward);
        if !is_in_play {
            continue;
        }
        let slip = slid + rim - walls.radius * swept;
        let (push, grip) = walls.contacts.respond(law, before, slip, tally);
        torque += push * along - grip * (outward + walls.radius);
        let on_ball = V::transpose([grip * ny - push * nx, -(grip * nx + push * ny), -grip, -grip]);
        scatter(&mut bodies.force, walls.slots, on_ball);
    }
    torque.sum()
}
