//! The UR adapter for OpenCL 1.2 and later, on every platform that the ICD loader lists.

mod arguments;
mod backend;
mod context;
mod device;
mod driver;
mod event;
mod graph;
mod intel_cpu;
mod kernel;
mod memory;
mod platform;
mod program;
mod queue;
#[cfg(test)]
mod tests;

ur_core::export_adapter!(backend::OpenCl);
ur_core::survive_exhaustion!();
