//! The digits and marks with which a region writes its numbers.

/// How a region writes numbers. The browser's `Intl` knows that of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numerals {
    /// Its digit for zero. The other nine follow that in Unicode.
    pub zero: char,
    /// What stands before the decimals.
    pub decimal: char,
    /// What stands between the thousands of a count.
    pub group: char,
    /// The least count that has that. Spain writes 1200, but 12.000.
    pub least_grouped: u64,
}

impl Numerals {
    /// As in English, and as programs are told.
    pub const PLAIN: Self = Self { zero: '0', decimal: '.', group: ',', least_grouped: 1000 };

    fn digit(&self, value: u32) -> char {
        char::from_u32(u32::from(self.zero) + value).unwrap_or(self.zero)
    }

    fn value_of(&self, digit: char) -> Option<u32> {
        digit.to_digit(10).or(u32::from(digit).checked_sub(self.zero.into()).filter(|&value| value < 10))
    }

    /// One number, from its `plain` digits and point.
    pub fn write(&self, plain: &str) -> String {
        let local = |c: char| if c == '.' { self.decimal } else { c.to_digit(10).map_or(c, |it| self.digit(it)) };
        plain.chars().map(local).collect()
    }

    /// A count, with its thousands apart.
    pub fn count(&self, count: u64) -> String {
        let (digits, mut written) = (count.to_string(), String::new());
        for (place, digit) in self.write(&digits).chars().enumerate() {
            if place > 0 && (digits.len() - place).is_multiple_of(3) && count >= self.least_grouped {
                written.push(self.group);
            }
            written.push(digit);
        }
        written
    }

    /// Whether a comma between two numbers could be taken for a decimal mark.
    pub fn needs_semicolons(&self) -> bool {
        self.decimal != '.'
    }

    /// A text that was `typed` in these numerals, with each of its numbers as it would be typed in some `others`.
    pub fn retype(&self, typed: &str, others: &Self) -> String {
        let is_a_mark = |c: char| matches!(c, '.' | ',') || c == self.decimal;
        let is_of_a_number = |c: char| is_a_mark(c) || self.value_of(c).is_some();
        let (typed, mut retyped): (Vec<_>, _) = (typed.chars().collect(), String::new());
        for piece in typed.chunk_by(|&a, &b| is_of_a_number(a) == is_of_a_number(b)) {
            // A mark at the end is a list's or a sentence's.
            let number = &piece[..piece.iter().rposition(|&c| !is_a_mark(c)).map_or(0, |last| last + 1)];
            let mark = match number.split(|&c| is_a_mark(c)).collect::<Vec<_>>()[..] {
                [whole, rest] => Some((whole.len(), self.mark_in(others, whole, number[whole.len()], rest))),
                _ => None,
            };
            retyped.extend(piece.iter().enumerate().map(|(place, &c)| match mark {
                Some((at, mark)) if at == place => mark,
                _ => self.value_of(c).map_or(c, |value| others.digit(value)),
            }));
        }
        retyped
    }

    /// What a number's only `mark` becomes. `1.125` is as much in doubt in Germany as `1,125` is in England.
    fn mark_in(&self, others: &Self, whole: &[char], mark: char, rest: &[char]) -> char {
        let could_be_thousands = rest.len() == 3 && whole.first().is_some_and(|&it| self.value_of(it) != Some(0));
        match mark {
            _ if mark == self.decimal => others.decimal,
            _ if mark == others.decimal && could_be_thousands => self.decimal,
            _ => mark,
        }
    }
}
