//! Facts about the machine, and about the part of it that this process may use.

use std::fs::{File, read_to_string};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::LazyLock;

pub use ur_host_copy::{CACHE_BYTES, CACHE_LINE};

pub const INTEL_ID: u32 = 0x8086;

/// The cores that the affinity mask and the cgroup's quota allow.
pub static CORES: LazyLock<usize> = LazyLock::new(|| {
    LazyLock::force(&AFFINITY);
    std::thread::available_parallelism().map_or(1, usize::from)
});

/// The mask when the device was found. A worker would otherwise inherit that of whichever thread
/// started it, which the application may since have pinned to one core.
static AFFINITY: LazyLock<Option<libc::cpu_set_t>> = LazyLock::new(|| {
    // SAFETY: the set is plain data, and its size is passed along.
    unsafe {
        let mut set = std::mem::zeroed();
        (libc::sched_getaffinity(0, size_of::<libc::cpu_set_t>(), &mut set) == 0).then_some(set)
    }
});

pub static PROCESSOR: LazyLock<Processor> = LazyLock::new(Processor::read);

pub struct Processor {
    pub name: String,
    pub vendor: String,
    /// The vendor's PCI id, or 0.
    pub vendor_id: u32,
    pub megahertz: u32,
}

impl Processor {
    fn read() -> Self {
        // The first processor's paragraph is enough; the whole file is slow on a large machine.
        let lines = File::open("/proc/cpuinfo").into_iter().flat_map(|f| BufReader::new(f).lines());
        let first: Vec<_> = lines.map_while(Result::ok).take_while(|l| !l.is_empty()).collect();
        let first = first.join("\n");
        let (vendor, vendor_id) = match field(&first, "vendor_id") {
            Some("GenuineIntel") => ("Intel(R) Corporation", INTEL_ID),
            Some("AuthenticAMD") => ("Advanced Micro Devices, Inc.", 0x1022),
            other => (other.unwrap_or("Unknown"), 0),
        };
        let top = number_in("/sys/devices/system/cpu/cpu0/cpufreq/cpuinfo_max_freq".as_ref());
        let current = || field(&first, "cpu MHz")?.split('.').next()?.parse().ok();
        Self {
            name: field(&first, "model name").unwrap_or(std::env::consts::ARCH).into(),
            vendor: vendor.into(),
            vendor_id,
            megahertz: top.map(|kilohertz| (kilohertz / 1000) as u32).or_else(current).unwrap_or(0),
        }
    }
}

/// The value in a `name: value` line.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
}

fn number_in(file: &Path) -> Option<u64> {
    read_to_string(file).ok()?.trim().parse().ok()
}

/// The width of the widest vector registers.
pub fn vector_bytes() -> u32 {
    if is_x86_feature_detected!("avx512f") {
        64
    } else if is_x86_feature_detected!("avx2") {
        32
    } else {
        16
    }
}

pub fn page_size() -> usize {
    // SAFETY: no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Memory in bytes, within the limits of the process's cgroups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    pub total: u64,
    pub free: u64,
}

pub static TOTAL_MEMORY: LazyLock<u64> = LazyLock::new(|| Memory::now().total);

impl Memory {
    pub fn now() -> Self {
        let read = |file| read_to_string(file).unwrap_or_default();
        Self::from(&read("/proc/meminfo"), &read("/proc/self/cgroup"), "/sys/fs/cgroup".as_ref())
    }

    fn from(meminfo: &str, membership: &str, root: &Path) -> Self {
        let bytes =
            |name| Some(field(meminfo, name)?.strip_suffix(" kB")?.parse::<u64>().ok()? << 10);
        // SAFETY: no preconditions.
        let pages = || unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) };
        let total = bytes("MemTotal").unwrap_or_else(|| pages() as u64 * page_size() as u64);
        let mut memory = Self { total, free: bytes("MemAvailable").unwrap_or(total) };
        for line in membership.lines() {
            let (root, group, limit, used) = match *line.splitn(3, ':').collect::<Vec<_>>() {
                [_, "", group] => (root.to_owned(), group, "memory.max", "memory.current"),
                [_, "memory", group] => {
                    (root.join("memory"), group, "memory.limit_in_bytes", "memory.usage_in_bytes")
                }
                _ => continue,
            };
            for group in Path::new(group.trim_start_matches('/')).ancestors() {
                let number = |file| number_in(&root.join(group).join(file));
                if let Some(limit) = number(limit) {
                    memory.total = memory.total.min(limit);
                    memory.free = memory.free.min(limit.saturating_sub(number(used).unwrap_or(0)));
                }
            }
        }
        memory
    }
}

/// Lets the calling thread run on all of the device's cores, and leaves signals that are sent to
/// the process to the application's own threads.
pub fn adopt_worker_thread() {
    use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGSYS, SIGTRAP};
    // SAFETY: both sets are plain data of the stated size; the calls affect only this thread.
    unsafe {
        if let Some(set) = &*AFFINITY {
            libc::sched_setaffinity(0, size_of_val(set), set);
        }
        let mut signals = std::mem::zeroed();
        libc::sigfillset(&mut signals);
        for own in [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGSYS, SIGTRAP] {
            libc::sigdelset(&mut signals, own);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &signals, std::ptr::null_mut());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEMINFO: &str = "MemTotal:   8000 kB\nMemAvailable:   6000 kB\n";

    #[test]
    fn the_tightest_enclosing_cgroup_limits_memory() {
        let root = tempfile::tempdir().unwrap();
        let job = root.path().join("batch/job");
        std::fs::create_dir_all(&job).unwrap();
        std::fs::write(job.join("memory.max"), "max\n").unwrap();
        std::fs::write(job.join("../memory.max"), "4096\n").unwrap();
        std::fs::write(job.join("../memory.current"), "1000\n").unwrap();
        let limited = Memory::from(MEMINFO, "0::/batch/job\n", root.path());
        assert_eq!(limited, Memory { total: 4096, free: 3096 });
        let unlimited = Memory::from(MEMINFO, "0::/\n", root.path());
        assert_eq!(unlimited, Memory { total: 8000 << 10, free: 6000 << 10 });
    }
}
