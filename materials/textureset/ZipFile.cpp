#include "materials/textureset/ZipFile.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/platform/Platform.h"

#include <QDirIterator>

#include <zip.h>

#include <memory>
#include <vector>

namespace relievo {
namespace {

struct Entry {
    zip_uint64_t index;
    QString name;
    std::int64_t size;
};

Error damagedZip(const QString& detail) {
    return {
        tr("The zip cannot be read (%1). Download it again, or unpack it and drop the folder.").arg(detail)};
}

Result<std::vector<Entry>> listFiles(zip_t* zip, std::int64_t zipBytes) {
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > limits::folderEntries)
        return Error{tr("The zip holds more than the limit of %1 files. Unpack it and drop one set.")
                         .arg(limits::folderEntries)};
    const std::int64_t allowed = std::clamp(zipBytes * limits::zipExpansionRatio,
                                            limits::zipAlwaysAllowedBytes, limits::zipExpandedBytes);
    std::int64_t remaining = allowed;
    std::vector<Entry> entries;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(zip, index, 0, &stat) != 0)
            return damagedZip(zip_strerror(zip));
        const QString name = QString::fromUtf8(stat.name).replace('\\', '/');
        if (name.startsWith('/') || name.mid(1, 1) == ":" || name.split('/').contains(".."))
            return Error{tr("The zip names %1, a place outside its own folder, so nothing was unpacked. Zip "
                            "the textures again.")
                             .arg(inQuotes(name))};
        if (name.count('/') > limits::zipDepth)
            return Error{
                tr("The zip's folders are nested deeper than the limit of %1. Unpack it and drop the "
                   "folder of the textures.")
                    .arg(limits::zipDepth)};
        if (stat.size > zip_uint64_t(remaining))
            return Error{tr("The zip expands to more than the %1 MiB allowed for its size. If you trust it, "
                            "unpack it and drop the folder.")
                             .arg(allowed / limits::mebibyte)};
        remaining -= std::int64_t(stat.size);
        if (!name.endsWith('/') && !name.startsWith("__MACOSX/"))
            entries.push_back({zip_uint64_t(index), name, std::int64_t(stat.size)});
    }
    return entries;
}

Status extractEntry(zip_t* zip, const Entry& entry, const QString& folder) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> source(zip_fopen_index(zip, entry.index, 0),
                                                                   zip_fclose);
    if (!source)
        return damagedZip(zip_strerror(zip));
    QFile target(folder + '/' + entry.name);
    if (platform::pathCase == Qt::CaseInsensitive && target.exists())
        return Error{tr("The zip holds %1 twice, or in two spellings that are one file here. Zip it again "
                        "with one of them.")
                         .arg(inQuotes(entry.name))};
    const auto unwritable = [&] {
        return Error{tr("%1 cannot be unpacked to the temporary folder (%2). Free some space.")
                         .arg(inQuotes(entry.name), target.errorString())};
    };
    if (!QDir().mkpath(QFileInfo(target).path()) ||
        !target.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return unwritable();
    std::vector<char> block(1 << 18);
    while (const zip_int64_t count = zip_fread(source.get(), block.data(), block.size())) {
        if (count < 0)
            return damagedZip(zip_file_strerror(source.get()));
        if (target.pos() + count > entry.size)
            return damagedZip(tr("%1 is larger than the zip says").arg(inQuotes(entry.name)));
        if (!writeAll(target, {block.data(), qsizetype(count)}))
            return unwritable();
    }
    return success;
}

Status extract(const QString& path, const QString& folder, Progress& progress) {
    if (Status readable = checkReadable(path, limits::zipExpandedBytes); !readable)
        return readable;
    int code = 0;
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
        zip_open(platform::longPath(path).toUtf8().constData(), ZIP_RDONLY, &code), zip_discard);
    if (!zip)
        return damagedZip(code == ZIP_ER_INCONS ? tr("its list of files is damaged")
                                                : tr("it ends early, or is no zip"));
    const Result<std::vector<Entry>> entries = listFiles(zip.get(), fileStamp(path).size);
    if (!entries)
        return entries.error();
    for (std::size_t done = 0; done < entries->size() && !progress.abandoned; ++done) {
        progress.fraction = float(done) / float(entries->size());
        if (Status extracted = extractEntry(zip.get(), (*entries)[done], folder); !extracted)
            return extracted;
    }
    progress.fraction = -1;
    return success;
}

} // namespace

Status extractZip(const QString& path, const QString& folder, Progress& progress) {
    if (const Status extracted = extract(path, folder, progress); !extracted)
        return Error{extracted.error().cause, path};
    return success;
}

Status writeZip(const QString& folder, const QString& path) {
    const auto unwritable = [&](const QString& detail) {
        return Error{tr("The zip cannot be written (%1). Choose another place.").arg(detail), path};
    };
    if (const QFileInfo old(path); old.exists() && !(old.isFile() && old.isWritable()))
        return unwritable(tr("it is read-only or not a file"));
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
        zip_open(platform::longPath(path).toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
        zip_discard);
    if (!zip)
        return unwritable(tr("it cannot be opened"));
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        zip_source_t* source =
            zip_source_file(zip.get(), platform::longPath(file).toUtf8().constData(), 0, -1);
        const zip_int64_t index = zip_file_add(
            zip.get(), QDir(folder).relativeFilePath(file).toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return unwritable(zip_strerror(zip.get()));
        }
        // Stored: most maps are compressed already, and a flat one must not pass for a zip bomb.
        zip_set_file_compression(zip.get(), index, ZIP_CM_STORE, 0);
    }
    if (Status released = waitUntilReplaceable(path); !released)
        return released;
    // libzip writes a temporary file here, and renames it.
    if (zip_close(zip.get()) != 0)
        return unwritable(zip_strerror(zip.get()));
    std::ignore = zip.release();
    return success;
}

} // namespace relievo
