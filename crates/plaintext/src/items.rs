//! Lists, tables, brackets and calls.

use super::marks::{Token, comma_is_decimal, is_name, tokens};
use super::number::{close_up_operators, read_word};
use super::prints::{is_wrapper, without_labels};
use super::{InputError, tidy};

const DEEPEST_BRACKETS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Word(String),
    Group(Vec<Item>),
    Call(String, Vec<Item>),
}

impl Item {
    pub fn number(&self) -> Result<f64, InputError> {
        match self {
            Self::Word(word) => read_word(word),
            Self::Group(inner) if inner.len() == 1 => inner[0].number(),
            Self::Group(_) => Err(InputError::NotANumber("[…]".into())),
            Self::Call(name, _) => Err(InputError::NotANumber(format!("{name}(…)"))),
        }
    }

    pub fn numbers(items: &[Self]) -> Result<Vec<f64>, InputError> {
        items.iter().map(Self::number).collect()
    }
}

/// Reads a list, taking off any brackets around the whole of it.
pub fn parse_items(text: &str) -> Result<Vec<Item>, InputError> {
    let text = close_up_operators(&without_labels(&tidy(text)?));
    let tokens = tokens(&text);
    let decimal_comma = comma_is_decimal(&tokens)?;
    // The innermost open bracket is last, with the name that came before it.
    let mut open: Vec<(Option<String>, Vec<Item>)> = Vec::new();
    let (mut items, mut may_be_name) = (Vec::new(), false);
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            Token::Word(word) if decimal_comma => items.push(Item::Word(word.replace(',', "."))),
            Token::Word(word) if word.starts_with(',') => return Err(InputError::EmptyEntry { after: items.len() }),
            Token::Word(word) => items.extend(word.split(',').map(|piece| Item::Word(piece.to_owned()))),
            Token::Gap(_) if matches!(tokens.get(index + 1), None | Some(Token::Close)) => {}
            Token::Gap(gap) => {
                let count = |mark: char| gap.matches(mark).count();
                // After a comma or semicolon, tabs and line ends are only layout.
                let is_empty = match count(',') + count(';') {
                    0 => !items.is_empty() && count('\t').max(count('\n')) > 1,
                    separators => items.is_empty() || separators > 1,
                };
                if is_empty {
                    return Err(InputError::EmptyEntry { after: items.len() });
                }
            }
            Token::Open if open.len() == DEEPEST_BRACKETS => return Err(InputError::TooDeep(4)),
            Token::Open => {
                let name = match items.pop_if(|_| may_be_name) {
                    Some(Item::Word(name)) if !is_wrapper(&name) => Some(name),
                    _ => None,
                };
                open.push((name, std::mem::take(&mut items)));
            }
            Token::Close => {
                let (name, outer) = open.pop().ok_or(InputError::Brackets)?;
                let inner = unwrapped(std::mem::replace(&mut items, outer));
                items.push(if let Some(name) = name { Item::Call(name, inner) } else { Item::Group(inner) });
            }
        }
        may_be_name = match token {
            Token::Word(word) => is_name(word),
            Token::Gap(gap) => may_be_name && gap.trim().is_empty(),
            _ => false,
        };
    }
    if !open.is_empty() {
        return Err(InputError::Brackets);
    }
    Some(unwrapped(items)).filter(|items| !items.is_empty()).ok_or(InputError::Empty)
}

/// Reads a table. Rows are parted by inner brackets if there are any, else by line ends, else by semicolons.
pub fn parse_rows(text: &str) -> Result<Vec<Vec<f64>>, InputError> {
    let text = without_labels(&tidy(text)?);
    let in_row = |row: usize| move |error: InputError| InputError::InRow(row, error.into());
    if text.matches([']', ')', '}']).count() > 1 {
        let items = parse_items(&text)?;
        let cells = |(row, item): (usize, &Item)| match item {
            Item::Group(cells) => Item::numbers(cells).map_err(in_row(row)),
            _ => Err(InputError::Brackets),
        };
        let is_nested = items.iter().any(|item| matches!(item, Item::Group(_)));
        return if is_nested {
            items.iter().enumerate().map(cells).collect()
        } else {
            Ok(vec![Item::numbers(&items)?])
        };
    }
    let body = text.trim_start_matches(['[', '(', '{', ' ', '\n']).trim_end_matches([']', ')', '}', ';', ' ', '\n']);
    let read = |(row, cells)| parse_items(cells).and_then(|items| Item::numbers(&items)).map_err(in_row(row));
    // A spreadsheet's unused rows come as blank lines, or as bare separators.
    let is_used = |line: &&str| !body.contains('\n') || !line.trim_matches([',', ';', ' ', '\t']).is_empty();
    body.split(if body.contains('\n') { '\n' } else { ';' }).filter(is_used).enumerate().map(read).collect()
}

fn unwrapped(mut items: Vec<Item>) -> Vec<Item> {
    match items.as_mut_slice() {
        [Item::Group(inner)] => std::mem::take(inner),
        _ => items,
    }
}
