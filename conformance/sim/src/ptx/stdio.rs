//! The functions that the driver provides to kernels: printing and failing an assertion.

use std::ffi::CString;
use std::io::Write;

use super::Fault;
use super::thread::{Surroundings, Thread, load};

pub const PROVIDED_FUNCTIONS: [&str; 2] = ["vprintf", "__assertfail"];

type Reader<'a> = &'a mut dyn FnMut(u64, usize) -> Result<u64, Fault>;

pub fn call(
    name: &str,
    arguments: [u64; 4],
    thread: &mut Thread,
    around: &mut Surroundings,
) -> Result<(), Fault> {
    let ([bx, by, bz], [tx, ty, tz]) = (around.block, thread.id);
    let read: Reader = &mut |address, size| {
        let place = thread.locate(address, size, around)?;
        // SAFETY: `locate` checked the bounds and the alignment.
        Ok(unsafe { load(place, size) })
    };
    if name == "vprintf" {
        let text = format(&string(read, arguments[0])?, arguments[1], read)?;
        let mut output = std::io::stdout().lock();
        // A closed output is no fault of the kernel's.
        let _ = output.write_all(&text).and_then(|()| output.flush());
        return Ok(());
    }
    let [condition, file, line, function] = arguments;
    let mut text =
        |address| string(read, address).map(|text| String::from_utf8_lossy(&text).into_owned());
    eprintln!(
        "{}:{line}: {}: block: [{bx},{by},{bz}], thread: [{tx},{ty},{tz}] Assertion `{}` failed.",
        text(file)?,
        text(function)?,
        text(condition)?,
    );
    Err(Fault::Assert)
}

fn string(read: Reader, address: u64) -> Result<Vec<u8>, Fault> {
    if address == 0 {
        return Ok(b"(null)".into());
    }
    (address..)
        .map(|at| read(at, 1).map(|byte| byte as u8))
        .take_while(|byte| *byte != Ok(0))
        .collect()
}

/// Formats as `printf` does, from arguments that are packed at their natural alignments.
fn format(mut pattern: &[u8], mut next_argument: u64, read: Reader) -> Result<Vec<u8>, Fault> {
    let mut text = Vec::new();
    while let Some(start) = pattern.iter().position(|&byte| byte == b'%') {
        let is_option = |byte: &&u8| b"+-# .0123456789hlz".contains(byte);
        let end = start + 1 + pattern[start + 1..].iter().take_while(is_option).count();
        let Some(&conversion) = pattern.get(end) else { break };
        let is_long = pattern[start..end].iter().any(|byte| b"lz".contains(byte));
        let specifier = CString::new(&pattern[start..=end]).expect("the string ended at its NUL");
        text.extend(&pattern[..start]);
        pattern = &pattern[end + 1..];
        let size = match conversion {
            b'd' | b'i' | b'o' | b'u' | b'x' | b'X' | b'c' if !is_long => 4,
            _ if b"diouxXpsfFeEgGaA".contains(&conversion) => 8,
            _ => {
                text.push(conversion);
                continue;
            }
        };
        next_argument = next_argument.next_multiple_of(size);
        let value = read(next_argument, size as usize)?;
        next_argument += size;
        let mut field = [0u8; 4096];
        let (buffer, capacity, specifier) =
            (field.as_mut_ptr().cast(), field.len(), specifier.as_ptr());
        // SAFETY: the specifier is one conversion, and each arm passes the type that it takes.
        let length = unsafe {
            match conversion.to_ascii_lowercase() {
                b's' => {
                    let argument = CString::from_vec_unchecked(string(read, value)?);
                    libc::snprintf(buffer, capacity, specifier, argument.as_ptr())
                }
                b'f' | b'e' | b'g' | b'a' => {
                    libc::snprintf(buffer, capacity, specifier, f64::from_bits(value))
                }
                _ if size == 4 => libc::snprintf(buffer, capacity, specifier, value as u32),
                _ => libc::snprintf(buffer, capacity, specifier, value),
            }
        };
        text.extend(&field[..(length.max(0) as usize).min(capacity - 1)]);
    }
    text.extend(pattern);
    Ok(text)
}
