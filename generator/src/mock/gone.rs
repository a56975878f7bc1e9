//! The answer that a lifecycle's `gone` describes.

use super::message::Reply;
use super::write::implied;
use super::{head, json};
use crate::model::{ApiPath, Call, Expr, Function, Gone, Json, Operator, Space};

/// None if the condition is met by a 404, or is too involved to be met for certain.
pub fn reply(gone: &Gone, read: &Call) -> Option<Reply> {
    let (mut status, mut body) = (200, Json::Null);
    meet(&gone.condition, &mut status, &mut body)?;
    if matches!(status, 404 | 410) {
        return None;
    }
    let whole = if status < 400 && !body.is_null() { json::wrapped(read.select.as_ref(), body) } else { body };
    Some(if whole.is_null() && status < 400 { Reply::text(status, "") } else { Reply::json(status, &whole) })
}

fn meet(condition: &Expr, status: &mut u16, body: &mut Json) -> Option<()> {
    match condition {
        Expr::Binary(left, Operator::Or, _) => meet(left, status, body),
        Expr::Binary(left, Operator::And, right) => meet(left, status, body).and_then(|()| meet(right, status, body)),
        Expr::Binary(left, ..) if matches!(**left, Expr::Call(Function::Status, _)) => {
            *status = head::status(condition)?;
            Some(())
        }
        empty if ["not set(reply())", "count(reply()) == 0"].contains(&empty.to_string().as_str()) => Some(()),
        other => {
            let [(reference, value)] = &implied(other, true)[..] else { return None };
            let path = ApiPath::parse(&reference.path).ok().filter(|_| reference.space == Space::Reply)?;
            json::put(body, &path, value.clone());
            Some(())
        }
    }
}
