//! What follows from the view's settings, and the groups that they fall into.

use super::choices::{Controls, Tab};
use super::spec::Effect;
use super::table::{Change, Key, View};

impl Key {
    /// Whether it says who the reader is, where in the page they are, or whether time passes. Undo leaves those alone.
    fn is_of_the_place(self) -> bool {
        matches!(self, Self::Paused | Self::Controls | Self::Lab | Self::Tab | Self::Pupil | Self::Lang)
    }

    /// Whether it says which part of the drum is in view.
    pub fn is_of_the_camera(self) -> bool {
        matches!(self, Self::Zoom | Self::PanX | Self::PanY | Self::Follow)
    }

    /// Whether it is any other setting of the view.
    pub fn is_of_the_looks(self) -> bool {
        self.spec().effect == Effect::View && !self.is_of_the_place() && !self.is_of_the_camera()
    }
}

impl View {
    /// Whether the lab is on the screen.
    pub fn shows_lab(&self) -> bool {
        self.lab && self.controls == Controls::Full
    }

    /// Whether this part of the lab is on the screen.
    pub fn shows(&self, tab: Tab) -> bool {
        self.shows_lab() && self.tab == tab
    }

    /// Whether the editor's tools and the world's settings are on the screen.
    pub fn shows_tools(&self) -> bool {
        self.shows(Tab::Build) || self.shows(Tab::Settings)
    }

    /// This view as it is passed on, with `otherwise` in place of the tab in which that is done. A reader never
    /// starts in the editor, or with the ball that was chosen there.
    pub fn shared(&self, otherwise: Tab) -> Self {
        match if self.tab == Tab::Share { otherwise } else { self.tab } {
            Tab::Build => Self { tab: Tab::Experiment, follow: if self.lab { 0 } else { self.follow }, ..self.clone() },
            tab => Self { tab, ..self.clone() },
        }
    }

    /// This view for a saved page, which may go to a whole class, and so names no pupil.
    pub fn for_anyone(self) -> Self {
        Self { pupil: String::new(), ..self }
    }

    /// The changes that would make it the same as `other`, but leave the reader's place as it is.
    pub fn changes_in_place_to(&self, other: &Self) -> Vec<Change> {
        self.changes_to(other).into_iter().filter(|change| !change.key().is_of_the_place()).collect()
    }

    /// Whether the two differ in nothing but the reader's place and the camera.
    pub fn looks_like(&self, other: &Self) -> bool {
        !self.changes_to(other).iter().any(|change| change.key().is_of_the_looks())
    }

    /// Whether the readout is shown. A pupil's only numbers are their results.
    pub fn shows_readout(&self) -> bool {
        self.controls != Controls::Worksheet && self.readout.is_on_or(self.controls != Controls::None)
    }

    /// Whether the picture is zoomed, and the reader can move it.
    pub fn can_pan(&self) -> bool {
        self.zoom > 1.0 && self.controls != Controls::None
    }

    /// Whether a ball can be pulled now. While time is stopped a pull would show nothing, and would only spoil the record.
    pub fn can_pull(&self) -> bool {
        self.can_grab() && !self.paused
    }

    /// Whether balls can be dragged.
    pub fn can_grab(&self) -> bool {
        self.grab.is_on_or(!matches!(self.controls, Controls::None | Controls::Worksheet))
    }
}
