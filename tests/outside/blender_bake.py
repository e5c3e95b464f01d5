"""Run by Blender: bakes with Cycles, as the benchmark's yardstick.

Its arguments, after --, are: LOW.obj HIGH.obj OUT.png NORMAL|AO SIZE SAMPLES DISTANCE
"""

import importlib
import sys
from pathlib import Path

bpy = importlib.import_module("bpy")  # exists only inside Blender, so mypy cannot follow it

low_path, high_path, out, kind, size, samples, distance = sys.argv[sys.argv.index("--") + 1:]
bpy.ops.wm.read_factory_settings(use_empty=True)

bpy.ops.wm.obj_import(filepath=high_path)
bpy.context.view_layer.objects.active = bpy.context.selected_objects[0]
bpy.ops.object.shade_smooth()
bpy.ops.wm.obj_import(filepath=low_path)
low = bpy.context.selected_objects[0]
low.visible_diffuse = low.visible_glossy = low.visible_shadow = False

image = bpy.data.images.new("bake", int(size), int(size), is_data=True)
material = bpy.data.materials.new("bake")
material.use_nodes = True
node = material.node_tree.nodes.new("ShaderNodeTexImage")
node.image = image
material.node_tree.nodes.active = node
low.data.materials.clear()
low.data.materials.append(material)

scene = bpy.context.scene
scene.world = bpy.data.worlds.new("world")
scene.render.engine = "CYCLES"
scene.cycles.samples = int(samples)
scene.cycles.use_denoising = False
bpy.ops.object.select_all(action="SELECT")
bpy.context.view_layer.objects.active = low
bpy.ops.object.bake(type=kind, use_selected_to_active=True, margin=16,
                    cage_extrusion=float(distance), max_ray_distance=2 * float(distance))
image.filepath_raw = str(Path(out).resolve())
image.file_format = "PNG"
image.save()
