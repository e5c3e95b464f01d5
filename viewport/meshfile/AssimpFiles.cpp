#include "viewport/meshfile/AssimpFiles.h"

#include "materials/core/Files.h"
#include "materials/exchange/common/TextureFinder.h"

#include <QDir>
#include <QFileInfo>

#include <assimp/IOStream.hpp>

#include <memory>

namespace relievo {
namespace {

class Stream : public Assimp::IOStream {
public:
    Stream(std::unique_ptr<QIODevice> file, Progress& progress)
        : m_file(std::move(file)), m_progress(progress) {}

    size_t Read(void* buffer, size_t size, size_t count) override {
        if (m_progress.abandoned || size == 0)
            return 0;
        const qint64 bytesRead = m_file->read(static_cast<char*>(buffer), qint64(size) * qint64(count));
        return size_t(std::max<qint64>(0, bytesRead)) / size;
    }
    aiReturn Seek(size_t offset, aiOrigin origin) override {
        const qint64 start = origin == aiOrigin_SET   ? 0
                             : origin == aiOrigin_CUR ? m_file->pos()
                                                      : m_file->size();
        return m_file->seek(start + qint64(offset)) ? aiReturn_SUCCESS : aiReturn_FAILURE;
    }
    [[nodiscard]] size_t Tell() const override { return m_file->pos(); }
    [[nodiscard]] size_t FileSize() const override { return m_file->size(); }
    size_t Write(const void*, size_t, size_t) override { return 0; }
    void Flush() override {}

private:
    std::unique_ptr<QIODevice> m_file;
    Progress& m_progress;
};

} // namespace

AssimpFiles::AssimpFiles(const QString& meshPath, std::int64_t maxBytes, Progress& progress)
    : m_meshPath(absolutePath(meshPath)),
      m_meshAlias(QFileInfo(m_meshPath).dir().filePath(fileName(m_meshPath).replace('\\', '_'))),
      m_maxBytes(maxBytes), m_progress(progress) {}

QString AssimpFiles::find(const char* name) const {
    const QString path = QString::fromUtf8(name);
    return path == m_meshAlias ? m_meshPath : findNamedFile(path);
}

bool AssimpFiles::Exists(const char* name) const {
    return !find(name).isEmpty();
}

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/) {
    const QString path = find(name);
    const QString sought =
        path.isEmpty() ? QDir::cleanPath(QString::fromUtf8(name).replace('\\', '/')) : path;
    const bool isNew = !m_stamped.contains(sought);
    if (isNew && QDir::isAbsolutePath(sought)) {
        m_stamped << sought;
        m_stamps.push_back({sought, fileStamp(sought)});
        m_progress.bytes += m_stamps.back().stamp.size;
    }
    std::unique_ptr<QIODevice> file = std::make_unique<QFile>(path);
    if (path.isEmpty() || fileStamp(path).size > m_maxBytes || !file->open(QIODevice::ReadOnly)) {
        m_missing << QString::fromUtf8(name);
        return nullptr;
    }
    if (isNew)
        m_opened << path;
    return new Stream(std::move(file), m_progress);
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace relievo
