#include "tests/support/TestRunner.h"

#include <QCoreApplication>
#include <QTest>

#include <map>
#include <memory>

namespace relievo::test {
namespace {

std::map<QString, QObject* (*)()>& testClasses() {
    static std::map<QString, QObject* (*)()> classes;
    return classes;
}

} // namespace

bool addTestClass(const QMetaObject& type, QObject* (*create)()) {
    return testClasses().emplace(QString(type.className()).section("::", -1), create).second;
}

int runTestClasses() {
    QStringList arguments = QCoreApplication::arguments();
    const QString only = testClasses().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    bool hasFailed = testClasses().empty();
    for (const auto& [name, create] : testClasses())
        if (only.isEmpty() || name == only)
            hasFailed = QTest::qExec(std::unique_ptr<QObject>(create()).get(), arguments) != 0 || hasFailed;
    return hasFailed ? 1 : 0;
}

} // namespace relievo::test
