//! What can be wrong with a typed value, in words for the person who typed it.

use super::{LONGEST_VALUE, MOST_COMPONENTS, MOST_SYMBOLS, write_number};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum InputError {
    Empty,
    TooLong,
    NotANumber(String),
    NotWhole(f64),
    Unrepresentable(String),
    AmbiguousMark(String),
    AmbiguousSpace(String),
    EmptyEntry { after: usize },
    Brackets,
    Table,
    TooDeep(usize),
    UnknownFamily(String),
    Usage(&'static str),
    OutOfRange { what: &'static str, value: f64, low: f64, high: f64 },
    NegativeWeight(f64),
    VanishingWeight(f64),
    NoMass,
    TooManySymbols(usize),
    TooManyComponents,
    InRow(usize, Box<InputError>),
    RaggedRow { row: usize, length: usize, expected: usize },
    UnorderedPoints,
}

/// The user's own text in quotation marks, cut short if it is long.
fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(32).collect();
    format!("“{shown}{}”", if shown.len() < text.len() { "…" } else { "" })
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let number = |value: &f64| write_number(*value);
        match self {
            Self::Empty => write!(out, "There is no value here."),
            Self::TooLong => write!(out, "This is longer than the limit of {LONGEST_VALUE} characters."),
            Self::NotANumber(text) => write!(out, "{} is not a number.", quoted(text)),
            Self::NotWhole(value) => write!(out, "{} is not a whole number.", number(value)),
            Self::Unrepresentable(text) => write!(out, "{} is too large or too small to compute with.", quoted(text)),
            Self::AmbiguousMark(text) => write!(
                out,
                "{} is ambiguous: a comma or point in it could be a decimal mark or a separator. \
                 Write decimals with a point, and thousands with no separator.",
                quoted(text)
            ),
            Self::AmbiguousSpace(text) => write!(
                out,
                "The space in {} is ambiguous: it could part two values or group digits. Use one kind of separator.",
                quoted(text)
            ),
            Self::EmptyEntry { after } => write!(out, "Entry {} is empty. Write 0 for no weight.", after + 1),
            Self::Brackets => write!(out, "The brackets do not match."),
            Self::Table => write!(out, "This mixes separators, as a table does. Give one row or one column."),
            Self::TooDeep(limit) => write!(out, "This is nested deeper than the limit of {limit}."),
            Self::UnknownFamily(name) => write!(out, "{} is not a known distribution.", quoted(name)),
            Self::Usage(usage) => write!(out, "The arguments do not fit {usage}."),
            Self::OutOfRange { what, value, low, high } => {
                write!(out, "{what} must be from {} to {}, not {}.", number(low), number(high), number(value))
            }
            Self::NegativeWeight(weight) => write!(out, "The weight {} is negative.", number(weight)),
            Self::VanishingWeight(weight) => {
                write!(out, "The weight {} is too small beside the others to compute with.", number(weight))
            }
            Self::NoMass => write!(out, "All the weights are zero; at least one must be positive."),
            Self::TooManySymbols(count) => write!(out, "There are {count} symbols, and the limit is {MOST_SYMBOLS}."),
            Self::TooManyComponents => write!(out, "A mixture has at most {MOST_COMPONENTS} components."),
            Self::InRow(row, error) => write!(out, "Row {}: {error}", row + 1),
            Self::RaggedRow { row, length, expected } => {
                write!(out, "Row {} has length {length}, but row 1 has length {expected}.", row + 1)
            }
            Self::UnorderedPoints => write!(out, "The points must be in order of increasing x."),
        }
    }
}

impl std::error::Error for InputError {}

impl From<InputError> for String {
    fn from(error: InputError) -> Self {
        error.to_string()
    }
}
