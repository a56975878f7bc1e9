//! Every page can be reached, and every link leads somewhere.

use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag};
use specform_tests::root;

use crate::pages;

/// The targets of a page's links within the repository.
fn links(text: &str) -> impl Iterator<Item = String> {
    Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => Some(dest_url.into_string()),
        _ => None,
    })
}

fn has_heading(text: &str, anchor: &str) -> bool {
    let as_anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && it != '-' && it != '_', "")
    };
    text.lines().any(|line| line.starts_with('#') && as_anchor(line) == anchor)
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for (page, text) in pages() {
        for link in links(&text) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let path = if file.is_empty() { root().join(&page) } else { root().join(&page).with_file_name(file) };
            if !path.exists() || !(anchor.is_empty() || has_heading(&fs::read_to_string(path).unwrap(), anchor)) {
                broken.push(format!("{page}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_every_page() {
    let linked: Vec<String> = links(&fs::read_to_string(root().join("README.md")).unwrap()).collect();
    let mut missing: Vec<String> = pages().into_iter().map(|(page, _)| page).collect();
    missing.retain(|page| page != "README.md" && !linked.contains(page));
    assert!(missing.is_empty(), "add to the README's table of pages: {missing:?}");
}
