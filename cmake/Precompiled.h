// What most sources include, parsed once for each target of a sanitizer build. The ordinary build does
// without, so that a missing include is noticed.
#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <span>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#include <QWidget>
#endif
#ifdef QT_TESTLIB_LIB
#include <QTest>
#endif
