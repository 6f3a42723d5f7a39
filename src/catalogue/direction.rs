//! Keeps formulas, and numbers with their units, in order within text that runs from right to left.
//!
//! Left alone, a browser would show `9.81 m/s²` there with its unit first. So each *run* of such characters is put between
//! Unicode's marks for an isolate that runs from left to right.

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const END_OF_ISOLATE: char = '\u{2069}';
const RIGHT_TO_LEFT_EMBEDDING: char = '\u{202b}';
const LEFT_TO_RIGHT_OVERRIDE: char = '\u{202d}';
const END_OF_EMBEDDING: char = '\u{202c}';

/// A catalogue can part two runs with this.
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

fn is_an_arabic_numeral(c: char) -> bool {
    matches!(c, '٠'..='٬' | '۰'..='۹')
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | RIGHT_TO_LEFT_MARK) && !is_an_arabic_numeral(c)
}

/// In fixed markup, a character for private use stands for an element.
fn is_an_element(c: char) -> bool {
    matches!(c, '\u{e000}'..='\u{f8ff}')
}

/// For each character of a `line`, whether no run can go through it.
fn breaks(line: &[char]) -> Vec<bool> {
    let (mut breaks, mut open) = (vec![false; line.len()], Vec::new());
    for (place, &c) in line.iter().enumerate() {
        let ends_a_phrase = ".:?!".contains(c) && line.get(place + 1).is_none_or(|next| next.is_whitespace());
        if ends_a_phrase || is_right_to_left(c) || is_an_element(c) || "«»“”".contains(c) {
            breaks[place] = true;
            open.clear();
        } else if c == '(' {
            // A bracket is part of a run only if its partner is.
            breaks[place] = true;
            open.push(place);
        } else if c == ')' {
            breaks[place] = open.pop().map(|partner| breaks[partner] = false).is_none();
        }
    }
    breaks
}

fn arrange_line(line: &str) -> String {
    let is_ours = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: Vec<_> = line.chars().filter(|c| !is_ours(c)).collect();
    // A formula is one run, and so are sentences that have stayed English.
    let has_own_words = line.iter().any(|&c| is_right_to_left(c) || is_an_element(c));
    let breaks = if has_own_words { breaks(&line) } else { vec![false; line.len()] };
    let marked: Vec<_> = line.iter().copied().zip(breaks).collect();
    let (mut arranged, mut has_runs) = (String::new(), false);
    for piece in marked.chunk_by(|a, b| a.1 == b.1) {
        let text: String = piece.iter().map(|&(c, _)| c).collect();
        let run = text.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        if piece[0].1 || !run.contains(char::is_alphanumeric) {
            arranged += &text;
            continue;
        }
        // Unicode would turn round a sign or a space between two Arabic numbers even there.
        let ordered = match run.contains(is_an_arabic_numeral) {
            true => format!("{LEFT_TO_RIGHT_OVERRIDE}{run}{END_OF_EMBEDDING}"),
            false => run.into(),
        };
        arranged += &text.replacen(run, &format!("{LEFT_TO_RIGHT_ISOLATE}{ordered}{END_OF_ISOLATE}"), 1);
        has_runs = true;
    }
    // A graph or a canvas runs from left to right, and would put the words, the runs and a full stop in that order.
    let is_mixed =
        (has_runs || line.iter().any(char::is_ascii_punctuation)) && line.iter().copied().any(is_right_to_left);
    if is_mixed { format!("{RIGHT_TO_LEFT_EMBEDDING}{arranged}{END_OF_EMBEDDING}") } else { arranged }
}

/// A `text` with its runs marked, in place of any marks that it had.
pub fn arrange(text: &str) -> String {
    text.split('\n').map(arrange_line).collect::<Vec<_>>().join("\n")
}
