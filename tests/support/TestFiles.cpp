#include "tests/support/TestFiles.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"

#include <zip.h>

#include <cmath>
#include <numbers>

#include <filesystem>

namespace relievo::test {

QString dataPath(const QString& relativePath) {
    return QDir::cleanPath(RELIEVO_TEST_DATA "/" + relativePath);
}

QString sourcePath(const QString& relativePath) {
    return RELIEVO_SOURCE_DIR "/" + relativePath;
}

QString TestFolder::path(const QString& name) const {
    return QDir::cleanPath(m_folder.path() + '/' + name);
}

QString TestFolder::write(const QString& name, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path(name)).path());
    require(writeFile(path(name), bytes));
    return path(name);
}

QString TestFolder::write(const QString& name, const Image& image) {
    return write(name, require(encodeImage(image, name)));
}

QString TestFolder::writeZip(const QString& name, const QList<std::pair<QString, QByteArray>>& entries) {
    zip_t* zip = zip_open(write(name, QByteArray()).toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [entry, bytes] : entries) {
        const zip_int64_t index =
            zip_file_add(zip, entry.toUtf8().constData(),
                         zip_source_buffer(zip, bytes.constData(), bytes.size(), 0), ZIP_FL_ENC_UTF_8);
        zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
    }
    if (zip_close(zip) != 0)
        qFatal("%s", zip_strerror(zip));
    return path(name);
}

QString TestFolder::writeEmptyFiles(const QString& folderName, int count) {
    QString folder = path(folderName);
    QDir().mkpath(folder);
    // Most are hard links, which are quicker to make and use up no inodes. NTFS allows 1024 to a file.
    constexpr int namesPerFile = 1000;
    const auto pathOf = [&](int number) { return folder + '/' + QString::number(number); };
    for (int number = 0; number < count; ++number) {
        if (const int first = number - number % namesPerFile; first != number)
            std::filesystem::create_hard_link(pathOf(first).toStdU16String(),
                                              pathOf(number).toStdU16String());
        else if (QFile file(pathOf(number)); !file.open(QIODevice::WriteOnly))
            qFatal("%s", qPrintable(file.errorString()));
    }
    return folder;
}

Image paint(int side, const std::function<Rgba(float, float)>& pixelAt, int channels, Depth depth) {
    return generateImage(side, side, channels, depth, [&](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < side; ++x)
            pixels[x] = pixelAt((float(x) + 0.5F) / float(side), 1 - (float(y) + 0.5F) / float(side));
    });
}

Image solidImage(const Rgba& color, int channels, Depth depth) {
    return paint(
        8, [&](float, float) { return color; }, channels, depth);
}

Image hillNormals(int side, Depth depth) {
    return paint(
        side,
        [](float u, float v) {
            constexpr float twoTurns = 4 * std::numbers::pi_v<float>;
            const float x = -0.6F * std::cos(twoTurns * u) * std::sin(twoTurns * v);
            const float y = -0.6F * std::sin(twoTurns * u) * std::cos(twoTurns * v);
            const float scale = 0.5F / std::sqrt(x * x + y * y + 1);
            return Rgba{x * scale + 0.5F, y * scale + 0.5F, scale + 0.5F, 1};
        },
        3, depth);
}

double meanDifference(const Image& a, const Image& b) {
    if (a.width() != b.width() || a.height() != b.height())
        return std::numeric_limits<double>::infinity();
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const Rgba p = a.pixel(x, y);
            const Rgba q = b.pixel(x, y);
            sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
        }
    }
    return 255 * sum / (3.0 * a.width() * a.height());
}

QByteArray contentsOf(const QString& path) {
    return require(readFile(path, limits::imageFileBytes));
}

} // namespace relievo::test
