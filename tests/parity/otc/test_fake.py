"""The Open Telekom Cloud fake, called directly with requests in the form that the notes give."""

import copy
import json
import time
import unittest

from acceptance.client import reference, send
from fake_opentelekomcloud import Fake
from otc import iam, signing
from otc.network import FLOATING_IPS

CLUSTERS = f"/cce/eu-de/api/v3/projects/{iam.PROJECT.id}/clusters"
CLUSTER = {
    "kind": "Cluster",
    "apiversion": "v3",
    "metadata": {"name": "demo", "labels": {"mine": "yes"}},
    "spec": {
        "type": "VirtualMachine",
        "flavor": "cce.s1.small",
        "version": "v1.27",
        "hostNetwork": {"vpc": "VPC", "subnet": "NETWORK"},
        "containerNetwork": {"mode": "overlay_l2"},
    },
}
TAINTS = [{"key": "a", "value": "b", "effect": "NoSchedule"}]
TEMPLATE = {
    "flavor": "s3.large.2",
    "az": "random",
    "login": {"userPassword": {"username": "root", "password": "secret"}},
    "rootVolume": {"size": 40, "volumetype": "SSD"},
    "dataVolumes": [{"size": 100, "volumetype": "SSD"}],
    "k8sTags": {"tier": "web"},
    "taints": TAINTS,
}
POOL = {"kind": "NodePool", "apiVersion": "v3", "metadata": {"name": "web"}}
POOL |= {"spec": {"initialNodeCount": 1, "nodeTemplate": TEMPLATE}}


class SigningTest(unittest.TestCase):
    def test_all_four_vectors(self):
        file = json.loads((reference("opentelekomcloud") / "signing-vectors.json").read_bytes())
        self.assertEqual(len(file["vectors"]), 4)
        for vector in file["vectors"]:
            headers = {name.lower(): value for name, value in vector["headers"].items()}
            request = vector["method"], "/" + vector["url"].split("/", 3)[3], headers, vector["body"].encode()
            self.assertEqual(signing.canonical_request(*request), vector["canonical_request"])
            key_pair = file["access_key"], file["secret_key"]
            self.assertEqual(signing.authorization(key_pair, *request), vector["authorization"])


