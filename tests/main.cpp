#include "platform/process.h"
#include "tests/support/registry.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    batten::platform::prepareProcess();
    return batten::test::runTests();
}
