//! Kernels, and how a launch of one becomes launches of a driver's function.

use std::mem::MaybeUninit;
use std::sync::Arc;

use once_cell::sync::OnceCell;
use ur_abi::*;
use ur_core::backend::{self, KernelArg, KernelFacts, KernelResources, Metadata, Param, Range};
use ur_core::{Backend, Result, bail, ensure, error};
use ur_jit_client::gpu::{self, Hidden, Indexing};

use super::geometry::Limits;
use super::launch::{Arguments, Launch};
use super::loaded::Function;
use super::module::{Linked, Module, OFFSET_SUFFIX, Variant};
use crate::driver::{Attribute, FunctionAttribute, Shape, api, out};

pub struct Kernel {
    /// For launches with no offset that fit one grid.
    plain: Variant,
    other: Other,
    pub(super) limits: Limits,
    pub(super) required_size: Option<[u32; 3]>,
    /// The address of the program's variable block.
    variables: usize,
    sub_group_size: u32,
}

/// What serves the other launches.
enum Other {
    /// The form that takes the offset last. A kernel that has none reads no offset.
    Native(Option<Arc<Function>>),
    /// All of them. The first launch's arguments say what the parameters are.
    Undescribed(OnceCell<Arc<Function>>),
    Spirv {
        linked: Arc<Linked>,
        index: usize,
        general: OnceCell<Variant>,
    },
}

