//! One version of a resource, or of the settings, as a flat list of fields with all that they inherit.

use std::collections::HashMap;

use super::finding::Spot;
use crate::model::{ApiPath, Change, Field, Kind, Mode, Object, Provider, Resource, Style, Type};

pub struct Tree<'a> {
    pub provider: &'a Provider,
    /// None for the settings.
    pub resource: Option<&'a Resource>,
    pub root: &'a Object,
    /// Parents first.
    pub nodes: Vec<Node<'a>>,
    by_path: HashMap<String, usize>,
}

pub struct Node<'a> {
    pub field: &'a Field,
    pub index: usize,
    pub parent: Option<usize>,
    /// The index after its last member.
    pub end: usize,
    pub path: String,
    pub mode: Mode,
    pub change: &'a Change,
    pub sensitive: bool,
    pub is_read: bool,
    /// A single object is stored as a list of one here.
    pub listed: bool,
    /// Its whole path in requests.
    pub send: Option<ApiPath>,
    /// Its whole path in replies.
    pub read: Option<ApiPath>,
}

impl<'a> Tree<'a> {
    pub fn new(provider: &'a Provider, resource: Option<&'a Resource>) -> Self {
        let root = resource.map_or(&provider.settings, |resource| &resource.object);
        let mut tree = Tree { provider, resource, root, nodes: Vec::new(), by_path: HashMap::new() };
        tree.add_members(root, None);
        tree
    }

    fn add_members(&mut self, object: &'a Object, parent: Option<usize>) {
        for field in &object.fields {
            let (index, above) = (self.nodes.len(), parent.map(|parent| &self.nodes[parent]));
            let whole = |own: &Option<ApiPath>, start: Option<&Option<ApiPath>>| match start {
                Some(start) => Some(start.as_ref()?.join(own.as_ref()?)),
                None => own.clone(),
            };
            let inherited = above.map(|above| above.change).filter(|change| is_fixed(change));
            let node = Node {
                field,
                index,
                parent,
                end: index + 1,
                path: above.map_or(field.name.clone(), |above| format!("{}.{}", above.path, field.name)),
                mode: if above.is_some_and(|above| above.mode == Mode::Output) { Mode::Output } else { field.mode },
                change: inherited.unwrap_or(&field.change),
                sensitive: field.sensitive || above.is_some_and(|above| above.sensitive),
                is_read: field.is_read() && above.is_none_or(|above| above.is_read),
                listed: self.provider.style == Style::Blocks && !field.single_block,
                send: whole(&field.wire.send, above.map(|above| &above.send)),
                read: whole(&field.wire.read, above.map(|above| &above.read)),
            };
            self.by_path.insert(node.path.clone(), index);
            self.nodes.push(node);
            if let Some(members) = field.ty.object() {
                self.add_members(members, Some(index));
                self.nodes[index].end = self.nodes.len();
            }
        }
    }

