#pragma once

#include "materials/core/Result.h"

#include <QTimer>

namespace relievo {

struct Workspace;

/// Keeps a banner up for as long as one of the document's files is missing or unreadable.
class AssetProblems : public QObject {
public:
    explicit AssetProblems(Workspace& workspace);

    /// Asks where a missing file is now.
    void locate(const QString& missingPath);

private:
    void noteChange();
    void show();

    Workspace& m_workspace;
    Warnings m_errors;
    QTimer m_grace;
};

} // namespace relievo
