"""Decides how often code must run to show that its results never change."""

import ast
import hashlib
import importlib
import pickle
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.util import find_spec

from bookbuild.core.failures import Failure
from bookbuild.core.running.variables import Packed

ADVICE = "changes from run to run. Fix a random seed, or leave out what varies."

#: Of code that shows signs of chance. A result that matches half the time survives once in 4,000.
_MOST_RUNS = 12
_HASH_SEEDS = (1, 2, 3, 4)
_CHANCE = re.compile(
    r"\b(?:default_rng|RandomState|Random|SeedSequence|PCG64|MT19937)\(\s*(?:(?:seed=)?None)?\s*\)"
    r"|\b(?:secrets|urandom|uuid[14]|SystemRandom|perf_counter|getpid)\b|\b(?:time|now|today)\(\)"
)
_ORDERLESS = ("len", "sorted", "min", "max", "any", "all")
_ORDERED = ("list", "tuple", "iter", "enumerate", "zip", "map", "print", "str", "repr", "join")


@dataclass
class Outcome:
    """What one run of some code came to."""

    variables: dict[str, Packed] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    #: Where the shared random generators ended up, if the code moved them.
    random_state: str = ""
    #: The variables as each block or cell left them.
    states: list[dict[str, Packed]] = field(default_factory=list)
    #: Whether a quick check found no sign that another run would differ.
    seems_steady: bool = False


def repeated[Run: Outcome](run: Callable[[int | None], Run], code: str) -> list[Run]:
    """Enough runs to trust. `run` takes a hash seed, or None for any."""
    runs = [run(None)]
    if not runs[0].failures and (not runs[0].seems_steady or uses_chance(code)):
        runs.append(run(None))
        varies = uses_chance(code) or _differ(*runs)
        while varies and len(runs) < _MOST_RUNS and not runs[-1].failures:
            runs.append(run(None))
    for seed in _HASH_SEEDS if _depends_on_hashes(code) else ():
        if not runs[-1].failures:
            runs.append(run(seed))
    return runs


def uses_chance(code: str) -> bool:
    return bool(_CHANCE.search(code))


def reseed() -> Callable[[], str]:
    """Start the shared generators as a new script would. The result tells where they are now."""
    random.seed()
    if numpy := find_spec("numpy") and importlib.import_module("numpy.random"):
        numpy.seed()

    def states() -> list[bytes]:
        return [pickle.dumps(random.getstate()), pickle.dumps(numpy and numpy.get_state())]

    start = states()
    return lambda: "".join(
        hashlib.sha256(now).hexdigest()
        for now, then in zip(states(), start, strict=True)
        if now != then
    )


def _differ(first: Outcome, second: Outcome) -> bool:
    plain = (name for name, packed in first.variables.items() if packed.is_plain)
    return first.random_state != second.random_state or any(
        first.variables[name] != second.variables.get(name) for name in plain
    )


def _depends_on_hashes(code: str) -> bool:
    """The order of a set of strings is the same in every fork, but not in a reader's Python."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError, ValueError:
        return False
    kept = [node for node in nodes if isinstance(node, ast.Assign) and _is_a_set(node.value, set())]
    names = {ast.unparse(target) for node in kept for target in node.targets}
    unordered = {id(inner) for n in nodes if _called(n) in _ORDERLESS for inner in ast.walk(n)}
    return any(
        _called(node) == "hash" or any(_is_a_set(part, names) for part in _read_in_order(node))
        for node in nodes
        if id(node) not in unordered
    )


def _read_in_order(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.For() | ast.comprehension():
            return [node.iter]
        case ast.Expr() | ast.Starred() | ast.FormattedValue() | ast.Attribute(attr="pop"):
            return [node.value]
        case ast.Call() if _called(node) in _ORDERED:
            return node.args
    return []


def _is_a_set(node: ast.expr, names: set[str]) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_a_set(node.left, names) or _is_a_set(node.right, names)
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("set", "frozenset")
    return isinstance(node, ast.Set | ast.SetComp) or getattr(node, "id", None) in names


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
