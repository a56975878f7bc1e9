"""The edition `v1_36` against kOps's own CRDs and integration tests, read from the checkout that $KOPS_SOURCE names."""

import itertools
import json
import os
import re
import unittest
from pathlib import Path

from comparing import crd, differences, violations
from workspace import SOURCE_1_36, Workspace, load

if not os.environ.get("KOPS_SOURCE"):
    raise unittest.SkipTest("KOPS_SOURCE names no checkout of kubernetes/kops")

KOPS = Path(os.environ["KOPS_SOURCE"])
CRDS = {kind: crd(KOPS / "k8s", kind) for kind in ("Cluster", "InstanceGroup")}
# How a manifest that is made from its own imported arguments may differ.
HARMLESS = [
    # terraform-kops/kops has no attribute for these.
    r"\.target: |.*\.resourceFieldRef\.divisor: ",
    # What kOps fills in anyway.
    r"\.iam\.legacy: expected None, got False|\.manager: expected None, got 'CloudGroup'",
    r"\.subnets\.\d\.cidr: expected None|\.cloudConfig: expected None, got \{'openstack': \{\}\}",
    r"\.topology\.dns: expected \{'type': 'Public'\}, got None",
    # Other spellings.
    r".*: expected 3\.14, got '3140m'|.*: expected '(0|48h20m)', got '(0s|48h20m0s)'",
    r".*\.inlinePolicy: expected '.*got '",
    # The CLI generates null for an empty text.
    r"\.sshKeyName: expected '', got None",
]


def everything(schema, numbers):
    """A value with every key of a CRD. Each text is a different duration, as the CRD does not say which must be one."""
    if "pattern" in schema or "anyOf" in schema:
        return f"{next(numbers) * 10 + 1}m" if "pattern" in schema else next(numbers)
    if schema["type"] == "array":
        return [everything(schema["items"], numbers)]
    if schema["type"] == "object":
        members = {"key": schema["additionalProperties"]} if "additionalProperties" in schema else {}
        return {key: everything(inner, numbers) for key, inner in schema.get("properties", members).items()}
    number = next(numbers)
    return {"string": f"{number}h0m0s", "integer": number, "boolean": True}[schema["type"]]


def in_use(schema, value):
    """A value without the keys that kOps has retired."""
    if isinstance(value, list):
        return [in_use(schema["items"], item) for item in value]
    if "properties" not in schema or value is None:
        return value
    members = {key: inner for key, inner in schema["properties"].items() if key in value}
    described = {key: inner.get("description", "") for key, inner in members.items()}
    retired = {key for key, text in described.items() if re.search(r"\bis (unused|not implemented|not used\.)", text)}
    return {key: in_use(inner, value[key]) for key, inner in members.items() if key not in retired}


