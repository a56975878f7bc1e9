//! Reviewing and releasing: `diff`, state upgrades, the registry's docs and `package`.

mod cases;
mod docs;
mod evolving;
mod git;
mod keys;
mod package;
mod reference;
mod verdicts;
mod versions;
