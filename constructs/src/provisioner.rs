//! Provisioners and their connections.

use crate::body::{Block, Body, Reading};
use crate::{Encode, List, Map, Node, Value};

/// Declares `with_` methods, each of which sets one argument of `self.body`.
macro_rules! setters {
    ($($method:ident => $name:literal: $ty:ty,)*) => {$(
        #[doc = concat!("Sets `", $name, "`.")]
        pub fn $method(self, value: impl Into<Value<$ty>>) -> Self {
            self.with($name, value.into())
        }
    )*

        /// Sets any argument.
        pub fn with(mut self, name: &str, value: impl Encode) -> Self {
            self.body.set(name, value.encode());
            self
        }
    };
}

#[derive(Clone, Debug)]
#[must_use]
pub struct Provisioner {
    kind: &'static str,
    body: Body,
}

impl Provisioner {
    fn new(kind: &'static str) -> Self {
        Provisioner { kind, body: Body::default() }
    }

    /// Runs a command where Terraform runs.
    pub fn local_exec(command: impl Into<Value<String>>) -> Self {
        Provisioner::new("local-exec").with("command", command.into())
    }

    /// Runs commands over the connection.
    pub fn remote_exec(commands: impl Into<Value<List<String>>>) -> Self {
        Provisioner::new("remote-exec").with("inline", commands.into())
    }

    /// Puts a file at `destination` over the connection. Give it a source or content.
    pub fn file(destination: impl Into<Value<String>>) -> Self {
        Provisioner::new("file").with("destination", destination.into())
    }

    setters! {
        with_source => "source": String,
        with_content => "content": String,
        with_working_dir => "working_dir": String,
        with_interpreter => "interpreter": List<String>,
        with_environment => "environment": Map<String>,
    }

    /// Runs before the resource is destroyed, and not after it is created.
    pub fn on_destroy(mut self) -> Self {
        self.body.set_as(Reading::Source, "when", Node::raw("destroy"));
        self
    }

    pub fn continue_on_failure(mut self) -> Self {
        self.body.set_as(Reading::Source, "on_failure", Node::raw("continue"));
        self
    }

    /// In place of the resource's.
    pub fn with_connection(mut self, connection: Connection) -> Self {
        self.body.blocks = vec![Block::new("connection", &[], connection.body)];
        self
    }

    pub(crate) fn into_block(self) -> Block {
        Block::new("provisioner", &[self.kind], self.body)
    }
}

/// How provisioners reach a machine.
#[derive(Clone, Debug)]
#[must_use]
pub struct Connection {
    body: Body,
}

impl Connection {
    pub fn ssh(host: impl Into<Value<String>>) -> Self {
        Connection { body: Body::default() }.with("type", "ssh").with("host", host.into())
    }

    pub fn winrm(host: impl Into<Value<String>>) -> Self {
        Connection { body: Body::default() }.with("type", "winrm").with("host", host.into())
    }

    setters! {
        with_user => "user": String,
        with_password => "password": String,
        with_private_key => "private_key": String,
        with_host_key => "host_key": String,
        with_port => "port": i64,
        with_timeout => "timeout": String,
        with_bastion_host => "bastion_host": String,
    }

    pub(crate) fn into_node(self) -> Node {
        Node::Object(self.body.arguments.into_iter().map(|(name, value, _)| (name, value)).collect())
    }
}
