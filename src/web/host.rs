//! The browser, as the public functions see it.

use super::{address, dom, saved_page};
use crate::api::Host;

pub struct Browser;

impl Host for Browser {
    fn now_ms(&self) -> f64 {
        dom::now_ms()
    }

    fn address(&self) -> String {
        address::parts().0
    }

    fn saved_page(&self, opens: &str, title: &str) -> String {
        saved_page::write(opens, title)
    }
}
