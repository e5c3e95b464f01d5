in vec4 lineColor;

uniform float exposure;

out vec4 color; // premultiplied

void main() {
    vec3 light = lineColor.rgb;
#ifndef SHOWS_DATA
#ifdef LINEAR_LIGHT
    light = decodeSrgb(light);
#endif
    light /= exposure; // so that lines look the same at any exposure
#endif
    color = lineColor.a * vec4(finiteLight(light), 1.0);
}
