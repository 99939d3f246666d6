#include "viewport/stage/cars.h"

#include "model/build/train.h"
#include "model/motion/rider.h"

namespace batten {

Drawable drawableCar(Train train, const Assets& assets, std::string& fault) {
    try {
        return Drawable::of(carModel(train, assets));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        fault = error.what();
        train.model.clear();
        return Drawable::of(carModel(train, assets));
    }
}

void addCars(Stage& stage, const Drawable& car, const Rider& rider, double time) {
    const std::optional<Train>& train = rider.motion().train;
    for (int index = 0; train && !rider.curve().empty() && index < train->count; ++index)
        stage.push_back({.full = car, .transform = carPlacing(rider.carAt(time, index)).matrix()});
}

} // namespace batten