impl Kernel {
    pub fn new(module: &Module, name: &str) -> Result<(Self, KernelFacts)> {
        match module {
            Module::Native(module, metadata) => {
                let function = module.function(name)?;
                let with_offset = match module.function(&format!("{name}{OFFSET_SUFFIX}")) {
                    Err(error) if error.code() == UR_RESULT_ERROR_INVALID_KERNEL_NAME => None,
                    found => Some(found?),
                };
                Self::native(function, with_offset, declared_facts(metadata, name)?)
            }
            Module::Spirv(linked) => Self::spirv(linked, name),
            _ => bail!(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not linked"),
        }
    }

    pub fn native(
        function: Arc<Function>,
        with_offset: Option<Arc<Function>>,
        mut facts: KernelFacts,
    ) -> Result<(Self, KernelFacts)> {
        let warp = function.limits.warp as u32;
        ensure!(
            facts.required_sub_group_size.is_none_or(|size| size == warp),
            UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
            "the kernel requires another sub-group size than the device's, {warp}"
        );
        let params = function.entry.parameter_sizes.iter().map(|&size| Param::Sized(size));
        facts.params = (!function.entry.is_undescribed).then(|| params.collect());
        facts.required_local_size = facts.required_local_size.or(function.entry.required_size);
        facts.uses_textures = !function.entry.is_without_textures;
        let mut limits = function.limits;
        with_offset
            .iter()
            .for_each(|other| limits.threads = limits.threads.min(other.limits.threads));
        let other = if facts.params.is_some() {
            Other::Native(with_offset)
        } else {
            Other::Undescribed(OnceCell::new())
        };
        Ok(Self::with(Variant { function, hidden: Vec::new() }, other, limits, facts))
    }

    fn spirv(linked: &Arc<Linked>, name: &str) -> Result<(Self, KernelFacts)> {
        let index = linked.executable.find_kernel(name);
        let index = index.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no kernel {name:?}")
        })?;
        let (described, plain) =
            (&linked.executable.kernels()[index], linked.variant(index, Indexing::Plain)?);
        ensure!(
            plain.function.entry.parameter_sizes.len() == described.args.len() + plain.hidden.len(),
            UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE,
            "the compiled kernel {name:?} has other parameters than its source"
        );
        let facts = ur_jit_backend::kernel_facts(described);
        let (limits, other) = (
            plain.function.limits,
            Other::Spirv { linked: linked.clone(), index, general: OnceCell::new() },
        );
        Ok(Self::with(plain, other, limits, facts))
    }

    fn with(
        plain: Variant,
        other: Other,
        mut limits: Limits,
        facts: KernelFacts,
    ) -> (Self, KernelFacts) {
        limits.threads = limits.threads.min(facts.declared_max_group_size.unwrap_or(usize::MAX));
        if let Some(most) = facts.declared_max_local_size {
            limits.block = std::array::from_fn(|axis| limits.block[axis].min(most[axis]));
        }
        let sub_group_size = facts.required_sub_group_size.unwrap_or(limits.warp as u32);
        let required_size = facts.required_local_size.map(|size| size.map(|extent| extent as u32));
        let variables =
            if let Other::Spirv { linked, .. } = &other { linked.variables() } else { 0 };
        (Self { plain, other, limits, required_size, variables, sub_group_size }, facts)
    }

    /// Points `places` to the hidden arguments of a plain launch, and returns how many it took.
    #[inline(always)]
    pub(super) fn place_hidden(
        &self,
        places: &mut [MaybeUninit<*const u8>],
        dimensions: &u32,
    ) -> Option<usize> {
        for (index, hidden) in self.plain.hidden.iter().enumerate() {
            places.get_mut(index)?.write(match hidden {
                Hidden::Variables => (&raw const self.variables).cast(),
                Hidden::Dimensions => std::ptr::from_ref(dimensions).cast(),
                _ => return None,
            });
        }
        Some(self.plain.hidden.len())
    }

    #[inline(always)]
    pub fn function(&self) -> &Function {
        &self.plain.function
    }

    pub fn into_function(self) -> Arc<Function> {
        self.plain.function
    }

    pub fn resources(&self) -> Result<KernelResources> {
        let function = self.function();
        Ok(KernelResources {
            max_group_size: match &self.other {
                Other::Spirv { linked, index, .. }
                    if self.required_size.is_none()
                        && linked.executable.kernels()[*index].max_work_group_size.is_none() =>
                {
                    function.device.attribute(Attribute::MaxThreads)?
                }
                _ => self.limits.threads,
            },
            preferred_group_multiple: self.limits.warp,
            sub_group_size: self.sub_group_size,
            local_bytes: function.static_shared_bytes,
            private_bytes: function.attribute(FunctionAttribute::LocalBytes)?,
            registers: Some(function.attribute(FunctionAttribute::Registers)? as u32),
        })
    }

    #[inline]
    pub fn local_size(&self, range: &Range) -> [usize; 3] {
        range.local.unwrap_or_else(|| self.limits.choose(range.global))
    }

    pub fn max_cooperative_groups(&self, group_size: usize, local_bytes: usize) -> Result<u32> {
        let (function, device) = (self.function(), self.function().device);
        if group_size > self.limits.threads
            || local_bytes.saturating_add(function.static_shared_bytes) > device.shared_memory()?
        {
            return Ok(0);
        }
        function.allow_shared_memory(local_bytes)?;
        let ask = |blocks: &mut i32| {
            api().occupancy(blocks, function.handle, group_size as i32, local_bytes)
        };
        Ok(device.with(|| out(ask))? as u32 * device.attribute(Attribute::Multiprocessors)? as u32)
    }

    /// Fills `arguments`, which starts empty.
    #[inline]
    pub fn prepare<'a, B: Backend>(
        &'a self,
        launch: &backend::Launch<B>,
        arguments: &'a mut Arguments,
    ) -> Result<Launch<'a>> {
        let (range, options) = (&launch.range, &launch.options);
        // SYCL's order of dimensions is the reverse of a grid's, and only this size comes in it.
        let cluster = options.cluster.map(|mut cluster| {
            cluster[..range.dimensions as usize].reverse();
            cluster
        });
        let local = match cluster {
            None => self.local_size(range),
            // Whole clusters must cover the range.
            Some(cluster) => {
                let global = std::array::from_fn(|axis| {
                    num_integer::gcd(
                        range.global[axis],
                        range.global[axis].div_ceil(cluster[axis] as usize),
                    )
                });
                self.local_size(&Range { global, ..*range })
            }
        };
        // SPIR-V's general form takes the largest groups, at the price of fewer registers.
        let is_large = matches!(self.other, Other::Spirv { .. })
            && local.iter().product::<usize>() > self.limits.threads;
        if !is_large {
            self.limits.check(local)?;
        }
        let groups = std::array::from_fn(|axis| {
            if local[axis] == 1 { range.global[axis] } else { range.global[axis] / local[axis] }
        });
        let (fits, has_offset) = (self.limits.fit(range.global, groups), range.offset != [0; 3]);
        let is_plain = fits
            && !has_offset
            && !is_large
            && range.global.iter().all(|&extent| extent <= i32::MAX as usize);
        let (function, hidden) = match &self.other {
            Other::Spirv { linked, index, general } if !is_plain => {
                let variant =
                    general.get_or_try_init(|| linked.variant(*index, Indexing::General))?;
                variant.function.limits.check(local)?;
                (&variant.function, &variant.hidden[..])
            }
            Other::Native(_) | Other::Undescribed(_) if !fits => bail!(
                UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
                "{groups:?} work-groups are more than the {:?} that a native binary can be launched with",
                self.limits.largest_grid(local)
            ),
            Other::Native(Some(with_offset)) if has_offset => (with_offset, &[][..]),
            Other::Undescribed(_) if has_offset => {
                return Err(ur_core::Error::unsupported("a global offset for an imported kernel"));
            }
            Other::Undescribed(described) => {
                let size = |argument: &KernelArg<B>| match argument {
                    KernelArg::Value(bytes) => bytes.len(),
                    _ => size_of::<usize>(),
                };
                let describe =
                    || self.function().described_as(launch.args.iter().map(size).collect());
                (described.get_or_try_init(describe)?, &[][..])
            }
            _ => (&self.plain.function, &self.plain.hidden[..]),
        };
        ensure!(
            fits || !options.cooperative && options.cluster.is_none(),
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
            "a cooperative or cluster launch must fit one grid"
        );

        ensure!(
            cluster
                .is_none_or(|cluster| (0..3)
                    .all(|axis| groups[axis].is_multiple_of(cluster[axis] as usize))),
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
            "clusters of {cluster:?} do not divide {groups:?} work-groups"
        );

        let sizes = &function.entry.parameter_sizes;
        let shared_bytes = arguments.add_own(launch.args, sizes, options.work_group_memory)?;
        let shared_bytes = function.padded_shared_memory(shared_bytes, local);
        function.allow_shared_memory(shared_bytes)?;
        match &self.other {
            Other::Native(Some(_)) if has_offset => {
                arguments.add_offset(range.offset, sizes.last())?
            }
            Other::Native(_) | Other::Undescribed(_) => {}
            Other::Spirv { .. } => {
                for &parameter in hidden {
                    match parameter {
                        Hidden::Variables => arguments.add(&self.variables.to_ne_bytes()),
                        Hidden::Dimensions => arguments.add(&range.dimensions.to_ne_bytes()),
                        Hidden::Messages => arguments.add_messages(),
                        Hidden::Range => arguments.add_range(gpu::Range {
                            global_offset: range.offset.map(|offset| offset as u64),
                            first_group: [0; 3],
                            group_count: groups.map(|count| count as u64),
                        }),
                    }
                }
            }
        }
        let grid = if fits { groups } else { self.limits.largest_grid(local) };
        let shape = Shape {
            grid: grid.map(|count| count as u32),
            block: local.map(|extent| extent as u32),
            shared_bytes: shared_bytes as u32,
            cooperative: options.cooperative,
            cluster,
        };
        Launch::new(function, shape, arguments, (!fits).then_some(groups))
    }
}

