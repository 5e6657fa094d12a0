//! A kernel launch, checked against the kernel and the device.

use crate::device::Limits;
use crate::image::Sampler;
use crate::kernel::{Code, Kernel};
use crate::memory::{Access, Content, Mem};
use crate::prelude::*;
use crate::work::{Held, own};

pub enum Arg<'a, B: Backend> {
    Unset,
    Value(Cow<'a, [u8]>),
    Pointer(Address),
    Local(usize),
    Mem(Held<'a, Mem<B>>, Access),
    Sampler(Held<'a, Sampler<B>>),
}

impl<B: Backend> Arg<'_, B> {
    pub fn owned(&self) -> Arg<'static, B> {
        match self {
            Arg::Unset => Arg::Unset,
            Arg::Value(bytes) => Arg::Value(own(&**bytes)),
            Arg::Pointer(address) => Arg::Pointer(*address),
            Arg::Local(size) => Arg::Local(*size),
            Arg::Mem(mem, access) => Arg::Mem(own(&**mem), *access),
            Arg::Sampler(sampler) => Arg::Sampler(own(&**sampler)),
        }
    }

    /// Checks it against its parameter. A pointer given by value becomes a pointer.
    #[inline]
    fn fit(&mut self, index: usize, param: Param) -> Result {
        const POINTER: usize = size_of::<Address>();
        let is_image = |mem: &Mem<B>| matches!(mem.content, Content::Image(_));
        match (&*self, param) {
            (Arg::Value(bytes), Param::Value(size) | Param::Sized(size)) if bytes.len() == size => {
            }
            (Arg::Pointer(_), Param::Pointer | Param::Value(POINTER) | Param::Sized(POINTER)) => {}
            (Arg::Unset, _) => {
                bail!(UR_RESULT_ERROR_INVALID_KERNEL_ARGS, "argument {index} is missing")
            }
            (Arg::Value(bytes), Param::Pointer) if bytes.len() == POINTER => {
                *self = Arg::Pointer(Address::from_ne_bytes(std::array::from_fn(|i| bytes[i])));
            }
            // Drivers that take no sizes accept a `size_t` for an `int`, and programs rely on it.
            (Arg::Value(bytes), Param::Value(4) | Param::Sized(4))
                if let [low @ .., 0, 0, 0, 0] = &**bytes
                    && low.len() == 4 =>
            {
                *self = Arg::Value(own(low));
            }
            (Arg::Value(bytes), Param::Value(_) | Param::Sized(_) | Param::Pointer) => bail!(
                UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE,
                "argument {index} has {} bytes, but the parameter is {param:?}",
                bytes.len()
            ),
            (Arg::Local(_), Param::Local | Param::Sized(_))
            | (Arg::Sampler(_), Param::Sampler)
            | (_, Param::Any) => {}
            (Arg::Mem(mem, _), Param::Pointer | Param::Sized(POINTER)) if !is_image(mem) => {}
            (Arg::Mem(..) | Arg::Sampler(_), Param::Sized(POINTER)) => return Err(only_spirv()),
            (Arg::Mem(mem, _), Param::Image) if is_image(mem) => {}
            _ => bail!(
                UR_RESULT_ERROR_INVALID_KERNEL_ARGS,
                "argument {index} is of the wrong kind: the parameter is {param:?}"
            ),
        }
        Ok(())
    }
}

/// Our images are not the driver's textures, which other code would take them for.
fn only_spirv() -> Error {
    Error::unsupported("images and samplers in kernels that are not SPIR-V")
}

/// Arguments by index.
pub struct Args<'a, B: Backend>(SmallVec<[Arg<'a, B>; 12]>);

pub type BackendArgs<'a, B> = SmallVec<[KernelArg<'a, B>; 12]>;

