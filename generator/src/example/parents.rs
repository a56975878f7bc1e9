//! How resources relate, which shows in their paths.

use crate::model::{Call, Expr, Kind, Method, Part, Provider, Resource, Space, Step};

/// A resource that must exist before another can be created or read.
pub struct Parent<'a> {
    pub resource: &'a Resource,
    /// Pairs of the child's field and the parent's field that it repeats.
    pub shared: Vec<(&'a str, &'a str)>,
    /// How many segments of the child's first path are the parent's address; 0 if the child finds it in a list.
    pub segments: usize,
}

/// The call that gives the object.
pub fn read_call(resource: &Resource) -> Option<&Call> {
    resource.lifecycle.read.iter().flat_map(Step::flattened).find_map(Step::call)
}

/// The create call, or else the read.
pub fn first_call(resource: &Resource) -> Option<&Call> {
    create_calls(resource).next().or_else(|| read_call(resource))
}

/// The calls that make the object. Shared steps may hold several, and reads between them.
pub fn create_calls(resource: &Resource) -> impl Iterator<Item = &Call> {
    let create = resource.lifecycle.create.iter();
    create.flat_map(|step| {
        let is_shared = step.call().is_none();
        step.flattened().into_iter().filter_map(Step::call).filter(move |call| !is_shared || call.method != Method::Get)
    })
}

/// The managed resource that is read at the longest start of this one's path. For a data source, that
/// may be the whole path: the resource that it looks up.
pub fn parent<'a>(provider: &'a Provider, child: &'a Resource) -> Option<Parent<'a>> {
    let call = first_call(child)?;
    if let Some(listed) = collected(provider, child).filter(|_| !call.matching.is_empty()) {
        let mut shared = shared_fields(call, first_call(listed)?);
        shared.extend(call.matching.iter().filter_map(|(path, value)| {
            let theirs = listed.object.fields.iter().find(|field| field.wire.read.as_ref() == Some(path));
            Some((field_name(value)?, theirs.or_else(|| listed.object.field(field_name(value)?))?.name.as_str()))
        }));
        return Some(Parent { resource: listed, shared, segments: 0 });
    }
    let own = shape(call);
    let candidates = managed(provider).filter(|resource| !std::ptr::eq(*resource, child)).filter_map(|resource| {
        let read = read_call(resource).filter(|read| read.endpoint == call.endpoint && read.matching.is_empty())?;
        let theirs = shape(read);
        let leads = match own.strip_prefix(theirs.as_slice())? {
            [] => child.kind != Kind::Resource,
            _ => theirs.last()? == "{}",
        };
        let parent = Parent { resource, shared: shared_fields(call, read), segments: theirs.len() };
        // A path that is one whole value could be any resource's, so only the name can tell.
        (leads && (resource.name == child.name || !theirs.contains(&"{+}".to_owned()))).then_some(parent)
    });
    candidates.min_by_key(|parent| std::cmp::Reverse(parent.segments))
}

/// The managed resource whose collection a data source lists.
pub fn collected<'a>(provider: &'a Provider, source: &Resource) -> Option<&'a Resource> {
    let call = read_call(source).filter(|_| source.kind != Kind::Resource)?;
    let own = shape(call);
    managed(provider).find(|resource| {
        let (Some(create), Some(read)) = (first_call(resource), read_call(resource)) else { return false };
        let (created_at, read_at) = (shape(create), shape(read));
        read.endpoint == call.endpoint
            && match read_at.split_last() {
                _ if !read.matching.is_empty() => own == read_at,
                Some((last, above)) if last == "{}" && own == above => true,
                _ => own == created_at && own != read_at,
            }
    })
}

fn managed(provider: &Provider) -> impl Iterator<Item = &Resource> {
    provider.resources.iter().filter(|resource| resource.kind == Kind::Resource && resource.lifecycle.create.is_some())
}

fn shared_fields<'a>(child: &'a Call, parent: &'a Call) -> Vec<(&'a str, &'a str)> {
    let in_path = shape(parent).concat().matches('{').count();
    let pairs = child.path.values().zip(parent.path.values()).take(in_path);
    pairs.filter_map(|(own, theirs)| field_name(own).zip(field_name(theirs))).collect()
}

fn field_name(value: &Expr) -> Option<&str> {
    let reference = value.refs().into_iter().next()?;
    (reference.space == Space::New && !reference.path.contains('.')).then_some(reference.path.as_str())
}

/// The segments of a path, without its query or the names in its placeholders.
fn shape(call: &Call) -> Vec<String> {
    let parts = call.path.0.iter().map(|part| match part {
        Part::Text(text) => text.as_str(),
        Part::Value(_) => "{}",
        Part::Segments(_) => "{+}",
    });
    let text: String = parts.collect();
    text.split('?').next().unwrap_or_default().trim_matches('/').split('/').map(str::to_owned).collect()
}
