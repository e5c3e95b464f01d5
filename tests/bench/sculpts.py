"""Makes the benchmark's meshes for baking: a lobed, wrinkled ball, as a low mesh and as sculpts."""

import sys
from pathlib import Path

import numpy as np

from inputs import Array, make_sphere


def lobed(directions: Array, wrinkles: float) -> Array:
    x, y, z = directions.T
    radius = 1 + 0.6 * np.sin(5 * x) * np.sin(5 * y + 1) * np.sin(5 * z + 2)
    radius += wrinkles * np.sin(60 * x + 9 * y) * np.sin(50 * y + 7 * z) * np.cos(55 * z)
    points: Array = directions * radius[:, None]
    return points


def write_low(path: Path) -> None:
    sphere = make_sphere(54, 29)
    with path.open("w") as file:
        np.savetxt(file, lobed(sphere.points, 0), "v %.6f %.6f %.6f")
        np.savetxt(file, 0.1 + 0.8 * sphere.uvs, "vt %.6f %.6f")
        file.write("s 1\n")
        np.savetxt(file, (sphere.triangles + 1).repeat(2, axis=1), "f" + " %d/%d" * 3)


def write_sculpt(path: Path, columns: int, rings: int) -> None:
    """With neither normals nor UVs, as sculpting programs write it."""
    sphere = make_sphere(columns, rings)
    with path.open("w") as file:
        for rows, line in ((lobed(sphere.points, 0.008), "v %.7f %.7f %.7f\n"), (sphere.triangles + 1, "f %d %d %d\n")):
            for block in np.array_split(rows, 100):
                file.write(line * len(block) % tuple(block.ravel().tolist()))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_low(folder / "low.obj")
    write_sculpt(folder / "sculpt100k.obj", 250, 201)
    write_sculpt(folder / "sculpt1m.obj", 1000, 501)
    write_sculpt(folder / "sculpt10m.obj", 2500, 2001)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
