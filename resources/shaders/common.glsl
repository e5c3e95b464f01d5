// Comes before every shader.

const float PI = 3.14159265;

vec3 encodeSrgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

vec3 decodeSrgb(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), step(0.04045, encoded));
}

float largest(vec3 v) {
    return max(v.r, max(v.g, v.b));
}

vec2 stored(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

// `channel` is 1 in the chosen channel, or -1 to invert it.
float oneValue(vec4 texel, vec4 channel) {
    return dot(texel, channel) + (dot(channel, vec4(1.0)) < 0.0 ? 1.0 : 0.0);
}

// A zero vector stays zero, where normalize() would give NaN.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-30));
}

// One NaN or infinity would become a black block in the bloom. The bound leaves room in a half float to add
// four samples.
vec3 finiteLight(vec3 light) {
#ifdef SKY_SHADOWS
    const float LEAST = -16000.0; // one frame may take away more than there is; the mean does not
#else
    const float LEAST = 0.0;
#endif
    return any(isnan(light)) ? vec3(0.0) : clamp(light, LEAST, 16000.0);
}
