// Linear light of any brightness to linear light from 0 to 1.

#if defined(NEUTRAL)
// Khronos PBR Neutral (2024): colours below 0.76 keep their value, less a dielectric's 4% of reflection.
vec3 toneMap(vec3 light) {
    const float KNEE = 0.76;
    float lowest = min(light.r, min(light.g, light.b));
    light -= lowest < 0.08 ? lowest - 6.25 * lowest * lowest : 0.04;
    float peak = largest(light);
    if (peak < KNEE)
        return light;
    float newPeak = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(newPeak), light * newPeak / peak, 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

#elif defined(ACES)
// Stephen Hill's fit of the ACES 1 reference and sRGB output transforms. Dividing by 0.6 first keeps middle
// grey about where it was, as three.js and the glTF Sample Viewer do.
vec3 toneMap(vec3 light) {
    const mat3 INTO = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 BACK = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    vec3 v = INTO * (light / 0.6);
    v = (v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.4329510) + 0.238081);
    return clamp(BACK * v, 0.0, 1.0);
}

#elif defined(AGX)
// Troy Sobotka's AgX, with Benjamin Wrensch's polynomial for its contrast curve over 16.5 stops.
vec3 toneMap(vec3 light) {
    const mat3 INSET = mat3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143);
    const mat3 OUTSET = mat3(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043, -0.099030, -0.098961, 1.151074);
    vec3 x = clamp((log2(max(INSET * light, 1e-10)) + 12.47393) / 16.5, 0.0, 1.0);
    x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    return pow(clamp(OUTSET * x, 1e-8, 1.0), vec3(2.2));
}

#else
vec3 toneMap(vec3 light) {
    return min(light, 1.0);
}
#endif
