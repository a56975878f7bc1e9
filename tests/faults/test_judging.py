"""The fault test must be able to fail: each case gives it a cloud in which a guarantee looks broken."""

import os
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "parity"))

from batch import rehearse, run_batch
from command import Programs
from harness.workspace import executable
from lane import Fault, Schedule
from subjects import Rhcs


class Leaking(Rhcs):
    def secrets(self):
        return ["machine_pools"]


class Orphaning(Rhcs):
    def existing(self):
        return super().existing() | {"rhcs_stray": "stray"}


class Doubling(Rhcs):
    """Seems to lose its cluster for a moment, and so to make it again."""

    def existing(self):
        return {} if len(self.cloud.log) % 2 else super().existing()


class Refusing(Rhcs):
    def refusal(self, status, message):
        return super().refusal(400, message)


class Judging(unittest.TestCase):
    def test_each_broken_guarantee_is_named(self):
        provider = Path(os.environ.get("PROVIDERS", "target/providers")).absolute() / "terraform-provider-rhcs"
        programs = Programs("rhcs", provider, executable("terraform"))
        baseline = rehearse(programs)
        create = [request.method for request in baseline.requests["create"]].index("POST", 1)
        plan = [Schedule("create", create, Fault.UNAVAILABLE, "")]
        for kind, problem in [
            (Leaking, "a secret is shown"),
            (Orphaning, "rhcs_stray is missing from state"),
            (Doubling, "was made twice"),
            (Refusing, "a passing fault failed the run"),
        ]:
            with self.subTest(problem):
                (verdict,) = run_batch(programs, baseline.objects, [plan], kind)
                self.assertIn(problem, verdict.problem)
