"""The files beside a cluster's manifest."""

import base64
import hashlib
import json
import subprocess

from workspace import NAME, Workspace, cluster

KEYSET = f"{NAME}/pki/private/kubernetes-ca/keyset.yaml"


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def ssh_key(seed):
    """A public key, and the name of its file."""
    blob = b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + bytes([seed]) * 32
    return f"ssh-ed25519 {base64.b64encode(blob).decode()} admin@example.com\n", hashlib.md5(blob).hexdigest()


class Secrets(Workspace):
    def authority(self, serial):
        key, certificate = self.folder / "key.pem", self.folder / "certificate.pem"
        request = ["req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", "/CN=ca"]
        files = ["-set_serial", str(serial), "-keyout", key, "-out", certificate]
        subprocess.run(["openssl", *request, *files], check=True, capture_output=True)
        secrets = {"cluster_ca_cert": certificate.read_text(), "cluster_ca_key": key.read_text()}
        material = {"publicMaterial": encoded(certificate.read_text()), "privateMaterial": encoded(key.read_text())}
        return secrets, {"id": str(serial)} | material

    def side_files(self):
        return {path: text for path, text in self.files().items() if path != f"{NAME}/config"}

    def test_keys_are_replaced_moved_and_removed(self):
        (first, first_id), (second, second_id) = ssh_key(1), ssh_key(2)
        docker = json.dumps({"auths": {}}, indent=2)
        stored = f'{{"Data":"{encoded(docker)}"}}'
        self.manage(cluster(admin_ssh_key=first, secrets={"docker_config": docker}))
        self.apply()
        expected = {f"{NAME}/pki/ssh/public/admin/{first_id}": first, f"{NAME}/secrets/dockerconfig": stored}
        self.assertEqual(self.side_files(), expected)
        self.assert_no_changes()

        self.manage(cluster(admin_ssh_key=second))
        self.apply()
        self.assertEqual(self.side_files(), {f"{NAME}/pki/ssh/public/admin/{second_id}": second})
        self.assertNotIn("generation", self.manifest()["metadata"])

        places = {"key_store": f"{self.url}/keys", "config_base": f"{self.url}/base"}
        self.manage(cluster(admin_ssh_key=first, secrets={"docker_config": docker}, **places))
        self.apply()
        moved = {f"keys/ssh/public/admin/{first_id}": first, "base/secrets/dockerconfig": stored}
        self.assertLessEqual(moved.items(), self.side_files().items())

        (self.folder / "terraform.tfstate").unlink()
        self.cli("import", "kops_cluster.c", NAME)
        self.assert_no_changes()
        (self.store / f"keys/ssh/public/admin/{first_id}").unlink()
        self.cli("plan", "-detailed-exitcode", status=2)

    def test_an_authority_is_added_and_never_deleted(self):
        (first, first_key), (second, second_key) = self.authority(2**100 + 7), self.authority(128)
        for secrets in (first, second):
            self.manage(cluster(secrets=secrets))
            self.apply()
        keyset = self.manifest(KEYSET)
        self.assertEqual((keyset["kind"], keyset["metadata"]["name"]), ("Keyset", "kubernetes-ca"))
        self.assertEqual(keyset["spec"], {"type": "Keypair", "primaryId": "128", "keys": [first_key, second_key]})
        self.assert_no_changes()

        (self.folder / "terraform.tfstate").unlink()
        self.cli("import", "kops_cluster.c", NAME)
        self.assert_no_changes()
        self.manage(cluster())
        self.assert_no_changes()

    def test_an_authority_that_kops_made_is_no_change(self):
        secrets, key = self.authority(5)
        clusters = {"c": cluster(), "d": cluster(name="docker", secrets={"docker_config": "{}"})}
        self.configure(resource={"kops_cluster": clusters})
        self.apply()
        keyset = {"kind": "Keyset", "spec": {"type": "Keypair", "keys": [key]}}
        self.put(keyset, KEYSET)
        self.put(keyset, "docker/pki/private/ca/keyset.yaml")
        self.configure(resource={"kops_cluster": clusters}, data={"kops_cluster": {"c": {"name": NAME}}})
        self.assertIn("0 added, 0 changed", self.apply())
        self.assertEqual(self.state("data.kops_cluster.c")["secrets"], [secrets | {"docker_config": None}])
        self.assertEqual(self.state("kops_cluster.d")["secrets"], [secrets | {"docker_config": "{}"}])
