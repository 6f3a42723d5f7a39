//! What the page says when something has gone wrong.

use super::{dom, messages};

/// After a panic the app stays borrowed, so no listener can reach it again; this says why.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        let message = "Heptagon has stopped after an internal error. Reload the page to start again.";
        // The missing element may be what panicked, and a second panic would abort the report.
        if let Some(failure) = dom::document().get_element_by_id("failure") {
            failure.set_text_content(Some(message));
            let _ = failure.remove_attribute("hidden");
        }
        messages::tell_halted(message);
    }));
}

/// Shows a message beside the scene until it is dismissed. An empty one clears it.
pub fn notify(message: &str) {
    dom::set_text("notice-text", message);
    dom::set_attribute("notice", "data-open", if message.is_empty() { "false" } else { "true" });
}
