//! A program: its source, and how far it is built on each device.

use crate::object::kind;
use crate::prelude::*;
use once_cell::sync::OnceCell;
use std::collections::{BTreeMap, HashMap};

pub struct Program<B: Backend> {
    /// By the context's devices; `None` for those that the program is not for.
    builds: Vec<Option<Mutex<Build<B>>>>,
    pub il: Option<Vec<u8>>,
    pub constants: Mutex<BTreeMap<u32, Vec<u8>>>,
    constant_sizes: OnceCell<HashMap<u32, usize>>,
    metadata: Metadata,
    pub context: Ref<Context<B>>,
}
kind!(Program, ur_program_handle_t_, UR_RESULT_ERROR_INVALID_PROGRAM);

pub struct Build<B: Backend> {
    /// What the program was created from, if that was a binary.
    given: Option<Arc<Vec<u8>>>,
    /// Kept once asked for, so that it has the size that was reported.
    saved: Option<Arc<Vec<u8>>>,
    pub module: Option<(Arc<B::Module>, Stage)>,
    pub status: ur_program_build_status_t,
    pub options: String,
    pub log: String,
}

impl<B: Backend> Build<B> {
    fn new(given: Option<Vec<u8>>) -> Self {
        let (saved, module, options, log) = Default::default();
        let status = UR_PROGRAM_BUILD_STATUS_NONE;
        Self { given: given.map(Arc::new), saved, module, status, options, log }
    }

    /// Runs a step towards `goal` and records its outcome.
    fn attempt(
        &mut self,
        context: &Context<B>,
        goal: Goal,
        options: &str,
        step: impl Fn(Stage, &mut String) -> Result<B::Module>,
    ) -> Result {
        let mut reach = |stage| {
            let module = context.with_room(|| {
                self.log.clear();
                step(stage, &mut self.log)
            });
            module.map(|module| (Arc::new(module), stage))
        };
        let outcome = match goal {
            Goal::Exactly(stage) => reach(stage),
            Goal::MayImport => reach(Stage::Executable).or_else(|_| reach(Stage::Object)),
        };
        (self.options, self.saved, self.module) =
            (options.into(), None, outcome.as_ref().ok().cloned());
        self.status = UR_PROGRAM_BUILD_STATUS_SUCCESS;
        outcome.map(drop).inspect_err(|error| {
            self.status = UR_PROGRAM_BUILD_STATUS_ERROR;
            self.log += &format!("{error}\n");
        })
    }

    pub fn binary(&mut self) -> Result<Arc<Vec<u8>>> {
        if let (None, Some((module, _))) = (&self.saved, &self.module) {
            self.saved = Some(Arc::new(B::module_binary(module)?));
        }
        Ok(self.saved.clone().or(self.given.clone()).unwrap_or_default())
    }
}

#[derive(Clone, Copy)]
pub enum Goal {
    Exactly(Stage),
    /// An executable if it needs no other program, else input for a dynamic link.
    MayImport,
}

impl<B: Backend> Program<B> {
    /// A program for `devices`, each with its binary if it has one.
    pub fn new(
        context: &Object<Context<B>>,
        devices: impl IntoIterator<Item = (usize, Option<Vec<u8>>)>,
        il: Option<Vec<u8>>,
        metadata: Metadata,
    ) -> Self {
        let mut builds: Vec<_> = context.devices.iter().map(|_| None).collect();
        for (device, binary) in devices {
            builds[device] = Some(Mutex::new(Build::new(binary)));
        }
        let (constants, constant_sizes) = Default::default();
        Self { builds, il, constants, constant_sizes, metadata, context: context.share() }
    }

    /// A program with no source, which a link or an import gives its modules.
    pub fn empty(context: &Object<Context<B>>, devices: impl IntoIterator<Item = usize>) -> Self {
        Self::new(context, devices.into_iter().map(|device| (device, None)), None, Metadata::new())
    }

    pub fn import(context: &Object<Context<B>>, import: Import) -> Result<Self> {
        let program = Self::empty(context, 0..context.devices.len());
        for (device, module, stage) in B::import_program(&context.inner, import)? {
            program.set_module(device, Arc::new(module), stage)?;
        }
        Ok(program)
    }