impl<'a, B: Backend> Args<'a, B> {
    #[inline]
    pub fn set(&mut self, index: u32, arg: Arg<'a, B>) -> Result {
        let index = index as usize;
        ensure!(
            index < crate::limits::ARGUMENTS,
            UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX,
            "no kernel has an argument {index}"
        );
        if index == self.0.len() {
            self.0.push(arg);
            return Ok(());
        }
        self.0.resize_with(self.0.len().max(index + 1), || Arg::Unset);
        self.0[index] = arg;
        Ok(())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub struct LaunchWork<'a, B: Backend> {
    pub kernel: Held<'a, Kernel<B>>,
    pub range: Range,
    pub args: Args<'a, B>,
    pub options: LaunchOptions,
}

/// `sizes`, or `fill` where they end.
#[inline]
pub fn padded(sizes: &[usize], fill: usize) -> [usize; 3] {
    std::array::from_fn(|axis| sizes.get(axis).copied().unwrap_or(fill))
}

/// An index space from the lists of a call, of which `offset` and `local` may be empty.
#[inline]
pub fn range(offset: &[usize], global: &[usize], local: &[usize]) -> Range {
    Range {
        dimensions: global.len() as u32,
        offset: padded(offset, 0),
        global: padded(global, 1),
        local: (!local.is_empty()).then(|| padded(local, 1)),
    }
}

impl<'a, B: Backend> LaunchWork<'a, B> {
    #[inline]
    pub fn new(kernel: &'a Object<Kernel<B>>, range: Range, options: LaunchOptions) -> Self {
        Self { kernel: Cow::Borrowed(kernel), range, args: Args(SmallVec::new()), options }
    }

    #[inline]
    pub fn check(&mut self, context: &Context<B>, device: usize) -> Result {
        context.owns(&self.kernel.program.context, "kernel")?;
        let (facts, limits) = (&self.kernel.on(device)?.facts, context.devices[device].limits()?);
        check_range(&self.range, facts, limits)?;
        if facts.uses_textures && context.bindless.has_handles() {
            return Err(only_spirv());
        }
        if self.options != LaunchOptions::default() {
            check_options(&self.options, limits)?;
        }
        let args = &mut self.args.0;
        let count = facts.params.as_ref().map_or(args.len(), Vec::len);
        if args.len() != count {
            ensure!(
                args.len() < count,
                UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX,
                "argument {} is given, but the kernel has {count} parameters",
                args.len() - 1
            );
            args.push(Arg::Unset);
        }
        let mut local_bytes = self.options.work_group_memory;
        for (index, arg) in args.iter_mut().enumerate() {
            arg.fit(index, facts.params.as_ref().map_or(Param::Any, |params| params[index]))?;
            match arg {
                Arg::Local(size) => local_bytes = local_bytes.saturating_add(*size),
                Arg::Mem(mem, _) => context.owns(&mem.context, "memory object")?,
                Arg::Sampler(sampler) => context.owns(&sampler.context, "sampler")?,
                _ => {}
            }
        }
        ensure!(
            local_bytes <= limits.local_bytes,
            UR_RESULT_ERROR_OUT_OF_RESOURCES,
            "the launch takes {local_bytes} bytes of local memory, and the device has {}",
            limits.local_bytes
        );
        Ok(())
    }

    #[inline]
    pub fn backend_args<'s>(&'s self, device: usize, args: &mut BackendArgs<'s, B>) -> Result {
        for arg in &self.args.0 {
            args.push(match arg {
                Arg::Value(bytes) => KernelArg::Value(bytes),
                Arg::Pointer(address) => KernelArg::Pointer(*address),
                Arg::Local(size) => KernelArg::Local(*size),
                Arg::Sampler(sampler) => sampler.as_arg(),
                Arg::Mem(mem, _) if mem.bytes().is_none() => {
                    KernelArg::Image(mem.image()?.native()?)
                }
                Arg::Mem(mem, _) => match mem.place(device, 0)? {
                    Place::Pointer(address, _) => KernelArg::Pointer(address),
                    Place::Buffer(native, _) => KernelArg::Buffer(native),
                },
                Arg::Unset => unreachable!("a launch is checked before it is used"),
            });
        }
        Ok(())
    }

