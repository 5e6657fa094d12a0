//! Compiled code on disk, one file for each key.
//!
//! An entry appears by a rename, and ends in a hash of its key and contents, so no process can
//! use half of one. Nothing is locked, so a stopped process holds up no other.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use blake3::Hash;

/// The folder inside the cache folder. Its number is the version of the format.
const FOLDER: &str = "kernels-1";
const SIZE_VARIABLE: &str = "UR_CACHE_SIZE";
const DEFAULT_SIZE: u64 = 1 << 30;

/// A file that grows by a byte for each block written, which spares listing the folder.
const TALLY: &str = "tally";
const BLOCK: u64 = 4096;

/// How old an entry's time may get before a use renews it.
const RENEWAL: Duration = Duration::from_secs(3600);

pub struct Cache {
    folder: PathBuf,
    blocks: u64,
}

/// Whether nobody else could have written the file.
fn is_private(metadata: &Metadata) -> bool {
    // SAFETY: it has no preconditions.
    metadata.uid() == unsafe { libc::geteuid() } && metadata.mode() & 0o022 == 0
}

/// Reads a size such as `512M`, `2 GiB` or `off`.
fn parse_size(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_lowercase();
    if text == "off" {
        return Some(0);
    }
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].trim_end_matches('b').trim_end_matches('i');
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == unit)?;
    let number = number.trim().parse::<f64>().ok().filter(|number| *number >= 0.0)?;
    Some((number * 1024_f64.powi(power as i32)) as u64)
}

impl Cache {
    pub fn from_environment() -> Option<Self> {
        let text = std::env::var_os(SIZE_VARIABLE).unwrap_or_default();
        let size = match text.to_string_lossy().trim() {
            "" => DEFAULT_SIZE,
            text => parse_size(text).unwrap_or_else(|| {
                _ = writeln!(io::stderr(), "unified-runtime: ignoring {SIZE_VARIABLE}={text:?}: it is not a size, such as 512M");
                DEFAULT_SIZE
            }),
        };
        let absolute = |path: &PathBuf| path.is_absolute();
        let standard = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(absolute);
        let standard =
            standard.or_else(|| Some(std::env::home_dir()?.join(".cache")).filter(absolute));
        let folder =
            crate::path_variable("UR_CACHE_DIR").or(standard.map(|path| path.join("ur")))?;
        (size > 0).then(|| Self::new(folder, size))
    }

    fn new(folder: PathBuf, size: u64) -> Self {
        Self { folder: folder.join(FOLDER), blocks: size / BLOCK }
    }

    fn check_folder(&self) -> io::Result<()> {
        if is_private(&fs::metadata(&self.folder)?) {
            return Ok(());
        }
        Err(io::Error::other(format!("another user can write to {}", self.folder.display())))
    }

    fn open(&self, name: &str, options: &mut OpenOptions) -> io::Result<File> {
        options
            .mode(0o600)
            .custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK)
            .open(self.folder.join(name))
    }

    pub fn get(&self, key: &Hash) -> Option<Vec<u8>> {
        self.check_folder().ok()?;
        let mut file = self.open(&key.to_hex(), File::options().read(true)).ok()?;
        let is_sound = |found: &Metadata| {
            found.is_file() && is_private(found) && found.len() / BLOCK <= self.blocks
        };
        let metadata = file.metadata().ok().filter(is_sound)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        let (contents, hash) = bytes.split_last_chunk()?;
        if blake3::keyed_hash(key.as_bytes(), contents) != *hash {
            return None;
        }
        if metadata.modified().ok()?.elapsed().is_ok_and(|age| age > RENEWAL) {
            _ = file.set_modified(SystemTime::now());
        }
        Some(contents.into())
    }

    pub fn put(&self, key: &Hash, contents: &[u8]) -> io::Result<()> {
        let entry = [contents, blake3::keyed_hash(key.as_bytes(), contents).as_bytes()].concat();
        let blocks = (entry.len() as u64).div_ceil(BLOCK);
        if blocks > self.blocks {
            return Err(io::Error::other(format!("it is larger than {SIZE_VARIABLE}")));
        }
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)?;
        self.check_folder()?;
        let mut tally = self.open(TALLY, File::options().append(true).create(true))?;
        let counted = tally.metadata()?.len();
        if counted == 0 || counted + blocks > self.blocks {
            // Leaving a quarter free keeps listings rare.
            tally.set_len(self.shrink((self.blocks * 3 / 4).min(self.blocks - blocks))?)?;
        }
        tally.write_all(&vec![0; blocks as usize])?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&entry)?;
        file.persist(self.folder.join(key.to_string()))?;
        Ok(())
    }

    /// Keeps the newest files that fit in `blocks`, and says how many blocks they take.
    /// What a killed process left half written goes the same way.
    fn shrink(&self, blocks: u64) -> io::Result<u64> {
        let describe = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok().filter(|_| entry.file_name() != TALLY)?;
            Some((metadata.modified().ok()?, metadata.len().div_ceil(BLOCK).max(1), entry.path()))
        };
        let mut files: Vec<_> =
            fs::read_dir(&self.folder)?.flatten().filter_map(describe).collect();
        files.sort_unstable();
        let mut total = files.iter().map(|(_, size, _)| size).sum();
        for (_, size, path) in files {
            if total > blocks {
                _ = fs::remove_file(path);
                total -= size;
            }
        }
        Ok(total)
    }
}

#[cfg(test)]
mod tests;
