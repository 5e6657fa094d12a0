//! Lets a PTX kernel be launched while the one before it drains.
//!
//! From sm_90 on, a launch can leave the wait for the stream's previous kernel to the kernel's own
//! code. That spares the driver a sixth of its work. With the wait as the first instruction, the
//! order of the two is what it would have been.

use std::ops::Range;

use ur_core::try_concat;

use super::image::Entries;
use super::ptx::{body, tokens};

const WAIT: &str = " griddepcontrol.wait;";
/// The first ISA and architecture that have it.
const ISA: (u32, u32) = (7, 8);
const ARCHITECTURE: u32 = 90;
/// Code for older ones runs its warps in lockstep, which it loses with a newer target.
const INDEPENDENT_THREADS: u32 = 70;

fn number_of(architecture: &str) -> Option<u32> {
    architecture.strip_prefix("sm_")?.trim_end_matches(char::is_alphabetic).parse().ok()
}

fn has_part(token: &str, parts: &[&str]) -> bool {
    token.split('.').any(|part| parts.contains(&part))
}

/// Memory that counts as constant may be read ahead of the wait, and a callee could read some.
fn may_pass_the_wait(token: &str) -> bool {
    has_part(token, &["nc", "ldu", "const", "tex", "tld4", "suld", "call", "griddepcontrol"])
}

fn may_rely_on_lockstep(token: &str) -> bool {
    has_part(token, &["shared", "volatile", "bar", "barrier", "shfl", "vote", "activemask"])
}

/// `text` with the wait in each kernel that can take it, which is noted in `entries`. The result
/// ends in a NUL, and has the same lines. `None` if nothing would change.
pub fn with_waits(text: &str, entries: &mut Entries, device: &str) -> Option<Vec<u8>> {
    number_of(device).filter(|&device| device >= ARCHITECTURE)?;
    let mut rest = tokens(text);
    let [".version", version, ".target", target] = [(); 4].map(|()| rest.next().unwrap_or(""))
    else {
        return None;
    };
    let ((major, minor), architecture) = (version.split_once('.')?, number_of(target)?);
    if architecture < INDEPENDENT_THREADS && tokens(text).any(may_rely_on_lockstep) {
        return None;
    }
    let place = |token: &str| {
        let start = token.as_ptr().addr() - text.as_ptr().addr();
        start..start + token.len()
    };
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    if (major.parse().ok()?, minor.parse().ok()?) < ISA {
        edits.push((place(version), format!("{}.{}", ISA.0, ISA.1)));
    }
    if architecture < ARCHITECTURE {
        edits.push((place(target), format!("sm_{ARCHITECTURE}")));
    }
    let in_heading = edits.len();
    while rest.any(|token| token == ".entry") {
        let name = rest.next()?;
        let start = rest.find(|token| matches!(*token, "{" | ";"))?;
        if start == "{" && !body(&mut rest).any(may_pass_the_wait) {
            entries.get_mut(name)?.awaits_predecessor = true;
            edits.push((place(start), format!("{{{WAIT}")));
        }
    }
    (edits.len() > in_heading).then(|| edited(text.as_bytes(), &edits))?
}

fn edited(text: &[u8], edits: &[(Range<usize>, String)]) -> Option<Vec<u8>> {
    let (mut parts, mut kept) = (Vec::new(), 0);
    for (place, replacement) in edits {
        parts.extend([&text[kept..place.start], replacement.as_bytes()]);
        kept = place.end;
    }
    parts.extend([&text[kept..], &[0]]);
    try_concat(&parts).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The new text, and the kernels that wait.
    fn rewrite(text: &str, device: &str) -> Option<(String, Vec<String>)> {
        let mut entries = crate::code::ptx::entries(text).unwrap();
        let text = String::from_utf8(with_waits(text, &mut entries, device)?).unwrap();
        entries.retain(|_, entry| entry.awaits_predecessor);
        Some((text, entries.into_keys().collect()))
    }

    #[test]
    fn only_kernels_that_cannot_read_ahead_get_the_wait() {
        let text = "// .target sm_1\n.version 7.0\n.target sm_75, debug\n.extern .entry far();
            .entry fixed() { ld.global.nc.u32 %a, [%p]; } .entry calls() { { call.uni f; } }
            .entry table() { ld.const.u32 %a, [t]; } .entry plain() /* { */ { bar.sync 0; }";
        let expected = text.replace("7.0", "7.8").replace("sm_75", "sm_90");
        let expected = expected.replace("{ bar", "{ griddepcontrol.wait; bar") + "\0";
        assert_eq!(rewrite(text, "sm_90"), Some((expected, vec!["plain".into()])));
    }

    #[test]
    fn a_newer_heading_stays() {
        let (text, _) = rewrite(".version 8.10 .target sm_100a .entry k() {}", "sm_100").unwrap();
        assert_eq!(text, ".version 8.10 .target sm_100a .entry k() { griddepcontrol.wait;}\0");
    }

    #[test]
    fn older_devices_and_code_that_may_need_lockstep_are_left_alone() {
        let text =
            |body| format!(".version 6.0 .target sm_50 .entry a() {{}} .func f() {{{body}}}");
        assert!(rewrite(&text(""), "sm_90").is_some());
        assert_eq!(rewrite(&text(""), "sm_89"), None);
        assert_eq!(rewrite(&text(""), "gfx942"), None);
        assert_eq!(rewrite(&text("ld.volatile.u32 %a, [%p];"), "sm_90"), None);
        assert_eq!(rewrite(&text(".shared .b8 tile[4];"), "sm_90"), None);
    }
}
