//! What a stronger player gives away, so that a match is even.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Handicap {
    /// Multiplies the number of lemmings.
    pub lemmings: Fraction,
    /// Multiplies each skill's count.
    pub skills: Fraction,
    /// Multiplies the points.
    pub score: Fraction,
    /// Every release is so many frames later.
    pub delay: i16,
    /// Added to each skill's count, after multiplying.
    pub extra: i16,
}

impl Handicap {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// That of a team whose players have these.
    pub fn mean(all: &[Self]) -> Self {
        let fractions = |part: fn(&Self) -> Fraction| Fraction::mean(all.iter().map(part));
        let whole = |part: fn(&Self) -> i16| {
            all.iter().map(|it| i32::from(part(it))).sum::<i32>().div_euclid(all.len().max(1) as i32) as i16
        };
        Self {
            lemmings: fractions(|it| it.lemmings),
            skills: fractions(|it| it.skills),
            score: fractions(|it| it.score),
            delay: whole(|it| it.delay),
            extra: whole(|it| it.extra),
        }
    }
}

/// Two signed bytes, as in Lix, with whose rounding every player of a match must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fraction {
    numerator: i8,
    denominator: i8,
}

impl Fraction {
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// A denominator of 0 counts as 1.
    pub fn new(numerator: i8, denominator: i8) -> Self {
        let sign = if denominator < 0 { -1 } else { 1 };
        Self::fitted(sign * i128::from(numerator), i128::from(denominator).abs().max(1))
    }

    /// Reads `2/3` or `2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        Some(Self::new(numerator.parse().ok()?, denominator.parse().ok()?))
    }

    pub const fn numerator(self) -> i8 {
        self.numerator
    }

    /// At least 1.
    pub const fn denominator(self) -> i8 {
        self.denominator
    }

    /// This part of a count, rounded up. A negative part is none.
    pub fn of(self, count: u32) -> u32 {
        let part = (u64::from(count) * self.numerator.max(0) as u64).div_ceil(self.denominator as u64);
        part.try_into().unwrap_or(u32::MAX)
    }

    fn mean(all: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = all.len() as i128;
        let (sum, denominator) = all.fold((0, 1), |(sum, common), Self { numerator, denominator }| {
            let (numerator, denominator) = (i128::from(numerator), i128::from(denominator));
            // Only a dozen players with odd denominators come near this bound.
            shrunk(reduced(sum * denominator + numerator * common, common * denominator), 1 << 100)
        });
        if count == 0 { Self::ONE } else { Self::fitted(sum, denominator * count) }
    }

    fn fitted(numerator: i128, denominator: i128) -> Self {
        let (numerator, denominator) = shrunk(reduced(numerator, denominator), i8::MAX.into());
        Self { numerator: numerator as i8, denominator: denominator as i8 }
    }
}

/// Lix tries only these primes, which matters once a fraction has to be shrunk.
fn reduced(mut numerator: i128, mut denominator: i128) -> (i128, i128) {
    for prime in [2, 3, 5, 7, 11] {
        while numerator % prime == 0 && denominator % prime == 0 {
            (numerator, denominator) = (numerator / prime, denominator / prime);
        }
    }
    (numerator, denominator)
}

fn shrunk((mut numerator, mut denominator): (i128, i128), most: i128) -> (i128, i128) {
    while numerator > most || numerator < !most || denominator > most {
        (numerator, denominator) = (numerator / 2, (denominator / 2).max(1));
    }
    (numerator, denominator)
}

impl Default for Fraction {
    fn default() -> Self {
        Self::ONE
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean(fractions: &[&str]) -> String {
        Fraction::mean(fractions.iter().map(|text| Fraction::parse(text).unwrap())).to_string()
    }

    #[test]
    fn a_mean_is_reduced_and_then_halved_until_it_fits() {
        assert_eq!(mean(&["1/2", "3/4", "5/6"]), "25/36");
        assert_eq!(mean(&["19/20", "1/7", "1"]), "73/105");
        assert!((88..=90).contains(&Fraction::mean(std::iter::repeat_n(Fraction::new(113, 127), 255)).of(100)));
    }

    #[test]
    fn any_two_bytes_make_a_fraction() {
        let fractions = [(4, 6), (3, 0), (-1, -2), (26, 39), (0, 9), (1, -128)];
        let texts = fractions.map(|(numerator, denominator)| Fraction::new(numerator, denominator).to_string());
        assert_eq!(texts, ["2/3", "3", "1/2", "26/39", "0", "0/64"]);
        assert_eq!([Fraction::new(1, 3).of(10), Fraction::new(-1, 3).of(10)], [4, 0]);
    }
}
