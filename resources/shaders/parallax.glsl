// Parallax occlusion mapping (Tatarchuk, 2006). White lies on the mesh and black `heightDepth` below it.
#ifdef PARALLAX

uniform float heightDepth; // in texture widths
uniform mat2 heightAxes, parallaxToMaterial;

float depthAt(vec2 uv, float level) {
    return 1.0 - oneValue(textureLod(HEIGHT_SAMPLER, stored(uv), level), height_channel);
}

// The mip level from the footprint's shorter side, so that the relief keeps its edges at grazing angles.
float heightLevel(Footprint at) {
    vec2 size = vec2(textureSize(HEIGHT_SAMPLER, 0));
    return log2(max(min(length(at.across * size), length(at.up * size)), 1.0));
}

// How far a ray along `direction` (in T, B, N) moves in the texture while it rises through the whole depth.
vec2 travel(vec3 direction) {
    vec2 size = vec2(textureSize(HEIGHT_SAMPLER, 0));
    return heightAxes * direction.xy * vec2(1.0, size.x / size.y) * heightDepth / max(direction.z, 0.1);
}

// Moves the footprint to where the eye's ray meets the relief, and returns that point's depth, 0 to 1.
float followParallax(inout Footprint at, vec3 toEye) {
    float level = heightLevel(at);
    vec2 path = -travel(toEye);
#if defined(FINAL_QUALITY) || defined(BEST_QUALITY)
    float stride = 1.0 / mix(48.0, 16.0, toEye.z * toEye.z);
#else
    float stride = 1.0 / 12.0;
#endif
    float depth = 0.0;
    while (depth < 1.0 && depth < depthAt(at.uv + path * depth, level))
        depth += stride;
    float above = max(depth - stride, 0.0);
    for (int halving = 0; halving < 4; ++halving) {
        float middle = 0.5 * (above + depth);
        if (middle < depthAt(at.uv + path * middle, level))
            above = middle;
        else
            depth = middle;
    }
    float gapAbove = depthAt(at.uv + path * above, level) - above;
    float gapBelow = depth - depthAt(at.uv + path * depth, level);
    depth = mix(above, depth, clamp(gapAbove / max(gapAbove + gapBelow, 1e-6), 0.0, 1.0));
    at.parallax = path * depth;
    at.uv += at.parallax;
    return depth;
}

// The fraction of the light that reaches a point of the relief: less the further the relief stands above its ray.
float reliefShadow(Footprint at, float depth, vec3 toLight) {
    const float STEPS = 16.0;
    float level = heightLevel(at);
    vec2 path = travel(toLight);
    float blocked = 0.0;
    for (float i = 1.0; i <= STEPS; ++i) {
        float rise = depth * i / STEPS;
        blocked = max(blocked, (depth - rise - depthAt(at.uv + path * rise, level)) / (0.04 + 0.2 * rise));
    }
    return 1.0 - smoothstep(0.0, 1.0, blocked);
}

#endif
