//! Adds entries to a section of a YAML file, leaving every line that is there as it is.

use super::print::Map;

/// None if the section is written in a way that lines cannot be added to.
pub fn amend(text: &str, section: &str, entries: &Map) -> Option<String> {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
    if let Some(last) = lines.last_mut().filter(|last| !last.ends_with('\n')) {
        last.push_str(newline);
    }
    let has_content = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let after_key =
        |line: &str| line.trim_start_matches('\u{feff}').strip_prefix(section)?.strip_prefix(':').map(has_content);
    let (mut end, mut indent) = (lines.len(), 2);
    let mut added = String::new();
    match lines.iter().enumerate().find_map(|(index, line)| Some((index, after_key(line)?))) {
        None => added = format!("\n{section}:\n"),
        Some((_, true)) => return None,
        Some((start, false)) => {
            let below = lines.iter().enumerate().skip(start + 1).filter(|(_, line)| has_content(line));
            let inside: Vec<(usize, &String)> = below.take_while(|(_, line)| line.starts_with(' ')).collect();
            indent = inside.first().map_or(indent, |(_, line)| line.len() - line.trim_start().len());
            end = inside.last().map_or(start, |(index, _)| *index) + 1;
        }
    }
    entries.write(&mut added, indent);
    lines.insert(end, added.replace('\n', newline));
    Some(lines.concat())
}
