"""Prints the call sites of the files that standard input lists, as Jedi binds them."""

import ast
import json
import os
import sys

import jedi

files = sys.stdin.read().split("\n")
own = set(files)
root = os.getcwd()
project = jedi.Project(root, added_sys_path=[os.path.join(root, "src")])
environment = jedi.InterpreterEnvironment()


def target_of(definition):
    """A parameter, a local or an attribute may hold any function, so it is no target."""
    global_variable = definition.type == "statement" and definition.parent().type == "module"
    if definition.type not in ("function", "class") and not global_variable:
        return ""
    file = definition.module_path and os.path.relpath(definition.module_path, root).replace(os.sep, "/")
    return file if file in own else "(outside)"


def bind(script, line, column):
    try:
        found = script.goto(line, column, follow_imports=True)
        targets = {target_of(definition) for definition in found}
    except Exception:  # Jedi fails on some expressions
        return {}
    if len(targets) != 1:
        return {}
    return {"target": targets.pop(), "declared": found[0].name, "construction": found[0].type == "class"}


def sites_of(file, text):
    script = jedi.Script(text, path=os.path.join(root, file), project=project, environment=environment)
    lines = text.split("\n")
    for node in ast.walk(ast.parse(text)):
        # A bare decorator and "raise Error" call without saying so: they are listed, and not scored.
        implied = getattr(node, "decorator_list", [node.exc] if isinstance(node, ast.Raise) else [])
        for callee in [node.func] if isinstance(node, ast.Call) else implied:
            name = getattr(callee, "attr", None) or getattr(callee, "id", None)
            if name:
                site = {"line": callee.end_lineno, "name": name}
                if isinstance(node, ast.Call):
                    end = len(lines[callee.end_lineno - 1].encode()[: callee.end_col_offset].decode())
                    site.update(bind(script, callee.end_lineno, end - 1))
                yield site


truth = {}
for file in files:
    try:
        with open(file, encoding="utf-8-sig") as source:
            truth[file] = list(sites_of(file, source.read()))
    except (SyntaxError, UnicodeError):
        pass
json.dump(truth, sys.stdout)
