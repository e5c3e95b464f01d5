layout(location = 0) in vec3 position;
layout(location = 1) in vec3 pickedColor; // the normal, when a mesh is drawn

uniform mat4 modelViewProjection;
uniform vec3 eye;

out vec4 lineColor;

void main() {
#if defined(SHELL)
    // Like a soap bubble: clear face on, so that the bake shows, and dense at its outline.
    float rim = 1.0 - abs(dot(pickedColor, unit(eye - position)));
    lineColor = vec4(0.25, 0.7, 1.0, 0.008 + 0.16 * rim * rim * rim);
#elif defined(WIREFRAME)
    lineColor = vec4(0.1, 0.62, 0.9, 0.4);
#else
    lineColor = vec4(pickedColor, 1.0);
#endif
    gl_Position = modelViewProjection * vec4(position, 1.0);
}
