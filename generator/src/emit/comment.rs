//! Any description as a doc comment that holds no code block, link or HTML.

use proc_macro2::TokenStream;
use quote::quote;

/// The paragraphs of these texts, each on one line.
pub fn doc<'a>(texts: impl IntoIterator<Item = &'a str>) -> TokenStream {
    let paragraphs = texts.into_iter().flat_map(paragraphs).map(|paragraph| format!(" {}", escaped(&paragraph)));
    let lines = paragraphs.flat_map(|paragraph| [String::new(), paragraph]).skip(1);
    quote!(#(#[doc = #lines])*)
}

fn paragraphs(text: &str) -> Vec<String> {
    let is_plain = |character: &char| {
        !character.is_control() && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut paragraphs: Vec<Vec<String>> = vec![Vec::new()];
    for line in text.lines().map(str::trim) {
        if line.is_empty() || line.starts_with("- ") || line.starts_with("* ") {
            paragraphs.push(Vec::new());
        }
        let words = line.split_whitespace().map(|word| word.chars().filter(is_plain).collect::<String>());
        paragraphs.last_mut().expect("it starts with one").extend(words.filter(|word| !word.is_empty()));
    }
    paragraphs.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
}

/// Code spans stay if their backticks pair up one to one.
fn escaped(line: &str) -> String {
    let has_spans = line.matches('`').count().is_multiple_of(2) && !line.contains("``");
    let (mut result, mut in_span) = (String::new(), false);
    for (index, character) in line.char_indices() {
        // Rustdoc warns of a bare URL.
        let is_special = "\\`[]<>~#".contains(character) || line[index..].starts_with("://");
        if character == '`' && has_spans {
            in_span = !in_span;
        } else if !in_span && is_special {
            result.push('\\');
        }
        result.push(character);
    }
    result
}
