"""Runs each script.py below this folder in a process of its own, and saves what it prints."""

import contextlib
import multiprocessing
import os
import runpy
import traceback
from pathlib import Path

# Importing these takes far longer than most scripts, so it is done once where processes can fork.
SLOW = ["pandas", "scoreboards", "sklearn.datasets", "sklearn.ensemble", "sklearn.linear_model"]


def run(folder):
    os.chdir(folder)
    with open("printed.txt", "w", encoding="utf-8") as file, contextlib.redirect_stdout(file):
        try:
            runpy.run_path("script.py", run_name="__main__")
        except BaseException:
            print(traceback.format_exc())


if __name__ == "__main__":
    context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    context.set_forkserver_preload(SLOW)
    with context.Pool(maxtasksperchild=1) as pool:
        pool.map(run, [script.parent for script in Path.cwd().glob("*/script.py")], chunksize=1)
