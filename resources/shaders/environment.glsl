// Reading an environment's cube maps, which CubeAtlas lays out in one texture.

uniform sampler2D cubeAtlas;
uniform vec2 atlasTexel; // 1 over the atlas's size
uniform float sharpestSide, lastLevel;
uniform vec3 diffusePlace; // a place is left, top and side, in texels
uniform mat3 toEnvironment;
uniform float environmentIntensity;
uniform float levelsPerOctave; // of alpha, from level 1 up

// Panoramas are linear; a gamma engine would light with their encoded values.
vec3 environmentLight(vec3 radiance) {
#ifndef LINEAR_LIGHT
    radiance = encodeSrgb(radiance);
#endif
    return radiance * environmentIntensity;
}

// Where a direction meets the cube: 0 to 1 across the face, and the face's number.
vec3 onCube(vec3 direction) {
    vec3 d = toEnvironment * direction;
    vec3 size = abs(d);
    vec4 hit = size.x >= max(size.y, size.z) ? vec4(d.yzx, 0.0) : size.y >= size.z ? vec4(d.xzy, 2.0) : vec4(d, 4.0);
    return vec3(0.5 + hit.xy * (0.5 / max(abs(hit.z), 1e-20)), hit.z < 0.0 ? hit.w + 1.0 : hit.w);
}

vec3 cubeTap(vec3 place, vec3 point) {
    vec2 corner = place.xy + vec2(1.0, 1.0 + point.z * (place.z + 2.0));
    return textureLod(cubeAtlas, (corner + point.xy * place.z) * atlasTexel, 0.0).rgb;
}

vec3 specularPlace(float level) {
    float side = float(int(sharpestSide) >> int(level));
    return vec3(2.0 * (sharpestSide - side + level), 0.0, side);
}

vec3 specularRadiance(vec3 direction, float alpha) {
    float level = lastLevel + levelsPerOctave * log2(alpha);
    if (level < 1.0) // in proportion to alpha, down to the mirror
        level = alpha * exp2((lastLevel - 1.0) / levelsPerOctave);
    float sharper = min(floor(level), lastLevel - 1.0);
    vec3 point = onCube(direction);
    return environmentLight(mix(cubeTap(specularPlace(sharper), point), cubeTap(specularPlace(sharper + 1.0), point), level - sharper));
}

vec3 diffuseRadiance(vec3 normal) {
    return environmentLight(cubeTap(diffusePlace, onCube(normal)));
}
