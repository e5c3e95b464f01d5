// glTF 2.0 metallic-roughness (the specification's appendix B) and its material extensions, in world space. A layer
// that is off leaves constants behind, which the compiler removes.
#ifdef PBR

uniform vec3 diffuse;
uniform vec3 tintedF0;
uniform float specularLevel, clearcoat, clearcoatRoughness, anisotropy;
uniform vec3 sheen;
uniform float sheenRoughness;
uniform mat2 anisotropyTurn, anisotropyAxes;

struct Surface {
    vec3 normal;
    vec3 toEye;
    vec3 base;
    float metallic;
    float roughness;
    float alphaSquared; // roughness to the fourth power, antialiased
    vec3 f0; // of the non-metal
    float f90;
    vec3 metalF0;

    float coat;
    vec3 coatNormal;
    float coatAlphaSquared;
    vec3 sheen;
    float sheenRoughness;
    float transmission;
    float thickness;
    float anisotropy;
    vec3 grain; // along which highlights stretch
};

Surface surfaceAt(Footprint at, vec3 normal, float normalVariance, vec3 toEye) {
    Surface surface;
    surface.normal = normal;
    surface.toEye = toEye;
    surface.base = surface.metalF0 = diffuse * baseAt(at);
    surface.metallic = clamp(metallicFactor * METALLIC_VALUE(at), 0.0, 1.0);
    surface.roughness = clamp(roughnessFactor * ROUGHNESS_VALUE(at), 0.0, 1.0);
    surface.alphaSquared = alphaSquaredOf(surface.roughness, normal, normalVariance);
    surface.f0 = vec3(DIELECTRIC_F0);
    surface.f90 = 1.0;
    surface.coat = surface.coatAlphaSquared = surface.sheenRoughness = 0.0;
    surface.transmission = surface.thickness = surface.anisotropy = 0.0;
    surface.coatNormal = surface.sheen = surface.grain = vec3(0.0);
    return surface;
}

void addLayers(inout Surface surface, Footprint at, VertexFrame vertex) {
#ifdef SPECULAR
    surface.f90 = clamp(specularLevel * SPECULAR_LEVEL_VALUE(at), 0.0, 1.0);
    surface.f0 = min(tintedF0 * SPECULAR_TINT_TEXEL(at).rgb, 1.0) * surface.f90;
#endif
#ifdef IRIDESCENCE
    float film = mix(filmThickness.x, filmThickness.y, IRIDESCENCE_THICKNESS_VALUE(at));
    float filmShare = float(film > 0.0) * clamp(iridescence * IRIDESCENCE_VALUE(at), 0.0, 1.0); // a branch would lose the derivatives
    float NoV = min(abs(dot(surface.normal, surface.toEye)), 1.0);
    surface.f0 = mix(surface.f0, throughFilm(surface.f0, NoV, film), filmShare);
    surface.metalF0 = mix(surface.metalF0, throughFilm(surface.metalF0, NoV, film), filmShare);
#endif
#ifdef CLEARCOAT
    vec4 coatTexel = CLEARCOAT_NORMAL_TEXEL(at);
    float coatSpread = (1.0 - coatTexel.a) * coatScale.x;
    surface.coat = clamp(clearcoat * CLEARCOAT_VALUE(at), 0.0, 1.0);
    surface.coatNormal = unit(frameBy(COAT_RULES.frame, vertex, CLEARCOAT_NORMAL_AT(at)) * decodeNormal(coatTexel, coatScale, coatAxes, COAT_RULES));
    surface.coatAlphaSquared = alphaSquaredOf(clearcoatRoughness * CLEARCOAT_ROUGHNESS_VALUE(at), surface.coatNormal, coatSpread * coatSpread);
#endif
#ifdef SHEEN
    surface.sheen = sheen * SHEEN_TEXEL(at).rgb;
    surface.sheenRoughness = clamp(sheenRoughness * SHEEN_ROUGHNESS_VALUE(at), 0.07, 1.0);
#endif
#ifdef TRANSMISSION
    surface.transmission = clamp(transmission * TRANSMISSION_VALUE(at), 0.0, 1.0);
    surface.thickness = thickness * THICKNESS_VALUE(at);
#endif
#ifdef ANISOTROPY
    vec3 grainTexel = ANISOTROPY_TEXEL(at).rgb;
    vec3 grain = frameBy(PER_PIXEL, vertex, at) * vec3((anisotropyTurn * (2.0 * grainTexel.rg - 1.0)) * anisotropyAxes, 0.0);
    surface.grain = unit(grain - surface.normal * dot(grain, surface.normal));
    surface.anisotropy = clamp(anisotropy * grainTexel.b, 0.0, 1.0);
#endif
}