class OtcTest(unittest.TestCase):
    def setUp(self):
        self.cloud = self.enterContext(Fake())
        self.token = iam.TOKEN
        self.addCleanup(lambda: self.assertEqual(self.cloud.faults, []))

    def call(self, method, target, body=None, status=200):
        reply = send(self.cloud, method, target, body, {"X-Auth-Token": self.token, "Content-Type": "application/json"})
        self.assertEqual(reply.status, status, reply.body)
        self.token = reply.headers.get("X-Subject-Token", self.token)
        return reply.body

    def log_in(self, method, identity, project, domain, status=201):
        scope = {"project": {"name": project.name, "domain": {"name": domain.name}}}
        body = {"auth": {"identity": {"methods": [method], method: identity}, "scope": scope}}
        return self.call("POST", "/iam/v3/auth/tokens", body, status)

    def created(self):
        path = f"{CLUSTERS}/{self.call('POST', CLUSTERS, CLUSTER, 201)['metadata']['uid']}"
        self.call("POST", path + "/nodepools", POOL, 403)
        self.assertEqual([self.call("GET", path)["status"]["phase"] for _ in range(3)][:2], ["Creating", "Creating"])
        return path

    def test_password_then_agency(self):
        user = {"name": iam.USER.name, "password": iam.PASSWORD, "domain": {"name": iam.DOMAIN.name}}
        self.log_in("password", {"user": user | {"password": "wrong"}}, iam.PROJECT, iam.DOMAIN, 401)
        self.log_in("password", {"user": user}, iam.PARTNER_PROJECT, iam.PARTNER_DOMAIN, 401)
        catalog = self.log_in("password", {"user": user}, iam.PROJECT, iam.DOMAIN)["token"]["catalog"]
        self.assertEqual(catalog[1]["endpoints"][-1]["url"], f"http://{self.cloud.address}/cce/eu-de")
        role = {"domain_name": iam.PARTNER_DOMAIN.name, "xrole_name": iam.AGENCY}
        self.log_in("assume_role", role, iam.PARTNER_PROJECT, iam.PARTNER_DOMAIN)
        self.call("GET", CLUSTERS, status=403)
        self.call("GET", CLUSTERS.replace(iam.PROJECT.id, iam.PARTNER_PROJECT.id))
        self.cloud.expire_tokens()
        self.call("GET", CLUSTERS, status=401)

    def test_a_signature_covers_the_request(self):
        def status(key_pair=iam.KEY_PAIR, signed_body=b"", age=0, project=iam.PROJECT.id):
            date = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime(time.time() - age))
            headers = {"host": self.cloud.address, "x-sdk-date": date, "content-type": "application/json"}
            headers["Authorization"] = signing.authorization(key_pair, "GET", CLUSTERS, headers, signed_body)
            return send(self.cloud, "GET", CLUSTERS, None, headers | {"X-Project-Id": project}).status

        self.assertEqual(status(), 200)
        wrong = [status(("PARITYAK", "other")), status(iam.TEMPORARY_KEY_PAIR), status(signed_body=b"{}")]
        self.assertEqual([*wrong, status(age=3600), status(project="")], [401] * 5)

    def test_a_cluster_comes_back_changed(self):
        cluster = self.call("GET", self.created())
        self.assertEqual(cluster["spec"]["version"], "v1.27.2-r0")
        self.assertIn("upgradefrom", cluster["spec"]["extendParam"])
        self.assertNotIn("mine", cluster["metadata"]["labels"])
        self.assertEqual(self.call("POST", CLUSTERS, CLUSTER, 409)["errorCode"], "CCE.01409001")
        misspelt = copy.deepcopy(CLUSTER)
        misspelt["spec"]["hostNetwork"]["securityGroup"] = "sg"
        self.assertIn("Unknown field", self.call("POST", CLUSTERS, misspelt, 400)["message"])

    def test_a_doomed_cluster_gives_its_reason_and_can_be_deleted(self):
        self.cloud.doomed.add("demo")
        path = self.created()
        self.assertEqual(self.call("GET", path)["status"]["message"], self.cloud.failure)
        self.call("DELETE", path + "?delete_evs=maybe", status=400)
        self.call("DELETE", path + "?delete_evs=try")
        for status in (200, 200, 404):
            self.call("GET", path, status=status)
        self.assertEqual((self.cloud.objects(), self.cloud.deletions()), ({}, {"demo": {"delete_evs": "try"}}))

    def test_an_address_is_bound_by_its_id_and_unbound_first(self):
        path = self.created()
        bind = {"action": "bind", "elasticIp": "192.0.2.10", "spec": {"id": FLOATING_IPS["192.0.2.10"]}}
        for spec, status in [
            ({"action": "unbind"}, 400),
            (bind | {"spec": {"id": "x"}}, 400),
            (bind, 200),
            (bind, 400),
        ]:
            self.call("PUT", path + "/mastereip", {"spec": spec}, status)
        self.assertEqual(self.call("GET", path)["status"]["endpoints"]["external"], "https://192.0.2.10:5443")

    def test_security_groups_come_in_pages(self):
        self.created()
        page = self.call("GET", "/vpc/eu-de/v2.0/security-groups")
        self.assertNotIn("sg-demo-node", json.dumps(page["security_groups"]))
        page = self.call("GET", page["security_groups_links"][0]["href"].split(self.cloud.address)[1])
        self.assertEqual(page["security_groups"][0]["id"], "sg-demo-node")

    def test_addons_appear_late_and_are_deleted_once_running(self):
        query = "?cluster_id=" + self.created().split("/")[-1]
        addons, coredns = "/addons/api/v3/addons" + query, "/addons/api/v3/addons/demo-coredns" + query
        self.assertEqual([len(self.call("GET", addons)["items"]) for _ in range(2)], [0, 2])
        self.call("DELETE", coredns, status=400)
        self.assertEqual([self.call("GET", coredns)["status"]["status"] for _ in range(2)], ["installing", "running"])
        self.assertEqual(self.call("DELETE", coredns), b"success")
        self.assertEqual(self.cloud.pending(), ["add-on coredns"])
        self.assertEqual([len(self.call("GET", addons)["items"]) for _ in range(2)], [2, 1])

    def test_a_pool_keeps_what_is_absent_and_clears_what_is_empty(self):
        pools = self.created() + "/nodepools"
        path = f"{pools}/{self.call('POST', pools, POOL, 201)['metadata']['uid']}"
        self.call("POST", pools, POOL, 409)
        phases = [self.call("GET", path)["status"]["phase"] for _ in range(4)]
        self.assertEqual(phases, ["", "Synchronizing", "Synchronized", ""])
        self.call("PUT", path, POOL, 400)
        change = POOL | {"spec": {"initialNodeCount": 0, "nodeTemplate": {"k8sTags": {}}}}
        template = self.call("PUT", path, change)["spec"]["nodeTemplate"]
        self.assertEqual((template["k8sTags"], template["taints"]), ({"cce.cloud.com/cce-nodepool": "web"}, TAINTS))
        self.assertEqual(template["login"], {"userPassword": {"username": "root"}})
