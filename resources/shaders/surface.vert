layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 color; // linear
layout(location = 5) in vec4 extraUvs01;
layout(location = 6) in vec4 extraUvs23;

uniform mat3 model; // a pure rotation, so it serves for normals too
uniform float viewScale; // from the file's units to the scene's
uniform mat4 viewProjection;
uniform mat2 uvMatrix;
uniform vec2 uvOffset;

out vec3 worldPosition;
out vec2 surfaceUv;
out vec3 centreNormal;
out vec4 centreTangent;
#ifdef VERTEX_BITANGENTS
out vec3 vertexBitangent;
#endif
#ifdef OWN_TILINGS
out vec2 mainUv;
out vec4 uvSets01, uvSets23;
#endif
#ifdef VERTEX_COLORS
centroid out vec4 vertexColor;
#endif
#ifdef MULTISAMPLED
// The same, taken inside the triangle where a pixel's centre lies beyond it.
centroid out vec3 innerNormal;
centroid out vec4 innerTangent;
#endif

#ifdef TANGENT_LIGHTING
uniform vec3 eye;
uniform vec4 keyLight; // a position if w is 1, a direction if 0
centroid out vec3 tangentToLight;
centroid out vec3 tangentToEye;
#endif

#ifdef DISPLACED
layout(location = 7) in vec4 sinking; // see Subdivision.h
MAP_UNIFORMS
uniform mat3 toHeightMap;
uniform float displacedDepth, displacedLevel;
#endif

void main() {
    worldPosition = model * (viewScale * position);
#ifdef DISPLACED
    // As with parallax, white lies on the mesh.
    vec4 height = textureLod(HEIGHT_SAMPLER, stored((toHeightMap * vec3(uv, 1.0)).xy), displacedLevel);
    float depth = min(displacedDepth, sinking.w) * clamp(1.0 - oneValue(height, height_channel), 0.0, 1.0);
    worldPosition += model * sinking.xyz * (sinking.w < 0.0 ? displacedDepth : depth);
#endif
    centreNormal = model * normal;
    centreTangent = vec4(model * tangent.xyz, tangent.w);
#ifdef MULTISAMPLED
    innerNormal = centreNormal;
    innerTangent = centreTangent;
#endif
#ifdef VERTEX_BITANGENTS
    vertexBitangent = tangent.w * unit(cross(centreNormal, centreTangent.xyz));
#endif
#ifdef OWN_TILINGS
    mainUv = uv;
    uvSets01 = extraUvs01;
    uvSets23 = extraUvs23;
#endif
#if defined(VERTEX_COLORS) && defined(LINEAR_LIGHT)
    vertexColor = color;
#elif defined(VERTEX_COLORS)
    vertexColor = vec4(encodeSrgb(max(color.rgb, 0.0)), color.a);
#endif
    surfaceUv = uvMatrix * MATERIAL_UV + uvOffset;
    gl_Position = viewProjection * vec4(worldPosition, 1.0);
#ifdef TANGENT_LIGHTING
    // Not normalised here: only the full vectors interpolate exactly across a flat surface.
    mat3 frame = mat3(centreTangent.xyz, tangent.w * cross(centreNormal, centreTangent.xyz), centreNormal);
    tangentToLight = (keyLight.xyz - keyLight.w * worldPosition) * frame;
    tangentToEye = (eye - worldPosition) * frame;
#endif
}
