//! What a person is doing in the editor, by pointer, by key or by typing.

use super::connector_field::ConnectorField;
use super::editable::EditableScene;
use super::error::BadEdit;
use super::field::Field;
use super::fill::{check_room, fill};
use super::part::{Handle, Kind, Part, snap};
use super::viewport::Viewport;
use crate::physics::Ball;
use crate::scene::{Edit, Item};
use crate::validation::Scalar;
use glam::DVec2;

/// The edit, if there is one, or why there is none.
pub type Outcome = Result<Option<Edit>, BadEdit>;

/// A pointer that is down.
struct Drag {
    handle: Handle,
    /// From the pointer to the point that it holds, m.
    offset: DVec2,
    /// Where it came down, m, until it has left there. A click with a slip must move nothing.
    resting_at: Option<DVec2>,
    /// From that point to where its handle is drawn, m.
    sidestep: DVec2,
    /// The part as it would be if it were let go.
    part: Part,
    /// The part that a tap would add, if the pointer has come down beside the chosen one.
    beside: Option<Part>,
}

/// The tool, the chosen part and the drag in progress. The scene itself stays in the session.
#[derive(Default)]
pub struct Editor {
    tool: Option<Kind>,
    /// The chosen part's position among the parts.
    chosen: Option<usize>,
    /// The direction of the chosen ball while it has no speed, rad.
    heading: f64,
    /// Whether the chosen part has been a bar. It stays one while its ends pass over each other.
    is_a_bar: bool,
    /// The region, while that is the tool.
    region: Option<Part>,
    /// The region as it was last left, and the radius of its drum, m.
    last_region: Option<(Part, f64)>,
    drag: Option<Drag>,
}

impl Editor {
    /// What a press on an empty place makes.
    pub fn tool(&self) -> Option<Kind> {
        self.tool
    }

    /// Takes up a tool. That for regions comes with a region in the middle of the drum, for the same balls as last time.
    pub fn set_tool(&mut self, editable: &EditableScene, tool: Option<Kind>) {
        self.region = (tool == Some(Kind::Region)).then(|| self.region.take().unwrap_or(self.new_region(editable)));
        (self.tool, self.drag) = (tool, None);
    }

    fn new_region(&self, editable: &EditableScene) -> Part {
        let usual = Part::new(Kind::Region, editable.drum_radius());
        let Some((last, drum_radius)) = &self.last_region else { return usual };
        let radius = if *drum_radius == editable.drum_radius() { last.body.radius } else { usual.body.radius };
        let mut region = Part { span: usual.span, body: Ball { radius, ..last.body }, ..last.clone() };
        region.move_to(usual.first());
        region
    }

    /// The part that is being worked on, as it is being dragged.
    pub fn part(&self, editable: &EditableScene) -> Option<Part> {
        // A connector is only begun by a press.
        let held = self.drag.as_ref().map(|drag| &drag.part).filter(|part| !part.kind.is_a_connector());
        let in_hand = self.dragged().or(held).or(self.region.as_ref());
        in_hand.cloned().or_else(|| Some(self.as_chosen(editable.part(self.chosen?)?)))
    }

    /// `part` with what only the editor knows of the chosen one.
    fn as_chosen(&self, part: Part) -> Part {
        let kind = if part.kind == Kind::Peg && self.is_a_bar { Kind::Bar } else { part.kind };
        Part { kind, heading: self.heading, ..part }
    }

    /// Chooses the part at a position among the parts, or none, and puts any region away.
    pub fn choose(&mut self, position: Option<usize>) {
        if self.region.take().is_some() {
            self.tool = None;
        }
        self.note_choice(position);
    }

    /// Notes where the chosen part is, after a change from elsewhere such as an undo.
    pub fn note_choice(&mut self, position: Option<usize>) {
        if position != self.chosen {
            (self.chosen, self.heading, self.is_a_bar) = (position, 0.0, false);
        }
    }

    /// The points by which the part that is being worked on can be reshaped, each with the place of its handle.
    pub fn handles(&self, editable: &EditableScene, viewport: &Viewport) -> Vec<(Handle, DVec2, DVec2)> {
        let Some(part) = self.part(editable) else { return Vec::new() };
        let sidestep = |handle, point| match &self.drag {
            Some(drag) if drag.handle == handle => drag.sidestep,
            _ if handle == Handle::Arrow => viewport.sidestep(editable, &part, point),
            _ => DVec2::ZERO,
        };
        let points = viewport.handles(editable, &part).into_iter();
        points.map(|(handle, point)| (handle, point, point + sidestep(handle, point))).collect()
    }

