#pragma once

#include "model/curve/spline.h"

#include <QObject>

#include <map>
#include <set>

namespace batten {

/// As a child of a document, it is told which points each edit sets. Its owner empties it.
class PointLog : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    std::map<SplineId, std::set<std::size_t>> points;
};

} // namespace batten
