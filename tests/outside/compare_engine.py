"""Draws glTF models with Relievo and with three.js, and prints a table of how far the pictures differ.

compare_engine.py RELIEVO_CLI ENGINE_RENDER_FOLDER WORK_FOLDER MODELS_FOLDER

Each subfolder of MODELS_FOLDER is one model, and so is each file at its top. three.js's pictures are kept in
WORK_FOLDER for the next run. The status is 1 if a model differs without a word.
"""

import json
import shutil
import struct
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

YAW, PITCH = 25, 20
BACKGROUND = (0x40, 0x60, 0x80)
FAR_OFF = 16  # of 255


@dataclass
class View:
    name: str
    settings: str
    max_mean: float  # of 255, over the pixels that either picture covers
    max_far_off: float  # the share of those that lie in a 3x3 block that is wholly far off


VIEWS = [
    View("color", "shading=lambert ambient=0,0,0 emissive=0,0,0 normal_strength=0 light_type=directional "
         f"light_intensity=1 light_yaw={YAW} light_pitch={PITCH}", 5, 0.01),
    View("normal", "view=world_normal", 6, 0.01),
    View("sky", "light_intensity=0 environment=uniform", 6, 0.04),
]


def gltf_json(model: Path) -> Any:
    data = model.read_bytes()
    return json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]] if data.startswith(b"glTF") else data)


def is_complete(model: Path) -> bool:
    document = gltf_json(model)
    uris = [item.get("uri", "data:") for key in ("buffers", "images") for item in document.get(key, [])]
    return all(uri.startswith("data:") or (model.parent / unquote(uri)).is_file() for uri in uris)


def find_models(folder: Path) -> dict[str, Path]:
    """Of a model's several files, the complete one with the shortest path: the plainest, as a rule."""
    models = {}
    for entry in sorted(folder.iterdir()):
        files = [path for path in [entry, *entry.rglob("*")] if path.suffix in (".gltf", ".glb") and is_complete(path)]
        if files:
            models[entry.stem] = min(files, key=lambda path: (len(str(path)), path))
    return models


def without_occlusion(work: Path, name: str, model: Path) -> Path | None:
    """A copy of a .gltf that has occlusion maps, without them."""
    document = gltf_json(model)
    removed = [material.pop("occlusionTexture", None) for material in document.get("materials", [])]
    if not any(removed) or model.suffix != ".gltf":
        return None
    copy = work / name
    shutil.copytree(model.parent, copy, dirs_exist_ok=True, copy_function=shutil.copyfile)
    (copy / model.name).write_text(json.dumps(document))
    return copy / model.name


def rotates_normal_map(model: Path) -> bool:
    """three.js turns such a map's normals with it only when it makes its own tangents."""
    return any(material.get("normalTexture", {}).get("extensions", {}).get("KHR_texture_transform", {}).get("rotation")
               for material in gltf_json(model).get("materials", []))


def draw_with_three(tool: Path, work: Path, models: dict[str, Path]) -> None:
    jobs = [{"model": str(model), "output": str(output), "view": view.name,
             "mikktspace": not rotates_normal_map(model), "camera": {"yaw": YAW, "pitch": PITCH}}
            for name, model in models.items() for view in VIEWS
            if not (output := work / f"{name}.{view.name}.three.png").exists()]
    copy = work / "engine-render"
    if not (copy / "node_modules").exists():
        shutil.copytree(tool, copy, dirs_exist_ok=True, copy_function=shutil.copyfile)
        copy.chmod(0o755)
        subprocess.run(["npm", "ci"], cwd=copy, check=True, stdout=subprocess.DEVNULL)
    (work / "jobs.json").write_text(json.dumps(jobs))
    drawn = subprocess.run(["node", "engine_render.mjs", work / "jobs.json"], cwd=copy, stdout=subprocess.DEVNULL)
    if drawn.returncode > 1:  # 1 says that some model failed, which the table shows
        sys.exit("three.js could not be started.")


