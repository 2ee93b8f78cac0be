"""Gives one case to the app: its fields arrive as JSON on stdin, and the reply goes to stdout."""

import asyncio
import importlib
import inspect
import json
import sys
from pathlib import Path

sys.dont_write_bytecode = True
here = Path(__file__).resolve().parent
sys.path[:0] = [str((here / "__ROOT__").resolve()), str(here.parent)]
app = importlib.import_module("__MODULE__")

reply = app.__FUNCTION__(json.load(sys.stdin)["input"])
if inspect.iscoroutine(reply):
    reply = asyncio.run(reply)
print(json.dumps({"output": reply}))