    /// Chooses the next part, or the one before.
    pub fn choose_next(&mut self, editable: &EditableScene, is_forward: bool) {
        let (count, chosen) = (editable.count(), self.chosen.filter(|&position| position < editable.count()));
        let next =
            if is_forward { chosen.map_or(0, |position| position + 1) } else { chosen.unwrap_or(0) + count.max(1) - 1 };
        self.choose(next.checked_rem(count));
    }

    /// A pointer comes down at `place`. Returns whether it has taken hold of anything.
    pub fn press(&mut self, editable: &EditableScene, viewport: &Viewport, place: DVec2) -> bool {
        self.drag = None;
        self.drag = self.take_hold(editable, viewport, place);
        self.drag.is_some()
    }

    /// The drag of the part that a press at `place` takes or makes.
    fn take_hold(&mut self, editable: &EditableScene, viewport: &Viewport, place: DVec2) -> Option<Drag> {
        let drag = |part, handle, held: DVec2, beside| Drag {
            handle,
            offset: held - place,
            resting_at: Some(place),
            sidestep: DVec2::ZERO,
            part,
            beside,
        };
        // With the tool for bars, the end of one is where the next begins.
        let is_joining = self.tool == Some(Kind::Bar) && viewport.joint(editable, place, None).is_some();
        // With a tool for connectors, so is a ball.
        let on_ball =
            self.tool.filter(|tool| tool.is_a_connector()).and_then(|_| editable.ball_at(place, viewport.reach / 2.0));
        let is_joining = is_joining || on_ball.is_some();
        let on = editable.part_at(place, 0.0).filter(|_| self.region.is_none());
        let new = self.tool.map(|kind| self.new_part_at(editable, viewport, kind, place));
        let beside = new.clone().filter(|part| on.is_none() && !part.has_ends());
        if let Some(part) = self.part(editable).filter(|_| !is_joining) {
            // A ball comes before a handle that lies over it. Bars cross and meet, so their handles come first.
            let is_on_a_ball = on.is_some_and(|position| position < editable.balls.len());
            let middle = if part.kind.is_a_connector() { part.first() } else { part.first() + part.span / 2.0 };
            for (handle, point, position) in self.handles(editable, viewport) {
                let is_covered =
                    is_on_a_ball && (on != self.chosen || position.distance(middle) > 1.2 * place.distance(middle));
                if position.distance(place) < viewport.reach.min(place.distance(middle)) && !is_covered {
                    return Some(Drag { sidestep: position - point, ..drag(part, handle, point, beside) });
                }
            }
        }
        let under = editable.part_at(place, viewport.reach / 2.0).filter(|_| !is_joining && self.region.is_none());
        let beside = beside.filter(|_| under == self.chosen);
        if self.region.is_none() {
            self.choose(under.or(on_ball));
        }
        if let Some(part) = self.part(editable).filter(|_| under.is_some()) {
            let held = part.first();
            return Some(drag(part, Handle::Body, held, beside));
        }
        let part = new.filter(|part| part.has_ends() || editable.within_walls(place) == place)?;
        let handle = if part.has_ends() { Handle::Second } else { Handle::Body };
        Some(drag(part, handle, place, None))
    }

    /// A part of a `kind` that begins at `place`, and has no length yet.
    fn new_part_at(&self, editable: &EditableScene, viewport: &Viewport, kind: Kind, place: DVec2) -> Part {
        let mut part = self.region.clone().unwrap_or(new_part(editable, kind));
        part.move_to(viewport.end_for(editable, &part, place));
        if kind.is_a_connector() {
            viewport.move_end(editable, &mut part, 0, place);
        }
        Part { span: DVec2::ZERO, ..part }
    }

