//! Seeded fills and copies against a model on the host.

use super::*;
use fastrand::Rng;
use std::mem::discriminant;

const SIZE: usize = 1 << 19;

enum Storage {
    Buffer(Object<Memory>),
    Usm(Arc<Context>, Address),
}

impl Storage {
    /// One of each kind, with its random content.
    fn both(rig: &Rig, rng: &mut Rng) -> [(Self, Vec<u8>); 2] {
        let address = rig.context.allocate(Space::Device(0), SIZE, 128).unwrap();
        [Self::Buffer(rig.buffer(SIZE)), Self::Usm(rig.context.clone(), address)].map(|storage| {
            let mut model = vec![0; SIZE];
            rng.fill(&mut model);
            rig.write(storage.at(0), &model);
            (storage, model)
        })
    }

    fn at(&self, offset: usize) -> Place<'_, OpenCl> {
        match self {
            Self::Buffer(buffer) => Place::Buffer(buffer, offset),
            Self::Usm(_, address) => Place::Pointer(address + offset, Space::Device(0)),
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Self::Usm(context, address) = self {
            context.free(*address).unwrap();
        }
    }
}

#[test]
fn fills_write_exactly_their_rows() {
    // Pattern, width, rows and gap: each route, and patterns that run on into the next row.
    let fixed = [
        (6, 6, 1, 0),
        (32, 4096, 1, 0),
        (256, 300 << 10, 1, 0),
        (7, 7 * 40_000, 1, 0),
        (3, 70_001, 6, 5),
        (4, 1 << 16, 3, 64),
        (12, 1000, 300, 24),
    ];
    on_every_rig(|rig| {
        let mut rng = Rng::with_seed(1);
        for (storage, mut model) in Storage::both(rig, &mut rng) {
            let random = std::iter::repeat_with(|| {
                let (a, b) = (rng.usize(1..9), rng.usize(1..5));
                (a * b, a * rng.usize(1..20), b * rng.usize(1..5), rng.usize(0..3))
            });
            let cases: Vec<_> = random.take(12).chain(fixed).collect();
            for case @ (length, width, rows, gap) in cases {
                let (offset, pitch) = ([0, 16, 128, 3][rng.usize(0..4)], width + gap);
                let pattern: &[u8] = &(0..length).map(|_| rng.u8(..)).collect::<Vec<_>>();
                rig.run(Command::Fill { to: storage.at(offset), pattern, width, rows, pitch });
                for index in 0..width * rows {
                    model[offset + index / width * pitch + index % width] = pattern[index % length];
                }
                assert!(rig.read(storage.at(0), SIZE) == model, "{case:?} at {offset}");
            }
        }
    });
}

