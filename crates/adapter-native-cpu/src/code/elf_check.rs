//! Checks a shared object before the dynamic linker sees it, since that trusts every offset.
//!
//! This catches truncation, foreign files and damaged tables. It cannot vouch for the machine
//! code itself, which runs with the rights of the process.

use std::collections::BTreeMap;
use std::ops::Range;

use object::elf::{self, FileHeader64, ProgramHeader64, Rela64, Sym64};
use object::read::elf::{Dyn, FileHeader, ProgramHeader, SectionHeader, Sym};
use object::{NativeEndian as Endian, Pod};
use ur_core::Result;

use super::{invalid, is_output_function};

pub(super) const NATIVE: Endian = Endian {};
/// The span of addresses that one library may take.
const MAX_SPAN: u64 = 1 << 40;

/// What a library offers, with addresses relative to its base.
pub struct Contents {
    /// Exported variables, kernel descriptions among them.
    pub(super) objects: BTreeMap<String, Range<usize>>,
    pub(super) functions: Vec<String>,
    pub(super) readable: Vec<Range<usize>>,
    pub(super) prints: bool,
}

fn require(holds: bool, damaged: &str) -> Result {
    if holds { Ok(()) } else { Err(invalid(format!("damaged or truncated {damaged}"))) }
}

/// The header of an ELF file of the given type for this machine.
pub(super) fn header(bytes: &[u8], kind: u16) -> Result<&FileHeader64<Endian>> {
    let header = FileHeader64::<Endian>::parse(bytes)
        .ok()
        .filter(|header| header.endian().is_ok())
        .ok_or_else(|| invalid("expected SPIR-V, a saved program or a 64-bit ELF shared object"))?;
    if header.e_machine(NATIVE) != elf::EM_X86_64 {
        let machine = header.e_machine(NATIVE);
        return Err(invalid(format!("it is for another processor (ELF machine {machine})")));
    }
    if header.e_type(NATIVE) != kind {
        return Err(invalid("it is not a shared object; build it with -shared -fPIC"));
    }
    Ok(header)
}

pub fn check_library(bytes: &[u8]) -> Result<Contents> {
    let header = header(bytes, elf::ET_DYN)?;
    let library = Layout::new(header, bytes)?;
    let sections = header.sections(NATIVE, bytes).map_err(invalid)?;
    let symbols = sections.symbols(NATIVE, bytes, elf::SHT_DYNSYM).map_err(invalid)?;

    // The linker finds its tables through the dynamic segment, and we through the sections.
    for (tag, kind) in [
        (elf::DT_SYMTAB, elf::SHT_DYNSYM),
        (elf::DT_STRTAB, elf::SHT_STRTAB),
        (elf::DT_HASH, elf::SHT_HASH),
        (elf::DT_GNU_HASH, elf::SHT_GNU_HASH),
        (elf::DT_VERSYM, elf::SHT_GNU_VERSYM),
        (elf::DT_VERNEED, elf::SHT_GNU_VERNEED),
        (elf::DT_VERDEF, elf::SHT_GNU_VERDEF),
    ] {
        let section = sections.iter().find(|s| s.sh_type(NATIVE) == kind && s.sh_addr(NATIVE) != 0);
        require(section.map(|s| s.sh_addr(NATIVE)) == library.tag(tag), "dynamic table")?;
        if let Some(section) = section {
            let loaded = library.table::<u8>(section.sh_addr(NATIVE), section.sh_size(NATIVE))?;
            require(
                std::ptr::eq(loaded, section.data(NATIVE, bytes).map_err(invalid)?),
                "section",
            )?;
        }
    }
    let string = |offset| u32::try_from(offset).ok().and_then(|at| symbols.strings().get(at).ok());
    for &(tag, value) in &library.dynamic {
        let names = [elf::DT_NEEDED, elf::DT_SONAME, elf::DT_RPATH, elf::DT_RUNPATH];
        require(!names.contains(&tag) || string(value).is_some(), "dynamic table")?;
    }
    library.check_hash_table(symbols.symbols())?;
    library.check_relocations(symbols.len())?;
    library.check_initialisers()?;
    let versions = sections.versions(NATIVE, bytes).map_err(invalid)?.unwrap_or_default();
    if let Some((mut needs, _)) = sections.gnu_verneed(NATIVE, bytes).map_err(invalid)? {
        while let Some((need, _)) = needs.next().map_err(invalid)? {
            let file = string(need.vn_file.get(NATIVE).into());
            let mut needed = library.dynamic.iter().filter(|(tag, _)| *tag == elf::DT_NEEDED);
            require(needed.any(|&(_, name)| string(name) == file), "symbol versions")?;
        }
    }

    let readable = library.loads.iter().filter(|load| load.p_flags(NATIVE) & elf::PF_R != 0);
    let mut contents = Contents {
        objects: BTreeMap::new(),
        functions: Vec::new(),
        readable: readable
            .map(|load| span(load))
            .map(|s| s.start as usize..s.end as usize)
            .collect(),
        prints: false,
    };
    for (index, symbol) in symbols.enumerate() {
        let name = symbols.symbol_name(NATIVE, symbol).map_err(invalid)?;
        versions.version(versions.version_index(NATIVE, index)).map_err(invalid)?;
        let (start, size) = (symbol.st_value(NATIVE), symbol.st_size(NATIVE));
        match symbol.st_type() {
            _ if symbol.is_undefined(NATIVE) => contents.prints |= is_output_function(name),
            _ if symbol.is_absolute(NATIVE) => {}
            elf::STT_OBJECT => {
                require(library.maps(start, size, elf::PF_R), "symbol")?;
                let name = String::from_utf8_lossy(name).into();
                contents.objects.insert(name, start as usize..(start + size) as usize);
            }
            elf::STT_FUNC => contents.functions.push(String::from_utf8_lossy(name).into()),
            _ => {}
        }
    }
    Ok(contents)
}

