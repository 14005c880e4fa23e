"""However a build ends, the site is whole and no process is left."""

import contextlib
import os
import signal
import subprocess
import sys

import psutil
import pytest

from benchmarks.copies import build, edit, wait_until
from bookbuild.plugin.output import Output

#: Starts a process that leaves its group, and one whose parent has gone too. Notes their ids.
STARTS = """\
>>> import os, pathlib, subprocess, sys, time
>>> command = [sys.executable, "-c", "import time; time.sleep(600)"]
>>> child = subprocess.Popen(command, start_new_session=True)
>>> code = f"import subprocess as s; print(s.Popen({{command}}, stdout=s.DEVNULL, @).pid)"
>>> orphan = int(subprocess.check_output([sys.executable, "-c", code]))
>>> _ = pathlib.Path(r"{0}.part").write_text(f"{{os.getpid()}} {{child.pid}} {{orphan}}")
>>> os.replace(r"{0}.part", r"{0}")
""".replace("@", "start_new_session=True")
HANGS = STARTS + ">>> while True: 10**10**8\n"


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def start(site, **environment):
    command, variables = [sys.executable, "-m", "mkdocs", "build", "-q"], os.environ | environment
    return subprocess.Popen(
        command, cwd=site.root, env=variables, stderr=subprocess.PIPE, text=True
    )


def wait_for_the_end_of(ids):
    wait_until(lambda: not any(is_running(int(pid)) for pid in ids), seconds=30)


def is_running(pid):
    with contextlib.suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(
    ("end", "method"),
    [("kill", ""), ("terminate", "spawn"), *[("interrupt", "")] * (os.name == "posix")],
)
def test_a_signal_leaves_the_old_site_and_no_process(plain_site, tmp_path, end, method):
    plain_site.write({"site/index.html": "old", "site/.git/HEAD": "kept"})
    before, ids = contents(plain_site.root / "site"), tmp_path / "ids"
    plain_site.write({"docs/hangs.md": f"```pycon\n{HANGS.format(ids)}```\n"})
    with start(plain_site, BOOKBUILD_START_METHOD=method) as process:
        wait_until(lambda: ids.exists() or process.poll() is not None)
        family = [child.pid for child in psutil.Process(process.pid).children(recursive=True)]
        process.send_signal(signal.SIGINT) if end == "interrupt" else getattr(process, end)()
        assert "Traceback" not in process.communicate()[1]
    wait_for_the_end_of([*family, *ids.read_text().split()])
    assert contents(plain_site.root / "site") == before
    if end == "kill":  # which leaves the most to clear up
        (plain_site.root / "docs/hangs.md").unlink()
        assert build(plain_site.root).returncode == 0
        assert (plain_site.root / "site/.git/HEAD").read_text() == "kept"
        assert [path.name for path in plain_site.root.glob("*site*")] == ["site"]


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C, which only a console sends on Windows")
def test_an_interrupt_ends_an_import_that_hangs(plain_site, tmp_path):
    ids = tmp_path / "ids"
    hangs = f"import os, time\nopen(r'{ids}', 'w').write(str(os.getpid()))\ntime.sleep(600)"
    plain_site.write({"src/helpers/__init__.py": hangs})
    edit(plain_site.root / "mkdocs.yml", "bookbuild", "bookbuild: {preload: [helpers]}")
    with start(plain_site) as process:
        wait_until(lambda: ids.exists() and ids.read_text())
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=30)[1]
    wait_for_the_end_of([ids.read_text()])


@pytest.mark.parametrize("code", [STARTS, HANGS], ids=["passes", "times out"])
def test_what_a_snippet_started_ends_with_it(check, tmp_path, code):
    ids = tmp_path / "ids"
    failures = check(f"```pycon\n{code.format(ids)}```\n", time_limit=3 if code == HANGS else 30)
    assert ["ran past the limit" in failure for failure in failures] == [True] * (code == HANGS)
    wait_for_the_end_of(ids.read_text().split())


def test_the_site_is_whole_at_every_line_of_publishing(tmp_path):
    site = tmp_path / "site"
    seen = set()

    def fill(folder, version):
        folder.mkdir(exist_ok=True)
        for name in "abc":
            (folder / name).write_text(version)

    def look(frame, event, argument):
        seen.add("".join(file.read_text() for file in site.glob("*")))
        return look

    fill(site, "1")
    output = Output(str(site), None)
    fill(output.staging, "2")
    sys.settrace(look)
    try:
        output.publish()
        output.close()
    finally:
        sys.settrace(None)
    # Other systems need two renames, with a moment between them.
    assert seen - ({""} if sys.platform != "linux" else set()) == {"111", "222"}


def test_a_full_disk_leaves_the_old_site(plain_site):
    hook = "def on_post_build(config):\n    raise OSError(28, 'No space left on device')"
    plain_site.write({"site/index.html": "old", "hook.py": hook})
    edit(plain_site.root / "mkdocs.yml", "plugins:", "hooks: [hook.py]\nplugins:")
    built = build(plain_site.root)
    assert "No space left on device. The site was left as it was." in built.stdout
    assert "Traceback" not in built.stderr
    assert list(contents(plain_site.root / "site").values()) == [b"old"]


def test_a_second_build_waits_for_the_first(plain_site):
    first = Output(str(plain_site.root / "site"), plain_site.root / ".cache/build.lock")
    with start(plain_site) as second:
        assert second.stderr.readline() == "Waiting for another build of this site.\n"
        assert not (plain_site.root / "site").exists()
        first.close()
    assert second.returncode == 0
    assert (plain_site.root / "site/page/index.html").exists()
