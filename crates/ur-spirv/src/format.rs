//! OpenCL's `printf` formats, whose vector conversions C lacks.

/// The format with each vector conversion spelled out lane by lane, if it has any.
pub fn without_vectors(bytes: &[u8]) -> Option<Vec<u8>> {
    let (&0, format) = bytes.split_last()? else { return None };
    let (mut plain, mut rest, mut changed) = (Vec::new(), format, false);
    while let Some(start) = rest.iter().position(|&byte| byte == b'%') {
        plain.extend(&rest[..start]);
        rest = &rest[start + 1..];
        let mut take = |set: &[u8]| {
            let length = rest.iter().take_while(|byte| set.contains(byte)).count();
            rest.split_off(..length).unwrap_or_default()
        };
        let (layout, marker) = (take(b"-+ #.0123456789"), take(b"v"));
        let (lanes, mut size) = (take(b"0123456789"), take(b"hl"));
        let conversion = *rest.split_off_first()?;
        let lanes = match (marker, str::from_utf8(lanes).ok()?.parse()) {
            (b"", _) => 1,
            (b"v", Ok(lanes @ 2..=16)) => lanes,
            _ => return None,
        };
        if size == b"hl" || b"aAeEfFgG".contains(&conversion) {
            size = b"";
        }
        changed |= lanes > 1;
        plain.extend(vec![[b"%", layout, size, &[conversion]].concat(); lanes].join(&b','));
    }
    changed.then(|| [&plain, rest, b"\0"].concat())
}

#[cfg(test)]
mod tests {
    use super::without_vectors;

    #[test]
    fn spells_out_vector_conversions() {
        let plain = without_vectors(b"%d%% %2.1v2hlf %#v3hhx!\0").unwrap();
        assert_eq!(plain, b"%d%% %2.1f,%2.1f %#hhx,%#hhx,%#hhx!\0");
        assert_eq!(without_vectors(b"%d of %s\0"), None);
    }
}
