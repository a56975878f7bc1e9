//! Fields that give the attributes and blocks of another provider's type, before anything is known of the API.

use crate::import::draft::tree::{Field, Leaf, Object, Objects};
use crate::import::words::summary;
use crate::spec::{self, Style, WriteOnly};
use crate::terraform::schema::{Element, Member, Syntax, named};

/// A drafted field that still holds its members, so that they can be changed.
pub struct Node {
    /// Its leaf means nothing if it has members.
    pub field: Field,
    pub members: Option<Vec<Node>>,
}

impl Node {
    /// Unless a parent is an output.
    pub fn is_settable(&self) -> bool {
        !self.field.options.output
    }
}

/// How one type's members are drafted.
#[derive(Clone, Copy)]
pub struct Manner {
    pub style: Style,
    pub descriptions: bool,
    pub managed: bool,
    pub old_sdk: bool,
    /// What provider.yaml says of `unset_is_zero`.
    pub unset_is_zero: bool,
}

/// What holds the members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inside {
    Block,
    Attribute,
    Output,
}

impl Manner {
    pub fn nodes(self, members: &[Member], inside: Inside) -> Vec<Node> {
        let modes: Vec<WriteOnly> = members.iter().map(|member| write_only(member, members)).collect();
        let added: Vec<String> =
            members.iter().zip(&modes).flat_map(|(member, mode)| companions(&member.name, *mode)).collect();
        let own = members.iter().zip(modes).filter(|(member, _)| !added.contains(&member.name));
        let mut nodes: Vec<Node> = own.map(|(member, mode)| self.node(member, mode, inside)).collect();
        nodes.sort_by_key(|node| (!node.field.options.required, !node.is_settable(), node.members.is_some()));
        nodes
    }

    fn node(self, member: &Member, write_only: WriteOnly, inside: Inside) -> Node {
        let in_output = inside == Inside::Output;
        let is_output = in_output || !member.settable;
        let is_block = member.syntax == Syntax::Block;
        let is_one = self.style == Style::Blocks && member.collections == ["list"] && member.max_items == Some(1);
        let is_listed = self.style == Style::Blocks && matches!(member.collections[..], [] | ["list" | "set"]);
        let is_object = member.collections.is_empty() && member.members().is_some();
        let single_block = is_object && inside != Inside::Attribute && (is_block || is_listed);
        let mut options = spec::Field {
            single_block,
            required: !is_output && member.required,
            output: is_output && !in_output,
            // The old SDK can compute a block, and its schema cannot say so. This way a plan never removes one.
            computed: !is_output && !member.required && (member.computed || (is_block && self.old_sdk && self.managed)),
            sensitive: member.sensitive,
            write_only,
            description: Some(summary(&member.description)).filter(|prose| self.descriptions && !prose.is_empty()),
            deprecated: member.deprecated.as_deref().map(|advice| deprecation(advice, self.descriptions)),
            ..spec::Field::default()
        };
        if !is_one && !member.collections.is_empty() {
            (options.min_items, options.max_items) =
                (Some(member.min_items).filter(|count| *count > 1), member.max_items);
        }
        let holder =
            if single_block || (is_listed && inside == Inside::Block) { Inside::Block } else { Inside::Attribute };
        let members =
            member.members().map(|members| self.nodes(members, if is_output { Inside::Output } else { holder }));
        if self.style == Style::Blocks && self.old_sdk != self.unset_is_zero && members.is_none() {
            options.unset_is_zero = Some(self.old_sdk);
        }
        let leaf = match member.element {
            Element::String => Leaf::Scalar("string"),
            // It takes every number that the original does.
            Element::Number => Leaf::Scalar("float"),
            Element::Bool => Leaf::Scalar("bool"),
            Element::Dynamic | Element::Object(_) => Leaf::Json,
        };
        let collections = if is_one { Vec::new() } else { member.collections.clone() };
        Node { field: Field { name: member.name.clone(), collections, leaf, options, notes: Vec::new() }, members }
    }
}

pub fn deprecation(advice: &str, descriptions: bool) -> String {
    Some(summary(advice)).filter(|advice| descriptions && !advice.is_empty()).unwrap_or("Stop using it.".to_owned())
}

fn write_only(member: &Member, siblings: &[Member]) -> WriteOnly {
    let can_be = |member: &Member| member.members().is_none() && member.collections.first() != Some(&"set");
    let has_twin = named(siblings, &format!("{}_wo", member.name)).is_some_and(|twin| twin.write_only && can_be(twin));
    match member.write_only {
        true if can_be(member) => WriteOnly::True,
        // A twin would make it sensitive.
        false if has_twin && can_be(member) && member.settable && member.sensitive && !member.computed => {
            WriteOnly::Twin
        }
        _ => WriteOnly::False,
    }
}

/// The attributes that `write_only` adds by itself.
fn companions(name: &str, mode: WriteOnly) -> Vec<String> {
    match mode {
        WriteOnly::False => Vec::new(),
        WriteOnly::True => vec![format!("{name}_version")],
        WriteOnly::Twin => vec![format!("{name}_wo"), format!("{name}_wo_version")],
    }
}

/// Stores the nodes' objects, so that those which are the same become one shared type.
pub fn object(nodes: Vec<Node>, owner: &str, objects: &mut Objects) -> Object {
    let field = |Node { mut field, members }| {
        if let Some(members) = members {
            let inner = object(members, owner, objects);
            field.leaf = Leaf::Object(objects.add(inner, vec![field.name.clone(), format!("{owner}_{}", field.name)]));
        }
        field
    };
    Object { fields: nodes.into_iter().map(field).collect(), ..Object::default() }
}
