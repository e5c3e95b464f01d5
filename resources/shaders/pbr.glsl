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

// The GGX distribution, times pi (Walter and others, Microfacet Models for Refraction, 2007).
// |n x h|^2 stands for 1 - NoH^2, which would cancel to nothing on a mirror.
float D_GGX(float NoH, vec3 NxH, float a2) {
    float root = max(dot(NxH, NxH) + NoH * NoH * a2, 1e-7);
    return a2 / (root * root);
}

// Heitz, Understanding the Masking-Shadowing Function, 2014.
float V_SmithGGXCorrelated(float NoV, float NoL, float a2) {
    return 0.5 / (NoL * sqrt(NoV * NoV * (1.0 - a2) + a2) + NoV * sqrt(NoL * NoL * (1.0 - a2) + a2));
}

// Schlick, An Inexpensive BRDF Model for Physically-based Rendering, 1994.
vec3 F_Schlick(vec3 f0, float VoH) {
    float x = clamp(1.0 - VoH, 0.0, 1.0);
    return mix(f0, vec3(1.0), (x * x) * (x * x) * x);
}

// pi * BRDF * NoL, so that one intensity looks alike under every shading model.
vec3 reflectedLight(Surface surface, vec3 toLight) {
    vec3 h = unit(toLight + surface.toEye);
    float NoL = max(dot(surface.normal, toLight), 0.0);
    float NoV = max(abs(dot(surface.normal, surface.toEye)), 1e-4);
    float VoH = dot(surface.toEye, h);
    vec3 specular = vec3(D_GGX(dot(surface.normal, h), cross(surface.normal, h), surface.alphaSquared) *
                         V_SmithGGXCorrelated(NoV, NoL, surface.alphaSquared));
    vec3 dielectric = mix(diffuseColor(surface), specular, F_Schlick(vec3(DIELECTRIC_F0), VoH));
    return mix(dielectric, specular * F_Schlick(surface.base, VoH), surface.metallic) * NoL;
}

// The split sum, with the light that bounces between microfacets added back, so that a white surface under a
// white sky is white at any roughness (Fdez-Aguera, A Multiple-Scattering Microfacet Model, 2019).
vec3 imageLight(vec3 f0, vec3 albedo, vec2 dfg, vec3 radiance, vec3 irradiance) {
    vec3 once = f0 * dfg.x + dfg.y;
    float missed = 1.0 - dfg.x - dfg.y;
    vec3 meanFresnel = f0 + (1.0 - f0) / 21.0;
    vec3 again = once * missed * meanFresnel / (1.0 - missed * meanFresnel);
    return once * radiance + (again + albedo * (1.0 - once - again)) * irradiance;
}

vec3 surroundingLight(Surface surface, float occlusion) {
#ifdef ENVIRONMENT
    float alpha = sqrt(surface.alphaSquared);
    float roughness = sqrt(alpha);
    float NoV = min(abs(dot(surface.normal, surface.toEye)), 1.0);
    vec2 side = vec2(textureSize(ggxAlbedo, 0));
    vec2 dfg = textureLod(ggxAlbedo, (vec2(NoV, roughness) * (side - 1.0) + 0.5) / side, 0.0).rg;
    // A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers, 2014).
    vec3 lobe = mix(surface.normal, reflect(-surface.toEye, surface.normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
    vec3 radiance = specularRadiance(lobe, alpha);
    vec3 irradiance = diffuseRadiance(surface.normal);
    return occlusion * mix(imageLight(vec3(DIELECTRIC_F0), diffuseColor(surface), dfg, radiance, irradiance),
                           imageLight(surface.base, vec3(0.0), dfg, radiance, irradiance), surface.metallic);
#else
    return vec3(0.0);
#endif
}

#endif
