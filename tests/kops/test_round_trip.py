"""Every attribute reaches its place in the manifest and comes back, with seeded random values."""

import os
import random

from comparing import crd, differences, violations
from manifests import BEHAVIOUR, Sample
from workspace import REFERENCE, Workspace

SEED = int(os.environ.get("SEED", "1"))
CLOUDS = ["aws", "azure", "do", "gce", "hetzner", "openstack"]
# Pairs of the share of attributes that are set and the share of those that are zero. Each updates the one before.
ROUNDS = [(1, 0), (1, 1), (0.6, 0.3), (0, 0)]


def drop_defaults(manifest):
    """Adding or removing what kOps would fill in is no change, so an update may leave these either way."""
    labels = manifest["metadata"].get("labels", {})
    if labels.pop("kops.k8s.io/cluster", None) and not labels:
        del manifest["metadata"]["labels"]
    for key, default in {"api": {"dns": {}}, "authorization": {"alwaysAllow": {}}, "cloudConfig": {}}.items():
        if manifest["spec"].get(key) == default:
            del manifest["spec"][key]


class RoundTrip(Workspace):
    def test_every_attribute(self):
        dice, crds = random.Random(SEED), {kind: crd(REFERENCE, kind) for kind in ("Cluster", "InstanceGroup")}
        used = {"kops_cluster": set(), "kops_instance_group": set()}
        for number, (density, zeros) in enumerate(ROUNDS):
            resources, expected, imports = {resource: {} for resource in used}, {}, []
            for name, cloud in zip(["one", "two"], dice.sample(CLOUDS, 2), strict=True):
                cloud = {"one": "azure", "two": "openstack"}[name] if number == 0 else cloud
                for resource, kind, path, identity in [
                    ("kops_cluster", "Cluster", f"{name}/config", name),
                    ("kops_instance_group", "InstanceGroup", f"{name}/instancegroup/{name}", f"{name}/{name}"),
                ]:
                    sample = Sample(resource, dice, density, zeros, cloud)
                    fixed = {"cluster_name": f"${{kops_cluster.{name}.name}}"}
                    if kind == "Cluster":
                        fixed = {"kubernetes_version": "1.25.3", "config_base": f"{self.url}/{name}"}
                        sample.manifest["spec"] |= {"kubernetesVersion": "1.25.3", "configBase": fixed["config_base"]}
                        for argument, key in [("key_store", "keyStore"), ("secret_store", "secretStore")]:
                            fixed[argument] = sample.manifest["spec"][key] = f"{self.url}/{name}/{argument}"
                    sample.manifest["metadata"]["name"] = name
                    resources[resource][name] = sample.arguments | fixed | {"name": name}
                    expected[path] = sample.manifest | {"apiVersion": "kops.k8s.io/v1alpha2", "kind": kind}
                    imports.append({"to": f"{resource}.{name}", "id": identity})
                    used[resource] |= sample.used

            self.configure(resource=resources)
            self.apply()
            for path, manifest in expected.items():
                got = self.manifest(path)
                del got["metadata"]["creationTimestamp"]
                self.assertEqual(got["metadata"].pop("generation", 0), number)
                self.assertEqual(violations(crds[got["kind"]], got), [])
                if number > 0:
                    drop_defaults(manifest)
                    drop_defaults(got)
                self.assertEqual(differences(manifest, got), [], f"round {number}, {path}")
            self.assert_no_changes()

            # With no state to lean on, every value must come from the manifests.
            aside = (self.folder / "terraform.tfstate").rename(self.folder / "aside")
            self.configure(resource=resources, **{"import": imports})
            self.assertIn("4 imported, 0 added, 0 changed, 0 destroyed", self.apply())
            aside.rename(self.folder / "terraform.tfstate")

        for resource, keys in used.items():
            stored = {key for key, facts in BEHAVIOUR[resource]["attributes"].items() if facts["manifest"]}
            self.assertEqual(stored - keys, set())

    def test_the_crd_check_can_fail(self):
        manifest = {"spec": {"iam": {}, "kubelet": {"maxPods": "1", "maxPod": 1}}}
        found = [".spec.iam.legacy is missing", ".spec.kubelet.maxPods has the wrong type"]
        self.assertEqual(violations(crd(REFERENCE, "Cluster"), manifest), [*found, ".spec.kubelet.maxPod is unknown"])
