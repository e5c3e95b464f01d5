// Halves with the binomial kernel 1 5 10 10 5 1, as three bilinear taps each way.

in vec2 screen;
uniform sampler2D source;
out vec4 color;

vec3 row(vec2 centre, float reach) {
    return 0.625 * textureLod(source, centre, 0.0).rgb +
           0.1875 * (textureLod(source, centre - vec2(reach, 0.0), 0.0).rgb + textureLod(source, centre + vec2(reach, 0.0), 0.0).rgb);
}

void main() {
    vec2 reach = (5.0 / 3.0) / vec2(textureSize(source, 0));
    color = vec4(0.625 * row(screen, reach.x) +
                 0.1875 * (row(screen - vec2(0.0, reach.y), reach.x) + row(screen + vec2(0.0, reach.y), reach.x)), 1.0);
}
