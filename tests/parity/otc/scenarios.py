"""What the opentelekomcloud provider does about credentials, the catalog and faults."""

import yaml

from acceptance.scenarios import SHARED, converge, expect_refused_login, renews_tokens, survives_last_token
from acceptance.trial import Trial, expect
from fake_opentelekomcloud import Fake
from harness.case import Failure
from harness.stages import actions
from loopback import Object
from otc import iam
from otc.additions import ADDITIONS
from otc.clusters import ENDPOINT_FORMS
from otc.second_day import SECOND_DAY

CLUSTER, POOL = "opentelekomcloud_cce_cluster_v3.demo", "opentelekomcloud_cce_node_pool_v3.extra"
PROJECT = {"tenant_name": iam.PROJECT.name}
KEYS = {"access_key": iam.KEY_PAIR[0], "secret_key": iam.KEY_PAIR[1]}


def _expect_login(trial: Trial[Fake], way: str, methods: list[str]) -> None:
    trial.cloud.iam.methods.clear()
    try:
        trial.expect_empty_plan()
    except Failure as failure:
        raise Failure(f"{way}: {failure}") from None
    expect(f"the methods used for {way}", sorted(trial.cloud.iam.methods), methods)


def authentication(trial: Trial[Fake]) -> None:
    """Each way of signing in reads the resources. A token wins over keys, and keys over a password."""
    trial.apply()
    password = trial.cloud.credentials()
    by_id = {"user_id": iam.USER.id, "password": iam.PASSWORD, "tenant_id": iam.PROJECT.id}
    temporary = dict(zip(KEYS, iam.TEMPORARY_KEY_PAIR, strict=True)) | {"security_token": iam.SECURITY_TOKEN}
    ways: dict[str, tuple[Object, list[str]]] = {
        "ids": (by_id, ["password"]),
        "a domain id": (password | {"domain_name": None, "domain_id": iam.DOMAIN.id}, ["password"]),
        "a passcode": (by_id | {"passcode": iam.PASSCODE}, ["password", "totp"]),
        "a token, keys and a password": (password | KEYS | {"token": iam.TOKEN}, ["token"]),
        "keys and a password": (password | KEYS, ["signature"]),
        "keys and a project id": (KEYS | {"tenant_id": iam.PROJECT.id, "region": "eu-de"}, ["signature"]),
        "temporary keys": (temporary | PROJECT, ["signature"]),
        "auth_url without /v3": (password | {"auth_url": f"http://{trial.cloud.address}/iam"}, ["password"]),
        "endpoint_type": (password | {"endpoint_type": "publicURL"}, ["password"]),
    }
    for way, (settings, methods) in ways.items():
        trial.sign_in(settings)
        _expect_login(trial, way, methods)


def agency(trial: Trial[Fake]) -> None:
    delegation = {
        "agency_name": iam.AGENCY,
        "agency_domain_name": iam.PARTNER_DOMAIN.name,
        "delegated_project": iam.PARTNER_PROJECT.name,
    }
    trial.sign_in(trial.cloud.credentials() | delegation)
    trial.cloud.lapsing = True  # logging in again must assume the agency again
    converge(trial)
    expect("the cluster's project", trial.cloud.objects()["demo"]["project"], iam.PARTNER_PROJECT.id)
    trial.sign_in(KEYS | delegation)
    trial.destroy()


def clouds_yaml(trial: Trial[Fake]) -> None:
    """An entry fills the settings that are unset, from the usual file or from `OS_CLIENT_CONFIG_FILE`."""
    trial.apply()
    auth = {
        "auth_url": trial.cloud.endpoints()["auth_url"],
        "username": iam.USER.name,
        "password": iam.PASSWORD,
        "project_name": iam.PROJECT.name,
        "user_domain_name": iam.DOMAIN.name,
    }
    entries = {"stale": {"auth": auth | {"password": "stale"}}, "shop": {"auth": auth, "region_name": "eu-de"}}
    usual = trial.directory / ".config/openstack/clouds.yaml"
    usual.parent.mkdir(parents=True)
    usual.write_text(yaml.safe_dump({"clouds": entries}))
    trial.sign_in({"auth_url": None, "cloud": "shop"})
    _expect_login(trial, "the usual file", ["password"])

    moved = {"OS_CLIENT_CONFIG_FILE": str(usual.rename(trial.directory / "elsewhere.yaml"))}
    trial.sign_in({"auth_url": None, "password": iam.PASSWORD}, moved | {"OS_CLOUD": "stale"})
    _expect_login(trial, "a setting against the file", ["password"])
    trial.sign_in({"cloud": "no-such-entry"}, moved)
    trial.failed_plan("no-such-entry")


def bad_credentials(trial: Trial[Fake]) -> None:
    trial.apply()
    trial.sign_in(trial.cloud.credentials() | {"password": "wrong-password"})
    expect_refused_login(trial, "username or password is wrong", "wrong-password")
    trial.sign_in(KEYS | PROJECT | {"secret_key": "wrong-secret"})
    expect_refused_login(trial, "signature does not match", "wrong-secret")


