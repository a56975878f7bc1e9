"""The OCM fake, called directly with requests in the form that the notes give."""

import base64
import unittest

from acceptance.client import send
from fake_rhcs import Fake
from ocm import sso

CLUSTERS = "/api/clusters_mgmt/v1/clusters"
CLUSTER = {
    "kind": "Cluster",
    "name": "demo",
    "product": {"kind": "Product", "id": "osd"},
    "cloud_provider": {"kind": "CloudProvider", "id": "aws"},
    "region": {"kind": "CloudRegion", "id": "us-east-1"},
}
POOL = {"kind": "MachinePool", "id": "batch", "instance_type": "c5.2xlarge"}


class OcmTest(unittest.TestCase):
    def setUp(self):
        self.cloud = self.enterContext(Fake())
        self.token = self.cloud.sso.access_token()
        self.addCleanup(lambda: self.assertEqual(self.cloud.faults, []))

    def call(self, method, target, body=None, status=200):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        reply = send(self.cloud, method, target, body, headers)
        self.assertEqual(reply.status, status, reply.body)
        return reply.body

    def grant(self, form, **headers):
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        return send(self.cloud, "POST", "/sso/token", form.encode(), headers)

    def installed(self, **fields):
        href = self.call("POST", CLUSTERS, CLUSTER | fields, 201)["href"]
        states = [self.call("GET", href)["state"] for _ in range(3)]
        self.assertEqual(states[:2], ["pending", "installing"])
        return href

    def test_a_returned_refresh_token_works_once(self):
        form = "grant_type=refresh_token&client_id=cloud-services&refresh_token="
        tokens = self.grant(form + sso.OFFLINE_TOKEN).body
        self.token = tokens["access_token"]
        self.call("GET", CLUSTERS)
        self.assertEqual(self.grant(form + tokens["refresh_token"]).status, 200)
        self.assertEqual(self.grant(form + tokens["refresh_token"]).body["error"], "invalid_grant")
        self.assertEqual(self.cloud.sso.grants, ["configured", "rotated"])

    def test_the_client_secret_goes_in_the_header(self):
        form = f"grant_type=client_credentials&client_id={sso.CLIENT_ID}&scope=openid"
        basic = "Basic " + base64.b64encode(f"{sso.CLIENT_ID}:{sso.CLIENT_SECRET}".encode()).decode()
        self.assertEqual(self.grant(form, Authorization=basic).status, 200)
        self.assertEqual(self.grant(form).status, 401)
        self.assertEqual(self.grant(f"{form}&client_secret={sso.CLIENT_SECRET}").status, 400)

    def test_only_a_live_access_token_is_admitted(self):
        self.cloud.lapsing = True
        self.call("POST", CLUSTERS, CLUSTER, 201)
        self.call("GET", CLUSTERS, status=401)
        for token in (self.cloud.sso.access_token(-1), sso.OFFLINE_TOKEN, ""):
            self.token = token
            self.call("GET", CLUSTERS, status=401)

    def test_a_throttled_request_has_no_effect(self):
        self.cloud.throttling = True
        self.call("POST", CLUSTERS, CLUSTER, 429)
        self.call("POST", CLUSTERS, CLUSTER, 201)
        self.assertIn("already exists", self.call("POST", CLUSTERS, CLUSTER, 400)["reason"])

    def test_bad_requests_are_refused(self):
        for fields, reason in [
            ({"proxy": {"additional_trust_bundle": "x"}}, "Unknown field 'body.proxy.additional_trust_bundle'"),
            ({"multi_az": None}, "must be bool"),
            ({"nodes": {"compute": "4"}}, "body.nodes.compute"),
            ({"region": {}}, "'body.region.id' is required"),
            ({"aws": {"private_link": True}}, "listen internally"),
        ]:
            self.assertIn(reason, self.call("POST", CLUSTERS, CLUSTER | fields, 400)["reason"])
        self.call("GET", CLUSTERS + "?name=demo", status=400)
        self.call("PATCH", self.installed(), {"kind": "Cluster"}, 400)

    def test_secrets_are_stored_and_not_returned(self):
        aws = {"account_id": "123456789012", "access_key_id": "id", "secret_access_key": "key"}
        cluster = self.call("GET", self.installed(aws=aws, additional_trust_bundle="pem"))
        self.assertEqual(cluster["aws"], {"private_link": False, "tags": {"red-hat-managed": "true"}})
        self.assertEqual(cluster["additional_trust_bundle"], "REDACTED")
        self.assertEqual(self.cloud.objects()["demo"]["aws"]["secret_access_key"], "key")

    def test_a_doomed_cluster_gives_its_reason_and_can_be_deleted(self):
        self.cloud.doomed.add("demo")
        href = self.installed()
        self.assertEqual(self.call("GET", href)["status"]["provision_error_message"], self.cloud.failure)
        self.call("POST", href + "/machine_pools", POOL | {"replicas": 1}, 400)
        self.call("DELETE", href, status=204)
        self.assertEqual(self.cloud.pending(), ["demo"])
        for status in (200, 200, 404):
            self.call("GET", href, status=status)
        self.assertEqual(self.cloud.objects(), {})

    def test_search_and_paging(self):
        self.installed(name="first")
        self.installed(name="second")
        for query, names in [
            ("search=name+%3D+'second'", ["second"]),
            ("search=name='x''y'", []),
            ("size=1", ["first"]),
        ]:
            self.assertEqual([item["name"] for item in self.call("GET", f"{CLUSTERS}?{query}")["items"]], names)
        self.call("GET", CLUSTERS + "?search=name='x'y'", status=400)

    def test_a_pool_keeps_what_is_absent_and_clears_what_is_empty(self):
        pools = self.installed() + "/machine_pools"
        taints, scaling = [{"key": "a", "value": "b", "effect": "NoSchedule"}], {"min_replicas": 0, "max_replicas": 6}
        self.call("POST", pools, POOL | {"autoscaling": scaling, "labels": {"a": "b"}, "taints": taints}, 201)
        change = {"kind": "MachinePool", "id": "batch", "replicas": 2, "labels": {}}
        pool = self.call("PATCH", pools + "/batch?fetchUserTagsOnly=true", change)
        self.assertEqual([pool.get(key) for key in ("replicas", "autoscaling", "labels")], [2, None, None])
        self.assertEqual((pool["taints"], pool["aws"]), (taints, {"tags": {"red-hat-managed": "true"}}))
        self.call("PATCH", pools + "/batch", change | {"autoscaling": scaling}, 400)
        self.call("PATCH", pools + "/batch", change | {"instance_type": "other"}, 400)

    def test_the_worker_pool_comes_with_the_cluster_and_the_last_pool_stays(self):
        pools = self.installed() + "/machine_pools"
        self.call("POST", pools, POOL | {"id": "worker", "replicas": 1}, 400)
        self.call("DELETE", pools + "/worker", status=400)
        self.call("POST", pools, POOL | {"replicas": 1}, 201)
        self.call("DELETE", pools + "/worker", status=204)
        self.assertEqual(self.call("GET", pools)["size"], 1)