fn span(segment: &ProgramHeader64<Endian>) -> Range<u64> {
    let start = segment.p_vaddr(NATIVE);
    start..start.saturating_add(segment.p_memsz(NATIVE))
}

/// The file as the dynamic linker will see it.
struct Layout<'a> {
    bytes: &'a [u8],
    loads: Vec<&'a ProgramHeader64<Endian>>,
    dynamic: Vec<(u32, u64)>,
}

impl<'a> Layout<'a> {
    fn new(header: &FileHeader64<Endian>, bytes: &'a [u8]) -> Result<Self> {
        let segments = header.program_headers(NATIVE, bytes).map_err(invalid)?;
        let of_type = |kind| segments.iter().filter(move |segment| segment.p_type(NATIVE) == kind);
        let mut this = Self { bytes, loads: of_type(elf::PT_LOAD).collect(), dynamic: Vec::new() };
        let mut end = 0;
        for load in &this.loads {
            let is_whole = load.data(NATIVE, bytes).is_ok()
                && load.p_filesz(NATIVE) <= load.p_memsz(NATIVE)
                && load.p_align(NATIVE) <= 1 << 30;
            require(is_whole && span(load).start >= end && span(load).end < MAX_SPAN, "segment")?;
            end = span(load).end;
        }
        for kind in [elf::PT_PHDR, elf::PT_NOTE, elf::PT_GNU_PROPERTY, elf::PT_TLS] {
            for segment in of_type(kind).filter(|segment| segment.p_filesz(NATIVE) > 0) {
                let size = if kind == elf::PT_TLS { segment.p_filesz } else { segment.p_memsz };
                this.table::<u8>(span(segment).start, size.get(NATIVE))?;
            }
        }
        for relro in of_type(elf::PT_GNU_RELRO).map(span) {
            require(
                this.maps(relro.start, 0, elf::PF_W) && relro.end < end + (64 << 10),
                "segment",
            )?;
        }
        let [dynamic] = *of_type(elf::PT_DYNAMIC).collect::<Vec<_>>() else {
            return Err(invalid("it has no single dynamic segment"));
        };
        let (start, size) = (span(dynamic).start, dynamic.p_filesz(NATIVE));
        require(this.maps(start, size, dynamic.p_flags(NATIVE) & elf::PF_W), "dynamic table")?;
        for entry in this.table::<elf::Dyn64<Endian>>(start, size)? {
            match entry.tag32(NATIVE) {
                Some(elf::DT_NULL) => return Ok(this),
                Some(tag) => this.dynamic.push((tag, entry.d_val(NATIVE))),
                None => break,
            }
        }
        Err(invalid("damaged or truncated dynamic table"))
    }

    /// The last entry wins, as in the linker.
    fn tag(&self, wanted: u32) -> Option<u64> {
        self.dynamic.iter().rfind(|(tag, _)| *tag == wanted).map(|&(_, value)| value)
    }

    fn segment_of(&self, start: u64, size: u64, access: u32) -> Option<&ProgramHeader64<Endian>> {
        self.loads.iter().copied().find(|load| {
            let span = span(load);
            (span.start..=span.end).contains(&start)
                && size <= span.end - start
                && load.p_flags(NATIVE) & access == access
        })
    }

