//! Links one AMDGPU object into the shared object that the driver loads.
//!
//! The object refers to nothing outside itself, so this is only layout and relative addresses.
//! Every address equals its file offset.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use object::read::elf::{ElfFile64, FileHeader};
use object::write::elf::{self as out, Writer};
use object::{Endianness, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget};
use object::{SectionFlags, SectionIndex, elf};

const PAGE: usize = 0x1000;

const R_AMDGPU_REL32: u32 = 4;
const R_AMDGPU_REL64: u32 = 5;
const R_AMDGPU_REL32_LO: u32 = 10;
const R_AMDGPU_REL32_HI: u32 = 11;

const NOTE: usize = 0;
const CONSTANTS: usize = 1;
const CODE: usize = 2;

/// The name, type, flags and alignment of each section that input sections go into.
const SECTIONS: [(&str, u32, u32, usize); 3] = [
    (".note", elf::SHT_NOTE, elf::SHF_ALLOC, 4),
    (".rodata", elf::SHT_PROGBITS, elf::SHF_ALLOC, PAGE),
    (".text", elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR, PAGE),
];

/// The input's sections, merged into [`SECTIONS`].
#[derive(Default)]
struct Image {
    contents: [Vec<u8>; 3],
    addresses: [usize; 3],
    /// For each input section, its output section and its offset there.
    places: HashMap<SectionIndex, (usize, usize)>,
}

impl Image {
    fn new(input: &ElfFile64) -> Result<Self> {
        let mut image = Self::default();
        for section in input.sections() {
            let SectionFlags::Elf { sh_flags } = section.flags() else { continue };
            let has = |flag| sh_flags & u64::from(flag) != 0;
            let which = match section.name()? {
                _ if !has(elf::SHF_ALLOC) => continue,
                name if has(elf::SHF_WRITE) && section.size() > 0 => {
                    bail!("the code has writable data in {name}")
                }
                ".note" => NOTE,
                _ if has(elf::SHF_EXECINSTR) => CODE,
                _ => CONSTANTS,
            };
            let contents = &mut image.contents[which];
            let offset = contents.len().next_multiple_of(section.align().max(1) as usize);
            contents.resize(offset, 0);
            contents.extend(section.data()?);
            image.places.insert(section.index(), (which, offset));
        }
        Ok(image)
    }

    /// A symbol's output section and address.
    fn locate<'a>(&self, symbol: &impl ObjectSymbol<'a>) -> Result<(usize, u64)> {
        let place = symbol.section_index().and_then(|index| self.places.get(&index));
        let &(which, offset) =
            place.with_context(|| format!("{} is not defined", symbol.name().unwrap_or("?")))?;
        Ok((which, (self.addresses[which] + offset) as u64 + symbol.address()))
    }

    fn relocate(&mut self, input: &ElfFile64) -> Result<()> {
        for section in input.sections() {
            let Some(&(which, start)) = self.places.get(&section.index()) else { continue };
            for (offset, relocation) in section.relocations() {
                let (RelocationTarget::Symbol(index), RelocationFlags::Elf { r_type }) =
                    (relocation.target(), relocation.flags())
                else {
                    bail!("a relocation has no symbol");
                };
                let (at, (_, target)) =
                    (start + offset as usize, self.locate(&input.symbol_by_index(index)?)?);
                let distance = (target as i64 + relocation.addend()
                    - (self.addresses[which] + at) as i64)
                    .to_le_bytes();
                let bytes = match r_type {
                    R_AMDGPU_REL64 => &distance[..],
                    R_AMDGPU_REL32 | R_AMDGPU_REL32_LO => &distance[..4],
                    R_AMDGPU_REL32_HI => &distance[4..],
                    other => bail!("the relocation type {other} is not supported"),
                };
                self.contents[which][at..][..bytes.len()].copy_from_slice(bytes);
            }
        }
        Ok(())
    }
}

