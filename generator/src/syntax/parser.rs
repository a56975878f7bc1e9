//! Reads a condition or a placeholder. From loosest to tightest: `or`, `and`, `not`, comparisons, `??`.

use serde_json::Value as Json;

use super::{Expr, Function, MAX_NESTING, Operator, Ref};
use crate::problem::suggest;

/// Operators chain into a tree as deep as they are many, which everything after recurses over.
const MAX_OPERANDS: usize = 200;

impl Expr {
    pub fn parse(text: &str) -> Result<Expr, String> {
        let mut parser = Parser { rest: text, depth: 0, operands: 0 };
        let expr = parser.or()?;
        match parser.rest.trim() {
            "" => Ok(expr),
            rest if rest.starts_with("&&") || rest.starts_with("||") => Err("write `and` and `or` as words".to_owned()),
            rest if rest.starts_with('=') => Err("write `==` to compare".to_owned()),
            rest => Err(format!("`{rest}` is left over")),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    operands: usize,
}

type Parsed = Result<Expr, String>;

fn in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '-' | '@' | '$')
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(token);
        let after = after.filter(|after| !(token.starts_with(in_word) && after.starts_with(in_word)));
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn chain(&mut self, operators: &[Operator], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator.symbol())) {
            left = left.binary(*operator, operand(self)?);
        }
        Ok(left)
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(format!("it nests more than {MAX_NESTING} deep"));
        }
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn or(&mut self) -> Parsed {
        self.chain(&[Operator::Or], |parser| parser.chain(&[Operator::And], Self::not))
    }

    fn not(&mut self) -> Parsed {
        use Operator::*;
        if self.eat("not") {
            return Ok(Expr::Not(Box::new(self.nested(Self::not)?)));
        }
        let comparisons = [Equal, NotEqual, LessOrEqual, GreaterOrEqual, Less, Greater, In];
        self.chain(&comparisons, |parser| parser.chain(&[Fallback], Self::operand))
    }

    fn operand(&mut self) -> Parsed {
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            return Err(format!("it has more than {MAX_OPERANDS} parts"));
        }
        if self.eat("(") {
            let inner = self.nested(Self::or)?;
            return if self.eat(")") { Ok(inner) } else { Err("a `)` is missing".to_owned()) };
        }
        if self.eat("[") {
            return self.list("]").map(Expr::List);
        }
        if let Some(quote) = ["'", "\""].into_iter().find(|quote| self.eat(quote)) {
            let (text, rest) = self.rest.split_once(quote).ok_or("a quote is never closed")?;
            self.rest = rest;
            return Ok(Expr::Literal(text.into()));
        }
        let word = self.word()?;
        if self.eat("(") {
            let function = Function::all().find(|function| function.name() == word);
            let help =
                || format!("there is no function `{word}`; {}", suggest(&word, Function::all().map(Function::name)));
            return Ok(Expr::Call(function.ok_or_else(help)?, self.list(")")?));
        }
        Ok(word.parse::<Json>().map_or_else(|_| Expr::Ref(Ref::parse(&word)), Expr::Literal))
    }

    /// A name, a number, or a path with any brackets in it.
    fn word(&mut self) -> Result<String, String> {
        let text = self.rest.trim_start();
        let mut rest = text.trim_start_matches(in_word);
        if rest.len() == text.len() {
            return Err(if text.is_empty() {
                "a value is missing".to_owned()
            } else {
                format!("a value is missing before `{text}`")
            });
        }
        while rest.starts_with('[') {
            rest = rest.split_once(']').ok_or("a `]` is missing")?.1.trim_start_matches(in_word);
        }
        self.rest = rest;
        Ok(text[..text.len() - rest.len()].to_owned())
    }

    fn list(&mut self, close: &str) -> Result<Vec<Expr>, String> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(format!("a `,` or `{close}` is missing"));
            }
            items.push(self.nested(Self::or)?);
        }
        Ok(items)
    }
}
