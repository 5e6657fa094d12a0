//! Splits PTX into words, strings and punctuation.

pub type Result<T> = std::result::Result<T, String>;

pub struct Tokens<'a> {
    source: &'a str,
    position: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, position: 0 }
    }

    pub fn line(&self) -> usize {
        self.source[..self.position].matches('\n').count() + 1
    }

    /// The next token, which is empty at the end of the source.
    pub fn peek(&mut self) -> &'a str {
        self.skip_blanks();
        let rest = &self.source[self.position..];
        let length = match rest.chars().next() {
            None => 0,
            Some('"') => rest[1..].find('"').map_or(rest.len(), |end| end + 2),
            Some(first) => word_length(rest.as_bytes()).max(first.len_utf8()),
        };
        &rest[..length]
    }

    pub fn next(&mut self) -> Result<&'a str> {
        let token = self.peek();
        self.position += token.len();
        if token.is_empty() { Err("unexpected end of input".into()) } else { Ok(token) }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.next().is_ok()
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(format!("expected {token}, not {}", self.peek())) }
    }

    pub fn number(&mut self) -> Result<u64> {
        let negative = self.eat("-");
        let token = self.next()?;
        let digits = token.trim_end_matches('U');
        let value = match digits.split_at_checked(2) {
            Some(("0x" | "0X" | "0f" | "0F" | "0d" | "0D", hex)) => u64::from_str_radix(hex, 16),
            _ => digits.parse(),
        };
        let value = value.map_err(|_| format!("expected a number, not {token}"))?;
        Ok(if negative { value.wrapping_neg() } else { value })
    }

    pub fn at_number(&mut self) -> bool {
        self.peek().starts_with(|first: char| first == '-' || first.is_ascii_digit())
    }

    pub fn skip_past(&mut self, token: &str) -> Result<()> {
        while self.next()? != token {}
        Ok(())
    }

    fn skip_blanks(&mut self) {
        loop {
            let rest = self.source[self.position..].trim_start();
            // Line information is the only syntax that a line end terminates.
            let is_line_info = matches!(&rest[..word_length(rest.as_bytes())], ".loc" | ".file");
            let skipped = if rest.starts_with("//") || is_line_info {
                rest.find('\n').unwrap_or(rest.len())
            } else if rest.starts_with("/*") {
                rest.find("*/").map_or(rest.len(), |end| end + 2)
            } else {
                0
            };
            self.position = self.source.len() - rest.len() + skipped;
            if skipped == 0 {
                return;
            }
        }
    }
}

fn word_length(text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        length += match text[length..] {
            [b':', b':', ..] => 2,
            [byte, ..] if byte.is_ascii_alphanumeric() || b"_$%.".contains(&byte) => 1,
            _ => return length,
        };
    }
}
