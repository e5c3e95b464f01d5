#include "viewport/render/GpuCache.h"

#include "materials/core/LargeMemory.h"
#include "viewport/scene/Ggx.h"

namespace relievo {
namespace {

template <class... Maps>
void dropOrphans(Maps&... maps) {
    // A software driver's copies are on the heap, where their holes would add up with every swap.
    if ((std::erase_if(maps, [](const auto& entry) { return entry.first.expired(); }) + ...) > 0)
        returnFreedMemory();
}

template <class Map, class MakeLines>
const gl::GpuLines& linesOf(Map& copies, const SharedMesh& mesh, MakeLines makeLines) {
    const auto found = copies.find(mesh);
    return found != copies.end() ? found->second : copies.emplace(mesh, makeLines(*mesh)).first->second;
}

bool samplesLinearLight(const Texture& texture, ColorSpace colorSpace) {
    return texture.content == Content::Color && colorSpace == ColorSpace::Linear;
}

} // namespace

GpuCache::GpuCache(int largestTextureSide) : m_largestTextureSide(largestTextureSide) {}

GLuint GpuCache::sampler(const Tiling& tiling) {
    constexpr GLint wrapModes[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    const auto [entry, isNew] = m_samplers.try_emplace({tiling.wrapU, tiling.wrapV, tiling.filter});
    const GLuint name = entry->second;
    if (isNew) {
        glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER,
                            tiling.filter == TextureFilter::NoMips ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
        glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER,
                            tiling.filter == TextureFilter::Nearest ? GL_NEAREST : GL_LINEAR);
        glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wrapModes[int(tiling.wrapU)]);
        glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wrapModes[int(tiling.wrapV)]);
    }
    return name;
}

GLuint GpuCache::ggxAlbedo() {
    static const Image table = ggxAlbedoTable();
    return m_ggxAlbedo ? *m_ggxAlbedo : m_ggxAlbedo.emplace(table);
}

bool GpuCache::prepare(const Scene& scene, const QDeadlineTimer& deadline) {
    dropOrphans(m_storedTextures, m_linearTextures, m_meshes, m_subdivisions, m_uvSeams, m_tangentFrames,
                m_environments);
    const auto upload = [&](const SharedTexture& original, ColorSpace colorSpace) {
        return !original || texture(original, colorSpace).upload(*original, deadline);
    };
    for (const LoadedMaterial& loaded : scene.materials)
        for (const SharedTexture& original : loaded.textures.values)
            if (!upload(original, scene.preview.colorSpace))
                return false;
    if (scene.environment) {
        if (scene.preview.backdrop == Backdrop::Sharp &&
            !upload(scene.environment->panorama, ColorSpace::Linear))
            return false;
        environment(scene.environment);
    }
    const bool isNew = !m_meshes.contains(scene.mesh);
    mesh(scene.mesh);
    m_reserved.reset();
    return !isNew || !deadline.hasExpired();
}

void GpuCache::clear() {
    [](auto&... copies) { (copies.clear(), ...); }(m_storedTextures, m_linearTextures, m_meshes,
                                                   m_subdivisions, m_uvSeams, m_tangentFrames,
                                                   m_environments);
    m_reserved.reset();
}

void GpuCache::takeTextures(Scene& scene) {
    std::map<const Texture*, std::vector<SharedTexture*>> uses;
    for (LoadedMaterial& loaded : scene.materials)
        for (SharedTexture& use : loaded.textures.values)
            if (use)
                uses[use.get()].push_back(&use);
    for (const auto& [address, places] : uses) {
        SharedTexture original = *places.front();
        // Trimming walks the whole heap, which thousands of small maps would pay for and not gain by.
        const bool isLarge = original->source->width() * original->source->height() >= 512 * 512;
        texture(original, scene.preview.colorSpace).upload(*original, QDeadlineTimer::Forever);
        const auto standIn = std::make_shared<Texture>(*original);
        standIn->source = nullptr;
        for (SharedImage& level : standIn->levels)
            level = std::make_shared<Image>(level->width(), level->height(), level->channels(),
                                            level->depth(), nullptr);
        for (auto* copies : {&m_storedTextures, &m_linearTextures}) {
            if (auto copy = copies->extract(original)) {
                copy.key() = standIn;
                copies->insert(std::move(copy));
            }
        }
        for (SharedTexture* place : places)
            *place = standIn;
        original.reset();
        if (isLarge)
            returnFreedMemory();
    }
}

void GpuCache::reserveLike(const Texture* texture, ColorSpace colorSpace) {
    if (!texture)
        return m_reserved.reset();
    const gl::GpuTexture::Shape shape(*texture, samplesLinearLight(*texture, colorSpace));
    if (!m_reserved || m_reserved->shape() != shape)
        m_reserved.emplace(shape, m_largestTextureSide).makeRoom(QDeadlineTimer::Forever);
}

gl::GpuTexture& GpuCache::texture(const SharedTexture& texture, ColorSpace colorSpace) {
    const gl::GpuTexture::Shape shape(*texture, samplesLinearLight(*texture, colorSpace));
    auto& copies = shape.linearLight ? m_linearTextures : m_storedTextures;
    if (m_reserved && m_reserved->shape() == shape && !copies.contains(texture))
        copies.emplace(texture, *std::exchange(m_reserved, std::nullopt));
    return copies.try_emplace(texture, shape, m_largestTextureSide).first->second;
}

const gl::GpuMesh& GpuCache::mesh(const SharedMesh& mesh) {
    return m_meshes.try_emplace(mesh, *mesh).first->second;
}

const GpuSubdivision& GpuCache::subdivision(const SharedMesh& mesh) {
    return m_subdivisions.try_emplace(mesh, *mesh).first->second;
}

const gl::GpuLines& GpuCache::uvSeams(const SharedMesh& mesh) {
    return linesOf(m_uvSeams, mesh, uvSeamLines);
}

const gl::GpuLines& GpuCache::tangentFrames(const SharedMesh& mesh) {
    return linesOf(m_tangentFrames, mesh, tangentFrameLines);
}

const gl::GpuEnvironment& GpuCache::environment(const std::shared_ptr<const Environment>& environment) {
    return m_environments.try_emplace(environment, *environment).first->second;
}

} // namespace relievo
