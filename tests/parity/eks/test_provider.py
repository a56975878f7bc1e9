"""What no recording of hashicorp/aws can stand for. PROVIDERS names the folder with terraform-provider-aws."""

import base64
import os
import tempfile
import unittest
import urllib.request
from pathlib import Path

from eks import sts
from fake_aws import REGION, Fake
from harness.stages import actions
from harness.workspace import Cli, Workspace, executable
from loopback import Mishap, Reply

ROLE = "arn:aws:iam::123456789012:role"
POD = f'namespace = "web"\nservice_account = "app"\nrole_arn = "{ROLE}/app"\n'
HERE = f"{sts.ACCOUNT}/{REGION}"


def cluster(more="", name="main"):
    return f"""
resource "aws_eks_cluster" "this" {{
  name     = "{name}"
  role_arn = "{ROLE}/cluster"
  access_config {{ authentication_mode = "API" }}
  vpc_config {{ subnet_ids = ["subnet-a", "subnet-b"] }}
  {more}
}}
"""


def part(kind, arguments):
    return f'resource "aws_eks_{kind}" "this" {{\ncluster_name = aws_eks_cluster.this.name\n{arguments}\n}}\n'


def group(more="", name="nodes"):
    sizes = "scaling_config {\nmin_size = 1\ndesired_size = 1\nmax_size = 1\n}"
    basics = f'node_group_name = "{name}"\nnode_role_arn = "{ROLE}/node"\nsubnet_ids = ["subnet-a"]'
    return cluster() + part("node_group", f"{basics}\n{sizes}\n{more}")


