"""Runs the steps of the release workflow from `specform init` that need no network."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import yaml

PROJECT = Path(os.environ["PROJECT"])
WORKFLOW = Path(__file__).parents[2] / "templates/init/dot.github/workflows/release.yml"
JOBS = yaml.safe_load(WORKFLOW.read_text())["jobs"]
STEPS = {step.get("name"): step.get("run") for job in JOBS.values() for step in job["steps"]}
GITHUB = {"GITHUB_REPOSITORY": "acme/terraform-provider-notes", "GITHUB_REF_NAME": "v0.1.0", "GITHUB_ENV": "variables"}


def shell(script, folder, status=0, **variables):
    environment = {"PATH": os.environ["PATH"]} | GITHUB | variables
    command = ["bash", "-eo", "pipefail", "-c", script]
    ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran.stdout


def test_the_tag_the_name_and_the_docs_must_fit(tmp_path):
    check = STEPS["Check the tag and the docs"]
    shutil.copytree(PROJECT / "generated", tmp_path / "generated")
    assert "Name the repository" in shell(check, tmp_path, 1, GITHUB_REPOSITORY="acme/notes")
    assert "Set the version" in shell(check, tmp_path, 1, GITHUB_REF_NAME="v0.2.0")
    _, remedy = shell(check, tmp_path, 1).split("Run: ")
    shell(remedy, tmp_path)
    shell(check, tmp_path)
    assert (tmp_path / "variables").read_text() == "NAME=notes\nVERSION=0.1.0\n"


@pytest.fixture
def keyrings():
    """The author's and the runner's, with paths that are short enough for a socket."""
    with tempfile.TemporaryDirectory() as author, tempfile.TemporaryDirectory() as runner:
        yield author, runner
        for folder in [author, runner]:
            shell("gpgconf --kill gpg-agent", folder, GNUPGHOME=folder)


def test_a_release_is_signed_and_has_every_file(tmp_path, keyrings):
    author, runner = keyrings
    files = shutil.copytree(PROJECT / "target/dist/notes-0.1.0", tmp_path / "files")
    gpg = "gpg --batch --pinentry-mode loopback --passphrase 'two words'"
    make_key = f"{gpg} --quick-generate-key releases@example.com rsa2048 sign 1d; {gpg} --armor --export-secret-keys"
    key = shell(make_key, files, GNUPGHOME=author)
    shell(STEPS["Sign the checksums"], files, GNUPGHOME=runner, GPG_PRIVATE_KEY=key, PASSPHRASE="two words")
    shell("gpg --verify *.sig *SUMS; sha256sum --check --strict *SUMS; ! grep BEGIN *.sig", files, GNUPGHOME=author)

    publish = 'gh() { printf "%s\\n" "$@"; }\n' + STEPS["Publish"]
    arguments = shell(publish, files).splitlines()
    assert arguments[:3] == ["release", "create", "v0.1.0"]
    attached = {file.removeprefix("./terraform-provider-notes_0.1.0_") for file in arguments}
    assert attached > {"linux_amd64.zip", "manifest.json", "SHA256SUMS", "SHA256SUMS.sig"}
    assert "--prerelease" not in arguments
    assert "--prerelease" in shell(publish, files, GITHUB_REF_NAME="v0.1.0-rc1")