#[test]
fn boxes_are_copied_between_all_kinds_of_memory() {
    on_every_rig(|rig| {
        let mut rng = Rng::with_seed(2);
        let sources = Storage::both(rig, &mut rng);
        for (target, mut model) in Storage::both(rig, &mut rng) {
            for (source, content) in sources.iter().cycle().take(24) {
                let extent @ [width, height, depth] = [40, 5, 4].map(|most| rng.usize(1..most));
                let [(to, to_pitch), (from, from_pitch)] = [(); 2].map(|()| {
                    let row = width + rng.usize(0..3);
                    let slice = row * (height + rng.usize(0..2)) + rng.usize(0..4) / 3;
                    (rng.usize(0..500), Pitch { row, slice })
                });
                let (to_place, from_place) = (target.at(to), source.at(from));
                let copy = Command::CopyRect {
                    to: to_place,
                    to_pitch,
                    from: from_place,
                    from_pitch,
                    extent,
                };
                let device = &rig.context.devices[0];
                if discriminant(source) != discriminant(&target)
                    && device.usm != Usm::Intel
                    && !device.is_host
                {
                    let refused = rig.queue.submit(&copy, &[], Want::NoEvent).err().unwrap();
                    assert_eq!(refused.code(), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
                    continue;
                }
                rig.run(copy);
                for (y, z) in (0..depth).flat_map(|z| (0..height).map(move |y| (y, z))) {
                    let row = |pitch: Pitch| y * pitch.row + z * pitch.slice;
                    model[to + row(to_pitch)..][..width]
                        .copy_from_slice(&content[from + row(from_pitch)..][..width]);
                }
                let case = (extent, to, to_pitch, from, from_pitch);
                assert!(rig.read(target.at(0), 4096) == model[..4096], "{case:?}");
            }
        }
    });
}

#[test]
fn large_transfers_are_exact_across_their_parts() {
    const LARGE: usize = 7 * 1_300_000;
    let pattern = &[1, 2, 3, 4, 5, 6, 7];
    on_every_rig(|rig| {
        let address = rig.context.allocate(Space::Device(0), LARGE + 1, 128).unwrap();
        let storage = Storage::Usm(rig.context.clone(), address);
        rig.write(storage.at(LARGE), &[9]);
        rig.run(Command::Fill { to: storage.at(0), pattern, width: LARGE, rows: 1, pitch: LARGE });
        assert!(
            rig.read(storage.at(0), LARGE + 1) == [pattern.repeat(LARGE / 7), vec![9]].concat()
        );
    });
}

#[test]
fn a_small_copy_keeps_its_place_in_the_queue() {
    on_every_rig(|rig| {
        let (gate, source, mut target) = (rig.gate(), [5_u8], [0_u8]);
        let [to, from] = [target.as_mut_ptr().cast_const(), source.as_ptr()]
            .map(|bytes| Place::Pointer(bytes as Address, Space::Unknown));
        rig.queue.submit(&Command::Barrier, &[&gate], Want::NoEvent).unwrap();
        rig.queue.submit(&Command::Copy { to, from, size: 1 }, &[], Want::NoEvent).unwrap();
        assert_eq!(target, [0]);
        gate.object().set_status(CL_COMPLETE);
        rig.queue.finish().unwrap();
        assert_eq!(target, [5]);
    });
}

#[test]
fn a_mapping_shows_and_changes_a_sub_buffer() {
    on_every_rig(|rig| {
        let buffer = rig.buffer(8192);
        rig.write(Place::Buffer(&buffer, 0), &[1; 8192]);
        let part = buffer.sub_buffer(UR_MEM_FLAG_READ_WRITE, 4096, 64).unwrap();
        let flags = UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE;
        let (address, mapped) = rig.queue.map(&part, flags, 8..10, &[]).unwrap();
        mapped.wait().unwrap();
        // SAFETY: two bytes are mapped there.
        assert_eq!(unsafe { (address as *mut [u8; 2]).replace([2, 3]) }, [1, 1]);
        rig.queue.unmap(&part, address, &[]).unwrap().wait().unwrap();
        assert_eq!(rig.read(Place::Buffer(&buffer, 4103), 4), [1, 2, 3, 1]);
    });
}

#[test]
fn an_image_takes_device_usm_or_refuses_it() {
    on_every_rig(|rig| {
        let format = ur_image_format_t {
            channelOrder: UR_IMAGE_CHANNEL_ORDER_RGBA,
            channelType: UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8,
        };
        let (extent, pitch) = ([4, 2, 1], Pitch { row: 16, slice: 32 });
        let shape = ImageShape { kind: UR_MEM_TYPE_IMAGE2D, format, extent, pitch, pixel_size: 4 };
        let image = Object::image(&rig.context, UR_MEM_FLAG_READ_WRITE, &shape, 0).unwrap();
        let (usm, mut back) = (rig.context.allocate(Space::Device(0), 32, 16).unwrap(), [0_u8; 32]);
        rig.write(Place::Pointer(usm, Space::Device(0)), &[9; 32]);
        let pixels = || ImagePlace::Image(&image, [0; 3]);
        let from = ImagePlace::Host(usm, Space::Device(0), pitch);
        let written =
            rig.queue.submit_and_wait(&Command::CopyImage { to: pixels(), from, extent }, &[]);
        if rig.context.usm == Usm::Intel || rig.context.devices[0].is_host {
            written.unwrap();
            let to = ImagePlace::Host(back.as_mut_ptr() as Address, Space::Unknown, pitch);
            rig.run(Command::CopyImage { to, from: pixels(), extent });
            assert_eq!(back, [9; 32]);
        } else {
            assert_eq!(written.unwrap_err().code(), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
        }
        rig.context.free(usm).unwrap();
    });
}
