"""A page that is wrong fails."""

import subprocess
import tempfile
import unittest
from pathlib import Path

FOLLOW = Path(__file__).with_name("follow")
FILE = "```yaml\n# a/b.yaml\nfirst: it's $HOME\nsecond: 2\n```\n"


def follow(console):
    with tempfile.NamedTemporaryFile("w", suffix=".md") as page:
        print(f"{FILE}```console\n{console}\n```", file=page, flush=True)
        return subprocess.run([FOLLOW, page.name], capture_output=True, text=True, check=False)


class FollowTest(unittest.TestCase):
    def test_files_are_written_and_the_shell_lasts(self):
        result = follow("$ cd a\n$ cat \\\n  b.yaml\nfirst: ... $HOME\nsecond: 2\n$ echo error; false\nerror")
        self.assertIn("4 steps went as it says", result.stdout, result.stderr)

    def test_what_differs_from_the_page_fails(self):
        for console in ["$ false", "$ echo error\nerror", "$ cat a/b.yaml\nthird", "$ cat a/b.yaml\nsecond\nfirst"]:
            with self.subTest(console):
                result = follow(console)
                self.assertEqual(result.returncode, 1)
                self.assertIn(".md:7: it ", result.stderr)
