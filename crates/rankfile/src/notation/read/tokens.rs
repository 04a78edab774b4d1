//! Splits a line into numbers, words and marks. Spaces and quotes only separate them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(u32),
    /// Letters and digits that are no plain number.
    Word(&'a str),
    Open(char),
    Close,
    Mark(char),
}

impl Token<'_> {
    /// Whether this is one of the lower-case `words`, in any case.
    pub(super) fn is_any(self, words: &[&str]) -> bool {
        matches!(self, Token::Word(word) if is_among(word, words))
    }
}

pub(super) fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[derive(Clone, Default)]
pub(super) struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(text)
    }

    /// The text from the next token on.
    pub(super) fn rest(&mut self) -> &'a str {
        let skipped = self.0.bytes().take_while(|byte| b" \t\n\"'".contains(byte)).count();
        self.0 = &self.0[skipped..];
        self.0
    }

    pub(super) fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Moves past what `pattern` reads, but only if it matches.
    pub(super) fn attempt<T>(&mut self, pattern: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        let matched = pattern(&mut ahead)?;
        *self = ahead;
        Some(matched)
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        self.attempt(|ahead| match ahead.next()? {
            Token::Number(number) => Some(number),
            _ => None,
        })
    }

    /// Moves past the next token if it is one of these marks.
    pub(super) fn skip_mark(&mut self, marks: &str) -> bool {
        let mark = self.rest().chars().next().filter(|&c| marks.contains(c));
        self.0 = &self.0[mark.map_or(0, char::len_utf8)..];
        mark.is_some()
    }

    fn take_bytes(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(bytes);
        taken
    }

    fn take_word(&mut self) -> Token<'a> {
        let end = self.0.find(|c: char| !c.is_alphanumeric() && c != '_');
        Token::Word(self.take_bytes(end.unwrap_or(self.0.len())))
    }

    fn take_number(&mut self) -> Token<'a> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let (whole, after) = self.0.split_at(digits(self.0));
        let fraction = after.strip_prefix('.').map_or("", |rest| &rest[..digits(rest)]);
        let length = whole.len() + fraction.len() + usize::from(!fraction.is_empty());
        if after.starts_with(char::is_alphabetic) {
            return self.take_word();
        }
        let is_bits = whole.len() > 2 && whole.starts_with('0');
        let is_whole = fraction.bytes().all(|digit| digit == b'0');
        let text = self.take_bytes(length);
        match whole.parse() {
            Ok(number) if is_whole && !is_bits => Token::Number(number),
            _ => Token::Word(text),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let first = self.rest().chars().next()?;
        let token = match first {
            '0'..='9' => return Some(self.take_number()),
            _ if first.is_alphanumeric() => return Some(self.take_word()),
            '(' | '[' | '{' => Token::Open(first),
            ')' | ']' | '}' => Token::Close,
            _ => Token::Mark(first),
        };
        self.take_bytes(first.len_utf8());
        Some(token)
    }
}
