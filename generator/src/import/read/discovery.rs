//! Google's Discovery documents.

use super::documents::{Documents, Node};
use super::schema::Schemas;
use crate::import::api::{Api, Call, Location, Method, Parameter, Scheme};
use crate::import::words::singular;

pub fn read(documents: &Documents) -> Api {
    let root = documents.root();
    let mut schemas = Schemas::new(documents);
    let mut api = Api {
        title: root.text("title").to_owned(),
        version: root.text("version").to_owned(),
        server: format!("{}{}", root.text("rootUrl"), root.text("servicePath")),
        auth: vec![if root.text("rootUrl").contains(".googleapis.com") { Scheme::Google } else { Scheme::Bearer }],
        ..Api::default()
    };
    let mut groups = vec![root];
    while let Some(group) = groups.pop() {
        api.calls.extend(group.get("methods").entries().filter_map(|(_, method)| read_call(&mut schemas, method)));
        let inner: Vec<Node> = group.get("resources").entries().map(|(_, inner)| inner).collect();
        groups.extend(inner.into_iter().rev());
    }
    schemas.finish(api)
}

fn read_call<'a>(schemas: &mut Schemas<'a>, method: Node<'a>) -> Option<Call> {
    let verb = Method::ALL.into_iter().find(|verb| verb.key().eq_ignore_ascii_case(method.text("httpMethod")))?;
    let mut call = Call::new(verb, method.text(if method.has("flatPath") { "flatPath" } else { "path" }));
    call.full_names = method.text("path").contains("{+");
    call.prose = method.text("description").to_owned();
    call.deprecated = method.flag("deprecated");
    if call.full_names {
        // A flat path calls each parameter after its collection: `projects/{projectsId}`.
        for parameter in &mut call.route.parameters {
            *parameter = singular(parameter.strip_suffix("Id").unwrap_or(parameter));
        }
    }
    for (name, parameter) in method.get("parameters").entries() {
        let place = if parameter.text("location") == "path" { Location::Path } else { Location::Query };
        if place == Location::Query || !call.full_names {
            call.parameters.push(Parameter { name: name.to_owned(), place, member: schemas.member(parameter) });
        }
    }
    [call.body, call.reply] =
        ["request", "response"].map(|key| method.has(key).then(|| schemas.shape(method.get(key))));
    Some(call)
}
