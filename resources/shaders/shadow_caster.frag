uniform vec3 lightAxis;
uniform float leastOpacity;

out vec4 axisDepth;

void main() {
    if (opacityAt(surfaceFootprint()) < leastOpacity)
        discard;
    axisDepth = vec4(dot(worldPosition, lightAxis));
}
