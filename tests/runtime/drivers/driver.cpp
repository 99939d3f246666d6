// Obeys commands.txt with the C++ reader; see reader_session.h.

#include "resources/runtime/cpp/batten_table.hpp"

#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using namespace batten::runtime;

void load(Table& table, const std::string& path) {
    if (table.loadFile(path))
        std::cout << table.splines.size() << ' ' << table.upAxis << ' ' << table.leftHanded << ' '
                  << table.unitsPerMetre;
    else
        std::cout << "error " << table.error;
}

std::string fromHex(const std::string& hex) {
    std::string text;
    for (std::size_t i = 0; i < hex.size(); i += 2)
        text += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
    return text;
}

void printHex(const std::string& text) {
    for (const unsigned char byte : text)
        std::printf("%02x", byte);
}

void find(const Table& table, const std::string& hex) {
    const Spline* spline = table.find(fromHex(hex));
    if (!spline) {
        std::cout << "none";
        return;
    }
    std::printf("%u %d %.0f %zu ", spline->id, spline->closed, std::floor(spline->length), spline->sampleCount());
    printHex(spline->name);
}

void sample(const Table& table, const std::string& by, const std::string& numbers) {
    std::size_t index = 0;
    Vec3 n;
    std::istringstream(numbers) >> index >> n.x >> n.y >> n.z;
    const Spline& spline = table.splines[index];
    const Frame f = by == "distance" ? spline.atDistance(n.x, n.y == 1)
                    : by == "alpha"  ? spline.atAlpha(n.x, n.y == 1)
                                     : spline.nearest(n);
    for (const Vec3& v : {f.position, f.tangent, f.up, f.right, f.scale})
        std::printf("%.9g %.9g %.9g ", v.x, v.y, v.z);
    std::printf("%.9g %.9g %.9g %.9g %.9g", f.roll, f.key, f.distance, f.alpha, f.gap);
}

void printQuoted(const std::string& text) {
    std::printf("\"");
    printHex(text);
    std::printf("\"");
}

void printValue(const JsonText& value) {
    const char kind = value.text.front();
    if (kind == '"') {
        printQuoted(value.string());
    } else if (kind == '{' || kind == '[') {
        const std::vector<std::string> keys = value.keys();
        const std::vector<JsonText> items = value.items();
        std::printf("%c", kind);
        for (std::size_t i = 0; i < items.size(); ++i) {
            std::printf("%s", i > 0 ? "," : "");
            if (kind == '{') {
                printQuoted(keys[i]);
                std::printf(":");
            }
            printValue(kind == '{' ? value[keys[i]] : items[i]);
        }
        std::printf("%c", kind == '{' ? '}' : ']');
    } else if (value.isNull() || kind == 't' || kind == 'f') {
        std::printf("%s", value.isNull() ? "null" : value.boolean() ? "true" : "false");
    } else {
        std::printf("%.17g", value.number());
    }
}

void places(const Table& table, const std::string& verb, const std::string& rest) {
    std::size_t index = 0;
    double from = 0;
    std::string last;
    std::istringstream(rest) >> index >> from >> last;
    const Spline& spline = table.splines[index];
    if (verb == "channel") {
        std::printf("%.9g", spline.channel(fromHex(last), from, -1));
    } else if (verb == "between") {
        for (const Marker& marker : spline.markersBetween(from, std::stod(last)))
            std::cout << marker.name << ' ';
    } else {
        std::printf("[%.17g", spline.length);
        for (const std::string& name : spline.channelNames) {
            std::printf(",");
            printQuoted(name);
        }
        for (const Marker& marker : spline.markers) {
            std::printf(",[");
            printQuoted(marker.name);
            std::printf(",%.17g,", marker.distance);
            printValue(marker.value);
            std::printf("]");
        }
        std::printf("]");
    }
}

void print(std::initializer_list<double> numbers, std::initializer_list<Vec3> vectors = {}) {
    for (const double number : numbers)
        std::printf("%.12g ", number);
    for (const Vec3& v : vectors)
        print({v.x, v.y, v.z});
}

void junctions(const Table& table) {
    for (const Junction& junction : table.junctions) {
        std::cout << junction.name << ' ' << junction.kind << ' ';
        print({}, {junction.position});
        for (const Arm& arm : junction.arms)
            print({double(arm.spline), arm.distance, double(arm.reversed)});
    }
}

void route(const Table& table, const std::string& rest) {
    std::uint32_t from = 0, to = 0;
    double start = 0, goal = 0, along = 0, rounding = 0;
    std::istringstream(rest) >> from >> start >> to >> goal >> along >> rounding;
    const std::optional<Route> found = table.route(*table.findId(from), start, *table.findId(to), goal);
    if (!found) {
        std::cout << "none";
        return;
    }
    const Frame f = found->atDistance(along, rounding);
    print({found->length}, {f.position, f.tangent, f.up, f.right});
    for (const Leg& leg : found->legs) {
        print({double(leg.spline->id), leg.from, leg.to});
        std::cout << (leg.junction ? leg.junction->name : "-") << ' ';
    }
}

void atTime(const Table& table, const std::string& rest) {
    std::size_t index = 0;
    double time = 0;
    bool wrap = false;
    std::istringstream(rest) >> index >> time >> wrap;
    const Frame f = table.splines[index].atTime(time, wrap);
    print({table.splines[index].duration, f.time, f.speed}, {f.position, f.look, f.lookUp});
    print({f.fov});
}

} // namespace

int main() {
    Table table;
    std::ifstream commands("commands.txt");
    for (std::string verb, rest; std::getline(commands, verb, '\t') && std::getline(commands, rest);) {
        std::cout << "> ";
        if (verb == "load")
            load(table, rest);
        else if (verb == "find")
            find(table, rest);
        else if (verb == "channel" || verb == "between" || verb == "places")
            places(table, verb, rest);
        else if (verb == "junctions")
            junctions(table);
        else if (verb == "route")
            route(table, rest);
        else if (verb == "time")
            atTime(table, rest);
        else
            sample(table, verb, rest);
        std::cout << '\n';
    }
}
