//! Releases of the provider `acme`: those in versions.txt, with a resource for each case whose verdict is proved.

use std::path::PathBuf;
use std::sync::OnceLock;

use specform::load::Sources;
use specform::mock::Mock;
use specform::workspace::Workspace;
use specform::{build, output, project};
use specform_tests::{Terraform, cli, root, sources, target_dir};
use tempfile::TempDir;

use crate::cases::{Case, PROVIDER};
use crate::verdicts::{PROOFS, resource_name};

pub fn specs(release: u8) -> Sources {
    let own = sources(include_str!("versions.txt")).files.into_iter();
    let mut files: Vec<(String, Vec<u8>)> =
        own.filter_map(|(path, text)| Some((path.strip_prefix(&format!("{release}/"))?.to_owned(), text))).collect();
    files.push(("provider.yaml".into(), PROVIDER.into()));
    for proof in PROOFS {
        let (case, name) = (Case::named(proof.case), resource_name(proof.case));
        for (path, text) in case.files(if release == 1 { '-' } else { '+' }) {
            let text = text.replace("node_pool", &name).replace("pools", &name);
            files.extend((path != "provider.yaml").then(|| (path.replace("node_pool", &name), text.into())));
        }
    }
    files.into_iter().map(|(path, text)| (format!("specs/acme/{path}"), text)).collect()
}

/// The binary of release 1 or 3.
pub fn binary(release: u8) -> &'static PathBuf {
    static BINARIES: [OnceLock<PathBuf>; 4] = [const { OnceLock::new() }; 4];
    BINARIES[usize::from(release)].get_or_init(|| {
        let libraries = specform::libraries::Libraries::Checkout(root().to_owned());
        // Not inside the target folder, where cargo would take one release's sources for the other's.
        let folder = TempDir::new().unwrap();
        let workspace = Workspace { root: folder.path().to_owned(), libraries };
        output::write(&workspace.generated(), &workspace.files(&project::check(&specs(release)).unwrap())).unwrap();
        let options = build::Options { debug: true, quiet: true, target_dir: Some(target_dir()), target: None };
        build::providers(&workspace, &["acme"], &options, &target_dir().join(format!("tmp/release-{release}")))
            .unwrap()
            .remove(0)
    })
}

/// A workspace that uses release 1, and the API.
pub fn first_release() -> Option<(Terraform, Mock)> {
    let terraform = cli().and_then(|_| Terraform::new(binary(1)))?;
    let mock = Mock::start(&project::check(&specs(1)).unwrap().providers[0], &Default::default()).unwrap();
    terraform.write("provider.tf", &mock.provider_block());
    Some((terraform, mock))
}
