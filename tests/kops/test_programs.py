"""The steps that run `kops`, against stand_in.py."""

import json
import signal
import time

from workspace import HERE, NAME, SOURCE_1_36, Workspace, cluster, cluster_1_36, group

UPDATE, EXPORT, VALIDATE, ROLL = "update cluster", "export kubeconfig", "validate cluster", "rolling-update cluster"
SKIP = {"skip": True}


class Programs(Workspace):
    def updater(self, settings=None, version="1.25.3", **arguments):
        self.put_groups()
        updater = {"cluster_name": "${kops_cluster.c.name}", "keepers": {"cluster": "${kops_cluster.c.revision}"}}
        small = cluster_1_36 if self.source == SOURCE_1_36 else cluster
        resources = {"kops_cluster": {"c": small(kubernetes_version=version)}}
        self.configure(settings, resource=resources | {"kops_cluster_updater": {"u": updater | arguments}})

    def commands(self):
        """Each run's command and its own flags."""
        calls = self.calls()
        for call in calls:
            self.assertEqual((call["flags"].pop("name"), call["flags"].pop("state")), (NAME, self.url))
        self.assertEqual([path for path in (self.folder / "tmp").rglob("*") if path.is_file()], [])
        return [(call["command"], call["flags"]) for call in calls]

    def changes(self):
        """The runs that change the cluster, each with the roles that it is for."""
        runs = [(command, flags) for command, flags in self.commands() if "yes" in flags]
        return [
            ("prune" if "prune" in flags else command, flags.get("instance-group-roles")) for command, flags in runs
        ]


