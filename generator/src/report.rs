//! Shows problems, each with its file, line, source and likely fix.

use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::load::yaml::{self, Outline};
use crate::load::{SPEC_LIMIT, Sources};
use crate::problem::Problem;

/// How much of a long line is shown on each side of the fault, in bytes.
const CONTEXT: usize = 200;

/// Everything that is wrong with a project's specs, by file and line.
pub struct Report {
    entries: Vec<Entry>,
}

struct Entry {
    problem: Problem,
    excerpt: Option<Excerpt>,
}

struct Excerpt {
    line: usize,
    text: String,
    span: Range<usize>,
}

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

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.entries.iter().map(|entry| &entry.problem)
    }

    /// The text with a terminal's colours. `Display` gives it without.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let mut text = String::new();
        for entry in &self.entries {
            text += &renderer.render(&[entry.group()]);
            text += "\n\n";
        }
        let summary = format!("the specs have {}", crate::counted(self.entries.len(), "problem"));
        text + &renderer.render(&[Group::with_title(Level::ERROR.primary_title(summary))])
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(&Renderer::plain()))
    }
}

/// So that a test's `unwrap` shows what a user would see.
impl fmt::Debug for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{self}")
    }
}

impl Entry {
    fn group(&self) -> Group<'_> {
        let Problem { site, message, help } = &self.problem;
        let title = Level::ERROR.primary_title(message);
        let group = match &self.excerpt {
            Some(Excerpt { line, text, span }) => {
                let path = (site.keys.len() > 1).then(|| site.keys.join("."));
                let mark = AnnotationKind::Primary.span(span.clone()).label(path);
                title.element(Snippet::source(text).path(&*site.file).line_start(*line).annotation(mark))
            }
            None => title.element(Origin::path(&*site.file)),
        };
        group.elements((!help.is_empty()).then(|| Level::HELP.message(help)))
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
