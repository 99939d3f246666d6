#pragma once

#include "io/osm/way_classes.h"

#include <QCoreApplication>
#include <QTreeWidget>

#include <functional>

namespace batten::app {

/// The classes of way in an OpenStreetMap file, to tick: roads, paths and railways, each of which unfolds.
class ClassChooser : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(ClassChooser)

public:
    /// `chosen` is handed the choice as `ImportOptions::classes` has it.
    explicit ClassChooser(std::function<void(std::string)> chosen);

    /// Only the first call that has any counts fills it, since they do not depend on the choice.
    void showClasses(const std::vector<io::osm::ClassCount>& counts, const std::string& choice);

private:
    std::string ticked() const;
    void fitHeight();

    std::string usual_; ///< What is ticked when nothing is chosen.
};

} // namespace batten::app
