//! The editor, driven as the Build tab drives it: each new scene is loaded into a session.
#![allow(dead_code)] // each test file uses a part

use glam::DVec2;
use heptagon::editing::{BadEdit, EditableScene, Editor, Field, Kind, Outcome, Part, Viewport, empty_drum};
use heptagon::physics::Ball;
use heptagon::scene::Scene;
use heptagon::session::{Command, Session};
use heptagon::settings::Change;

/// A phone's view of a drum of 1 m, with a mouse's reach.
pub const VIEWPORT: Viewport =
    Viewport { centre: DVec2::ZERO, half_width: 1.13, pixel: 0.006, reach: 0.072, grid: Some(0.1) };

pub struct Desk {
    pub session: Session,
    pub editor: Editor,
    pub viewport: Viewport,
}

impl Desk {
    pub fn of(scene: Scene) -> Self {
        let mut session = Session::default();
        session.apply(Command::Pause).and(session.apply(scene.into())).unwrap();
        Self { session, editor: Editor::default(), viewport: VIEWPORT }
    }

    pub fn empty(changes: &[Change]) -> Self {
        let mut scene = empty_drum();
        changes.iter().for_each(|change| scene.settings.apply(change));
        Self::of(scene)
    }

    pub fn scene(&self) -> Scene {
        self.session.snapshot().scene()
    }

    pub fn balls(&self) -> Vec<Ball> {
        self.session.snapshot().balls().to_vec()
    }

    pub fn edit(
        &mut self,
        edit: impl FnOnce(&mut Editor, &EditableScene, &Viewport) -> Outcome,
    ) -> Result<(), BadEdit> {
        let snapshot = self.session.snapshot();
        let scene = edit(&mut self.editor, &EditableScene::new(snapshot.origin(), snapshot.world()), &self.viewport)?;
        if let Some(scene) = scene {
            self.session.apply(scene.into()).expect("the session takes what the editor makes");
        }
        Ok(())
    }

    pub fn part(&self) -> Option<Part> {
        let snapshot = self.session.snapshot();
        self.editor.part(&EditableScene::new(snapshot.origin(), snapshot.world()))
    }

    pub fn take(&mut self, tool: Option<Kind>) -> &mut Self {
        let snapshot = self.session.snapshot();
        self.editor.set_tool(&EditableScene::new(snapshot.origin(), snapshot.world()), tool);
        self
    }

    pub fn drag(&mut self, from: [f64; 2], to: [f64; 2]) -> Result<(), BadEdit> {
        self.edit(|editor, editable, viewport| {
            editor.press(editable, viewport, from.into());
            editor.drag_to(editable, viewport, to.into());
            editor.release(editable)
        })
    }

    pub fn tap(&mut self, place: [f64; 2]) -> Result<(), BadEdit> {
        self.drag(place, place)
    }

    pub fn enter(&mut self, field: Field, typed: &str) -> Result<(), BadEdit> {
        self.edit(|editor, editable, _| editor.enter(editable, field, typed))
    }

    pub fn run(&mut self, frames: u64) {
        self.session.complete(Command::Advance(frames)).unwrap();
    }
}
