//! The `specform` command. The libraries are embedded here, so that editing one does not recompile the generator.

static EMBEDDED: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/embedded");

// Generating is mostly making and dropping small syntax trees, which this does far quicker than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    specform::cli::main(&EMBEDDED)
}
