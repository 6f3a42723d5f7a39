//! What a person is doing in the editor, by pointer, by key or by typing.

use super::editable::EditableScene;
use super::error::BadEdit;
use super::field::Field;
use super::fill::fill;
use super::part::{Handle, Kind, Part, snap};
use super::viewport::Viewport;
use crate::scene::Scene;
use crate::validation::Scalar;
use glam::DVec2;

/// The new scene, if there is one, or why there is none.
pub type Outcome = Result<Option<Scene>, BadEdit>;

/// A pointer that is down.
struct Drag {
    handle: Handle,
    /// From the pointer to the point that it holds, m.
    offset: DVec2,
    /// Where it came down, m, until it has left there. A click with a slip must move nothing.
    resting_at: Option<DVec2>,
    /// The part as it would be if it were let go.
    part: Part,
}

/// The tool, the chosen part and the drag in progress. The scene itself stays in the session.
#[derive(Default)]
pub struct Editor {
    tool: Option<Kind>,
    /// The chosen part's position among the parts.
    chosen: Option<usize>,
    /// The direction of the chosen ball while it has no speed, rad.
    heading: f64,
    /// The region, while that is the tool.
    region: Option<Part>,
    drag: Option<Drag>,
}

impl Editor {
    /// What a press on an empty place makes.
    pub fn tool(&self) -> Option<Kind> {
        self.tool
    }

    /// Takes up a tool. That for regions comes with a region in the middle of the drum.
    pub fn set_tool(&mut self, editable: &EditableScene, tool: Option<Kind>) {
        self.region = tool.filter(|&kind| kind == Kind::Region).map(|kind| Part::new(kind, editable.drum_radius()));
        (self.tool, self.drag) = (tool, None);
    }

    /// The part that is being worked on, as it is being dragged.
    pub fn part(&self, editable: &EditableScene) -> Option<Part> {
        let in_hand = self.drag.as_ref().map(|drag| &drag.part).or(self.region.as_ref());
        in_hand.cloned().or_else(|| Some(Part { heading: self.heading, ..editable.part(self.chosen?)? }))
    }

    /// Chooses the part at a position among the parts, or none.
    pub fn choose(&mut self, position: Option<usize>) {
        if self.region.take().is_some() {
            self.tool = None;
        }
        if position != self.chosen {
            (self.chosen, self.heading) = (position, 0.0);
        }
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
        self.drag = self.take_hold(editable, viewport, place).map(|(part, handle, held)| Drag {
            handle,
            offset: held - place,
            resting_at: Some(place),
            part,
        });
        self.drag.is_some()
    }

    /// The part that a press at `place` takes or makes, its handle, and the point that is held.
    fn take_hold(
        &mut self,
        editable: &EditableScene,
        viewport: &Viewport,
        place: DVec2,
    ) -> Option<(Part, Handle, DVec2)> {
        // With the tool for bars, the end of one is where the next begins.
        let is_joining = self.tool == Some(Kind::Bar) && viewport.joint(editable, place, None).is_some();
        if let Some(part) = self.part(editable).filter(|_| !is_joining) {
            let middle = part.first() + part.span / 2.0;
            for (handle, position) in viewport.handles(editable, &part) {
                let is_on_ball = part.kind == Kind::Ball
                    && place.distance(middle) < part.body.radius.min(position.distance(middle) / 1.2);
                if position.distance(place) < viewport.reach.min(place.distance(middle)) && !is_on_ball {
                    return Some((part, handle, position));
                }
            }
        }
        let under = editable.part_at(place, viewport.reach / 2.0).filter(|_| !is_joining && self.region.is_none());
        if self.region.is_none() {
            self.choose(under);
        }
        if let Some(part) = self.part(editable).filter(|_| under.is_some()) {
            let held = part.first();
            return Some((part, Handle::Body, held));
        }
        let mut part = self.region.clone().unwrap_or(new_part(editable, self.tool?));
        part.move_to(viewport.end_for(editable, &part, place));
        part.span = DVec2::ZERO;
        let handle = if part.has_ends() { Handle::Second } else { Handle::Body };
        (part.has_ends() || editable.within_walls(place) == place).then_some((part, handle, place))
    }

    /// The pointer that is down moves to `place`.
    pub fn drag_to(&mut self, editable: &EditableScene, viewport: &Viewport, place: DVec2) {
        let Some(Drag { handle, offset, resting_at, part }) = &mut self.drag else { return };
        *resting_at = resting_at.filter(|start| start.distance(place) < viewport.reach / 2.0);
        let held = place + *offset;
        match handle {
            _ if resting_at.is_some() => {}
            Handle::Body => part.move_to(snap(held, viewport.step())),
            Handle::First => part.move_first(viewport.end_for(editable, part, held)),
            Handle::Second => part.span = viewport.end_for(editable, part, held) - part.first(),
            Handle::Arrow => part.set_velocity(viewport.velocity_for(editable, part, held)),
        }
    }

