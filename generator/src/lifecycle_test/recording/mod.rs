//! Records the calls of a lifecycle test against the real API, and replays them with no server.
//!
//! The provider reports each call, or asks for its reply, over `line`. What must not be stored (`private`) becomes
//! a `placeholder`, which in a replay stands for whatever the provider then sends in its place.

mod encoded;
mod file;
mod line;
mod placeholder;
mod player;
mod private;
mod recorder;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs};

use self::file::Recording;
use self::player::Player;
use self::recorder::Recorder;
use super::{Outcome, Setup, Suite};
use crate::load::Sources;
use crate::model::{Action, Json, Mode, Provider, Resource, Step};
use crate::problem::failure::Failure;
use crate::{example, mock};

/// The folder of a provider's recordings.
pub(crate) fn folder(root: &Path, provider: &Provider) -> PathBuf {
    root.join("recordings").join(provider.label())
}

fn path(root: &Path, provider: &Provider, resource: &Resource) -> PathBuf {
    folder(root, provider).join(format!("{}.json", mock::record_type(resource)))
}

/// The recording of a resource that was renamed would otherwise be passed over in silence.
pub(crate) fn check_all_used(root: &Path, provider: &Provider) -> Result<(), Failure> {
    let mut files = fs::read_dir(folder(root, provider)).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_used = |file: &PathBuf| provider.resources.iter().any(|resource| path(root, provider, resource) == *file);
    match files.find(|file| file.extension().is_some_and(|ending| ending == "json") && !is_used(file)) {
        Some(file) => {
            Err(Failure::Finding(format!("{} is no resource's recording; rename or delete it", file.display())))
        }
        None => Ok(()),
    }
}

impl Suite<'_> {
    /// Runs the test, and stores its calls in the project at `root` if they can be replayed.
    pub(crate) fn record(
        &self,
        resource: &Resource,
        root: &Path,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Outcome, Failure> {
        if runs_a_program(self.provider, resource) {
            return Ok(Outcome::Skipped("it runs a program, which cannot be recorded".to_owned()));
        }
        let (outcome, recorder) = line::listen(Recorder::default(), progress, |port, progress| {
            let environment =
                vec![("SPECFORM_RECORD".into(), Some(port.to_string())), ("SPECFORM_REPLAY".into(), None)];
            self.attempt(resource, &Setup { environment, replay_settings: None }, progress)
        })?;
        if !matches!(outcome, Outcome::Passed) {
            return Ok(outcome);
        }
        let recording = recorder.finish(self.provider, resource, &specs(root, self.provider)?)?;

        progress("replay");
        let Outcome::Failed(report) = self.play(resource, recording.clone(), &mut |_| {})? else {
            return recording.write(&path(root, self.provider, resource)).map(|()| Outcome::Passed);
        };
        let kept = path(&self.folder, self.provider, resource);
        recording.write(&kept)?;
        Ok(Outcome::Failed(format!(
            "The test passed, but its recording does not replay, so it is left in {}.\n\n{report}",
            kept.display()
        )))
    }

    pub(crate) fn replay(
        &self,
        resource: &Resource,
        root: &Path,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Outcome, Failure> {
        let path = path(root, self.provider, resource);
        if !path.exists() {
            return Ok(Outcome::Skipped("it has no recording".to_owned()));
        }
        let advice = format!(
            "The recording is {}. If the change is intended, make it again with\n  \
             specform test {} --real --record --resource {}",
            path.display(),
            self.provider.label(),
            mock::record_type(resource)
        );
        Ok(match self.play(resource, Recording::read(&path)?, progress)? {
            Outcome::Passed => Outcome::Passed,
            Outcome::Skipped(_) => Outcome::Failed(format!("Its examples are gone.\n\n{advice}")),
            Outcome::Failed(report) => Outcome::Failed(format!("{report}\n\n{advice}")),
        })
    }

    fn play(
        &self,
        resource: &Resource,
        recording: Recording,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Outcome, Failure> {
        let player = Player::new(recording);
        let inherited = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let mut hidden: Vec<String> = inherited.filter(|name| name.starts_with("TF_VAR_")).collect();
        self.provider.settings.walk(&mut |_, setting| hidden.extend(setting.env.iter().cloned()));
        let mut environment: Vec<_> = hidden.into_iter().map(|name| (name, None)).collect();
        environment.extend(player.variables().map(|(name, value)| (format!("TF_VAR_{name}"), Some(value))));

        // The provider takes its settings from the recording, but the CLI insists on those that are required.
        let required = self.provider.settings.fields.iter().filter(|field| field.mode == Mode::Required);
        let settings: Json = required.map(|field| (&field.name, example::value(field, 0))).collect();
        let replay_settings = Some(example::provider_block(self.provider, &settings));

        let (outcome, player) = line::listen(player, progress, |port, progress| {
            environment.push(("SPECFORM_REPLAY".into(), Some(port.to_string())));
            // A hook with a client of its own must not get to a real API.
            for name in ["HTTP_PROXY", "HTTPS_PROXY"] {
                environment.push((name.into(), Some(format!("http://127.0.0.1:{port}"))));
            }
            environment.extend(["NO_PROXY", "no_proxy"].map(|name| (name.into(), None)));
            self.attempt(resource, &Setup { environment, replay_settings }, progress)
        })?;
        Ok(player.difference(matches!(outcome, Outcome::Passed)).map_or(outcome, Outcome::Failed))
    }
}

fn runs_a_program(provider: &Provider, tested: &Resource) -> bool {
    let is_used = |resource: &&Resource| {
        tested.examples.iter().any(|file| file.spec.contains(&format!("\"{}\"", resource.type_name)))
    };
    let steps = provider.resources.iter().filter(is_used).flat_map(|resource| resource.lifecycle.steps());
    steps.flat_map(Step::flattened).any(|step| matches!(step.action, Action::Program(_)))
}

/// All the text in a provider's folder. What is written there is neither private nor made up at random.
fn specs(root: &Path, provider: &Provider) -> Result<String, Failure> {
    let own = format!("specs/{}/", provider.name);
    let files = Sources::read(root)?.files.into_iter().filter(|(path, _)| path.starts_with(&own));
    Ok(files.map(|(_, bytes)| String::from_utf8_lossy(&bytes).into_owned() + "\n").collect())
}
