//! A chart as one SVG picture of a fixed size, for a file. It needs no page around it, and is always on white.

use super::chart::{Chart, Strip};
use crate::catalogue::{Argument, Locale, Message};
use maud::{Markup, PreEscaped, html};

/// The picture's width, and the heights of its strips together, in its own pixels.
const WIDTH: u32 = 720;
const STRIPS_HEIGHT: u32 = 330;
const LEAST_STRIP_HEIGHT: u32 = 130;
/// The room to the left and to the right of a strip, and that for a line of text.
const LEFT: u32 = 64;
const RIGHT: u32 = 150;
const LINE: u32 = 20;

/// About so many letters fit across the picture. An ideograph is as wide as two.
const LETTERS_IN_A_LINE: usize = 96;

const STYLE: &str = concat!(include_str!("../../../www/plot.css"), include_str!("../../../www/plot-picture.css"));

/// A picture, and its width and height.
pub struct Picture {
    /// Its `svg` element.
    pub svg: Markup,
    /// In its own pixels.
    pub size: [u32; 2],
}

impl Chart {
    /// Its picture, with some lines of `notes` under it.
    pub fn picture(&self, notes: &[Message]) -> Picture {
        let strip_height = (STRIPS_HEIGHT / self.strips.len().max(1) as u32).max(LEAST_STRIP_HEIGHT);
        let top_of = |index: usize| index as u32 * (strip_height + 2 * LINE) + 2 * LINE;
        let bottom = top_of(self.strips.len());
        let notes: Vec<_> = notes.iter().flat_map(|note| wrapped(&Argument::from(note.clone()).bare_words())).collect();
        let height = bottom + (1 + notes.len() as u32) * LINE + LINE / 2;
        // The chart is never mirrored, but its lines of text begin where the reader's do.
        let (lang, dir) = Locale::of_the_reader().lang_and_dir();
        let margin = if dir == "rtl" { WIDTH - LINE } else { LINE };
        let svg = html! {
            svg.picture xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height)
                viewBox={ "0 0 " (WIDTH) " " (height) } lang=(lang) role="img" aria-label=(self.description()) {
                style { (PreEscaped(STYLE)) }
                rect width="100%" height="100%" fill="#fff" {}
                g.plot {
                    @for (index, strip) in self.strips.iter().enumerate() {
                        text.words x=(LINE) y=(top_of(index) - LINE * 3 / 4) { (strip.title) }
                        svg x=(LEFT) y=(top_of(index)) width=(WIDTH - LEFT - RIGHT) height=(strip_height) {
                            (strip.drawing(index + 1 == self.strips.len()))
                        }
                        (labels(strip, top_of(index), strip_height))
                    }
                    text.across.words x=((LEFT + WIDTH - RIGHT) / 2) y=(bottom + LINE / 4) { (self.title) }
                    @for (line, note) in (1..).zip(&notes) { text.words direction=(dir) x=(margin) y=(bottom + line * LINE + LINE / 2) { (note) } }
                }
            }
        };
        Picture { svg, size: [WIDTH, height] }
    }
}

fn is_wide(c: char) -> bool {
    c >= '\u{2e80}'
}

/// A `text` in lines that fit across the picture, since SVG breaks none itself. Chinese may break after any character.
fn wrapped(text: &str) -> Vec<Argument> {
    let width = |text: &str| text.chars().map(|c| 1 + usize::from(is_wide(c))).sum::<usize>();
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive(|c| c == ' ' || is_wide(c)) {
        match lines.last_mut().filter(|line| width(line) + width(word.trim_end()) <= LETTERS_IN_A_LINE) {
            Some(line) => *line += word,
            None => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// The names of a strip's lines, each level with its line's end unless another is in the way.
fn labels(strip: &Strip, top: u32, height: u32) -> Markup {
    let depths = (0..strip.labels.len() as u32).rev().zip(&strip.labels).scan(0, |highest, (below, label)| {
        let depth = ((label.depth * f64::from(height)) as u32).min(height.saturating_sub(below * LINE)).max(*highest);
        *highest = depth + LINE;
        Some((label, depth))
    });
    html! {
        @for (label, depth) in depths {
            text.name.(label.ink.class()) style=(label.ink.style()) x=(WIDTH - RIGHT + LINE / 2) y=(top + depth) dy=".35em" { (label.name) }
        }
    }
}