class KopsSource(Workspace):
    source = SOURCE_1_36

    def adopt(self):
        """Imports all that is in the store, and gives the addresses."""
        before, imports = self.files(), []
        for path in before:
            name, _, group = path.removesuffix("/config").partition("/instancegroup/")
            if group:
                imports.append({"to": f"kops_instance_group.{name}-{group.replace('.', '-')}", "id": f"{name}/{group}"})
            else:
                imports.append({"to": f"kops_cluster.{name}", "id": name})
        self.configure(**{"import": imports})
        self.cli("plan", "-generate-config-out=generated.tf")
        self.assertIn(f"{len(imports)} imported, 0 added, 0 changed, 0 destroyed", self.apply())
        self.assertEqual(self.files(), before)
        return [each["to"] for each in imports]

    def write_afresh(self, expected):
        """Makes the same resources in an empty store, so that every value must come from an attribute."""
        self.store = self.folder / "second store"
        self.url = f"file://{self.store}"
        (self.folder / "terraform.tfstate").unlink()
        self.configure()
        generated = (self.folder / "generated.tf").read_text()
        self.write("generated.tf", re.sub(r'(\n  cluster_name +=) "(.*)"', r"\1 kops_cluster.\2.name", generated))
        self.apply()
        for path, manifest in expected.items():
            schema, got = CRDS[manifest["kind"]], self.manifest(path)
            self.assertEqual(violations(schema, got), [], path)
            spec = in_use(schema, manifest)["spec"]
            if spec.get("cloudProvider") != "gce":
                spec.pop("project", None)  # kOps reads it only there.
            found = differences(spec, got["spec"])
            self.assertEqual([line for line in found if not re.match("|".join(HARMLESS), line)], [], path)

    def test_every_key_of_the_crds(self):
        numbers, expected = itertools.count(1), {}
        # kOps refuses or ignores the keys of another cloud.
        clouds = {"aws": ["awsEBSCSIDriver", "elbSecurityGroup", "nlbSecurityGroupMode", "nodeIPFamilies"]}
        clouds["aws"] += ["disableSecurityGroupIngress", "spotinstOrientation", "spotinstProduct"]
        clouds["aws"] += ["awsLoadBalancerController", "nodeTerminationHandler", "podIdentityWebhook", "warmPool"]
        clouds["gce"] = ["gceServiceAccount", "gceUseStartupScript", "gcpPDCSIDriver", "multizone", "project"]
        clouds["gce"] += ["nodeInstancePrefix", "nodeTags"]
        clouds |= {"azure": ["azure"], "openstack": ["openstack"]}
        for cloud in clouds:
            spec = everything(CRDS["Cluster"]["properties"]["spec"], numbers) | {"cloudProvider": cloud}
            for key in (key for other, keys in clouds.items() if other != cloud for key in keys):
                del (spec["cloudConfig"] if key in spec["cloudConfig"] else spec)[key]
            spec |= dict.fromkeys(["configBase", "keyStore", "secretStore"], f"memfs://{cloud}")
            spec["kubeAPIServer"]["oidcRequiredClaim"] = ["claim=value"]
            del spec["externalDns"]["disable"]  # It overrides `provider`.
            expected[f"{cloud}/config"] = {"kind": "Cluster", "metadata": {"name": cloud}, "spec": spec}
            spec = everything(CRDS["InstanceGroup"]["properties"]["spec"], numbers)
            expected[f"{cloud}/instancegroup/g"] = {"kind": "InstanceGroup", "metadata": {"name": "g"}, "spec": spec}
        for path, manifest in expected.items():
            self.put(manifest, path)
        self.adopt()
        self.write_afresh(expected)

    def test_the_integration_tests_manifests(self):
        files = sorted(KOPS.glob("tests/integration/update_cluster/*/in-v1alpha2.yaml"))
        self.assertGreaterEqual(len(files), 20)
        for file in files:
            # All share one store and one run, so each cluster is named after its folder.
            name, text = file.parent.name.replace(".", "-"), file.read_text()
            documents = [(load(each) or {}, each) for each in re.split(r"^---\s*\n", text, flags=re.MULTILINE)]
            (own,) = (parsed["metadata"]["name"] for parsed, _ in documents if parsed.get("kind") == "Cluster")
            for parsed, document in documents:
                places = {
                    "Cluster": "config",
                    "InstanceGroup": f"instancegroup/{parsed.get('metadata', {}).get('name')}",
                }
                if parsed.get("kind") in places:
                    self.write(self.store / name / places[parsed["kind"]], document.replace(own, name))
        before = {path: load(text) for path, text in self.files().items()}

        edits = {"kops_cluster": {}, "kops_instance_group": {}}
        for resource, name in (address.split(".") for address in self.adopt()):
            edits[resource][name] = {"annotations": {"edited": "yes"}}
        self.write("edit_override.tf.json", json.dumps({"resource": edits}))
        self.apply()
        for path, manifest in before.items():
            manifest["metadata"]["annotations"] = {"edited": "yes"}
            self.assertEqual(differences(manifest, self.manifest(path)), [], path)

        self.write_afresh(before)
