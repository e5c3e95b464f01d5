layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;

uniform mat3 model; // a pure rotation, so it serves for normals too
uniform mat4 viewProjection;
uniform mat2 uvMatrix;
uniform vec2 uvOffset;

out vec3 worldPosition;
out vec2 surfaceUv;
// Centroid, because antialiasing would extrapolate these past a thin triangle's edge and make it sparkle.
centroid out vec3 worldNormal;
centroid out vec4 worldTangent;

#ifdef TANGENT_LIGHTING
uniform vec3 eye;
uniform vec4 keyLight; // a position if w is 1, a direction if 0
centroid out vec3 tangentToLight;
centroid out vec3 tangentToEye;
#endif

void main() {
    worldPosition = model * position;
    worldNormal = model * normal;
    worldTangent = vec4(model * tangent.xyz, tangent.w);
    surfaceUv = uvMatrix * uv + uvOffset;
    gl_Position = viewProjection * vec4(worldPosition, 1.0);
#ifdef TANGENT_LIGHTING
    // Not normalised here: only the full vectors interpolate exactly across a flat surface.
    mat3 frame = mat3(worldTangent.xyz, tangent.w * cross(worldNormal, worldTangent.xyz), worldNormal);
    tangentToLight = (keyLight.xyz - keyLight.w * worldPosition) * frame;
    tangentToEye = (eye - worldPosition) * frame;
#endif
}
