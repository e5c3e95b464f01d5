// Averages the light above the threshold over exactly the pixels that this texel covers. Each pixel is
// thresholded before the average, so a highlight glows the same wherever it falls in the texel.

uniform sampler2D surface;
uniform float threshold;
uniform float pixelsPerTexel;
uniform vec2 firstPixel; // where the level's corner is in the picture

out vec4 color;

void main() {
    vec2 low = firstPixel + floor(gl_FragCoord.xy) * pixelsPerTexel;
    vec2 high = min(low + pixelsPerTexel, vec2(textureSize(surface, 0)));
    low = max(low, 0.0);
    vec3 sum = vec3(0.0);
    for (float y = floor(low.y); y < high.y; ++y) {
        float rowFraction = min(y + 1.0, high.y) - max(y, low.y);
        for (float x = floor(low.x); x < high.x; ++x) {
            vec4 pixel = max(texelFetch(surface, ivec2(x, y), 0), 0.0);
            float peak = largest(pixel.rgb);
            float excess = max(peak - threshold * pixel.a, 0.0) / max(peak, 1e-6);
            sum += pixel.rgb * excess * rowFraction * (min(x + 1.0, high.x) - max(x, low.x));
        }
    }
    color = vec4(sum / (pixelsPerTexel * pixelsPerTexel), 1.0);
}
