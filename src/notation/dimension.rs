//! Units that are worked out from others, such as that of a slope.

/// Exponents are counted in halves, since a column can be rooted.
const HALVES: i32 = 2;

/// A product of units' symbols, each to a power.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CompoundUnit(Vec<(String, i32)>);

impl CompoundUnit {
    /// Reads one of our own symbols, such as `kg m²/s`. An empty one is a pure number's.
    pub fn of(symbol: &str) -> Self {
        let (over, under) = symbol.split_once('/').unwrap_or((symbol, ""));
        let product = |factors: &str| {
            let factor = |factor: &str| match factor.strip_suffix('²') {
                Some(base) => (base.into(), 2 * HALVES),
                None => (factor.into(), HALVES),
            };
            Self(factors.split_whitespace().map(factor).collect())
        };
        product(over).times(&product(under).power(-1))
    }

    /// This unit times another.
    pub fn times(&self, other: &Self) -> Self {
        let mut factors = self.0.clone();
        for (symbol, halves) in &other.0 {
            match factors.iter_mut().find(|(known, _)| known == symbol) {
                Some((_, sum)) => *sum += halves,
                None => factors.push((symbol.clone(), *halves)),
            }
        }
        factors.retain(|&(_, halves)| halves != 0);
        Self(factors)
    }

    /// This unit to a whole power.
    pub fn power(&self, exponent: i32) -> Self {
        Self::default()
            .times(&Self(self.0.iter().map(|(symbol, halves)| (symbol.clone(), halves * exponent)).collect()))
    }

    /// The square root of a unit that has whole powers only.
    pub fn root(&self) -> Self {
        Self(self.0.iter().map(|(symbol, halves)| (symbol.clone(), halves / 2)).collect())
    }

    /// Its symbol, such as `m/s²`, or nothing.
    pub fn symbol(&self) -> String {
        match (self.factors(1).join(" "), &self.factors(-1)[..]) {
            (over, []) => over,
            (over, under) => {
                let over = if over.is_empty() { "1" } else { &over };
                if let [one] = under { format!("{over}/{one}") } else { format!("{over}/({})", under.join(" ")) }
            }
        }
    }

    /// The symbol of this unit over another to the power n, which is that of a in y = a xⁿ.
    pub fn over_nth_power_of(&self, other: &Self) -> String {
        let bracketed =
            |symbol: String| if symbol.chars().all(char::is_alphabetic) { symbol } else { format!("({symbol})") };
        match (self.symbol(), other.symbol()) {
            (over, under) if under.is_empty() => over,
            (over, under) if over.is_empty() => format!("1/{}ⁿ", bracketed(under)),
            (over, under) => format!("{}/{}ⁿ", bracketed(over), bracketed(under)),
        }
    }

    /// Those whose exponents have this `sign`, written without it.
    fn factors(&self, sign: i32) -> Vec<String> {
        let written = |(symbol, halves): &(String, i32)| match halves * sign {
            ..=0 => None,
            1 => Some(format!("√{symbol}")),
            2 => Some(symbol.clone()),
            halves @ (4 | 6 | 8) => Some(format!("{symbol}{}", ['²', '³', '⁴'][halves as usize / 2 - 2])),
            halves => Some(format!("{symbol}^{}", f64::from(halves) / f64::from(HALVES))),
        };
        self.0.iter().filter_map(written).collect()
    }
}
