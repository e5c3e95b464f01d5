"""Checks exports in Khronos's glTF validator and in Blender. Arguments: relievo-cli, and a folder to work in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

HERE = Path(__file__).parent
VALIDATOR = "gltf-validator@2.0.0-dev.3.10"
SIDE = 64
MOST_DEGREES = 2.0
PLANE_OBJ = """v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
usemtl Material\nf 1/1 2/2 3/3 4/4\n"""
FILLING_VIEW = "view=world_normal camera_yaw=0 camera_pitch=0 camera_distance=1 camera_fov=90"
# Settings, and the formats that can hold them.
RELIEFS = {
    "green_up": ("normal_map=up.png", "glb mtl"),
    "green_down": ("normal_map=down.png normal_convention=directx", "glb mtl"),
    "bump": ("normal_map=hill.png bump_depth=0.25", "glb mtl"),
    "tiled": ("normal_map=up.png uv_scale=2,1.5 uv_offset=0.2,0.3", "glb mtl"),
    "mirrored": ("normal_map=up.png uv_scale=-1,1.5 uv_offset=0.2,0.3", "glb mtl"),
    "turned": ("normal_map=up.png uv_scale=1.5,-1.5 uv_rotation=40", "glb"),
}


def run(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=600)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def set_options(settings: str) -> list[str]:
    return [f"--set={setting}" for setting in settings.split()]


def write_hill() -> None:
    """One round hill, as height and as normals of both conventions."""
    up, right = np.meshgrid(np.linspace(0.5, -0.5, 256), np.linspace(-0.5, 0.5, 256), indexing="ij")
    height = np.exp(-25 * (right**2 + up**2))
    Image.fromarray((height * 65535).astype(np.uint16)).save("hill.png")
    for name, green in (("up.png", 1), ("down.png", -1)):
        normals = np.stack([12 * right * height, 12 * up * height * green, np.ones_like(height)], axis=-1)
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
        Image.fromarray(np.round(normals * 127.5 + 127.5).astype(np.uint8)).save(name)


def validate_gltf(cli: Path) -> None:
    presets = sorted((cli.parent.parent / "share/relievo/presets").glob("*.mat"))
    meshes = ["sphere", "plane", "cube", "cylinder", "torus", "shader_ball"]
    inputs = [[str(preset), f"--set=mesh={meshes[i % len(meshes)]}"] for i, preset in enumerate(presets)]
    inputs += [set_options(settings + " mesh=shader_ball") for settings, _ in RELIEFS.values()]
    inputs += [[], set_options("opacity_map=hill.png opacity_mode=cutout occlusion_map=hill.png uv_wrap=mirror"),
               set_options("opacity=0.5 emissive=1,0,0 emissive_strength=9 uv_scale=2,2"),
               set_options("shading=pbr ior=2 clearcoat=1 clearcoat_normal_map=up.png sheen=1,0,0 transmission=1 "
                           "thickness=1 anisotropy=1 iridescence=1 occlusion_map=hill.png occlusion_uv_scale=3,3")]
    files = []
    for number, arguments in enumerate(inputs):
        for extension in ("glb", "gltf"):
            files.append(f"100% #{number} \N{LATIN SMALL LETTER A WITH DIAERESIS}.{extension}")
            run(cli, "export", *arguments, "-o", files[-1])
    print(run("node", HERE / "validate_gltf.js", *files), end="")


def read_normals(path: str) -> NDArray[np.float64]:
    vectors = np.asarray(Image.open(path).convert("RGB"), dtype=np.float64) / 127.5 - 1
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def compare_with_blender(cli: Path) -> bool:
    opened = {}
    for name, (settings, extensions) in RELIEFS.items():
        options = set_options(settings + " mesh=plane")
        run(cli, "render", *options, *set_options(FILLING_VIEW), f"--size={SIDE}x{SIDE}", "-o", f"{name}.png")
        Path(f"{name}.obj").write_text(f"mtllib {name}.mtl\n{PLANE_OBJ}")
        for extension in extensions.split():
            run(cli, "export", *options, "-o", f"{name}.{extension}")
            opened[name, extension] = Path(f"{name}.obj" if extension == "mtl" else f"{name}.glb").resolve()
    run("blender", "--background", "--python-exit-code", 1, "--python", HERE / "blender_normals.py", "--", SIDE,
        *opened.values())
    print(run("blender", "--version").splitlines()[0] + ", mean angle to Relievo's normals:")
    passed = True
    for (name, extension), file in opened.items():
        theirs = read_normals(f"{file}.png")
        cosines = (theirs * read_normals(f"{name}.png")).sum(axis=-1)
        degrees = float(np.degrees(np.arccos(cosines.clip(-1, 1))).mean())
        # Apart from Relievo's renderer: a hill in the middle faces up and right at its upper right.
        faces_out = "uv_" in RELIEFS[name][0] or bool(theirs[SIDE * 3 // 8, SIDE * 5 // 8].min() > 0.3)
        is_right = degrees <= MOST_DEGREES and faces_out
        print(f"  {name}.{extension}: {degrees:.2f} degrees{'' if is_right else ', WRONG'}")
        passed &= is_right
    return passed


def main() -> None:
    cli, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    if missing := [program for program in ("node", "npm", "blender") if not shutil.which(program)]:
        sys.exit(f"Missing: {', '.join(missing)}. Install the 'exports' packages of installer/debian-packages.txt.")
    if not (folder / "node_modules/gltf-validator").exists():
        run("npm", "install", "--ignore-scripts", "--prefix", folder, VALIDATOR)
    os.environ["NODE_PATH"] = str(folder / "node_modules")
    shutil.rmtree(folder / "exports", ignore_errors=True)
    (folder / "exports").mkdir()
    os.chdir(folder / "exports")
    write_hill()
    validate_gltf(cli)
    if not compare_with_blender(cli):
        sys.exit(f"Blender shows other relief than Relievo. The pictures are in {Path.cwd()}.")


main()
