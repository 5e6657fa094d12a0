use std::os::unix::fs::PermissionsExt;

use super::*;

fn cache(size: u64) -> (tempfile::TempDir, Cache) {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path().join("a cache"), size);
    (folder, cache)
}

fn key(number: u32) -> Hash {
    blake3::hash(&number.to_le_bytes())
}

fn path(cache: &Cache, number: u32) -> PathBuf {
    cache.folder.join(key(number).to_string())
}

fn bytes_used(cache: &Cache) -> u64 {
    let entries = fs::read_dir(&cache.folder).unwrap().flatten();
    entries.map(|entry| entry.metadata().unwrap().len()).sum()
}

#[test]
fn entries_are_private_and_come_back() {
    let (_folder, cache) = cache(1 << 20);
    assert_eq!(cache.get(&key(1)), None);
    cache.put(&key(1), b"code").unwrap();
    assert_eq!(cache.get(&key(1)).unwrap(), b"code");
    let mode = |path: &PathBuf| fs::metadata(path).unwrap().mode() & 0o777;
    assert_eq!((mode(&cache.folder), mode(&path(&cache, 1))), (0o700, 0o600));
}

#[test]
fn a_damaged_entry_is_a_miss_until_it_is_replaced() {
    let (_folder, cache) = cache(1 << 20);
    cache.put(&key(1), b"code").unwrap();
    let whole = fs::read(path(&cache, 1)).unwrap();
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 1;
        for damaged in [&whole[..at], &flipped] {
            fs::write(path(&cache, 1), damaged).unwrap();
            assert_eq!(cache.get(&key(1)), None);
        }
    }
    cache.put(&key(1), b"code").unwrap();
    assert!(cache.get(&key(1)).is_some());
    fs::rename(path(&cache, 1), path(&cache, 2)).unwrap();
    assert_eq!(cache.get(&key(2)), None);
}

#[test]
fn what_others_can_write_is_not_used() {
    let (_folder, cache) = cache(1 << 20);
    cache.put(&key(1), b"code").unwrap();
    let set_mode =
        |path: &PathBuf, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(&path(&cache, 1), 0o620);
    assert_eq!(cache.get(&key(1)), None);
    set_mode(&path(&cache, 1), 0o600);
    set_mode(&cache.folder, 0o707);
    assert_eq!(cache.get(&key(1)), None);
    assert!(cache.put(&key(2), b"code").is_err());
}

#[test]
fn an_unusable_folder_is_only_a_miss() {
    let (folder, cache) = cache(1 << 20);
    fs::write(folder.path().join("a cache"), "a file").unwrap();
    assert!(cache.put(&key(1), b"code").is_err());
    assert_eq!(cache.get(&key(1)), None);
}

#[test]
fn the_size_is_bounded_and_the_least_recently_used_go_first() {
    let (_folder, cache) = cache(20 * BLOCK);
    cache.put(&key(0), &[0; 4000]).unwrap();
    fs::write(cache.folder.join(".tmp-of-a-killed-process"), [0; 100]).unwrap();
    let age = |path, hours| {
        File::open(path).unwrap().set_modified(SystemTime::now() - RENEWAL * hours).unwrap()
    };
    age(cache.folder.join(".tmp-of-a-killed-process"), 300);
    age(path(&cache, 0), 200);
    assert!(cache.get(&key(0)).is_some());
    for number in 1..100 {
        cache.put(&key(number), &[0; 4000]).unwrap();
        age(path(&cache, number), 101 - number);
        assert!(bytes_used(&cache) <= 20 * BLOCK);
    }
    let kept = [0, 1, 99].map(|number| cache.get(&key(number)).is_some());
    assert_eq!(kept, [true, false, true]);
    assert!(!cache.folder.join(".tmp-of-a-killed-process").exists());
}

#[test]
fn concurrent_writers_never_show_a_wrong_entry() {
    let (_folder, cache) = cache(32 * BLOCK);
    let contents = |number: u32| vec![number as u8; 100 * number as usize];
    std::thread::scope(|scope| {
        for thread in 0..4 {
            let cache = &cache;
            scope.spawn(move || {
                for number in (0..300).map(|step| (step * 7 + thread) % 60) {
                    match cache.get(&key(number)) {
                        Some(found) => assert_eq!(found, contents(number)),
                        None => _ = cache.put(&key(number), &contents(number)),
                    }
                }
            });
        }
    });
    assert!(bytes_used(&cache) <= 48 * BLOCK);
}

#[test]
fn sizes_are_read_as_people_write_them() {
    let sizes = ["0", " OFF ", "512m", "2 GiB", "1.5KB", "4096"].map(parse_size);
    assert_eq!(sizes, [0, 0, 512 << 20, 2 << 30, 1536, 4096].map(Some));
    assert_eq!(["big", "-1", "3 q", ""].map(parse_size), [None; 4]);
}
