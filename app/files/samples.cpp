#include "app/files/samples.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <map>

namespace batten::app {
namespace {

class Samples {
    Q_DECLARE_TR_FUNCTIONS(Samples)
};

} // namespace

QString Sample::name() const {
    return QFileInfo(file).completeBaseName();
}

QString Sample::picture() const {
    return ":/pictures/" + QFileInfo(file).dir().dirName() + '/' + name() + ".jpg";
}

std::vector<Sample> templateSamples() {
    return {{":/templates/Road.batten", Samples::tr("Road"), Samples::tr("A winding country road")},
            {":/templates/Coaster.batten", Samples::tr("Coaster"), Samples::tr("A small circuit that coasts")},
            {":/templates/Shot.batten", Samples::tr("Camera shot"), Samples::tr("Half round a sculpture")},
            {":/templates/Path.batten", Samples::tr("2D path"), Samples::tr("In pixels, for a 2D game")}};
}

std::vector<Sample> exampleSamples() {
    const std::map<QString, std::pair<QString, QString>> described{
        {"Circuit", {Samples::tr("Circuit"), Samples::tr("A track with a grandstand")}},
        {"Coaster", {Samples::tr("Coaster"), Samples::tr("A lift, a loop and a corkscrew")}},
        {"Crossing", {Samples::tr("Crossing"), Samples::tr("Road, railway and river")}},
        {"Fence", {Samples::tr("Fence"), Samples::tr("Posts, rails and corners")}},
        {"Minecart", {Samples::tr("Minecart"), Samples::tr("Rails and sleepers")}},
        {"Raceway", {Samples::tr("Raceway"), Samples::tr("Kerbs, bank and a flyover")}},
        {"Rally", {Samples::tr("Rally stage"), Samples::tr("Hairpins, ready to drive")}},
        {"Statue", {Samples::tr("Statue"), Samples::tr("A shot with a zoom")}}};
    std::vector<Sample> samples;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.batten"})) {
        Sample& sample = samples.emplace_back(Sample{file.filePath(), file.completeBaseName()});
        if (const auto found = described.find(sample.name()); found != described.end())
            std::tie(sample.title, sample.summary) = found->second;
        if (sample.name() == "Rally") {
            sample.outlook = {.eye = {-10, 160, 370}, .target = {195, 22, 50}};
            std::rotate(samples.begin(), samples.end() - 1, samples.end());
        }
    }
    return samples;
}

} // namespace batten::app
