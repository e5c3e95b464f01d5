uniform samplerCube specularEnvironment, diffuseEnvironment;
uniform mat3 toEnvironment;
uniform float environmentIntensity;
uniform vec2 alphaToLevel; // level = x + y * log2(alpha), from level 1 up

// Panoramas are linear; a gamma engine would light with their encoded values.
vec3 environmentLight(vec3 radiance) {
#ifndef LINEAR_LIGHT
    radiance = encodeSrgb(radiance);
#endif
    return radiance * environmentIntensity;
}

vec3 specularRadiance(vec3 direction, float alpha) {
    float level = alphaToLevel.x + alphaToLevel.y * log2(alpha);
    if (level < 1.0) // in proportion to alpha, down to the mirror
        level = exp2((level - 1.0) / alphaToLevel.y);
    return environmentLight(textureLod(specularEnvironment, toEnvironment * direction, level).rgb);
}

vec3 diffuseRadiance(vec3 normal) {
    return environmentLight(textureLod(diffuseEnvironment, toEnvironment * normal, 0.0).rgb);
}