    fn maps(&self, start: u64, size: u64, access: u32) -> bool {
        self.segment_of(start, size, access).is_some()
    }

    /// The part of the file that is loaded at `start`.
    fn table<T: Pod>(&self, start: u64, size: u64) -> Result<&'a [T]> {
        let loaded = self.segment_of(start, size, elf::PF_R).and_then(|load| {
            let from = (start - span(load).start) as usize;
            let bytes = load.data(NATIVE, self.bytes).ok()?.get(from..from + size as usize)?;
            object::pod::slice_from_all_bytes(bytes).ok()
        });
        loaded.ok_or_else(|| invalid("a table lies outside the file"))
    }

    fn tagged_table<T: Pod>(&self, address: u32, size: u32) -> Result<&'a [T]> {
        match (self.tag(address), self.tag(size)) {
            (Some(address), Some(size)) => self.table(address, size),
            (None, None) => Ok(&[]),
            _ => Err(invalid("damaged or truncated dynamic table")),
        }
    }

    /// Every chain must end inside the symbol table.
    fn check_hash_table(&self, symbols: &[Sym64<Endian>]) -> Result {
        let words = |start: u64, count: u32| -> Result<Vec<u32>> {
            let words = self.table::<object::U32<Endian>>(start, u64::from(count) * 4)?;
            Ok(words.iter().map(|word| word.get(NATIVE)).collect())
        };
        let count = symbols.len() as u32;
        let is_sound = if let Some(start) = self.tag(elf::DT_GNU_HASH) {
            let head = words(start, 4)?;
            let (bucket_count, first, bloom_words) = (head[0], head[1], head[2]);
            let buckets_at = start + 16 + u64::from(bloom_words) * 8;
            let buckets = words(buckets_at, bucket_count)?;
            let is_empty = buckets.iter().all(|&bucket| bucket == 0);
            let chain_count = if is_empty { 0 } else { count.saturating_sub(first) };
            let chains = words(buckets_at + u64::from(bucket_count) * 4, chain_count)?;
            bloom_words.is_power_of_two()
                && buckets.iter().all(|bucket| *bucket == 0 || (first..count).contains(bucket))
                && chains.last().is_none_or(|last| last & 1 == 1)
        } else if let Some(start) = self.tag(elf::DT_HASH) {
            // Chains cannot loop if no symbol is linked to twice.
            let mut links = words(start + 8, words(start, 1)?[0].saturating_add(count))?;
            links.retain(|&link| link != 0);
            links.sort_unstable();
            links.is_sorted_by(|a, b| a < b) && links.last().is_none_or(|&last| last < count)
        } else {
            false
        };
        require(is_sound, "symbol hash table")
    }

    fn check_relocations(&self, symbol_count: usize) -> Result {
        let entry_size = size_of::<Rela64<Endian>>() as u64;
        let main: &[Rela64<Endian>] = self.tagged_table(elf::DT_RELA, elf::DT_RELASZ)?;
        let calls: &[Rela64<Endian>] = self.tagged_table(elf::DT_JMPREL, elf::DT_PLTRELSZ)?;
        let kind = |relocation: &Rela64<Endian>| relocation.r_type(NATIVE, false);
        let relative =
            main.iter().take_while(|relocation| kind(relocation) == elf::R_X86_64_RELATIVE);
        let agrees = self.tag(elf::DT_RELAENT) == self.tag(elf::DT_RELA).and(Some(entry_size))
            && self.tag(elf::DT_PLTREL) == self.tag(elf::DT_JMPREL).and(Some(elf::DT_RELA.into()))
            && self.tag(elf::DT_RELACOUNT).unwrap_or(0) <= relative.count() as u64;
        require(agrees, "relocation table")?;
        let all_fit = main.iter().chain(calls).filter(|r| kind(r) != 0).all(|relocation| {
            self.maps(relocation.r_offset.get(NATIVE), 8, elf::PF_W)
                && (relocation.r_sym(NATIVE, false) as usize) < symbol_count
        });
        require(all_fit, "relocation (was it built with -fPIC?)")
    }

    fn check_initialisers(&self) -> Result {
        self.tagged_table::<u8>(elf::DT_INIT_ARRAY, elf::DT_INIT_ARRAYSZ)?;
        self.tagged_table::<u8>(elf::DT_FINI_ARRAY, elf::DT_FINI_ARRAYSZ)?;
        let mut functions =
            [elf::DT_INIT, elf::DT_FINI].into_iter().filter_map(|tag| self.tag(tag));
        require(functions.all(|start| self.maps(start, 1, elf::PF_X)), "initialiser")
    }
}
