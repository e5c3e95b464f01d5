#pragma once

#include <QByteArray>

namespace relievo {

/// An OBJ's text without the forms that other programs accept and Assimp skips or refuses: indented lines,
/// comments after data, numbers such as .5, and vertex colours with alpha.
QByteArray plainObjText(const QByteArray& text);

/// In whole lines of an OBJ. The rest of a face that is continued on another line is left out.
std::int64_t countObjTriangles(const QByteArray& text);

} // namespace relievo
