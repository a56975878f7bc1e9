//! The registry's pages. .ci/checks/release.sh has Terraform validate the examples in them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use pulldown_cmark::{Event, Options, Parser, Tag};
use specform::docs::markdown::{blocks, code};
use specform::model::{Json, Provider};
use specform::{BANNER, Files, docs, project};
use specform_tests::sources;

const SPECS: &str = include_str!("docs.txt");

fn provider(specs: &str) -> Provider {
    project::check(&sources(specs)).unwrap().providers.remove(0)
}

fn pages(specs: &str) -> Files {
    docs::provider(&provider(specs))
}

#[test]
fn pages_are_as_recorded() {
    let all: String = pages(SPECS).iter().map(|(path, page)| format!("=== {path}\n{page}\n")).collect();
    insta::assert_snapshot!("pages", all);
}

#[test]
fn a_new_optional_field_adds_one_line_to_each_page_that_has_it() {
    let after =
        pages(&SPECS.replace("  boot_disk:", "  label: { type: string, description: Any text. }\n  boot_disk:"));
    let mut added = 0;
    for (before, after) in pages(SPECS).values().zip(after.values()) {
        let (new, kept): (Vec<&str>, Vec<&str>) = after.lines().partition(|line| line.starts_with("- `label`"));
        assert_eq!(kept, before.lines().collect::<Vec<_>>());
        added += new.len();
    }
    assert_eq!(added, 2);
}

#[test]
fn every_link_in_a_page_leads_somewhere() {
    let shipped = project::check(&specform::load::Sources::read(specform_tests::root()).unwrap()).unwrap();
    for (path, page) in shipped.providers.iter().chain([&provider(SPECS)]).flat_map(docs::provider) {
        assert!(page.len() < 500_000, "the Terraform Registry would cut {path} short");
        for link in page.split("](#").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let target = if link == "timeouts" { "## Timeouts".to_owned() } else { format!("<a id=\"{link}\">") };
            assert_eq!(page.matches(&target).count(), 1, "{link} in {path}");
        }
    }
}

#[test]
fn markdown_in_a_description_keeps_working() {
    let text = "Use **`a<b>`**, [this](https://example.com/a_b) or <https://example.com>:\n\n- one\n- two\n\n```hcl\n# a = <b>\n```";
    assert_eq!(blocks(text), text);
}

/// What a description must not add to a page or take from it: headings, HTML, rules, and the start of each entry.
fn skeleton(page: &str) -> Vec<String> {
    let (front_matter, body) = page[4..].split_once("\n---\n").unwrap();
    assert!(front_matter.len() < 2000 && front_matter.starts_with(&format!("# {BANNER}\n")));
    let front_matter = specform::load::yaml::read(front_matter.as_bytes(), 2000).unwrap();
    assert!(front_matter["description"].is_string());
    let events: Vec<Event> = Parser::new_ext(body, Options::empty()).collect();
    let marks = events.windows(2).filter_map(|pair| match pair {
        [Event::Start(Tag::Heading { .. }), title] => Some(format!("{title:?}")),
        [Event::Html(_) | Event::InlineHtml(_) | Event::Rule, _] => Some(format!("{:?}", pair[0])),
        [Event::Start(Tag::Item | Tag::Paragraph), Event::Code(name)] if name.contains('_') && name.len() > 8 => {
            Some(name.to_string())
        }
        _ => None,
    });
    marks.collect()
}

fn awkward_text() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "`",
        "``",
        "```",
        "~~~",
        "\n",
        "\n\n",
        "\r",
        "\r\n",
        "    ",
        "\t",
        " ",
        "# ",
        "- ",
        "1. ",
        "> ",
        "---",
        "===",
        "***",
        "<b>",
        "</b>",
        "<!--",
        "<script>",
        "<https://a.b>",
        "\\",
        "[a]",
        "](",
        ")",
        "]: ",
        "[",
        "|",
        "{{ a }}",
        "\"",
        "word",
        "é",
        "\0",
        "\u{85}",
        "\u{2028}",
        "\u{ffff}",
        "&lt;",
    ];
    prop::collection::vec(prop::sample::select(PIECES), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_description_changes_the_page_around_it(text in awkward_text()) {
        static PLAIN: std::sync::LazyLock<Provider> = std::sync::LazyLock::new(|| provider(SPECS));
        let mut awkward = PLAIN.clone();
        awkward.resources.truncate(1);
        let resource = &mut awkward.resources[0];
        (resource.description, resource.deprecated) = (text.clone(), Some(text.clone()));
        for field in &mut std::sync::Arc::make_mut(&mut resource.object).fields[..2] {
            (field.description, field.deprecated) = (text.clone(), Some(text.clone()));
            field.default = Some(Json::from(text.clone()));
        }
        let page = |provider| docs::provider(provider).remove("docs/resources/cluster.md").unwrap();
        static EXPECTED: std::sync::OnceLock<Vec<String>> = std::sync::OnceLock::new();
        prop_assert_eq!(&skeleton(&page(&awkward)), EXPECTED.get_or_init(|| skeleton(&page(&PLAIN))));
    }

    #[test]
    fn a_value_in_code_is_one_span(text in awkward_text()) {
        let markdown = format!("a {} b", code(&text));
        let events: Vec<Event> = Parser::new(&markdown).collect();
        prop_assert!(matches!(events[..], [_, Event::Text(_), Event::Code(_), Event::Text(_), _]), "{events:?}");
    }
}
