//! Cuts a line into fields.

/// One field of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field<'a> {
    /// The separators before it.
    pub gap: &'a str,
    /// The field without its quotes.
    pub text: &'a str,
}

impl<'a> Field<'a> {
    /// A table's cell as one field, even if it holds separators.
    pub(crate) fn of_cell(cell: &'a str) -> Self {
        let mut all = fields(cell);
        match (all.next(), all.next()) {
            (Some(only), None) if only.gap.chars().all(is_space) => only,
            _ => Self { gap: "", text: cell.trim_matches(is_space) },
        }
    }

    pub(crate) fn follows_colon(&self) -> bool {
        self.gap.contains([':', '：'])
    }

    /// Whether the field is like the end of `1,002`, which nobody writes as a number of its own.
    pub(crate) fn is_padded_group(&self) -> bool {
        self.gap == "," && matches!(self.text.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'])
    }
}

/// What DOS programs write at the end of a text file.
pub(super) const END_MARK: char = '\x1A';

/// Whether this is a space that every judge skips.
pub(super) fn is_plain_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\x0B' | '\x0C')
}

/// Whether this is any space, or an invisible mark of the kind that text copied from a PDF has.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            END_MARK | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
        )
}

/// Whether tables put this character between their cells.
pub(crate) fn is_cell_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '，' | '；' | '、')
}

#[inline]
fn is_separator(character: char) -> bool {
    // Digits come first only for speed.
    !character.is_ascii_digit()
        && (matches!(character, ':' | '：') || is_cell_separator(character) || is_space(character))
}

/// The inside of a quoted field at the front of `text`, and what follows it.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let mut characters = text.chars();
    let closing = match characters.next()? {
        straight @ ('"' | '\'') => straight,
        '“' => '”',
        '‘' => '’',
        _ => return None,
    };
    // The search stops at the next opening quote, or a line of them would take quadratic time.
    let body = characters.as_str();
    let (inside, rest) = body.split_at(body.find([closing, '“', '‘'])?);
    let rest = rest.strip_prefix(closing)?;
    rest.chars().next().is_none_or(is_separator).then(|| (inside.trim_matches(is_space), rest))
}

/// A line saved as one cell, such as `"0 5"`, is read without its quotes.
fn unquoted(line: &str) -> &str {
    match split_quoted(line.trim_ascii_start()) {
        Some((inside, rest)) if inside.contains(' ') && rest.chars().all(is_space) => inside,
        _ => line,
    }
}

/// The fields of `line`, leaving out empty ones.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let mut rest = unquoted(line);
    std::iter::from_fn(move || {
        let (gap, body) = rest.split_at(rest.find(|character| !is_separator(character))?);
        let text;
        (text, rest) = split_quoted(body)
            .unwrap_or_else(|| body.split_at(body.find(is_separator).unwrap_or(body.len())));
        Some(Field { gap, text })
    })
    .filter(|field| !field.text.is_empty())
}
