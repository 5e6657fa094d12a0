//! Rows that copy and fill memory.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use ur::UsmKind;
use ur::abi::*;

use super::fixture::Fixture;
use super::row::Target::{Faster, NearFloor};
use super::row::{MIB, Row, size_name, sweep_sizes};
use super::worker::Timer;

const LARGE: usize = 256 * MIB;
/// A rectangle is this many rows' worth of `PITCH`, less a margin in each row.
const PITCH: usize = 16 << 10;
const MARGIN: usize = 64;
/// Reaching 90% of the memory's bandwidth.
const AT_BANDWIDTH: f64 = 1.11;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Upload,
    Download,
    OnDevice,
}

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for size in [1024, 64 * MIB, LARGE] {
        rows.extend(
            [Route::Upload, Route::Download, Route::OnDevice].map(|route| copy(route, size)),
        );
    }
    let rectangle = Row::new(format!("copy rectangle, {}", size_name(LARGE)), copy_rectangle);
    rows.push(
        rectangle
            .size(LARGE)
            .floor(|floor, timer| floor.copy(Route::OnDevice, LARGE, timer))
            .on_cpu(NearFloor(AT_BANDWIDTH)),
    );
    rows.extend([1, 4, 16, 64].map(|pattern| fill(pattern, LARGE, None)));
    rows.extend([4, 64].map(|pattern| fill(pattern, LARGE, Some(PITCH))));
    rows
}

pub fn sweep() -> Vec<Row> {
    let routes = [Route::Upload, Route::Download, Route::OnDevice];
    let copies = routes.map(|route| sweep_sizes().map(move |size| copy(route, size)));
    copies
        .into_iter()
        .flatten()
        .chain(sweep_sizes().map(|size| fill(size.min(16), size, None)))
        .collect()
}

/// Bytes whose period is a prime, so that a misplaced block shows.
fn test_data(size: usize) -> Vec<u8> {
    let mut data = (1..=251).collect::<Vec<u8>>().repeat(size.div_ceil(251));
    data.truncate(size);
    data
}

fn copy(route: Route, size: usize) -> Row {
    let job = move |fixture: &Fixture, timer: &mut Timer| {
        let queue = &fixture.queue;
        let (data, mut pageable) = (test_data(size), vec![0u8; size]);
        let (source, target) =
            (fixture.alloc(UsmKind::Device, size)?, fixture.alloc(UsmKind::Device, size)?);
        let (to, from): (*mut c_void, *const c_void) = match route {
            Route::Upload => (target.ptr(), data.as_ptr().cast()),
            Route::Download => (pageable.as_mut_ptr().cast(), source.ptr()),
            Route::OnDevice => (target.ptr(), source.ptr()),
        };
        if route != Route::Upload {
            queue.write(&source, &data)?;
        }
        timer.measure(1, || {
            // SAFETY: both sides hold `size` bytes, and the copy is over when the call returns.
            Ok(unsafe {
                fixture.api().urEnqueueUSMMemcpy(
                    queue.raw(),
                    true.into(),
                    to,
                    from,
                    size,
                    0,
                    null(),
                    null_mut(),
                )
            }?)
        })?;
        let copied = if route == Route::Download { pageable } else { queue.read(&target)? };
        ensure!(copied == data, "the copy differs from its source");
        Ok(())
    };
    let direction = match route {
        Route::Upload => "pageable to device",
        Route::Download => "device to pageable",
        Route::OnDevice => "device to device",
    };
    let row = Row::new(format!("copy {direction}, {}", size_name(size)), job).size(size);
    if size < 64 * MIB {
        return row;
    }
    let row = row
        .floor(move |floor, timer| floor.copy(route, size, timer))
        .on_cpu(NearFloor(AT_BANDWIDTH));
    row.on_gpu(if route == Route::OnDevice { NearFloor(1.02) } else { Faster(3.0) })
}

/// Whether each row of `actual` starts with `expected`'s and has zeros as its margin.
fn has_rows<'a>(
    actual: &[u8],
    pitch: usize,
    width: usize,
    expected: impl Iterator<Item = &'a [u8]>,
) -> bool {
    actual.chunks(pitch).zip(expected).all(|(row, expected)| {
        row[..width] == expected[..width] && row[width..].iter().all(|&byte| byte == 0)
    })
}

fn copy_rectangle(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let (queue, data) = (&fixture.queue, test_data(LARGE));
    let (source, target) = (fixture.context.buffer(LARGE)?, fixture.context.buffer(LARGE)?);
    queue.write_buffer(&source, &data)?;
    queue.write_buffer(&target, &vec![0u8; LARGE])?;
    let (origin, width) = (ur_rect_offset_t::default(), PITCH - MARGIN);
    let region = ur_rect_region_t { width: width as u64, height: (LARGE / PITCH) as u64, depth: 1 };
    timer.measure(1, || {
        // SAFETY: the handles are live and the wait list is empty.
        unsafe {
            fixture.api().urEnqueueMemBufferCopyRect(
                queue.raw(),
                source.raw(),
                target.raw(),
                origin,
                origin,
                region,
                PITCH,
                LARGE,
                PITCH,
                LARGE,
                0,
                null(),
                null_mut(),
            )
        }?;
        Ok(queue.finish()?)
    })?;
    ensure!(
        has_rows(&queue.read_buffer(&target)?, PITCH, width, data.chunks(PITCH)),
        "the copy is wrong"
    );
    Ok(())
}

/// Fills `size` bytes, or with a pitch the rectangle in them.
fn fill(pattern_size: usize, size: usize, pitch: Option<usize>) -> Row {
    let job = move |fixture: &Fixture, timer: &mut Timer| {
        let (api, queue, pattern) = (fixture.api(), &fixture.queue, test_data(pattern_size));
        let memory = fixture.alloc(UsmKind::Device, size)?;
        queue.write(&memory, &vec![0u8; size])?;
        let (to, from) = (memory.ptr(), pattern.as_ptr().cast());
        timer.measure(1, || {
            // SAFETY: the allocation holds `size` bytes, and outlives the wait.
            unsafe {
                match pitch {
                    None => api.urEnqueueUSMFill(
                        queue.raw(),
                        to,
                        pattern_size,
                        from,
                        size,
                        0,
                        null(),
                        null_mut(),
                    ),
                    Some(pitch) => api.urEnqueueUSMFill2D(
                        queue.raw(),
                        to,
                        pitch,
                        pattern_size,
                        from,
                        pitch - MARGIN,
                        size / pitch,
                        0,
                        null(),
                        null_mut(),
                    ),
                }
            }?;
            Ok(queue.finish()?)
        })?;
        let (pitch, width) =
            pitch.map_or((size.min(PITCH), size.min(PITCH)), |pitch| (pitch, pitch - MARGIN));
        let row = pattern.repeat(width / pattern_size);
        ensure!(
            has_rows(&queue.read(&memory)?, pitch, width, std::iter::repeat(&row[..])),
            "the fill is wrong"
        );
        Ok(())
    };
    let shape = if pitch.is_some() { " rectangle" } else { "" };
    let row = Row::new(format!("fill{shape}, {}, pattern of {pattern_size}", size_name(size)), job)
        .size(size);
    if size < 64 * MIB {
        return row;
    }
    row.floor(move |floor, timer| floor.fill(size, timer))
        .on_gpu(NearFloor(1.2))
        .on_cpu(Faster(3.0))
}
