#include "tests/support/TestRunner.h"
#include "viewport/offscreen/OffscreenContext.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const auto application = relievo::makeWindowlessApplication(argc, argv);
    return relievo::test::runTestClasses();
}
