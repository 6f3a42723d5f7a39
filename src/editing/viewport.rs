//! How the scene is seen: what a pointer can reach, where things snap to, and where the handles are.

use super::editable::EditableScene;
use super::part::{Handle, Kind, Part, power_of_ten_below, snap};
use crate::physics::rotation;
use glam::DVec2;

/// An arrow's handle is this far beyond its tip, in CSS pixels, so that a ball at rest has one too.
const HANDLE_GAP: f64 = 16.0;

/// A handle keeps this far from another part, in CSS pixels, if it can.
const HANDLE_CLEARANCE: f64 = 12.0;

/// The part of the scene that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The point in the middle of the view, m.
    pub centre: DVec2,
    /// From there to the view's edge, m.
    pub half_width: f64,
    /// The length of a CSS pixel, m.
    pub pixel: f64,
    /// A pointer takes a handle that is this near, m.
    pub reach: f64,
    /// The step of the grid that places snap to, m, if they do.
    pub grid: Option<f64>,
}

impl Viewport {
    /// The step for a grid whose lines are a `spacing` of 1, 2 or 5 times a power of ten apart: half of
    /// that, or a fifth where half would need another digit.
    pub fn grid_step(spacing: f64) -> f64 {
        spacing / if spacing / power_of_ten_below(1.5 * spacing) > 4.0 { 5.0 } else { 2.0 }
    }

    /// Places are multiples of this, m. Off the grid it is too fine to see, and only keeps the numbers short.
    pub fn step(&self) -> f64 {
        self.grid.unwrap_or(power_of_ten_below(2.0 * self.pixel))
    }

    /// How far an arrow key moves a part, m.
    pub fn stride(&self) -> f64 {
        self.grid.unwrap_or(power_of_ten_below(12.0 * self.pixel))
    }

    /// The length of the arrow for 1 m/s, m. It changes only to keep the longest arrow within the view.
    pub fn arrow_scale(&self, editable: &EditableScene) -> f64 {
        let fastest = editable.balls.iter().fold(0.0, |most, ball| ball.speed().max(most));
        let mut scale = 0.25 * self.half_width / editable.drum_radius();
        while fastest * scale > self.half_width {
            scale /= 2.0;
        }
        scale
    }

    /// Dragged velocities are multiples of this, m/s.
    pub(super) fn velocity_step(&self, editable: &EditableScene) -> f64 {
        power_of_ten_below(if self.grid.is_some() { 20.0 } else { 5.0 } * self.pixel / self.arrow_scale(editable))
    }

    /// The velocity of a `ball` whose arrow's handle is at `place`. Near an axis, the grid draws it onto that.
    pub(super) fn velocity_for(&self, editable: &EditableScene, ball: &Part, place: DVec2) -> DVec2 {
        let mut offset = place - ball.first();
        if self.grid.is_some() {
            offset = offset.map(|part| if part.abs() < self.reach / 2.0 { 0.0 } else { part });
        }
        let length = (offset.length() - ball.body.radius - HANDLE_GAP * self.pixel).max(0.0);
        snap(offset.normalize_or_zero() * length / self.arrow_scale(editable), self.velocity_step(editable))
    }

    /// `place`, or the nearest to it where a handle is in full view.
    pub fn in_view(&self, place: DVec2) -> DVec2 {
        let most = DVec2::splat(self.half_width - HANDLE_GAP * self.pixel);
        place.max(self.centre - most).min(self.centre + most)
    }

    /// How far a ball's handle, whose own place is `place`, stands aside so that it lies on no other part.
    pub(super) fn sidestep(&self, editable: &EditableScene, ball: &Part, place: DVec2) -> DVec2 {
        let (aside, own) = (rotation(ball.direction()).perp() * HANDLE_GAP * self.pixel, Some(editable.position(ball)));
        let is_clear = |shift: &DVec2| {
            let under = editable.part_at(place + *shift, HANDLE_CLEARANCE * self.pixel);
            (under.is_none() || under == own) && self.in_view(place + *shift) == place + *shift
        };
        [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].map(|steps| steps * aside).into_iter().find(is_clear).unwrap_or_default()
    }

    /// The points by which a part can be reshaped, or given a velocity.
    pub fn handles(&self, editable: &EditableScene, part: &Part) -> Vec<(Handle, DVec2)> {
        match part.kind {
            Kind::Ball => {
                let length =
                    part.body.radius + part.body.speed() * self.arrow_scale(editable) + HANDLE_GAP * self.pixel;
                vec![(Handle::Arrow, self.in_view(part.first() + length * rotation(part.direction())))]
            }
            Kind::Peg => Vec::new(),
            Kind::Bar | Kind::Region => vec![(Handle::First, part.first()), (Handle::Second, part.second())],
            // An end that is on a ball leaves that ball to be taken.
            Kind::Connector(_) => {
                let pulleys =
                    part.joining.via.iter().enumerate().map(|(index, &pulley)| (Handle::Pulley(index), pulley));
                pulleys.chain(part.joining.balls[1].is_none().then(|| (Handle::Second, part.second()))).collect()
            }
        }
    }

    /// The end of a bar that is within reach of `place`, other than an end of the obstacle at index `but`.
    pub(super) fn joint(&self, editable: &EditableScene, place: DVec2, but: Option<usize>) -> Option<DVec2> {
        let (mut nearest, mut least) = (None, self.reach);
        for (index, obstacle) in editable.obstacles.iter().enumerate() {
            let bar = editable.turned(obstacle);
            for end in [bar.from, bar.to] {
                if Some(index) != but && !bar.is_peg() && end.distance(place) < least {
                    (nearest, least) = (Some(end), end.distance(place));
                }
            }
        }
        nearest
    }

    /// Where a `part` goes when it is dragged to `place`. A block comes to rest on a surface that it is near, and a
    /// pendulum's ball keeps to its arc while it is near that.
    pub(super) fn place_for(&self, editable: &EditableScene, part: &Part, place: DVec2) -> DVec2 {
        let snapped = snap(place, self.step());
        let on_its_arc = || {
            let (pivot, length) = editable.pivot_of(part.index.filter(|_| part.kind == Kind::Ball)?)?;
            ((place.distance(pivot) - length).abs() < self.reach)
                .then(|| pivot + length * (snapped - pivot).normalize_or(DVec2::NEG_Y))
        };
        let at_rest = part.body.is_block.then(|| editable.resting_place(snapped, part.body.radius, self.reach));
        at_rest.flatten().or_else(on_its_arc).unwrap_or(snapped)
    }

    /// Takes an `end` of a `connector` to `place`: to the centre of a ball that is there, or else to a point.
    pub(super) fn move_end(&self, editable: &EditableScene, connector: &mut Part, end: usize, place: DVec2) {
        let ball = editable.ball_at(place, self.reach / 2.0);
        let point = editable.within_walls(snap(place, self.step()));
        connector.fix_end(end, ball.map_or(point, |index| editable.balls[index].position()), ball);
    }

    /// Where an end or a corner of `part` goes when it is dragged to `place`. A bar's joins another bar's,
    /// and stops at the wall, so that no gap is left at either.
    pub(super) fn end_for(&self, editable: &EditableScene, part: &Part, place: DVec2) -> DVec2 {
        let snapped = snap(place, self.step());
        if part.kind != Kind::Bar {
            return snapped;
        }
        self.joint(editable, place, part.index).unwrap_or(editable.within_walls(snapped))
    }
}
