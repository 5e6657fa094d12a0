//! Loaded modules, their functions, and launches.

use std::collections::HashMap;
use std::ffi::{CStr, CString, c_char};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use parking_lot::Mutex;

use crate::attributes::*;
use crate::control::violation;
use crate::device::{Device, IS_HIP};
use crate::error::*;
use crate::handles::{Handle, Table};
use crate::memory::{self, KernelView, Kind};
use crate::ptx::{self, Fault, Kernel, Launch, Program};
use crate::stream::Stream;

const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const FATBIN_MAGIC: &[u8] = &[0x50, 0xed, 0x55, 0xba];
const FATBIN_PTX_ENTRY: u16 = 1;

pub static MODULES: Table<Module> = Table::new("module");
pub static FUNCTIONS: Table<Function> = Table::new("function");

pub struct Module {
    pub device: &'static Device,
    pub program: Arc<Program>,
    variables: Vec<usize>,
    functions: Mutex<HashMap<usize, Handle>>,
}

pub struct Function {
    device: &'static Device,
    program: Arc<Program>,
    pub name: CString,
    pub kernel: Arc<Kernel>,
    pub max_dynamic_shared_size: AtomicUsize,
}

/// The PTX in an image: the image itself, or the last entry of an offload bundle, or the first
/// PTX of a fatbin. Machine code cannot be run.
///
/// # Safety
/// `image` is a C string or a well-formed container.
pub unsafe fn source_of<'a>(image: *const u8) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise covers every read.
    unsafe {
        let has_magic =
            |magic: &[u8]| (0..magic.len()).all(|index| *image.add(index) == magic[index]);
        let word = |offset: usize| image.add(offset).cast::<usize>().read_unaligned();
        let mut range = 0..0;
        if has_magic(BUNDLE_MAGIC) {
            let mut entry = BUNDLE_MAGIC.len() + 8;
            for _ in 0..word(BUNDLE_MAGIC.len()) {
                if word(entry + 8) > 0 {
                    range = word(entry)..word(entry) + word(entry + 8);
                }
                entry += 24 + word(entry + 16);
            }
        } else if has_magic(FATBIN_MAGIC) {
            let mut entry = 16;
            while range.is_empty() && entry < 16 + word(8) {
                let start = entry + (word(entry) >> 32);
                let end = start + word(entry + 8);
                if word(entry) as u16 == FATBIN_PTX_ENTRY {
                    range = start..end;
                }
                entry = end.max(entry + 1);
            }
        } else {
            range.end = CStr::from_ptr(image.cast::<c_char>()).count_bytes();
        }
        let source = std::slice::from_raw_parts(image.add(range.start), range.len());
        require(!source.is_empty() && !source.starts_with(b"\x7fELF"), NO_BINARY_FOR_GPU)?;
        Ok(source)
    }
}

impl Module {
    /// Loads PTX. An error comes with the text for the log.
    pub fn load(
        device: &'static Device,
        source: &[u8],
    ) -> std::result::Result<Self, (Code, String)> {
        let source = str::from_utf8(source).map_err(|error| (INVALID_IMAGE, error.to_string()))?;
        let mut regions = Vec::new();
        let mut allocate = |size: usize| {
            regions.push(memory::allocate(Kind::Device, device, size.max(1)).ok()?);
            regions.last().map(|region| region.address as u64)
        };
        let parsed = ptx::parse(source.trim_end_matches('\0'), &mut allocate);
        let variables = regions.iter().map(|region| region.address).collect();
        // Built before the checks, so that a failure frees the variables.
        let mut module =
            Self { device, program: Arc::default(), variables, functions: Mutex::default() };
        let program = parsed.map_err(|log| (INVALID_PTX, log))?;
        if program.architecture > device.architecture {
            let log = format!(
                "the module is for sm_{}, the device is sm_{}",
                program.architecture, device.architecture
            );
            return Err((INVALID_PTX, log));
        }
        for global in program.globals.values() {
            let address = global.address as usize;
            let place = regions.iter().find_map(|region| region.locate(address, global.size));
            let place = place.expect("the variable was allocated at this size");
            // SAFETY: the allocation is new and holds the variable, initial bytes included.
            unsafe {
                place.write_bytes(0, global.size);
                place.copy_from(global.initial.as_ptr(), global.initial.len());
            }
        }
        module.program = Arc::new(program);
        Ok(module)
    }

    /// The indices of the entry points.
    pub fn kernels(&self) -> impl Iterator<Item = usize> {
        (0..self.program.functions.len()).filter(|&index| self.program.functions[index].is_kernel)
    }

    pub fn has_function(&self, handle: Handle) -> bool {
        self.functions.lock().values().any(|&own| own == handle)
    }