pub fn link(object: &[u8]) -> Result<Vec<u8>> {
    let input = ElfFile64::<Endianness>::parse(object)?;
    let mut image = Image::new(&input)?;
    let exported: Vec<_> = input
        .symbols()
        .filter(|symbol| symbol.is_global() && symbol.section_index().is_some())
        .collect();
    let names = exported.iter().map(|symbol| symbol.name_bytes()).collect::<Result<Vec<_>, _>>()?;
    let symbol_count = exported.len() as u32 + 1;

    let mut bytes = Vec::new();
    let mut w = Writer::new(Endianness::Little, true, &mut bytes);
    w.reserve_file_header();
    w.reserve_program_headers(5);
    w.reserve_null_section_index();
    w.reserve_dynsym_section_index();
    w.reserve_hash_section_index();
    w.reserve_dynstr_section_index();
    let sections =
        SECTIONS.map(|(name, ..)| (w.add_section_name(name.as_bytes()), w.reserve_section_index()));
    w.reserve_dynamic_section_index();
    w.reserve_symtab_section_index();
    w.reserve_strtab_section_index();
    w.reserve_shstrtab_section_index();
    let mut strings = Vec::new();
    for &name in &names {
        w.reserve_dynamic_symbol_index();
        w.reserve_symbol_index(None);
        strings.push([w.add_dynamic_string(name), w.add_string(name)]);
    }
    let (dynsym, hash, dynstr) =
        (w.reserve_dynsym(), w.reserve_hash(1, symbol_count), w.reserve_dynstr());
    let dynamic_entries = [
        (elf::DT_SYMTAB, dynsym),
        (elf::DT_SYMENT, size_of::<elf::Sym64<Endianness>>()),
        (elf::DT_STRTAB, dynstr),
        (elf::DT_STRSZ, w.dynstr_len()),
        (elf::DT_HASH, hash),
        (elf::DT_NULL, 0),
    ];
    image.addresses = [NOTE, CONSTANTS, CODE]
        .map(|which| w.reserve(image.contents[which].len(), SECTIONS[which].3));
    w.reserve_until(w.reserved_len().next_multiple_of(PAGE));
    let dynamic = w.reserve_dynamic(dynamic_entries.len());
    let dynamic = dynamic..w.reserved_len();
    w.reserve_symtab();
    w.reserve_strtab();
    w.reserve_shstrtab();
    w.reserve_section_headers();
    image.relocate(&input)?;

    let header = input.elf_header();
    w.write_file_header(&out::FileHeader {
        os_abi: header.e_ident.os_abi,
        abi_version: header.e_ident.abi_version,
        e_type: elf::ET_DYN,
        e_machine: elf::EM_AMDGPU,
        e_entry: 0,
        e_flags: header.e_flags(Endianness::Little),
    })?;
    let extent =
        |which: usize| image.addresses[which]..image.addresses[which] + image.contents[which].len();
    w.write_align_program_headers();
    for (p_type, access, range, align) in [
        (elf::PT_LOAD, 0, 0..extent(CONSTANTS).end, PAGE),
        (elf::PT_LOAD, elf::PF_X, extent(CODE), PAGE),
        (elf::PT_LOAD, elf::PF_W, dynamic.clone(), PAGE),
        (elf::PT_DYNAMIC, elf::PF_W, dynamic.clone(), 8),
        (elf::PT_NOTE, 0, extent(NOTE), 4),
    ] {
        let (start, size) = (range.start as u64, range.len() as u64);
        w.write_program_header(&out::ProgramHeader {
            p_type,
            p_flags: elf::PF_R | access,
            p_offset: start,
            p_vaddr: start,
            p_paddr: start,
            p_filesz: size,
            p_memsz: size,
            p_align: align as u64,
        });
    }
    let describe = |table: usize| {
        let symbols = exported.iter().zip(&strings).map(|(symbol, names)| {
            let ((which, st_value), raw) = (image.locate(symbol)?, symbol.elf_symbol());
            let (name, section) = (Some(names[table]), Some(sections[which].1));
            let (st_info, st_other, st_size) = (raw.st_info, raw.st_other, symbol.size());
            Ok(out::Sym { name, section, st_info, st_other, st_shndx: 0, st_value, st_size })
        });
        symbols.collect::<Result<Vec<_>>>()
    };
    w.write_null_dynamic_symbol();
    describe(0)?.iter().for_each(|symbol| w.write_dynamic_symbol(symbol));
    w.write_hash(1, symbol_count, |index| Some(elf::hash(names[index.checked_sub(1)? as usize])));
    w.write_dynstr();
    for (address, contents) in image.addresses.iter().zip(&image.contents) {
        w.pad_until(*address);
        w.write(contents);
    }
    w.pad_until(dynamic.start);
    dynamic_entries.into_iter().for_each(|(tag, value)| w.write_dynamic(tag, value as u64));
    w.write_null_symbol();
    describe(1)?.iter().for_each(|symbol| w.write_symbol(symbol));
    w.write_strtab();
    w.write_shstrtab();

    w.write_null_section_header();
    w.write_dynsym_section_header(dynsym as u64, 1);
    w.write_hash_section_header(hash as u64);
    w.write_dynstr_section_header(dynstr as u64);
    for (which, (_, sh_type, flags, align)) in SECTIONS.into_iter().enumerate() {
        w.write_section_header(&out::SectionHeader {
            name: Some(sections[which].0),
            sh_type,
            sh_flags: flags.into(),
            sh_addr: extent(which).start as u64,
            sh_offset: extent(which).start as u64,
            sh_size: extent(which).len() as u64,
            sh_link: 0,
            sh_info: 0,
            sh_addralign: align as u64,
            sh_entsize: 0,
        });
    }
    w.write_dynamic_section_header(dynamic.start as u64);
    w.write_symtab_section_header(1);
    w.write_strtab_section_header();
    w.write_shstrtab_section_header();
    Ok(bytes)
}
