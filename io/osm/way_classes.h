#pragma once

#include "io/osm/osm_file.h"

#include <set>

namespace batten::io::osm {

enum class Family : std::uint8_t { Road, Path, Rail };

/// What is built along a way. `Usual` is a street in town, and a country road elsewhere.
enum class Style : std::uint8_t { Usual, Country, Street, Service, Dirt, Race, Footway, Cycleway, Railway, Tramway };

/// A value of the key `highway` or `railway`, and what is assumed where a way's other tags are silent.
struct WayClass {
    std::string name; ///< Without "_link".
    Family family = Family::Road;
    Style style = Style::Usual;
    double width = 3;        ///< Metres: of one lane of a road, or of a whole path.
    double kerbRadius = 0.5; ///< Metres.
    bool isMarked = false;   ///< It has lines between its lanes.
    bool isUsual = true;     ///< False for what is only taken if it is named, such as a proposed road.
};

/// None, one, or two for a street that has tram lines in it.
std::vector<WayClass> classesOf(const Way& way);
/// True for the outline of a square, a platform or the like.
bool isArea(const Way& way);

/// In a list of classes, it stands for none.
inline constexpr std::string_view noClasses = "none";

/// `ImportOptions::classes`, understood.
class ClassChoice {
public:
    explicit ClassChoice(std::string_view list);

    bool takes(const WayClass& wayClass) const;
    /// Throws an Error for a name that is neither a common class nor one of the file's.
    void requireKnown(const File& file) const;

private:
    std::set<std::string> names_;
};

struct ClassCount {
    WayClass wayClass;
    std::size_t ways = 0;
};

/// The classes of a file's ways, areas apart, by family and from the largest roads down.
std::vector<ClassCount> countClasses(const File& file);

} // namespace batten::io::osm
