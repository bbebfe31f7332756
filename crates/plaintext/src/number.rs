//! Single numbers, read and written.

use super::{InputError, tidy};
use lexical_parse_float::FromLexical;

const VULGAR_FRACTIONS: [(&str, f64); 5] = [("½", 0.5), ("¼", 0.25), ("¾", 0.75), ("⅓", 1.0 / 3.0), ("⅔", 2.0 / 3.0)];

/// One tidied word with a point as its decimal mark: `.5`, `5e-1`, `50%`, `1/2` or `2^-1`.
pub(super) fn read_word(word: &str) -> Result<f64, InputError> {
    let decimal = |text: &str| {
        if let Some(&(_, value)) = VULGAR_FRACTIONS.iter().find(|(glyph, _)| *glyph == text) {
            return Ok(value);
        }
        let mantissa = text.split('e').next().unwrap_or_default();
        match f64::from_lexical(text.as_bytes()) {
            Ok(0.0) if mantissa.contains(|c| ('1'..='9').contains(&c)) => Err(InputError::Unrepresentable(word.into())),
            // The parser also takes "nan" and "inf", which hold no digit.
            Ok(value) if mantissa.contains(|c: char| c.is_ascii_digit()) => Ok(value),
            _ => Err(InputError::NotANumber(word.into())),
        }
    };
    let value = if let Some(percent) = word.strip_suffix('%') {
        // Moving the exponent, unlike dividing, gives exactly the number that the clean form would.
        decimal(&format!("{percent}e-2")).or_else(|_| decimal(percent).map(|value| value / 100.0))?
    } else if let Some((top, bottom)) = word.split_once('/') {
        decimal(top)? / Some(decimal(bottom)?).filter(|&value| value != 0.0).unwrap_or(f64::NAN)
    } else if let Some((base, exponent)) = word.split_once('^') {
        let base = decimal(base)?;
        base.abs().powf(decimal(exponent)?).copysign(base)
    } else {
        decimal(word)?
    };
    let has_nonzero_lead =
        word.split(['e', '/', '^']).next().is_some_and(|lead| lead.contains(|c| ('1'..='9').contains(&c)));
    match value {
        _ if value.is_nan() => Err(InputError::NotANumber(word.into())),
        _ if value.is_infinite() || (value == 0.0 && has_nonzero_lead) => Err(InputError::Unrepresentable(word.into())),
        _ => Ok(value + 0.0),
    }
}

/// Whether the text reads as digits in groups of three, like `20,000`.
pub(super) fn is_grouped(text: &str, mark: char) -> bool {
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let Some((first, rest)) = text.trim_start_matches(['-', '+']).split_once(mark) else { return false };
    (1..=3).contains(&first.len())
        && digits(first)
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && digits(group))
}

/// The text of a lone number, without the brackets, quotes or trailing separator that came along with it.
fn bare(text: &str) -> Result<String, InputError> {
    let tidied = close_up_operators(&tidy(text)?);
    let bare =
        tidied.trim_start_matches(['[', '(', '"', '\'', ' ']).trim_end_matches([']', ')', '"', '\'', ' ', ',', ';']);
    if bare.is_empty() { Err(InputError::Empty) } else { Ok(bare.to_owned()) }
}

/// Removes the spaces in `45 %`, `9 / 20`, `0 : 1` and `- 3`.
pub(super) fn close_up_operators(text: &str) -> String {
    let mut closed = String::with_capacity(text.len());
    for character in text.chars() {
        if matches!(character, '%' | '/' | '^' | ':') {
            closed.truncate(closed.trim_end_matches(' ').len());
        }
        // A minus with a number before it and a space after it may be a range or a difference, and is not a sign.
        let is_sign = |before: &str| !before.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit());
        if character != ' ' || !(closed.ends_with(['/', '^', ':']) || closed.strip_suffix('-').is_some_and(is_sign)) {
            closed.push(character);
        }
    }
    closed
}

/// A lone number, where a comma is a decimal mark unless it could be grouping thousands.
pub fn parse_number(text: &str) -> Result<f64, InputError> {
    let word = bare(text)?;
    if is_grouped(&word, ',') || (word.contains(',') && word.contains('.')) {
        return Err(InputError::AmbiguousMark(word));
    }
    read_word(&word.replace(',', ".")).map_err(|error| match error {
        InputError::NotANumber(_) => InputError::NotANumber(text.trim().to_owned()),
        other => other,
    })
}

/// A lone whole number, whose thousands may be grouped.
pub fn parse_count(text: &str) -> Result<f64, InputError> {
    let word = bare(text)?;
    if is_grouped(&word, '.') {
        return Err(InputError::AmbiguousMark(word));
    }
    let grouping = [',', ' ', '_', '\'', '’'].into_iter().find(|&mark| is_grouped(&word, mark));
    let value = grouping.map_or_else(|| parse_number(text), |mark| read_word(&word.replace(mark, "")))?;
    if value.fract() == 0.0 { Ok(value) } else { Err(InputError::NotWhole(value)) }
}

/// The shortest text that reads back as exactly this number.
pub fn write_number(value: f64) -> String {
    let text = format!("{:?}", value + 0.0);
    text.strip_suffix(".0").unwrap_or(&text).to_owned()
}

/// The nearest number with this many significant decimal digits.
pub fn round_significant(value: f64, digits: usize) -> f64 {
    f64::from_lexical(format!("{value:.*e}", digits - 1).as_bytes()).unwrap_or(value)
}
