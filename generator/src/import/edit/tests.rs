use super::comments::Comment;
use super::*;

#[track_caller]
fn check(before: &str, wanted: &str, after: &str) {
    let wanted = yaml::parse(wanted).unwrap();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (before, after) in [(before.to_owned(), after.to_owned()), (windows(before), windows(after))] {
        assert_eq!(Document::read(before.as_bytes()).unwrap().holding(&wanted).unwrap().text(), after);
    }
}

#[test]
fn blocks_keep_their_comments_and_spelling() {
    check(
        "# Größe\na:\n    b: 1.10 # why\n\n    # about c\n    c: 'x'  # and more\n    d: |\n      # text\n\ne: 1",
        "{ a: { b: 1.1, new: [1], c: z }, e: 1, f: '2' }",
        "# Größe\na:\n    b: 1.10 # why\n    new: [1]\n\n    # about c\n    c: z  # and more\n\ne: 1\nf: \"2\"",
    );
}

#[test]
fn brackets_stay_brackets() {
    check(
        "a: { b: 1, c: [x, 'y', z], d: 2, e: 3 } # note\n",
        "a: { c: [w, y], f: { g: 'a, b' } }",
        "a: { c: [w, 'y'], f: { g: \"a, b\" } } # note\n",
    );
}

#[test]
fn steps_are_edited_in_place() {
    check(
        "u:\n- put: a # first\n  send: object\n- { post: b }\n- post: c\n",
        "u: [{ get: z }, { send: object }, { post: c, wait: none }, { post: d }]",
        "u:\n- { get: z }\n# first\n- send: object\n- post: c\n  wait: none\n- { post: d }\n",
    );
}

#[test]
fn the_comments_of_what_goes_stay_behind() {
    check("a:\n  # inner\n  b: '#' # after\nc: 1\n", "c: 1", "# inner\n# after\nc: 1\n");
}

#[test]
fn an_edit_does_not_reach_through_anchors() {
    let before = "a: &x { p: 1 }\nb: *x\nc:\n  <<: *x\n  q: 2\n";
    let edits = [
        (
            "{ a: { p: 5 }, b: { p: 1 }, c: { p: 1, q: 2 } }",
            "a: &x { p: 5 }\nb:\n  p: 1\nc:\n  <<: *x\n  q: 2\n  p: 1\n",
        ),
        ("{ b: { p: 1 }, c: { p: 1, q: 2 } }", "b: { p: 1 }\nc:\n  <<: { p: 1 }\n  q: 2\n"),
        ("{ a: { p: 1 }, b: { p: 1 }, c: { q: 2 } }", "a: &x { p: 1 }\nb: *x\nc:\n  q: 2\n"),
    ];
    for (wanted, after) in edits {
        check(before, wanted, after);
    }
}

#[test]
fn a_wrapped_comment_is_one_and_leaves_its_neighbour() {
    let note = Comment { keys: vec!["a".into(), "b".into()], words: format!("Guessed:{}", " word".repeat(30)) };
    let before = "a:\n  # Mine.\n  b: { c: 1 }\n";
    let noted = Document::read(before.as_bytes()).unwrap().with_comments(std::slice::from_ref(&note)).unwrap();
    assert_eq!((noted.text().lines().count(), &noted.comments()[1]), (5, &note));
    assert_eq!(noted.without_comments(|comment| *comment == note).unwrap().text(), before);
}

/// Hand-written specs have every style that people use.
#[test]
fn any_of_our_specs_can_be_edited_into_the_next() {
    let specs = crate::Sources::read(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let files: Vec<_> = specs.files.iter().filter(|(path, _)| path.ends_with(".yaml")).collect();
    assert!(files.len() > 50);
    for pair in files.windows(2) {
        let wanted = yaml::read(pair[1].1, usize::MAX).unwrap();
        let before = Document::read(pair[0].1).unwrap();
        let comments = before.comments_in(&(0..before.text.len())).len();
        let after = before.holding(&wanted).unwrap_or_else(|why| panic!("{}: {why}", pair[0].0));
        assert_eq!(after.comments_in(&(0..after.text.len())).len(), comments, "{}", pair[0].0);
    }
}
