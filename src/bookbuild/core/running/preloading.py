"""What multiprocessing's fork server imports as it starts. Nothing else should import this."""

import contextlib
import gc
import io
import json
import os

from bookbuild.core.running import imports

os.setsid()  # Ctrl+C is for the build, which then ends this process
_path, _modules = json.loads(os.environ.pop("BOOKBUILD"))
imports.use_path(_path)
with contextlib.redirect_stdout(io.StringIO()):
    for _module in _modules:
        imports.preload(_module)
gc.freeze()  # or each fork would copy every page that the collector visits
