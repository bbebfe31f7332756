//! Numbers and lists as people type and paste them.

mod error;
mod items;
mod marks;
mod number;
mod prints;

pub use error::InputError;
pub use items::{Item, parse_items, parse_rows};
pub use number::{parse_count, parse_number, round_significant, write_number};

// The limits on what can be typed.
pub const LONGEST_VALUE: usize = 16_000;
pub const MOST_SYMBOLS: usize = 1024;
pub const MOST_COMPONENTS: usize = 16;

/// Folds the spellings that mean the same: letter case, kinds of minus, space and line end, and invisible marks.
pub fn tidy(text: &str) -> Result<String, InputError> {
    if text.chars().nth(LONGEST_VALUE).is_some() {
        return Err(InputError::TooLong);
    }
    let mut tidied = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\u{2010}'..='\u{2013}' | '−' => tidied.push('-'),
            '\r' | '\n' => tidied.push('\n'),
            '\t' => tidied.push('\t'),
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {}
            // Full-width forms, as East Asian keyboards type them.
            '！'..='～' => tidied.extend(char::from_u32(u32::from(character) - 0xfee0)),
            space if space.is_whitespace() => tidied.push(' '),
            other => tidied.push(other),
        }
    }
    tidied.make_ascii_lowercase();
    Ok(tidied.trim().to_owned())
}