/// What DPC++ says about a kernel beside its binary.
fn declared_facts(metadata: &Metadata, kernel: &str) -> Result<KernelFacts> {
    let value = |tag: &str| metadata.get(&format!("{kernel}@{tag}"));
    let number = |bytes: &[u8]| {
        bytes.iter().take(8).rev().fold(0, |value, &byte| value << 8 | usize::from(byte))
    };
    // One to three numbers of 4 bytes, after a length of 8.
    let size = |tag: &str| {
        let Some(bytes) = value(tag) else { return Ok(None) };
        let mut extents = bytes.get(8..).unwrap_or_default().chunks(4).map(number);
        let size = [(); 3].map(|()| extents.next().unwrap_or(1));
        ensure!(
            matches!(bytes.len(), 12 | 16 | 20) && !size.contains(&0),
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
            "the metadata {kernel}@{tag} is no work-group size"
        );
        Ok(Some(size))
    };
    let positive = |tag| value(tag).map(|bytes| number(bytes)).filter(|&number| number > 0);
    Ok(KernelFacts {
        required_local_size: size("reqd_work_group_size")?,
        declared_max_local_size: size("max_work_group_size")?,
        declared_max_group_size: positive("max_linear_work_group_size"),
        required_sub_group_size: positive("reqd_sub_group_size").map(|size| size as u32),
        ..KernelFacts::default()
    })
}
