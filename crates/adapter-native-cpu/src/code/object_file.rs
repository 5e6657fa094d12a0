//! Links the compiler's relocatable objects into the process.
//!
//! Doing it here means that a cached kernel starts without LLVM, a linker or a file.

use std::ffi::c_void;
use std::sync::{Arc, LazyLock};

use libloading::Library;
use object::elf::{self, FileHeader64, Rela64};
use object::read::elf::{FileHeader, SectionHeader, SectionTable, Sym, SymbolTable};
use object::{NativeEndian, SymbolIndex};
use ur_core::Result;
use ur_core::backend::Address;

use super::elf_check::{NATIVE, header};
use super::{Code, Image, abi, invalid, is_output_function};
use crate::host;
use crate::memory::pages::{Pages, protect};

/// Each symbol has a link: its address, then a jump through that address for calls too far for
/// 32 bits.
const LINK_SIZE: usize = 16;
const JUMP_THROUGH_PRECEDING_ADDRESS: [u8; 6] = [0xff, 0x25, 0xf2, 0xff, 0xff, 0xff];

/// Where imports come from. Naming the libraries keeps out an application's own maths library.
static RUNTIME: LazyLock<Vec<Library>> = LazyLock::new(|| {
    // SAFETY: system libraries, whose initialisers are harmless.
    let open = |name| unsafe { Library::new(name) }.ok();
    ["libc.so.6", "libm.so.6", "libgcc_s.so.1"].into_iter().filter_map(open).collect()
});

type Header = FileHeader64<NativeEndian>;

/// Loads an object that describes one kernel.
pub fn load_object(bytes: &[u8]) -> Result<Code> {
    let sections = header(bytes, elf::ET_REL)?.sections(NATIVE, bytes).map_err(invalid)?;
    let symbols = sections.symbols(NATIVE, bytes, elf::SHT_SYMTAB).map_err(invalid)?;
    let layout = Layout::new(&sections, symbols.len())?;
    let pages = Pages::new(layout.size)?;
    let base = pages.address;
    // SAFETY: the pages are new and ours, and the slice goes before their access changes.
    let memory = unsafe { std::slice::from_raw_parts_mut(base as *mut u8, pages.size) };
    let mut linker = Linker { memory, base, layout: &layout, symbols, prints: false };

    for (section, offset) in sections.iter().zip(&layout.offsets) {
        if let Some(offset) = *offset {
            linker.write(offset, section.data(NATIVE, bytes).map_err(invalid)?)?;
        }
    }
    for section in sections.iter() {
        if let Some((relocations, _)) = section.rela(NATIVE, bytes).map_err(invalid)?
            && let Some(offset) = layout.offset_of(section.sh_info(NATIVE) as usize)
        {
            relocations.iter().try_for_each(|relocation| linker.relocate(offset, relocation))?;
        }
    }
    let describes_kernel = |symbol| {
        let name = symbols.symbol_name(NATIVE, symbol);
        name.is_ok_and(|name| name.starts_with(abi::SYMBOL_PREFIX.as_bytes()))
    };
    let (descriptor, _) = (symbols.enumerate())
        .find(|(_, symbol)| symbol.st_bind() != elf::STB_LOCAL && describes_kernel(symbol))
        .ok_or_else(|| invalid("the compiled object describes no kernel"))?;
    let (descriptor, prints) = (linker.address_of(descriptor)?, linker.prints);

    // SAFETY: our own pages, which nothing refers to any more.
    unsafe { protect(base, layout.constant_size, libc::PROT_READ | libc::PROT_EXEC) }?;
    let readable = std::iter::once(base..base + layout.size).collect();
    Image { readable, prints, memory: Arc::new(pages) }.kernel(descriptor)
}

/// The links, code and constants, and then, from a new page, the variables.
struct Layout {
    /// For each section that is loaded.
    offsets: Vec<Option<usize>>,
    constant_size: usize,
    size: usize,
}

