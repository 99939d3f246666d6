#include "bench/growth/rows.h"
#include "io/load.h"
#include "io/save.h"

#include <fmt/format.h>

#include <bit>

namespace batten::bench {
namespace {

using FileMaker = std::function<std::string(const Scene&, const QString& path)>;

/// Degrees east and north, for a place on flat land by the equator.
Vec2 degreesOf(const Point& point) {
    return Vec2(point.position.x, -point.position.z) / 111'000.0;
}

/// Text that has something before and after each spline, and `point` between. Those two may have `{0}`, its id. This
/// has the id, x, y, z, longitude, latitude, and the point's number in the file, from `{0}` to `{6}`.
struct Pattern {
    const char* head = "";
    const char* before = "";
    const char* point = "";
    const char* after = "";
    const char* tail = "";
    const char* betweenPoints = "";
    const char* betweenSplines = "";

    std::string operator()(const Scene& scene, const QString& /*path*/ = {}) const {
        std::string text = head;
        std::size_t number = 0;
        for (const SceneSpline& spline : scene.splines) {
            text += (number > 0 ? betweenSplines : "") + fmt::format(fmt::runtime(before), spline.id);
            for (const Point& each : spline.points) {
                const Vec3& at = each.position;
                text += (&each != spline.points.data() ? betweenPoints : "") +
                        fmt::format(fmt::runtime(point), spline.id, at.x, at.y, at.z, degreesOf(each).x,
                                    degreesOf(each).y, ++number);
            }
            text += fmt::format(fmt::runtime(after), spline.id);
        }
        return text + tail;
    }
};

FileMaker writtenAs(const QString& extension, io::Content content, const io::ExportOptions& options = {}) {
    return [=](const Scene& scene, const QString& path) {
        io::save(scene, path, *io::findWriter(extension, content, options.engine), options);
        return io::readFile(path);
    };
}

/// Without its document it is read as another program's would be.
std::string foreignGlb(const Scene& scene, const QString& path) {
    std::string bytes = writtenAs("glb", io::Content::Curves, {.density = TableDensity{2}})(scene, path);
    return bytes.replace(bytes.find("\"document\""), 10, "\"whatever\"");
}

std::string osmOf(const Scene& scene, const QString& /*path*/) {
    return Pattern{.head = "<osm version=\"0.6\">\n",
                   .point = "<node id=\"{6}\" lat=\"{5:.7f}\" lon=\"{4:.7f}\"/>\n"}(scene) +
           Pattern{"", "<way id=\"{0}\">", "<nd ref=\"{6}\"/>", "<tag k=\"highway\" v=\"residential\"/></way>\n",
                   "</osm>\n"}(scene);
}

std::string textDxfOf(const Scene& scene, const QString& /*path*/) {
    std::string text = "0\nSECTION\n2\nENTITIES\n";
    for (const SceneSpline& spline : scene.splines) {
        for (std::size_t i = 1; i < spline.points.size(); ++i) {
            const Vec3& from = spline.points[i - 1].position;
            const Vec3& to = spline.points[i].position;
            text += fmt::format("0\nLINE\n8\nRoads\n10\n{}\n20\n{}\n11\n{}\n21\n{}\n", from.x, from.z, to.x, to.z);
        }
    }
    return text + "0\nENDSEC\n0\nEOF\n";
}

std::string binaryDxfOf(const Scene& scene, const QString& path) {
    std::string bytes("AutoCAD Binary DXF\r\n\x1a\0", 22);
    const QList<QByteArray> lines = QByteArray::fromStdString(textDxfOf(scene, path)).split('\n');
    for (qsizetype i = 0; i + 1 < lines.size(); i += 2) {
        const int code = lines[i].toInt();
        bytes += {char(code), '\0'};
        if (code < 10)
            bytes += lines[i + 1].toStdString() + '\0';
        else
            bytes.append(std::bit_cast<std::array<char, 8>>(lines[i + 1].toDouble()).data(), 8);
    }
    return bytes;
}

std::string colladaOf(const Scene& scene, const QString& /*path*/) {
    std::string geometries;
    for (const SceneSpline& spline : scene.splines) {
        const std::size_t count = spline.points.size();
        std::string numbers;
        std::string lines;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3& at = spline.points[i].position;
            numbers += fmt::format("{} {} {} ", at.x, at.y, at.z);
            lines += i > 0 ? fmt::format("{} {} ", i - 1, i) : "";
        }
        geometries += fmt::format(
            R"(<geometry id="g{0}"><mesh><source id="s{0}"><float_array id="f{0}" count="{1}">{2}</float_array>)"
            R"(<technique_common><accessor source="#f{0}" count="{3}" stride="3"><param name="X" type="float"/>)"
            R"(<param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>)"
            R"(<vertices id="v{0}"><input semantic="POSITION" source="#s{0}"/></vertices><lines count="{4}">)"
            R"(<input semantic="VERTEX" source="#v{0}" offset="0"/><p>{5}</p></lines></mesh></geometry>)",
            spline.id, 3 * count, numbers, count, count - 1, lines);
    }
    return R"(<COLLADA version="1.4.1"><library_geometries>)" + geometries +
           Pattern{.head = R"(</library_geometries><library_visual_scenes><visual_scene id="all">)",
                   .before = R"(<node id="n{0}"><instance_geometry url="#g{0}"/></node>)",
                   .tail = R"(</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#all"/>)"
                           "</scene></COLLADA>"}(scene);
}

