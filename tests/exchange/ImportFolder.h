#pragma once

#include "editor/document/ApplySources.h"
#include "tests/support/TestFiles.h"

#include <QDir>

namespace relievo::test {

/// A temporary folder whose files open as a drop opens them.
class ImportFolder : public TestFolder {
public:
    Result<Material> open(const QStringList& names, const QString& part = {}) {
        OpenRequest request;
        for (const QString& name : names)
            request.files << QDir(path()).filePath(name);
        if (!part.isEmpty())
            request.settings.push_back({&parameter("part"), part});
        Progress progress;
        Result<Sources> sources = readSources(request, m_cache, progress);
        const Result<DocumentState> state =
            sources ? applySources(DocumentState(), *sources, MeshMaterials::ItsOwn, sources->warnings)
                    : sources.error();
        if (!state)
            return state.error();
        warnings.clear();
        for (const Error& warning : sources->warnings)
            warnings += warning.brief() + '\n';
        return state->material();
    }

    Result<Material> openText(const QString& name, const QByteArray& text) {
        return open({write(name, text)});
    }

    /// What a one-value slot's first texel stands for, before its factor.
    float valueOf(const Map& map) {
        const Rgba texel = require(m_cache.image(map.path))->pixel(0, 0);
        const float value = std::array{texel.r, texel.g, texel.b, texel.a}[std::size_t(map.channel)];
        return map.invert ? 1 - value : value;
    }

    /// Of the last file that opened, one a line.
    QString warnings;

private:
    AssetCache m_cache;
};

} // namespace relievo::test
