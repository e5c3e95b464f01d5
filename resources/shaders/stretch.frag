in vec2 screen;
uniform sampler2D picture;
out vec4 color;

void main() {
    color = textureLod(picture, screen, 0.0);
}
