in vec2 screen;

uniform sampler2D mask;
uniform vec2 reach; // the line's width, from 0 to 1 across the viewport

out vec4 color; // sRGB-encoded, premultiplied

// Outside the mask, so that the part itself shows as it is. Bilinear taps soften the line's steps.
void main() {
    float near = 0.0;
    for (int tap = 0; tap < 8; ++tap) {
        float angle = 0.785398 * float(tap);
        near += textureLod(mask, screen + reach * vec2(cos(angle), sin(angle)), 0.0).r;
    }
    color = min(0.6 * near, 1.0) * (1.0 - textureLod(mask, screen, 0.0).r) * vec4(1.0, 0.63, 0.16, 1.0);
}
