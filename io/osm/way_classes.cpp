#include "io/osm/way_classes.h"

#include "io/text.h"
#include "model/base/error.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace batten::io::osm {
namespace {

const std::vector<WayClass>& commonClasses() {
    static const std::vector<WayClass> classes{{"motorway", Family::Road, Style::Country, 3.6, 8, true},
                                               {"trunk", Family::Road, Style::Usual, 3.5, 6, true},
                                               {"primary", Family::Road, Style::Usual, 3.3, 5, true},
                                               {"secondary", Family::Road, Style::Usual, 3.2, 5, true},
                                               {"tertiary", Family::Road, Style::Usual, 3.1, 4, true},
                                               {"unclassified", Family::Road, Style::Usual, 2.75, 4},
                                               {"residential", Family::Road, Style::Street, 3, 3},
                                               {"living_street", Family::Road, Style::Service, 2.5, 2},
                                               {"busway", Family::Road, Style::Service, 3.25, 4, true},
                                               {"service", Family::Road, Style::Service, 2.25, 2},
                                               {"track", Family::Road, Style::Dirt, 1.75, 2},
                                               {"raceway", Family::Road, Style::Race, 5, 4},
                                               {"construction", Family::Road, Style::Dirt, 2.5, 2},
                                               {"pedestrian", Family::Path, Style::Footway, 5, 1},
                                               {"footway", Family::Path, Style::Footway, 2},
                                               {"cycleway", Family::Path, Style::Cycleway, 2.2},
                                               {"path", Family::Path, Style::Dirt, 1.5},
                                               {"bridleway", Family::Path, Style::Dirt, 2},
                                               {"steps", Family::Path, Style::Footway, 2},
                                               {"corridor", Family::Path, Style::Footway, 2},
                                               {"platform", Family::Path, Style::Footway, 2},
                                               {"rail", Family::Rail, Style::Railway},
                                               {"light_rail", Family::Rail, Style::Tramway},
                                               {"subway", Family::Rail, Style::Railway},
                                               {"tram", Family::Rail, Style::Tramway},
                                               {"narrow_gauge", Family::Rail, Style::Railway},
                                               {"monorail", Family::Rail, Style::Tramway},
                                               {"funicular", Family::Rail, Style::Railway},
                                               {"miniature", Family::Rail, Style::Railway},
                                               {"preserved", Family::Rail, Style::Railway},
                                               {"disused", Family::Rail, Style::Railway}};
    return classes;
}

std::string withoutLink(std::string_view name) {
    return asciiLower(name.ends_with("_link") ? name.substr(0, name.size() - 5) : name);
}

std::size_t rankOf(const std::string& name) {
    return std::size_t(std::ranges::find(commonClasses(), name, &WayClass::name) - commonClasses().begin());
}

WayClass classNamed(std::string_view value, bool isRailway) {
    // A comma would split it in a list of classes.
    const std::string name = withoutLink(trimmed(value.substr(0, value.find_first_of(",;"))));
    if (const std::size_t rank = rankOf(name); rank < commonClasses().size()) {
        const WayClass& common = commonClasses()[rank];
        if (isRailway == (common.family == Family::Rail) || name == "platform")
            return common;
    }
    if (isRailway)
        return {.name = name, .family = Family::Rail, .style = Style::Railway, .isUsual = name == "construction"};
    static const std::set<std::string> absent{"proposed", "planned", "abandoned", "razed", "dismantled", "demolished"};
    return {name, Family::Road, Style::Service, 2.25, 2, false, !absent.contains(name)};
}

std::array<const char*, 2> groupsOf(Family family) {
    return {family == Family::Road   ? "roads"
            : family == Family::Path ? "paths"
                                     : "railways",
            family == Family::Rail ? "railway" : "highway"};
}

} // namespace

std::vector<WayClass> classesOf(const Way& way) {
    std::vector<WayClass> classes;
    if (way.tags.says("highway"))
        classes.push_back(classNamed(way.tags["highway"], false));
    if (way.tags.says("railway") && way.tags["railway"] != way.tags["highway"])
        classes.push_back(classNamed(way.tags["railway"], true));
    return classes;
}

bool isArea(const Way& way) {
    static const std::set<std::string_view> places{"platform", "services",  "rest_area", "elevator",
                                                   "station",  "turntable", "bus_stop",  "traffic_island"};
    return way.nodes.size() > 2 && way.nodes.front() == way.nodes.back() && way.tags["area"] != "no" &&
           (way.tags.says("area") || places.contains(way.tags["highway"]) || places.contains(way.tags["railway"]));
}

ClassChoice::ClassChoice(std::string_view list) {
    for (const QString& name : QString::fromUtf8(list.data(), std::ssize(list)).split(',')) {
        if (const std::string own = withoutLink(name.trimmed().toStdString()); !own.empty())
            names_.insert(own);
    }
}

bool ClassChoice::takes(const WayClass& wayClass) const {
    const auto isNamed = [&](const char* group) { return names_.contains(group); };
    return names_.contains(wayClass.name) ||
           (wayClass.isUsual && (names_.empty() || std::ranges::any_of(groupsOf(wayClass.family), isNamed)));
}

void ClassChoice::requireKnown(const File& file) const {
    std::set<std::string> unknown = names_;
    std::erase_if(unknown,
                  [](const std::string& name) { return name == noClasses || rankOf(name) < commonClasses().size(); });
    for (const Family family : {Family::Road, Family::Path, Family::Rail}) {
        for (const char* group : groupsOf(family))
            unknown.erase(group);
    }
    if (unknown.empty())
        return;
    constexpr std::size_t longestList = 400;
    std::string offered = "roads, paths, railways";
    for (const ClassCount& count : countClasses(file)) {
        unknown.erase(count.wayClass.name);
        offered += offered.size() < longestList ? ", " + count.wayClass.name.substr(0, 30) : "";
    }
    if (!unknown.empty())
        throw Error(Text::tr("there is no class {0}; choose from {1}", excerpt(*unknown.begin()), offered));
}

std::vector<ClassCount> countClasses(const File& file) {
    std::map<std::string, ClassCount> byName;
    for (const Way& way : file.ways) {
        for (const WayClass& wayClass : isArea(way) ? std::vector<WayClass>() : classesOf(way))
            ++byName.try_emplace(wayClass.name, ClassCount{wayClass}).first->second.ways;
    }
    std::vector<ClassCount> counts;
    counts.reserve(byName.size());
    for (const auto& [name, count] : byName)
        counts.push_back(count);
    std::ranges::stable_sort(counts, {}, [](const ClassCount& count) {
        return std::pair(count.wayClass.family, rankOf(count.wayClass.name));
    });
    return counts;
}

} // namespace batten::io::osm
