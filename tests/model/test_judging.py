"""That the judge passes a sound step, and names each way in which one can go wrong."""

import unittest
from dataclasses import replace

from judge import Applied, judge_plan, leaks, secrets
from play import Result
from programs import Outcome
from shrink import shrink
from specs import LABEL, Field, Spec, random_spec
from stories import Step, random_story

RULE = (
    LABEL,
    Field("port", "int", options={"computed": True}),
    Field("uid", "string", options={"output": True}),
    Field("password", "string", options={"sensitive": True, "returned": False}),
)
SPEC = Spec(
    "thing",
    "attributes",
    (
        Field("zone", "string", options={"immutable": True, "equivalent": "case"}),
        Field("amount", "float"),
        Field("tags", "string", "map", {"server_entries": "sys/*"}),
        Field("url", "string", options={"value": "x:{zone}"}),
        Field("rules", "object", "list", members=RULE),
    ),
)
A, B = {"label": "a", "password": "secret-aaaaaaaaaa"}, {"label": "b", "password": "secret-bbbbbbbbbb"}
STORED_A, STORED_B = A | {"port": 1, "uid": "ua"}, B | {"port": 2, "uid": "ub"}
PREVIOUS = {"zone": "north", "tags": {"x": "1", "y": "2"}, "rules": [A, B]}
CONFIG = {"zone": "North", "amount": 2**53 + 1, "tags": {"x": "1"}, "rules": [B]}
AFTER = CONFIG | {"zone": "north", "tags": {"x": "1", "sys/added": "3"}, "rules": [STORED_B]}
STATE = CONFIG | {"id": "things/t1", "url": "x:North", "rules": [STORED_B]}
BEFORE = PREVIOUS | {"rules": [STORED_A, STORED_B]}
SOUND = Applied(SPEC, Step("apply"), Outcome("update"), CONFIG, PREVIOUS, BEFORE, {"t1": AFTER}, STATE, writes=1)


def verdict(**changes):
    return next((finding.kind for finding in replace(SOUND, **changes).findings()), None)


def server(**changes):
    return {"t1": AFTER | changes}


class Judging(unittest.TestCase):
    def test_a_sound_step_passes(self):
        self.assertIsNone(verdict())

    def test_objects(self):
        self.assertEqual(verdict(objects={"t1": AFTER, "t2": AFTER}), "created twice")
        self.assertEqual(verdict(state=None), "lost object")
        self.assertEqual(verdict(objects={}), "object missing")

    def test_values(self):
        self.assertEqual(verdict(objects=server(tags={"x": "2"})), "wrong value")
        self.assertEqual(verdict(objects=server(amount=float(2**53 + 1))), "inexact number")
        self.assertEqual(verdict(state=STATE | {"url": "x:south"}), "stale output")

    def test_elements(self):
        self.assertEqual(verdict(objects=server(rules=[STORED_B | {"port": 1}])), "element mixed up")
        self.assertEqual(verdict(objects=server(rules=[STORED_B | {"password": A["password"]}])), "element mixed up")
        self.assertEqual(verdict(state=STATE | {"rules": [STORED_B | {"uid": "ua"}]}), "element mixed up")

    def test_only_a_message_that_names_it_excuses_a_removal(self):
        stayed = server(tags=PREVIOUS["tags"])
        self.assertEqual(verdict(objects=stayed), "silent removal")
        self.assertEqual(verdict(objects=stayed, outcome=Outcome("update", ["The API ignored `zone`"])), "failed run")
        self.assertEqual(verdict(objects=stayed, outcome=Outcome("update", ["The API ignored `tags`"])), "")
        self.assertEqual(verdict(outcome=Outcome("update", ["The API ignored `tags`"])), "failed run")

    def test_replacement(self):
        self.assertEqual(verdict(outcome=Outcome("replace")), "needless replacement")
        self.assertEqual(verdict(outcome=Outcome("replace"), step=Step("import")), "import replaces")
        self.assertEqual(verdict(before=BEFORE | {"zone": "south"}), "missed replacement")
        self.assertIsNone(verdict(outcome=Outcome("replace"), step=Step("apply", unknown=("zone",))))
        self.assertEqual(
            verdict(outcome=Outcome("replace"), step=Step("apply", unknown=("tags",))), "needless replacement"
        )

    def test_an_unknown_object_excuses_a_replacement_only_if_it_could_hold_an_immutable_value(self):
        disk = Field("disk", "object", members=(Field("kind", "string", options={"immutable": True}),))
        changes = {
            "spec": replace(SPEC, fields=(*SPEC.fields, replace(disk, shape="map"))),
            "outcome": Outcome("replace"),
        }
        self.assertIsNone(verdict(**changes, step=Step("apply", unknown=("disk",))))
        self.assertEqual(verdict(**changes, step=Step("apply", unknown=("rules", "b"))), "needless replacement")

    def test_errors(self):
        self.assertEqual(verdict(outcome=Outcome(errors=["Provider produced invalid plan"])), "invalid plan")
        self.assertEqual(verdict(step=Step("apply", fault="refusal")), "failure not reported")

    def test_plans(self):
        def kinds(outcome, during_outage):
            return [finding.kind for finding in judge_plan(outcome, during_outage)]

        self.assertEqual(kinds(Outcome("update"), False), ["plan not empty"])
        self.assertEqual(kinds(Outcome("create"), True), ["absence without proof"])
        self.assertEqual(kinds(Outcome(errors=["404"]), False), ["failed run"])
        self.assertEqual(kinds(Outcome(errors=["404"]), True), [])

    def test_secrets(self):
        hidden = secrets(SPEC, CONFIG, "sensitive")
        self.assertEqual(len(list(leaks(hidden, f'url = "x:{B["password"]}"', "secret printed"))), 1)
        self.assertEqual(list(leaks(hidden, "url = (sensitive value)", "secret printed")), [])


class Shrinking(unittest.TestCase):
    def test_only_what_the_failure_needs_is_left(self):
        finding = next(replace(SOUND, state=None).findings())
        story = random_story(1, random_spec(1, "attributes", 0), 0, 12)
        story = replace(story, habits=story.habits | {"lags"}, steps=(*story.steps, Step("import")))

        def play(stories):
            fails = ["lags" in each.habits and each.steps[-1].action == "import" for each in stories]
            return [
                Result(each, len(each.steps), finding=finding if it else None)
                for each, it in zip(stories, fails, strict=True)
            ]

        small = shrink(play([story])[0], play, play).story
        self.assertEqual(small.steps, (Step("apply"), Step("import")))
        self.assertEqual((small.habits, small.spec.fields), ({"lags"}, ()))