class ProviderTest(unittest.TestCase):
    def setUp(self):
        self.cloud = self.enterContext(Fake())
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        binary = Path(os.environ["PROVIDERS"]).absolute() / "terraform-provider-aws"
        self.work = Workspace(folder, self.cloud, Cli(executable("terraform")), binary)

    def apply(self, config, must_fail=None):
        self.work.configure(config)
        return actions(self.work.run("apply", "-auto-approve", must_fail=must_fail))

    def provider_block(self, text):
        (self.work.directory / "provider.tf").write_text(f'provider "aws" {{\n{text}\n}}\n')

    def instance(self):
        return self.work.state()["resources"][0]["instances"][0]

    def test_sts_takes_a_token_only_for_its_cluster(self):
        self.apply("""
data "aws_eks_cluster_auth" "this" { name = "main" }
ephemeral "aws_eks_cluster_auth" "this" { name = "main" }
resource "terraform_data" "this" {
  provisioner "local-exec" {
    command     = "printf %s $TOKEN > token"
    environment = { TOKEN = ephemeral.aws_eks_cluster_auth.this.token }
  }
}""")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for token in (self.instance()["attributes"]["token"], (self.work.directory / "token").read_text()):
            url = base64.urlsafe_b64decode(token.removeprefix("k8s-aws-v1.") + "==").decode()
            self.assertTrue(url.startswith(f"http://{self.cloud.address}/?"), url)
            with direct.open(urllib.request.Request(url, headers={"x-k8s-aws-id": "main"})) as reply:
                self.assertIn(b":user/parity</Arn>", reply.read())
            with self.assertRaisesRegex(OSError, "403"):
                direct.open(urllib.request.Request(url, headers={"x-k8s-aws-id": "other"}))

    def test_import_by_identity_checks_the_account(self):
        self.apply(cluster('region = "eu-west-1"'))
        identity = {"account_id": sts.ACCOUNT, "name": "main", "region": "eu-west-1"}
        self.assertEqual(self.instance()["identity"], identity)
        (self.work.directory / "terraform.tfstate").unlink()
        block = "import {\nto = aws_eks_cluster.this\n"
        block += 'identity = { name = "main", region = "eu-west-1", account_id = "%s" }\n}'
        self.apply(cluster('region = "eu-west-1"') + block % "999999999999", must_fail="999999999999.*123456789012")
        self.assertEqual(
            self.apply(cluster('region = "eu-west-1"') + block % sts.ACCOUNT), {"aws_eks_cluster.this": "import"}
        )
        self.assertEqual(self.instance()["identity"], identity)

    def test_a_profile_and_an_endpoints_block_are_enough_without_sts(self):
        (self.work.directory / ".aws").mkdir()
        keys = f"aws_access_key_id = {sts.ACCESS_KEY}\naws_secret_access_key = {sts.SECRET_KEY}"
        (self.work.directory / ".aws/config").write_text(f"[profile work]\nregion = ap-south-1\n{keys}\n")
        url = self.work.environment.pop("AWS_ENDPOINT_URL")
        skips = "skip_credentials_validation = true\nskip_requesting_account_id = true"
        self.provider_block(f'profile = "work"\n{skips}\nendpoints {{\neks = "{url}"\niam = "{url}"\n}}')
        self.apply(cluster())
        self.assertEqual(list(self.cloud.objects()), [f"{sts.ACCOUNT}/ap-south-1/cluster/main"])

    def test_tags_come_from_variables_and_ignored_ones_stay(self):
        self.work.environment |= {"TF_AWS_DEFAULT_TAGS_team": "a", "TF_AWS_IGNORE_TAGS_KEY_PREFIXES": "x:, y:"}
        self.apply(cluster('tags = { old = "1" }'))
        self.cloud.drift({f"{HERE}/cluster/main": {"tags.y:z": "1", "tags.stray": "1"}})
        self.apply(cluster())
        self.assertEqual(self.cloud.objects()[f"{HERE}/cluster/main"]["tags"], {"team": "a", "y:z": "1"})

    def test_failures_to_create_and_delete_give_their_reason(self):
        self.apply(group(name="broken-nodes"), must_fail="CREATE_FAILED: The role may not do that")

        def fail_all(*_):
            for work in self.cloud.regions[sts.ACCOUNT, REGION].running.values():
                work.fails = True

        self.cloud.intercept = fail_all
        self.apply(cluster(), must_fail="could not delete it: The role may not do that")
        self.cloud.intercept = None
        self.assertEqual(self.apply(cluster()), {"aws_eks_node_group.this": "delete"})

    def test_a_missing_role_is_not_waited_for_without_end(self):
        refusal = Reply(400, {"message": "roleArn does not exist"})
        self.cloud.intercept = lambda _, request: refusal if request.path == "/clusters" else None
        self.apply(cluster(), must_fail="does not exist")
        self.assertEqual(sum(entry["url"] == "/clusters" for entry in self.cloud.log), 14)

    def test_an_association_whose_reply_is_lost_is_made_once(self):
        mishaps = [Mishap.RESET_AFTER]
        self.cloud.intercept = lambda _, request: mishaps.pop() if mishaps and "associations" in request.path else None
        self.apply(cluster() + part("pod_identity_association", POD))
        self.assertEqual((mishaps, len(self.cloud.objects()), len(self.work.state()["resources"])), ([], 2, 2))

    def test_a_template_can_move_to_its_latest_version(self):
        for version, stored in (("2", "2"), ("$Latest", "7")):
            self.apply(group(f'launch_template {{\nname = "nodes"\nversion = "{version}"\n}}'))
            self.assertEqual(self.cloud.objects()[f"{HERE}/nodegroup/main/nodes"]["launchTemplate"]["version"], stored)

    def test_what_the_original_cannot_remove_is_removed(self):
        blocks = "zonal_shift_config { enabled = true }\n"
        blocks += 'remote_network_config {\nremote_node_networks { cidrs = ["10.9.0.0/16"] }\n}'
        self.apply(cluster(blocks) + part("pod_identity_association", f'{POD}target_role_arn = "{ROLE}/data"'))
        self.apply(cluster() + part("pod_identity_association", POD))
        self.assertNotRegex(str(self.cloud.objects()), "role/data|10.9.0.0|'enabled': True")
        self.assertEqual(self.apply(cluster() + part("pod_identity_association", POD)), {})

    def test_another_key_is_refused_and_another_node_role_replaces(self):
        key = 'encryption_config {\nresources = ["secrets"]\nprovider { key_arn = "%s" }\n}\n'
        auto = (
            "bootstrap_self_managed_addons = false\nstorage_config {\nblock_storage { enabled = true }\n}\n"
            "kubernetes_network_config {\nelastic_load_balancing { enabled = true }\n}\n"
            f'compute_config {{\nenabled = true\nnode_pools = ["system"]\nnode_role_arn = "{ROLE}/%s"\n}}\n'
        )
        self.apply(cluster(key % "one" + auto % "one"))
        self.apply(cluster(key % "two" + auto % "one"), must_fail="cannot change the encryption")
        self.assertEqual(self.apply(cluster(key % "one" + auto % "two")), {"aws_eks_cluster.this": "replace"})

    def test_values_that_are_not_known_yet_replace_nothing(self):
        template = 'launch_template {\nname = "nodes"\nversion = %s\n}\n'
        self.apply(group(template % "1"))
        later = 'resource "terraform_data" "later" { input = "2" }\n'
        key = 'encryption_config {\nresources = ["secrets"]\nprovider { key_arn = terraform_data.later.output }\n}'
        tags = "tags = { step = terraform_data.later.output }"
        nodes = group(template % "terraform_data.later.output" + tags).replace(cluster(), cluster(key))
        self.assertEqual(sorted(self.apply(later + nodes).values()), ["create", "update", "update"])
        self.assertEqual(self.apply(later + nodes), {})

    def test_wrong_configurations_make_no_call(self):
        for config, error in (
            (cluster(name="-main"), "name"),
            (cluster("compute_config { enabled = true }"), "must all be set to either true or false"),
            (cluster('kubernetes_network_config { service_ipv4_cidr = "8.8.0.0/16" }'), "service_ipv4_cidr"),
            (group('node_group_name_prefix = "a"'), "node_group_name_prefix"),
            (group("update_config {}"), "max_unavailable"),
            ('resource "aws_vpc" "this" {}', "needs the original provider"),
        ):
            with self.subTest(error):
                self.apply(config, must_fail=error)
        self.assertEqual(self.cloud.log, [])
