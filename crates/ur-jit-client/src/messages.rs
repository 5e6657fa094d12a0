//! What AMD kernels print. They write records, and the host formats them.
//!
//! The buffer starts with a `u64` count of the bytes asked for. Each record is a `u32` size, a
//! `u32` that is 1 for a failed assertion, the format, and for each conversion either a string
//! or eight bytes. Strings end in NUL, and sizes are multiples of 8.

use std::ffi::{CStr, CString, c_int};

/// The size of a message buffer: zeroed memory that both host and device can reach.
pub const MESSAGE_BUFFER_BYTES: usize = 1 << 20;

/// What kernels wrote to a message buffer.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Messages {
    /// For standard output.
    pub printed: Vec<u8>,
    /// For standard error. If there is any, the launch failed.
    pub failed_assertions: Vec<u8>,
}

impl Messages {
    /// Empties `buffer`, which no running kernel may be using.
    pub fn drain(buffer: &mut [u8]) -> Self {
        let mut messages = Self::default();
        let Some((count, records)) = buffer.split_first_chunk_mut() else { return messages };
        let used = u64::from_le_bytes(std::mem::take(count)).min(records.len() as u64) as usize;
        let mut rest = &records[..used];
        while let Some((is_assertion, record)) = next_record(&mut rest) {
            let out =
                if is_assertion { &mut messages.failed_assertions } else { &mut messages.printed };
            format(record, out);
        }
        records[..used].fill(0);
        messages
    }
}

fn next_record<'a>(rest: &mut &'a [u8]) -> Option<(bool, &'a [u8])> {
    let size = u32::from_le_bytes(*rest.first_chunk()?);
    let (head, record) = rest.split_off(..size as usize)?.split_at_checked(8)?;
    Some((head[4] != 0, record))
}

fn string<'a>(rest: &mut &'a [u8]) -> Option<&'a CStr> {
    let text = CStr::from_bytes_until_nul(rest).ok()?;
    *rest = &rest[text.count_bytes() + 1..];
    Some(text)
}

/// Stops at the first conversion that it cannot do.
fn format(mut record: &[u8], out: &mut Vec<u8>) -> Option<()> {
    let mut text = string(&mut record)?.to_bytes();
    while let Some(start) = text.iter().position(|&byte| byte == b'%') {
        out.extend(text.split_off(..start)?);
        let layout =
            1 + text[1..].iter().take_while(|byte| b"-+ #.0123456789".contains(byte)).count();
        let length = layout + text[layout..].iter().take_while(|byte| b"hl".contains(byte)).count();
        let (conversion, is_long) = (*text.get(length)?, text[layout..length].contains(&b'l'));
        let whole = CString::new(text.split_off(..=length)?).ok()?;
        let mut word = || Some(u64::from_le_bytes(record.split_off(..8)?.try_into().ok()?));
        let has_size = length > layout;
        macro_rules! print {
            ($value:expr) => {{
                let value = $value;
                // SAFETY: the format is one conversion, and `value` has the type that it takes.
                append(out, |to, room| unsafe {
                    libc::snprintf(to.cast(), room, whole.as_ptr(), value)
                })
            }};
        }
        match conversion {
            b'%' => out.push(b'%'),
            b's' if !has_size => print!(string(&mut record)?.as_ptr()),
            b'c' if !has_size => print!(word()? as c_int),
            b'd' | b'i' | b'o' | b'u' | b'x' | b'X' if !is_long => print!(word()? as c_int),
            b'd' | b'i' | b'o' | b'u' | b'x' | b'X' | b'p' => print!(word()?),
            b'a' | b'A' | b'e' | b'E' | b'f' | b'F' | b'g' | b'G' if length - layout < 2 => {
                print!(f64::from_bits(word()?));
            }
            _ => return None,
        }
    }
    out.extend(text);
    Some(())
}

fn append(out: &mut Vec<u8>, print: impl Fn(*mut u8, usize) -> c_int) {
    let length = print(std::ptr::null_mut(), 0).clamp(0, MESSAGE_BUFFER_BYTES as c_int) as usize;
    let mut text = vec![0; length + 1];
    print(text.as_mut_ptr(), text.len());
    out.extend(&text[..length]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_records_and_empties_the_buffer() {
        let record = |kind: u32, parts: &[&[u8]]| {
            let mut body = parts.concat();
            body.resize(body.len().next_multiple_of(8), 0);
            [&(body.len() as u32 + 8).to_le_bytes()[..], &kind.to_le_bytes(), &body].concat()
        };
        let values = [(-3_i64).to_le_bytes(), 2.5_f64.to_le_bytes()].concat();
        let records =
            [record(0, &[b"%3d%% %.2f %s\n\0", &values, b"ok\0"]), record(1, &[b"no %n\0"])]
                .concat();
        let mut buffer = [&(records.len() as u64).to_le_bytes()[..], &records, &[0; 64]].concat();
        let messages = Messages::drain(&mut buffer);
        assert_eq!(messages.printed, b" -3% 2.50 ok\n");
        assert_eq!(messages.failed_assertions, b"no ");
        assert!(buffer.iter().all(|&byte| byte == 0));
    }
}
