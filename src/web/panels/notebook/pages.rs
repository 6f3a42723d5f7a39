//! A long table, a page at a time.

use crate::catalogue::Argument;
use crate::msg;
use crate::web::dom;
use crate::web::field::{self, Choice, Field, Layout};
use crate::web::lists;
use maud::Markup;
use std::ops::Range;

const ROWS_IN_A_PAGE: usize = 50;

/// The list from which a page is chosen.
pub struct Pages(Field);

impl Pages {
    pub fn with_id(id: String) -> Self {
        Self(Field { class: "pages", ..lists::list(id, msg!("notebook-pages"), Layout::Inline) })
    }

    pub fn markup(&self) -> Markup {
        field::markup([&self.0])
    }

    /// Offers the pages of a table of `count` rows, and gives the indices of those on the chosen page.
    pub fn offer(&self, count: usize) -> Range<usize> {
        let last_page = count.saturating_sub(1) / ROWS_IN_A_PAGE;
        let chosen = self.0.text().parse().unwrap_or(0).min(last_page);
        let rows = |page: usize| page * ROWS_IN_A_PAGE..count.min((page + 1) * ROWS_IN_A_PAGE);
        let choice = |page: usize| {
            let [from, to] = [rows(page).start + 1, rows(page).end].map(Argument::count);
            Choice::new(page, msg!("notebook-page", from = from, to = to))
        };
        // Rows may still be coming in, and new choices would close the list under the reader's hand.
        if !dom::has_focus(&self.0.id) {
            self.0.set_choices(&Vec::from_iter((0..=last_page).map(choice)));
        }
        self.0.set(chosen);
        self.0.set_hidden(last_page == 0);
        rows(chosen)
    }
}
