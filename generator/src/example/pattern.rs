//! Text that matches a pattern and a length.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

use crate::model::Checks;

/// The characters to take from a class, most readable first.
const PREFERRED: &str = "abcdefABCDEF1234567890";

/// The preferred text, cut or padded to length; or else one built from the pattern.
pub fn fitting(preferred: &str, checks: &Checks, variant: usize) -> String {
    let lengths = checks.min_length.unwrap_or(0).max(1)..=checks.max_length.unwrap_or(usize::MAX);
    // The end is kept, since that is where variants differ.
    let excess = preferred.chars().count().saturating_sub(*lengths.end());
    let cut: String = preferred.chars().skip(excess).collect();
    let sized = format!("{cut:x<width$}", width = (*lengths.start()).min(u16::MAX.into()));

    let Some(pattern) = &checks.pattern else { return sized };
    let parsed = ParserBuilder::new().unicode(false).utf8(false).build().parse(pattern);
    let (Ok(regex), Some(tree)) =
        (regex_lite::Regex::new(pattern), parsed.ok().or_else(|| regex_syntax::parse(pattern).ok()))
    else {
        return sized;
    };
    let built = [1, 0].into_iter().chain(2..=*lengths.start()).flat_map(|repeats| {
        let tree = &tree;
        (0..4).map(move |branch| sample(tree, u32::try_from(repeats).unwrap_or(1), variant, branch + variant))
    });
    let mut candidates = [sized.clone(), sized.replace('-', "")].into_iter().chain(built);
    candidates.find(|text| lengths.contains(&text.chars().count()) && regex.is_match(text)).unwrap_or(sized)
}

fn sample(tree: &Hir, repeats: u32, variant: usize, branch: usize) -> String {
    let below = |inner| sample(inner, repeats, variant, branch);
    match tree.kind() {
        HirKind::Empty | HirKind::Look(_) => String::new(),
        HirKind::Literal(literal) => String::from_utf8_lossy(&literal.0).into_owned(),
        HirKind::Class(class) => {
            let ranges: Vec<(char, char)> = match class {
                Class::Unicode(class) => class.iter().map(|range| (range.start(), range.end())).collect(),
                Class::Bytes(class) => class.iter().map(|range| (range.start().into(), range.end().into())).collect(),
            };
            let allowed = |character: &char| ranges.iter().any(|(start, end)| (start..=end).contains(&character));
            let preferred = PREFERRED.chars().filter(allowed).cycle().nth(variant);
            preferred.or_else(|| ranges.iter().map(|range| range.0).cycle().nth(variant)).into_iter().collect()
        }
        HirKind::Repetition(repetition) => {
            below(&repetition.sub).repeat(repeats.clamp(repetition.min, repetition.max.unwrap_or(u32::MAX)) as usize)
        }
        HirKind::Capture(capture) => below(&capture.sub),
        HirKind::Concat(parts) => parts.iter().map(below).collect(),
        HirKind::Alternation(branches) => below(&branches[branch % branches.len()]),
    }
}
