//! Scenes in a URL: the settings in the query, and a scene's own texts and lists in the fragment.
//!
//! `?v=1&until=end&preset=classic&balls=2&…#title=Two&balls=x,y,vx,vy,angle,spin,radius,mass;…;end`
//!
//! `until=end` promises that the link closes with `end`. One that has been cut short, or has lost its
//! fragment, breaks that promise, while a hand-written one never made it.

mod hosted;
mod pairs;
mod reading;
mod writing;

pub use hosted::{at_address, write_over};
pub use reading::{Opened, SAVED_PAGE_ATTRIBUTE, has_fragment, in_a_saved_page, open, open_kept};
pub use writing::{Form, usual_view, write, write_with};
