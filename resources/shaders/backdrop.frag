in vec2 screen;

uniform sampler2D panorama;
uniform mat3 pictureToRay;
uniform vec4 tileInPicture;

out vec4 color;

void main() {
    vec3 ray = normalize(pictureToRay * vec3(2.0 * (screen * tileInPicture.xy + tileInPicture.zw) - 1.0, 1.0));
#ifdef SHARP
    // The level comes from the ray, because the coordinates jump where the panorama wraps.
    vec2 size = vec2(textureSize(panorama, 0));
    float level = log2(max(length(dFdy(ray)) * size.y / PI, 1.0));
    ray = toEnvironment * ray;
    float edge = 0.5 * exp2(ceil(level)) / size.y;
    vec2 uv = vec2(atan(ray.z, ray.x) / (2.0 * PI) + 0.5, clamp(acos(clamp(ray.y, -1.0, 1.0)) / PI, edge, 1.0 - edge));
    vec3 light = environmentLight(textureLod(panorama, uv, level).rgb);
#else
    // A ring of taps hides the blurred level's few texels.
    vec3 light = vec3(0.0);
    for (float angle = 0.3; angle < 2.0 * PI; angle += 0.4 * PI) {
        vec3 aside = normalize(pictureToRay[0]) * cos(angle) + normalize(pictureToRay[1]) * sin(angle);
        light += 0.2 * blurredRadiance(ray + 0.025 * aside, 0.4);
    }
#endif
    color = vec4(finiteLight(light), 1.0);
}
