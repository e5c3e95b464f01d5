// Phong, Lambert and unlit. Like pbr.glsl, it offers a Surface, the light that it sends back from one source, and the
// light that it sends back from its surroundings. The vectors are unit length and in any one space.
#ifndef PBR

uniform vec3 ambient, diffuse, specular;
uniform float specularPower;

struct Surface {
    vec3 normal;
    vec3 toEye;
    vec3 base;
    vec3 specular;
};

Surface surfaceAt(Footprint at, vec3 normal, float normalVariance, vec3 toEye) {
    return Surface(normal, toEye, baseAt(at), specular * SPECULAR_TEXEL(at).rgb);
}

vec3 reflectedLight(Surface surface, vec3 toLight) {
    float NoL = dot(surface.normal, toLight);
    vec3 light = vec3(0.0);
#if !defined(VIEW_SPECULAR_ONLY) && !defined(UNLIT)
    light += diffuse * surface.base * NoL;
#endif
#ifdef PHONG
    float rDotV = dot(2.0 * NoL * surface.normal - toLight, surface.toEye);
    light += surface.specular * pow(clamp(rDotV, 1e-8, 1.0), specularPower);
#endif
    return NoL > 0.0 ? light : vec3(0.0);
}

vec3 surroundingLight(Surface surface, float occlusion) {
#ifdef VIEW_SPECULAR_ONLY
    return vec3(0.0);
#elif defined(UNLIT)
    return diffuse * surface.base;
#elif defined(SKY_SHADOWS)
    return ambient * surface.base * occlusion * (1.0 - hiddenIrradiance(surface.normal));
#else
    return ambient * surface.base * occlusion;
#endif
}

vec3 lightFromWithin(Surface surface, vec3 emitted) {
    return emitted;
}

#endif
