#include "io/import/other_formats.h"

#include "io/usd/usd_format.h"
#include "model/base/error.h"

#include <QStringList>

namespace batten::io {

std::string adviceForExtension(const QString& extension) {
    const auto isOneOf = [&](const QString& list) { return list.split(' ').contains(extension, Qt::CaseInsensitive); };
    if (isOneOf("blend"))
        return Text::tr("Export its curves with Batten's Blender add-on, or as OBJ");
    if (isOneOf("res scn"))
        return Text::tr("Save it from Godot as .tres or .tscn");
    if (isOneOf("svgz ai eps pdf cdr afdesign fig sketch"))
        return Text::tr("Save the drawing as plain SVG");
    if (isOneOf("dwg dwt dwf dgn"))
        return Text::tr("Save the drawing as DXF from the CAD program");
    if (isOneOf("nl2park nl2pkg nl2elem nltrack"))
        return Text::tr("Export the track spline from NoLimits 2 as CSV");
    if (isOneOf("xls xlsx xlsm ods numbers"))
        return Text::tr("Save the sheet as CSV");
    if (isOneOf("kmz"))
        return Text::tr("Unzip it and open the .kml inside, or save it from Google Earth as KML");
    if (isOneOf("shp gpkg topojson"))
        return Text::tr("Save it from a mapping program as GeoJSON");
    if (isOneOf("pbf o5m"))
        return Text::tr("Cut out the area that you need and save it as .osm, with osmium or JOSM");
    if (isOneOf("bz2 gz xz zip 7z"))
        return Text::tr("Unpack it first");
    if (isOneOf("fit tcx nmea"))
        return Text::tr("Convert the recording to GPX");
    if (isOneOf("usdc usdz"))
        return usdConversionAdvice();
    if (isOneOf("max ma mb c4d hip hipnc 3dm skp abc"))
        return Text::tr("Export its curves as OBJ, or a camera's path as glTF or FBX");
    return {};
}

} // namespace batten::io
