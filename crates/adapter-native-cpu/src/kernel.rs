//! Kernels: their descriptions, and the choice of code for a launch.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use ur_core::Result;
use ur_core::backend::{
    self, Address, Allocations, KernelArg, KernelFacts, KernelResources, Param, Range,
};
use ur_jit_client::{ArgKind, Target};
use ur_jit_variant::{
    self as variant, DEFAULT_SUB_GROUP_SIZE, Form, Source, Specialise, Variant, Variants,
};

use crate::code::{Code, Signature, abi, load_object};
use crate::launch::{Argument, Contest, Launch, MAX_GROUP_SIZE, Terms, local_size};
use crate::module::{Linked, compiler_error};
use crate::sync::lock;
use crate::{NativeCpu, background, host};

/// Compiled code runs this many work-items at once at most, whatever their type.
const WIDEST_VECTOR: usize = 64;

pub enum Kernel {
    Loaded(Arc<Code>),
    Compiled(Arc<Compiled>),
}

/// A SPIR-V kernel, and the code made for it so far.
pub struct Compiled {
    program: Arc<Linked>,
    index: usize,
    variants: Variants<Arc<Code>>,
}

impl Compiled {
    pub fn new(program: Arc<Linked>, index: usize) -> Self {
        let sub_group_size = program.executable.kernels()[index].required_sub_group_size;
        Self { variants: Variants::new(program.settings, sub_group_size), program, index }
    }

    fn source(&self) -> &ur_jit_client::Kernel {
        &self.program.executable.kernels()[self.index]
    }

    fn sub_group_size(&self) -> u32 {
        self.source().required_sub_group_size.unwrap_or(DEFAULT_SUB_GROUP_SIZE)
    }

    /// The argument after the kernel's own, if it has one.
    fn variable_block(&self) -> Option<usize> {
        let block = self.program.variables.as_ref().map_or(0, |block| block.address);
        self.source().uses_variables.then_some(block)
    }

    fn remark(&self, remarks: &str) {
        let mut log = lock(&self.program.log);
        for line in remarks.lines() {
            if !log.lines().any(|known| known == line) {
                _ = writeln!(log, "{line}");
            }
        }
    }

    fn load(
        &self,
        variant: &Variant,
        object: &ur_jit_client::Code,
        rivals: Vec<Arc<Code>>,
    ) -> Result<Arc<Code>> {
        let (program, source) = (&self.program, self.source());
        self.remark(&object.log);
        let params = source.args.iter().map(|arg| {
            let kind = if arg.kind == ArgKind::Local { abi::PARAM_LOCAL } else { abi::PARAM_VALUE };
            abi::Param { kind, size: arg.size }
        });
        let block = self.variable_block().map(|_| abi::Param { kind: abi::PARAM_POINTER, size: 8 });
        let mut code = load_object(&object.bytes)?;
        code.signature = Signature::new(&params.chain(block).collect::<Vec<_>>())?;
        (code.form, code.is_specialised) = (variant.form, variant.is_specialised);
        (code.regroups, code.tallies) = (object.regroups, object.tallies);
        code.contest = Contest::new(rivals);
        code.keep_alive.extend(program.variables.clone().map(|block| block as _));
        Ok(Arc::new(code))
    }

    /// Gets a variant from the cache, or else has it compiled while launches go on.
    fn order(self: &Arc<Self>, variant: Variant) {
        let build = |kernel: &Self, variant| {
            let code = kernel.compile(&variant).ok();
            kernel.variants.deliver(variant, code);
        };
        if self.program.settings.specialise == Specialise::Always {
            return build(self, variant);
        }
        if let Some(code) = self.cached(&variant) {
            return self.variants.deliver(variant, Some(code));
        }
        // The application cannot know when that thread runs, and must not fork while it loads a
        // library. A failure shows when it compiles.
        _ = ur_jit_client::load_compiler();
        let kernel = Arc::downgrade(self);
        background::run(move || {
            if let Some(kernel) = kernel.upgrade() {
                build(&kernel, variant);
            }
        });
    }

