// batten-drag-bench DOCUMENT ROW...: times frames of the real window, and prints JSON. A row may be named again for
// another round.
//
//   empty               The cursor moves over an empty document.
//   near, whole, orbit  The document's first spline gets a road, with the GPU preview on. Its middle point is dragged,
//                       close up or with all of the curve in view, or the view turns. "lit-near" and so on are the
//                       same in daylight.
//   list, idle          Its points are scrolled, or nothing happens.
//   mesh, town-mesh     The first junction is dragged, and each move is timed until its meshes and earthworks are on
//                       screen: in the document as it is, or in a town of ten copies of it.

#include "app/build/live_build.h"
#include "app/features.h"
#include "app/terrain/live_terrain.h"
#include "app/widgets/theme.h"
#include "app/workbench/workbench.h"
#include "bench/drag/tiling.h"
#include "io/load.h"
#include "model/build/presets.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QOpenGLFunctions>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>

#include <algorithm>
#include <clocale>
#include <ctime>
#include <map>

namespace batten::bench {
namespace {

constexpr int framesInARound = 40;
constexpr int meshesInARound = 10;

double processorMilliseconds() {
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

/// The share of a core that the whole process takes while the window is left alone.
double useWhileLeft(int milliseconds) {
    const double start = processorMilliseconds();
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
    return (processorMilliseconds() - start) / milliseconds;
}

struct Timings {
    std::vector<double> elapsed; ///< Milliseconds for each frame.
    double processor = 0;        ///< Milliseconds for all of them, on every thread.
    int meshes = 0;              ///< How many times new ones arrived.
};

class DragTrial {
public:
    explicit DragTrial(Scene scene) : scene_(std::move(scene)), viewport_(workbench_.viewport()) {
        app::installFeatures(workbench_);
        workbench_.show();
        workbench_.findChild<QDockWidget*>("gpu")->show();
        QObject::connect(&viewport_, &Viewport::frameSwapped, &workbench_, [this] { ++framesDrawn_; });
    }

    void run(const std::string& row) {
        const bool isLit = row.starts_with("lit-");
        const std::string kind = row.substr(isLit ? 4 : 0);
        row_ = row;
        viewport_.options().shading = isLit ? Shading::Daylight : Shading::Solid;
        if (kind == "empty") {
            workbench_.tabs().setCurrentIndex(0);
            settle();
            timeFrames(framesInARound, [&](int frame) { send(QEvent::MouseMove, Vec2(100 + frame), Qt::NoButton); });
        } else if (kind == "mesh") {
            showTab("stage", [&] { return scene_; });
            dragJunction();
        } else if (kind == "town-mesh") {
            showTab("town", [&] { return tiled(scene_, 5, 2, folder_.filePath("town.r16")); });
            dragJunction();
        } else {
            showTab("road", [&] { return withRoad(scene_); });
            runOnRoad(kind);
        }
    }

    void print() {
        fmt::print("{{\"idle\": {}", idle_);
        for (auto& [name, timings] : timings_) {
            std::vector<double>& times = timings.elapsed;
            std::ranges::sort(times);
            fmt::print(R"(, "{}": {{"median": {:.2f}, "slow": {:.2f}, "processor": {:.2f}, "meshes": {:.2f}}})", name,
                       times[times.size() / 2], times[times.size() * 19 / 20], timings.processor / double(times.size()),
                       timings.meshes / double(times.size()));
        }
        fmt::print("}}\n");
    }

private:
    static Scene withRoad(Scene scene) {
        SceneSpline& spline = scene.splines.at(0);
        spline.parts = retiredPresets().front().parts;
        spline.sendToGpu = true;
        spline.autoTangents = AutoTangents::Fair;
        return scene;
    }

    Document& document() const { return workbench_.document(); }

    /// Waits for the workers and for the picture, so that the road and the table are on show.
    void settle() {
        viewport_.settle();
        viewport_.update();
        for (int waits = 0; waits < 600 && useWhileLeft(200) > 0.02;)
            ++waits;
    }

    void showTab(const std::string& name, const std::function<Scene()>& make) {
        if (const auto [tab, isNew] = tabs_.try_emplace(name, workbench_.tabs().count()); !isNew) {
            workbench_.tabs().setCurrentIndex(tab->second);
            return;
        }
        workbench_.tabs().add({std::make_unique<Document>(make()), QString::fromStdString(name)});
        QObject::connect(&app::LiveBuild::of(document()), &app::LiveBuild::ready, &workbench_, [this] { ++meshes_; });
    }

    void send(QEvent::Type type, const Vec2& pixel, Qt::MouseButtons held) {
        const QPointF local(pixel.x, pixel.y);
        QMouseEvent event(type, local, viewport_.mapToGlobal(local),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        QCoreApplication::sendEvent(&viewport_, &event);
    }

    void frameAround(const PointRef& point) {
        const Vec3 place = document().worldPosition(point);
        viewport_.frame({place - 40.0, place + 40.0});
    }

    void runOnRoad(const std::string& kind) {
        const SceneSpline& spline = document().scene().splines.front();
        const PointRef middle{spline.id, spline.points.size() / 2};
        if (kind == "near")
            frameAround(middle);
        else
            viewport_.frameAll();
        if (kind == "near" || kind == "whole")
            return drag(middle, framesInARound, [] {});
        settle();
        if (kind == "orbit") {
            orbit();
        } else if (kind == "list") {
            QScrollBar* bar = workbench_.findChild<QTableView*>("points")->verticalScrollBar();
            timeFrames(framesInARound, [&](int frame) { bar->setValue(bar->maximum() / framesInARound * frame); });
        } else if (kind == "idle") {
            idle_ = useWhileLeft(1000);
        } else {
            throw Error("there is no row " + row_);
        }
    }

    void dragJunction() {
        const SceneSpline& spline = document().scene().splines.at(0);
        const PointRef point{spline.id, spline.ties.at(0).point};
        frameAround(point);
        drag(point, meshesInARound, [&] {
            const int before = meshes_;
            const QDeadlineTimer patience(30'000);
            QTimer waker;
            waker.start(1000);
            while (meshes_ == before || app::LiveBuild::of(document()).isBusy() ||
                   !app::LiveTerrain::of(document()).isCurrent()) {
                if (patience.hasExpired())
                    throw Error("the meshes did not follow the drag");
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            // A large draft takes several frames. Motion holds back the refining that would follow it.
            viewport_.showMotion();
            for (int drawn = -1; std::exchange(drawn, framesDrawn_) != framesDrawn_;)
                QCoreApplication::processEvents();
        });
    }

    void drag(const PointRef& point, int frames, const std::function<void()>& afterMove) {
        document().select(Selection::ofPoint(point));
        settle();
        const Vec2 start = viewport_.camera().project(document().worldPosition(point)).value();
        const std::uint64_t before = document().revision();
        send(QEvent::MouseButtonPress, start, Qt::LeftButton);
        timeFrames(frames, [&](int frame) {
            send(QEvent::MouseMove, start + Vec2(6, -frame), Qt::LeftButton);
            afterMove();
        });
        if (document().revision() == before)
            throw Error("the drag moved nothing");
        viewport_.cancelGesture();
        send(QEvent::MouseButtonRelease, start, Qt::NoButton);
    }

    void orbit() {
        const Camera before = viewport_.camera();
        timeFrames(framesInARound, [&](int frame) {
            Camera camera = before;
            camera.orbit({frame + 1, 0});
            viewport_.setCamera(camera);
            viewport_.showMotion();
        });
        viewport_.setCamera(before);
    }

    /// A frame runs from the input until the panels and the picture are done.
    void timeFrames(int count, const std::function<void(int)>& input) {
        Timings& timings = timings_[row_];
        timings.processor -= processorMilliseconds();
        timings.meshes -= meshes_;
        for (int frame = 0; frame < count; ++frame) {
            QElapsedTimer timer;
            timer.start();
            input(frame);
            QCoreApplication::processEvents();
            viewport_.makeCurrent();
            viewport_.context()->functions()->glFinish();
            timings.elapsed.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
        timings.processor += processorMilliseconds();
        timings.meshes += meshes_;
    }

    Scene scene_;
    QTemporaryDir folder_;
    std::map<std::string, int> tabs_;
    std::string row_;
    std::map<std::string, Timings> timings_;
    int meshes_ = 0;
    int framesDrawn_ = 0;
    double idle_ = 0;
    app::Workbench workbench_;
    Viewport& viewport_;
};

} // namespace
} // namespace batten::bench

int main(int argc, char** argv) {
    using namespace batten;
    Viewport::requestFormat();
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    app::applyTheme();
    try {
        const QStringList words = QCoreApplication::arguments();
        bench::DragTrial trial(io::load(words.value(1)).scene);
        for (const QString& row : words.mid(2))
            trial.run(row.toStdString());
        trial.print();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
