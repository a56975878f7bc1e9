"""The generator on many resources, and the loop of editing a field."""

import argparse
import shutil
import tempfile
from pathlib import Path

from measuring import Usage, median, print_growth, run

ROOT = Path(__file__).resolve().parents[1]
PROVIDER = "format: 1\ncase: camel\nendpoints: { api: 'https://api.example.com/v1/' }\n"
KINDS = ["type: string", "type: int, min: 0", "type: bool, computed: true", "type: list<string>", "values: [A, B, C]"]


def resource(index: int) -> str:
    """33 fields, counting the three objects that hold half of them."""

    def fields(count: int, indent: str) -> str:
        lines = (
            f"field_{n}: {{ {KINDS[n % len(KINDS)]}, description: What field {n} of thing {index} is for. }}"
            for n in range(count)
        )
        return "".join(f"{indent}{line}\n" for line in lines)

    objects = "".join(f"  part_{n}:\n    description: One part.\n    fields:\n{fields(5, ' ' * 6)}" for n in range(3))
    return (
        f"resource: thing_{index}\ndescription: Thing {index}.\nid: things{index}/{{name}}\n"
        "lifecycle:\n  create: { post: '{collection}' }\n  update: { patch: '{id}', mask: updateMask }\n"
        f"fields:\n  name: {{ type: string, required: true, immutable: true }}\n{fields(14, '  ')}{objects}"
    )


def generate(options: argparse.Namespace) -> None:
    small, large = (generate_many(count, options.runs, options.specform) for count in (800, 8000))
    print_growth("resources", small, large)


def generate_many(count: int, runs: int, specform: Path) -> Usage:
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        specs = project / "specs/many"
        specs.mkdir(parents=True)
        (specs / "provider.yaml").write_text(PROVIDER)
        for index in range(count):
            (specs / f"thing_{index}.yaml").write_text(resource(index))
        usages = []
        for _ in range(runs):
            shutil.rmtree(project / "generated", ignore_errors=True)
            usages.append(run([specform, "generate"], project))
    usage = median(usages)
    print(f"generate {count} resources: {usage.seconds:.2f} s, {usage.cpu_seconds:.2f} CPU s, {usage.peak_mib:.0f} MiB")
    return usage


def edit(options: argparse.Namespace) -> None:
    """Adds a field to the type that GKE uses three times, and takes it out again."""
    spec = next((ROOT / "specs/google/types").rglob("node_config.yaml"))
    original, build = spec.read_text(), ["cargo", "run", "--quiet", "--", "build", "--debug", "google"]
    built = ROOT / "target/providers/terraform-provider-google"
    with tempfile.TemporaryDirectory() as scratch:
        kept = shutil.copy2(built, scratch)
        try:
            run(build, ROOT)
            usages = []
            for number in range(options.runs):
                spec.write_text(
                    original.replace(
                        "\nfields:\n", f"\nfields:\n  trial_{number}: {{ type: string, immutable: true }}\n", 1
                    )
                )
                usages.append(run(build, ROOT))
        finally:
            spec.write_text(original)
            run(["cargo", "run", "--quiet"], ROOT)
            shutil.move(kept, built)
    print(f"edit one field, regenerate, rebuild: {median(usages).seconds:.1f} s")
