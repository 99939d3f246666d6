#include "io/osm/osm_file.h"

#include "io/import/xml_text.h"
#include "io/text.h"
#include "model/base/error.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace batten::io::osm {
namespace {

class Parser {
public:
    Parser(std::string_view text, const Progress& progress)
        : xml_(text), size_(double(text.size())), progress_(progress) {}

    File run() && {
        int depth = 0;
        while (xml_.next()) {
            const QXmlStreamReader& token = xml_.token();
            if (token.isStartElement()) {
                report(progress_, std::min(double(token.characterOffset()) / size_, 1.0));
                attributes_ = token.attributes();
                start(token.qualifiedName(), ++depth);
            } else if (token.isEndElement() && --depth == 1) {
                finishWay();
                inRemark_ = false;
            } else if (token.isCharacters() && inRemark_) {
                file_.remark += token.text().toString().toStdString();
            }
        }
        return std::move(file_);
    }

private:
    QStringView value(const char* name) const { return attributes_.value(QLatin1String(name)); }
    std::string text(const char* name) const { return value(name).toString().toStdString(); }

    void start(QStringView name, int depth) {
        if (depth == 1 && name == u"osmChange")
            xml_.fail(Text::tr("this is a list of changes to a map, and not the map itself"));
        if (depth == 1 && name != u"osm")
            xml_.fail(Text::tr("this is not OpenStreetMap XML, since it starts with {0} and not \"osm\"",
                               excerpt(name.toString().toStdString())));
        if (depth == 2 && value("action") != u"delete" && value("visible") != u"false") {
            if (name == u"node") {
                const std::size_t node = indexOf(idIn("id"));
                // A file that lists only ids may give the places elsewhere.
                if (const std::optional<GeoPlace> place = placeGiven())
                    file_.nodes[node].place = place;
            } else if (name == u"way") {
                wayId_ = value("id").isEmpty() ? std::nullopt : std::optional(idIn("id"));
                way_.emplace();
            }
            file_.relations += name == u"relation" ? 1 : 0;
            inRemark_ = name == u"remark";
        } else if (depth == 3 && way_ && name == u"nd") {
            addNodeToWay();
        } else if (depth == 3 && way_ && name == u"tag") {
            way_->tags.add(text("k"), std::string(trimmed(text("v"))));
        }
    }

    std::int64_t idIn(const char* name) const {
        bool isWhole = false;
        const std::int64_t id = value(name).toLongLong(&isWhole);
        if (!isWhole)
            xml_.fail(Text::tr("\"{0}\" should be a whole number, and is {1}", name, excerpt(text(name))));
        return id;
    }

    std::optional<GeoPlace> placeGiven() const {
        if (value("lat").isNull() && value("lon").isNull())
            return std::nullopt;
        const auto degrees = [&](const char* name) {
            bool isNumber = false;
            const double number = value(name).toDouble(&isNumber);
            if (!isNumber)
                throw Error(Text::tr("\"{0}\" should be a number of degrees, and is {1}", name, excerpt(text(name))));
            return number;
        };
        try {
            const double latitude = degrees("lat");
            return checkedPlace(latitude, degrees("lon"));
        } catch (const Error& error) {
            xml_.fail(error.what());
        }
    }

    template <typename Indices>
    std::size_t indexIn(Indices& indices, const typename Indices::key_type& key, std::int64_t id) {
        const auto [entry, isNew] = indices.try_emplace(key, file_.nodes.size());
        if (isNew)
            file_.nodes.push_back({id});
        return entry->second;
    }
    std::size_t indexOf(std::int64_t id) { return indexIn(nodesById_, id, id); }

    /// With `out tags geom`, Overpass gives places without ids, and nothing at all beyond the area that was asked for.
    void addNodeToWay() {
        const std::optional<GeoPlace> place = placeGiven();
        const GeoPlace key = place.value_or(GeoPlace{infinity, 0});
        const std::size_t node =
            value("ref").isNull() ? indexIn(nodesByPlace_, {key.latitude, key.longitude}, 0) : indexOf(idIn("ref"));
        if (place)
            file_.nodes[node].place = place;
        way_->nodes.push_back(node);
    }

    /// A query of several parts may list a way twice, once with its tags and once with its nodes.
    void finishWay() {
        if (!way_)
            return;
        const std::size_t index =
            wayId_ ? waysById_.try_emplace(*wayId_, file_.ways.size()).first->second : file_.ways.size();
        Way& way = index == file_.ways.size() ? file_.ways.emplace_back() : file_.ways[index];
        if (!way_->nodes.empty())
            way.nodes = std::move(way_->nodes);
        if (!way_->tags.empty())
            way.tags = std::move(way_->tags);
        way_.reset();
    }

    XmlText xml_;
    double size_;
    const Progress& progress_;
    QXmlStreamAttributes attributes_;
    File file_;
    std::unordered_map<std::int64_t, std::size_t> nodesById_;
    std::map<std::pair<double, double>, std::size_t> nodesByPlace_;
    std::unordered_map<std::int64_t, std::size_t> waysById_;
    std::optional<Way> way_; ///< The one that is being read.
    std::optional<std::int64_t> wayId_;
    bool inRemark_ = false;
};

} // namespace

std::string_view Tags::operator[](std::string_view key) const {
    for (const auto& [own, value] : tags_) {
        if (own == key)
            return value;
    }
    return {};
}

bool Tags::says(std::string_view key) const {
    const std::string_view value = (*this)[key];
    return !value.empty() && value != "no";
}

File parse(std::string_view text, const Progress& progress) {
    return Parser(text, progress).run();
}

} // namespace batten::io::osm
