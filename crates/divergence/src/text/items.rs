//! Lists, brackets and calls, and the rule that decides what a comma means.

use super::number::{close_up_operators, read_word};
use super::{InputError, tidy};

const DEEPEST_BRACKETS: usize = 12;
/// Calls that only wrap a list in NumPy, PyTorch or R.
const LIST_WRAPPERS: [&str; 6] = ["array", "np.array", "numpy.array", "tensor", "torch.tensor", "c"];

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

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// May still hold commas that have a digit on each side.
    Word(&'a str),
    Open,
    Close,
    /// A run of separators and spaces.
    Gap(&'a str),
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let bytes = text.as_bytes();
    let digit_at = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let kind = |index: usize| match bytes[index] {
        b'(' | b'[' | b'{' => Token::Open,
        b')' | b']' | b'}' => Token::Close,
        b',' if digit_at(index + 1) && index > 0 && (digit_at(index - 1) || b";\t".contains(&bytes[index - 1])) => {
            Token::Word("")
        }
        b',' | b';' | b' ' | b'\t' | b'\n' | b'"' | b'\'' => Token::Gap(""),
        _ => Token::Word(""),
    };
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < bytes.len() {
        let end = (start..bytes.len()).find(|&index| kind(index) != kind(start)).unwrap_or(bytes.len());
        match kind(start) {
            Token::Word(_) => tokens.push(Token::Word(&text[start..end])),
            Token::Gap(_) => tokens.push(Token::Gap(&text[start..end])),
            bracket => tokens.extend(std::iter::repeat_n(bracket, end - start)),
        }
        start = end;
    }
    tokens
}

/// Whether commas inside words are decimal marks, which they are where semicolons, tabs or line ends part values.
fn comma_is_decimal(tokens: &[Token]) -> Result<bool, InputError> {
    let between_words = || {
        tokens.windows(3).filter_map(|window| match *window {
            [Token::Word(left), Token::Gap(gap), Token::Word(right)] => Some((left, gap, right)),
            _ => None,
        })
    };
    let words = || tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None });
    let with_comma = words().find(|word| word.contains(','));
    let has_points = words().any(|word| word.contains('.') && !LIST_WRAPPERS.contains(&word));
    let spaced = between_words().find(|(_, gap, _)| gap.trim_matches(' ').is_empty());
    let ambiguous = |word: &str| Err(InputError::AmbiguousMark(word.to_owned()));

    if between_words().any(|(_, gap, _)| gap.contains([';', '\t', '\n']) && !gap.contains(',')) {
        if let Some((left, _, right)) = spaced.filter(|(left, ..)| left.ends_with(|c: char| c.is_ascii_digit())) {
            return Err(InputError::AmbiguousSpace(format!("{left} {right}")));
        }
        let doubled = words().find(|word| word.matches(',').count() > 1 && !word.contains('/'));
        return doubled.or(with_comma.filter(|_| has_points)).map_or(Ok(true), ambiguous);
    }
    // "0,45 0,05", "0,4, 0,6" and "0,45,0,05" are decimal commas more likely than lists.
    let is_padded = |piece: &str| piece.len() > 1 && piece.starts_with('0') && piece.as_bytes()[1].is_ascii_digit();
    if let Some(word) = words().find(|word| word.split(',').skip(1).any(is_padded)) {
        return ambiguous(word);
    }
    if let Some((left, _, right)) = between_words().find(|(_, gap, right)| *gap == " " && is_padded(right)) {
        return Err(InputError::AmbiguousSpace(format!("{left} {right}")));
    }
    let all_in_pairs = words().count() > 1 && words().all(|word| word.matches(',').count() == 1);
    with_comma.filter(|_| !has_points && (spaced.is_some() || all_in_pairs)).map_or(Ok(false), ambiguous)
}

/// Reads a list, taking off any brackets around the whole of it.
pub fn parse_items(text: &str) -> Result<Vec<Item>, InputError> {
    let text = close_up_operators(&tidy(text)?);
    let tokens = tokens(&text);
    let decimal_comma = comma_is_decimal(&tokens)?;
    // The innermost open bracket is last, with the name that came before it.
    let mut open: Vec<(Option<String>, Vec<Item>)> = Vec::new();
    let (mut items, mut may_be_name) = (Vec::new(), false);
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            Token::Word(word) if decimal_comma => items.push(Item::Word(word.replace(',', "."))),
            Token::Word(word) => items.extend(word.split(',').map(|piece| Item::Word(piece.to_owned()))),
            Token::Gap(gap) => {
                let is_inner = !items.is_empty() && !matches!(tokens.get(index + 1), None | Some(Token::Close));
                let is_doubled = [',', ';', '\t', '\n'].iter().any(|&mark| gap.matches(mark).count() > 1);
                if is_inner && is_doubled {
                    return Err(InputError::EmptyEntry { after: items.len() });
                }
            }
            Token::Open if open.len() == DEEPEST_BRACKETS => return Err(InputError::TooDeep(4)),
            Token::Open => {
                let name = match items.pop_if(|_| may_be_name) {
                    Some(Item::Word(name)) if !LIST_WRAPPERS.contains(&name.as_str()) => Some(name),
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
            Token::Word(word) => word.starts_with(|c: char| c.is_ascii_alphabetic()),
            Token::Gap(gap) => may_be_name && gap.trim().is_empty(),
            _ => false,
        };
    }
    if !open.is_empty() {
        return Err(InputError::Brackets);
    }
    Some(unwrapped(items)).filter(|items| !items.is_empty()).ok_or(InputError::Empty)
}

fn unwrapped(mut items: Vec<Item>) -> Vec<Item> {
    match items.as_mut_slice() {
        [Item::Group(inner)] => std::mem::take(inner),
        _ => items,
    }
}
