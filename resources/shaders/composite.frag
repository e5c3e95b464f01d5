in vec2 screen;

uniform sampler2D surface; // premultiplied by coverage
uniform sampler2D glowMap;
uniform float glowIntensity;
uniform vec4 tileInGlow; // scale and offset, from the glow's centre
uniform vec2 glowLimit; // the glow is wider than the picture, and what lies beyond must not seep in
uniform float exposure;
uniform vec3 background;

out vec4 color;

// For 0 to 1. A polynomial in the fourth root is within 0.005 of an 8-bit step of encodeSrgb(), and much
// quicker than pow() without a GPU.
vec3 encodeForDisplay(vec3 linear) {
    vec3 x = sqrt(sqrt(linear));
    vec3 curve = ((((-0.068478 * x + 0.289242) * x - 0.575487) * x + 1.253304) * x + 0.162854) * x - 0.06145;
    return mix(12.92 * linear, curve, greaterThan(linear, vec3(0.0031308)));
}

vec3 processed(vec3 light) {
#ifdef SHOWS_DATA
    return min(light, 1.0);
#else
    return toneMap(light * exposure);
#endif
}

void main() {
#ifdef GLOW_ALONE
    vec4 drawn = vec4(0.0);
#else
    vec4 drawn = clamp(texelFetch(surface, ivec2(gl_FragCoord.xy), 0), vec4(0.0), vec4(vec3(1e5), 1.0));
#endif
    // Coverage is applied after tone mapping, or a bright edge would lose its antialiasing.
    vec3 light = drawn.rgb / max(drawn.a, 1e-4);
    vec3 behind = vec3(0.0);
#ifdef BLOOM
    vec2 inGlow = 0.5 + clamp(screen * tileInGlow.xy + tileInGlow.zw, -glowLimit, glowLimit);
    vec3 glow = glowIntensity * textureLod(glowMap, inGlow, 0.0).rgb;
    light += glow;
    behind = processed(glow);
#endif

#ifdef GLOW_ALONE
    vec3 front = vec3(0.0);
#else
    vec3 front = processed(light);
#endif
#ifdef ON_TRANSPARENCY
    float alpha = mix(largest(behind), 1.0, drawn.a);
    vec3 shown = mix(behind, front, drawn.a) / max(alpha, 1e-4);
#else
    float alpha = 1.0;
    vec3 shown = mix(min(background + behind, 1.0), front, drawn.a);
#endif
#if defined(LINEAR_LIGHT) && !defined(SHOWS_DATA)
    shown = encodeForDisplay(clamp(shown, 0.0, 1.0));
#endif
    color = vec4(shown, alpha);
}
