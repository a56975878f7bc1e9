//! Puts into a reply the values that a step's `set` takes from it.

use specform_core::template;

use super::seed;
use crate::mock::message::Reply;
use crate::mock::record::Record;
use crate::mock::{json, shape};
use crate::model::{ApiPath, Call, Expr, Function, Json, Resource, Space, Step};

pub(super) fn reveal(step: &Step, call: &Call, resource: &Resource, record: &Record, reply: &mut Json) {
    for (name, expr) in &step.set {
        let Some(source) = expr.refs().into_iter().find(|source| source.space == Space::Reply) else { continue };
        let Ok(path) = ApiPath::parse(&source.path) else { continue };
        let path = call.select.clone().unwrap_or_default().join(&path);
        let Some(field) = resource.object.field(name).filter(|_| !json::has(reply, &path)) else { continue };
        let known = record.value(resource, name).map(|text| shape::typed(field, &text));
        json::put(reply, &path, known.unwrap_or_else(|| shape::made_up(field, seed(record), true)));
    }
}

/// Those that it takes from a header, or that are the whole reply.
pub(super) fn reveal_outside_json(step: &Step, resource: &Resource, record: &Record, reply: Reply) -> Reply {
    let known = step.set.iter().filter_map(|(name, expr)| Some((expr, record.value(resource, name)?)));
    known.fold(reply, |reply, (expr, value)| with_value(reply, expr, &value))
}

fn with_value(reply: Reply, expr: &Expr, value: &str) -> Reply {
    match expr {
        Expr::Call(Function::Reply, _) => Reply { headers: reply.headers, ..Reply::text(reply.status, value) },
        Expr::Call(Function::Header, arguments) => match &arguments[..] {
            // A waiter's header is taken.
            [Expr::Literal(Json::String(name))] if reply.headers.iter().all(|(taken, _)| taken != name) => {
                reply.with(name, value)
            }
            _ => reply,
        },
        Expr::Call(Function::Name, link) => link.iter().fold(reply, |reply, link| match link {
            Expr::Call(Function::Header, _) => with_value(reply, link, &format!("/{}", template::escape(value))),
            _ => reply,
        }),
        other => other.children().into_iter().fold(reply, |reply, part| with_value(reply, part, value)),
    }
}
