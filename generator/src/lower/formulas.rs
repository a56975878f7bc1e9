//! Lowers `read_as` and `send_to`, the formulas between a field and the API's object.

use super::Lowering;
use crate::model::*;
use crate::problem::Site;
use crate::spec;

impl Lowering<'_> {
    pub(super) fn read_as(&mut self, written: &spec::Field, field: &Field, site: &Site) -> Option<Expr> {
        let formula = self.first_case(&written.read_as, site)?;
        let help = format!("name `{}`, `reply.PATH`, a setting, or a field of the resource as `root.NAME`", field.name);
        self.check_unseen(&formula, |it| is_own_value(it, field), &help, site);
        Some(formula)
    }

    pub(super) fn send_to(&mut self, written: &spec::Field, site: &Site) -> Vec<(ApiPath, Expr)> {
        let mut entries = Vec::new();
        for (path, formula) in self.named_cases(&written.send_to, site) {
            let site = site.at(&path);
            let help = "name it from the resource, as in `old.root.NAME` or `changed(root.NAME)`";
            self.check_unseen(&formula, |it| it.space == Space::New, help, &site);
            entries.push((self.api_path(&path, &site), formula));
        }
        entries
    }

    /// A mapping sees values, and not how its own object was configured or stored, nor the reply's head.
    fn check_unseen(&mut self, formula: &Expr, is_seen: impl Fn(&Ref) -> bool, help: &str, site: &Site) {
        let is_near = |it: &&Ref| it.space.has_fields() && !it.root;
        let is_unseen = |part: &Expr| match part {
            Expr::Ref(reference) => is_near(&reference) && !is_seen(reference),
            Expr::Call(Function::Changed | Function::Configured | Function::Added | Function::Removed, _) => {
                part.refs().iter().any(is_near)
            }
            Expr::Call(function, _) => function.needs_reply() && *function != Function::Reply,
            _ => false,
        };
        let mut waiting = vec![formula];
        while let Some(part) = waiting.pop() {
            if is_unseen(part) {
                return self.problem(site, format!("`{part}` is not available here"), help);
            }
            waiting.extend(part.children());
        }
    }
}

/// Whether it names what was read for the field, or a part of that.
pub(super) fn is_own_value(reference: &Ref, field: &Field) -> bool {
    reference.space == Space::New && !reference.root && reference.path.split('.').next() == Some(&field.name)
}

pub(super) fn is_about_reply(part: &Expr) -> bool {
    matches!(part, Expr::Ref(Ref { space: Space::Reply, .. }) | Expr::Call(Function::Reply, _))
}