    /// The pointer that is down moves to `place`.
    pub fn drag_to(&mut self, editable: &EditableScene, viewport: &Viewport, place: DVec2) {
        let Some(Drag { handle, offset, resting_at, part, .. }) = &mut self.drag else { return };
        // A string that is pulled well aside gets a pulley.
        let slip = if *handle == Handle::Body && part.kind.is_a_connector() { 1.5 } else { 0.5 } * viewport.reach;
        if let Some(start) = resting_at.take_if(|start| start.distance(place) >= slip)
            && *handle == Handle::Body
            && let Some(index) = part.add_pulley(start)
        {
            (*handle, *offset) = (Handle::Pulley(index), DVec2::ZERO);
        }
        let held = place + *offset;
        match handle {
            _ if resting_at.is_some() => {}
            Handle::Body if part.kind.is_a_connector() => {}
            Handle::Second if part.kind.is_a_connector() => viewport.move_end(editable, part, 1, held),
            Handle::Pulley(index) => part.joining.via[*index] = editable.within_walls(snap(held, viewport.step())),
            Handle::Body => part.move_to(viewport.place_for(editable, part, held)),
            Handle::First => part.move_first(viewport.end_for(editable, part, held)),
            Handle::Second => part.span = viewport.end_for(editable, part, held) - part.first(),
            Handle::Arrow => part.set_velocity(viewport.velocity_for(editable, part, held)),
        }
    }

    /// The part that is being dragged, unless the pointer has only come down on it.
    pub fn dragged(&self) -> Option<&Part> {
        let is_placed_by_a_tap = |part: &Part| part.index.is_none() && !part.kind.is_a_connector();
        self.drag
            .as_ref()
            .filter(|drag| drag.resting_at.is_none() || is_placed_by_a_tap(&drag.part))
            .map(|drag| &drag.part)
    }

    /// Gives up the drag. Returns whether there was one.
    pub fn abandon(&mut self) -> bool {
        self.drag.take().is_some()
    }

    /// The pointer is lifted. A bar or a region that has no length is not made.
    pub fn release(&mut self, editable: &EditableScene) -> Outcome {
        let part = self
            .dragged()
            .filter(|part| !matches!(part.kind, Kind::Bar | Kind::Region) || part.span.length() > 1e-9)
            .cloned();
        match self.drag.take().filter(|_| self.region.is_none()) {
            Some(Drag { resting_at: Some(_), beside: Some(new), .. }) => return self.put(editable, new),
            // A handle may lie over another part. A tap there is meant for that one.
            Some(Drag { resting_at: Some(place), .. }) => self.choose(editable.part_at(place, 0.0).or(self.chosen)),
            _ => {}
        }
        part.map_or(Ok(None), |part| self.put(editable, part))
    }

    fn put(&mut self, editable: &EditableScene, part: Part) -> Outcome {
        if part.kind == Kind::Region {
            (self.last_region, self.region) = (Some((part.clone(), editable.drum_radius())), Some(part));
            return Ok(None);
        }
        let (edit, position) = (editable.put(&part)?, editable.position(&part));
        (self.chosen, self.heading, self.is_a_bar) = (Some(position), part.heading, part.kind == Kind::Bar);
        Ok((editable.part(position).map(|before| self.as_chosen(before)) != Some(part)).then_some(edit))
    }

    /// Moves the chosen part a step in a `direction`, as an arrow key does. With `reshapes`, the step is
    /// added to a ball's velocity, or moves a second end or corner. A connector's second end is what moves, or with
    /// `reshapes` its last pulley.
    pub fn nudge(
        &mut self,
        editable: &EditableScene,
        viewport: &Viewport,
        direction: DVec2,
        reshapes: bool,
    ) -> Outcome {
        let Some(mut part) = self.part(editable) else { return Ok(None) };
        // Only the coordinate that changes is rounded.
        let stepped = |from: DVec2, step: f64| from + (snap(from + direction * step, step) - from) * direction.abs();
        match part.kind {
            Kind::Ball if reshapes => {
                part.set_velocity(stepped(part.body.velocity(), viewport.velocity_step(editable)))
            }
            Kind::Bar | Kind::Region if reshapes => {
                part.span = stepped(part.second(), viewport.stride()) - part.first()
            }
            Kind::Connector(_) => match (part.joining.via.last_mut().filter(|_| reshapes), part.joining.balls[1]) {
                (Some(pulley), _) => *pulley = stepped(*pulley, viewport.stride()),
                (None, on_ball) => {
                    // An end that is on a ball steps off it.
                    let from = part.second()
                        + direction * on_ball.map_or(0.0, |ball| editable.balls[ball].radius + viewport.reach);
                    viewport.move_end(editable, &mut part, 1, stepped(from, viewport.stride()));
                }
            },
            _ => part.move_to(stepped(part.first(), viewport.stride())),
        }
        self.put(editable, part)
    }

