// Glass, as real-time engines draw it: by looking up a picture of everything else.
#ifdef TRANSMISSION

uniform sampler2D behind; // premultiplied, with mip levels
uniform mat4 toPicture;
uniform vec3 backgroundLight;
uniform float transmission, ior;
uniform float thickness; // in the scene's units
uniform vec3 absorption; // for each of those units

vec3 lightBehind(vec3 normal, vec3 toEye, float roughness, float depth) {
    vec4 exit = toPicture * vec4(worldPosition + depth * refract(-toEye, normal, 1.0 / ior), 1.0);
    vec2 uv = 0.5 + 0.5 * exit.xy / max(exit.w, 1e-6);
    vec2 size = vec2(textureSize(behind, 0));
    // The blur is a share of the picture, whatever its size. Nothing blurs at an IOR of 1.
    const float BLURRED_SIDE = 256.0;
    float spread = roughness * clamp(2.0 * ior - 2.0, 0.0, 1.0);
    float level = log2(max(size.y / BLURRED_SIDE * (pow(BLURRED_SIDE, spread) - 1.0) + 1.0, 1.0));
    vec2 aside = 0.75 * (exp2(level) - 1.0) / size; // four taps hide the level's texels
    vec4 seen = 0.25 * (textureLod(behind, uv + aside, level) + textureLod(behind, uv - aside, level) +
                        textureLod(behind, uv + vec2(aside.x, -aside.y), level) + textureLod(behind, uv - vec2(aside.x, -aside.y), level));
    return (seen.rgb + (1.0 - seen.a) * backgroundLight) * exp(-absorption * depth);
}

#endif
