// Reading a material's maps. Texture coordinates have V up; the textures are stored top row first.
// For each slot, such as BASE, MaterialMaps.cpp defines BASE_AT(at), which is its own footprint, and BASE_TEXEL(at)
// or ROUGHNESS_VALUE(at). Without a map they are constants.

in vec3 worldPosition;
in vec2 surfaceUv;
#ifdef OWN_TILINGS
in vec2 mainUv;
in vec4 uvSets01, uvSets23;
#endif
#ifdef VERTEX_COLORS
centroid in vec4 vertexColor;
#else
const vec4 vertexColor = vec4(1.0);
#endif

MAP_UNIFORMS
uniform float opacityFactor, roughnessFactor, metallicFactor;

// Where a pixel falls in the texture, and how that changes to the next pixel across and up.
struct Footprint {
    vec2 uv;
    vec2 across;
    vec2 up;
    vec2 parallax; // how far that has moved the height map's coordinates
};

Footprint surfaceFootprint() {
    return Footprint(surfaceUv, dFdx(surfaceUv), dFdy(surfaceUv), vec2(0.0));
}

Footprint ownFootprint(mat3 tiling, vec2 meshUv, vec2 shift) {
    vec2 uv = (tiling * vec3(meshUv, 1.0)).xy;
    return Footprint(uv + shift, dFdx(uv), dFdy(uv), vec2(0.0));
}

// At the best quality, the frames' jitter does the rest of the filtering, along any footprint.
const float FINER_LEVELS = -2.0;

// Anisotropic filtering is done here, not by the driver: OpenGL 3.3 does not promise it, and software drivers
// blur magnified texels with it. So every machine shows the same picture. It takes up to eight trilinear
// taps along the footprint's longer side.
vec4 fetch(sampler2D map, Footprint at) {
#if defined(BEST_QUALITY) && !defined(PARALLAX)
    return texture(map, stored(at.uv), FINER_LEVELS);
#elif !defined(FINAL_QUALITY) && !defined(PARALLAX)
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
    float tap = 0.0;
    // A software driver would run the body once more after a test at the top, and eight times if it saw that bound.
    do
        sum += textureLod(map, stored(uv + tap * stride), level);
    while (++tap < taps);
    return sum / taps;
#elif defined(BEST_QUALITY)
    return textureLod(map, stored(at.uv), log2(max(longer, 1.0)) + FINER_LEVELS);
#else
    return textureLod(map, stored(at.uv), log2(max(longer, 1.0)));
#endif
#endif
}

// A normal map's alpha is 1 minus the spread of the normals that a mip level averaged.
const vec4 FLAT_TEXEL = vec4(0.5, 0.5, 1.0, 1.0);

vec3 baseAt(Footprint at) {
    return BASE_TEXEL(at).rgb * vertexColor.rgb;
}

float opacityAt(Footprint at) {
#ifdef VERTEX_OPACITY
    return opacityFactor * OPACITY_VALUE(at) * vertexColor.a;
#else
    return opacityFactor * OPACITY_VALUE(at);
#endif
}
