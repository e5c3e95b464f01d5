#ifdef SUPERSAMPLED
uniform sampler2D samples;
#else
uniform sampler2DMS samples;
#endif
uniform vec2 corner;

out vec4 color;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy - corner);
    color = vec4(0.0);
    for (int i = 0; i < 4; ++i)
#ifdef SUPERSAMPLED
        color += 0.25 * texelFetch(samples, 2 * at + ivec2(i & 1, i >> 1), 0);
#else
        color += 0.25 * texelFetch(samples, at, i);
#endif
}
