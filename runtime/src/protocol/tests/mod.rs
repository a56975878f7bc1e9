mod calls;
mod codec;
mod properties;
mod schema;
mod tls;

use crate::lifecycle::{Lifecycle, Service};
use crate::schema::{Block, Check, Field, Literal, Provider, Resource, Style, Type};

pub const fn block(fields: &'static [Field]) -> Block {
    Block { fields, rules: &[] }
}

pub const fn resource(block: &'static Block) -> Resource {
    Resource {
        name: "acme_server",
        description: "",
        deprecated: None,
        block,
        version: 0,
        upgrades: &[],
        renamed_from: &[],
        identity: &[],
        lifecycle: &Lifecycle::NONE,
    }
}

pub const fn provider(style: Style, settings: &'static Block, resources: &'static [&'static Resource]) -> Provider {
    Provider {
        name: "acme",
        source: "example.com/acme/acme",
        version: "1.0.0",
        description: "",
        style,
        settings,
        service: &Service::NONE,
        resources,
        data_sources: &[],
        ephemeral_resources: &[],
    }
}

static KEY: Block = block(&[Field::optional("id", Type::String).sensitive()]);

static DISK: Block = block(&[
    Field::required("size", Type::Int),
    Field::optional("key", Type::Object(&KEY)),
    Field::optional("kind", Type::String).default(Literal::Text("ssd")),
]);

/// One field of each shape.
static SERVER: Block = block(&[
    Field::required("name", Type::String),
    Field::optional("ratio", Type::Float),
    Field::optional("on", Type::Bool),
    Field::optional("tags", Type::Set(&Type::String)),
    Field::optional("grid", Type::Map(&Type::List(&Type::Set(&Type::Int)))),
    Field::required("boot", Type::Object(&DISK)),
    Field::required("disks", Type::List(&Type::Object(&DISK))).checks(&[Check::MinItems(2), Check::MaxItems(4)]),
    Field::optional("spares", Type::Set(&Type::Object(&DISK))).sensitive(),
    Field::optional("named", Type::Map(&Type::Object(&DISK))),
    Field::output("status", Type::Object(&DISK)),
    Field::optional("timeouts", Type::Object(&block(&[Field::optional("create", Type::Duration)]))).single_block(),
]);
