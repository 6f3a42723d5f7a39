//! Fits by ordinary least squares, with the standard error of each coefficient.
//!
//! A polynomial is fitted as a sum of polynomials that are orthogonal over the points (Forsythe, J. SIAM 5, 74, 1957).
//! The normal equations would lose all their digits on a few frames late in a long run.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::validation::choices;
use glam::{DVec2, dvec2};

/// Values of x that spread over less than this share of their size differ only by rounding.
const LEAST_SPREAD: f64 = 1e-12;

choices! {
    /// A curve: y = a + b x, y = b x, y = a + b x + c x², or y = a xⁿ.
    Model { Line "line", Proportional "proportional", Parabola "parabola", Power "power" }
}

impl Model {
    /// How many coefficients it has.
    pub fn size(self) -> usize {
        match self {
            Self::Proportional => 1,
            Self::Line | Self::Power => 2,
            Self::Parabola => 3,
        }
    }
}

/// The curve that lies nearest to some points.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// Its kind.
    pub model: Model,
    /// Its coefficients, in the order in which [`Model`] names them.
    pub coefficients: Vec<f64>,
    /// Their standard errors. With no more points than coefficients there are none.
    pub errors: Vec<Option<f64>>,
    /// The share of the variance that it explains, unless there is none. As in a spreadsheet, that of a line through zero
    /// is about zero, and that of a power law is of the logarithms.
    pub r_squared: Option<f64>,
}

/// Why some points have no fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFit {
    /// It needs points at this many different x.
    TooFew(usize),
    /// A line through zero needs a point at another x than zero.
    AllAtZero,
    /// This many points are zero or negative, and a power law cannot pass through those.
    NotPositive(usize),
}

impl NoFit {
    /// The reason.
    pub fn message(self) -> Message {
        match self {
            Self::TooFew(needed) => msg!("fit-too-few", count = needed),
            Self::AllAtZero => msg!("fit-all-at-zero"),
            Self::NotPositive(count) => msg!("fit-not-positive", count = Argument::count(count)),
        }
    }
}

/// A polynomial, by its values at the points and by its coefficients from the constant up.
#[derive(Clone)]
struct Polynomial {
    values: Vec<f64>,
    coefficients: [f64; 3],
}

impl Polynomial {
    fn dot(&self, values: &[f64]) -> f64 {
        self.values.iter().zip(values).map(|(a, b)| a * b).sum()
    }

    fn times_x(&self, points: &[DVec2]) -> Self {
        let [constant, linear, _] = self.coefficients;
        let values = self.values.iter().zip(points).map(|(value, point)| value * point.x).collect();
        Self { values, coefficients: [0.0, constant, linear] }
    }

    /// Takes away its projection on `other`, and gives how many times `other` that was.
    fn remove(&mut self, other: &Self) -> f64 {
        let times = other.dot(&self.values) / other.dot(&other.values);
        self.values.iter_mut().zip(&other.values).for_each(|(own, other)| *own -= times * other);
        self.coefficients.iter_mut().zip(other.coefficients).for_each(|(own, other)| *own -= times * other);
        times
    }
}

impl Fit {
    /// Fits a `model` to finite `points`. A power law is fitted as a line through their logarithms.
    pub fn of(points: &[DVec2], model: Model) -> Result<Self, NoFit> {
        match model {
            Model::Power => Self::power_law(points),
            Model::Proportional if points.iter().all(|point| point.x == 0.0) => Err(NoFit::AllAtZero),
            _ if count_different(points) < model.size() => Err(NoFit::TooFew(model.size())),
            _ => Ok(Self::polynomial(points, model)),
        }
    }

    fn power_law(points: &[DVec2]) -> Result<Self, NoFit> {
        let not_positive = points.iter().filter(|point| point.min_element() <= 0.0).count();
        if not_positive > 0 {
            return Err(NoFit::NotPositive(not_positive));
        }
        let logarithms: Vec<_> = points.iter().map(|point| dvec2(libm::log(point.x), libm::log(point.y))).collect();
        let mut fit = Self { model: Model::Power, ..Self::of(&logarithms, Model::Line)? };
        // The intercept is ln a, and d(ln a) = da / a.
        fit.coefficients[0] = libm::exp(fit.coefficients[0]);
        fit.errors[0] = fit.errors[0].map(|error| error * fit.coefficients[0]);
        Ok(fit)
    }

    fn polynomial(points: &[DVec2], model: Model) -> Self {
        let one = Polynomial { values: vec![1.0; points.len()], coefficients: [1.0, 0.0, 0.0] };
        let lowest = usize::from(model == Model::Proportional);
        let mut basis = vec![if lowest == 0 { one } else { one.times_x(points) }];
        while basis.len() < model.size() {
            let mut next = basis[basis.len() - 1].times_x(points);
            // A second pass takes away what the rounding of the first has left.
            basis.iter().chain(&basis).for_each(|earlier| _ = next.remove(earlier));
            basis.push(next);
        }

        let mut residual = Polynomial { values: points.iter().map(|point| point.y).collect(), coefficients: [0.0; 3] };
        let mut squares = vec![residual.dot(&residual.values)];
        for polynomial in &basis {
            residual.remove(polynomial);
            squares.push(residual.dot(&residual.values));
        }
        let (total, left, freedom) = (squares[1 - lowest], squares[model.size()], points.len() - model.size());
        // The weights of orthogonal polynomials are independent, and each has the variance s² / Σ p².
        let error = |power: usize| {
            let share = |it: &Polynomial| it.coefficients[power] * it.coefficients[power] / it.dot(&it.values);
            (freedom > 0).then(|| (left / freedom as f64 * basis.iter().map(share).sum::<f64>()).sqrt())
        };
        let powers = lowest..lowest + model.size();
        Self {
            model,
            coefficients: powers.clone().map(|power| 0.0 - residual.coefficients[power]).collect(),
            errors: powers.map(error).collect(),
            r_squared: (total > LEAST_SPREAD * LEAST_SPREAD * squares[0]).then(|| 1.0 - left / total),
        }
    }

    /// The curve's y at `x`.
    pub fn at(&self, x: f64) -> f64 {
        match (self.model, &self.coefficients[..]) {
            (Model::Power, &[factor, exponent]) => factor * libm::pow(x, exponent),
            (Model::Proportional, &[slope]) => slope * x,
            (_, coefficients) => coefficients.iter().rfold(0.0, |sum, coefficient| sum * x + coefficient),
        }
    }

    /// Enough points of the curve to draw it between two values of x.
    pub fn curve(&self, [from, to]: [f64; 2]) -> Vec<DVec2> {
        const PIECES: u32 = 64;
        let along = (0..=PIECES).map(|piece| from + (to - from) * f64::from(piece) / f64::from(PIECES));
        along.map(|x| dvec2(x, self.at(x))).collect()
    }
}

/// How many different values of x there are, up to the most that any model needs.
fn count_different(points: &[DVec2]) -> usize {
    let mut different: Vec<f64> = Vec::new();
    for &DVec2 { x, .. } in points {
        if different.len() < 3 && different.iter().all(|other| (other - x).abs() > LEAST_SPREAD * x.abs()) {
            different.push(x);
        }
    }
    different.len()
}
