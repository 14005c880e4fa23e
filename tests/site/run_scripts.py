"""Runs each script.py below this folder in a process of its own, and saves what it prints."""

import ast
import contextlib
import multiprocessing
import os
import runpy
import traceback
from pathlib import Path


def imports(script):
    for node in ast.walk(ast.parse(script.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):  # each name may be a module
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def run(folder):
    os.chdir(folder)
    with open("printed.txt", "w", encoding="utf-8") as file, contextlib.redirect_stdout(file):
        try:
            runpy.run_path("script.py", run_name="__main__")
        except BaseException:
            print(traceback.format_exc())


if __name__ == "__main__":
    context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    scripts = list(Path.cwd().glob("*/script.py"))
    # Importing takes far longer than most scripts, so it is done once where processes can fork.
    wanted = {name for script in scripts for name in imports(script)}
    context.set_forkserver_preload(["__main__", "numpy.random", *sorted(wanted)])
    with context.Pool(maxtasksperchild=1) as pool:
        pool.map(run, [script.parent for script in scripts], chunksize=1)
