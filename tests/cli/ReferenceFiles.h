#pragma once

#include <QByteArray>

namespace relievo::test {

// The files in docs/ that are made from the parameter table.

QByteArray referencePage();
QByteArray schemaFile();
QByteArray formatsPage();

} // namespace relievo::test
