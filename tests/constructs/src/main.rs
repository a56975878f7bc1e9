//! Writes each program's stack to `FOLDER/NAME/hcl/main.tf` and `FOLDER/NAME/json/main.tf.json`.

mod cce;
mod google;
mod kops;
mod odd;
mod rhcs;

use std::path::PathBuf;

use specform_constructs::{Error, Stack};

type Program = fn(&mut Stack) -> Result<(), Error>;

const PROGRAMS: &[(&str, Program)] = &[
    ("cce-generated", cce::generated),
    ("cce-imported", cce::imported),
    ("cce-moved", cce::moved),
    ("cce-moved-away", cce::moved_away),
    ("google", google::program),
    ("kops", kops::program),
    ("odd-attributes", odd::attributes::program),
    ("odd-blocks", odd::blocks::program),
    ("rhcs", rhcs::program),
];

fn main() -> Result<(), Error> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder"));
    for (name, program) in PROGRAMS {
        let mut stack = Stack::new();
        program(&mut stack)?;
        for file in ["hcl/main.tf", "json/main.tf.json"].map(|file| folder.join(name).join(file)) {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            stack.write(file)?;
        }
    }
    Ok(())
}