    /// The best code for a launch whose arguments have these bytes, and whether its run time is
    /// wanted.
    fn select<'a>(
        self: &Arc<Self>,
        range: &Range,
        local: [usize; 3],
        argument: impl Fn(usize) -> &'a [u8],
        allocations: &dyn Allocations,
    ) -> Result<(&Arc<Code>, bool)> {
        let wide = |sizes: [usize; 3]| sizes.map(|size| size as u64);
        let params = &self.source().args;
        let guards = variant::Launch {
            local_size: wide(local),
            global_size: wide(range.global),
            global_offset: wide(range.offset),
            argument_count: params.len(),
            argument: &|index| match params[index].kind {
                ArgKind::Pointer => variant::Argument::Pointer(
                    argument(index).try_into().map_or(0, usize::from_ne_bytes),
                ),
                ArgKind::Value | ArgKind::Aggregate => variant::Argument::Value(argument(index)),
                _ => variant::Argument::Other,
            },
            allocation: &|address| allocations.start_of(address),
        };
        let general = self.variants.known_general(&guards);
        if let Some(code) = general.filter(|code| code.history.expects_tiny(items(range))) {
            return Ok((code, false));
        }
        let expected = general.and_then(|code| code.history.expected_time(items(range)));
        let order = |variant| self.order(variant);
        let (code, is_wanted) = self.variants.select(&guards, expected, &**self, order)?;
        Ok((code.contest.winner().unwrap_or(code), is_wanted))
    }

    /// Records a launch's time if it can be estimated, and tells whether to measure it instead.
    fn needs_measuring(&self, code: &Code, range: &Range) -> bool {
        // Measuring a brief launch, and reporting across cores, would cost as much as running it.
        let estimate = code.history.brief_time(items(range));
        estimate.inspect(|&time| self.variants.record(time)).is_none()
    }

    fn facts(&self) -> KernelFacts {
        ur_jit_backend::kernel_facts(self.source())
    }
}

impl Source<Arc<Code>> for Compiled {
    type Error = ur_core::Error;

    fn instructions(&self) -> u64 {
        self.source().instructions
    }

    fn compile(&self, variant: &Variant) -> Result<Arc<Code>> {
        let object = self.program.executable.compile(self.index, &Target::Host(variant.encode()));
        let object = object.inspect_err(|error| self.remark(&error.log)).map_err(compiler_error)?;
        let rivals = std::thread::scope(|scope| {
            let start = |rival| variant::start_helper(scope, move || self.compile(&rival).ok());
            let helpers: Vec<_> = rivals(variant, &object).map(start).collect();
            helpers.into_iter().filter_map(|finish| finish()).collect()
        });
        self.load(variant, &object, rivals)
    }

    fn cached(&self, variant: &Variant) -> Option<Arc<Code>> {
        let object = self.program.executable.cached(self.index, &Target::Host(variant.encode()))?;
        let rivals = rivals(variant, &object).filter_map(|rival| self.cached(&rival));
        self.load(variant, &object, rivals.collect()).ok()
    }
}

fn rivals(variant: &Variant, object: &ur_jit_client::Code) -> impl Iterator<Item = Variant> {
    object.rivals.iter().map(|&chunk| Variant { chunk: Some(chunk), ..variant.clone() })
}

/// What it takes to choose code again for a launch that is queued, running or kept by a graph.
#[derive(Clone)]
pub struct Recorded {
    kernel: Arc<Compiled>,
    /// The allocations at and just before each pointer argument.
    starts: Arc<[(Address, Option<Address>)]>,
}

impl Recorded {
    pub fn new(launch: &backend::Launch<NativeCpu>) -> Option<Self> {
        let Kernel::Compiled(kernel) = launch.kernel else { return None };
        let around = |argument: &KernelArg<_>| match *argument {
            KernelArg::Pointer(address) => Some([address, address.wrapping_sub(1)]),
            _ => None,
        };
        let addresses = launch.args.iter().filter_map(around).flatten();
        let starts = addresses.map(|address| (address, launch.allocations.start_of(address)));
        Some(Self { kernel: kernel.clone(), starts: starts.collect() })
    }

    /// The launch with specialised code, if it has earned any and that is ready.
    pub fn improve(&self, launch: &Launch) -> Option<Launch> {
        let (range, argument) = (launch.range(), |index| launch.argument(index));
        let (code, _) = self.kernel.select(&range, range.local?, argument, self).ok()?;
        launch.with_code(code)
    }

