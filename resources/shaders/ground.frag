// A white matte floor, of which only the share of light that it loses is drawn: as the coverage of black.
in vec2 screen;

uniform mat3 pictureToRay;
uniform vec4 tileInPicture;
uniform vec3 eye;
uniform float groundHeight;
uniform mat3 model;
uniform vec3 halfBox; // round the mesh, in its own axes
uniform float frameTurns; // differs from frame to frame
uniform vec4 keyLight; // a position if w is 1, a direction if 0
uniform vec3 keyColor, fillDirection, fillColor, rimDirection, rimColor, ambient;

out vec4 color;

void main() {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 ray = pictureToRay * vec3(2.0 * (screen * tileInPicture.xy + tileInPicture.zw) - 1.0, 1.0);
    vec3 position = eye + ray * (groundHeight - eye.y) / min(ray.y, -1e-6);
    float nearness = 1.0 - smoothstep(2.5, 7.0, length(position.xz));
    if (eye.y <= groundHeight || ray.y >= 0.0 || nearness <= 0.0)
        discard;
    vec3 toLight = unit(keyLight.xyz - keyLight.w * position);
    vec3 key = keyColor * max(toLight.y, 0.0);
    vec3 light = key + fillColor * fillDirection.y + rimColor * rimDirection.y;
    vec3 lost = vec3(0.0);
#ifdef SHADOWS
    lost += key * (1.0 - meshShadow(position, UP, toLight));
#endif
#ifdef SUN
    vec3 sun = sunColor * max(-sunView.axis.y, 0.0);
    light += sun;
    lost += sun * (1.0 - isLit(sunView, position, UP));
#endif
#ifdef ENVIRONMENT
    light += diffuseRadiance(UP);
    vec3 skyTint = vec3(1.0);
#else
    light += ambient;
    vec3 skyTint = ambient;
#endif
#ifdef SKY_SHADOWS
    // A hard shadow for each patch of the sky would show as steps. Each is blurred as a caster's would be that stood
    // at the nearest side of the mesh's box, so contact stays sharp.
    float away = length(max(abs(position * model) - halfBox, 0.0));
    vec2 scatter = 1.5 * away * headingOfPixel(frameTurns);
    findHiddenSky(position, UP, vec3(scatter.x, 0.0, scatter.y));
    lost += skyTint * hiddenIrradiance(UP);
#endif
#ifdef OVER_BACKDROP
    color = vec4(nearness * lost / max(light, 1e-6), 0.0); // of each colour, so that shade takes the sky's
#else
    const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
    color = vec4(0.0, 0.0, 0.0, nearness * dot(lost, LUMINANCE) / max(dot(light, LUMINANCE), 1e-6));
#endif
}
