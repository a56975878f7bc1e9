//! The `specform` command. The libraries are embedded here, so that editing one does not recompile the generator.

static EMBEDDED: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/embedded");

fn main() -> std::process::ExitCode {
    specform::cli::main(&EMBEDDED)
}