/// A rule for each shape, of every kind that drawing programs write.
std::string styledSvgOf(const Scene& scene, const QString& /*path*/) {
    return Pattern{.head = "<svg><style>",
                   .before = ".c{0}.all, #g{0} > path, [data-n='{0}'], g:nth-child({0}) path {{ display: inline }}\n"
                             "path {{ visibility: visible }}\n"}(scene) +
           Pattern{"</style>", R"(<g id="g{0}"><path class="c{0} all" data-n="{0}" d="M)", " {1} {3}", "\"/></g>\n",
                   "</svg>"}(scene);
}

struct ReaderCase {
    std::string name;
    QString extension;
    FileMaker make;
    std::size_t points = 40'000;
    bool holdsMany = true;
};

std::vector<ReaderCase> readerCases() {
    constexpr auto curves = io::Content::Curves;
    constexpr auto table = io::Content::Table;
    const io::ExportOptions sparse{.density = TableDensity{4}};
    return {
        {"batten", "batten", writtenAs("batten", curves), 20'000},
        {"point-list", "csv", Pattern{"curve,x,y,z\n", "", "{0},{1},{2},{3}\n"}},
        {"json-points", "json", Pattern{"[", "[", "[{1},{2},{3}]", "]", "]", ",", ","}},
        {"obj", "obj", Pattern{.before = "o p{0}\nv 0 0 -{0}\n", .point = "v {1} {2} {3}\nl -2 -1\n"}},
        {"glb", "glb", foreignGlb, 8000},
        {"dae", "dae", colladaOf, 8000},
        {"svg", "svg", Pattern{"<svg>", "<path d=\"M", " {1} {3}", "\"/>\n", "</svg>"}},
        {"svg-style-rules", "svg", styledSvgOf, 20'000},
        {"tscn", "tscn",
         [](const Scene& scene, const QString&) {
             return Pattern{"[gd_scene format=3]\n",
                            "[sub_resource type=\"Curve3D\" id=\"c{0}\"]\n_data = {{\"points\": PackedVector3Array(",
                            "0, 0, 0, 0, 0, 0, {1}, {2}, {3}",
                            ")}}\n",
                            "[node name=\"All\" type=\"Node3D\"]\n",
                            ", "}(scene) +
                    Pattern{.before =
                                "[node name=\"p{0}\" type=\"Path3D\" parent=\".\"]\ncurve = SubResource(\"c{0}\")\n"}(
                        scene);
         },
         800},
        {"btable", "btable", writtenAs("btable", table, sparse), 8000},
        {"json-table", "json", writtenAs("json", table, sparse), 4000},
        {"csv-table", "csv", writtenAs("csv", table, sparse), 4000},
        {"exr-table", "exr", writtenAs("exr", table, sparse), 4000},
        {"gpx", "gpx",
         Pattern{"<gpx>", "<trk><trkseg>", R"(<trkpt lon="{4:.7f}" lat="{5:.7f}"><ele>{2}</ele></trkpt>)",
                 "</trkseg></trk>\n", "</gpx>"},
         20'000},
        {"geojson", "geojson",
         Pattern{R"({"type": "FeatureCollection", "features": [)",
                 R"({{"type": "Feature", "geometry": {{"type": "LineString", "coordinates": [)", "[{4},{5}]", "]}}}}",
                 "]}", ",", ","},
         20'000},
        {"kml", "kml",
         Pattern{"<kml><Document>", "<Placemark><LineString><coordinates>", "{4:.7f},{5:.7f},{2} ",
                 "</coordinates></LineString></Placemark>\n", "</Document></kml>"},
         20'000},
        {"latitude-list", "csv", Pattern{"curve,latitude,longitude\n", "", "{0},{5:.7f},{4:.7f}\n"}, 20'000},
        {"osm", "osm", osmOf, 8000},
        {"dxf", "dxf", textDxfOf, 20'000},
        {"dxf-binary", "dxf", binaryDxfOf, 20'000},
        {"usda", "usda", writtenAs("usda", curves), 8000},
        {"nolimits", "csv", writtenAs("csv", curves, {.engine = io::Engine::NoLimits}), 1000, false}};
}

} // namespace

std::vector<GrowthRow> readerRows() {
    std::vector<GrowthRow> rows;
    for (const ReaderCase& reader : readerCases()) {
        for (const bool many : {true, false}) {
            const auto prepare = [reader, many](std::size_t size, const QDir& folder) -> Work {
                const QString path = folder.filePath("read." + reader.extension);
                const Scene scene = many ? manySplines(size) : sceneWith({longRoad(size)});
                const io::ImportOptions options{.splitBy = reader.name.ends_with("list") ? "curve" : ""};
                return [path, options, bytes = reader.make(scene, path),
                        count = scene.splines.size()](const Progress& progress) {
                    if (io::loadBytes(path, bytes, options, progress).scene.splines.size() != count)
                        throw Error("the file did not give its curves");
                };
            };
            if (many ? reader.holdsMany : reader.name != "svg-style-rules") {
                rows.push_back({"read/" + reader.name + (many ? "/many" : "/long"), reader.points / (many ? 4 : 1),
                                many ? "curves" : "points", prepare, true, reader.extension == "dae"});
            }
        }
    }
    return rows;
}

} // namespace batten::bench
