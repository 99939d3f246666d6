#pragma once

#include "model/curve/geometry.h"

#include <QString>

#include <optional>
#include <vector>

namespace batten::app {

/// A document that is built into the program.
struct Sample {
    struct Outlook {
        Vec3 eye;
        Vec3 target;
    };

    QString file; ///< In the resources.
    QString title;
    QString summary;                ///< A few words.
    std::optional<Outlook> outlook; ///< Where it opens, if framing it all would not do it justice.

    /// The file's, without its folder and extension.
    QString name() const;
    /// In the resources too. scripts/screenshots makes them.
    QString picture() const;
};

/// Small documents to start from.
std::vector<Sample> templateSamples();
/// Whatever is in resources/examples. The main one is first.
std::vector<Sample> exampleSamples();

} // namespace batten::app