    #[inline]
    pub fn command<'s>(
        &'s self,
        device: usize,
        args: &'s [KernelArg<'s, B>],
    ) -> Result<Command<'s, B>> {
        Ok(command(
            &self.kernel.program.context,
            self.kernel.on(device)?,
            self.range,
            args,
            self.options,
        ))
    }

    pub fn memory_objects(&self) -> impl Iterator<Item = (&Mem<B>, Access)> {
        self.args.0.iter().filter_map(|arg| match arg {
            Arg::Mem(mem, access) => Some((&***mem, *access)),
            _ => None,
        })
    }

    pub fn owned(&self) -> LaunchWork<'static, B> {
        let args = Args(self.args.0.iter().map(Arg::owned).collect());
        LaunchWork { kernel: own(&*self.kernel), range: self.range, args, options: self.options }
    }
}

#[inline(always)]
pub fn command<'a, B: Backend>(
    context: &'a Context<B>,
    code: &'a Code<B>,
    range: Range,
    args: &'a [KernelArg<'a, B>],
    options: LaunchOptions,
) -> Command<'a, B> {
    if let [0, _, _] | [_, 0, _] | [_, _, 0] = range.global {
        return Command::Nothing;
    }
    let range = Range { local: range.local.or(code.facts.required_local_size), ..range };
    Command::Launch(Launch { kernel: &code.inner, range, args, options, allocations: context })
}

#[inline]
fn volume([x, y, z]: [usize; 3]) -> Option<usize> {
    x.checked_mul(y)?.checked_mul(z)
}

#[inline(always)]
pub fn check_range(range: &Range, facts: &KernelFacts, limits: &Limits) -> Result {
    let Range { offset, global, .. } = *range;
    ensure!(
        volume(global).is_some() && (0..3).all(|i| offset[i].checked_add(global[i]).is_some()),
        UR_RESULT_ERROR_INVALID_VALUE,
        "the range {global:?} at offset {offset:?} overflows"
    );
    let Some(local) = range.local.or(facts.required_local_size) else { return Ok(()) };
    let within = |most: [usize; 3]| (0..3).all(|axis| local[axis] <= most[axis]);
    let items = volume(local).unwrap_or(usize::MAX);
    let fault = if facts.required_local_size.is_some_and(|required| required != local) {
        format!(
            "is not the {:?} that the kernel requires",
            facts.required_local_size.unwrap_or(local)
        )
    } else if items > limits.group_size || !within(limits.local_size) {
        format!("exceeds the device's {:?}, or {} in all", limits.local_size, limits.group_size)
    } else if !facts.declared_max_local_size.is_none_or(within)
        || facts.declared_max_group_size.is_some_and(|most| items > most)
    {
        "exceeds the limit that the kernel declares".into()
    } else if !(0..3).all(|axis| divides(local[axis], global[axis])) {
        format!("does not divide the global size {global:?}")
    } else {
        return Ok(());
    };
    bail!(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "the local size {local:?} {fault}")
}

/// Nearly every local size is a power of two, which needs no division.
#[inline]
fn divides(part: usize, whole: usize) -> bool {
    if part.is_power_of_two() {
        whole & (part - 1) == 0
    } else {
        whole.checked_rem(part) == Some(0)
    }
}

fn check_options(options: &LaunchOptions, limits: &Limits) -> Result {
    let asked = [
        (options.cooperative, UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE, "cooperative launches"),
        (options.cluster.is_some(), UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION, "clusters"),
        (
            options.work_group_memory > 0,
            UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY,
            "work-group scratch memory",
        ),
    ];
    if let Some((.., what)) = asked.iter().find(|(on, flag, _)| *on && limits.launch & flag == 0) {
        return Err(Error::unsupported(what));
    }
    ensure!(
        !options.cluster.is_some_and(|cluster| cluster.contains(&0)),
        UR_RESULT_ERROR_INVALID_VALUE,
        "a cluster dimension is 0"
    );
    Ok(())
}
