// glTF 2.0 metallic-roughness (the specification's appendix B), in world space.
#ifdef PBR

uniform vec3 diffuse;
uniform sampler2D ggxAlbedo;

const float DIELECTRIC_F0 = 0.04;

struct Surface {
    vec3 normal;
    vec3 toEye;
    vec3 base;
    float metallic;
    float alphaSquared; // roughness to the fourth power
};

Surface surfaceAt(Footprint at, vec3 normal, float normalVariance, vec3 toEye) {
    // Below 0.03 a point light's highlight is too small and bright for a 32-bit float to place.
    float roughness = clamp(roughnessFactor * roughnessAt(at), 0.03, 1.0);
    // Specular antialiasing: normals that vary within the pixel act as roughness. Mip levels hold the variance
    // of the texels that they merged; derivatives give the rest (Tokuyoshi and Kaplanyan, 2019).
    vec3 across = dFdx(normal);
    vec3 up = dFdy(normal);
    float pixelVariance = min(0.25 * (dot(across, across) + dot(up, up)), 0.09);
    float alphaSquared = min(pow(roughness, 4.0) + 2.0 * (normalVariance + pixelVariance), 1.0);
    return Surface(normal, toEye, diffuse * baseAt(at), clamp(metallicFactor * metallicAt(at), 0.0, 1.0), alphaSquared);
}

vec3 diffuseColor(Surface surface) {
#ifdef VIEW_SPECULAR_ONLY
    return vec3(0.0);
#else
    return surface.base;
#endif
}

// pi * BRDF * n.L, so that one intensity looks alike under every shading model.
vec3 reflectedLight(Surface surface, vec3 toLight) {
    vec3 halfway = unit(toLight + surface.toEye);
    float nDotL = max(dot(surface.normal, toLight), 0.0);
    float nDotV = max(abs(dot(surface.normal, surface.toEye)), 1e-4);
    float a2 = surface.alphaSquared;

    // |n x h|^2 stands for 1 - (n.h)^2, which would cancel to nothing on a mirror.
    vec3 aside = cross(surface.normal, halfway);
    float nDotH = dot(surface.normal, halfway);
    float root = max(dot(aside, aside) + nDotH * nDotH * a2, 1e-7);
    float piDistribution = a2 / (root * root);
    // Height-correlated Smith (Heitz, Understanding the Masking-Shadowing Function, 2014).
    float visibility = 0.5 / (nDotL * sqrt(nDotV * nDotV * (1.0 - a2) + a2) + nDotV * sqrt(nDotL * nDotL * (1.0 - a2) + a2));
    float slant = clamp(1.0 - dot(surface.toEye, halfway), 0.0, 1.0);
    float grazing = (slant * slant) * (slant * slant) * slant;

    vec3 mirror = vec3(piDistribution * visibility);
    vec3 dielectric = mix(diffuseColor(surface), mirror, mix(DIELECTRIC_F0, 1.0, grazing));
    vec3 metal = mirror * mix(surface.base, vec3(1.0), grazing);
    return mix(dielectric, metal, surface.metallic) * nDotL;
}

// The split sum, with the light that bounces between microfacets added back, so that a white surface under a
// white sky is white at any roughness (Fdez-Aguera, A Multiple-Scattering Microfacet Model, 2019).
vec3 imageLight(vec3 f0, vec3 albedo, vec2 table, vec3 radiance, vec3 irradiance) {
    vec3 once = f0 * table.x + table.y;
    float missed = 1.0 - table.x - table.y;
    vec3 meanFresnel = f0 + (1.0 - f0) / 21.0;
    vec3 again = once * missed * meanFresnel / (1.0 - missed * meanFresnel);
    return once * radiance + (again + albedo * (1.0 - once - again)) * irradiance;
}

vec3 surroundingLight(Surface surface, float occlusion) {
#ifdef ENVIRONMENT
    float alpha = sqrt(surface.alphaSquared);
    float roughness = sqrt(alpha);
    float nDotV = min(abs(dot(surface.normal, surface.toEye)), 1.0);
    vec2 side = vec2(textureSize(ggxAlbedo, 0));
    vec2 table = textureLod(ggxAlbedo, (vec2(nDotV, roughness) * (side - 1.0) + 0.5) / side, 0.0).rg;
    // A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers, 2014).
    vec3 lobe = mix(surface.normal, reflect(-surface.toEye, surface.normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
    vec3 radiance = specularRadiance(lobe, alpha);
    vec3 irradiance = diffuseRadiance(surface.normal);
    return occlusion * mix(imageLight(vec3(DIELECTRIC_F0), diffuseColor(surface), table, radiance, irradiance),
                           imageLight(surface.base, vec3(0.0), table, radiance, irradiance), surface.metallic);
#else
    return vec3(0.0);
#endif
}

#endif