vec3 diffuseColor(Surface surface) {
#ifdef VIEW_SPECULAR_ONLY
    return vec3(0.0);
#else
    return surface.base * (1.0 - surface.transmission);
#endif
}

// What a reflection leaves for below it. As in glTF, a tint takes from every colour alike.
vec3 leftBy(vec3 reflected) {
#if defined(SPECULAR) && !defined(IRIDESCENCE)
    return vec3(1.0 - largest(reflected));
#else
    return 1.0 - reflected;
#endif
}

// The shares of a white sky that the two top layers send in a direction.
float sheenShare(Surface surface, vec3 direction) {
#ifdef SHEEN
    // The curve that three.js fits to it, so that cloth is as bright here as there.
    float r = surface.sheenRoughness;
    vec4 terms = vec4(1.0, r, r * r, 1.0 / (r + 0.1));
    return exp(abs(dot(surface.normal, direction)) * dot(terms, vec4(-1.9362, 1.0678, 0.4573, -0.8469)) +
               dot(terms, vec4(-0.6014, 0.5538, -0.4670, -0.1255)));
#else
    return 0.0;
#endif
}

float coatShare(Surface surface) {
#ifdef CLEARCOAT
    vec2 dfg = ggxAlbedoAt(dot(surface.coatNormal, surface.toEye), sqrt(sqrt(surface.coatAlphaSquared)));
    return surface.coat * (DIELECTRIC_F0 * dfg.x + dfg.y);
#else
    return 0.0;
#endif
}

// pi * BRDF * NoL, so that one intensity looks alike under every shading model.
vec3 reflectedLight(Surface surface, vec3 toLight) {
    vec3 h = unit(toLight + surface.toEye);
    float NoL = max(dot(surface.normal, toLight), 0.0);
    float VoH = dot(surface.toEye, h);
#ifdef ANISOTROPY
    float alpha = sqrt(surface.alphaSquared);
    float lobe = anisotropicLobe(mat3(surface.grain, cross(surface.normal, surface.grain), surface.normal), surface.toEye, toLight,
                                 vec2(mix(alpha, 1.0, surface.anisotropy * surface.anisotropy), alpha));
#else
    float lobe = ggxLobe(surface.normal, surface.toEye, toLight, surface.alphaSquared);
#endif
    vec3 fresnel = F_Schlick(surface.f0, surface.f90, VoH);
    vec3 dielectric = diffuseColor(surface) * leftBy(fresnel) + lobe * fresnel;
    vec3 light = mix(dielectric, lobe * F_Schlick(surface.metalF0, 1.0, VoH), surface.metallic) * NoL;
#ifdef SHEEN
    // Estevez and Kulla's distribution, 2017, with Neubelt and Pettineo's visibility, 2013.
    float exponent = 1.0 / (surface.sheenRoughness * surface.sheenRoughness);
    float NoV = abs(dot(surface.normal, surface.toEye));
    float fibres = (2.0 + exponent) * pow(max(length(cross(surface.normal, h)), 1e-4), exponent) / (8.0 * max(NoL + NoV - NoL * NoV, 1e-4));
    light *= 1.0 - largest(surface.sheen) * max(sheenShare(surface, surface.toEye), sheenShare(surface, toLight));
    light += surface.sheen * fibres * NoL;
#endif
#ifdef CLEARCOAT
    float coatLobe = ggxLobe(surface.coatNormal, surface.toEye, toLight, surface.coatAlphaSquared);
    light *= 1.0 - coatShare(surface);
    light += surface.coat * coatLobe * F_Schlick(vec3(DIELECTRIC_F0), 1.0, VoH) * max(dot(surface.coatNormal, toLight), 0.0);
#endif
    return light;
}

