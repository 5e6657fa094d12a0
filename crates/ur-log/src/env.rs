//! Environment variables as people type them.

use std::env::VarError;
use std::fmt;

/// A variable whose value makes no sense. Its text names the variable and the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct BadVariable(String);

impl fmt::Display for BadVariable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadVariable {}

/// Parses a variable without its surrounding white space. `None` if it is unset or blank.
pub fn parse<T>(
    name: &str,
    parser: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, BadVariable> {
    let parsed = match std::env::var(name) {
        Ok(value) if !value.trim().is_empty() => parser(value.trim()).map(Some),
        Ok(_) | Err(VarError::NotPresent) => Ok(None),
        Err(VarError::NotUnicode(value)) => Err(format!("{value:?} is not UTF-8")),
    };
    parsed.map_err(|cause| BadVariable(format!("{name}: {cause}")))
}

/// Reads an on/off switch.
pub fn switch(name: &str) -> Result<Option<bool>, BadVariable> {
    parse(name, |text| match text.to_lowercase().as_str() {
        "1" | "on" | "yes" | "y" | "true" => Ok(true),
        "0" | "off" | "no" | "n" | "false" => Ok(false),
        _ => Err(format!("{text:?} is neither 1 nor 0")),
    })
}

/// A single value without the quotes around it, which a file of settings may pass on.
pub fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(text)
}

/// Splits a list, dropping empty items and the white space around each. Single or double quotes
/// around a value protect the separators in it.
pub fn split(text: &str, separator: char) -> Result<Vec<String>, String> {
    let mut items = Vec::new();
    let mut item = String::new();
    let mut open_quote = None;
    for letter in text.chars() {
        match (open_quote, letter) {
            (Some(quote), _) if letter == quote => open_quote = None,
            // An apostrophe inside a word is part of it.
            (None, '"' | '\'') if !item.ends_with(char::is_alphanumeric) => {
                open_quote = Some(letter)
            }
            (None, _) if letter == separator => items.push(std::mem::take(&mut item)),
            _ => item.push(letter),
        }
    }
    if let Some(quote) = open_quote {
        return Err(format!("the quote {quote} is not closed in {text:?}"));
    }
    items.push(item);
    Ok(items.iter().map(|item| item.trim().to_owned()).filter(|item| !item.is_empty()).collect())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn splits_lists() {
        let items = split(" a b ,, \"c,d\" ,'e',/o'brien/f,\r\n", ',').unwrap();
        assert_eq!(items, ["a b", "c,d", "e", "/o'brien/f"]);
        assert!(split("a,\"b", ',').unwrap_err().contains("not closed"));
    }
}
