#pragma once

namespace relievo {

enum class Engine { Reference, Blender, UnityUrp, UnityBuiltIn, Unreal, Godot, Three, Babylon };

} // namespace relievo
