//! Writes the configuration to the file named: `main.tf` or `main.tf.json`.

use specform_constructs::{Error, Stack};

fn main() -> Result<(), Error> {
    let mut stack = Stack::new();
    cce_example::add_platform(&mut stack, "demo")?;
    stack.write(std::env::args_os().nth(1).unwrap_or("main.tf".into()))
}
