"""Measures Relievo beside F3D, and prints the table of docs/speed.md as Markdown."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measuring import Command, Figures, Machine, in_turn, private_machine

QUALITIES = ("final", "draft")
# The same camera for both. --dry-run only keeps F3D from reading a settings file.
F3D = ("f3d --dry-run --resolution=1280,720 --camera-position=0,0,4.5 --camera-focal-point=0,0,0 "
       "--camera-view-up=0,1,0 --camera-view-angle=30").split()
RENDER = "render --size 1280x720 --set camera_distance=4.5 --set camera_fov=30".split()
DEBOUNCE_MS = 100  # FileWatcher's
MILLION_OBJ = ("million.obj", "tiles1024_normal.png")


class Bench:
    def __init__(self, programs: Path, machine: Machine, rounds: int) -> None:
        self.programs = programs
        self.machine = machine
        self.rounds = rounds

    def f3d(self, *arguments: str, **variables: str) -> Figures:
        return self.machine.run([*F3D, *arguments, "--output=out/f3d.png"], **variables)

    def render(self, quality: str, *arguments: str, output: str = "out/relievo.png", **variables: str) -> Figures:
        command: Command = [self.programs / "relievo-cli", *RENDER, "--set", f"quality={quality}", "-o", output]
        return self.machine.run([*command, *arguments], **variables)

    def probe(self, *arguments: str) -> Figures:
        return self.machine.run([self.programs / "editor_bench", *arguments])

    def pictures(self, *files: str, **variables: str) -> list[Figures]:
        """F3D's, which gets only the first file, and then Relievo's at each quality."""
        ours = (partial(self.render, quality, *files, **variables) for quality in QUALITIES)
        return in_turn(self.rounds, partial(self.f3d, files[0], **variables), *ours)

    def small_maps(self) -> None:
        compare("Start to PNG: sphere, two 1K maps", "F3D", self.pictures("sphere1024.glb"), 0.45)

    def cold(self) -> None:
        results = self.pictures("sphere1024.glb", MESA_SHADER_CACHE_DISABLE="true")
        compare("Start to PNG: two 1K maps, without Mesa's shader cache", "F3D", results)

    def large_maps(self) -> None:
        results = self.pictures("sphere4096.glb")
        compare("Start to PNG: sphere, two 4K maps", "F3D", results, 0.35)
        compare("Peak memory of that", "F3D", results, 0.6, "mib")

    def glb(self) -> None:
        results = self.pictures("million.glb")
        compare("Start to PNG: million-triangle GLB, two 1K maps", "F3D", results, 1)
        compare("Peak memory of that", "F3D", results, key="mib")

    def obj(self) -> None:
        results = self.pictures(*MILLION_OBJ)
        compare("Start to PNG: million-triangle OBJ; tangents and a normal map in Relievo only", "F3D", results, 1)
        compare("Peak memory of that", "F3D", results, key="mib")

    def orbit(self) -> None:
        def drag(frames: int) -> Figures:
            events = ["LeftButtonPress"] + ["MouseMove"] * frames + ["LeftButtonRelease"]
            lines = (f"{event}Event {300 + 4 * step} 360 0 0 0 0\n" for step, event in enumerate(events))
            Path("out/drag.log").write_text("# StreamVersion 1.1\n" + "".join(lines))
            return self.f3d("sphere1024.glb", "--interaction-test-play=out/drag.log")

        def turn(quality: str, settings: list[str], frames: int) -> Figures:
            turntable = ["sphere1024.glb", *settings, "--turntable", str(frames)]
            return self.render(quality, *turntable, output="out/turn##.tga")

        def each_frame(draw: Callable[[int], Figures]) -> Figures:
            return {"ms": (draw(44)["ms"] - draw(4)["ms"]) / 40}

        draws: list[Callable[[int], Figures]] = [drag, partial(turn, "draft", [])]
        draws.append(partial(turn, "draft", ["--set", "environment_intensity=0"]))
        for draw in draws:
            draw(4)
        results = in_turn(self.rounds, *(partial(each_frame, draw) for draw in draws), warm_up=False)
        compare("One orbit frame, draft; Relievo also writes it as TGA", "F3D", results[:2], 0.6)
        compare("The same without the environment's light, which F3D does not draw", "F3D", results[::2])

    def start(self) -> None:
        starts = (partial(self.machine.first_frame, [self.programs / name]) for name in ("empty_window", "relievo"))
        compare("Editor: start to the first lit frame", "Empty window", in_turn(2 * self.rounds - 1, *starts), 2)

    def reload(self) -> None:
        for name in ("sphere4096.glb", "tiles4096_color.png", "tiles4096_normal.png"):
            shutil.copy(name, "out")
        runs = (partial(self.probe, "reload", quality, "out/sphere4096.glb") for quality in QUALITIES)
        final, draft = in_turn(1, *runs, warm_up=False)
        results = [{"ms": draft["decoding"]}, *({"ms": run["reload"] - DEBOUNCE_MS} for run in (final, draft))]
        compare(f"Editor: 4K map saved, to the new picture, less {DEBOUNCE_MS} ms of debounce", "Decoding", results, 1.5)

    def stall(self) -> None:
        for work, file in (("4K maps", "sphere4096.glb"), ("a million triangles", "million.obj")):
            runs = (partial(self.probe, "stall", quality, file) for quality in QUALITIES)
            final, draft = in_turn(min(self.rounds, 3), *runs)
            results = [{"ms": max(50, 2 * draft["frame"])}, {"ms": final["stall"]}, {"ms": draft["stall"]}]
            compare(f"Editor: longest stall while {work} load", "2 draft frames or 50 ms", results, 1)

    def idle(self) -> None:
        percent = self.machine.idle_percent([self.programs / "relievo"])
        print_row("Editor: idle", "", f"{percent:.1f}% CPU", "", "", verdict("0%", percent == 0))

    def swaps(self) -> None:
        run = self.probe("swaps", "draft", "sphere1024.glb", "tiles1024_normal.png", "tiles1296_normal.png")
        compare("Editor: memory after 500 texture swaps", "After 50", [{"mib": run["early"]}, {"mib": run["late"]}],
                1.05, "mib")

    def growth(self) -> None:
        for work, few, many in (("texels (4K maps)", ["sphere1296.glb"], ["sphere4096.glb"]),
                                ("triangles (a million)", ["tenth.obj", *MILLION_OBJ[1:]], list(MILLION_OBJ))):
            runs = (partial(self.render, "draft", *files) for files in (few, many))
            bare, *loaded = in_turn(self.rounds, partial(self.render, "draft"), *runs)
            results = [{key: run[key] - bare[key] for key in bare} for run in loaded]
            compare(f"Ten times the {work}: time beyond a bare sphere's", "A tenth", results, 10)
            compare("Peak memory beyond a bare sphere's", "A tenth", results, 10, "mib")

    def library(self) -> None:
        def browse(count: int) -> Figures:
            settings = self.machine.home / "CONFIG_HOME/relievo/relievo.conf"
            settings.parent.mkdir(exist_ok=True)
            thumbnails = tempfile.mkdtemp(dir=self.machine.home)  # none is drawn yet
            settings.write_text(f"libraryFolder={Path.cwd()}/presets{count}\nthumbnailFolder={thumbnails}\n")
            figures = self.probe("library", "final", str(count))
            figures["first"] = self.machine.first_frame([self.programs / "relievo"])["ms"]
            settings.unlink()
            return figures

        results = in_turn(min(self.rounds, 3), partial(browse, 200), partial(browse, 2000))
        for work, key in (("start to the first lit frame", "first"), ("start until all are listed", "listed"),
                          ("longest stall while scrolling", "stall"), ("peak memory", "mib")):
            compare(f"2,000 presets: {work}", "200 presets", results, 10, key)

    def doctor(self) -> None:
        def check(folder: str) -> Figures:
            return self.machine.run([self.programs / "relievo-cli", "check", folder])

        for work, folder, decoded in (("200 sets of 1K", "project1k", ["normal"]),
                                      ("16 sets of 4K", "project4k", ["normal"]),
                                      ("200 sets of 1K with height maps", "project_heights", ["normal"]),
                                      ("the same", "project_heights", ["normal", "height"])):
            command: Command = [self.programs / "doctor_bench", folder, *(f"*_{role}.png" for role in decoded)]
            results = in_turn(min(self.rounds, 3), partial(self.machine.run, command), partial(check, folder))
            compare(f"Checking {work}", f"Decoding the {' and '.join(decoded)} maps", results, 1.3)
        results = in_turn(1, partial(check, "project500"), partial(check, "project5000"), warm_up=False)
        compare("Checking 5,000 maps: peak memory", "500 maps", results, key="mib")

    def review(self) -> None:
        run = self.probe("review", "final", "project5000")
        for work, key in (("while they are checked", "filling"), ("while scrolling", "stall")):
            compare(f"Reviewing 5,000 maps: longest stall {work}", "Limit", [{"ms": 50}, {"ms": run[key]}], 1)

    def bake(self, sculpt: str, size: int, *options: str) -> Figures:
        return self.machine.run([self.programs / "relievo-cli", "bake", "sculpts/low.obj", "--high", f"sculpts/{sculpt}.obj",
                                 "-o", "out/baked.png", "--size", str(size), *options])

    def blender(self, kind: str, size: int, samples: int) -> Figures:
        script = Path(__file__).resolve().parents[1] / "outside/blender_bake.py"
        return self.machine.run(["blender", "-b", "--factory-startup", "--python-exit-code", "1", "-P", script, "--",
                                 "sculpts/low.obj", "sculpts/sculpt100k.obj", "out/blender.png", kind, str(size),
                                 str(samples), "0.1"])

    def baking(self) -> None:
        make_inputs("sculpts.py", Path("sculpts"))
        rounds = min(self.rounds, 3)
        results = in_turn(rounds, partial(self.blender, "NORMAL", 2048, 1),
                          partial(self.bake, "sculpt100k", 2048, "--samples", "1"))
        compare("Baking 2K normals from 100,000 triangles, one ray a texel", "Blender", results, 0.2)
        compare("Peak memory of that", "Blender", results, 0.33, "mib")
        results = in_turn(rounds, partial(self.blender, "AO", 512, 64),
                          partial(self.bake, "sculpt100k", 512, "--samples", "1", "--maps", "occlusion", "--rays", "64"))
        compare("Baking 512 occlusion with 64 rays", "Blender", results, 0.33)

    def sculpts(self) -> None:
        make_inputs("sculpts.py", Path("sculpts"))
        small, few, many = in_turn(1, partial(self.bake, "sculpt1m", 1296), partial(self.bake, "sculpt1m", 4096),
                                   partial(self.bake, "sculpt10m", 4096), warm_up=False)
        compare("Baking ten times the texels (4K)", "A tenth", [small, few], 10)
        compare("Baking ten times the triangles (ten million) to 4K", "A tenth", [few, many], 10)
        compare("Peak memory of that", "Limit", [{"mib": 4096}, many], 1, "mib")

    def making(self) -> None:
        def run(side: int, words: str) -> Figures:
            return self.machine.run([self.programs / "relievo-cli", *words.format(f"tiles{side}").split()])

        for work, words in (("Making four tiling maps from a 4K photograph", "make {}_color.png -o out/made.mat --tile"),
                            ("A 4K normal map to BC5 with mips", "convert {}_normal.png -o out/n.dds --compress bc5")):
            results = in_turn(min(self.rounds, 3), partial(run, 1296, words), partial(run, 4096, words))
            compare(work, "A tenth of the texels", results, 11)
            compare("Peak memory of that", "A tenth", results, 11, "mib")


ROWS: dict[str, Callable[[Bench], None]] = {
    "1k": Bench.small_maps, "cold": Bench.cold, "4k": Bench.large_maps, "glb": Bench.glb, "obj": Bench.obj,
    "orbit": Bench.orbit, "start": Bench.start, "reload": Bench.reload, "stall": Bench.stall, "idle": Bench.idle,
    "swaps": Bench.swaps, "growth": Bench.growth, "library": Bench.library, "doctor": Bench.doctor,
    "review": Bench.review, "baking": Bench.baking, "sculpts": Bench.sculpts, "making": Bench.making,
}


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def verdict(target: str, is_met: bool) -> str:
    return f"{target}: " + ("met" if is_met else "**missed**")


def compare(work: str, yardstick: str, results: list[Figures], target: float | None = None, key: str = "ms") -> None:
    """`results` are the yardstick's, Relievo's and, if there is a third, Relievo's at draft quality."""
    theirs, ours, *draft = (f"{result[key]:.0f} {'MiB' if key == 'mib' else 'ms'}" for result in results)
    ratio = results[1][key] / results[0][key]
    print_row(work, f"{yardstick}: {theirs}", ours, "".join(draft), f"{ratio:.2f}",
              verdict(f"{target:g}", ratio <= target) if target else "")


