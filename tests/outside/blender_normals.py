"""Run by Blender: for each GLB or OBJ of a plane, draws the shading normals of the imported material."""

import importlib
import math
import sys

import numpy

bpy = importlib.import_module("bpy")  # exists only inside Blender, so mypy cannot follow it
if "bool" not in vars(numpy):
    setattr(numpy, "bool", bool)  # Blender 3.4's glTF importer uses this retired name


def show_normals() -> None:
    """Makes the material emit what its Normal input receives, in Relievo's axes, as n * 0.5 + 0.5."""
    tree = bpy.context.selected_objects[0].active_material.node_tree
    shader = next(node for node in tree.nodes if node.type == "BSDF_PRINCIPLED")
    output = next(node for node in tree.nodes if node.type == "OUTPUT_MATERIAL")
    mapping = tree.nodes.new("ShaderNodeMapping")
    mapping.inputs["Scale"].default_value = (0.5, 0.5, 0.5)
    mapping.inputs["Rotation"].default_value = (-math.pi / 2, 0, 0)  # Blender's Z is up
    mapping.inputs["Location"].default_value = (0.5, 0.5, 0.5)
    tree.links.new(shader.inputs["Normal"].links[0].from_socket, mapping.inputs["Vector"])
    tree.links.new(mapping.outputs[0], output.inputs["Surface"])


def render(path: str, side: int) -> None:
    scene = bpy.context.scene
    bpy.ops.object.camera_add(location=(0, -3, 0), rotation=(math.pi / 2, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = 2
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 8
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Raw"
    scene.render.resolution_x = scene.render.resolution_y = side
    scene.render.dither_intensity = 0
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


def main() -> None:
    side, *files = sys.argv[sys.argv.index("--") + 1 :]
    for file in files:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        if file.endswith(".obj"):
            bpy.ops.wm.obj_import(filepath=file)
            for image in bpy.data.images:  # the step that docs/export-reference.md asks of the artist
                image.colorspace_settings.name = "Non-Color"
        else:
            bpy.ops.import_scene.gltf(filepath=file)
        show_normals()
        render(file + ".png", int(side))


main()
