//! Cuts text into words, brackets and gaps, and decides what a comma means.

use super::InputError;
use super::number::is_grouped;
use super::prints::is_wrapper;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// May still hold commas that could be decimal marks.
    Word(&'a str),
    Open,
    Close,
    /// A run of separators and spaces.
    Gap(&'a str),
}

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let bytes = text.as_bytes();
    let digit_at = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let starts_value = |index: usize| {
        text[..index].trim_end_matches(' ').bytes().last().is_none_or(|last| b";\t\n([{-:".contains(&last))
    };
    let kind = |index: usize| match bytes[index] {
        b'(' | b'[' | b'{' => Token::Open,
        b')' | b']' | b'}' => Token::Close,
        b',' | b'\'' if digit_at(index + 1) && digit_at(index.wrapping_sub(1)) => Token::Word(""),
        b',' if digit_at(index + 1) && starts_value(index) => Token::Word(""),
        b',' | b';' | b' ' | b'\t' | b'\n' | b'"' | b'\'' => Token::Gap(""),
        _ => Token::Word(""),
    };
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < bytes.len() {
        let first = kind(start);
        let end = (start..bytes.len()).find(|&index| kind(index) != first).unwrap_or(bytes.len());
        match first {
            Token::Word(_) => tokens.push(Token::Word(&text[start..end])),
            Token::Gap(_) => tokens.push(Token::Gap(&text[start..end])),
            bracket => tokens.extend(std::iter::repeat_n(bracket, end - start)),
        }
        start = end;
    }
    tokens
}

pub(super) fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// Two words side by side, and the one mark in the gap between them that does the parting.
fn neighbours<'a>(tokens: &[Token<'a>]) -> Vec<(&'a str, char, &'a str)> {
    let mark = |gap: &str| [',', ';', '\t', '\n'].into_iter().find(|&mark| gap.contains(mark)).unwrap_or(' ');
    let pair = |window: &[Token<'a>]| match *window {
        [Token::Word(left), Token::Gap(gap), Token::Word(right)] => Some((left, mark(gap), right)),
        _ => None,
    };
    tokens.windows(3).filter_map(pair).collect()
}

/// Whether commas inside words are decimal marks, which they are where semicolons, tabs or line ends part values.
pub(super) fn comma_is_decimal(tokens: &[Token]) -> Result<bool, InputError> {
    let pairs = neighbours(tokens);
    let words = || tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None });
    let has_points = words().any(|word| word.contains('.') && !is_name(word));
    let has_calls = words().any(|word| is_name(word) && !is_wrapper(word));
    let ambiguous = |word: &str| Err(InputError::AmbiguousMark(word.to_owned()));
    let is_padded = |piece: &str| piece.len() > 1 && piece.starts_with('0') && piece.as_bytes()[1].is_ascii_digit();
    let marks: Vec<char> = ",;\t\n ".chars().filter(|&mark| pairs.iter().any(|pair| pair.1 == mark)).collect();

    let could_group = |left: &str, right: &str| {
        let thousands = format!("{left} {}", right.split([',', '.']).next().unwrap_or_default());
        is_grouped(&thousands, ' ') && (is_padded(right) || marks.len() > 1)
    };
    // NumPy wraps a long row inside its brackets.
    let is_wrapped = marks == ['\n', ' '] && tokens.last() == Some(&Token::Close);
    if let Some((left, _, right)) =
        pairs.iter().find(|pair| pair.1 == ' ' && !is_wrapped && could_group(pair.0, pair.2))
    {
        return Err(InputError::AmbiguousSpace(format!("{left} {right}")));
    }
    if marks.iter().any(|mark| ";\t\n".contains(*mark)) && !is_wrapped {
        if marks.len() > 1 && !has_calls {
            return Err(InputError::Table);
        }
        let most_commas = if has_points { 0 } else { 1 };
        let has_too_many = |word: &&str| word.split(['/', ':']).any(|part| part.matches(',').count() > most_commas);
        return words().find(has_too_many).map_or(Ok(true), ambiguous);
    }
    // A CSV file quotes a cell that holds a comma, as in 2,"1,200.5".
    let quoted = tokens.windows(3).find_map(|window| match *window {
        [Token::Gap(before), Token::Word(word), Token::Gap(after)]
            if before.ends_with('"') && after.starts_with('"') =>
        {
            Some(word).filter(|word| word.contains(',') && !pairs.is_empty())
        }
        _ => None,
    });
    // "0,45,0,05", "0,4 0,6", "1,5, 2,5" and "1,200, 300" are as likely decimals or thousands as lists.
    if let Some(word) = quoted.or_else(|| words().find(|word| word.split(',').skip(1).any(is_padded))) {
        return ambiguous(word);
    }
    let has_one_comma = |word: &str| word.matches(',').count() == 1 && word.matches(':').count() < 2;
    let looks_like_one_number = |word: &str| has_one_comma(word) && (word.starts_with("0,") || is_grouped(word, ','));
    let doubtful = pairs.iter().flat_map(|&(left, mark, right)| [(left, mark, right), (right, mark, left)]).find(
        |&(word, mark, other)| match mark {
            _ if has_points || is_name(other) => false,
            ',' => has_one_comma(word) && has_one_comma(other) || (!has_calls && looks_like_one_number(word)),
            _ => word.contains(','),
        },
    );
    doubtful.map_or(Ok(false), |(word, ..)| ambiguous(word))
}
