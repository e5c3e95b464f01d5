out vec2 screen; // 0 to 1 across the viewport

void main() {
    screen = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screen - 1.0, 0.0, 1.0);
}
