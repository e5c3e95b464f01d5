in vec2 screen;

uniform sampler2D panorama;
uniform vec3 backdropPlace;
uniform mat3 pictureToRay;
uniform vec4 tileInPicture;

out vec4 color;

// A cubic B-spline as four bilinear taps (Sigg and Hadwiger, 2005): a panorama is magnified many times, and
// one tap would show its texels as stars and stairs.
vec3 smoothPanorama(vec2 uv, vec2 size, float level) {
    vec2 at = uv * size - 0.5;
    vec2 t = fract(at);
    vec2 first = (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0;
    vec2 last = t * t * t / 6.0;
    vec2 lowFraction = first + (0.5 * t - 1.0) * t * t + 2.0 / 3.0;
    vec2 low = (floor(at) + 0.5 - first / lowFraction) / size;
    vec2 high = (floor(at) + 1.5 + last / (1.0 - lowFraction)) / size;
    float edge = 0.5 * exp2(ceil(level)) / size.y; // the poles must not wrap onto each other
    vec2 rows = clamp(vec2(low.y, high.y), edge, 1.0 - edge);
    return mix(mix(textureLod(panorama, vec2(high.x, rows.y), level).rgb, textureLod(panorama, vec2(low.x, rows.y), level).rgb, lowFraction.x),
               mix(textureLod(panorama, vec2(high.x, rows.x), level).rgb, textureLod(panorama, vec2(low.x, rows.x), level).rgb, lowFraction.x),
               lowFraction.y);
}

void main() {
    vec3 ray = normalize(pictureToRay * vec3(2.0 * (screen * tileInPicture.xy + tileInPicture.zw) - 1.0, 1.0));
#ifdef SHARP
    // The level comes from the ray, because the coordinates jump where the panorama wraps.
    vec2 size = vec2(textureSize(panorama, 0));
    float level = log2(max(length(dFdy(ray)) * size.y / PI, 1.0));
    ray = toEnvironment * ray;
    vec3 light = smoothPanorama(vec2(atan(ray.z, ray.x) / (2.0 * PI) + 0.5, acos(clamp(ray.y, -1.0, 1.0)) / PI), size, level);
#else
    // A ring of taps, under a texel away, hides the creases between the few texels.
    const float TAPS = 5.0;
    vec3 light = vec3(0.0);
    for (float tap = 0.0; tap < TAPS; ++tap) {
        float angle = 0.3 + 2.0 * PI * tap / TAPS;
        vec3 aside = normalize(pictureToRay[0]) * cos(angle) + normalize(pictureToRay[1]) * sin(angle);
        light += cubeTap(backdropPlace, onCube(ray + 0.016 * aside)) / TAPS;
    }
#endif
    color = vec4(finiteLight(environmentLight(max(light, 0.0))), 1.0);
}