class Updater(Programs):
    def test_arguments(self):
        self.install_kops()
        self.updater()
        self.apply()
        update = {"yes": "true", "create-kube-config": "false"}
        roll = {"yes": "true", "drain-timeout": "0", "post-drain-delay": "5s", "validation-timeout": "15m"}
        roll |= {"master-interval": "15s", "node-interval": "15s", "bastion-interval": "15s", "validate-count": "2"}
        roll |= {"fail-on-drain-error": "false", "fail-on-validate-error": "false"}
        export = (EXPORT, {"admin": "18h"})
        self.assertEqual(self.commands(), [(UPDATE, update), export, (VALIDATE, {"wait": "15m"}), (ROLL, roll)])
        self.assertIn("0 changed", self.apply())
        self.assertEqual(self.commands(), [])

        pauses = {"master_interval": "90s", "node_interval": "0", "bastion_interval": "3s"}
        pauses |= {"post_drain_delay": "4s", "validation_timeout": "1.5h"}
        switches = dict.fromkeys(["force", "cloud_only", "fail_on_drain_error", "fail_on_validate"], True)
        apply = {"allow_kops_downgrade": True, "lifecycle_overrides": {"VPC": "Ignore", "Subnet": "Sync"}}
        self.updater(apply=apply, validate={"timeout": "90s"}, rolling_update=pauses | switches | {"validate_count": 0})
        self.apply()
        update |= {"allow-kops-downgrade": "true", "lifecycle-overrides": "Subnet=Sync,VPC=Ignore"}
        roll |= {name.replace("_", "-"): value for name, value in pauses.items()} | {"validate-count": "0"}
        roll |= dict.fromkeys(["force", "cloudonly", "fail-on-drain-error", "fail-on-validate-error"], "true")
        self.assertEqual(self.commands(), [(UPDATE, update), export, (VALIDATE, {"wait": "90s"}), (ROLL, roll)])

    def test_what_starts_an_update(self):
        self.install_kops()
        self.updater(validate=SKIP, rolling_update=SKIP)
        self.apply()
        self.assertEqual([command for command, _ in self.commands()], [UPDATE])
        version = self.state("kops_cluster_updater.u")["provider_version"]

        # A failed update is tried again.
        self.install_kops(fail={UPDATE: 1})
        self.updater(version="1.25.4", validate=SKIP, rolling_update=SKIP)
        self.assertRegex(self.cli("plan"), r'"cluster" = "1" -> "2"')
        self.fails("apply", "update cluster went wrong")
        self.apply()
        self.assertEqual([command for command, _ in self.commands()], [UPDATE, UPDATE])
        self.assertEqual(self.state("kops_cluster_updater.u")["revision"], 2)

        self.install_kops()
        state = (self.folder / "terraform.tfstate").read_text()
        self.write("terraform.tfstate", state.replace(json.dumps(version), '"0.0.1"'))
        self.apply()
        self.assertEqual([command for command, _ in self.commands()], [UPDATE])
        updater = self.state("kops_cluster_updater.u")
        self.assertEqual((updater["id"], updater["revision"], updater["provider_version"]), (NAME, 2, version))

    def test_validation_is_polled_until_it_passes_or_time_runs_out(self):
        self.install_kops(fail={VALIDATE: 2})
        self.updater(apply=SKIP, validate={"poll_interval": "10ms"}, rolling_update=SKIP)
        self.apply()
        self.assertEqual(self.commands()[1:], [(VALIDATE, {})] * 3)
        self.install_kops(fail={VALIDATE: 1000})
        self.updater(apply=SKIP, validate={"poll_interval": "1m", "timeout": "1s"})
        self.fails("apply", "1s")
        self.assertNotIn(ROLL, dict(self.commands()))

    def test_ctrl_c_reaches_the_program_and_the_next_run_starts_again(self):
        self.install_kops(hang=ROLL)
        self.updater()
        process = self.start("apply", "-auto-approve")
        while process.poll() is None and not (self.bin / "hanging").exists():
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        self.assertIn("interrupted", process.communicate()[0].lower())
        self.assertTrue((self.bin / "interrupted").exists())
        self.commands()
        self.install_kops()
        self.apply()
        self.assertIn(ROLL, dict(self.commands()))

    def test_a_missing_program_is_named(self):
        self.updater()
        self.fails("apply", "`kops` was not found")

    def test_settings_reach_the_program(self):
        self.install_kops()
        (self.bin / "kops").rename(self.bin / "kops 1.25")
        aws = {"profile": "AWS_PROFILE", "region": "AWS_DEFAULT_REGION", "access_key": "AWS_ACCESS_KEY_ID"}
        aws |= {"secret_key": "AWS_SECRET_ACCESS_KEY", "s3_endpoint": "S3_ENDPOINT", "s3_region": "S3_REGION"}
        aws |= {"s3_access_key": "S3_ACCESS_KEY_ID", "s3_secret_key": "S3_SECRET_ACCESS_KEY"}
        names = "auth_url region_name username password domain_id domain_name project_id project_name tenant_id"
        names += " tenant_name project_domain_id project_domain_name application_credential_id"
        openstack = {name: f"OS_{name.upper()}" for name in [*names.split(), "application_credential_secret"]}
        settings = {"kops_path": str(self.bin / "kops 1.25"), "klog": {"verbosity": {"value": 4}}, "mock": False}
        settings |= {"aws": aws | {"skip_region_check": True}, "openstack": openstack, "feature_flags": ["A", "-B"]}
        self.updater(settings, validate=SKIP, rolling_update=SKIP)
        self.apply()
        (call,) = self.calls()
        expected = {variable: variable for variable in [*aws.values(), *openstack.values()]}
        expected |= {"KOPS_FEATURE_FLAGS": "A,-B", "SKIP_REGION_CHECK": "1"}
        self.assertEqual({name: call["environment"].get(name) for name in expected}, expected)
        self.assertEqual(call["flags"]["v"], "4")

    def test_the_program_gets_the_keys_of_an_assumed_role(self):
        requests = []

        def sts(request):
            requests.append((request["Action"], request["RoleArn"]))
            keys = "".join(f"<{key}>role-{key}</{key}>" for key in ("AccessKeyId", "SecretAccessKey", "SessionToken"))
            return (200, keys) if "=dummy-id/" in request["authorization"] else (403, "<Message>Unknown key</Message>")

        self.environment["AWS_ENDPOINT_URL_STS"] = self.serve(sts)
        role = "arn:aws:iam::123456789012:role/a+b"
        aws = {"access_key": "dummy-id", "secret_key": "dummy-secret", "assume_role": {"role_arn": role}}
        self.install_kops()
        self.updater({"aws": aws | {"access_key": "other"}})
        self.fails("apply", "cannot assume the role", "Unknown key")
        requests.clear()
        self.updater({"aws": aws})
        self.apply()
        self.assertEqual(requests, [("AssumeRole", role)])
        keys = {
            (call["environment"]["AWS_ACCESS_KEY_ID"], call["environment"]["AWS_SESSION_TOKEN"])
            for call in self.calls()
        }
        self.assertEqual(keys, {("role-AccessKeyId", "role-SessionToken")})


