#include "viewport/bake/module/RayModule.h"

#include <QtGlobal>

#if RELIEVO_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif
#include <glm/geometric.hpp>

#include <algorithm>
#include <vector>

namespace relievo {
namespace {

constexpr std::size_t packetSize = 16;

#if RELIEVO_EMBREE_MAJOR >= 4
void intersectPacket(const int* isUsed, RTCScene scene, RTCRayHit16& packet, bool isCoherent) {
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.flags = isCoherent ? RTC_RAY_QUERY_FLAG_COHERENT : RTC_RAY_QUERY_FLAG_INCOHERENT;
    rtcIntersect16(isUsed, scene, &packet, &arguments);
}

void occludePacket(const int* isUsed, RTCScene scene, RTCRay16& packet) {
    rtcOccluded16(isUsed, scene, &packet);
}
#else
void intersectPacket(const int* isUsed, RTCScene scene, RTCRayHit16& packet, bool isCoherent) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = isCoherent ? RTC_INTERSECT_CONTEXT_FLAG_COHERENT : RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT;
    rtcIntersect16(isUsed, scene, &context, &packet);
}

void occludePacket(const int* isUsed, RTCScene scene, RTCRay16& packet) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcOccluded16(isUsed, scene, &context, &packet);
}
#endif

struct Packet {
    /// Takes the first rays.
    explicit Packet(std::span<const Ray> rays) : count(std::min(packetSize, rays.size())) {
        RTCRay16& to = lanes.ray;
        for (std::size_t lane = 0; lane < packetSize; ++lane) {
            const Ray& ray = rays[std::min(lane, count - 1)];
            isUsed[lane] = lane < count ? -1 : 0;
            to.org_x[lane] = ray.origin.x;
            to.org_y[lane] = ray.origin.y;
            to.org_z[lane] = ray.origin.z;
            to.tnear[lane] = ray.start;
            to.dir_x[lane] = ray.direction.x;
            to.dir_y[lane] = ray.direction.y;
            to.dir_z[lane] = ray.direction.z;
            to.tfar[lane] = ray.end;
        }
        std::ranges::fill(to.time, 0.0F);
        std::ranges::fill(to.mask, ~0U);
        std::ranges::fill(to.flags, 0U);
        std::ranges::fill(lanes.hit.geomID, RTC_INVALID_GEOMETRY_ID);
    }

    RTCRayHit16 lanes;
    alignas(64) int isUsed[packetSize];
    std::size_t count;
};

float distanceToTriangle(const glm::vec3& point, const glm::vec3 (&corners)[3]) {
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float normalSquared = glm::dot(normal, normal);
    bool isAbove = normalSquared > 1e-36F;
    float toEdgeSquared = std::numeric_limits<float>::max();
    for (int corner = 0; corner < 3; ++corner) {
        const glm::vec3 edge = corners[(corner + 1) % 3] - corners[corner];
        const glm::vec3 offset = point - corners[corner];
        isAbove = isAbove && glm::dot(glm::cross(edge, offset), normal) >= 0;
        const glm::vec3 gap =
            offset - edge * std::clamp(glm::dot(offset, edge) / (glm::dot(edge, edge) + 1e-30F), 0.0F, 1.0F);
        toEdgeSquared = std::min(toEdgeSquared, glm::dot(gap, gap));
    }
    return isAbove ? std::abs(glm::dot(point - corners[0], normal)) / std::sqrt(normalSquared)
                   : std::sqrt(toEdgeSquared);
}

