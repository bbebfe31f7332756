//! Numbers on the page, each with its formula and how it was obtained.

use crate::chart::Ink;
use crate::format::{Unit, decimal_parts, number, superscript};
use divergence::{Amount, Pair};
use plaintext::write_number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Number(f64),
    /// Finite, but past the range of an `f64`.
    Huge {
        ln: f64,
    },
    /// There is no number, for the reason given.
    Missing(&'static str),
}

impl From<f64> for Reading {
    fn from(value: f64) -> Self {
        if value.is_nan() { Self::Missing("undefined") } else { Self::Number(value) }
    }
}

impl From<Amount> for Reading {
    fn from(amount: Amount) -> Self {
        if let Amount::Huge { ln } = amount { Self::Huge { ln } } else { amount.value().into() }
    }
}

impl From<Option<f64>> for Reading {
    fn from(value: Option<f64>) -> Self {
        value.map_or(Self::Missing("…"), Self::from)
    }
}

impl Reading {
    /// Rounded for people, after multiplying by `factor`.
    pub fn shown(self, factor: f64) -> String {
        match self {
            Self::Number(value) => number(value * factor),
            Self::Huge { ln } => match decimal_parts(ln + factor.ln()) {
                (9.995.., exponent) if exponent < 1e9 => format!("1.00×10{}", superscript(exponent as i64 + 1)),
                (mantissa, exponent) if exponent < 1e9 => format!("{mantissa:.2}×10{}", superscript(exponent as i64)),
                (_, exponent) => format!("10^({})", number(exponent)),
            },
            Self::Missing(reason) => reason.to_owned(),
        }
    }

    /// In full, for programs.
    pub fn data(self) -> Option<String> {
        match self {
            Self::Number(value) => Some(write_number(value)),
            Self::Huge { ln } => Some(decimal_parts(ln)).map(|(mantissa, exponent)| format!("{mantissa}e{exponent}")),
            Self::Missing(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Exact,
    Quadrature,
    Sampled,
}

impl Method {
    pub fn of(pair: &Pair) -> Self {
        if pair.is_discrete() { Self::Exact } else { Self::Quadrature }
    }

    pub fn name(self) -> &'static str {
        ["exact", "quadrature", "sampled"][self as usize]
    }
}

/// Two readouts of one quantity can share a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pairing {
    Alone,
    Before,
    After,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    /// The public name, in `<output name>`.
    pub name: String,
    pub label: String,
    pub formula: String,
    pub reading: Reading,
    pub method: Method,
    pub ink: Ink,
    /// The value is in nats, and is shown in the reader's unit.
    pub is_information: bool,
    pub is_whole: bool,
    /// A sampled value's standard error, and the true value beside it.
    pub sampling: Option<(f64, f64)>,
    /// Why the value is what it is, where that needs saying: the place that makes it infinite, for one.
    pub note: String,
    pub is_busy: bool,
    pub is_featured: bool,
    pub pairing: Pairing,
}

impl Readout {
    /// A pure number.
    pub fn plain(name: &str, label: &str, formula: &str, reading: impl Into<Reading>, method: Method) -> Self {
        Self::new([name, label, formula], reading.into(), method, false)
    }

    /// An amount of information, in nats.
    pub fn nats(name: &str, label: &str, formula: &str, reading: impl Into<Reading>, method: Method) -> Self {
        Self::new([name, label, formula], reading.into(), method, true)
    }

    fn new(texts: [&str; 3], reading: Reading, method: Method, is_information: bool) -> Self {
        let ([name, label, formula], note) = (texts.map(str::to_owned), String::new());
        let (ink, sampling, is_whole, is_busy, is_featured) = (Ink::Text, None, false, false, false);
        Self {
            name,
            label,
            formula,
            reading,
            method,
            ink,
            is_information,
            is_whole,
            sampling,
            note,
            is_busy,
            is_featured,
            pairing: Pairing::Alone,
        }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    pub fn around(self, truth: f64, standard_error: f64) -> Self {
        Self { sampling: Some((standard_error, truth)), ..self }
    }

    pub fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    pub fn busy_if(self, is_busy: bool) -> Self {
        Self { is_busy, ..self }
    }

    fn factor(&self, unit: Unit) -> f64 {
        if self.is_information { unit.per_nat() } else { 1.0 }
    }

    pub fn shown(&self, unit: Unit) -> String {
        match self.reading {
            Reading::Number(value) if self.is_whole => crate::format::count(value as u32),
            reading => reading.shown(self.factor(unit)),
        }
    }

    /// The line under the value.
    pub fn remark(&self, unit: Unit) -> String {
        let shown = |value: f64| number(value * self.factor(unit));
        let sampling =
            self.sampling.map(|(error, truth)| format!("± {} (s.e.); true value {}. ", shown(error), shown(truth)));
        sampling.unwrap_or_default() + &self.note
    }
}

/// A relation, shown with the current value of each side.
#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    /// Each side's relation to the one before (empty for the first), its formula and its value.
    pub sides: Vec<(&'static str, String, Reading)>,
    pub is_information: bool,
}

impl Identity {
    pub fn plain(formula: &str, reading: impl Into<Reading>) -> Self {
        Self { sides: Vec::new(), is_information: false }.then("", formula, reading)
    }

    pub fn nats(formula: &str, reading: impl Into<Reading>) -> Self {
        Self { is_information: true, ..Self::plain(formula, reading) }
    }

    pub fn equals(self, formula: &str, reading: impl Into<Reading>) -> Self {
        self.then("=", formula, reading)
    }

    pub fn at_most(self, formula: &str, reading: impl Into<Reading>) -> Self {
        self.then("≤", formula, reading)
    }

    fn then(mut self, relation: &'static str, formula: &str, reading: impl Into<Reading>) -> Self {
        self.sides.push((relation, formula.to_owned(), reading.into()));
        self
    }
}
