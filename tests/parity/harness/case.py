"""A case on disk: its steps, its recording and the fake that it runs against."""

import importlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from loopback import Cloud, Object

PARITY = Path(__file__).resolve().parents[1]


class Failure(Exception):
    """Why a case cannot run, or did not pass."""


@dataclass
class Step:
    name: str
    config: str

    @property
    def must_fail(self) -> str | None:
        """The pattern that the error of this step's apply must match."""
        match = re.search(r"^# must-fail: (.+)$", self.config, re.M)
        return match[1] if match else None


class Case:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.recording_file = directory / "expected.json"
        self.calls_file = directory / "calls.txt"
        self.steps: list[Step] = []
        while (file := directory / f"step{len(self.steps) + 1}.tf").exists():
            self.steps.append(Step(file.stem, expand(file)))
        if not self.steps or len(self.steps) != len(list(directory.glob("*.tf"))):
            raise Failure("a case holds step1.tf, step2.tf, ... and no other .tf file")
        self.provider_extra = self._optional("provider.hcl") or ""
        drift = directory / "drift.json"
        self.drift = read_json(drift) if drift.exists() else None

    def _optional(self, name: str) -> str | None:
        file = self.directory / name
        return read(file) if file.exists() else None

    @property
    def provider(self) -> str:
        """The prefix of the first resource or data source type."""
        match = re.search(r'^(?:resource|data) "([a-z0-9]+)_', self.steps[0].config, re.M)
        if not match:
            raise Failure("step1.tf has no resource or data source")
        return match[1]

    def fake(self) -> Cloud:
        if not (PARITY / f"fake_{self.provider}.py").exists():
            raise Failure(f"there is no fake_{self.provider}.py for the first resource of step1.tf")
        cloud: Cloud = importlib.import_module(f"fake_{self.provider}").Fake()
        return cloud

    def recording(self) -> Object:
        if not self.recording_file.exists():
            raise Failure("expected.json is missing; write it with --record and the real provider")
        return read_json(self.recording_file)

    def recorded_calls(self) -> set[str]:
        return set((self._optional(self.calls_file.name) or "").splitlines())

    def record(self, seen: Object, calls: set[str]) -> None:
        self.recording_file.write_text(json.dumps(seen, indent=1, sort_keys=True) + "\n")
        if calls:
            self.calls_file.write_text("".join(f"{call}\n" for call in sorted(calls)))
        else:
            self.calls_file.unlink(missing_ok=True)


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig")


def read_json(file: Path) -> Object:
    try:
        value: Object = json.loads(read(file))
    except ValueError as error:
        raise Failure(f"{file.name} is not JSON: {error}") from None
    return value


def expand(file: Path, including: tuple[Path, ...] = ()) -> str:
    """The text of `file`, with each `# include: NAME` line replaced by that file."""

    def included(match: re.Match[str]) -> str:
        target = (file.parent / match[1].strip()).resolve()
        if not target.is_file():
            raise Failure(f"{file.name} includes {match[1]}, which does not exist")
        if target in including:
            raise Failure(f"{target.name} includes itself")
        return expand(target, (*including, target)).rstrip("\n")

    return re.sub(r"^ *# include: (.+)$", included, read(file), flags=re.M)
