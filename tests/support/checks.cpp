#include "tests/support/checks.h"

#include "model/base/error.h"
#include <QSysInfo>

namespace batten::test {

bool checkNear(double actual, double expected, double tolerance, const char* what, const char* file, int line) {
    if (std::abs(actual - expected) <= tolerance)
        return true;
    QTest::qFail(fmt::format("{} is {}, not within {} of {}", what, actual, tolerance, expected).c_str(), file, line);
    return false;
}

bool checkNear(const Vec3& actual, const Vec3& expected, double tolerance, const char* what, const char* file,
               int line) {
    if (glm::distance(actual, expected) <= tolerance)
        return true;
    const auto show = [](const Vec3& v) { return fmt::format("({}, {}, {})", v.x, v.y, v.z); };
    QTest::qFail(fmt::format("{} is {}, not within {} of {}", what, show(actual), tolerance, show(expected)).c_str(),
                 file, line);
    return false;
}

bool checkContains(const std::string& text, const std::string& part, const char* file, int line) {
    if (text.find(part) != std::string::npos)
        return true;
    QTest::qFail(fmt::format("\"{}\" is not in: {}", part, text.substr(0, 800)).c_str(), file, line);
    return false;
}

bool onWindows() {
    return QSysInfo::productType() == "windows";
}

std::string errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace batten::test
