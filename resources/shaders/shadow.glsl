// Shadows that harden at contact (Fernando, Percentage-Closer Soft Shadows, 2005).
#ifdef SHADOWS

uniform sampler2D shadowMap; // depth along the light's axis, in scene units
uniform mat4 toShadowMap;
uniform vec2 shadowMapWidth; // in scene units at depth d: x + y * d
uniform vec3 lightAxis;
uniform float penumbraSlope;

// Turning by the golden angle from tap to tap spreads them evenly, as a sunflower does its seeds.
const mat2 GOLDEN_TURN = mat2(-0.73736888, 0.67549029, -0.67549029, -0.73736888);

// `at` is in texels.
float casterDepth(vec2 at, float side) {
    return texelFetch(shadowMap, ivec2(clamp(at, 0.0, side - 1.0)), 0).r;
}

float meshShadow(vec3 position, vec3 normal, vec3 toLight) {
#ifdef FINAL_QUALITY
    const float SEARCHES = 32.0;
    const float TAPS = 96.0;
#else
    const float SEARCHES = 12.0;
    const float TAPS = 20.0;
#endif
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

    // Each pixel starts its spiral at another angle, which trades bands for a grain too fine to see
    // (Jimenez's interleaved gradient noise, 2014).
    float start = 2.0 * PI * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    vec2 heading = vec2(cos(start), sin(start));

    float reach = max(penumbraSlope / texel, 2.0); // in texels, for a blocker one unit away
    vec2 blockers = vec2(0.0); // their summed distance and their count
    for (float i = 0.0; i < SEARCHES; ++i) {
        float away = reach * i / (SEARCHES - 1.0);
        float gap = depth - casterDepth(centre + heading * away, side);
        // A caster hides some of the light only from within the cone that the light fills.
        if (gap > slope * away && gap * reach + 2.0 >= away)
            blockers += vec2(gap, 1.0);
        heading = GOLDEN_TURN * heading;
    }
    if (blockers.y == 0.0)
        return 1.0;

    float radius = max(min(blockers.x / blockers.y, 1.0) * reach, 2.0);
    float lit = 0.0;
    for (float i = 0.5; i < TAPS; ++i) {
        float away = radius * sqrt(i / TAPS);
        lit += step(depth - slope * away, casterDepth(centre + heading * away, side));
        heading = GOLDEN_TURN * heading;
    }
    return lit / TAPS;
}

#endif
