"""Run by Blender: exports each model to GLB with Relievo, and compares what Blender makes of the two files.

blender --background --python-exit-code 1 --python check_models.py -- RELIEVO_CLI OUTPUT_FOLDER MODEL...
"""

import importlib
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

bpy = importlib.import_module("bpy")  # exists only inside Blender, so mypy cannot follow it
if "bool" not in vars(np):
    setattr(np, "bool", bool)  # Blender 3.4's glTF importer uses this retired name

TOLERANCE = 1e-3  # of the model's longest side


@dataclass
class MeshObject:
    name: str
    parent: str
    materials: set[str]
    box: NDArray[np.float64]  # its lowest and highest corner, in the world


def plain(name: str) -> str:
    """Without the number that Blender gives a repeated name, or the one that it makes up for none."""
    return re.sub(r"^(Node|Mesh|(Default)?Material|Object)[_ ]?\d*$", "", re.sub(r"\.\d{3}$", "", name))


def mesh_objects(path: Path) -> list[MeshObject]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    importers = {".fbx": bpy.ops.import_scene.fbx, ".obj": bpy.ops.wm.obj_import}
    importers.get(path.suffix.lower(), bpy.ops.import_scene.gltf)(filepath=str(path))
    bpy.context.view_layer.update()
    found = []
    for thing in bpy.context.scene.objects:
        if thing.type != "MESH" or not thing.data.polygons:
            continue
        used = {index for face in thing.data.polygons for index in face.vertices}
        points = np.array([thing.matrix_world @ thing.data.vertices[index].co for index in used])
        slots = {face.material_index for face in thing.data.polygons}
        materials = {plain(slot.name) for index, slot in enumerate(thing.material_slots) if index in slots}
        found.append(MeshObject(plain(thing.name), plain(thing.parent.name) if thing.parent else "", materials - {""},
                                np.array([points.min(axis=0), points.max(axis=0)])))
    return found


def difference(before: list[MeshObject], after: list[MeshObject]) -> str:
    if len(before) != len(after):
        return f"{len(before)} objects became {len(after)}"
    boxes = np.array([thing.box for thing in before])
    reach = TOLERANCE * float((boxes[:, 1].max(axis=0) - boxes[:, 0].min(axis=0)).max())
    for was in before:
        there = [thing for thing in after if np.abs(thing.box - was.box).max() <= reach]
        if not there:
            return f"{was.name!r} has another size or place"
        if not any((was.name or thing.name, was.parent, was.materials) == (thing.name, thing.parent, thing.materials)
                   for thing in there):
            return f"{was.name, was.parent, was.materials} became {there[0].name, there[0].parent, there[0].materials}"
    return ""


def main() -> None:
    cli, folder, *models = (Path(word) for word in sys.argv[sys.argv.index("--") + 1:])
    verdicts = []
    for number, model in enumerate(models):
        try:
            before = mesh_objects(model)
        except RuntimeError:
            before = []
        if not before:
            print(f"SKIPPED {model}: Blender finds no mesh in it")
            continue
        output = folder / f"{number}_{model.stem}.glb"
        export = subprocess.run([cli, "export", model, "-o", output], capture_output=True, text=True, errors="replace")
        if re.search("left out: .*(animation|skinning|morph targets)", export.stderr):
            print(f"SKIPPED {model}: Blender poses it, and the export says that it has no animation")
            continue
        verdicts.append(export.stderr.strip() if export.returncode else difference(before, mesh_objects(output)))
        print(f"DIFFERS {model}: {verdicts[-1]}" if verdicts[-1] else f"SAME {model}")
    print(f"TOTAL {verdicts.count('')} of {len(verdicts)} are the same")
    if any(verdicts):
        raise RuntimeError("Some models differ")


main()
