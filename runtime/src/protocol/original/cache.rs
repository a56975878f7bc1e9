//! Keeps what was learnt from a binary, for as long as it stays the same file.
//!
//! Each entry is renamed into place whole, so runs need no lock. One that is stale or damaged counts as absent.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use aws_lc_rs::digest::{Context, SHA256, SHA256_OUTPUT_LEN, digest};
use bytes::Bytes;
use tempfile::NamedTempFile;

use super::folders::Environment;
use crate::log;
use crate::settings::hex;

/// Grows when entries come to mean something else.
const FORMAT: u32 = 1;
/// Each working folder may have a copy of the original, and nothing tells when one is deleted.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct Cache {
    /// An entry's path, less its extension.
    stem: PathBuf,
    identity: String,
}

impl Cache {
    pub fn of(file: &Path, environment: &Environment) -> io::Result<Self> {
        let folder = environment.cache().ok_or_else(|| io::Error::other("there is no folder for caches"))?;
        let (file, metadata) = (file.canonicalize()?, file.metadata()?);
        // Hashing the contents would take longer than starting the binary.
        let identity = format!("{FORMAT} {} {:?}", metadata.len(), metadata.modified()?);
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            format!("{identity} {} {} {}", metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
        };
        Ok(Cache { stem: folder.join("specform/originals").join(short(file.as_os_str().as_encoded_bytes())), identity })
    }

    pub fn get(&self, part: &str) -> Option<Bytes> {
        let mut seal = Bytes::from(fs::read(self.stem.with_extension(part)).ok()?);
        let contents = seal.split_off(SHA256_OUTPUT_LEN.min(seal.len()));
        (seal == self.seal(&contents)).then_some(contents)
    }

    /// A run without a cache is only slower.
    pub fn put(&self, part: &str, contents: &[u8]) {
        let path = self.stem.with_extension(part);
        let write = || -> io::Result<File> {
            let mut file = self.new_file()?;
            file.write_all(&self.seal(contents))?;
            file.write_all(contents)?;
            Ok(file.persist(&path)?)
        };
        if let Err(error) = write() {
            log::warn(format_args!("cannot write {}: {error}", path.display()));
        }
    }

    /// The provider's binary in an archive, which is the file that this cache is of.
    pub fn unpacked(&self, archive: &Path, is_binary: impl Fn(&str) -> bool) -> io::Result<PathBuf> {
        let extension = short(self.identity.as_bytes()) + std::env::consts::EXE_SUFFIX;
        let path = self.stem.with_extension(extension);
        if path.exists() {
            return Ok(path);
        }
        let mut archive = zip::ZipArchive::new(File::open(archive)?)?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            if !entry.enclosed_name().is_some_and(|name| is_binary(&name.to_string_lossy())) {
                continue;
            }
            let mut file = self.new_file()?;
            io::copy(&mut entry, &mut file)?;
            #[cfg(unix)]
            file.as_file().set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            file.as_file().sync_all()?;
            // Closed first, as a file that is open for writing cannot be run. Another run may have been quicker.
            return match file.into_temp_path().persist_noclobber(&path) {
                Err(failed) if !path.exists() => Err(failed.error),
                _ => Ok(path),
            };
        }
        Err(io::Error::other("it holds no provider"))
    }

    fn seal(&self, contents: &[u8]) -> Vec<u8> {
        let mut hash = Context::new(&SHA256);
        hash.update(self.identity.as_bytes());
        hash.update(contents);
        hash.finish().as_ref().to_vec()
    }

    fn new_file(&self) -> io::Result<NamedTempFile> {
        let folder = self.stem.parent().expect("the stem is in a folder");
        fs::create_dir_all(folder)?;
        for entry in fs::read_dir(folder)?.flatten() {
            let used = entry.metadata().and_then(|file| Ok(file.modified()?.max(file.accessed()?)));
            if used.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
                let _ = fs::remove_file(entry.path());
            }
        }
        NamedTempFile::new_in(folder)
    }
}

fn short(bytes: &[u8]) -> String {
    hex(&digest(&SHA256, bytes).as_ref()[..16])
}
