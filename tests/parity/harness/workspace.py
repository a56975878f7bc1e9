"""Driving Terraform or OpenTofu in a scratch directory, cut off from everything but a fake."""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness.case import Failure
from loopback import Cloud, Object

PASSED_THROUGH = (
    *("PATH", "TF_DISABLE_PLUGIN_TLS"),
    *("TF_LOG", "TF_LOG_PATH", "TF_LOG_PROVIDER", "RUST_LOG", "RUST_BACKTRACE"),
)


@dataclass
class Cli:
    program: Path
    timeout: int = 120
    """Seconds allowed per command."""


def executable(text: str) -> Path:
    """An argument that names a program, on PATH or in the current directory."""
    found = shutil.which(text) or shutil.which(f"./{text}")
    if not found:
        raise argparse.ArgumentTypeError(f"{text} is not an executable")
    return Path(found).absolute()


def install(directory: Path, source: str, binary: Path) -> dict[str, str]:
    """Make `binary` the provider `source` in `directory`, with no `init`. Returns the CLI's environment."""
    name, plugins = source.split("/")[-1], directory / "plugin"
    plugins.mkdir(parents=True, exist_ok=True)
    link = plugins / f"terraform-provider-{name}"
    link.unlink(missing_ok=True)
    link.symlink_to(binary)
    (directory / "cli.tfrc").write_text(
        f'provider_installation {{\n  dev_overrides {{\n    "{source}" = {json.dumps(str(plugins))}\n  }}\n}}\n'
    )
    (directory / "versions.tf").write_text(
        f'terraform {{\n  required_providers {{\n    {name} = {{ source = "{source}" }}\n  }}\n}}\n'
    )
    return {
        **{key: os.environ[key] for key in PASSED_THROUGH if key in os.environ},
        "HOME": str(directory),
        "CHECKPOINT_DISABLE": "1",
        "TF_INPUT": "0",
        "TF_CLI_CONFIG_FILE": str(directory / "cli.tfrc"),
        "GOGC": "400",  # short-lived Go programs otherwise spend much of their time collecting garbage
    }


def arguments(settings: Object, has_blocks: bool = True) -> str:
    """The body of a block, in which a mapping may be a block too."""
    return "".join(
        f"{key} {{\n{arguments(value)}}}\n"
        if has_blocks and isinstance(value, dict)
        else f"{key} = {json.dumps(value)}\n"
        for key, value in settings.items()
    )


class Workspace:
    """A directory in which the CLI runs one provider binary against one fake."""

    def __init__(self, directory: Path, cloud: Cloud, cli: Cli, provider: Path, provider_extra: str = "") -> None:
        self.directory, self.cloud, self.cli = directory, cloud, cli
        address = f"http://{cloud.address}"
        proxy = {"HTTP_PROXY": address, "HTTPS_PROXY": address, "NO_PROXY": "127.0.0.1"}
        proxy |= {key.lower(): value for key, value in proxy.items()}
        self.environment = install(directory, cloud.source, provider) | proxy | cloud.environment(directory)
        name = cloud.source.split("/")[-1]
        settings = arguments(cloud.provider_settings(), cloud.has_blocks)
        (directory / "provider.tf").write_text(f'provider "{name}" {{\n{settings}{provider_extra}\n}}\n')

    def use(self, provider: Path) -> None:
        install(self.directory, self.cloud.source, provider)

    def configure(self, text: str) -> None:
        (self.directory / "main.tf").write_text(text)

    def state(self) -> Object:
        file = self.directory / "terraform.tfstate"
        return json.loads(file.read_text() or "{}") if file.exists() else {}

    def attempt(self, command: str, *arguments: str) -> tuple[int, list[Object], str]:
        """Run a command that may fail. Returns its exit status, the JSON values that it printed and its errors."""
        process = subprocess.Popen(
            [self.cli.program, command, "-json", *arguments],
            cwd=self.directory,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        try:
            output, errors = process.communicate(timeout=self.cli.timeout)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)  # the CLI and its provider, nothing else
            process.communicate()
            last = "\n".join(json.dumps(entry) for entry in self.cloud.log[-3:])
            raise Failure(f"{command} took over {self.cli.timeout} s; last requests:\n{last}") from None
        messages = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
        for diagnostic in (m["diagnostic"] for m in messages if m.get("@level") == "error" and "diagnostic" in m):
            errors += f"{diagnostic.get('address', 'error')}: {diagnostic['summary']} {diagnostic.get('detail', '')}\n"
        if self.cloud.faults:
            raise Failure("\n".join(dict.fromkeys(self.cloud.faults)))
        return process.returncode, messages, errors

    def run(self, command: str, *arguments: str, must_fail: str | None = None) -> list[Object]:
        """Run a command and return the JSON values that it printed."""
        status, messages, errors = self.attempt(command, *arguments)
        if must_fail and not (status and re.search(must_fail, errors)):
            raise Failure(f"{command} should have failed with /{must_fail}/\n{errors}")
        if status and not must_fail:
            raise Failure(f"{command} failed\n{errors}")
        if self.cloud.pending():
            raise Failure(f"{command} did not wait for {', '.join(self.cloud.pending())}")
        return messages
