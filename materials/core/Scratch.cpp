#include "materials/core/Scratch.h"

#include "materials/core/Files.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QUuid>

namespace relievo {

Scratch::Scratch() : m_parentFolder(absolutePath(QDir::tempPath())) {}
Scratch::~Scratch() = default;

Result<QString> Scratch::folder(const QString& name) {
    const std::lock_guard lock(m_mutex);
    if (!m_root || !m_root->isValid())
        m_root = std::make_unique<QTemporaryDir>(m_parentFolder + "/relievo-XXXXXX");
    if (!m_root->isValid() || !QDir().mkpath(m_root->filePath(name)))
        return Error{tr("No temporary folder can be made here. Free some space, or check its permissions."),
                     m_parentFolder};
    return m_root->filePath(name);
}

Result<QString> Scratch::newFolder() {
    return folder(QUuid::createUuid().toString(QUuid::Id128));
}

Result<QString> Scratch::store(const QString& name, const QByteArray& bytes) {
    Result<QString> place = folder(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
    if (!place)
        return place;
    const QString path = *place + '/' + safeFileName(name);
    if (!QFile::exists(path))
        if (const Status written = writeFile(path, bytes); !written)
            return written.error();
    return path;
}

bool Scratch::holds(const QString& path) const {
    const std::lock_guard lock(m_mutex);
    return m_root && isInsideFolder(path, m_root->path());
}

} // namespace relievo
