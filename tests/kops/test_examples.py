"""The reference's examples write their expected trees, and its real manifests import."""

import json
import os
import re
import subprocess
import unittest
import uuid

import yaml
from comparing import differences
from workspace import REFERENCE, Workspace, load

if not REFERENCE.is_dir():
    raise unittest.SkipTest(f"there is no {REFERENCE}")

S3 = os.environ.get("TEST_S3_ENDPOINT")


class Examples(Workspace):
    def check(self, example):
        folder = REFERENCE / "examples" / example
        self.write("main.tf", (folder / "main.tf").read_text())
        self.environment["TF_VAR_state_store"] = self.url
        self.apply()
        self.assert_no_changes()

        tree, files = folder / "expected", self.files()
        expected = {str(path.relative_to(tree)): path.read_text() for path in tree.rglob("*") if path.is_file()}
        self.assertEqual(sorted(files), sorted(expected))
        for path, text in expected.items():
            if "/pki/" in path or "/secrets/" in path:
                self.assertEqual(files[path], text)
                continue
            got = load(files[path])
            self.assertRegex(got["metadata"].pop("creationTimestamp"), r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")
            if path.endswith("/config"):
                self.assertEqual(got["spec"].pop("configBase"), f"{self.url}/{got['metadata']['name']}")
            self.assertEqual(differences(load(text), got), [], path)

        self.write("main_override.tf", 'provider "kops" {\n delete_state_only = true\n}\n')
        self.write("edit_override.tf", 'resource "kops_cluster" "this" {\n kubernetes_version = "1.25.4"\n}\n')
        self.assertIn("0 added, 1 changed", self.apply())
        (config,) = (load(text) for path, text in self.files().items() if path.endswith("/config"))
        self.assertEqual((config["spec"]["kubernetesVersion"], config["metadata"]["generation"]), ("1.25.4", 1))
        self.apply("-destroy")
        self.assertEqual(self.files(), {})

    def test_minimal(self):
        self.check("minimal")

    def test_large(self):
        self.check("large")


@unittest.skipUnless(S3, "TEST_S3_ENDPOINT names no S3 server")
class ExamplesOnS3(Examples):
    def setUp(self):
        super().setUp()
        self.prefix = f"{uuid.uuid4()}/"
        self.url = f"s3://state/{self.prefix[:-1]}"
        self.environment |= {"S3_ENDPOINT": S3, "S3_ACCESS_KEY_ID": "dummy-id", "S3_SECRET_ACCESS_KEY": "dummy-secret"}

    def get(self, path):
        signed = ["--aws-sigv4", "aws:amz:us-east-1:s3", "--user", "dummy-id:dummy-secret"]
        command = ["curl", "-sf", "--noproxy", "*", *signed, "-H", "x-amz-content-sha256: UNSIGNED-PAYLOAD"]
        return subprocess.check_output([*command, f"{S3}/state{path}"], text=True)

    def files(self):
        keys = re.findall(f"<Key>{self.prefix}([^<]*[^/])</Key>", self.get(""))
        return {key: self.get(f"/{self.prefix}{key}") for key in keys}


class RealManifests(Workspace):
    def test_import_and_edit(self):
        """All twelve share one store and one run, so each cluster is named after its file."""
        files = json.loads((REFERENCE / "manifests/index.json").read_text())["files"]
        self.assertEqual(len(files), 12)
        imports = []
        for file, facts in files.items():
            name = file.removesuffix(".yaml").replace(".", "-")
            text = (REFERENCE / "manifests" / file).read_text().replace(facts["cluster"], name)
            for document in re.split(r"^---\n", text, flags=re.MULTILINE):
                group = yaml.safe_load(document)["metadata"]["name"]
                if "\nkind: Cluster" in document:
                    self.write(self.store / name / "config", document)
                    imports.append({"to": f"kops_cluster.{name}", "id": name})
                else:
                    self.write(self.store / name / "instancegroup" / group, document)
                    imports.append({"to": f"kops_instance_group.{name}-{group}", "id": f"{name}/{group}"})
        before = self.files()
        self.configure(**{"import": imports})
        self.cli("plan", "-generate-config-out=generated.tf")
        self.assertIn(f"{len(imports)} imported, 0 added, 0 changed, 0 destroyed", self.apply())
        self.assert_no_changes()
        self.assertEqual(self.files(), before)

        edits = {"kops_cluster": {}, "kops_instance_group": {}}
        for each in imports:
            resource, name = each["to"].split(".")
            edits[resource][name] = {"sysctl_parameters": ["edited=1"]}
        self.write("edit_override.tf.json", json.dumps({"resource": edits}))
        self.apply()
        self.assertEqual(self.files().keys(), before.keys())
        for path, text in before.items():
            expected = load(text)
            expected["spec"]["sysctlParameters"] = ["edited=1"]
            expected["metadata"]["generation"] = 1
            self.assertEqual(differences(expected, self.manifest(path)), [], path)
        self.assert_no_changes()
