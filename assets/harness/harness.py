"""Runs submitted.py with LeetCode's imports: `check`, `run`, or `call FUNCTION` on each case."""

import contextlib
import importlib
import os
import sys
import time
import traceback
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, List

FILE = "submitted.py"
# Where two have the same name, the later one wins.
OPENED = ["typing", "sys", "string", "operator", "copy", "math", "bisect", "heapq", "itertools", "functools", "collections"]
NAMED = [*OPENED, "json", "random", "re"]
MILLISECONDS_OF_PATIENCE = 60_000

Rooms = List[List[int]]


def compiled() -> CodeType:
    with open(FILE, encoding="utf-8") as file:
        code: CodeType = compile(file.read(), FILE, "exec")
    return code


def load(module_name: str) -> Dict[str, Any]:
    # Dataclasses and unittest look a module up by its name.
    sys.modules[module_name] = ModuleType(module_name)
    names = vars(sys.modules[module_name])
    names["__file__"] = FILE
    for module in OPENED:
        exec(f"from {module} import *", names)
    del names["pow"]
    for module in NAMED:
        names[module] = importlib.import_module(module)
    # A file may end by running its own tests and leaving.
    with contextlib.suppress(SystemExit) if module_name != "__main__" else contextlib.nullcontext():
        exec(compiled(), names)
    return names


def find(function: str, names: Dict[str, Any]) -> Callable[[Rooms], object]:
    for owner in [names.get("Solution"), *reversed(list(names.values()))]:
        if isinstance(owner, type) and owner.__module__ == names["__name__"] and hasattr(owner, function):
            return lambda rooms: getattr(owner(), function)(rooms)
    if function not in names:
        sys.exit(f"{function} must be in a class, or at the top of the file")
    return lambda rooms: names[function](rooms)


def print_error() -> None:
    """Prints the current exception, without this file's part in it."""
    kind, error, trace = sys.exc_info()
    frames = [frame for frame in traceback.extract_tb(trace) if frame.filename != __file__]
    sys.stderr.writelines(traceback.format_list(frames) + traceback.format_exception_only(kind, error))


def await_case(number: int) -> Rooms:
    path = f"talk-{number}.in"
    for _ in range(MILLISECONDS_OF_PATIENCE):
        if os.path.exists(path):
            with open(path, encoding="ascii") as file:
                return [[int(room) for room in line.split()] for line in file.readlines()[1:]]
        time.sleep(0.001)
    sys.exit()


def reply(number: int, answer: str) -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    with open(f"talk-{number}.out", "w", encoding="utf-8") as file:
        file.write(answer[:200] + "\n")


def serve(solve: Callable[[Rooms], object]) -> None:
    number = 0
    reply(number, "ready")
    while True:
        number += 1
        rooms = await_case(number)
        try:
            answer = solve(rooms)
            reply(number, repr(answer) if isinstance(answer, str) else str(answer))
        except Exception:
            print_error()
            reply(number, "!")


def main(mode: str, function: str = "") -> None:
    # A cached function goes two frames deep for each of a route's 399 rooms.
    sys.setrecursionlimit(3000)
    del sys.argv[1:]
    try:
        if mode == "check":
            compiled()
        elif mode == "run":
            load("__main__")
        else:
            serve(find(function, load("submitted")))
    except Exception:
        print_error()
        sys.exit(1)


main(*sys.argv[1:])