    /// The size in bytes of each specialisation constant, by its id.
    pub fn constant_sizes(&self) -> Result<&HashMap<u32, usize>> {
        let Some(il) = &self.il else {
            bail!(
                UR_RESULT_ERROR_INVALID_PROGRAM,
                "only a program made from IL can be specialised"
            );
        };
        self.constant_sizes.get_or_try_init(|| {
            ur_spirv::Module::constant_sizes(il)
                .map_err(|cause| error!(UR_RESULT_ERROR_INVALID_BINARY, "{cause}"))
        })
    }

    pub fn devices(&self) -> Vec<usize> {
        (0..self.builds.len()).filter(|device| self.builds[*device].is_some()).collect()
    }

    pub fn on(&self, device: usize) -> Result<crate::sync::MutexGuard<'_, Build<B>>> {
        let build = self.builds[device].as_ref().map(Mutex::lock);
        build.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_DEVICE, "the program is not for this device")
        })
    }

    pub fn executable(&self, device: usize) -> Result<Arc<B::Module>> {
        match self.on(device).ok().and_then(|build| build.module.clone()) {
            Some((module, Stage::Executable)) => Ok(module),
            _ => bail!(
                UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE,
                "the program has not been built or linked for the device"
            ),
        }
    }

    pub fn first_executable(&self) -> Result<(usize, Arc<B::Module>)> {
        let first = (0..self.builds.len()).find(|device| self.executable(*device).is_ok());
        let device = first.unwrap_or(0);
        Ok((device, self.executable(device)?))
    }

    /// Builds for every one of `devices`, and returns the first failure.
    pub fn build(&self, devices: &[usize], goal: Goal, options: &str) -> Result {
        let constants = self.constants.lock().clone();
        let build_for = |device| {
            let mut build = self.on(device)?;
            let (given, module) = (build.given.clone(), build.module.clone());
            let context = &self.context.inner;
            let source = match (&given, &self.il, module) {
                (Some(binary), ..) => Source::Binary(binary, &self.metadata),
                (None, Some(il), _) => Source::Il(il, &constants),
                (None, None, Some((_, Stage::Executable))) => return Ok(()),
                (None, None, Some((object, _))) => {
                    let link = |stage, log: &mut _| {
                        B::link(context, device, &[&object], stage, options, log)
                    };
                    return build.attempt(&self.context, goal, options, link);
                }
                _ => bail!(UR_RESULT_ERROR_INVALID_PROGRAM, "the program has no source to build"),
            };
            build.attempt(&self.context, goal, options, |stage, log| {
                B::build(context, device, source, stage, options, log)
            })
        };
        every(devices, build_for)
    }

    /// Makes this program, on each of `devices`, out of `parts`.
    pub fn link(
        &self,
        devices: &[usize],
        parts: &[&Object<Self>],
        goal: Goal,
        options: &str,
    ) -> Result {
        every(devices, |device| {
            let modules: Result<Vec<_>> = parts.iter().map(|part| part.linkable(device)).collect();
            self.on(device)?.attempt(&self.context, goal, options, |stage, log| {
                let modules: Vec<_> =
                    modules.as_ref().map_err(Error::clone)?.iter().map(Arc::as_ref).collect();
                B::link(&self.context.inner, device, &modules, stage, options, log)
            })
        })
    }

    /// A binary may be a compiled object already, so it needs no compile call.
    fn linkable(&self, device: usize) -> Result<Arc<B::Module>> {
        let is_unread_binary = |build: &Build<B>| build.module.is_none() && build.given.is_some();
        if is_unread_binary(&*self.on(device)?) {
            self.build(&[device], Goal::Exactly(Stage::Object), "")?;
        }
        let module = self.on(device)?.module.clone().map(|(module, _)| module);
        module.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_OPERATION, "a program to link has not been compiled")
        })
    }

    pub fn set_module(&self, device: usize, module: Arc<B::Module>, stage: Stage) -> Result {
        let mut build = self.on(device)?;
        (build.module, build.saved) = (Some((module, stage)), None);
        build.status = UR_PROGRAM_BUILD_STATUS_SUCCESS;
        Ok(())
    }
}

/// Goes on after a failure, so that every device has a log.
fn every(devices: &[usize], step: impl Fn(usize) -> Result) -> Result {
    let outcomes: Vec<_> = devices.iter().map(|device| step(*device)).collect();
    outcomes.into_iter().collect()
}
