// Doubles with four bilinear taps, which smooths away the creases of a single one.

in vec2 screen;
uniform sampler2D source;
out vec4 color;

void main() {
    vec2 reach = 0.5 / vec2(textureSize(source, 0));
    vec2 other = vec2(reach.x, -reach.y);
    color = 0.25 * (textureLod(source, screen - reach, 0.0) + textureLod(source, screen + reach, 0.0) +
                    textureLod(source, screen - other, 0.0) + textureLod(source, screen + other, 0.0));
}
