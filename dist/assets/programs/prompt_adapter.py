"""Builds one case's messages from the prompt that the app ships. The case's fields arrive as JSON on stdin."""

import contextlib
import importlib
import json
import sys
from pathlib import Path

sys.dont_write_bytecode = True
here = Path(__file__).resolve().parent
sys.path[:0] = [str((here / "__ROOT__").resolve()), str(here.parent)]
fields = json.load(sys.stdin)

# Whatever the app prints is no part of the prompt.
with contextlib.redirect_stdout(sys.stderr):
    app = importlib.import_module("__MODULE__")
    prompt = "__PROMPT__"

if "input" in fields and isinstance(prompt, list) and prompt[-1]["role"] != "user":
    prompt = [*prompt, {"role": "user", "content": fields["input"]}]
print(json.dumps("__REQUEST__" if isinstance(prompt, str) else prompt))
