//! What the public functions need of the program that runs them.

/// A browser's page, a terminal or a test.
pub trait Host {
    /// The time on a clock that never goes back, ms. It says when a slice of work is over, and no result depends on it.
    fn now_ms(&self) -> f64;

    /// Where the page is, with no query and no fragment. Links begin with it.
    fn address(&self) -> String;

    /// The whole product as HTML. It `opens` on the text of a link, and has a `title`.
    fn saved_page(&self, opens: &str, title: &str) -> String;
}
