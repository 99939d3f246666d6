#pragma once

#include "model/curve/geometry.h"
#include "tests/support/registry.h"

#include <QTest>

#include <functional>
#include <string>

namespace batten::test {

// These record a failure at the given line, and return false.
bool checkNear(double actual, double expected, double tolerance, const char* what, const char* file, int line);
bool checkNear(const Vec3& actual, const Vec3& expected, double tolerance, const char* what, const char* file,
               int line);
bool checkContains(const std::string& text, const std::string& part, const char* file, int line);

bool onWindows();

/// The message of the Error that `work` throws, or "(no error)".
std::string errorFrom(const std::function<void()>& work);

} // namespace batten::test

/// Two numbers or two vectors differ by at most `tolerance`. NaN fails.
#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    do {                                                                                                               \
        if (!batten::test::checkNear(actual, expected, tolerance, #actual, __FILE__, __LINE__))                        \
            return;                                                                                                    \
    } while (false)

/// For what needs a shell, links, or a program that judges our files and is installed only for Linux.
#define SKIP_ON_WINDOWS(need)                                                                                          \
    do {                                                                                                               \
        if (batten::test::onWindows())                                                                                 \
            QSKIP("It needs " need);                                                                                   \
    } while (false)

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        if (!batten::test::checkContains(text, part, __FILE__, __LINE__))                                              \
            return;                                                                                                    \
    } while (false)