def difference(ours: Path, theirs: Path, view: View) -> tuple[float, float]:
    pictures = [np.asarray(Image.open(path).convert("RGB")).astype(int) for path in (ours, theirs)]
    background = np.array((0, 0, 0) if view.name == "normal" else BACKGROUND)
    covered = np.any([np.abs(picture - background).max(axis=2) > 1 for picture in pictures], axis=0)
    steps = np.abs(pictures[0] - pictures[1])
    centres = sliding_window_view(np.pad(steps.max(axis=2) > FAR_OFF, 1), (3, 3)).all(axis=(2, 3))
    in_blocks = sliding_window_view(np.pad(centres, 1), (3, 3)).any(axis=(2, 3))
    count = max(1, int(covered.sum()))
    return float(steps.mean(axis=2)[covered].sum()) / count, float(in_blocks.sum()) / count


def has_no_material(model: Path) -> bool:
    return any("material" not in part for mesh in gltf_json(model)["meshes"] for part in mesh["primitives"])


def judge(cli: Path, work: Path, name: str, model: Path) -> tuple[str, str]:
    """The verdict, and the figures or words behind it."""
    faults, said = [], set()
    for view in VIEWS:
        ours, theirs = (work / f"{name}.{view.name}.{program}.png" for program in ("relievo", "three"))
        settings = f"camera_yaw={YAW} camera_pitch={PITCH} bloom=false background=#406080 {view.settings}"
        drawn = subprocess.run([cli, "render", model, "-o", ours, "--size", "256x256",
                                *(word for setting in settings.split() for word in ("--set", setting))],
                               capture_output=True, text=True, timeout=300)
        if not theirs.exists():
            return "three.js cannot draw it", ""
        if drawn.returncode != 0:
            return "refused", drawn.stderr.strip().split(": ", 2)[-1]
        # Neither program draws the file's lights, and without textures UVs do not matter: those excuse nothing.
        said |= {line.split(": ", 2)[-1] for line in drawn.stderr.splitlines()
                 if "has no UVs" not in line and not line.endswith("these: lights.")}
        mean, far_off = difference(ours, theirs, view)
        if mean > view.max_mean or far_off > view.max_far_off:
            faults.append(f"{view.name} {mean:.1f}, {far_off:.1%}")
    if not faults:
        return "matches", ""
    if has_no_material(model) and not any(fault.startswith("normal") for fault in faults):
        return "has no material, so it is grey", ""
    if "KHR_materials_pbrSpecularGlossiness" in gltf_json(model).get("extensionsUsed", []):
        return "three.js cannot draw it", "It lacks specular-glossiness."
    return "differs, with a warning" if said else "differs without a word", "; ".join(faults + sorted(said))


def judge_all(cli: Path, tool: Path, work: Path, models: dict[str, Path]) -> dict[str, tuple[str, str]]:
    draw_with_three(tool, work, models)
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(models, pool.map(lambda name: judge(cli, work, name, models[name]), models)))


def main() -> int:
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    cli, tool, work, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    work.mkdir(parents=True, exist_ok=True)
    models = find_models(folder)
    verdicts = judge_all(cli, tool, work, models)
    # three.js adds bounced light to occlusion, which glTF does not ask for.
    plain = {name + "-unoccluded": copy for name, (verdict, _) in verdicts.items() if verdict.startswith("differs")
             if (copy := without_occlusion(work, name, models[name]))}
    for name, (verdict, _) in judge_all(cli, tool, work, plain).items():
        if verdict == "matches":
            original = name.removesuffix("-unoccluded")
            verdicts[original] = "matches without its occlusion map", verdicts[original][1]
    print("| Model | Result | View, mean of 255, share far off |\n|---|---|---|")
    for name, (verdict, detail) in verdicts.items():
        if verdict != "matches":
            print(f"| {name} | {verdict} | {detail} |")
    counts = Counter(verdict for verdict, _ in verdicts.values())
    print(f"\nOf {len(models)} models: " + "; ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
    return int("differs without a word" in counts)


if __name__ == "__main__":
    sys.exit(main())
