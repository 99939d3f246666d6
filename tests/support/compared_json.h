#pragma once

#include <QTest>

#include <nlohmann/json.hpp>

/// Lets QCOMPARE show JSON. Without it, Qt's search for a way to print one does not compile on Windows.
template <>
inline char* QTest::toString(const nlohmann::json& value) {
    return qstrdup(value.dump().c_str());
}
