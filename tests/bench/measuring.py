"""Runs programs on a private X server, with settings and caches of their own, and measures them."""

import json
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

Figures = dict[str, float]
Command = Sequence[str | Path]

PATIENCE_SECONDS = 120


def in_turn(rounds: int, *measurements: Callable[[], Figures], warm_up: bool = True) -> list[Figures]:
    """The medians of each. The warm-up round fills the file cache and Mesa's shader cache."""
    results = [[measure() for measure in measurements] for _ in range(warm_up + rounds)][warm_up:]
    return [{key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*results)]


class Machine:
    def __init__(self, home: Path, display: str) -> None:
        self.home = home
        self.environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        for name in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "RUNTIME_DIR"):
            (home / name).mkdir(mode=0o700)
            self.environment[f"XDG_{name}"] = str(home / name)
        with (home / "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def run(self, command: Command, **variables: str) -> Figures:
        """Start to exit in `ms`, peak resident memory in `mib`, and what it prints if that is JSON."""
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as messages:
            start = time.perf_counter()
            process = subprocess.Popen(command, env=self.environment | variables, stdout=output, stderr=messages)
            _, status, usage = os.wait4(process.pid, 0)
            figures = {"ms": 1000 * (time.perf_counter() - start), "mib": usage.ru_maxrss / 1024}
            process.returncode = os.waitstatus_to_exitcode(status)
            output.seek(0)
            messages.seek(0)
            if process.returncode != 0:
                raise SystemExit(f"{command} ended with status {process.returncode}:\n{messages.read().decode()}")
            printed = output.read()
            figures.update(json.loads(printed) if printed.startswith(b"{") else {})
            return figures

    def shows_red(self) -> bool:
        """Whether a line across the editor's 3D view has red on it: lit bricks, or the empty window's fill."""
        header = struct.unpack_from(">25I", self.screen)  # an XWD file, with 12 bytes for each palette colour
        start = header[0] + 12 * header[19] + 290 * header[12]
        line = self.screen[start : start + 4 * 800]
        return sum(red > green + 30 for red, green in zip(line[2::32], line[1::32])) > 5

    def wait_for_red(self, wanted: bool) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.shows_red() != wanted:
            if time.monotonic() > deadline:
                raise SystemExit("The window's picture never " + ("came." if wanted else "went."))
            time.sleep(0.002)

    @contextmanager
    def window(self, command: Command) -> Iterator[tuple[int, float]]:
        """Gives the process id, and the milliseconds from its start until its picture was on the screen."""
        self.wait_for_red(False)
        start = time.perf_counter()
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                self.wait_for_red(True)
                yield process.pid, 1000 * (time.perf_counter() - start)
            finally:
                process.kill()

    def first_frame(self, command: Command) -> Figures:
        with self.window(command) as (_, milliseconds):
            return {"ms": milliseconds}

    def idle_percent(self, command: Command) -> float:
        """Of one core, over five seconds that begin five seconds after the first picture."""
        with self.window(command) as (pid, _):
            ticks = []
            for _ in range(2):
                time.sleep(5)
                ticks.append(sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13])))
            return 100 * (ticks[1] - ticks[0]) / os.sysconf("SC_CLK_TCK") / 5


@contextmanager
def private_machine(parent: Path) -> Iterator[Machine]:
    with tempfile.TemporaryDirectory(dir=parent) as home:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir", home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                yield Machine(Path(home), ":" + server.stdout.readline().strip())
            finally:
                server.terminate()
