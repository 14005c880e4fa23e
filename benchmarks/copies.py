"""Copies of the project to build and edit, for the benchmarks and the tests."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from pathlib import Path

import psutil
from filelock import FileLock

from bookbuild.features.run import runtime
from handbook.form_pages import READERS

ROOT = Path(__file__).parents[1]
PARTS = ("docs", "snippets", "src", "templates", "theme", "LICENSE", "mkdocs.yml", "pyproject.toml")


def copy_project(target: Path, parts: tuple[str, ...] = PARTS) -> Path:
    """A copy with no cached results. Python for the browser is downloaded once, and copied."""
    (target / ".cache").mkdir(parents=True)
    for name in parts:
        if (ROOT / name).is_dir():
            unwanted = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, target / name, ignore=unwanted)
        else:
            shutil.copy(ROOT / name, target)
    with contextlib.suppress(runtime.Unavailable), FileLock(ROOT / ".cache/runtime.lock"):
        runtime.files(ROOT / ".cache")
        for pin in READERS:
            runtime.wheel(ROOT / ".cache", pin)
        shutil.copytree(ROOT / ".cache/runtime", target / ".cache/runtime")
    return target


def run(
    root: Path, *command: str, python: str = sys.executable, **environment: str
) -> subprocess.CompletedProcess[str]:
    """Run `python -m` with this command in a copy."""
    return subprocess.run(
        [python, "-m", *command],
        cwd=root,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1"} | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=1800,
    )


def build(root: Path, *flags: str, **environment: str) -> subprocess.CompletedProcess[str]:
    return run(root, "mkdocs", "build", "-q", *flags, **environment)


def edit(file: Path, old: str, new: str) -> int:
    """Replace the first `old`, and give its line."""
    text = file.read_text()
    line = text.count("\n", 0, text.index(old)) + 1
    file.write_text(text.replace(old, new, 1))
    return line


def wait_until(condition: Callable[[], object], seconds: float = 180) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.02)


@contextlib.contextmanager
def previewing(
    root: Path, python: str = sys.executable, **environment: str
) -> Iterator[Callable[[str], str]]:
    """Run the preview server, logging to serve.log. Gives a function that fetches a page."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def fetch(page: str) -> str:
        with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=180)) as connection:
            try:
                connection.request("GET", f"/{page}")
                return re.sub(r"</?span[^>]*>", "", connection.getresponse().read().decode())
            except ConnectionError:
                return ""

    command = [python, "-m", "mkdocs", "serve", "--livereload", f"-a127.0.0.1:{port}"]
    scratch = tempfile.mkdtemp()
    with (root / "serve.log").open("w") as log:
        variables = os.environ | environment | {"SITE_URL": "", "TMPDIR": scratch}
        server = subprocess.Popen(command, cwd=root, env=variables, stdout=log, stderr=log)
    try:
        wait_until(lambda: fetch("") or server.poll() is not None)
        yield fetch
    finally:
        for process in [*psutil.Process(server.pid).children(recursive=True), server]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        server.wait()
        shutil.rmtree(scratch, ignore_errors=True)