vec2 dfgOf(Surface surface) {
    return ggxAlbedoAt(dot(surface.normal, surface.toEye), sqrt(sqrt(surface.alphaSquared)));
}

// The split sum (Karis, Real Shading in Unreal Engine 4, 2013).
vec3 surroundingLight(Surface surface, float occlusion) {
#ifdef ENVIRONMENT
    vec3 mirror = surface.normal;
#ifdef ANISOTROPY
    // The normal bends towards that of a cylinder that lies across the grain (McAuley, 2015).
    vec3 axis = cross(surface.normal, surface.grain);
    float straight = 1.0 - surface.anisotropy * (1.0 - surface.roughness);
    mirror = unit(mix(unit(cross(cross(axis, surface.toEye), axis)), mirror, pow(max(straight, 1e-4), 4.0)));
#endif
    vec3 radiance = mirroredRadiance(mirror, surface.toEye, sqrt(surface.alphaSquared));
    vec3 irradiance = diffuseRadiance(surface.normal);
#ifdef SKY_SHADOWS
    radiance *= reflectionLeft(mirror, surface.toEye, sqrt(surface.alphaSquared));
    irradiance -= hiddenIrradiance(surface.normal);
#endif
    vec2 dfg = dfgOf(surface);
    Reflectance plain = reflectanceOf(surface.f0, surface.f90, dfg);
    Reflectance metal = reflectanceOf(surface.metalF0, 1.0, dfg);
    vec3 light = mix(plain.once * radiance + (plain.again + diffuseColor(surface) * leftBy(plain.once + plain.again)) * irradiance,
                     metal.once * radiance + metal.again * irradiance, surface.metallic);
#ifdef SHEEN
    light += sheenShare(surface, surface.toEye) * (surface.sheen * irradiance - largest(surface.sheen) * light);
#endif
    light *= occlusion;
#ifdef CLEARCOAT
    // A narrow reflection escapes from a crevice more often than diffuse light (Lagarde and de Rousiers, 2014).
    float coatAlpha = sqrt(surface.coatAlphaSquared);
    float open = pow(abs(dot(surface.coatNormal, surface.toEye)) + occlusion + 1e-6, exp2(-16.0 * sqrt(coatAlpha) - 1.0)) - 1.0 + occlusion;
    vec3 coatRadiance = mirroredRadiance(surface.coatNormal, surface.toEye, coatAlpha);
#ifdef SKY_SHADOWS
    coatRadiance *= reflectionLeft(surface.coatNormal, surface.toEye, coatAlpha);
#endif
    light = mix(light, clamp(open, 0.0, 1.0) * coatRadiance, coatShare(surface));
#endif
    return light;
#else
    return vec3(0.0);
#endif
}

// What the surface gives off and lets through, as it leaves the layers on top.
vec3 lightFromWithin(Surface surface, vec3 emitted) {
#ifdef TRANSMISSION
    Reflectance plain = reflectanceOf(surface.f0, surface.f90, dfgOf(surface));
    float share = surface.transmission * (1.0 - surface.metallic) * (1.0 - largest(surface.sheen) * sheenShare(surface, surface.toEye));
    vec3 left = leftBy(plain.once + plain.again);
#ifdef IRIDESCENCE
    left = vec3(dot(left, vec3(1.0 / 3.0))); // as in glTF, a film colours the reflection, and not the view through it
#endif
    emitted += share * surface.base * left * lightBehind(surface.normal, surface.toEye, surface.roughness, surface.thickness);
#endif
    return emitted * (1.0 - coatShare(surface));
}

#endif
