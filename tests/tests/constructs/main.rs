//! The core of the constructs. What needs generated crates is in tests/constructs/.

mod emitted;
mod stack;
mod strings;

use specform_constructs::{Construct, Encode, Field, Kind, Managed, Object, Provider, Value};

/// Terraform's built-in provider, whose resource needs no plugin.
struct BuiltIn;

impl Object for BuiltIn {
    const FIELDS: &[Field] = &[];

    fn arguments(&self) -> Box<[&dyn Encode]> {
        Box::new([])
    }
}

impl Provider for BuiltIn {
    const NAME: &str = "terraform";
    const SOURCE: &str = "terraform.io/builtin/terraform";
}

#[derive(Clone)]
struct Data(Value<String>);

fn data(input: impl Into<Value<String>>) -> Data {
    Data(input.into())
}

impl Object for Data {
    const FIELDS: &[Field] = &[Field::output("id"), Field::plain("input")];

    fn arguments(&self) -> Box<[&dyn Encode]> {
        Box::new([&self.0])
    }
}

impl Construct for Data {
    type Provider = BuiltIn;
    const KIND: Kind = Kind::Resource;
    const TYPE: &str = "terraform_data";
}

impl Managed for Data {}

/// The stack in a folder of its own for each format, with the HCL checked by `fmt`.
fn in_both_formats(stack: &specform_constructs::Stack) -> impl Iterator<Item = specform_tests::Terraform> {
    ["main.tf", "main.tf.json"].into_iter().filter_map(move |file| {
        let terraform = specform_tests::Terraform::new("unused/terraform-provider-unused".as_ref())?;
        for unused in ["versions.tf", "cli.tfrc"] {
            terraform.write(unused, "");
        }
        stack.write(terraform.path(file)).unwrap();
        terraform.run(&["fmt", "-check", "-diff"]).success();
        Some(terraform)
    })
}
