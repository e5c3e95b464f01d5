"""inputs.py FOLDER: makes the benchmark's maps, meshes and presets, the same on every run."""

import json
import struct
import sys
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]


def cloud(side: int, falloff: float, seed: int) -> Array:
    """Tiling noise with unit deviation, whose amplitude goes as frequency ** -falloff."""
    frequency = side * np.hypot(np.fft.fftfreq(side, 1)[:, None], np.fft.rfftfreq(side, 1))
    phase = np.random.default_rng(seed).uniform(0, 2 * np.pi, frequency.shape)
    spectrum = np.exp(1j * phase) / np.maximum(frequency, 4) ** falloff
    spectrum[0, 0] = 0
    noise = np.fft.irfft2(spectrum, (side, side))
    return np.asarray(noise / noise.std(), np.float32)


def save_png(path: Path, unit_values: Array) -> None:
    # Not Relievo's own encoder, whose one row filter is quicker to undo than those that other programs pick.
    Image.fromarray(np.rint(255 * unit_values.clip(0, 1)).astype(np.uint8)).save(path)


def write_maps(folder: Path, side: int) -> None:
    """Red tiles with enough grain to compress as badly as a scan: about 1.7 bytes a texel."""
    swell, grain = cloud(side, 1.6, 1), cloud(side, 1.0, 2)
    from_joint = 0.5 - abs((np.arange(side, dtype=np.float32) + 0.5) / side * 12 % 1 - 0.5)
    tile = ((np.minimum(from_joint[:, None], from_joint) + 0.01 * swell - 0.03) / 0.1).clip(0, 1)[..., None]
    color = tile * np.array([0.55, 0.22, 0.15], np.float32) + (1 - tile) * 0.5
    color *= (1 + 0.07 * swell + 0.08 * grain)[..., None]
    color += 0.004 * np.random.default_rng(3).standard_normal(color.shape, np.float32)
    save_png(folder / f"tiles{side}_color.png", color)

    height = 0.008 * side * (0.7 * tile[..., 0] + 0.05 * swell + 0.006 * (1024 / side) ** 0.8 * grain)
    save_png(folder / f"tiles{side}_height.png", (height - height.min()) / np.ptp(height))
    down, across = np.gradient(height)
    normal = np.dstack([-across, down, np.ones_like(height)])
    save_png(folder / f"tiles{side}_normal.png", 0.5 + 0.5 * normal / np.linalg.norm(normal, axis=2)[..., None])


class Sphere(NamedTuple):
    points: Array
    tangents: Array
    uvs: Array
    triangles: Array


def make_sphere(columns: int, rings: int) -> Sphere:
    """It has 2 * columns * (rings - 1) triangles."""
    u, v = (grid.ravel() for grid in np.meshgrid(np.linspace(0, 1, columns + 1), np.linspace(0, 1, rings + 1)))
    yaw, pitch = np.pi * (2 * u - 1), np.pi * (v - 0.5)
    corner = np.arange(u.size).reshape(rings + 1, columns + 1)[:-1, :-1, None]
    lower = corner[1:] + [0, 1, columns + 2]
    upper = corner[:-1] + [0, columns + 2, columns + 1]
    return Sphere(
        np.column_stack([np.sin(yaw) * np.cos(pitch), np.sin(pitch), np.cos(yaw) * np.cos(pitch)]),
        np.column_stack([np.cos(yaw), np.zeros_like(yaw), -np.sin(yaw), np.ones_like(yaw)]),
        np.column_stack([u, v]),
        np.concatenate([lower, upper]).reshape(-1, 3),
    )


def write_obj(path: Path, sphere: Sphere) -> None:
    with path.open("w") as file:
        for keyword, rows in (("v", sphere.points), ("vt", sphere.uvs), ("vn", sphere.points)):
            np.savetxt(file, rows, keyword + " %.6f" * rows.shape[1])
        np.savetxt(file, (sphere.triangles + 1).repeat(3, axis=1), "f" + " %d/%d/%d" * 3)


def write_glb(path: Path, sphere: Sphere, side: int) -> None:
    """With a material, because F3D 1.3 takes a normal map from nowhere else."""
    attributes = {
        "POSITION": sphere.points,
        "NORMAL": sphere.points,
        "TANGENT": sphere.tangents,
        "TEXCOORD_0": sphere.uvs * [1, -1] + [0, 1],
    }
    accessors: list[dict[str, object]] = [
        {"bufferView": view, "componentType": 5126, "count": len(rows), "type": f"VEC{rows.shape[1]}"}
        for view, rows in enumerate(attributes.values())
    ]
    accessors[0] |= {"min": [-1] * 3, "max": [1] * 3}
    accessors.append({"bufferView": 4, "componentType": 5125, "count": sphere.triangles.size, "type": "SCALAR"})
    blocks = [rows.astype("<f4").tobytes() for rows in attributes.values()]
    blocks.append(sphere.triangles.astype("<u4").tobytes())
    binary = b"".join(blocks)
    primitive = {"attributes": {name: i for i, name in enumerate(attributes)}, "indices": 4, "material": 0}
    surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.3}
    text = json.dumps({
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [primitive]}],
        "materials": [{"pbrMetallicRoughness": surface, "normalTexture": {"index": 1}}],
        "textures": [{"source": image, "sampler": 0} for image in (0, 1)],
        "samplers": [{"magFilter": 9729, "minFilter": 9987}],  # trilinear
        "images": [{"uri": f"tiles{side}_{role}.png"} for role in ("color", "normal")],
        "accessors": accessors,
        "bufferViews": [
            {"buffer": 0, "byteOffset": sum(map(len, blocks[:i])), "byteLength": len(block)}
            for i, block in enumerate(blocks)
        ],
        "buffers": [{"byteLength": len(binary)}],
    }).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I", len(text)) + b"JSON" + text + struct.pack("<I", len(binary)) + b"BIN\0" + binary
    path.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks)


def write_presets(folder: Path, count: int) -> None:
    """All different, so that none can use another's thumbnail."""
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"tiles {number}.mat").write_text(json.dumps({
            "format": "relievo-material",
            "version": 1,
            "diffuse": [1, 1 - number / count, 1],
            "base_map": "../tiles1024_color.png",
            "normal_map": "../tiles1024_normal.png",
        }))


def write_project(folder: Path, name: str, count: int, side: int, roles: list[str]) -> None:
    """Sets in subfolders of fifty. They are links to one set, which no program here can tell."""
    for number in range(count):
        subfolder = folder / name / str(number // 50)
        subfolder.mkdir(parents=True, exist_ok=True)
        for role in roles:
            link = subfolder / f"wall{number}_{role}.png"
            link.unlink(missing_ok=True)
            link.hardlink_to(folder / f"tiles{side}_{role}.png")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for side in (1024, 1296, 4096):  # the last has ten times the texels of the one before
        write_maps(folder, side)
        write_glb(folder / f"sphere{side}.glb", make_sphere(128, 64), side)
    write_obj(folder / "tenth.obj", make_sphere(250, 201))
    million = make_sphere(1000, 501)
    write_obj(folder / "million.obj", million)
    write_glb(folder / "million.glb", million, 1024)
    for count in (200, 2000):
        write_presets(folder / f"presets{count}", count)
    write_maps(folder, 256)
    write_project(folder, "project1k", 200, 1024, ["color", "normal"])
    write_project(folder, "project4k", 16, 4096, ["color", "normal"])
    write_project(folder, "project_heights", 200, 1024, ["color", "normal", "height"])
    for count in (500, 5000):
        write_project(folder, f"project{count}", count, 256, ["normal"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
