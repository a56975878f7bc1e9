"""The checks of the acceptance tests can fail, and the cases leave no attribute out."""

import contextlib
import io
import json
import re
import unittest
from pathlib import Path

from acceptance.cases import check_objects, load
from acceptance.client import reference
from acceptance.description import Description, check, judge
from harness.case import Failure
from harness.schema import is_settable, paths, saved_schema

PARITY = Path(__file__).resolve().parent.parent
PACKAGES = {"rhcs": "ocm", "opentelekomcloud": "otc"}
THING = {
    "required": ["name"],
    "properties": {
        "name": {"type": "string", "pattern": "^[a-z]+$", "maxLength": 4},
        "size": {"type": "integer", "minimum": 1},
        "parts": {"type": "array", "items": {"$ref": "#/definitions/Thing"}},
        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
    },
}
MODE = {"name": "mode", "in": "query", "type": "string", "enum": ["fast"]}
BODY = {"name": "body", "in": "body", "required": True, "schema": {"$ref": "#/definitions/Thing"}}
API = Description({"paths": {"/things": {"post": {"parameters": [MODE, BODY]}}}, "definitions": {"Thing": THING}})


def post(body, url="/things"):
    return {"method": "POST", "url": url, "body": json.dumps(body)}


class DescriptionTest(unittest.TestCase):
    def test_each_kind_of_difference(self):
        self.assertEqual(API.findings(post({"name": "a", "labels": {"b": "c"}}, "/things?mode=fast")), [])
        self.assertEqual(API.findings(post({}, "/others")), ["POST /others: not described"])
        for entry, problem in [
            (post({}), "body.name is required"),
            (post({"name": "A"}), "body.name does not match the pattern"),
            (post({"name": "abcde"}), "body.name is out of range"),
            (post({"name": "a", "size": 0}), "body.size is out of range"),
            (post({"name": "a", "size": True}), "body.size is not of type integer"),
            (post({"name": "a", "labels": {"b": None}}), "body.labels.* is not of type string"),
            (post({"name": "a", "parts": [{"name": "b", "x": 1}]}), "body.parts[].x is not described"),
            (post({"name": "a"}, "/things?mode=slow"), "query.mode is not in the enum"),
            (post({"name": "a"}, "/things?other="), "query.other is not described"),
            ({"method": "POST", "url": "/things"}, "body is required"),
        ]:
            self.assertEqual(API.findings(entry), [f"POST /things: {problem}"])

    def test_a_stale_entry_fails_only_a_complete_run(self):
        known = ["POST /things: body.name is required"]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            self.assertTrue(judge(API, known, [post({})]).report(complete=True))
            self.assertFalse(judge(API, [], [post({})]).report(complete=False))
            self.assertTrue(judge(API, known, []).report(complete=False))
            self.assertFalse(judge(API, known, []).report(complete=True))
        self.assertIn("unused   " + known[0], output.getvalue())

    def test_the_real_descriptions(self):
        for provider, url in [("rhcs", "/api/clusters_mgmt/v1"), ("opentelekomcloud", "/cce/eu-de/api/v3/projects/p")]:
            known = PARITY / PACKAGES[provider] / "known-differences.yaml"
            verdict = check(known, reference(provider), [post({"colour": "red"}, url + "/clusters")])
            self.assertIn("/clusters: body.colour is not described", "\n".join(verdict.new))


class CaseTest(unittest.TestCase):
    def test_only_listed_changes_pass(self):
        before = {"a": {"x": {"y": 1}, "z": 2}}
        check_objects(before, {"a": {"x": {"y": 3}}, "b": {"k": 1}}, {"a": {"x.y": 3, "z": None}, "b": {}})
        for after, listed in [
            ({"a": {"x": {"y": 3}, "z": 9}}, {"a": {"x.y": 3}}),
            (before, {"a": {"x.y": 3}}),
            (before, {"a": None}),
            (before, {"b": {}}),
            (before | {"b": {"k": 1}}, {}),
            (before | {"b": {"k": 1}}, {"b": {"k": 2}}),
        ]:
            with self.subTest(after=after, listed=listed), self.assertRaises(Failure):
                check_objects(before, after, listed)

    def test_every_case_loads(self):
        for package in PACKAGES.values():
            for case in (PARITY / package / "cases").iterdir():
                self.assertNotEqual("example" in load(case), (case / "main.tf").exists(), case)

    def test_the_cases_set_every_attribute(self):
        for provider, package in PACKAGES.items():
            text = "".join(file.read_text() for file in (PARITY / package).glob("cases/every-*/main.tf"))
            for kind, schema in saved_schema(reference(provider) / "schema.json")[1]["resource_schemas"].items():
                blocks = "".join(re.findall(rf'^resource "{kind}".*?^}}', text, re.M | re.S))
                found = paths(schema["block"], kind)
                settable = {path.split(".")[-1] for path, facts in found if is_settable(facts) or "block" in facts}
                self.assertEqual(settable - set(re.findall(r"(\w+) +[={]", blocks)) - {"id"}, set(), kind)