    pub fn function(&self, index: usize) -> Handle {
        *self.functions.lock().entry(index).or_insert_with(|| {
            let kernel = self.program.kernel(index);
            let limit = if IS_HIP.load(SeqCst) { MAX_SHARED_SIZE } else { DEFAULT_SHARED_SIZE };
            FUNCTIONS.insert(Arc::new(Function {
                device: self.device,
                name: CString::new(&*self.program.functions[index].name).unwrap_or_default(),
                program: self.program.clone(),
                max_dynamic_shared_size: limit.saturating_sub(kernel.static_shared_size).into(),
                kernel: Arc::new(kernel),
            }))
        })
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // These fail only on a lost device, which the next call reports.
        self.variables.iter().for_each(|&address| _ = memory::free(address, &[Kind::Device]));
        self.functions.get_mut().values().for_each(|&function| _ = FUNCTIONS.remove(function));
    }
}

/// The shape of a launch.
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_size: usize,
    pub cooperative: bool,
}

impl Function {
    pub fn code(&self) -> &ptx::Function {
        &self.program.functions[self.kernel.function]
    }

    pub fn architecture(&self) -> u32 {
        self.program.architecture
    }

    /// A kernel that may start early would race with the one before it, unless it waits at once.
    pub fn require_wait(&self) -> Result {
        let first = self.code().body.first().map(|first| &first.action);
        if matches!(first, Some(ptx::Action::AwaitPredecessor)) && self.architecture() >= 90 {
            return Ok(());
        }
        Err(violation(INVALID_VALUE, format_args!("{:?} overlaps, but does not wait", self.name)))
    }

    pub fn max_threads(&self) -> u32 {
        let required = self.code().required_block.map(|block| block.iter().product());
        required.or(self.code().max_threads).unwrap_or(MAX_THREADS).min(MAX_THREADS)
    }

    /// Checks a launch and copies its arguments.
    ///
    /// # Safety
    /// `arguments` points to one value for each of the kernel's parameters.
    pub unsafe fn prepare(&self, shape: Shape, arguments: *const *const u8) -> Result<Launch> {
        let Shape { grid, block, dynamic_shared_size, cooperative } = shape;
        let fits = |extent: [u32; 3], limits: [u32; 3]| {
            (0..3).all(|axis| (1..=limits[axis]).contains(&extent[axis]))
        };
        require(fits(grid, MAX_GRID) && fits(block, MAX_BLOCK), INVALID_VALUE)?;
        let threads = block.iter().product();
        require(threads <= self.max_threads(), INVALID_VALUE)?;
        require(
            self.code().required_block.is_none_or(|required| required == block),
            INVALID_VALUE,
        )?;
        require(dynamic_shared_size <= self.max_dynamic_shared_size.load(SeqCst), INVALID_VALUE)?;
        let resident = MULTIPROCESSORS
            * occupancy(threads, self.kernel.static_shared_size + dynamic_shared_size);
        let blocks: u64 = grid.map(u64::from).iter().product();
        require(!cooperative || blocks <= resident.into(), COOPERATIVE_LAUNCH_TOO_LARGE)?;

        let parameters = &self.code().parameters;
        require(parameters.is_empty() || !arguments.is_null(), INVALID_VALUE)?;
        let mut bytes = vec![0; parameters.last().map_or(0, |last| last.end)];
        for (index, parameter) in parameters.iter().enumerate() {
            // SAFETY: the caller's promise.
            let value =
                unsafe { std::slice::from_raw_parts(*arguments.add(index), parameter.len()) };
            bytes[parameter.clone()].copy_from_slice(value);
        }
        let (program, kernel) = (self.program.clone(), self.kernel.clone());
        Ok(Launch {
            program,
            kernel,
            grid,
            block,
            dynamic_shared_size,
            arguments: bytes,
            cooperative,
        })
    }

    pub fn launch(&self, stream: &Arc<Stream>, launch: Launch) -> Result {
        stream.device.require_same(self.device, "a function")?;
        stream.run(self.task(launch))
    }

    pub fn task(&self, launch: Launch) -> impl Fn() -> Result + Send + Sync + use<> {
        let device = self.device;
        move || {
            ptx::run(&launch, &mut KernelView::new(device)).map_err(|fault| {
                let name = &launch.program.functions[launch.kernel.function].name;
                let code = match fault {
                    Fault::Assert => return ASSERT,
                    Fault::IllegalAddress(_) => ILLEGAL_ADDRESS,
                    Fault::MisalignedAddress(_) => MISALIGNED_ADDRESS,
                    Fault::Aborted(_) => LAUNCH_FAILED,
                };
                violation(
                    code,
                    format_args!("kernel {name} on device {}: {fault:x?}", device.ordinal),
                )
            })
        }
    }
}
