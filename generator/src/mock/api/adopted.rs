//! Objects that come with their parent, which a resource with `adopt_if: "true"` takes over.

use super::{Api, Fit};
use crate::mock::route::Role;
use crate::model::{Expr, Kind};

impl Fit<'_> {
    fn is_always_there(&self) -> bool {
        self.resource.lifecycle.adopt_if == Some(Expr::Literal(true.into()))
    }

    /// Resources that take over what is at one path are views of one object.
    pub(super) fn shares_object_with(&self, other: &Fit) -> bool {
        self.route.resource == other.route.resource || (self.is_always_there() && other.is_always_there())
    }
}

impl Api {
    /// Makes such an object when a request first needs it.
    pub(super) fn supply_adopted(&mut self, fits: &[Fit]) {
        let Some(fit) = fits.iter().find(|fit| fit.is_always_there() && fit.route.role != Role::Look) else { return };
        // A resource that creates its object at the same path must first see that nothing is there.
        let checks_absence =
            |fit: &Fit| fit.route.role == Role::Read && fit.resource.kind == Kind::Resource && !fit.is_always_there();
        if !fits.iter().any(|fit| checks_absence(fit) || self.find(fit).is_some())
            && let Ok(parent) = self.parent(fit)
        {
            self.make_up(fit, parent);
        }
    }
}
