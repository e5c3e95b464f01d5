in vec3 centreNormal;
in vec4 centreTangent;
#ifdef VERTEX_BITANGENTS
in vec3 vertexBitangent;
#else
const vec3 vertexBitangent = vec3(0.0);
#endif
#ifdef MULTISAMPLED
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
#if defined(CUTOUT) && defined(MULTISAMPLED)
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
#ifdef MULTISAMPLED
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
    float side = gl_FrontFacing ? 1.0 : -1.0;
    VertexFrame vertex = VertexFrame(worldTangent.xyz, vertexBitangent, worldNormal, worldTangent.w < 0.0 ? -1.0 : 1.0, side);
    vec3 toEye = unit(eye - worldPosition);
    vec3 toLight = unit(keyLight.xyz - keyLight.w * worldPosition);

    Footprint at = surfaceFootprint();
    vec3 key = keyColor;
#ifdef SUN
    vec3 sun = sunColor;
#endif
    mat3 frame = frameBy(PER_PIXEL, vertex, at);
#ifdef PARALLAX
    mat3 unitFrame = mat3(side * unit(frame[0]), side * unit(frame[1]), unit(frame[2]));
    Footprint relief = HEIGHT_AT(at);
    float depth = followParallax(relief, unit(toEye * unitFrame));
    key *= reliefShadow(relief, depth, unit(toLight * unitFrame));
#ifdef SUN
    sun *= reliefShadow(relief, depth, unit(-sunView.axis * unitFrame));
#endif
    at.parallax = relief.parallax;
    at.uv += parallaxToMaterial * relief.parallax;
#endif
    float variance;
    vec3 tangentNormal = tangentNormalAt(at, RULES, variance);
    mat3 mapFrame = frameBy(RULES.frame, vertex, NORMAL_AT(at));
    vec3 normal = unit(mapFrame * tangentNormal);

#if defined(VIEW_ENGINE_DIFFERENCE)
    vec3 other = unit(frameBy(OTHER_RULES.frame, vertex, NORMAL_AT(at)) * tangentNormalAt(at, OTHER_RULES, variance));
    color = vec4(finiteLight(angleColor(normal, other, dot(unit(frame[2]), toEye))), 1.0);
#elif defined(SHOWS_DATA)
    color = vec4(finiteLight(dataView(at, mapFrame, normal, vertex.tangentSign)), 1.0);
#else
#ifdef SHADOWS
    key *= meshShadow(worldPosition, unit(frame[2]), toLight);
#endif
#ifdef TANGENT_LIGHTING
    if (RULES.frame == DERIVATIVES)
        tangentNormal = unit(normal * frame);
    Surface surface = surfaceAt(at, tangentNormal, variance, unit(side * tangentToEye));
    vec3 light = key * reflectedLight(surface, unit(side * tangentToLight));
    mat3 toLightingSpace = transpose(frame);
#else
    Surface surface = surfaceAt(at, normal, variance, toEye);
#ifdef PBR
    addLayers(surface, at, vertex);
#endif
    vec3 light = key * reflectedLight(surface, toLight);
    mat3 toLightingSpace = mat3(1.0);
#endif
#ifdef EXTRA_LIGHTS
    light += fillColor * reflectedLight(surface, unit(toLightingSpace * fillDirection));
    light += rimColor * reflectedLight(surface, unit(toLightingSpace * rimDirection));
#endif
#ifdef SUN
    light += sun * isLit(sunView, worldPosition, 2.5 * unit(frame[2])) * reflectedLight(surface, -sunView.axis);
#endif
#ifdef SKY_SHADOWS
    findHiddenSky(worldPosition, unit(frame[2]), vec3(0.0));
    skyDirections = toLightingSpace * skyDirections;
#endif
    light += surroundingLight(surface, mix(1.0, OCCLUSION_VALUE(at), occlusionStrength));
#if !defined(VIEW_SPECULAR_ONLY) && !defined(UNLIT)
    light += lightFromWithin(surface, emissive * EMISSIVE_TEXEL(at).rgb);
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
