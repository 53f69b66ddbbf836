"""The reference cases."""

import json
from pathlib import Path


def cases(name):
    lines = (Path(__file__).parent / "reference" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
