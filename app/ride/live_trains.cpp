#include "app/ride/live_trains.h"

#include "app/files/file_watch.h"
#include "app/ride/ride.h"
#include "app/widgets/texts.h"
#include "app/workbench/background_job.h"
#include "app/workbench/workbench.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "viewport/stage/cars.h"
#include "viewport/viewport.h"

namespace batten::app {
namespace {

class LiveTrains : public QObject {
public:
    explicit LiveTrains(Ride& ride) : QObject(&ride), ride_(ride) {
        Workbench& workbench = ride.workbench();
        workbench.viewport().options().stage.emplace_back([this](const PixelSize&, Stage& stage) { addTo(stage); });
        connect(&workbench, &Workbench::refreshed, this, &LiveTrains::refresh);
        connect(&workbench, &Workbench::documentSwitched, this, [this] {
            job_.abandon();
            cars_.clear();
        });
        connect(&ride, &Ride::changed, this, [this] {
            if (ride_.isPlaying() && !cars_.empty())
                ride_.workbench().viewport().showMotion();
        });
    }

private:
    struct Car {
        Train train;
        std::string folder;
        bool isStale = false;
        Drawable drawable;
        std::string fault;
    };

    const Train* trainOf(SplineId id) const {
        const SceneSpline* spline = ride_.document().find(id);
        return spline && hasRider(*spline) && spline->motion && spline->motion->train ? &*spline->motion->train
                                                                                      : nullptr;
    }

    void addTo(Stage& stage) const {
        const double time = cars_.empty() ? 0 : ride_.time();
        for (const auto& [id, car] : cars_) {
            if (trainOf(id))
                addCars(stage, car.drawable, *ride_.riderOf(id), time);
        }
    }

    std::map<SplineId, Car> staleCars() const {
        const Scene& scene = ride_.document().scene();
        std::map<SplineId, Car> stale;
        for (const SceneSpline& spline : scene.splines) {
            const Train* train = spline.motion ? trainOf(spline.id) : nullptr;
            const auto car = train ? cars_.find(spline.id) : cars_.end();
            if (train && (car == cars_.end() || car->second.isStale || car->second.train != *train ||
                          car->second.folder != scene.settings.folder.path))
                stale[spline.id] = {*train, scene.settings.folder.path};
        }
        return stale;
    }

    void refresh() {
        std::erase_if(cars_, [this](const auto& entry) { return !trainOf(entry.first); });
        if (!staleCars().empty())
            job_.request();
    }

    BackgroundJob::Work nextJob() {
        return [this, cars = staleCars(), settings = ride_.document().scene().settings](const Progress& progress) {
            std::map<SplineId, Car> made = cars;
            for (auto& [id, car] : made)
                car.drawable = drawableCar(car.train, io::assetsOf(settings, progress), car.fault);
            return [this, made] { take(made); };
        };
    }

    void take(const std::map<SplineId, Car>& made) {
        for (const auto& [id, car] : made) {
            if (const Car before = std::exchange(cars_[id], car); !car.fault.empty() && car.fault != before.fault) {
                ride_.workbench().showErrorWhile(asSentence(car.fault), [this, spline = id, fault = car.fault] {
                    return trainOf(spline) && cars_.contains(spline) && cars_.at(spline).fault == fault;
                });
            }
        }
        QStringList files;
        for (const auto& [id, car] : cars_) {
            if (!car.train.model.empty() && !isBuiltInModel(car.train.model))
                files << io::assetFile({car.folder}, car.train.model);
        }
        files_.watch(files);
        ride_.workbench().viewport().update();
        Q_EMIT ride_.workbench().refreshed();
    }

    Ride& ride_;
    std::map<SplineId, Car> cars_;
    FileWatch files_{[this](const QString&) {
        for (auto& [id, car] : cars_)
            car.isStale = true;
        refresh();
    }};
    BackgroundJob job_{[this] { return nextJob(); }};
};

} // namespace

void installTrains(Ride& ride) {
    new LiveTrains(ride);
}

} // namespace batten::app