class Upgrades(Programs):
    PLANE = "control-plane,apiserver"

    def test_the_control_plane_goes_first(self):
        self.install_kops(minor=32)
        self.updater(version="1.31.4")
        self.apply()
        self.assertEqual(self.changes(), [(UPDATE, None), (ROLL, None)])

        self.install_kops(minor=32, fail={ROLL: 1})
        self.updater(version="1.32.1")
        self.fails("apply", "went wrong")
        self.assertEqual(self.changes(), first := [(UPDATE, self.PLANE), (ROLL, self.PLANE)])
        self.install_kops(minor=32)
        self.apply()
        self.assertEqual(self.changes(), [*first, (UPDATE, None), (ROLL, None), ("prune", None)])

        self.updater(version="1.32.1", rolling_update={"force": True})
        self.apply("-replace=kops_cluster_updater.u")
        self.assertEqual(self.changes(), [*first, (UPDATE, None), (ROLL, "node,bastion"), ("prune", None)])

        # Without a roll, kOps itself holds the nodes back, for which it needs credentials.
        self.updater(version="1.32.2", validate=SKIP, rolling_update=SKIP)
        self.apply()
        self.assertEqual([command for command, _ in self.commands()], [EXPORT, UPDATE])

    def test_a_cluster_that_never_came_up_is_updated_whole(self):
        self.install_kops(minor=32)
        self.updater(version="1.32.1")
        self.write(self.store / NAME / "kops-version.txt", "1.32.0")
        self.write("bin/unreachable", "")
        self.apply()
        self.assertEqual(self.changes(), [(UPDATE, None), (ROLL, None)])

    def test_the_example_is_a_cluster_that_kops_accepts(self):
        self.install_kops()
        self.configure()
        self.write("main.tf", (HERE.parents[1] / "specs/kops/examples/cluster_updater/basic.tf").read_text())
        self.assertNotIn("No image", self.apply())
        self.assertIn(ROLL, [call["command"] for call in self.calls()])


class Reconciling(Programs):
    source = SOURCE_1_36

    def test_the_control_plane_then_the_nodes_then_pruning(self):
        self.install_kops(minor=36)
        self.updater(version="1.35.4")
        self.apply()
        self.assertEqual(self.changes(), whole := [(UPDATE, None), (ROLL, None), ("prune", None)])
        self.updater(version="1.36.1")
        self.apply()
        self.assertEqual(self.changes(), [(UPDATE, Upgrades.PLANE), (ROLL, Upgrades.PLANE), *whole])

        self.updater(version="1.36.1", apply=SKIP)
        self.apply()
        self.assertEqual(self.changes(), [(ROLL, None)])

    def test_arguments(self):
        def rolls():
            runs = self.commands()
            names = ("admin", "drain-timeout", "control-plane-interval", "instance-group")
            lifetimes = {flags["admin"] for command, flags in runs if command == EXPORT}
            return lifetimes, [[flags.get(name) for name in names] for command, flags in runs if command == ROLL]

        self.install_kops(minor=36)
        self.updater(version="1.36.1")
        self.apply()
        self.assertEqual(rolls(), ({"18h"}, [["18h", "15m", "15s", None]]))

        options = {"drain_timeout": "1m", "master_interval": "2m", "exclude_instance_groups": ["stored-node", "gone"]}
        self.updater(version="1.36.1", admin_lifetime="3h", rolling_update=options)
        self.apply()
        self.assertEqual(rolls(), ({"3h"}, [["3h", "1m", "2m", "stored-master"]] * 2))

        # To kOps, no group means every group.
        self.updater(version="1.36.1", rolling_update={"exclude_instance_groups": ["stored-node", "stored-master"]})
        self.apply()
        self.assertEqual(rolls(), ({"18h"}, []))

    def test_the_example_is_made_and_deleted(self):
        self.install_kops(minor=36)
        self.configure()
        self.write("main.tf", (HERE.parents[1] / "specs/kops/examples/cluster_updater@v1_36/basic.tf").read_text())
        self.write("main_override.tf", 'resource "kops_cluster" "example" {\n delete {\n wait = "1h"\n }\n}\n')
        self.apply()
        self.assertIn(ROLL, [call["command"] for call in self.calls()])
        self.assertIn("is the last control-plane group", self.apply("-destroy"))
        nodes, whole = (call["flags"] for call in self.calls())
        self.assertEqual(
            [nodes["group"], whole["wait"], whole["interval"], whole["count"]], ["nodes", "1h", "10s", "0"]
        )
        self.assertEqual(self.files(), {})


