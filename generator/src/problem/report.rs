//! Shows problems, each with its file, line, source and likely fix.

use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Problem;

/// Everything that is wrong with a project's specs, by file and line.
pub struct Report {
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub problem: Problem,
    pub excerpt: Option<Excerpt>,
}

pub(crate) struct Excerpt {
    pub line: usize,
    pub text: String,
    pub span: Range<usize>,
}

impl Report {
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
