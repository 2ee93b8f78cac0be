"""Runs a promptfoo python assertion as a check. The check's "with" holds its code, or names its file."""
import contextlib
import functools
import importlib.util
import json
import os
import re
import sys
import types


def load(assertion):
    if "file" in assertion:
        path = os.path.abspath(assertion["file"])
        sys.path.insert(0, os.path.dirname(path))
        spec = importlib.util.spec_from_file_location("imported_assertion", path)
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return functools.reduce(getattr, assertion.get("function", "get_assert").split("."), module)
    # One line is an expression. Several lines are a function's body.
    code = assertion["code"]
    lines = code.split("\n") if "\n" in code else ["return " + code]
    names = {"json": json}
    exec("def main(output, context):\n" + "\n".join("    " + line for line in lines), names)
    return names["main"]


def verdict(result, threshold):
    """Whether it passes, its score, and its named scores."""
    if isinstance(result, str):
        result = json.loads(result.lower() if result.lower() in ("true", "false") else result)
    if isinstance(result, bool):
        return result, float(result), {}
    if isinstance(result, (int, float)):
        return result > 0 if threshold is None else result >= threshold, result, {}
    fields = result if isinstance(result, dict) else vars(result)
    passes = fields["pass"] if "pass" in fields else fields["pass_"]
    score = fields.get("score", float(passes))
    named = fields.get("namedScores") or fields.get("named_scores") or {}
    return passes and (threshold is None or score >= threshold), score, named


def reply(assertion, passes, score, named, reason):
    """Named scores fail nothing by themselves. An assertion that fails before it has worked them out scores 0 on each."""
    given = {**({} if passes else dict.fromkeys(assertion.get("scores", []), 0)), **named}
    scores = {name: {"score": float(value), "pass": True} for name, value in given.items()}
    return {"pass": passes, "score": score, "reason": reason, **({"scores": scores} if scores else {})}


def check(given):
    assertion, messages = given["with"], given["messages"]
    run = load(assertion)
    variables = {
        re.sub("^var_", "", name): re.sub(r"\n\Z", "", value) if isinstance(value, str) else value
        for name, value in given["vars"].items()
    }
    prompt = messages[0]["content"] if len(messages) == 1 else json.dumps(messages, indent=2, ensure_ascii=False)
    context = {"vars": variables, "prompt": prompt, "test": {"vars": variables, "metadata": variables.get("metadata")}}
    # An imported provider tells the rest of its response in the metadata.
    told = given.get("metadata") or {}
    output = json.loads(given["output"]) if told.get("isJson") else given["output"]
    if "response" in told:
        response = {**told["response"], "output": output}
        context.update(prompt=told["prompt"], providerResponse=response, metadata=response.get("metadata"))
    if "config" in assertion:
        context["config"] = assertion["config"]
    try:
        result = run(output, context)
        if isinstance(result, types.CoroutineType):
            import asyncio

            result = asyncio.run(result)
        passes, score, named = verdict(result, assertion.get("threshold"))
    except ImportError:
        raise  # A missing package says nothing about the answer.
    except Exception as error:
        return reply(assertion, False, 0, {}, "The assertion raised %r" % error)
    inverted = assertion.get("inverted", False)
    passes = bool(passes) != inverted
    reason = None if passes else "The assertion returned %r." % (result,)
    # A score above 1 goes on as it is, for the check's "scale".
    return reply(assertion, passes, score if not inverted and score >= 0 else float(passes), named, reason)


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        checked = check(json.load(sys.stdin))
    print(json.dumps(checked))
