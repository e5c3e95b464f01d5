layout(location = 0) in vec3 position;
layout(location = 1) in vec3 pickedColor; // the normal, and unused, when the mesh itself is drawn as lines

uniform mat4 modelViewProjection;

flat out vec4 lineColor;

void main() {
#ifdef WIREFRAME
    lineColor = vec4(0.1, 0.62, 0.9, 0.4);
#else
    lineColor = vec4(pickedColor, 1.0);
#endif
    gl_Position = modelViewProjection * vec4(position, 1.0);
}
