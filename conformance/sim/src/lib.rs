//! A simulated GPU driver. One copy of this library stands in for `libcuda`, another for
//! `libamdhip64`, so that the shipped cuda and hip adapters can be tested without a GPU.
//!
//! It is stricter than a real driver. Device addresses are never mapped on the host and never
//! reused, every access is checked to the byte, streams run on their own threads with seeded
//! delays, and work is refused unless its device is the current one. Kernels are real PTX, which
//! [`ptx`] interprets. The simulated HIP devices run PTX too, and say so by their architecture.
//!
//! | Variable | Meaning | Default |
//! | --- | --- | --- |
//! | `UR_SIM_DEVICES` | The number of devices | 2 |
//! | `UR_SIM_ARCH` | Their architectures, as in `80,90`, repeated as needed | 80 |
//! | `UR_SIM_MEMORY` | The MiB of memory on each | 8192 |
//! | `UR_SIM_PEERS` | 0 if devices cannot reach each other's memory | 1 |
//! | `UR_SIM_VERSION` | The version that the driver reports | CUDA 12.8, HIP 6.3 |
//! | `UR_SIM_SEED` | The seed of the streams' delays | 1 |
//! | `UR_SIM_DELAY` | The longest delay, in microseconds | 200 |
//! | `UR_SIM_FAIL` | Calls to fail: see [`control`] | none |

mod api;
mod attributes;
mod clock;
mod control;
mod device;
mod error;
mod graph;
mod handles;
mod memory;
mod module;
mod pages;
mod ptx;
mod stream;
mod transfer;

// A driver does not abort when the host runs out of memory.
ur_reserve::install!(|| ());
