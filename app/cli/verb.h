#pragma once

#include "app/cli/arguments.h"

#include <string>

namespace batten::cli {

/// A program's exit status.
enum class Status { Done = 0, Failed = 1, WrongUsage = 2, ProblemsFound = 3 };

struct Verb {
    QString name;
    QString operands; ///< Such as "FILE... -o OUT".
    std::string summary;
    void (*declare)(Arguments&);
    /// May throw a UsageError or an Error.
    Status (*run)(const Arguments&);
};

Verb infoVerb();
Verb sampleVerb();
Verb nearestVerb();
Verb routeVerb();
Verb bakeVerb();
Verb renderVerb();
Verb shadersVerb();
Verb kitVerb();
Verb convertVerb();
Verb terrainVerb();
Verb exportVerb();
Verb checkVerb();
Verb diffVerb();

} // namespace batten::cli
