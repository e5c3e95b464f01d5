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

#ifdef VIEW_ENGINE_DIFFERENCE
// The scale of AngleScale.h. Where the two agree, the mesh's shape shows in dark grey.
vec3 angleColor(vec3 a, vec3 b, float facing) {
    const vec4 STOPS[] = vec4[](ANGLE_STOPS);
    float angle = degrees(atan(length(cross(a, b)), dot(a, b)));
    vec3 color = STOPS[0].rgb * (0.4 + 0.6 * abs(facing));
    for (int stop = 1; stop < STOPS.length(); ++stop)
        color = mix(color, STOPS[stop].rgb, clamp((angle - STOPS[stop - 1].a) / (STOPS[stop].a - STOPS[stop - 1].a), 0.0, 1.0));
    return color;
}
#endif

vec3 dataView(Footprint at, mat3 frame, vec3 normal, float tangentSign) {
#if defined(VIEW_BASE)
    return asStored(BASE_TEXEL(at).rgb);
#elif defined(VIEW_NORMAL_MAP)
    return NORMAL_TEXEL(at).rgb;
#elif defined(VIEW_DETAIL_NORMAL_MAP)
    return DETAIL_NORMAL_TEXEL(at).rgb;
#elif defined(VIEW_SPECULAR_MAP)
    return asStored(SPECULAR_TEXEL(at).rgb);
#elif defined(VIEW_EMISSIVE) && defined(HAS_EMISSIVE)
    return asStored(EMISSIVE_TEXEL(at).rgb);
#elif defined(VIEW_ROUGHNESS)
    return vec3(roughnessFactor * ROUGHNESS_VALUE(at));
#elif defined(VIEW_METALLIC)
    return vec3(metallicFactor * METALLIC_VALUE(at));
#elif defined(VIEW_OCCLUSION)
    return vec3(OCCLUSION_VALUE(at));
#elif defined(VIEW_HEIGHT)
    return vec3(HEIGHT_VALUE(at));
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
