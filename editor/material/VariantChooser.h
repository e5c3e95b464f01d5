#pragma once

#include <QWidget>

namespace relievo {

class Document;
class LiveAssets;

/// Chooses among a glTF's material variants. It shows only for a mesh that has some.
QWidget* makeVariantChooser(Document& document, const LiveAssets& live);

} // namespace relievo
