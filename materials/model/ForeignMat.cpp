#include "materials/model/ForeignMat.h"

#include <QRegularExpression>
#include <QTextStream>

namespace relievo {

QString foreignMatProgram(const QByteArray& bytes) {
    struct Signature {
        const char* program;
        const char* pattern;
    };
    static constexpr Signature signatures[] = {
        {"Unity", R"((*ANYCRLF)(?m)^[ \t]*(%TAG .*unity3d\.com|--- !u!\d))"},
        {"Unity (binary)", R"((?s)\A\x00.{19,47}(?:20\d\d|\d|6\d\d\d)\.\d+\.\d+[abfp]\d)"},
        {"MATLAB", R"(\AMATLAB \d\.\d MAT-file)"},
        {"3ds Max", R"(\A\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1)"},
        {"Filament", R"((?m)^[ \t]*material\s*\{)"},
        {"Leadwerks", R"(//Leadwerks Material File)"},
        {"Lumix", R"(\A\W*shader\s+")"},
        {"Starfield", R"("BSMaterial::)"},
    };
    // Latin-1 keeps one character for each byte, so the patterns can name binary signatures too.
    const QByteArray start = bytes.left(foreignMatSignatureBytes);
    const QString raw = QString::fromLatin1(start);
    const QString text = QTextStream(start).readAll();
    for (const Signature& signature : signatures)
        if (const QRegularExpression pattern(signature.pattern);
            raw.contains(pattern) || text.contains(pattern))
            return signature.program;
    return {};
}

} // namespace relievo
