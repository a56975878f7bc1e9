//! `at`: fields that users write elsewhere than they are declared, and that keep their place in the API's object.

use std::sync::Arc;

use super::Lowering;
use super::object::api_paths;
use crate::model::{ApiPath, ApiStep, Field, Object, Type};
use crate::problem::{Problem, Site, suggest};
use crate::spec;

pub(super) struct Moved {
    /// The field under its new name, with the companions and rules that its options bring.
    members: Object,
    /// The names of its new parents.
    parents: Vec<String>,
    site: Site,
}

impl Lowering<'_> {
    pub(super) fn set_aside(&mut self, mut field: Field, written: &spec::Field, path: &str) {
        let site = field.site.clone();
        let mut parents: Vec<String> = path.split('.').map(str::to_owned).collect();
        field.name = parents.pop().unwrap_or_default();
        self.check_name(&field.name, &site.at("at"));
        let mut members = Object::default();
        self.add_lowered(&mut members, field, written);
        self.moved.push(Moved { members, parents, site });
    }

    /// Puts the fields that were set aside in a file into the file's own object.
    pub(super) fn place_moved(&mut self, top: &mut Object, site: &Site) {
        let moved: Vec<Moved> = self.moved.extract_if(.., |moved| moved.site.file == site.file).collect();
        let holders: Vec<&Object> = moved.iter().map(|moved| &moved.members).chain([&*top]).collect();
        let starts: Vec<ApiPath> = moved.iter().map(|moved| old_start(&holders, &moved.site)).collect();
        let mut moved: Vec<(Moved, ApiPath)> = moved.into_iter().zip(starts).collect();
        // A new parent may itself have moved.
        moved.sort_by_key(|(moved, _)| moved.parents.len());
        for (moved, start) in moved {
            self.problems.extend(place(top, moved, &start).err());
        }
    }
}

/// Where in the API's object the paths of the field that is declared at `site` start.
fn old_start(holders: &[&Object], site: &Site) -> ApiPath {
    let mut parents = Vec::new();
    for holder in holders {
        holder.walk(&mut |_, field| {
            if field.site.file == site.file && field.site != *site && site.keys.starts_with(&field.site.keys) {
                parents.push((field.site.keys.len(), members_start(field)));
            }
        });
    }
    parents.sort();
    parents.dedup();
    parents.iter().fold(ApiPath::default(), |start, (_, path)| start.join(path))
}

fn members_start(parent: &Field) -> ApiPath {
    let mut start = parent.wire.send.clone().or(parent.wire.read.clone()).unwrap_or_else(|| ApiPath::key(&parent.name));
    start.0.extend((!matches!(parent.ty, Type::Object(_))).then_some(ApiStep::Each));
    start
}

fn place(top: &mut Object, moved: Moved, old_start: &ApiPath) -> Result<(), Problem> {
    let Moved { mut members, parents, site } = moved;
    let problem = |message: String, help: &str| Problem::new(&site.at("at"), message, help);
    let (owner, mut parent, mut start) = (top.owner.clone(), top, ApiPath::default());
    for name in &parents {
        let help = suggest(name, parent.fields.iter().map(|field| &field.name));
        let field = parent.fields.iter_mut().find(|field| field.name == *name);
        let field = field.ok_or_else(|| problem(format!("there is no field `{name}` to move it into"), &help))?;
        start = start.join(&members_start(field));
        let inner = object_in(&mut field.ty).filter(|inner| inner.owner == owner).ok_or_else(|| {
            let help = "give it `fields`; to add to a shared type, name that in `include` and not in `type`";
            problem(format!("`{name}` is not an object that this file declares"), help)
        })?;
        parent = Arc::make_mut(inner);
    }

    let lists = |path: &ApiPath| path.0.iter().filter(|step| **step == ApiStep::Each).count();
    if lists(&start) != lists(old_start) {
        return Err(problem("a field cannot move into a list or out of one".to_owned(), "declare it at its new place"));
    }
    for path in api_paths(&mut members) {
        let whole = old_start.join(path);
        let rest = whole.0.strip_prefix(start.0.as_slice()).ok_or_else(|| {
            let help = "give the new parent `api: .`, and its other members their whole paths";
            problem(format!("the API has it at `{whole}`, which is outside its new parent's `{start}`"), help)
        })?;
        *path = ApiPath(rest.to_vec());
    }
    if let Some(twice) = members.fields.iter().find(|field| parent.field(&field.name).is_some()) {
        return Err(problem(
            format!("there is a field `{}` there already", twice.name),
            "rename or remove one of them",
        ));
    }
    parent.fields.extend(members.fields);
    parent.rules.extend(members.rules);
    Ok(())
}

fn object_in(ty: &mut Type) -> Option<&mut Arc<Object>> {
    match ty {
        Type::Object(object) => Some(object),
        Type::List(element) | Type::Set(element) | Type::Map(element) => object_in(element),
        _ => None,
    }
}
