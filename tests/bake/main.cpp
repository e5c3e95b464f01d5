#include "tests/support/TestRunner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return relievo::test::runTestClasses();
}
