#pragma once

#include "model/document/transaction.h"

namespace batten {

/// For splines that arrive from elsewhere: the document takes their place on Earth if it has none, and those of their
/// credits that it lacks.
void adoptMapOrigin(Transaction& step, const Document& document, const std::optional<GeoOrigin>& origin,
                    const std::vector<std::string>& credits);

} // namespace batten
