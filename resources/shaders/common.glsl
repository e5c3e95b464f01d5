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

// A zero vector stays zero, where normalize() would give NaN.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-30));
}

// One NaN or infinity would become a black block in the bloom. The bound leaves room in a half float to add
// four samples.
vec3 finiteLight(vec3 light) {
    return any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 16000.0);
}
