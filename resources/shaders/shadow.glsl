// What the mesh hides of the key light, the sun and the sky.
#if defined(SHADOWS) || defined(SKY_SHADOWS)

struct LightView {
    mat4 toClip;
    vec3 axis;
    vec2 width; // in scene units at depth d: x + y * d
    vec3 place; // its corner and its side in the map
};

uniform sampler2D shadowMap; // depth along each light's axis, in scene units
uniform LightView keyView, sunView;

// In scene units.
float texelAt(LightView view, vec3 position) {
    return (view.width.x + view.width.y * dot(position, view.axis)) / view.place.z;
}

// Each pixel looks another way, which trades bands for a grain too fine to see (Jimenez's interleaved gradient
// noise, 2014).
vec2 headingOfPixel(float turns) {
    float angle = 2.0 * PI * fract(turns + 52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    return vec2(cos(angle), sin(angle));
}

// One hard shadow. The point is first lifted by some texels, or the surface would shadow itself.
float isLit(LightView view, vec3 position, vec3 lift) {
    float texel = texelAt(view, position);
    position += lift * texel;
    vec4 clip = view.toClip * vec4(position, 1.0);
    vec2 at = view.place.xy + clamp(0.5 * clip.xy / clip.w + 0.5, 0.0, 0.9999) * view.place.z;
    return max(abs(clip.x), abs(clip.y)) >= clip.w ? 1.0 : step(dot(position, view.axis) - texel, texelFetch(shadowMap, ivec2(at), 0).r);
}

#endif

// The prefiltered environment lights as if nothing were in the way, and each frame takes away what four directions of it
// would have brought if the mesh hides them. So where nothing is hidden there is no noise.
#ifdef SKY_SHADOWS

uniform LightView skyViews[4];
uniform vec3 skyColors[4], sunColor;
uniform float skyRadii[4]; // of the patch that each direction stands for, in radians

mat4x3 skyDirections, hiddenSky;

// `scatter` moves the point, for each radian of a patch.
void findHiddenSky(vec3 position, vec3 normal, vec3 scatter) {
    for (int i = 0; i < 4; ++i) {
        skyDirections[i] = -skyViews[i].axis;
        hiddenSky[i] = skyColors[i] * step(0.0, dot(normal, skyDirections[i])) * (1.0 - isLit(skyViews[i], position + skyRadii[i] * scatter, 1.2 * normal));
    }
}

// What a white matte surface loses.
vec3 hiddenIrradiance(vec3 normal) {
    return hiddenSky * max(normal * skyDirections, 0.0);
}

// What a GGX lobe loses, weighted as the environment was prefiltered. `alpha` is below 1.
vec3 hiddenRadiance(vec3 direction, float alpha) {
    float a = 0.5 + 0.5 * alpha * alpha;
    float b = 1.0 - a;
    vec4 cosines = max(direction * skyDirections, 0.0);
    vec4 roots = a - b * cosines;
    return hiddenSky * (cosines / (roots * roots)) * (0.5 * b * b / (b / (a - b) + log((a - b) / a)));
}

#endif

#if defined(SHADOWS) && defined(BEST_QUALITY)

float meshShadow(vec3 position, vec3 normal, vec3 toLight) {
    return isLit(keyView, position, 2.5 * normal);
}

#elif defined(SHADOWS)
// Shadows that harden at contact (Fernando, Percentage-Closer Soft Shadows, 2005).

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
    float side = keyView.place.z;
    float texel = texelAt(keyView, position);
    position += normal * 3.0 * texel;
    vec4 clip = keyView.toClip * vec4(position, 1.0);
    if (clip.w <= 0.0 || max(abs(clip.x), abs(clip.y)) > clip.w)
        return 1.0;
    vec2 centre = (0.5 * clip.xy / clip.w + 0.5) * side;
    float depth = dot(position, keyView.axis) - texel;
    // A tap beside the point must allow for the receiver's own slope there, or it would shadow itself.
    float facing = clamp(dot(normal, toLight), 0.2, 1.0);
    float slope = texel * (sqrt(1.0 - facing * facing) / facing + 0.2);

    vec2 heading = headingOfPixel(0.0);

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
