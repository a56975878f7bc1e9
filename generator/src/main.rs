//! The `specform` command. The libraries are embedded here, so that editing one does not recompile the generator.

use include_dir::{Dir, DirEntry, File, include_dir};

/// One of cargo's files, under the name that it is embedded by.
macro_rules! cargo_file {
    ($name:literal, $($path:literal),+) => {
        DirEntry::File(File::new($name, include_bytes!(concat!("../", env!("CARRIED"), $("/", $path,)+ env!("CARGO_FILE_SUFFIX")))))
    };
}

macro_rules! library {
    ($name:literal, $sources:ident) => {
        DirEntry::Dir(Dir::new(
            $name,
            &[cargo_file!("manifest.toml", $name, "Cargo.toml"), DirEntry::Dir(Dir::new("src", $sources.entries()))],
        ))
    };
}

static CONSTRUCTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$CARRIED/constructs/src");
static CORE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$CARRIED/core/src");
static RUNTIME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$CARRIED/runtime/src");
static EMBEDDED: Dir<'_> = Dir::new(
    "",
    &[
        cargo_file!("lock.toml", "Cargo.lock"),
        library!("constructs", CONSTRUCTS),
        library!("core", CORE),
        library!("runtime", RUNTIME),
    ],
);

// Generating is mostly making and dropping small syntax trees, which this does far quicker than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    specform::cli::main(&EMBEDDED)
}
