// The views of data. What these return reaches the screen unchanged.
#ifdef SHOWS_DATA

vec3 asStored(vec3 color) {
#ifdef LINEAR_LIGHT
    return encodeSrgb(max(color, 0.0));
#else
    return color;
#endif
}

// Eight squares a side, redder along U and greener along V, each with a mark in its bottom left corner that
// gives away mirroring and turning.
vec3 uvChecker(Footprint at) {
    vec2 cell = at.uv * 8.0;
    vec2 blur = max(8.0 * (abs(at.across) + abs(at.up)), 1e-5);
    vec2 wave = clamp((0.5 - abs(mod(cell + 0.5, 2.0) - 1.0)) * 2.0 / blur, -1.0, 1.0);
    vec3 tint = vec3(0.3 + 0.65 * (floor(fract(at.uv) * 8.0) / 7.0), 0.6);
    vec2 within = fract(cell);
    vec2 inTallBar = smoothstep(-blur, blur, vec2(0.05, 0.25) - abs(within - vec2(0.2, 0.4)));
    vec2 inShortBar = smoothstep(-blur, blur, vec2(0.15, 0.05) - abs(within - vec2(0.3, 0.2)));
    return mix(tint * (0.75 + 0.25 * wave.x * wave.y), vec3(1.0), 0.8 * max(inTallBar.x * inTallBar.y, inShortBar.x * inShortBar.y));
}

vec3 dataView(Footprint at, mat3 frame, vec3 normal, float tangentSign) {
#if defined(VIEW_BASE)
    return asStored(baseAt(at));
#elif defined(VIEW_NORMAL_MAP)
    return normalTexelAt(at).rgb;
#elif defined(VIEW_DETAIL_NORMAL_MAP)
    return detailTexelAt(at).rgb;
#elif defined(VIEW_SPECULAR_MAP)
    return asStored(specularAt(at));
#elif defined(VIEW_EMISSIVE) && defined(HAS_EMISSIVE)
    return asStored(emissiveAt(at));
#elif defined(VIEW_ROUGHNESS)
    return vec3(roughnessFactor * roughnessAt(at));
#elif defined(VIEW_METALLIC)
    return vec3(metallicFactor * metallicAt(at));
#elif defined(VIEW_OCCLUSION)
    return vec3(occlusionAt(at));
#elif defined(VIEW_HEIGHT)
    return vec3(heightAt(at));
#elif defined(VIEW_OPACITY)
    return vec3(opacityAt(at));
#elif defined(VIEW_WORLD_NORMAL)
    return 0.5 * normal + 0.5;
#elif defined(VIEW_GEOMETRIC_NORMAL)
    return 0.5 * unit(frame[2]) + 0.5;
#elif defined(VIEW_TANGENT)
    return 0.5 * unit(frame[0]) + 0.5;
#elif defined(VIEW_BITANGENT)
    return 0.5 * unit(frame[1]) + 0.5;
#elif defined(VIEW_TANGENT_SIGN)
    return tangentSign > 0.0 ? vec3(0.25, 0.55, 0.95) : vec3(0.95, 0.45, 0.15);
#elif defined(VIEW_UV_CHECKER)
    return uvChecker(at);
#else
    return vec3(0.0);
#endif
}

#endif
