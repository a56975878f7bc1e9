//! Says where the files that specform carries are: beside this crate in a checkout, and inside it in a package.
//!
//! It reads none of them. If it did, editing the runtime would run it again and so recompile the generator.

fn main() {
    // .ci/package fills this folder, and renames the manifests because cargo packages no crate inside another.
    let (root, suffix) = if std::path::Path::new("carried").is_dir() { ("carried", ".in") } else { ("..", "") };
    println!("cargo::rustc-env=CARRIED={root}");
    println!("cargo::rustc-env=CARGO_FILE_SUFFIX={suffix}");
    // Naming no file would make cargo watch them all.
    println!("cargo::rerun-if-env-changed=CARRIED");
}
