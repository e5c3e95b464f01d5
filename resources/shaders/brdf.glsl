// The microfacet terms that PBR and its layers share.
#ifdef PBR

uniform sampler2D ggxAlbedo;

const float DIELECTRIC_F0 = 0.04;

// Roughness to the fourth power, with specular antialiasing: normals that vary within the pixel act as roughness. Mip
// levels hold the variance of the texels that they merged; derivatives give the rest (Tokuyoshi and Kaplanyan, 2019).
float alphaSquaredOf(float roughness, vec3 normal, float normalVariance) {
    vec3 across = dFdx(normal);
    vec3 up = dFdy(normal);
    float pixelVariance = min(0.25 * (dot(across, across) + dot(up, up)), 0.09);
#ifdef BEST_QUALITY
    pixelVariance *= 0.125; // the jitter covers the pixel, and this only the gaps between its frames
#endif
    // Below 0.03 a point light's highlight is too small and bright for a 32-bit float to place.
    return min(pow(clamp(roughness, 0.03, 1.0), 4.0) + 2.0 * (normalVariance + pixelVariance), 1.0);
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

float schlickWeight(float cosine) {
    float x = clamp(1.0 - cosine, 0.0, 1.0);
    return (x * x) * (x * x) * x;
}

// Schlick, An Inexpensive BRDF Model for Physically-based Rendering, 1994.
vec3 F_Schlick(vec3 f0, float f90, float VoH) {
    return max(mix(f0, vec3(f90), schlickWeight(VoH)), 0.0);
}

// pi * D * V.
float ggxLobe(vec3 normal, vec3 toEye, vec3 toLight, float a2) {
    vec3 h = unit(toLight + toEye);
    return D_GGX(dot(normal, h), cross(normal, h), a2) *
           V_SmithGGXCorrelated(max(abs(dot(normal, toEye)), 1e-4), max(dot(normal, toLight), 0.0), a2);
}

// The same with a roughness of `alpha.x` along the frame's first axis and `alpha.y` along its second.
float anisotropicLobe(mat3 frame, vec3 toEye, vec3 toLight, vec2 alpha) {
    vec3 v = toEye * frame;
    vec3 l = toLight * frame;
    vec3 h = unit(v + l) / vec3(alpha, 1.0);
    float root = max(dot(h, h), 1e-7);
    float masking = max(l.z, 0.0) * length(v * vec3(alpha, 1.0)) + max(abs(v.z), 1e-4) * length(l * vec3(alpha, 1.0));
    return 0.5 / (alpha.x * alpha.y * root * root * max(masking, 1e-7));
}

// See ggxAlbedoTable().
vec2 ggxAlbedoAt(float NoV, float roughness) {
    vec2 side = vec2(textureSize(ggxAlbedo, 0));
    return textureLod(ggxAlbedo, (vec2(min(abs(NoV), 1.0), roughness) * (side - 1.0) + 0.5) / side, 0.0).rg;
}

// What a surface reflects of a white sky: at once, and after bouncing between microfacets. With the second, a white
// surface is white at any roughness (Fdez-Aguera, A Multiple-Scattering Microfacet Model, 2019).
struct Reflectance {
    vec3 once;
    vec3 again;
};

Reflectance reflectanceOf(vec3 f0, float f90, vec2 dfg) {
    vec3 once = max(f0 * dfg.x + f90 * dfg.y, 0.0);
    float missed = 1.0 - dfg.x - dfg.y;
    vec3 meanFresnel = max(f0 + (f90 - f0) / 21.0, 0.0);
    return Reflectance(once, once * missed * meanFresnel / (1.0 - missed * meanFresnel));
}

// A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers, 2014).
vec3 lobeDirection(vec3 normal, vec3 toEye, float alpha) {
    return mix(normal, reflect(-toEye, normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
}

vec3 mirroredRadiance(vec3 normal, vec3 toEye, float alpha) {
    return specularRadiance(lobeDirection(normal, toEye, alpha), alpha);
}

#ifdef SKY_SHADOWS
// The share of a reflection that the mesh does not hide. A narrower lobe would show the sky's samples as spots.
vec3 reflectionLeft(vec3 normal, vec3 toEye, float alpha) {
    vec3 direction = unit(lobeDirection(normal, toEye, alpha));
    float wide = clamp(alpha, 0.385, 0.9);
    return 1.0 - hiddenRadiance(direction, wide) / max(specularRadiance(direction, wide), 1e-6);
}
#endif

#endif