impl Layout {
    fn new(sections: &SectionTable<Header>, symbol_count: usize) -> Result<Self> {
        let mut offsets = vec![None; sections.len()];
        let mut place = |mut end: usize, variables: bool| {
            for (section, offset) in sections.iter().zip(&mut offsets) {
                let has = |flag| section.sh_flags(NATIVE) & u64::from(flag) != 0;
                let name = sections.section_name(NATIVE, section).map_err(invalid)?;
                let is_variable = has(elf::SHF_WRITE) && !name.starts_with(b".data.rel.ro");
                if has(elf::SHF_ALLOC) && is_variable == variables {
                    let (align, size) = (section.sh_addralign(NATIVE), section.sh_size(NATIVE));
                    if align > host::page_size() as u64 || size > i32::MAX as u64 {
                        return Err(invalid("a section is too large or too strictly aligned"));
                    }
                    let start = end.next_multiple_of(align.max(1) as usize);
                    (*offset, end) = (Some(start), start + size as usize);
                }
            }
            Ok(end.next_multiple_of(host::page_size()))
        };
        let constant_size = place(symbol_count * LINK_SIZE, false)?;
        let size = place(constant_size, true)?;
        Ok(Self { offsets, constant_size, size })
    }

    fn offset_of(&self, section: usize) -> Option<usize> {
        *self.offsets.get(section)?
    }
}

struct Linker<'a> {
    memory: &'a mut [u8],
    base: Address,
    layout: &'a Layout,
    symbols: SymbolTable<'a, Header>,
    prints: bool,
}

impl Linker<'_> {
    fn write(&mut self, offset: usize, bytes: &[u8]) -> Result {
        let place = self.memory.get_mut(offset..).and_then(|rest| rest.get_mut(..bytes.len()));
        place
            .ok_or_else(|| invalid("a relocation lies outside the object"))?
            .copy_from_slice(bytes);
        Ok(())
    }

    fn address_of(&mut self, index: SymbolIndex) -> Result<Address> {
        let symbol = self.symbols.symbol(index).map_err(invalid)?;
        if let Some(offset) = self.layout.offset_of(symbol.st_shndx(NATIVE).into()) {
            return Ok((self.base + offset).wrapping_add(symbol.st_value(NATIVE) as usize));
        }
        let name = self.symbols.symbol_name(NATIVE, symbol).map_err(invalid)?;
        self.prints |= is_output_function(name);
        // SAFETY: the symbol is used only as an address.
        let find = |library: &Library| unsafe { library.get::<*mut c_void>(name) }.ok().map(|s| *s);
        (RUNTIME.iter().find_map(find).map(|address| address as Address))
            .ok_or_else(|| invalid(format!("undefined symbol {}", name.escape_ascii())))
    }

    fn relocate(&mut self, section: usize, relocation: &Rela64<NativeEndian>) -> Result {
        let index = relocation.r_sym(NATIVE, false) as usize;
        let symbol = self.address_of(SymbolIndex(index))?;
        let link = index * LINK_SIZE;
        self.write(link, &symbol.to_ne_bytes())?;
        self.write(link + 8, &JUMP_THROUGH_PRECEDING_ADDRESS)?;

        let offset = section.wrapping_add(relocation.r_offset.get(NATIVE) as usize);
        let absolute = |to: Address| to.wrapping_add(relocation.r_addend.get(NATIVE) as usize);
        let here = self.base.wrapping_add(offset);
        let relative = |to: Address| absolute(to).wrapping_sub(here) as isize;
        let near = |to| i32::try_from(relative(to)).ok();
        let distance = match relocation.r_type(NATIVE, false) {
            elf::R_X86_64_64 => return self.write(offset, &absolute(symbol).to_ne_bytes()),
            elf::R_X86_64_PC64 => return self.write(offset, &relative(symbol).to_ne_bytes()),
            elf::R_X86_64_PC32 => near(symbol),
            elf::R_X86_64_PLT32 => near(symbol).or(near(self.base + link + 8)),
            elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX => {
                near(self.base + link)
            }
            other => return Err(invalid(format!("unsupported relocation type {other}"))),
        };
        let distance = distance.ok_or_else(|| invalid("the object is not position-independent"))?;
        self.write(offset, &distance.to_ne_bytes())
    }
}
