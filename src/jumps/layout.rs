//! Tells what a line of a board file is from how it looks: a title or numbers.

use crate::text::{Field, fields, is_cell_separator, is_letter, looks_like_number, parse_number};

/// A line of words above the board, like `SKO.IN` or `square;pieces`.
#[derive(Debug)]
pub(super) struct Title {
    /// A line like `Test 1` could be a mistyped pair, unless a count line or words follow.
    pub has_numbers: bool,
}

/// A longer line is data, however it begins.
const MAX_TITLE_BYTES: usize = 1000;

/// What kind of title `text` is, if it is one. `O 5` is a typo, not a title. Only the first line
/// of a text may be a title that begins with a number, such as `4th Olympiad`.
pub(super) fn title(text: &str, is_first: bool) -> Option<Title> {
    if text.len() > MAX_TITLE_BYTES {
        return None;
    }
    let mut words = fields(text).map(|field| field.text);
    if words.clone().next().is_none_or(looks_like_number) {
        // These letters may be mistyped digits, or the `e` of `1e8`.
        let letters = text.chars().filter(|&c| is_letter(c) && !"OoIlEe".contains(c));
        return (is_first && letters.count() >= 3).then_some(Title { has_numbers: true });
    }
    let has_numbers =
        words.any(|word| looks_like_number(word.trim_matches(|c: char| !c.is_alphanumeric())));
    Some(Title { has_numbers })
}

/// Whether a line with one number is a row that lacks the other, such as `,5`. A spreadsheet
/// pads a count line as `2,`, so a line like that counts as a row only below a header.
pub(super) fn lacks_a_cell(text: &str, below_header: bool) -> bool {
    let text = text.trim();
    if text.ends_with(is_cell_separator) {
        below_header
    } else {
        text.starts_with(is_cell_separator)
    }
}

/// The number of filled cells, if the line were a row of a table.
pub(super) fn cell_count(text: &str) -> usize {
    let cells = text.split(|letter| letter == '\t' || is_cell_separator(letter));
    cells.filter(|cell| !cell.trim().is_empty()).count()
}

/// The line that ends a block of code in Markdown.
pub(super) fn is_code_fence(text: &str) -> bool {
    text.trim() == "```"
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
fn may_be_next_group(previous: Field, field: Field) -> bool {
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

/// Whether the line may hold a number with thousands separators: a group of three digits that
/// begins with 0, or any such group on a line whose separators are mixed.
pub(super) fn may_be_grouped(text: &str) -> bool {
    let gaps = fields(text).skip(1).map(|field| field.gap);
    // `1,1,500` could be a spreadsheet's row of two cells. So could the same with a tab and a space.
    let may_be_row = [[",", ","], ["\t", " "]].iter().any(|row| gaps.clone().take(3).eq(*row));
    let mut kinds = gaps.map(|gap| if gap.trim_ascii().is_empty() { " " } else { gap });
    let first_kind = kinds.next();
    let has_mixed_gaps = kinds.any(|kind| Some(kind) != first_kind);
    (fields(text).zip(fields(text).skip(1))).any(|(previous, field)| {
        (may_be_row || has_mixed_gaps || field.text.starts_with('0'))
            && may_be_next_group(previous, field)
    })
}

/// The number that a line of two fields spells if they are its thousands and the rest: `1,500`.
pub(super) fn as_one_number(first: Field, second: Field) -> Option<i64> {
    let value = |field: Field| parse_number(field.text).ok();
    may_be_next_group(first, second).then(|| Some(value(first)? * 1000 + value(second)?)).flatten()
}