class EmbreeScene : public RayScene {
public:
    EmbreeScene(RTCDevice device, std::span<const TriangleRun> runs)
        : m_runs(runs.begin(), runs.end()), m_scene(rtcNewScene(device)) {
        rtcSetSceneFlags(m_scene, RTC_SCENE_FLAG_ROBUST); // or a ray can slip between two triangles
        for (const TriangleRun& run : runs) {
            RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
            rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, run.positions,
                                       0, run.stride, run.vertexCount);
            rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                       run.indices + 3 * std::size_t(run.first), 0, 3 * sizeof(std::uint32_t),
                                       run.count);
            rtcCommitGeometry(geometry);
            rtcAttachGeometryByID(m_scene, geometry, unsigned(&run - runs.data()));
            rtcReleaseGeometry(geometry);
        }
        rtcCommitScene(m_scene);
    }
    EmbreeScene(const EmbreeScene&) = delete;
    EmbreeScene& operator=(const EmbreeScene&) = delete;
    ~EmbreeScene() override { rtcReleaseScene(m_scene); }

    void intersect(std::span<const Ray> rays, std::span<RayHit> hits, Bundle bundle) const override {
        for (std::size_t first = 0; first < rays.size(); first += packetSize) {
            Packet packet(rays.subspan(first));
            intersectPacket(packet.isUsed, m_scene, packet.lanes, bundle == Bundle::Coherent);
            const RTCHit16& hit = packet.lanes.hit;
            for (std::size_t lane = 0; lane < packet.count; ++lane)
                hits[first + lane] = hit.geomID[lane] == RTC_INVALID_GEOMETRY_ID
                                         ? RayHit()
                                         : RayHit{m_runs[hit.geomID[lane]].first + hit.primID[lane],
                                                  hit.u[lane], hit.v[lane], packet.lanes.ray.tfar[lane]};
        }
    }

    void findBlocked(std::span<const Ray> rays, std::span<char> isBlocked) const override {
        for (std::size_t first = 0; first < rays.size(); first += packetSize) {
            Packet packet(rays.subspan(first));
            occludePacket(packet.isUsed, m_scene, packet.lanes.ray);
            for (std::size_t lane = 0; lane < packet.count; ++lane)
                isBlocked[first + lane] = char(packet.lanes.ray.tfar[lane] < 0);
        }
    }

    [[nodiscard]] RayHit nearest(const glm::vec3& point, float radius) const override {
        struct Search {
            const TriangleRun* runs;
            RayHit best;
        } search{m_runs.data(), {.distance = radius}};
        const auto visit = [](RTCPointQueryFunctionArguments* arguments) {
            auto& [runs, best] = *static_cast<Search*>(arguments->userPtr);
            const TriangleRun& run = runs[arguments->geomID];
            const std::uint32_t triangle = run.first + arguments->primID;
            const auto corner = [&](int number) {
                return *reinterpret_cast<const glm::vec3*>(
                    reinterpret_cast<const char*>(run.positions) +
                    run.stride * run.indices[3 * std::size_t(triangle) + number]);
            };
            RTCPointQuery& query = *arguments->query;
            const float distance =
                distanceToTriangle({query.x, query.y, query.z}, {corner(0), corner(1), corner(2)});
            // Ties go to the first triangle, whatever order the tree visits them in.
            if (std::pair(distance, triangle) >= std::pair(best.distance, best.triangle))
                return false;
            best = {.triangle = triangle, .distance = distance};
            query.radius = std::min(query.radius, distance + 1e-6F);
            return true;
        };
        RTCPointQuery query{point.x, point.y, point.z, 0, radius};
        RTCPointQueryContext context;
        rtcInitPointQueryContext(&context);
        rtcPointQuery(m_scene, &query, &context, visit, &search);
        return search.best;
    }

private:
    std::vector<TriangleRun> m_runs;
    RTCScene m_scene;
};

} // namespace
} // namespace relievo

extern "C" Q_DECL_EXPORT relievo::RayScene* relievoMakeRayScene(const relievo::TriangleRun* runs,
                                                                std::size_t count) {
    static RTCDevice device = rtcNewDevice("set_affinity=0"); // its threads share the cores with ours
    if (!device)
        return nullptr;
    auto scene = std::make_unique<relievo::EmbreeScene>(device, std::span(runs, count));
    return rtcGetDeviceError(device) == RTC_ERROR_NONE ? scene.release() : nullptr;
}