    /// Adds a part of the tool's kind at a free place near the middle of the view, or fills the region. A connector goes
    /// on the chosen ball, or else on the last.
    pub fn add(&mut self, editable: &EditableScene, viewport: &Viewport) -> Outcome {
        if let Some(region) = &self.region {
            let edit = fill(editable, region)?;
            self.choose(None);
            return Ok(Some(edit));
        }
        if let Some(Kind::Connector(kind)) = self.tool {
            let chosen = self.chosen.filter(|&position| position < editable.balls.len());
            let ball = chosen.or(editable.balls.len().checked_sub(1)).ok_or(BadEdit::NeedsABall)?;
            return self.put(editable, editable.new_connector(kind, ball));
        }
        let mut part = new_part(editable, self.tool.unwrap_or_default());
        part.move_to(part.first() + snap(viewport.centre, viewport.stride()));
        self.put(editable, editable.find_room(&part, viewport.stride())?)
    }

    /// Puts a copy of the chosen part beside it, and chooses that. A ball's connectors are copied with it.
    pub fn copy(&mut self, editable: &EditableScene, viewport: &Viewport) -> Outcome {
        let Some(part) = self.part(editable).filter(|part| part.index.is_some()) else { return Ok(None) };
        if part.kind.is_a_connector() {
            let aside = if part.joining.balls[1].is_none() { viewport.stride() * DVec2::X } else { DVec2::ZERO };
            return self.put(editable, Part { index: None, span: part.span + aside, ..part });
        }
        let copy = editable.find_room(&part, viewport.stride())?;
        let with_connectors =
            part.index.filter(|_| part.kind == Kind::Ball).map(|ball| editable.copy_ball(ball, &copy));
        let with_connectors = with_connectors.transpose()?;
        Ok(with_connectors.or(self.put(editable, copy)?))
    }

    /// Deletes the chosen part.
    pub fn delete(&mut self, editable: &EditableScene) -> Outcome {
        let Some(part) = self.part(editable).filter(|part| part.index.is_some()) else { return Ok(None) };
        self.choose(None);
        editable.remove(&part).map(Some)
    }

    /// Takes what was `typed` into a field of the chosen part or of the scene.
    pub fn enter(&mut self, editable: &EditableScene, field: Field, typed: &str) -> Outcome {
        let chosen = self.part(editable).filter(|part| Field::of(part).contains(&field));
        let Some(mut part) = chosen.or((field == Field::DrumRadius).then(Part::default)) else { return Ok(None) };
        match (field, field.read(typed, editable, &part)?) {
            (_, Some(value)) if value == field.value(editable, &part) && field != Field::Count => Ok(None),
            (Field::DrumRadius, Some(Scalar::Number(radius))) => Ok(Some(editable.resized(radius).into())),
            (Field::OfConnector(ConnectorField::Length), Some(Scalar::Number(length))) => {
                part.index.map(|index| editable.with_length(index, length)).transpose()
            }
            (Field::OfConnector(ConnectorField::Angle), Some(Scalar::Number(degrees))) => {
                editable.with_angle(&part, degrees.to_radians()).map(Some)
            }
            (_, value) => {
                field.set(editable, &mut part, value.as_ref());
                if field == Field::Count {
                    check_room(editable, &part)?;
                }
                self.put(editable, part)
            }
        }
    }
}

/// A new part. It is as large, or as stiff, as the last of its kind, so that it suits the scene.
fn new_part(editable: &EditableScene, kind: Kind) -> Part {
    let mut part = Part::new(kind, editable.drum_radius());
    let end = match kind {
        Kind::Ball => editable.balls.len(),
        Kind::Connector(_) => editable.count(),
        _ => editable.position_of(Item::Connector, 0),
    };
    if let Some(last) = end.checked_sub(1).and_then(|position| editable.part(position)).filter(|last| last.kind == kind)
    {
        part.body.radius = last.body.radius;
        (part.joining.stiffness, part.joining.damping) = (last.joining.stiffness, last.joining.damping);
    }
    part
}
