#pragma once

#include "model/build/settled_spline.h"
#include "model/ground/lazy_ground.h"

namespace batten {

/// The decks of a scene that is being edited. Each is made ready for rays when one first comes near it.
class LiveDecks {
public:
    /// Null takes the spline out. Returns a box that holds its deck, before and after.
    Box put(SplineId id, const SettledPointer& road);

private:
    friend class Sounder;
    struct Entry {
        SettledPointer road;
        std::unique_ptr<LazyGround> surface;
    };

    std::map<SplineId, Entry> decks_;
};

/// What a build asked of its surroundings. It is good for as long as the answers stay the same.
struct Soundings {
    struct One {
        Vec3 at{0};
        bool ofDeck = false; ///< Or else of the ground.
        std::optional<double> height;
    };

    std::vector<One> all;
    Box bounds;
};

/// Answers for `Assets::groundNear` and `Assets::deckBelow`, on one thread.
class Sounder {
public:
    /// Unless `exact`, it passes over long decks that are not ready.
    Sounder(LazyGround& ground, const LiveDecks& decks, bool exact) : ground_(ground), decks_(decks), exact_(exact) {}

    std::optional<double> sound(const Vec3& at, bool ofDeck);
    /// True if those within the box, as seen from above, give the same answers now.
    bool confirms(const Soundings& soundings, const Box& box);

    Soundings taken;
    bool passedOverADeck = false;

private:
    std::optional<double> answer(const Vec3& at, bool ofDeck);

    LazyGround& ground_;
    const LiveDecks& decks_;
    bool exact_;
    Box searched_;
    std::vector<const LiveDecks::Entry*> nearby_; ///< Those that reach that box.
};

} // namespace batten
