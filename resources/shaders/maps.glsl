// Reading a material's maps. Texture coordinates have V up; the textures are stored top row first.

in vec3 worldPosition;
in vec2 surfaceUv;

uniform sampler2D base_map, normal_map, specular_map, roughness_map, metallic_map, occlusion_map, height_map,
    emissive_map, opacity_map, detail_normal_map;
// 1 in the chosen channel, or -1 to invert it.
uniform vec4 roughness_channel, metallic_channel, occlusion_channel, height_channel, opacity_channel;
uniform mat2 uvAxes;
uniform vec2 normalScale, detailScale; // strength, with y negative for green down
uniform float detailTiling;
uniform float opacityFactor, roughnessFactor, metallicFactor;

// Where a pixel falls in the texture, and how that changes to the next pixel across and up.
struct Footprint {
    vec2 uv;
    vec2 across;
    vec2 up;
};

Footprint surfaceFootprint() {
    return Footprint(surfaceUv, dFdx(surfaceUv), dFdy(surfaceUv));
}

vec2 stored(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

// Anisotropic filtering is done here, not by the driver: OpenGL 3.3 does not promise it, and software drivers
// blur magnified texels with it. So every machine shows the same picture. It takes up to eight trilinear
// taps along the footprint's longer side.
vec4 fetch(sampler2D map, Footprint at) {
#if !defined(FINAL_QUALITY) && !defined(PARALLAX)
    return texture(map, stored(at.uv)); // one level for four pixels, which software drivers do much faster
#else
    vec2 size = vec2(textureSize(map, 0));
    float across = length(at.across * size);
    float up = length(at.up * size);
    float longer = max(across, up);
#ifdef FINAL_QUALITY
    float width = max(max(min(across, up), 1.0), longer / 8.0); // in texels
    float taps = max(ceil(longer / width - 0.05), 1.0);
    // The taps close up as the footprint gets rounder, so that a change in their number shows no edge.
    vec2 span = (across > up ? at.across : at.up) * max(1.0 - width / max(longer, 1e-9), 0.0);
    vec2 stride = span / max(taps - 1.0, 1.0);
    vec2 uv = at.uv - 0.5 * (taps - 1.0) * stride;
    float level = log2(width);
    vec4 sum = vec4(0.0);
    for (float tap = 0.0; tap < min(taps, 8.0); ++tap)
        sum += textureLod(map, stored(uv + tap * stride), level);
    return sum / taps;
#else
    return textureLod(map, stored(at.uv), log2(max(longer, 1.0)));
#endif
#endif
}

float oneValue(vec4 texel, vec4 channel) {
    return dot(texel, channel) + (dot(channel, vec4(1.0)) < 0.0 ? 1.0 : 0.0);
}

// Each slot's value, which is 1 where it has no map.
#ifdef HAS_BASE
vec3 baseAt(Footprint at) { return fetch(base_map, at).rgb; }
#else
vec3 baseAt(Footprint at) { return vec3(1.0); }
#endif
#ifdef HAS_SPECULAR
vec3 specularAt(Footprint at) { return fetch(specular_map, at).rgb; }
#else
vec3 specularAt(Footprint at) { return vec3(1.0); }
#endif
#ifdef HAS_EMISSIVE
vec3 emissiveAt(Footprint at) { return fetch(emissive_map, at).rgb; }
#else
vec3 emissiveAt(Footprint at) { return vec3(1.0); }
#endif
#ifdef HAS_ROUGHNESS
float roughnessAt(Footprint at) { return oneValue(fetch(roughness_map, at), roughness_channel); }
#else
float roughnessAt(Footprint at) { return 1.0; }
#endif
#ifdef HAS_METALLIC
float metallicAt(Footprint at) { return oneValue(fetch(metallic_map, at), metallic_channel); }
#else
float metallicAt(Footprint at) { return 1.0; }
#endif
#ifdef HAS_OCCLUSION
float occlusionAt(Footprint at) { return oneValue(fetch(occlusion_map, at), occlusion_channel); }
#else
float occlusionAt(Footprint at) { return 1.0; }
#endif
#ifdef HAS_HEIGHT
float heightAt(Footprint at) { return oneValue(fetch(height_map, at), height_channel); }
#else
float heightAt(Footprint at) { return 1.0; }
#endif
#ifdef HAS_OPACITY
float opacityAt(Footprint at) { return opacityFactor * oneValue(fetch(opacity_map, at), opacity_channel); }
#else
float opacityAt(Footprint at) { return opacityFactor; }
#endif

// A normal map's alpha is 1 minus the spread of the normals that a mip level averaged.
const vec4 FLAT_TEXEL = vec4(0.5, 0.5, 1.0, 1.0);
#ifdef HAS_NORMAL
vec4 normalTexelAt(Footprint at) { return fetch(normal_map, at); }
#else
vec4 normalTexelAt(Footprint at) { return FLAT_TEXEL; }
#endif
#ifdef HAS_DETAIL_NORMAL
vec4 detailTexelAt(Footprint at) {
    return fetch(detail_normal_map, Footprint(at.uv * detailTiling, at.across * detailTiling, at.up * detailTiling));
}
#else
vec4 detailTexelAt(Footprint at) { return FLAT_TEXEL; }
#endif

vec3 decodeNormal(vec4 texel, vec2 scale) {
    return unit((2.0 * texel.rgb - 1.0) * vec3(scale, 1.0));
}

// The unit normal along the mesh's T, B and N, and the variance of the normals that filtering averaged away.
vec3 tangentNormalAt(Footprint at, out float variance) {
    vec4 texel = normalTexelAt(at);
    vec3 normal = decodeNormal(texel, normalScale);
    float spread = (1.0 - texel.a) * normalScale.x;
    variance = spread * spread;
#ifdef HAS_DETAIL_NORMAL
    // Turns the detail by the rotation that takes +Z to the main normal
    // (Barre-Brisebois and Hill, Blending in Detail, 2012).
    texel = detailTexelAt(at);
    vec3 lifted = normal + vec3(0.0, 0.0, 1.0);
    vec3 detail = decodeNormal(texel, detailScale) * vec3(-1.0, -1.0, 1.0);
    normal = unit(lifted * dot(lifted, detail) - detail * lifted.z);
    spread = (1.0 - texel.a) * detailScale.x;
    variance += spread * spread;
#endif
    return vec3(normal.xy * uvAxes, normal.z);
}
