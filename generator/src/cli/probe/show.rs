//! What `specform probe` prints.

use std::io::{IsTerminal, Write};

use crate::model::Resource;
use crate::probe::corrections::Corrections;
use crate::probe::lab::Lab;

/// The most characters in a line of evidence.
pub const MAX_SHOWN: usize = 300;

/// On a terminal one line shows the present step. In a log the steps follow each other.
pub fn progress(resource: &Resource) -> impl FnMut(&str) {
    let (is_terminal, name) = (std::io::stderr().is_terminal(), resource.type_name.clone());
    let mut start = format!("Probing {name}:");
    move |step| {
        let text = if is_terminal {
            format!("\rProbing {name}: {step:40}")
        } else {
            format!("{} {step},", std::mem::take(&mut start))
        };
        let _ = std::io::stderr().write_all(text.as_bytes());
    }
}

/// Shows the findings that correct a spec. Gives their number, and the text of the others.
pub fn correct(lab: &mut Lab, corrections: &mut Corrections) -> (usize, Vec<String>) {
    let (mut made, mut remarks) = (0, Vec::new());
    for finding in std::mem::take(&mut lab.report.findings) {
        let evidence: String =
            finding.evidence.iter().map(|line| format!("\n    {}", clean(lab, line, MAX_SHOWN))).collect();
        let says = clean(lab, &finding.says, 10 * MAX_SHOWN);
        match corrections.make(&finding) {
            Ok(edits) => {
                made += 1;
                say!("  {says}.{evidence}");
                edits.iter().for_each(|edit| say!("    Edit {}", clean(lab, &edit.to_string(), 10 * MAX_SHOWN)));
            }
            Err(_) if finding.remedies.is_empty() => remarks.push(format!("  Note: {says}.{evidence}")),
            Err(why) => remarks.push(format!("  Note: {says}, and no edit puts that right: {why}.{evidence}")),
        }
    }
    lab.report.tested.iter().for_each(|site| corrections.confirm(site));
    remarks.extend(Some(format!("  Tried: {}", lab.report.tried.join(", "))).filter(|_| !lab.report.tried.is_empty()));
    (made, remarks)
}

pub fn show_untried(lab: &mut Lab) {
    for (what, why) in std::mem::take(&mut lab.report.untried) {
        say!("  Not tried: {}", clean(lab, &format!("{what}: {why}"), 2 * MAX_SHOWN).replace('\n', "\n    "));
    }
}

/// A server's text without secrets, and without what could drive a terminal. It is cut only once they are out.
pub fn clean(lab: &mut Lab, text: &str, most: usize) -> String {
    let text = lab.driver.redact(text).unwrap_or_else(|_| "(not shown, as it could hold a secret)".to_owned());
    let text = text.replace(|character: char| character.is_control() && character != '\n', " ");
    text.char_indices().nth(most).map_or(text.clone(), |(cut, _)| format!("{} ...", &text[..cut]))
}
