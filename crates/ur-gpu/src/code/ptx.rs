//! Reads the kernels' signatures in PTX. The driver judges all the rest.

use std::collections::HashSet;

use super::image::{Entries, Entry};

/// Straight code of this many tokens, about 2,000 instructions, still takes only microseconds.
const LONGEST_STRAIGHT: usize = 16_000;
/// More tokens than the most parameters that a driver takes would need.
const LONGEST_HEADING: usize = 1 << 20;

/// Words and single punctuation marks, without comments and strings.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start();
            let skipped =
                [("//", "\n"), ("/*", "*/"), ("\"", "\"")].into_iter().find_map(|(open, close)| {
                    Some(text.strip_prefix(open)?.split_once(close).map_or("", |(_, rest)| rest))
                });
            if let Some(rest) = skipped {
                text = rest;
                continue;
            }
            let is_word = |letter: char| letter.is_ascii_alphanumeric() || "._$%".contains(letter);
            let first = text.chars().next()?.len_utf8();
            let (token, rest) = text
                .split_at(text.find(|letter| !is_word(letter)).unwrap_or(text.len()).max(first));
            text = rest;
            return Some(token);
        }
    })
}

/// `None` if the text is not PTX.
pub fn entries(text: &str) -> Option<Entries> {
    let (mut tokens, mut entries) = (tokens(text), Entries::new());
    tokens.next().filter(|&first| first == ".version")?;
    let is_texture_access = |token: &str| {
        matches!(
            token.split_once('.'),
            Some(("tex" | "tld4" | "txq" | "suld" | "sust" | "sured" | "suq", _))
        )
    };
    let is_without_textures = !self::tokens(text).any(is_texture_access);
    while tokens.any(|token| token == ".entry") {
        let name = tokens.next()?;
        let mut heading = Vec::new();
        let end = tokens.by_ref().take(LONGEST_HEADING).find(|&token| {
            heading.push(token);
            matches!(token, "{" | ";")
        })?;
        if end == "{" {
            // The type may be joined to the keyword, as in `.param.f32`.
            let parts = heading.chunk_by(|_, next| !next.starts_with(".param"));
            let parameters = parts.filter(|part| part[0].starts_with(".param"));
            let parameter_sizes = parameters.map(parameter_size).collect::<Option<_>>()?;
            entries.insert(
                name.into(),
                Entry {
                    parameter_sizes,
                    is_undescribed: false,
                    required_size: required_size(&heading),
                    is_straight: is_straight(body(&mut tokens)),
                    is_without_textures,
                    awaits_predecessor: false,
                },
            );
        }
    }
    Some(entries)
}

/// Reads `.reqntid 8, 4`.
fn required_size(heading: &[&str]) -> Option<[usize; 3]> {
    let rest = &heading[heading.iter().position(|&token| token == ".reqntid")? + 1..];
    let mut sizes = rest
        .iter()
        .filter(|&&token| token != ",")
        .map_while(|token| token.parse::<u16>().ok())
        .fuse();
    Some([(); 3].map(|()| sizes.next().map_or(1, usize::from))).filter(|size| !size.contains(&0))
}

/// Reads `.align 8 .b8 name[24]`.
fn parameter_size(declaration: &[&str]) -> Option<usize> {
    let mut modifiers = declaration
        .iter()
        .filter_map(|token| token.strip_prefix('.'))
        .flat_map(|token| token.split('.'));
    let bits =
        modifiers.find_map(|word| word.strip_prefix(['b', 's', 'u', 'f'])?.parse::<usize>().ok());
    let mut lengths = declaration.windows(2).filter(|pair| pair[0] == "[");
    // Texture, surface and sampler references are handles.
    lengths.try_fold(bits.unwrap_or(64) / 8, |size, pair| size.checked_mul(pair[1].parse().ok()?))
}

/// The tokens up to the end of a body whose opening brace has been read.
pub fn body<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let mut depth = 1;
    tokens.take_while(move |&token| {
        depth += i64::from(token == "{") - i64::from(token == "}");
        depth > 0
    })
}

/// Whether a body can only run forwards.
fn is_straight<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let (mut labels, mut previous) = (HashSet::new(), "");
    let (mut length, mut is_straight) = (0, true);
    for token in tokens {
        let operation = |token: &'a str| token.split('.').next().unwrap_or_default();
        match token {
            ":" if length <= LONGEST_STRAIGHT => _ = labels.insert(previous),
            _ if matches!(operation(token), "call" | "brx" | "nanosleep" | "mbarrier") => {
                is_straight = false
            }
            _ if operation(previous) == "bra" && labels.contains(token) => is_straight = false,
            _ => {}
        }
        (previous, length) = (token, length + 1);
    }
    is_straight && length <= LONGEST_STRAIGHT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_parameters_and_finds_loops() {
        let text = r#"// .entry hidden() {}
            .version 7.0 .file 1 "a//{.entry"
            .extern .entry declared(.param .u32 a);
            .visible .entry forward(.param .u64 .ptr .global .align 4 a, .param .align 8 .b8 b[24], .param.f32 c)
            .reqntid 64, 2 .minnctapersm 3 { @%p bra $END; { mov.b32 %r, {%a, %b}; } $END: ret; }
            .entry spins() { $TOP: /* } */ @%p bra.uni $TOP; }
            .entry calls { call.uni f; }"#;
        let entry = |sizes: &[usize], is_straight| Entry {
            parameter_sizes: sizes.into(),
            is_straight,
            is_undescribed: false,
            required_size: is_straight.then_some([64, 2, 1]),
            is_without_textures: true,
            awaits_predecessor: false,
        };
        let expected = [
            ("calls", entry(&[], false)),
            ("forward", entry(&[8, 24, 4], true)),
            ("spins", entry(&[], false)),
        ];
        assert_eq!(entries(text), Some(expected.map(|(name, entry)| (name.into(), entry)).into()));
    }

    #[test]
    fn refuses_other_text() {
        assert_eq!(entries("kernel void f() {}"), None);
        assert_eq!(entries(".version 7.0 .entry cut(.param"), None);
    }
}
