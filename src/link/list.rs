//! Parameters that hold several numbers.

use super::Number;
use crate::format::brief;
use plaintext::{Item, parse_items};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List {
    /// What the entries are, as a plural noun phrase.
    pub entries: &'static str,
    /// The least and the greatest number of entries.
    pub length: (usize, usize),
    /// How many numbers make an entry.
    pub group: usize,
    pub each: Number,
}

impl List {
    pub fn describe(&self) -> String {
        let (least, most) = self.length;
        format!("{least} to {most} {}, separated by commas, each {}", self.entries, self.each.describe())
    }

    pub fn parse(&self, text: &str) -> Result<Vec<f64>, String> {
        let items = if text.trim().is_empty() { Ok(Vec::new()) } else { parse_items(text) };
        let numbers = items.and_then(|items| Item::numbers(&items))?;
        if let Some(stray) = numbers.iter().find(|&&number| self.each.nearest(number) != number) {
            return Err(format!("{} is not allowed.", brief(*stray, 15)));
        }
        match numbers.len() / self.group {
            _ if !numbers.len().is_multiple_of(self.group) => {
                Err(format!("The numbers go in groups of {}.", self.group))
            }
            length if (self.length.0..=self.length.1).contains(&length) => Ok(numbers),
            length => Err(format!("There are {length} entries.")),
        }
    }
}
