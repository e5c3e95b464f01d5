// Shadows that harden at contact (Fernando, Percentage-Closer Soft Shadows, 2005).
#ifdef SHADOWS

uniform sampler2D shadowMap; // depth along the light's axis, in scene units
uniform mat4 toShadowMap;
uniform vec2 shadowMapWidth; // in scene units at depth d: x + y * d
uniform vec3 lightAxis;
uniform float penumbraSlope;

// Point `index` of `count` on a sunflower spiral in the unit disc.
vec2 discPoint(float index, float count) {
    float angle = index * 2.39996323;
    return sqrt((index + 0.5) / count) * vec2(cos(angle), sin(angle));
}

// The depths of the four texels round a point, which is given in texels.
vec4 depthsRound(vec2 at) {
    ivec2 low = clamp(ivec2(floor(at - 0.5)), ivec2(0), textureSize(shadowMap, 0) - 2);
    return vec4(texelFetch(shadowMap, low, 0).r, texelFetch(shadowMap, low + ivec2(1, 0), 0).r,
                texelFetch(shadowMap, low + ivec2(0, 1), 0).r, texelFetch(shadowMap, low + 1, 0).r);
}

float meshShadow(vec3 position, vec3 normal, vec3 toLight) {
#ifdef ANISOTROPIC
    const float TAPS = 32.0;
#else
    const float TAPS = 10.0;
#endif
    const float SEARCHES = 16.0;
    float side = float(textureSize(shadowMap, 0).x);
    float texel = (shadowMapWidth.x + shadowMapWidth.y * dot(position, lightAxis)) / side; // in scene units
    position += normal * 3.0 * texel;
    vec4 clip = toShadowMap * vec4(position, 1.0);
    if (clip.w <= 0.0 || max(abs(clip.x), abs(clip.y)) > clip.w)
        return 1.0;
    vec2 centre = (0.5 * clip.xy / clip.w + 0.5) * side;
    float depth = dot(position, lightAxis) - texel;
    // A tap beside the point must allow for the receiver's own slope there, or it would shadow itself.
    float facing = clamp(dot(normal, toLight), 0.2, 1.0);
    float slope = texel * (sqrt(1.0 - facing * facing) / facing + 0.2);

    float reach = max(penumbraSlope / texel, 1.5); // in texels, for a blocker one unit away
    vec2 blockers = vec2(0.0); // their summed distance and their count
    for (float i = 0.0; i < SEARCHES; ++i) {
        vec2 offset = discPoint(i, SEARCHES) * reach * i / SEARCHES;
        float gap = depth - texelFetch(shadowMap, clamp(ivec2(centre + offset), ivec2(0), ivec2(side - 1.0)), 0).r;
        if (gap > slope * length(offset))
            blockers += vec2(gap, 1.0);
    }
    if (blockers.y == 0.0)
        return 1.0;

    float radius = max(min(blockers.x / blockers.y, 1.0) * reach, 1.5);
    float lit = 0.0;
    for (float i = 0.0; i < TAPS; ++i) {
        vec2 offset = discPoint(i, TAPS) * radius;
        vec4 passes = step(depth - slope * length(offset), depthsRound(centre + offset));
        vec2 within = fract(centre + offset - 0.5);
        lit += mix(mix(passes.x, passes.y, within.x), mix(passes.z, passes.w, within.x), within.y);
    }
    return lit / TAPS;
}

#endif
