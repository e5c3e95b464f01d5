in vec2 screen;

uniform sampler2D surface; // premultiplied by coverage
uniform sampler2D glowMap;
uniform float glowIntensity;
uniform vec2 pictureShare;
uniform vec4 tileInPicture;
uniform float exposure;
uniform vec3 background;

out vec4 color;

// The targets are zero beyond their edges, which must not seep into the picture.
vec4 inside(sampler2D map, vec2 uv, vec2 share) {
    vec2 limit = max(0.5 * share - 0.5 / vec2(textureSize(map, 0)), 0.0);
    return textureLod(map, 0.5 + clamp((uv - 0.5) * share, -limit, limit), 0.0);
}

vec3 developed(vec3 light) {
#ifdef SHOWS_DATA
    return min(light, 1.0);
#else
    return toneMap(light * exposure);
#endif
}

void main() {
#ifdef GLOW_ALONE
    vec4 drawn = vec4(0.0);
#elif defined(STRETCHED)
    vec4 drawn = inside(surface, screen, vec2(1.0));
#else
    vec4 drawn = texelFetch(surface, ivec2(gl_FragCoord.xy), 0);
#endif
    // Coverage is applied after tone mapping, or a bright edge would lose its antialiasing.
    vec3 light = drawn.rgb / max(drawn.a, 1e-4);
    vec3 behind = vec3(0.0);
#ifdef BLOOM
    vec3 glow = glowIntensity * inside(glowMap, screen * tileInPicture.xy + tileInPicture.zw, pictureShare).rgb;
    light += glow;
    behind = developed(glow);
#endif

#ifdef GLOW_ALONE
    vec3 front = vec3(0.0);
#else
    vec3 front = developed(light);
#endif
#ifdef ON_TRANSPARENCY
    float alpha = mix(largest(behind), 1.0, drawn.a);
    vec3 shown = mix(behind, front, drawn.a) / max(alpha, 1e-4);
#else
    float alpha = 1.0;
    vec3 shown = mix(min(background + behind, 1.0), front, drawn.a);
#endif
#if defined(LINEAR_LIGHT) && !defined(SHOWS_DATA)
    shown = encodeSrgb(max(shown, 0.0));
#endif
    color = vec4(shown, alpha);
}
