#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

#include <QTemporaryDir>

#include <functional>

namespace relievo::test {

/// A path in the folder of published test files.
QString dataPath(const QString& relativePath);
/// A path in the project's own tree.
QString sourcePath(const QString& relativePath);

/// A temporary folder. Each function makes missing subfolders and returns the file's path.
class TestFolder {
public:
    [[nodiscard]] QString path(const QString& name = {}) const;
    QString write(const QString& name, const QByteArray& bytes);
    QString write(const QString& name, const Image& image);
    QString writeZip(const QString& name, const QList<std::pair<QString, QByteArray>>& entries);
    QString writeEmptyFiles(const QString& folderName, int count);

private:
    QTemporaryDir m_folder;
};

/// `pixelAt` gets the pixel's centre as u and v from 0 to 1, with v up.
Image paint(int side, const std::function<Rgba(float u, float v)>& pixelAt, int channels = 3,
            Depth depth = Depth::Bits8);
Image solidImage(const Rgba& color, int channels = 3, Depth depth = Depth::Bits8);
/// A tiling normal map of smooth hills, green up.
Image hillNormals(int side = 64, Depth depth = Depth::Bits8);

/// Over r, g and b, in steps of 1/255. Infinite if the sizes differ.
double meanDifference(const Image& a, const Image& b);

QByteArray contentsOf(const QString& path);

/// The value of a result that the test counts on; a failure ends the test program with its message.
template <class T>
T require(Result<T> result) {
    if (!result)
        qFatal("%s", qPrintable(result.error().message()));
    return std::move(*result);
}

} // namespace relievo::test

#define SKIP_WITHOUT_DATA()                                                                                  \
    if (!QFile::exists(relievo::test::dataPath("README.md")))                                                \
    QSKIP("The published test files are absent; set the CMake option RELIEVO_TEST_DATA to their folder.")
