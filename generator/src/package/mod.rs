//! The files of a release, as a registry and a filesystem mirror want them.

mod platform;
pub(crate) mod target;
pub(crate) mod toolchain;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

pub use platform::Platform;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::model::{Json, Provider};
use crate::output;
use crate::problem::failure::{Context, Failure};

/// Where each CLI looks for a provider whose address names no host.
const DEFAULT_HOSTS: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

/// One version of a provider, in a folder of its own.
pub struct Release {
    /// The whole addresses that it is installed by.
    addresses: Vec<String>,
    /// `terraform-provider-TYPE`.
    program: String,
    version: String,
    folder: PathBuf,
    mirror: PathBuf,
}

impl Release {
    pub fn new(provider: &Provider, destination: &Path) -> Result<Release, Failure> {
        let addresses = addresses(provider)?;
        let program = format!("terraform-provider-{}", addresses[0].rsplit('/').next().unwrap_or_default());
        let folder = destination.join(format!("{}-{}", provider.label(), provider.version));
        Ok(Release {
            addresses,
            program,
            version: provider.version.clone(),
            folder,
            mirror: destination.join("mirror"),
        })
    }

    /// Zips a binary, and returns the zip. The same binary gives the same bytes.
    pub fn add(&self, binary: &Path, platform: Platform, compress: bool) -> Result<PathBuf, Failure> {
        let contents = fs::read(binary).cannot("read", binary)?;
        let name = format!("{}_v{}{}", self.program, self.version, platform.executable_suffix());
        let path = self.file(&format!("{platform}.zip"));
        output::replace(&path, |new| fs::write(new, zipped(&name, contents, compress).map_err(io::Error::other)?))?;
        Ok(path)
    }

    /// Describes, signs and mirrors every zip in the folder, those of earlier runs too. Returns the new files.
    pub fn finish(&self, gpg_key: Option<&str>) -> Result<Vec<PathBuf>, Failure> {
        let (manifest, sums, signature) =
            (self.file("manifest.json"), self.file("SHA256SUMS"), self.file("SHA256SUMS.sig"));
        let protocols = json!({ "version": 1, "metadata": { "protocol_versions": ["6.0"] } });
        output::replace(&manifest, |new| fs::write(new, format!("{protocols:#}\n")))?;

        let zips = self.zips()?;
        let line = |path: &PathBuf| {
            let digest = Sha256::digest(fs::read(path).cannot("read", path)?);
            let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
            Ok(format!("{digest}  {}\n", name_of(path)))
        };
        let lines = zips.iter().chain([&manifest]).map(line).collect::<Result<String, Failure>>()?;
        if signature.exists() && !fs::read(&sums).is_ok_and(|signed| signed == lines.as_bytes()) {
            fs::remove_file(&signature).cannot("remove", &signature)?;
        }
        output::replace(&sums, |new| fs::write(new, lines))?;

        for (address, zip) in self.addresses.iter().flat_map(|address| zips.iter().map(move |zip| (address, zip))) {
            output::replace(&self.mirror.join(address).join(name_of(zip)), |new| fs::copy(zip, new).map(drop))?;
        }
        let Some(key) = gpg_key else { return Ok(vec![manifest, sums]) };
        let signed = sign(&sums, key)?;
        output::replace(&signature, |new| fs::write(new, signed))?;
        Ok(vec![manifest, sums, signature])
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}_{}_{ending}", self.program, self.version))
    }

    fn zips(&self) -> Result<Vec<PathBuf>, Failure> {
        let entries = fs::read_dir(&self.folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut zips: Vec<PathBuf> = entries.cannot("read", &self.folder)?.iter().map(|entry| entry.path()).collect();
        let start = name_of(&self.file(""));
        zips.retain(|path| name_of(path).starts_with(&start) && name_of(path).ends_with(".zip"));
        zips.sort();
        Ok(zips)
    }
}

/// Writes `mirror.tfrc`, a CLI configuration that installs from the mirror what it holds, and the rest as usual.
pub fn write_cli_config(providers: &[Provider], destination: &Path) -> Result<PathBuf, Failure> {
    let destination = absolute(destination).cannot("find", destination)?;
    let mirror = destination.join("mirror");
    let addresses = providers.iter().filter_map(|provider| addresses(provider).ok()).flatten();
    let mirrored: Json = addresses.filter(|address| mirror.join(address).is_dir()).collect();
    let config = format!(
        "provider_installation {{\n  filesystem_mirror {{\n    path    = {}\n    include = {mirrored}\n  }}\n  \
         direct {{\n    exclude = {mirrored}\n  }}\n}}\n",
        Json::from(mirror.to_string_lossy())
    );
    let path = destination.join("mirror.tfrc");
    output::replace(&path, |new| fs::write(new, config))?;
    Ok(path)
}

/// An archive of one executable, with no date.
fn zipped(name: &str, contents: Vec<u8>, compress: bool) -> Result<Vec<u8>, rawzip::Error> {
    let descriptor = DataDescriptorOutput::new(rawzip::crc32(&contents), contents.len() as u64);
    let (method, bytes) = match compress {
        true => (CompressionMethod::DEFLATE, miniz_oxide::deflate::compress_to_vec(&contents, 6)),
        false => (CompressionMethod::STORE, contents),
    };
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let (mut entry, _) = archive.new_file(name).compression_method(method).unix_permissions(0o100_755).start()?;
    entry.write_all(&bytes)?;
    entry.finish(descriptor)?;
    archive.finish()
}

fn addresses(provider: &Provider) -> Result<Vec<String>, Failure> {
    let source = provider.source.to_lowercase();
    let is_plain = |part: &str| {
        part.starts_with(char::is_alphanumeric)
            && part.chars().all(|character| character.is_alphanumeric() || "-._:".contains(character))
    };
    match source.split('/').count() {
        2 if source.split('/').all(is_plain) => Ok(DEFAULT_HOSTS.map(|host| format!("{host}/{source}")).into()),
        3 if source.split('/').all(is_plain) => Ok(vec![source]),
        _ => Err(Failure::Finding(format!(
            "the `source` of {} is `{}`; write it as `NAMESPACE/TYPE` or `HOST/NAMESPACE/TYPE`",
            provider.name, provider.source
        ))),
    }
}

/// A detached signature in binary form; the Terraform Registry refuses the armoured one.
fn sign(path: &Path, key: &str) -> Result<Vec<u8>, Failure> {
    let mut gpg = Command::new("gpg");
    gpg.args(["--batch", "--no-armor", "--output", "-", "--local-user", key, "--detach-sign", "--"]).arg(path);
    let output = gpg.output().map_err(|error| Failure::Finding(format!("cannot run gpg: {error}")))?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(Failure::Finding(format!(
            "cannot sign with `{key}`:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ))),
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
