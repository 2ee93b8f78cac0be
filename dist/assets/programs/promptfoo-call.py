"""Calls a function of a Python file for promptfoo-code.mjs: its arguments come on stdin, and its result goes to stdout."""
import functools
import importlib.util
import json
import os
import sys
import traceback
import types


def call(path, name, arguments):
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    stem = os.path.splitext(os.path.basename(path))[0]
    spec = importlib.util.spec_from_file_location(stem, path)
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(stem, module)
    spec.loader.exec_module(module)
    result = functools.reduce(getattr, name.split("."), module)(*arguments)
    if isinstance(result, types.CoroutineType):
        import asyncio

        return asyncio.run(result)
    return result


if __name__ == "__main__":
    # Whatever the function prints is its log.
    with os.fdopen(os.dup(1), "w") as results:
        os.dup2(2, 1)
        try:
            returned = {"value": call(sys.argv[1], sys.argv[2], json.load(sys.stdin.buffer))}
        except Exception as error:
            traceback.print_exc()
            returned = {"raised": "%s: %s" % (type(error).__name__, error)}
        json.dump(returned, results)