class Deletion(Programs):
    def test_kops_deletes_all_but_the_last_master_group_and_then_the_cluster(self):
        self.manage(cluster(), group("nodes"), *(group(name, role="Master") for name in "abc"))
        self.apply()
        files = self.files()
        self.fails("destroy", "`kops` was not found", "delete_state_only = true")
        self.assertEqual(self.files(), files)

        self.install_kops(fail={"delete cluster": 1})
        self.fails("destroy", "is the last control-plane group", "delete cluster went wrong")
        self.assertEqual(list(self.files()), [f"{NAME}/config"])
        self.apply("-destroy")
        commands = self.commands()
        self.assertEqual([command for command, _ in commands], ["delete instancegroup"] * 3 + ["delete cluster"] * 2)
        self.assertTrue(all(flags["yes"] == "true" for _, flags in commands))
        self.assertEqual(self.files(), {})


class DataSources(Programs):
    def status(self, **behaviour):
        self.install_kops(**behaviour)
        self.configure(data={"kops_cluster_status": {"s": {"cluster_name": NAME}}})
        self.apply()
        self.assertFalse(any("yes" in flags for _, flags in self.commands()))
        status = self.state("data.kops_cluster_status.s")
        return [status[name] for name in ("exists", "is_valid", "needs_update", "instance_groups")]

    def test_status(self):
        self.assertEqual(self.status(), [False, False, False, []])
        self.put({"kind": "Cluster"})
        self.assertEqual(self.status(), [True, True, False, []])
        self.assertEqual(self.status(fail={VALIDATE: 9}, outdated=["a", "b"]), [True, False, True, ["a", "b"]])
        self.assertEqual(self.status(fail={EXPORT: 9}), [True, False, False, []])

    def test_kube_config(self):
        self.put({"kind": "Cluster"})
        self.install_kops()
        configs = {
            "usual": {"cluster_name": NAME},
            "brief": {"cluster_name": NAME, "admin": 90 * 10**9, "internal": True},
        }
        self.configure(data={"kops_kube_config": configs})
        self.apply()
        self.assertEqual(sorted(flags["admin"] for _, flags in self.commands()), ["18h", "1m30s"])
        expected = {"ca_certs": "CA PEM\n", "client_cert": "CERT PEM\n", "client_key": "KEY PEM\n", "context": NAME}
        expected |= {"namespace": "", "kube_user": "", "kube_password": "", "server": f"https://api.{NAME}"}
        self.assertEqual({key: self.state("data.kops_kube_config.usual")[key] for key in expected}, expected)
        self.assertEqual(self.state("data.kops_kube_config.brief")["server"], f"https://api.internal.{NAME}")

        check = {"condition": '${self.client_key == "KEY PEM\\n"}', "error_message": "wrong key"}
        ephemeral = {"cluster_name": NAME, "lifecycle": {"postcondition": check}}
        self.configure(ephemeral={"kops_kube_config": {"e": ephemeral}})
        self.apply()
        self.assertIn(EXPORT, dict(self.commands()))
