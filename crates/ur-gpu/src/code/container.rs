//! Offload bundles, fatbins and ELF files.

use object::LittleEndian;
use object::elf::FileHeader64;
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader};
use rmpv::ValueRef;
use ur_core::Result;

use super::image::{Entries, Entry, invalid};
use crate::driver::vendor;

const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED_BUNDLE_MAGIC: &[u8] = b"CCOB";
const NT_AMDGPU_METADATA: u32 = 32;
const MOST_BUNDLE_ENTRIES: usize = 4096;
const MOST_METADATA_BYTES: usize = 64 << 20;

/// The little-endian number in `size` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, size: usize) -> Option<usize> {
    Some(
        part(bytes, offset, size)?
            .iter()
            .rev()
            .fold(0, |value, &byte| value << 8 | usize::from(byte)),
    )
}

fn part(bytes: &[u8], offset: usize, size: usize) -> Option<&[u8]> {
    bytes.get(offset..)?.get(..size)
}

/// A bundle's code for the architecture. Any other binary is returned whole.
pub fn unbundle<'a>(binary: &'a [u8], architecture: &str) -> Result<&'a [u8]> {
    if binary.starts_with(COMPRESSED_BUNDLE_MAGIC) {
        return Err(invalid(
            "the offload bundle is compressed; build it with --no-offload-compress",
        ));
    }
    if !binary.starts_with(BUNDLE_MAGIC) {
        return Ok(binary);
    }
    if number(binary, BUNDLE_MAGIC.len(), 8).is_some_and(|count| count > MOST_BUNDLE_ENTRIES) {
        return Err(invalid(format_args!("the bundle has over {MOST_BUNDLE_ENTRIES} entries")));
    }
    let entries =
        bundle_entries(binary).ok_or_else(|| invalid("the offload bundle is cut short"))?;
    let found = entries.iter().find(|(id, code)| !code.is_empty() && suits(id, architecture));
    found.map(|&(_, code)| code).ok_or_else(|| {
        let ids: Vec<_> = entries.iter().map(|(id, _)| format!("{id:.100}")).collect();
        invalid(format_args!("the device is {architecture}, and the bundle holds {ids:?}"))
    })
}

fn bundle_entries(bundle: &[u8]) -> Option<Vec<(&str, &[u8])>> {
    let mut at = BUNDLE_MAGIC.len() + 8;
    let entry = |_| {
        let [offset, size, id_size] = [0, 8, 16].map(|field| number(bundle, at + field, 8));
        let id = str::from_utf8(part(bundle, at + 24, id_size?)?).ok()?;
        at += 24 + id.len();
        Some((id, part(bundle, offset?, size?)?))
    };
    (0..number(bundle, BUNDLE_MAGIC.len(), 8)?).map(entry).collect()
}

/// Whether `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+` runs on `gfx90a:sramecc+:xnack+`.
fn suits(id: &str, architecture: &str) -> bool {
    let (mut wanted, mut offered) = (id.split(':'), architecture.split(':'));
    let processor = wanted.next().and_then(|triple| triple.rsplit('-').next());
    processor == offered.next()
        && wanted.all(|feature| offered.clone().any(|known| known == feature))
}

pub fn check_fatbin(fatbin: &[u8]) -> Result {
    let check = || {
        let mut entries =
            part(fatbin, number(fatbin, 6, 2).filter(|&size| size >= 16)?, number(fatbin, 8, 8)?)?;
        loop {
            let header_size = number(entries, 4, 4).filter(|&size| size >= 16)?;
            entries = entries.get(header_size.checked_add(number(entries, 8, 8)?)?..)?;
            if entries.is_empty() {
                return Some(());
            }
        }
    };
    check().ok_or_else(|| invalid("the fatbin is cut short"))
}

/// Checks that an ELF file is whole and the vendor's. Only AMD's describe their kernels.
pub fn read_elf(file: &[u8]) -> Result<Option<Entries>> {
    let (order, header) =
        (LittleEndian, FileHeader64::<LittleEndian>::parse(file).map_err(invalid)?);
    if header.e_machine(order) != vendor().elf_machine {
        return Err(invalid("it is an ELF file for another machine"));
    }
    let mut entries = None;
    for section in header.sections(order, file).map_err(invalid)?.iter() {
        // NVIDIA has types of its own for sections that take no room in the file.
        if section.sh_type(order) < object::elf::SHT_LOPROC {
            section.data(order, file).map_err(invalid)?;
        }
    }
    for segment in header.program_headers(order, file).map_err(invalid)? {
        segment.data(order, file).map_err(|()| invalid("the ELF file is cut short"))?;
        let Ok(Some(mut notes)) = segment.notes(order, file) else { continue };
        while let Ok(Some(note)) = notes.next() {
            if note.name() == b"AMDGPU" && note.n_type(order) == NT_AMDGPU_METADATA {
                if note.desc().len() > MOST_METADATA_BYTES {
                    return Err(invalid("its metadata is larger than 64 MiB"));
                }
                let kernels =
                    amd_kernels(note.desc()).ok_or_else(|| invalid("its metadata is damaged"))?;
                entries.get_or_insert_with(Entries::new).extend(kernels);
            }
        }
    }
    Ok(entries)
}

fn amd_kernels(mut metadata: &[u8]) -> Option<Entries> {
    fn field<'a>(map: &'a ValueRef, key: &str) -> Option<&'a ValueRef<'a>> {
        let ValueRef::Map(fields) = map else { return None };
        fields.iter().find(|(name, _)| text(name) == Some(key)).map(|(_, value)| value)
    }
    fn text<'a>(value: &'a ValueRef) -> Option<&'a str> {
        if let ValueRef::String(text) = value { text.as_str() } else { None }
    }
    let entry = |kernel: &ValueRef| {
        let arguments = field(kernel, ".args").and_then(ValueRef::as_array).into_iter().flatten();
        let is_hidden = |argument| {
            field(argument, ".value_kind")
                .and_then(text)
                .is_some_and(|kind| kind.starts_with("hidden_"))
        };
        let sizes = arguments
            .filter(|&argument| !is_hidden(argument))
            .map(|argument| Some(field(argument, ".size")?.as_u64()? as usize));
        let entry = Entry { parameter_sizes: sizes.collect::<Option<_>>()?, ..Entry::default() };
        Some((text(field(kernel, ".name")?)?.to_owned(), entry))
    };
    let root = rmpv::decode::read_value_ref_with_max_depth(&mut metadata, 32).ok()?;
    field(&root, "amdhsa.kernels")?.as_array()?.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_entry_needs_its_processor_and_features() {
        let device = "gfx90a:sramecc+:xnack-";
        assert!(suits("hipv4-amdgcn-amd-amdhsa--gfx90a", device));
        assert!(suits("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", device));
        assert!(!suits("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", device));
        assert!(!suits("hipv4-amdgcn-amd-amdhsa--gfx942", device));
        assert!(!suits("host-x86_64-unknown-linux-gnu-", device));
    }
}
