#pragma once

#include "materials/core/Scratch.h"
#include "tests/support/TestFiles.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo::test {

/// A folder to write a mesh to and read it from.
class MeshFolder : public TestFolder {
public:
    Result<Model> read(const QString& name, const QByteArray& bytes) {
        Progress progress;
        return readMeshFile(write(name, bytes), m_scratch, progress);
    }
    /// Why it is refused, or else its warnings.
    QString wordsOn(const QString& name, const QByteArray& bytes) {
        const Result<Model> model = read(name, bytes);
        QString words;
        for (const Error& error : model ? model->warnings : Warnings{model.error()})
            words += error.cause + '\n';
        return words;
    }

private:
    Scratch m_scratch;
};

} // namespace relievo::test
