// A thin film over the surface (Belcour and Barla, A Practical Extension to Microfacet Theory for the Modeling of
// Varying Iridescence, 2017).
#ifdef IRIDESCENCE

uniform float iridescence, filmIor;
uniform vec2 filmThickness; // in nanometres, at the map's black and white

// How the eye sees the interference of two waves whose paths differ by `nanometres`: the Fourier transform of the
// paper's Gaussian fit of the XYZ curves, which has two bells for X.
vec3 interferenceColor(float nanometres, vec3 shift) {
    const vec4 HEIGHT = vec4(5.4856, 4.4201, 5.2481, 0.9747) / 1.0685e6;
    const vec4 CENTRE = vec4(1.6810, 1.7953, 2.2084, 2.2399) * 1e6;
    const vec4 VARIANCE = vec4(4.3278, 9.3046, 6.6121, 4.5282) * 1e9;
    const mat3 XYZ_TO_RGB = mat3(3.2405, -0.9693, 0.0556, -1.5371, 1.8760, -0.2040, -0.4985, 0.0416, 1.0572);
    float phase = 2e-9 * PI * nanometres;
    vec4 bells = HEIGHT * sqrt(2.0 * PI * VARIANCE) * cos(CENTRE * phase + shift.xyzx) * exp(-phase * phase * VARIANCE);
    return XYZ_TO_RGB * (bells.xyz + vec3(bells.w, 0.0, 0.0));
}

// The F0 with which Schlick's curve gives, at this angle, what the film and the surface reflect together.
vec3 throughFilm(vec3 f0, float NoV, float thickness) {
    float ior = mix(1.0, filmIor, smoothstep(0.0, 0.03, thickness));
    float cosInside = sqrt(max(1.0 - (1.0 - NoV * NoV) / (ior * ior), 0.0));
    float topAmplitude = (ior - 1.0) / (ior + 1.0);
    float top = mix(topAmplitude * topAmplitude, 1.0, schlickWeight(NoV));
    vec3 amplitude = sqrt(clamp(f0, 0.0, 0.9999));
    vec3 baseIor = (1.0 + amplitude) / (1.0 - amplitude);
    vec3 bottomAmplitude = (baseIor - ior) / (baseIor + ior);
    vec3 bottom = F_Schlick(bottomAmplitude * bottomAmplitude, 1.0, cosInside);
    vec3 shift = PI + PI * vec3(lessThan(baseIor, vec3(ior)));
    float path = 2.0 * ior * thickness * cosInside;

    vec3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
    vec3 fromBelow = (1.0 - top) * (1.0 - top) * bottom / (1.0 - roundTrip);
    vec3 reflected = top + fromBelow;
    vec3 weight = fromBelow - (1.0 - top);
    for (float order = 1.0; order <= 2.0; ++order) {
        weight *= sqrt(roundTrip);
        reflected += 2.0 * weight * interferenceColor(order * path, order * shift);
    }
    float grazing = min(schlickWeight(NoV), 0.9999);
    return (clamp(reflected, 0.0, 1.0) - grazing) / (1.0 - grazing); // below 0 where the film cancels a colour
}

#endif
