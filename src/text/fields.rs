//! Cuts a line into fields.

/// One field of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field<'a> {
    /// The separators before it.
    pub gap: &'a str,
    /// The field without its quotes.
    pub text: &'a str,
}

impl Field<'_> {
    pub(crate) fn follows_colon(&self) -> bool {
        self.gap.contains([':', '：'])
    }
}

/// Spaces that every judge skips, and the DOS end mark.
pub(super) fn is_plain_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\x0B' | '\x0C' | '\x1A')
}

pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\x1A' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | ':' | '|' | '，' | '；' | '：' | '、') || is_space(character)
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

/// The fields of `line`, leaving out empty ones.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (gap, body) = rest.split_at(rest.find(|character| !is_separator(character))?);
        let text;
        (text, rest) = split_quoted(body)
            .unwrap_or_else(|| body.split_at(body.find(is_separator).unwrap_or(body.len())));
        Some(Field { gap, text })
    })
    .filter(|field| !field.text.is_empty())
}
