//! Puts any text into Markdown so that it cannot affect the page around it.
//!
//! Descriptions are Markdown, so emphasis, links, lists and code keep working. HTML, headings and whatever is left
//! open are shown as written.

use std::fmt::Display;

/// A code span that shows any value on one line.
pub fn code(value: impl Display) -> String {
    let text = value.to_string().replace("\r\n", " ").replace(char::is_control, " ");
    let ticks = "`".repeat(longest_run(&text, '`') + 1);
    let padding = if text.is_empty() || text.starts_with('`') || text.ends_with('`') { " " } else { "" };
    format!("{ticks}{padding}{text}{padding}{ticks}")
}

/// A code block that holds any text.
pub fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(longest_run(text, '`').max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// Paragraphs, lists and code blocks, with no line break at the end.
pub fn blocks(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines =
        text.trim().lines().map(|line| line.replace(|character: char| character.is_control() && character != '\t', ""));
    let mut safe = Vec::new();
    while let Some(first) = lines.next() {
        let opening = first.trim_start();
        let mark = if opening.starts_with('~') { '~' } else { '`' };
        let language = opening.trim_start_matches(mark);
        let fence = &opening[..opening.len() - language.len()];
        if fence.len() < 3 || language.contains('`') {
            safe.push(line(&first));
            continue;
        }
        // Taken out of any list that it is in, since the end of the list would end the block early.
        let indent = &first[..first.len() - opening.len()];
        let closes =
            |line: &String| line.trim().starts_with(fence) && line.trim().chars().all(|character| character == mark);
        let body = lines.by_ref().take_while(|line| !closes(line));
        let body: Vec<String> = body.map(|line| line.strip_prefix(indent).unwrap_or(&line).to_owned()).collect();
        safe.push(fenced(language.trim(), &body.join("\n")));
    }
    safe.join("\n")
}

/// One line of a paragraph or list.
pub fn line(text: &str) -> String {
    let text = text.trim_end();
    // A list item or quotation may hold anything that a page may.
    let content =
        text.trim_start_matches(|character: char| " \t>-+*.)".contains(character) || character.is_ascii_digit());
    let (markers, mut rest) = text.split_at(text.len() - content.len());
    if !text.is_empty() && !content.contains(|character: char| !"=_-* \t".contains(character)) {
        // It would be a rule, or would make a heading of the line above.
        return text.replace('-', "\\-").replace('=', "\\=").replace('_', "\\_").replace('*', "\\*");
    }
    let mut safe = markers.to_owned();
    if rest.starts_with('#') || (rest.starts_with('[') && (rest.contains("]:") || !rest.contains(']'))) {
        safe.push('\\');
    }
    let mut has_link = false;
    while let Some(character) = rest.chars().next() {
        let ticks = rest.len() - rest.trim_start_matches('`').len();
        let kept = match character {
            '\\' => rest[1..].starts_with(|next: char| next.is_ascii_punctuation()).then_some(2),
            '`' => span_length(rest, ticks).filter(|length| !(has_link && rest[..*length].contains(')'))),
            '<' => autolink_length(rest),
            '~' if rest.starts_with("~~~") => None,
            other => Some(other.len_utf8()),
        };
        // A link's target is read before code is, and may end inside what looks like code.
        has_link |= rest.starts_with("](");
        let length = kept.unwrap_or(ticks.max(1));
        match kept {
            Some(_) => safe.push_str(&rest[..length]),
            None => safe.extend(rest[..length].chars().flat_map(|character| ['\\', character])),
        }
        rest = &rest[length..];
    }
    safe
}

/// The length of the code span that `text` starts with, if as many backticks close it.
fn span_length(text: &str, ticks: usize) -> Option<usize> {
    let mut end = ticks;
    loop {
        let start = end + text[end..].find('`')?;
        end = text.len() - text[start..].trim_start_matches('`').len();
        if end - start == ticks {
            return Some(end);
        }
    }
}

fn autolink_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(|character: char| character.is_whitespace() || "<>`()".contains(character))?;
    ((text.starts_with("<https://") || text.starts_with("<http://")) && text[end..].starts_with('>')).then_some(end + 1)
}

fn longest_run(text: &str, mark: char) -> usize {
    text.split(|character| character != mark).map(str::len).max().unwrap_or(0)
}