def token_renewed(trial: Trial[Fake]) -> None:
    renews_tokens(trial)


def given_token_expires(trial: Trial[Fake]) -> None:
    survives_last_token(trial, PROJECT | {"token": iam.TOKEN})


def reauth_turned_off(trial: Trial[Fake]) -> None:
    survives_last_token(trial, trial.cloud.credentials() | {"allow_reauth": False})


def cluster_region(trial: Trial[Fake]) -> None:
    """A cluster's `region` picks its endpoints from the catalog."""
    only_the_cluster = ("apply", "-auto-approve", f"-target={CLUSTER}")
    trial.set(CLUSTER, region="eu-nowhere")
    trial.work.run(*only_the_cluster, must_fail="eu-nowhere")
    trial.set(CLUSTER, region="eu-nl")
    trial.work.run(*only_the_cluster)
    expect("the cluster's region", trial.cloud.objects()["demo"]["region"], "eu-nl")
    trial.destroy()


def unknown_eip(trial: Trial[Fake]) -> None:
    """An address that the project does not own is named, and the old one stays bound."""
    trial.set(CLUSTER, eip="192.0.2.10")
    trial.apply()
    trial.set(CLUSTER, eip="192.0.2.99")
    trial.apply(must_fail=r"192\.0\.2\.99")
    expect("the bound address", trial.cloud.objects()["demo"].get("eip"), "192.0.2.10")
    expect("the address in state", trial.resources()[CLUSTER]["eip"], "192.0.2.10")


def endpoint_forms(trial: Trial[Fake]) -> None:
    """`status.endpoints` reads the same in each form that the notes list."""
    trial.set(CLUSTER, eip="192.0.2.10")
    trial.apply()
    expected = trial.resources()[CLUSTER]
    expect("the external endpoint", expected["external"], "https://192.0.2.10:5443")
    for form in list(ENDPOINT_FORMS)[1:]:
        trial.cloud.clusters.endpoint_form = form
        expect(f"planned actions with the form '{form}'", trial.apply(), {})
        expect(f"the state with the form '{form}'", trial.resources()[CLUSTER], expected)


def addons_ignored(trial: Trial[Fake]) -> None:
    trial.set(CLUSTER, ignore_addons=True)
    converge(trial)
    trial.destroy()
    expect("add-on requests", [entry["url"] for entry in trial.cloud.log if "/addons" in entry["url"]], [])


def busy_cluster(trial: Trial[Fake]) -> None:
    """After a 403, a pool waits for its cluster and tries again."""
    trial.cloud.pools.busy = True
    converge(trial)
    expect("accepted pool creates", len(trial.requests("POST", "/nodepools", 201)), 1)


def autoscaled_count(trial: Trial[Fake]) -> None:
    """An update of something else keeps the autoscaler's node count, as far as the new bounds allow."""
    trial.set(POOL, scale_enable=True, max_node_count=9)
    trial.apply()
    trial.cloud.drift({"demo/extra": {"spec.initialNodeCount": 7}})
    for key, value, count in [("priority", 2, 7), ("max_node_count", 4, 4), ("scale_enable", False, 1)]:
        trial.set(POOL, **{key: value})
        trial.apply()
        expect(f"the nodes after a new {key}", trial.cloud.objects()["demo/extra"]["spec"]["initialNodeCount"], count)
    trial.expect_empty_plan()


def sold_out(trial: Trial[Fake]) -> None:
    trial.cloud.pools.sold_out.add("s3.large.2")
    trial.apply(must_fail="SoldOut")
    expect("the resources in state", sorted(trial.resources()), [CLUSTER, POOL])
    trial.destroy()


def real_changes_replace(trial: Trial[Fake]) -> None:
    """Equivalences hide no real change, and neither do values that the API holds back."""
    trial.set(CLUSTER, labels={"stage": "test"})
    trial.set(POOL, preinstall="echo one")
    trial.apply()
    # Each change is undone before the next.
    for address, key, old, new in [
        (POOL, "preinstall", "echo one", "echo two"),
        (CLUSTER, "flavor_id", "cce.s1.small", "cce.s2.medium"),
        (CLUSTER, "labels", {"stage": "test"}, {"stage": "prod"}),
    ]:
        trial.set(address, **{key: new})
        expect(f"the action for a new {key}", actions(trial.work.run("plan")).get(address), "replace")
        trial.set(address, **{key: old})


SCENARIOS = [
    *SHARED,
    *ADDITIONS,
    *SECOND_DAY,
    authentication,
    agency,
    clouds_yaml,
    bad_credentials,
    token_renewed,
    given_token_expires,
    reauth_turned_off,
    cluster_region,
    unknown_eip,
    endpoint_forms,
    addons_ignored,
    busy_cluster,
    autoscaled_count,
    sold_out,
    real_changes_replace,
]
