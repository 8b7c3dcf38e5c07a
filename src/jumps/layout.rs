//! Tells what a line of a board file is from its look: a title, a header or numbers.

use crate::text::{Field, ReadFault, excerpt, fields, looks_like_number, parse_number};

/// A line of words above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Title {
    /// No numbers: `SKO.IN`, `square;pieces`.
    Words,
    /// `Test 1` may as well be a mistyped square, until a count line or a header follows.
    WithNumbers,
}

/// What kind of title `text` is, if it is one. `O 5` is a typo, and no title.
pub(super) fn title(text: &str) -> Result<Option<Title>, ReadFault> {
    let mut words = fields(text).map(|field| field.text);
    let Some(first) = words.next().filter(|first| !looks_like_number(first)) else {
        return Ok(None);
    };
    let names = |word: &str, names: &[&str]| {
        let word = word.to_lowercase();
        names.iter().any(|name| word.starts_with(name))
    };
    if names(first, &["count", "piece", "数量", "棋子"])
        && words.next().is_some_and(|second| names(second, &["square", "position", "格", "位置"]))
    {
        return Err(ReadFault::SwappedColumns { found: excerpt(text) });
    }
    let mut bare =
        fields(text).map(|field| field.text.trim_matches(|c: char| !c.is_alphanumeric()));
    Ok(Some(if bare.any(looks_like_number) { Title::WithNumbers } else { Title::Words }))
}

/// Whether every second field follows a colon, as in a link: `0:5,3:3`.
pub(super) fn is_link_form(text: &str) -> bool {
    let mut count = 0;
    fields(text).all(|field| {
        count += 1;
        field.follows_colon() == (count % 2 == 0)
    }) && count % 2 == 0
}

/// Whether `field` could be the next three digits of `previous`, as in `1,000` or `1 000`.
fn may_continue(previous: Field, field: Field) -> bool {
    let head = previous.text.trim_start_matches(['-', '−']);
    let one_mark = field.gap.chars().count() == 1
        && field
            .gap
            .starts_with(|mark: char| ",，".contains(mark) || mark.is_whitespace() && mark != '\t');
    one_mark
        && field.text.chars().count() == 3
        && field.text.chars().all(char::is_numeric)
        && (1..=3).contains(&head.chars().count())
        && !head.starts_with('0')
}

/// Whether the line may hold a number with thousands separators: three digits that begin with 0,
/// or that follow a separator other than the one between the line's other fields.
pub(super) fn may_be_grouped(text: &str) -> bool {
    let mut gaps = fields(text).skip(1).map(|field| field.gap);
    let first_gap = gaps.next();
    let mixed = gaps.any(|gap| Some(gap) != first_gap);
    (fields(text).zip(fields(text).skip(1))).any(|(previous, field)| {
        may_continue(previous, field) && (mixed || field.text.starts_with('0'))
    })
}

/// The number that a line of two fields spells if they are its thousands and the rest: `1,500`.
pub(super) fn as_one_number(first: Field, second: Field) -> Option<i64> {
    let value = |field: Field| parse_number(field.text).ok();
    may_continue(first, second).then(|| Some(value(first)? * 1000 + value(second)?)).flatten()
}