    /// Counts time that the launch has spent, if that was in general code.
    pub fn record(&self, launch: &Launch, spent: Duration) {
        if !launch.is_specialised() {
            self.kernel.variants.record(spent);
        }
    }
}

impl Allocations for Recorded {
    fn start_of(&self, address: Address) -> Option<Address> {
        self.starts.iter().find(|(known, _)| *known == address)?.1
    }
}

impl Kernel {
    pub fn facts(&self) -> KernelFacts {
        let code = match self {
            Self::Compiled(kernel) => return kernel.facts(),
            Self::Loaded(code) => code,
        };
        let params = code.signature.slots.iter().map(|slot| match slot.kind {
            abi::PARAM_POINTER => Param::Pointer,
            abi::PARAM_LOCAL => Param::Local,
            _ => Param::Value(slot.size),
        });
        let required_local_size = code.required_local_size;
        KernelFacts {
            params: Some(params.collect()),
            required_local_size,
            ..KernelFacts::default()
        }
    }

    pub fn general_code(&self) -> Result<&Code> {
        match self {
            Self::Loaded(code) => Ok(code),
            Self::Compiled(kernel) => Ok(kernel.variants.general(Form::USUAL, &**kernel)?),
        }
    }

    /// Compiles nothing, because SYCL asks before it launches.
    pub fn resources(&self) -> KernelResources {
        let base = KernelResources { max_group_size: MAX_GROUP_SIZE, ..KernelResources::default() };
        match self {
            Self::Loaded(code) => KernelResources {
                preferred_group_multiple: code.item_multiple,
                sub_group_size: 1,
                local_bytes: code.scratch_per_group,
                private_bytes: code.scratch_per_item,
                ..base
            },
            Self::Compiled(kernel) => KernelResources {
                preferred_group_multiple: kernel.sub_group_size() as usize,
                sub_group_size: kernel.sub_group_size(),
                local_bytes: kernel.source().local_memory as usize,
                ..base
            },
        }
    }

    pub fn local_size(&self, range: &Range, threads: usize) -> [usize; 3] {
        range.local.unwrap_or_else(|| {
            let (multiple, declared) = match self {
                Self::Loaded(code) => (code.item_multiple, None),
                Self::Compiled(kernel) => (WIDEST_VECTOR, kernel.source().max_work_group_size),
            };
            let sides =
                declared.map_or([MAX_GROUP_SIZE; 3], |sides| sides.map(|side| side as usize));
            local_size::choose(range.global, threads, multiple, sides)
        })
    }
}

fn items(range: &Range) -> u64 {
    range.global.iter().product::<usize>() as u64
}

fn bytes<'a>(argument: &'a KernelArg<NativeCpu>) -> &'a [u8] {
    match argument {
        KernelArg::Value(bytes) => bytes,
        KernelArg::Pointer(address) => bytemuck::bytes_of(address),
        _ => &[],
    }
}

/// Chooses the code and the local size, and copies the arguments.
pub fn prepare(launch: &backend::Launch<NativeCpu>, threads: usize) -> Result<Launch> {
    let local = launch.kernel.local_size(&launch.range, threads);
    let ((code, metered), variable_block) = match launch.kernel {
        Kernel::Loaded(code) => ((code, false), None),
        Kernel::Compiled(kernel) => {
            let (code, wanted) = kernel.select(
                &launch.range,
                local,
                |index| bytes(&launch.args[index]),
                launch.allocations,
            )?;
            ((code, wanted && kernel.needs_measuring(code, &launch.range)), kernel.variable_block())
        }
    };
    let arguments = launch.args.iter().map(|arg| match *arg {
        KernelArg::Value(bytes) => Argument::Bytes(bytes),
        KernelArg::Pointer(address) => Argument::Word(address),
        KernelArg::Local(size) => Argument::Local(size),
        KernelArg::Buffer(never) | KernelArg::Image(never) | KernelArg::Sampler(never) => {
            match *never {}
        }
    });
    let cooperative = launch.options.cooperative;
    let threads = if cooperative { *host::CORES } else { threads };
    let terms =
        Terms { threads, cooperative, recorded: metered.then(|| Recorded::new(launch)).flatten() };
    let arguments = arguments.chain(variable_block.map(Argument::Word));
    Launch::new(code.clone(), &launch.range, local, arguments, terms)
}