    /// The part that is being dragged, unless the pointer has only come down on it.
    pub fn dragged(&self) -> Option<&Part> {
        self.drag.as_ref().filter(|drag| drag.resting_at.is_none() || drag.part.index.is_none()).map(|drag| &drag.part)
    }

    /// Gives up the drag. Returns whether there was one.
    pub fn abandon(&mut self) -> bool {
        self.drag.take().is_some()
    }

    /// The pointer is lifted. A bar or a region that has no length is not made.
    pub fn release(&mut self, editable: &EditableScene) -> Outcome {
        let part = self.dragged().filter(|part| !part.has_ends() || part.span.length() > 1e-9).cloned();
        // A handle may lie over another part. A tap there is meant for that one.
        if let Some(Drag { resting_at: Some(place), .. }) = self.drag.take().filter(|_| self.region.is_none()) {
            self.choose(editable.part_at(place, 0.0).or(self.chosen));
        }
        part.map_or(Ok(None), |part| self.put(editable, part))
    }

    fn put(&mut self, editable: &EditableScene, part: Part) -> Outcome {
        if part.kind == Kind::Region {
            self.region = Some(part);
            return Ok(None);
        }
        let (scene, position) = (editable.put(&part)?, editable.position(&part));
        (self.chosen, self.heading) = (Some(position), part.heading);
        let is_same = |before: Part| Part { heading: part.heading, ..before } == part;
        Ok((!editable.part(position).is_some_and(is_same)).then_some(scene))
    }

    /// Moves the chosen part a step in a `direction`, as an arrow key does. With `reshapes`, the step is
    /// added to a ball's velocity, or moves a second end or corner.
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
            _ => part.move_to(stepped(part.first(), viewport.stride())),
        }
        self.put(editable, part)
    }

    /// Adds a part of the tool's kind at a free place near the middle of the view, or fills the region.
    pub fn add(&mut self, editable: &EditableScene, viewport: &Viewport) -> Outcome {
        if let Some(region) = &self.region {
            let scene = fill(editable, region)?;
            self.choose(None);
            return Ok(Some(scene));
        }
        let mut part = new_part(editable, self.tool.unwrap_or_default());
        part.move_to(part.first() + snap(viewport.centre, viewport.stride()));
        self.put(editable, editable.find_room(&part, viewport.stride())?)
    }

    /// Puts a copy of the chosen part beside it, and chooses that.
    pub fn copy(&mut self, editable: &EditableScene, viewport: &Viewport) -> Outcome {
        let Some(part) = self.part(editable).filter(|part| part.index.is_some()) else { return Ok(None) };
        self.put(editable, editable.find_room(&part, viewport.stride())?)
    }

    /// Deletes the chosen part.
    pub fn delete(&mut self, editable: &EditableScene) -> Outcome {
        let Some(part) = self.part(editable).filter(|part| part.index.is_some()) else { return Ok(None) };
        self.choose(None);
        editable.remove(&part).map(Some)
    }

    /// Takes what was `typed` into a field of the chosen part or of the scene.
    pub fn enter(&mut self, editable: &EditableScene, field: Field, typed: &str) -> Outcome {
        let chosen = self.part(editable).filter(|part| Field::of(part.kind).contains(&field));
        let Some(mut part) = chosen.or(Field::OF_THE_SCENE.contains(&field).then(Part::default)) else {
            return Ok(None);
        };
        let (value, mut scene) = (field.read(typed, editable, &part)?, editable.scene.clone());
        match (field, value) {
            (_, Some(value)) if value == field.value(editable, &part) && field != Field::Count => return Ok(None),
            (Field::Title, Some(Scalar::Text(title))) => scene.title = title,
            (Field::Note, Some(Scalar::Text(note))) => scene.note = note,
            (Field::DrumRadius, Some(Scalar::Number(radius))) => scene = editable.resized(radius),
            (_, value) => {
                field.set(&mut part, value.as_ref());
                return self.put(editable, part);
            }
        }
        Ok(Some(scene))
    }
}

/// A new part. It is as large as the last of its kind, so that it suits the scene.
fn new_part(editable: &EditableScene, kind: Kind) -> Part {
    let mut part = Part::new(kind, editable.drum_radius());
    let last = if kind == Kind::Ball { editable.balls.len() } else { editable.count() }.checked_sub(1);
    if let Some(last) = last.and_then(|position| editable.part(position)).filter(|last| last.kind == kind) {
        part.body.radius = last.body.radius;
    }
    part
}
