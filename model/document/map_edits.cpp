#include "model/document/map_edits.h"

#include <algorithm>

namespace batten {

void adoptMapOrigin(Transaction& step, const Document& document, const std::optional<GeoOrigin>& origin,
                    const std::vector<std::string>& credits) {
    SceneSettings settings = document.scene().settings;
    if (!settings.geoOrigin)
        settings.geoOrigin = origin;
    for (const std::string& credit : credits) {
        if (std::ranges::count(settings.credits, credit) == 0)
            settings.credits.push_back(credit);
    }
    if (settings != document.scene().settings)
        step.apply(SetSceneSettings{std::move(settings)});
}

} // namespace batten
