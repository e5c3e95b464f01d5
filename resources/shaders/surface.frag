in vec3 centreNormal;
in vec4 centreTangent;
#ifdef FINAL_QUALITY
centroid in vec3 innerNormal;
centroid in vec4 innerTangent;
#endif
#ifdef TANGENT_LIGHTING
centroid in vec3 tangentToLight;
centroid in vec3 tangentToEye;
#endif

uniform vec3 eye;
uniform vec4 keyLight; // a position if w is 1, a direction if 0
uniform vec3 keyColor, fillDirection, fillColor, rimDirection, rimColor;
uniform vec3 emissive;
uniform float occlusionStrength;
uniform float opacityCutoff;

out vec4 color; // premultiplied

// The fraction of the pixel that this pass covers; 0 leaves it alone.
float coverage(Footprint at) {
    const float SOLID = 0.995;
#if defined(CUTOUT) && defined(FINAL_QUALITY)
    // A ramp one pixel wide, which becomes the fraction of the pixel's samples that are drawn.
    float opacity = opacityAt(at);
    float change = length(vec2(dFdx(opacity), dFdy(opacity)));
    return change > 1e-4 && opacityCutoff > 0.0 ? clamp((opacity - opacityCutoff) / change + 0.5, 0.0, 1.0) : step(opacityCutoff, opacity);
#elif defined(CUTOUT)
    return step(opacityCutoff, opacityAt(at));
#elif defined(SOLID_PART)
    return step(SOLID, opacityAt(at));
#elif defined(BLENDED_PART)
    float opacity = opacityAt(at);
    return opacity < SOLID ? opacity : 0.0;
#else
    return 1.0;
#endif
}

void main() {
#ifdef FINAL_QUALITY
    // Antialiasing shades pixel centres that lie beyond a thin triangle, where the vectors grow wild and would
    // sparkle. Elsewhere the centre is better: evenly spaced samples keep a small highlight from flickering
    // (Vlachos, Advanced VR Rendering, 2015).
    bool isWild = max(dot(centreNormal, centreNormal), dot(centreTangent.xyz, centreTangent.xyz)) > 1.02;
    vec3 worldNormal = isWild ? innerNormal : centreNormal;
    vec4 worldTangent = isWild ? innerTangent : centreTangent;
#else
    vec3 worldNormal = centreNormal;
    vec4 worldTangent = centreTangent;
#endif
    // MikkTSpace's rule: the interpolated vectors are neither normalised nor made perpendicular, and B is
    // formed here. A back face takes the reverse of the front's normal.
    float tangentSign = worldTangent.w < 0.0 ? -1.0 : 1.0;
    float side = gl_FrontFacing ? 1.0 : -1.0;
    mat3 frame = side * mat3(worldTangent.xyz, tangentSign * cross(worldNormal, worldTangent.xyz), worldNormal);
    vec3 toEye = unit(eye - worldPosition);
    vec3 toLight = unit(keyLight.xyz - keyLight.w * worldPosition);

    Footprint at = surfaceFootprint();
    vec3 key = keyColor;
#ifdef PARALLAX
    mat3 unitFrame = mat3(side * unit(frame[0]), side * unit(frame[1]), unit(frame[2]));
    float depth = followParallax(at, unit(toEye * unitFrame));
    key *= reliefShadow(at, depth, unit(toLight * unitFrame));
#endif
    float variance;
    vec3 tangentNormal = tangentNormalAt(at, variance);
    vec3 normal = unit(frame * tangentNormal);

#ifdef SHOWS_DATA
    color = vec4(finiteLight(dataView(at, frame, normal, tangentSign)), 1.0);
#else
#ifdef SHADOWS
    key *= meshShadow(worldPosition, unit(frame[2]), toLight);
#endif
#ifdef TANGENT_LIGHTING
    Surface surface = surfaceAt(at, tangentNormal, variance, unit(side * tangentToEye));
    vec3 light = key * reflectedLight(surface, unit(side * tangentToLight));
    mat3 toLightingSpace = transpose(frame);
#else
    Surface surface = surfaceAt(at, normal, variance, toEye);
    vec3 light = key * reflectedLight(surface, toLight);
    mat3 toLightingSpace = mat3(1.0);
#endif
#ifdef EXTRA_LIGHTS
    light += fillColor * reflectedLight(surface, unit(toLightingSpace * fillDirection));
    light += rimColor * reflectedLight(surface, unit(toLightingSpace * rimDirection));
#endif
    light += surroundingLight(surface, mix(1.0, occlusionAt(at), occlusionStrength));
#ifndef VIEW_SPECULAR_ONLY
    light += emissive * emissiveAt(at);
#endif
    // Last, because derivatives are undefined once a neighbouring pixel is discarded.
    float covered = coverage(at);
    if (covered <= 0.0)
        discard;
#ifdef CUTOUT
    color = vec4(finiteLight(light), covered);
#else
    color = covered * vec4(finiteLight(light), 1.0);
#endif
#endif
}
