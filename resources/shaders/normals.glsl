// From a normal map's texel to a direction, as each engine does it. The numbers are those of EngineRules.h.

const int PER_PIXEL = 0, PER_VERTEX = 1, PER_VERTEX_NORMALIZED = 2, DERIVATIVES = 3;
const int SCALE = 0, REBUILD_Z = 1, MIX = 2;

struct Rules {
    int frame;
    int strength;
    bool ignoresBlue;
    bool turnsWithMap;
};

// As the vertices' vectors reach the pixel.
struct VertexFrame {
    vec3 tangent;
    vec3 bitangent;
    vec3 normal;
    float tangentSign;
    float side; // a back face takes the reverse of the front's normal
};

uniform vec2 normalScale, detailScale, coatScale; // strength, and -1 for green down
uniform mat2 normalAxes, detailAxes, coatAxes;

mat3 frameBy(int rule, VertexFrame v, Footprint at) {
    // MikkTSpace's rule: the interpolated vectors are neither normalised nor made perpendicular.
    if (rule == PER_PIXEL)
        return v.side * mat3(v.tangent, v.tangentSign * cross(v.normal, v.tangent), v.normal);
    if (rule == PER_VERTEX)
        return v.side * mat3(v.tangent, v.bitangent, v.normal);
    vec3 normal = unit(v.normal);
    if (rule == PER_VERTEX_NORMALIZED)
        return v.side * mat3(unit(v.tangent), unit(v.bitangent), normal);
    // The gradients of U and V on the surface, with the longer one made unit length.
    mat2x3 dual = mat2x3(cross(dFdy(worldPosition), normal), cross(normal, dFdx(worldPosition)));
    vec3 alongU = dual * vec2(at.across.x, at.up.x);
    vec3 alongV = dual * vec2(at.across.y, at.up.y);
    float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-36));
    return mat3(alongU * scale, alongV * scale, v.side * normal);
}

float missingZ(vec2 xy) {
    return sqrt(max(1.0 - dot(xy, xy), 0.0));
}

// A unit vector along the frame's axes.
vec3 decodeNormal(vec4 texel, vec2 scale, mat2 axes, Rules rules) {
    vec3 n = (2.0 * texel.rgb - 1.0) * vec3(1.0, scale.y, 1.0);
    if (rules.ignoresBlue)
        n.z = missingZ(n.xy);
    if (rules.strength != SCALE)
        n = unit(n);
    n.xy *= scale.x;
    if (rules.strength == REBUILD_Z)
        n.z = missingZ(n.xy);
    if (rules.strength == MIX)
        n.z = mix(1.0, n.z, scale.x);
    return unit(vec3(rules.turnsWithMap ? n.xy * axes : n.xy, n.z));
}

// Also gives the variance of the normals that filtering averaged away.
vec3 tangentNormalAt(Footprint at, Rules rules, out float variance) {
    variance = 0.0;
    vec3 normal = vec3(0.0, 0.0, 1.0);
#ifdef HAS_NORMAL
    vec4 texel = NORMAL_TEXEL(at);
    normal = decodeNormal(texel, normalScale, normalAxes, rules);
    float spread = (1.0 - texel.a) * normalScale.x;
    variance = spread * spread;
#endif
#ifdef HAS_DETAIL_NORMAL
    // Turns the detail by the rotation that takes +Z to the main normal
    // (Barre-Brisebois and Hill, Blending in Detail, 2012).
    vec4 fine = DETAIL_NORMAL_TEXEL(at);
    vec3 lifted = normal + vec3(0.0, 0.0, 1.0);
    vec3 detail = decodeNormal(fine, detailScale, detailAxes, rules) * vec3(-1.0, -1.0, 1.0);
    normal = unit(lifted * dot(lifted, detail) - detail * lifted.z);
    float fineSpread = (1.0 - fine.a) * detailScale.x;
    variance += fineSpread * fineSpread;
#endif
    return normal;
}
