"""The state store and the `kops` program act as one identity."""

import json
import re

from workspace import NAME, Workspace

GROUP = "kind: InstanceGroup\nmetadata: {name: nodes}\nspec: {role: Node}\n"
READ = {"kops_instance_group": {"g": {"cluster_name": NAME, "name": "nodes"}}}
CREDENTIALS = "[prod]\naws_access_key_id = prod-id\naws_secret_access_key = dummy\n"
CONFIG = """
[profile admin]
role_arn = arn:aws:iam::123456789012:role/admin
source_profile = prod
external_id = shop
[profile sso]
sso_account_id = 123456789012
"""


class Identity(Workspace):
    def run_with(self, aws, url="s3://state"):
        """The key ids that signed for the bucket, and the key id, session token and profile that the program got."""
        signers = set()

        def answer(request):
            signer = re.search("Credential=([^/]+)", request["authorization"])[1]
            if request.get("Action") != "AssumeRole":
                signers.add(signer)
                return 200, GROUP
            keys = {
                "AccessKeyId": f"{signer}-{request['ExternalId']}",
                "SecretAccessKey": "s",
                "SessionToken": "issued",
            }
            return 200, "".join(f"<{key}>{value}</{key}>" for key, value in keys.items())

        self.write(".aws/credentials", CREDENTIALS)
        self.write(".aws/config", CONFIG)
        self.write("bin/kops", '#!/bin/sh\necho "$AWS_ACCESS_KEY_ID,$AWS_SESSION_TOKEN,$AWS_PROFILE" > seen\n')
        (self.bin / "kops").chmod(0o755)
        self.environment |= {"AWS_ENDPOINT_URL": self.serve(answer), "AWS_ACCESS_KEY_ID": "shell-id"}
        self.environment |= {"AWS_SECRET_ACCESS_KEY": "dummy", "AWS_SESSION_TOKEN": "shell-token"}
        updater = {"cluster_name": NAME, "validate": {"skip": True}, "rolling_update": {"skip": True}}
        self.configure({"state_store": url, "aws": aws}, resource={"kops_cluster_updater": {"u": updater}})
        self.apply("-replace=kops_cluster_updater.u")
        return signers, (self.folder / "seen").read_text().strip()

    def test_aws(self):
        for aws, expected in [
            ({}, ({"shell-id"}, "shell-id,shell-token,")),
            ({"access_key": "own-id", "secret_key": "dummy"}, ({"own-id"}, "own-id,,")),
            ({"profile": "prod"}, ({"prod-id"}, "prod-id,,prod")),
            ({"profile": "admin"}, ({"prod-id-shop"}, "prod-id-shop,issued,admin")),
        ]:
            self.assertEqual(self.run_with(aws), expected)

    def test_a_profile_that_only_the_program_knows(self):
        self.assertEqual(self.run_with({"profile": "sso"}, self.url), (set(), ",,sso"))

    def test_a_gs_store_takes_federated_credentials(self):
        def answer(request):
            if request["path"] == "/token" and request["subject_token"] == "dummy-identity":
                return 200, json.dumps({"access_token": "issued", "expires_in": 3600})
            return (200, GROUP) if request["authorization"] == "Bearer issued" else (403, "")

        url = self.serve(answer)
        account = {"type": "external_account", "audience": "ci", "token_url": f"{url}/token"}
        account |= {"subject_token_type": "jwt", "credential_source": {"file": str(self.folder / "jwt")}}
        self.write("jwt", "dummy-identity")
        self.write("account.json", json.dumps(account))
        self.environment |= {
            "GOOGLE_BASE_URL": url,
            "GOOGLE_APPLICATION_CREDENTIALS": str(self.folder / "account.json"),
        }
        self.configure({"state_store": "gs://state"}, data=READ)
        self.apply()
        self.assertEqual(self.state("data.kops_instance_group.g")["role"], "Node")
