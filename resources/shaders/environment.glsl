uniform samplerCube specularEnvironment, diffuseEnvironment;
uniform mat3 toEnvironment;
uniform float environmentIntensity;
uniform vec2 roughnessToLevel; // level = x * roughness ^ y

// Panoramas are linear; a gamma engine would light with their encoded values.
vec3 environmentLight(vec3 radiance) {
#ifndef LINEAR_LIGHT
    radiance = encodeSrgb(radiance);
#endif
    return radiance * environmentIntensity;
}

vec3 blurredRadiance(vec3 direction, float roughness) {
    float level = roughnessToLevel.x * pow(max(roughness, 1e-6), roughnessToLevel.y);
    return environmentLight(textureLod(specularEnvironment, toEnvironment * direction, level).rgb);
}

vec3 diffuseRadiance(vec3 normal) {
    return environmentLight(textureLod(diffuseEnvironment, toEnvironment * normal, 0.0).rgb);
}
