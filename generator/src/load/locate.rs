//! Finds the line of each problem.

use std::ops::Range;

use super::yaml::{self, Outline};
use super::{SPEC_LIMIT, Sources};
use crate::problem::Problem;
use crate::problem::report::{Entry, Excerpt, Report};

/// How much of a long line is shown on each side of the fault, in bytes.
const CONTEXT: usize = 200;

impl Report {
    pub fn new(sources: &Sources, mut problems: Vec<Problem>) -> Self {
        problems.sort();
        let mut entries = Vec::new();
        for problems in problems.chunk_by(|one, other| one.site.file == other.site.file) {
            let bytes = sources.files.get(&*problems[0].site.file).map_or(&[][..], Vec::as_slice);
            entries.extend(place(bytes, problems));
        }
        Report { entries }
    }
}

/// The problems of one file, in the order of their lines and each once.
fn place(bytes: &[u8], problems: &[Problem]) -> Vec<Entry> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let starts: Vec<usize> = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let is_yaml = ![".rs", ".tf"].iter().any(|extension| problems[0].site.file.ends_with(extension));
    let outline = yaml::decode(bytes, SPEC_LIMIT).and_then(|text| match is_yaml {
        true => yaml::parse(&text).map(|value| Outline::of(&text, &value)),
        false => Ok(Outline::default()),
    });
    let span_of = |problem: &Problem| match &outline {
        Ok(outline) => outline.span(&problem.site.keys),
        Err(error) => error.position.map(|(line, column)| {
            let start = starts.get(line - 1).copied().unwrap_or(text.len());
            let offset = text[start..].char_indices().nth(column - 1).map_or(text.len(), |(at, _)| start + at);
            // A fault at the very end is shown on the last line that has text.
            let offset = offset.min(text.trim_end().len());
            offset..offset
        }),
    };

    let mut placed: Vec<_> = problems.iter().map(|problem| (span_of(problem), problem)).collect();
    placed.sort_by_key(|(span, problem)| (span.as_ref().map(|span| span.start), &problem.message));
    placed.dedup_by_key(|(span, problem)| (span.clone(), &problem.message));
    let entry = |(span, problem): (Option<Range<usize>>, &Problem)| Entry {
        problem: problem.clone(),
        excerpt: span.map(|span| excerpt(&text, &starts, span)),
    };
    placed.into_iter().map(entry).collect()
}

fn excerpt(text: &str, line_starts: &[usize], span: Range<usize>) -> Excerpt {
    let line = line_starts.partition_point(|start| *start <= span.start);
    let line_end = line_starts.get(line).map_or(text.len(), |next| next - 1);
    let start = text.floor_char_boundary(span.start.saturating_sub(CONTEXT)).max(line_starts[line - 1]);
    let end = text.floor_char_boundary(span.start + CONTEXT).min(line_end);
    let shown = text[start..end].trim_end_matches('\r');
    let inside = |offset: usize| (offset - start).min(shown.len());
    Excerpt { line, text: shown.to_owned(), span: inside(span.start)..inside(span.end) }
}
