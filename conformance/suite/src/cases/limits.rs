//! Sizes past 32 bits.

use std::time::{Duration, Instant};

use super::prelude::*;
use super::process::alone;
use crate::process::Job;

tests![
    usm_past_4_gib,
    buffer_past_4_gib,
    huge_range_in_x,
    huge_range_in_y,
    huge_range_in_z,
    huge_private_array
];

const EDGE: usize = 1 << 32;
const SIZE: usize = EDGE + (1 << 20);
/// Places at which a size or an offset cut to 31 or 32 bits would show.
const PROBES: [usize; 5] = [0, 1 << 20, (1 << 31) - 8, EDGE - 8, SIZE - 16];

fn require_room(t: &Fixture) -> Outcome {
    let fits = t.info::<usize>(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE)? >= SIZE
        && t.info::<usize>(UR_DEVICE_INFO_GLOBAL_MEM_SIZE)? >= 2 * SIZE + (1 << 30);
    require(fits, "the device has no room for two allocations of 4 GiB")?;
    require_host_memory(SIZE)
}

/// Memory of [`SIZE`] bytes, as USM or as a buffer.
enum Large {
    Usm(ur::Usm),
    Buffer(Mem),
}

impl Large {
    fn fill<'a>(&'a self, offset: usize, pattern: &'a [u8], size: usize) -> Command<'a> {
        match self {
            Self::Usm(memory) => Command::Fill(memory.at(offset), pattern, size),
            Self::Buffer(buffer) => Command::FillBuffer(buffer, offset, pattern, size),
        }
    }

    fn copy_from<'a>(&'a self, from: &'a Self, offset: usize, size: usize) -> Command<'a> {
        match (self, from) {
            (Self::Usm(to), Self::Usm(from)) => Command::Copy(to.at(offset), from.at(offset), size),
            (Self::Buffer(to), Self::Buffer(from)) => {
                Command::CopyBuffer(to, offset, from, offset, size)
            }
            _ => panic!("no command copies between USM and a buffer"),
        }
    }

    fn argument(&self) -> Arg<'_> {
        match self {
            Self::Usm(memory) => pointer(memory),
            Self::Buffer(buffer) => read_write(buffer),
        }
    }

    fn probe(&self, t: &Fixture, offset: usize) -> ur::Result<[u8; 16]> {
        let mut bytes = [0; 16];
        t.perform(match self {
            Self::Usm(memory) => Command::Copy(target(&mut bytes), memory.at(offset), 16),
            Self::Buffer(buffer) => Command::Read(target(&mut bytes), buffer, offset, 16),
        })?;
        Ok(bytes)
    }
}

/// Fills and copies everything from `start` on, and launches on the last bytes.
fn check_past_4_gib(t: &Fixture, to: &Large, from: &Large, start: usize) -> Outcome {
    let probes = || PROBES.into_iter().zip(10..).filter(|(offset, _)| *offset >= start);
    let pattern = [1, 2, 3, 4, 5, 6, 7, 8];
    t.perform(to.fill(start, &pattern, SIZE - start))?;
    // Only the probed places of the source are touched, so it costs no memory.
    for (offset, mark) in probes() {
        assert_eq!(to.probe(t, offset)?, pattern.repeat(2)[..], "a fill, at {offset}");
        t.perform(from.fill(offset, &[mark], 16))?;
    }
    t.perform(to.copy_from(from, start, SIZE - start))?;
    for (offset, mark) in probes() {
        assert_eq!(to.probe(t, offset)?, [mark; 16], "a copy, at {offset}");
    }
    if t.takes_spirv()? {
        let range = Range::new([4]).offset([(SIZE - 16) / 4]);
        t.run(&t.kernel(c"add")?, range, &[to.argument(), Arg::value(&0x0101_0101u32)])?;
        assert_eq!(to.probe(t, SIZE - 16)?, [15; 16], "a launch");
    }
    Ok(())
}

fn usm_past_4_gib(t: &Fixture) -> Outcome {
    require_room(t)?;
    alone!(t, |t: &Fixture| {
        let new = || t.alloc(UsmKind::Device, SIZE).map(Large::Usm);
        check_past_4_gib(t, &new()?, &new()?, 0)
    })
}

fn buffer_past_4_gib(t: &Fixture) -> Outcome {
    require_room(t)?;
    alone!(t, |t: &Fixture| {
        let (to, from) = (t.context.buffer(SIZE)?, t.context.buffer(SIZE)?);
        let beyond = Large::Buffer(to.sub_buffer(EDGE, 4096)?);
        // Touching 4 GiB takes seconds, so the quick run does that only for USM.
        let start = t.scale(EDGE - (1 << 20), 0);
        check_past_4_gib(t, &Large::Buffer(to), &Large::Buffer(from), start)?;
        assert_eq!(beyond.probe(t, 0)?[..8], [13; 8], "a sub-buffer");
        Ok(())
    })
}

fn check_huge_range(t: &Fixture, dimension: usize) -> Outcome {
    let census = t.program(embedded!("huge.spv"))?.kernel(c"census")?;
    let count = |items: usize| {
        let mut global = [1; 3];
        global[dimension] = items;
        let blocks = (items - 1) / ((1 << 20) + 1) + 1;
        let counts = t.buffer(&vec![0u32; blocks + 2])?;
        let start = Instant::now();
        t.run(&census, Range::new(global), &[read_write(&counts), Arg::value(&(items - 1))])?;
        let elapsed = start.elapsed();
        let want = [vec![1; blocks + 1], vec![0]].concat();
        assert_same(
            &t.queue.read_buffer::<u32>(&counts)?,
            &want,
            format_args!("{items} work-items"),
        );
        Ok::<_, Stop>(elapsed)
    };
    // An interpreter would take hours, so the speed decides whether to go on.
    let allowed = Duration::from_secs(t.scale(15, 1000) as u64);
    count(1)?;
    for items in [1 << 16, 1 << 20, 1 << 26] {
        let forecast = count(items)?.mul_f64(5e9 / items as f64);
        let is_hopeless = forecast > allowed * (1 << 26) / items as u32;
        require(
            !is_hopeless,
            format_args!("5 billion work-items would take {forecast:.0?}; --full allows longer"),
        )?;
    }
    count(1 << 31)?;
    count(5_000_000_000).map(drop)
}

fn huge_range_in_x(t: &Fixture) -> Outcome {
    check_huge_range(t, 0)
}

fn huge_range_in_y(t: &Fixture) -> Outcome {
    check_huge_range(t, 1)
}

fn huge_range_in_z(t: &Fixture) -> Outcome {
    check_huge_range(t, 2)
}

fn huge_private_array(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        let (program, buffer) = (t.unbuilt(embedded!("private.spv"))?, t.buffer(&[3u32, 200])?);
        let args = [read_write(&buffer), Arg::value(&65536u32)];
        let ran = t
            .context
            .build(&program, c"")
            .and_then(|()| t.run(&program.kernel(c"hoard")?, Range::new([2]), &args));
        // It may be refused, but must not overrun a stack.
        if ran.is_ok() {
            assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [3 << 16, 200 << 16]);
        }
        t.check_adds(&t.kernel(c"add")?)
    })
}
