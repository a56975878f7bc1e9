//! How resources relate, which shows in their paths.

use crate::model::{Call, Expr, Kind, Provider, Resource, Space};

/// A resource that must exist before another can be created or read.
pub struct Parent<'a> {
    pub resource: &'a Resource,
    /// Pairs of the child's field and the parent's field that it repeats.
    pub shared: Vec<(&'a str, &'a str)>,
    /// How many segments of the child's first path are the parent's address; 0 if the child finds it in a list.
    pub segments: usize,
}

/// The managed resource that is read at the longest start of this one's path. For a data source, that
/// may be the whole path: the resource that it looks up.
pub fn parent<'a>(provider: &'a Provider, child: &'a Resource) -> Option<Parent<'a>> {
    let call = child.first_call()?;
    if let Some(listed) = collected(provider, child).filter(|_| !call.matching.is_empty()) {
        let mut shared = shared_fields(call, listed.first_call()?);
        shared.extend(call.matching.iter().filter_map(|(path, value)| {
            let theirs = listed.object.fields.iter().find(|field| field.wire.read.as_ref() == Some(path));
            Some((field_name(value)?, theirs.or_else(|| listed.object.field(field_name(value)?))?.name.as_str()))
        }));
        return Some(Parent { resource: listed, shared, segments: 0 });
    }
    let own = call.shape();
    let candidates =
        managed_along(provider, &own).filter(|resource| !std::ptr::eq(*resource, child)).filter_map(|resource| {
            let read =
                resource.read_call().filter(|read| read.endpoint == call.endpoint && read.matching.is_empty())?;
            let theirs = read.shape();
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
    let call = source.read_call().filter(|_| source.kind != Kind::Resource)?;
    let own = call.shape();
    managed_along(provider, &own).find(|resource| {
        let (Some(create), Some(read)) = (resource.first_call(), resource.read_call()) else { return false };
        let (created_at, read_at) = (create.shape(), read.shape());
        read.endpoint == call.endpoint
            && match read_at.split_last() {
                _ if !read.matching.is_empty() => own == read_at,
                Some((last, above)) if last == "{}" && own == above => true,
                _ => own == created_at && own != read_at,
            }
    })
}

fn managed_along<'a>(provider: &'a Provider, shape: &[String]) -> impl Iterator<Item = &'a Resource> + use<'a> {
    provider.paths.along(shape).into_iter().map(|position| &provider.resources[position])
}

fn shared_fields<'a>(child: &'a Call, parent: &'a Call) -> Vec<(&'a str, &'a str)> {
    let in_path = parent.shape().concat().matches('{').count();
    let pairs = child.path.values().zip(parent.path.values()).take(in_path);
    pairs.filter_map(|(own, theirs)| field_name(own).zip(field_name(theirs))).collect()
}

fn field_name(value: &Expr) -> Option<&str> {
    let reference = value.refs().into_iter().next()?;
    (reference.space == Space::New && !reference.path.contains('.')).then_some(reference.path.as_str())
}
