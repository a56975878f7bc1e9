//! Text with placeholders: `projects/{project}/clusters/{name}`.

use std::fmt;

use specform_core::template::{self, Piece};

use super::Expr;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    /// `{value}`: in a path, one escaped segment.
    Value(Expr),
    /// `{+value}`: in a path, it keeps its slashes.
    Segments(Expr),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Template(pub Vec<Part>);

impl Template {
    /// `{{` and `}}` stand for braces.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut template = Template::default();
        for piece in template::parse(text) {
            template.push(match piece? {
                Piece::Text(text) => Part::Text(text.to_owned()),
                Piece::Placeholder { name, slashes: true } => Part::Segments(Expr::parse(name)?),
                Piece::Placeholder { name, slashes: false } => Part::Value(Expr::parse(name)?),
            });
        }
        Ok(template)
    }

    /// Appends a part, joining text to text.
    pub fn push(&mut self, part: Part) {
        match (self.0.last_mut(), part) {
            (_, Part::Text(text)) if text.is_empty() => {}
            (Some(Part::Text(last)), Part::Text(text)) => last.push_str(&text),
            (_, part) => self.0.push(part),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &Expr> {
        self.0.iter().filter_map(|part| match part {
            Part::Text(_) => None,
            Part::Value(value) | Part::Segments(value) => Some(value),
        })
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        self.0.iter_mut().filter_map(|part| match part {
            Part::Text(_) => None,
            Part::Value(value) | Part::Segments(value) => Some(value),
        })
    }

    /// As a value: a lone placeholder keeps its type, and plain text is a literal.
    pub fn into_expr(self) -> Expr {
        match self.0.as_slice() {
            [] => Expr::Literal("".into()),
            [Part::Text(text)] => Expr::Literal(text.as_str().into()),
            [Part::Value(value)] => value.clone(),
            _ => Expr::Text(self),
        }
    }
}

impl fmt::Display for Template {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Text(text) => out.write_str(&text.replace('{', "{{").replace('}', "}}")),
            Part::Value(value) => write!(out, "{{{value}}}"),
            Part::Segments(value) => write!(out, "{{+{value}}}"),
        })
    }
}