    pub fn at(&self, path: &str) -> Option<&Node<'a>> {
        self.by_path.get(path).map(|index| &self.nodes[*index])
    }

    pub fn parent(&self, node: &Node) -> Option<&Node<'a>> {
        node.parent.map(|index| &self.nodes[index])
    }

    /// The node, then its parents.
    pub fn line<'t>(&'t self, node: &'t Node<'a>) -> impl Iterator<Item = &'t Node<'a>> {
        std::iter::successors(Some(node), |node| self.parent(node))
    }

    /// The fields without members at or below a node.
    pub fn leaves(&self, node: &Node) -> impl Iterator<Item = &Node<'a>> {
        self.nodes[node.index..node.end].iter().filter(|node| node.is_leaf())
    }

    /// Whether it has state that outlives a run.
    pub fn is_managed(&self) -> bool {
        self.resource.is_some_and(|resource| resource.kind == Kind::Resource)
    }

    /// The resource as a whole.
    pub fn spot(&self) -> Spot {
        match self.resource {
            Some(resource) => resource_spot(resource),
            None => provider_spot(self.provider),
        }
    }

    /// Something that `file` declares at a node, or else at the top.
    pub fn spot_in(&self, file: &str, node: Option<&Node<'a>>) -> Spot {
        let own = self.spot();
        let declarer = match shared_type(file) {
            Some(name) => format!("types/{name}"),
            None if file == own.file || self.resource.is_none() => own.subject,
            // A data source has it from its resource.
            None => (self.provider.resources.iter().find(|resource| &*resource.site.file == file))
                .map_or(own.subject, |resource| resource_spot(resource).subject),
        };
        let path = node.map(|node| self.path_in(file, node)).filter(|path| !path.is_empty());
        Spot {
            subject: path.map_or(declarer.clone(), |path| format!("{declarer}.{path}")),
            file: file.to_owned(),
            place: node.map_or(own.place.clone(), |node| format!("{}.{}", own.place, node.path)),
            formerly: None,
        }
    }

    pub fn spot_of(&self, node: &Node<'a>) -> Spot {
        self.spot_in(&node.field.site.file, Some(node))
    }

    /// The end of a node's path that is declared in `file`.
    fn path_in(&self, file: &str, node: &Node<'a>) -> String {
        let line = self.line(node).take_while(|node| &*node.field.site.file == file);
        let mut names: Vec<&str> = line.map(|node| node.field.name.as_str()).collect();
        names.reverse();
        names.join(".")
    }

    /// What a sentence calls a field. It is the same at every place that a shared type reaches.
    pub fn label(&self, node: &Node<'a>) -> String {
        format!("`{}`", self.path_in(&node.field.site.file, node))
    }

    /// What a sentence about a field calls the resource.
    pub fn noun(&self, node: &Node) -> String {
        match self.resource {
            Some(resource) if resource.site.file == node.field.site.file => resource.name.replace('_', " "),
            _ => "resource".to_owned(),
        }
    }
}

impl Node<'_> {
    pub fn is_leaf(&self) -> bool {
        self.end == self.index + 1
    }

    pub fn is_settable(&self) -> bool {
        self.mode != Mode::Output
    }

    /// Its type as configurations and state have it.
    pub fn shape(&self) -> String {
        match &self.field.ty {
            Type::Object(_) if self.listed => "list<object>".to_owned(),
            other => shape(other),
        }
    }
}

fn shape(ty: &Type) -> String {
    match ty {
        Type::List(element) => format!("list<{}>", shape(element)),
        Type::Set(element) => format!("set<{}>", shape(element)),
        Type::Map(element) => format!("map<{}>", shape(element)),
        Type::Int | Type::Float => "number".to_owned(),
        text if text.is_text() => "string".to_owned(),
        other => other.to_string(),
    }
}

/// Whether configurations and state have it in another shape, for a reason other than the provider's style.
pub fn is_retyped(old: &Node, new: &Node) -> bool {
    old.shape() != new.shape() && shape(&old.field.ty) != shape(&new.field.ty)
}

pub fn is_fixed(change: &Change) -> bool {
    matches!(change, Change::Replace | Change::Refuse)
}

fn shared_type(file: &str) -> Option<&str> {
    let inside = file.splitn(3, '/').nth(2)?.strip_prefix("types/")?;
    Some(inside.rsplit('/').next()?.rsplit_once('.')?.0)
}

pub fn resource_spot(resource: &Resource) -> Spot {
    let prefix = crate::terraform::schema::prefix(resource.kind);
    Spot {
        subject: format!("{prefix}{}", resource.name),
        file: resource.site.file.to_string(),
        place: format!("{prefix}{}", resource.type_name),
        formerly: None,
    }
}

pub fn provider_spot(provider: &Provider) -> Spot {
    Spot {
        subject: "provider".to_owned(),
        file: format!("specs/{}/provider.yaml", provider.name),
        place: format!("provider.{}", provider.name),
        formerly: None,
    }
}
