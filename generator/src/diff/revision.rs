//! Reads a project's specs at a git revision, from the repository's objects alone.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use crate::load::{SPEC_LIMIT, Sources};
use crate::problem::failure::Failure;

/// The files under `specs/` of the project at `root`, which may be anywhere in its repository. There are none if the
/// project is newer than the revision.
pub fn read(root: &Path, revision: &str) -> Result<Sources, Failure> {
    let prefix = ask(root, &["rev-parse", "--show-prefix"])?
        .map_err(|reason| Failure::Usage(format!("`diff` compares with a git revision, but git says: {reason}")))?;
    let tree =
        match ask(root, &["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{tree}}")])? {
            Ok(tree) => tree,
            // Nothing has been committed yet.
            Err(_) if revision == "HEAD" => return Ok(Sources::default()),
            Err(_) => {
                let help = "name a branch, tag or commit, and fetch it first if this clone is shallow";
                return Err(Failure::Usage(format!("git knows no revision `{revision}`; {help}")));
            }
        };

    let mut child = git(root)
        .args(["cat-file", "--batch", "--follow-symlinks"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(cannot_run)?;
    let (requests, replies) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let start = format!("{tree}:{prefix}");
    let mut reader =
        Reader { requests, replies: BufReader::new(replies), start, open: Vec::new(), sources: Sources::default() };
    let outcome = reader.add("specs", None);
    let sources = reader.finish();
    child.wait().map_err(cannot_run)?;
    outcome.map_err(|error| Failure::Finding(format!("cannot read the specs at {revision}: {error}")))?;
    Ok(sources)
}

fn git(root: &Path) -> Command {
    let mut git = Command::new("git");
    git.arg("-C").arg(root);
    git
}

fn cannot_run(error: io::Error) -> Failure {
    Failure::Finding(format!("cannot run git: {error}"))
}

/// What git prints, or its complaint.
fn ask(root: &Path, arguments: &[&str]) -> Result<Result<String, String>, Failure> {
    let output = git(root).args(arguments).output().map_err(cannot_run)?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end_matches(['\r', '\n']).to_owned();
    Ok(if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) })
}

/// A conversation with `git cat-file`.
struct Reader {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// What comes before a path from the project's root in a request.
    start: String,
    /// The ids of the folders that are being read.
    open: Vec<String>,
    sources: Sources,
}

impl Reader {
    /// Adds a file, or all in a folder. Without an object's id it is asked for by path, which follows links.
    fn add(&mut self, path: &str, id: Option<String>) -> io::Result<()> {
        let request = id.unwrap_or_else(|| format!("{}{path}", self.start));
        self.requests.write_all(format!("{request}\n").as_bytes())?;
        let mut header = String::new();
        self.replies.read_line(&mut header)?;
        match header.split_whitespace().collect::<Vec<_>>()[..] {
            [.., "missing"] if path == "specs" => Ok(()),
            [_, "blob", size] => {
                // One byte past the limit is enough to refuse the file.
                let bytes = self.contents(size, SPEC_LIMIT as u64 + 1)?;
                self.sources.files.insert(path.to_owned(), bytes);
                Ok(())
            }
            [id, "tree", size] if !self.open.iter().any(|open| open == id) => {
                let listing = self.contents(size, u64::MAX)?;
                self.open.push(id.to_owned());
                for (name, id) in entries(&listing, id.len() / 2).filter(|(name, _)| !name.starts_with('.')) {
                    self.add(&format!("{path}/{name}"), id)?;
                }
                self.open.pop();
                Ok(())
            }
            _ => {
                Err(io::Error::other(format!("{path} is a submodule, or a link to nothing that the repository holds")))
            }
        }
    }

    fn contents(&mut self, size: &str, limit: u64) -> io::Result<Vec<u8>> {
        let size: u64 = size.parse().map_err(io::Error::other)?;
        let mut bytes = Vec::new();
        (&mut self.replies).take(size.min(limit)).read_to_end(&mut bytes)?;
        io::copy(&mut (&mut self.replies).take(size - bytes.len() as u64 + 1), &mut io::sink())?;
        Ok(bytes)
    }

    /// Closes the pipes, which ends git.
    fn finish(self) -> Sources {
        self.sources
    }
}

/// The names in a tree object, each with its id unless it is a link. An entry is `MODE NAME`, a zero byte and the id.
fn entries(mut listing: &[u8], id_length: usize) -> impl Iterator<Item = (String, Option<String>)> {
    std::iter::from_fn(move || {
        let (head, rest) = listing.split_at(listing.iter().position(|byte| *byte == 0)?);
        let (id, rest) = rest[1..].split_at_checked(id_length)?;
        listing = rest;
        let head = String::from_utf8_lossy(head);
        let (mode, name) = head.split_once(' ')?;
        Some((name.to_owned(), (mode != "120000").then(|| id.iter().map(|byte| format!("{byte:02x}")).collect())))
    })
}
