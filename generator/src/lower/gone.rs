//! Lowers the condition under which a read's reply means that the object is gone.

use super::Lowering;
use super::typing::View;
use crate::model::*;
use crate::problem::Site;

impl Lowering<'_> {
    pub(super) fn gone(&mut self, text: &Option<String>, view: View, site: &Site) -> Option<Gone> {
        let condition = self.condition(text, site)?;
        let spaces = &[Space::New, Space::Old, Space::Provider, Space::Reply];
        self.check_condition(Some(&condition), View { spaces, ..view }, site);
        let Some(mut statuses) = statuses_in(&condition) else {
            let help = "name each status, as in `status() == 403` or `status() in [400, 403]`";
            self.problem(site, "this could take any failure for the object being gone", help);
            return None;
        };
        statuses.retain(|status| *status >= 400);
        for status in statuses.iter().filter(|status| matches!(status, 408 | 429 | 500..)) {
            let message = format!("a {status} is a failure of the server, which says nothing of the object");
            self.problem(site, message, "read the object from a list with `where`, or in a hook");
        }
        Some(Gone { condition, statuses })
    }
}

/// The statuses that a condition names. None if it uses the status in any other way.
fn statuses_in(condition: &Expr) -> Option<Vec<u16>> {
    let status = |value: &Expr| match value {
        Expr::Literal(number) => number.as_u64()?.try_into().ok(),
        _ => None,
    };
    let is_status = |value: &Expr| matches!(value, Expr::Call(Function::Status, _));
    match condition {
        Expr::Binary(left, Operator::Equal, right) if is_status(left) => Some(vec![status(right)?]),
        Expr::Binary(left, Operator::In, right) if is_status(left) && matches!(**right, Expr::List(_)) => {
            right.children().into_iter().map(status).collect()
        }
        Expr::Binary(left, Operator::And | Operator::Or, right) => {
            Some([statuses_in(left)?, statuses_in(right)?].concat())
        }
        other => (!other.any(&is_status)).then(Vec::new),
    }
}
