"""One seed's cluster, and the edits that are then made to it."""

import random
from dataclasses import dataclass

from random_gke import knobs
from random_gke.knobs import Knob

STEPS = 4
Settings = dict[Knob, str]

SHAPES = {
    "default": ("initial_node_count = 1", [*knobs.STANDARD, *knobs.NODE_CONFIG]),
    "separate": ("initial_node_count = 1\nremove_default_node_pool = true", knobs.STANDARD),
    "inline": ("", knobs.STANDARD),
    "autopilot": ("enable_autopilot = true", knobs.AUTOPILOT),
}
"""Where a cluster's nodes come from, with its fixed lines and the settings that may vary."""


@dataclass
class Step:
    config: str
    edits: list[str]
    """Such as `remove inline node_config.gvnic`. The first step adds all that it has."""


class Sequence:
    def __init__(self, seed: int) -> None:
        self.name, self.random = f"seed{seed}", random.Random(seed)
        self.shape = self.random.choices(list(SHAPES), weights=[2, 4, 3, 1])[0]
        self.edits: list[str] = []
        self.cluster = self.some("cluster", SHAPES[self.shape][1])
        self.pools: dict[str, Settings] = {}
        self.made = 0
        for _ in range(self.random.randint(1, 2) if self.shape in ("separate", "inline") else 0):
            self.add_pool()
        self.steps = [self.finish_step()]
        while len(self.steps) < STEPS:
            for _ in range(self.random.randint(1, 3)):
                self.edit()
            self.steps.append(self.finish_step())

    def some(self, place: str, among: list[Knob]) -> Settings:
        chosen = self.random.sample(among, self.random.randint(0, 9))
        self.edits += [f"add {place} {knob.path}" for knob in chosen]
        return {knob: self.random.choice(knob.choices) for knob in chosen}

    def add_pool(self) -> None:
        self.made += 1
        self.edits.append(f"add {self.shape} pool")
        self.pools[f"pool{self.made}"] = self.some(self.shape, knobs.POOL)

    def edit(self) -> None:
        luck = self.random.random() if self.pools else 1
        if luck < 0.05:
            self.add_pool()
        elif luck < 0.1 and len(self.pools) > 1:
            self.edits.append(f"remove {self.shape} pool")
            del self.pools[self.random.choice(list(self.pools))]
        elif luck < 0.55:
            self.turn(self.shape, self.random.choice(list(self.pools.values())), knobs.POOL)
        else:
            self.turn("cluster", self.cluster, SHAPES[self.shape][1])

    def turn(self, place: str, settings: Settings, among: list[Knob]) -> None:
        """Most faults are in changing or removing what is set, so that is as likely as all the rest."""
        knob = self.random.choice(list(settings) if settings and self.random.random() < 0.5 else among)
        before = settings.pop(knob, None)
        after = self.random.choice([choice for choice in (*knob.choices, None) if choice != before])
        if after is not None:
            settings[knob] = after
        self.edits.append(f"{'add' if before is None else 'remove' if after is None else 'change'} {place} {knob.path}")

    def finish_step(self) -> Step:
        cluster = f'name = "{self.name}"\ndeletion_protection = false\n{SHAPES[self.shape][0]}\n{body(self.cluster)}'
        resources = ""
        for name, settings in self.pools.items():
            pool = f'name = "{name}"\n{body(settings)}'
            if self.shape == "inline":
                cluster += f"node_pool {{\n{pool}}}\n"
            else:
                owner = f"cluster = google_container_cluster.{self.name}.id"
                resources += f'resource "google_container_node_pool" "{self.name}_{name}" {{\n{owner}\n{pool}}}\n'
        edits, self.edits = self.edits, []
        return Step(f'resource "google_container_cluster" "{self.name}" {{\n{cluster}}}\n{resources}', edits)


def body(settings: Settings) -> str:
    return nested([(knob.path.split(".")[:-1], lines) for knob, lines in settings.items()])


def nested(entries: list[tuple[list[str], str]]) -> str:
    """Puts lines inside their blocks, each of which is written once."""
    text = "".join(f"{lines}\n" for blocks, lines in entries if not blocks)
    for name in sorted({blocks[0] for blocks, _ in entries if blocks}):
        text += f"{name} {{\n{nested([(blocks[1:], lines) for blocks, lines in entries if blocks[:1] == [name]])}}}\n"
    return text
