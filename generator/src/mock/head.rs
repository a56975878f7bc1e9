//! Gives a reply the status and the headers that a step's `until` waits for.

use super::json;
use super::message::Reply;
use crate::model::{Expr, Function, Json, Operator};

pub fn with_headers(reply: Reply, condition: &Expr) -> Reply {
    wanted(condition, Function::Header).into_iter().fold(reply, |reply, (arguments, value)| match arguments {
        [Expr::Literal(Json::String(name))] => reply.with(name, json::text(&value).unwrap_or_default()),
        _ => reply,
    })
}

pub fn status(condition: &Expr) -> Option<u16> {
    wanted(condition, Function::Status).first()?.1.as_u64()?.try_into().ok()
}

/// The arguments of each call of a function, and a result that makes the condition hold, as far as it is that plain.
fn wanted(condition: &Expr, function: Function) -> Vec<(&[Expr], Json)> {
    let (call, value) = match condition {
        Expr::Binary(left, Operator::And, right) => return [wanted(left, function), wanted(right, function)].concat(),
        Expr::Binary(left, Operator::Or, _) => return wanted(left, function),
        Expr::Binary(left, Operator::Equal | Operator::In, right) => {
            let Expr::Literal(first) = right.children().first().copied().unwrap_or(right) else { return Vec::new() };
            (Some(&**left), first.clone())
        }
        Expr::Call(Function::Set, arguments) => (arguments.first(), "mock".into()),
        _ => return Vec::new(),
    };
    match call {
        Some(Expr::Call(called, arguments)) if *called == function => vec![(arguments, value)],
        _ => Vec::new(),
    }
}
