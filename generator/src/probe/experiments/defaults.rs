//! Does the server fill in a field that was left unset?

use crate::model::Mode;
use crate::probe::finding::{Edit, Finding, Report};
use crate::probe::lab::Trial;

/// Looks at the fields below `within`, which were unset before as well or have only just come to be.
pub fn examine(report: &mut Report, trial: &Trial, within: &[String]) {
    for gap in trial.gaps_in(within).filter(|gap| gap.wanted.is_null() && gap.field.mode == Mode::Optional) {
        let names: Vec<&str> =
            gap.keys.iter().map(String::as_str).filter(|key| key.parse::<usize>().is_err()).collect();
        let finding = Finding::new(
            format!("`{}` gets a value from the server when it is unset", names.join(".")),
            trial.evidence(gap.field),
        );
        report.add(finding.remedy([Edit::set(&gap.field.site, "computed", true)]));
    }
}
