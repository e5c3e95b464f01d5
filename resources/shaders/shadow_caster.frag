uniform vec3 lightAxis;
uniform float minOpacity;

out vec4 axisDepth;

void main() {
    if (opacityAt(surfaceFootprint()) < minOpacity)
        discard;
    axisDepth = vec4(dot(worldPosition, lightAxis));
}
