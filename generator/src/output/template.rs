//! Renders the files in `templates/`.

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};

/// The text of a file in `templates/`.
macro_rules! template {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARRIED"), "/templates/", $path))
    };
}
pub(crate) use template;

/// An environment in which a line that holds only a tag leaves nothing, nothing is escaped, and `banner` is defined.
pub fn environment() -> Environment<'static> {
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build();
    let mut environment = Environment::new();
    environment.set_syntax(syntax.expect("the delimiters are the default ones"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.add_global("banner", crate::BANNER);
    environment
}

pub fn render(template: &str, context: Value) -> String {
    environment().render_str(template, context).expect("the templates are valid")
}
