#pragma once

#include "editor/document/Exporting.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>

namespace relievo {
class Renderer;
}

namespace relievo::test {

/// A folder with a map for every slot, named `<stem>.png`, and the means to export and draw materials.
class ExportStage {
public:
    /// `main` makes it.
    static inline Renderer* renderer = nullptr;

    ExportStage();

    /// Space-separated KEY=VALUE pairs as after `--set`, with maps named in `folder`.
    [[nodiscard]] DocumentState state(const QString& settings, DocumentState start = {}) const;
    /// Into the subfolder `place`, as "wall" with the target's extension if it is a file.
    Result<PreparedExport> exportTo(const QString& key, const DocumentState& state,
                                    const QString& place = "out");
    DocumentState open(const QString& path, Warnings& warnings);
    Image draw(const DocumentState& state, int side);
    /// Every file under `place`, hidden ones too, by its path from there.
    [[nodiscard]] QMap<QString, QByteArray> contents(const QString& place) const;

    TestFolder folder;
    AssetCache cache;

private:
    /// Keeps the last picture's panorama in the cache.
    std::shared_ptr<const Environment> m_environment;
};

/// A column "key" with a row for each target.
void addTargetRows();

} // namespace relievo::test