def make_inputs(script_name: str, folder: Path) -> None:
    # In a process of its own, because a child's peak memory starts from its parent's.
    script, stamp = Path(__file__).with_name(script_name), folder / "made"
    if not stamp.exists() or stamp.stat().st_mtime < script.stat().st_mtime:
        print(f"Making the inputs in {folder}", file=sys.stderr)
        subprocess.run([sys.executable, "-B", script, folder], check=True)
        stamp.touch()


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all if none is named")
    parser.add_argument("--rounds", type=int, default=5, help="runs behind each median (default 5)")
    given = parser.parse_args()
    if not set(given.rows) <= set(ROWS) or given.rounds < 1:
        parser.error(f"name rows from {', '.join(ROWS)}, and at least one round")
    build = Path(__file__).resolve().parents[2] / "build"
    make_inputs("inputs.py", build / "bench")
    os.chdir(build / "bench")
    Path("out").mkdir(exist_ok=True)

    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{len(os.sched_getaffinity(0))} cores of {processor[1] if processor else os.uname().machine}, "
          f"load {os.getloadavg()[0]:.1f} at the start.\n")
    print_row("Work", "Compared with", "Relievo", "At `draft`", "Ratio", "Target")
    print("|---|---|---|---|---|---|")
    with private_machine(Path.cwd()) as machine:
        bench = Bench(build / "bin", machine, given.rounds)
        for row in given.rows or ROWS:
            ROWS[row](bench)


if __name__ == "__main__":
    main()
