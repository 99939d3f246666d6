#pragma once

#include "viewport/render/composite.h"
#include "viewport/render/renderer.h"
#include "viewport/render/retouch.h"
#include "viewport/render/shadow_maps.h"

namespace batten {

/// The solid things in one pane. Any change gets a quick draft. While nothing changes, later frames replace that with
/// the average of many samples, and after those a frame only copies the picture.
class PanePicture {
public:
    PanePicture(StagePainter& painter, const Effort& effort)
        : painter_(painter), effort_(effort), retouch_(painter, effort.trianglesAFrame) {}

    /// Does one frame's work, and returns where the picture has changed. It changes the framebuffer.
    Area update(const Sight& sight, Stage stage, bool moving);
    bool isDrafting() const { return draft_ || retouch_.isPending() || editWaits_; }
    bool hasMoreToDo() const { return isDrafting() || !whole_ || samplesDone_ < samplesWanted_; }

    const Layer& shown() const { return shown_; }
    const Sight& sight() const { return sight_; }
    Composite& composite() { return composite_; }

private:
    /// Lists all that is in view, for the shadows too. An edit puts that off until the view is at rest.
    void survey();
    /// After a survey.
    void startOver();
    void takeEdit(Stage stage);
    /// Returns whether it is done.
    bool expose(Layer& layer, DrawList& list, std::optional<int> sample, std::size_t& budget);
    /// Returns whether the picture has changed.
    bool refine();
    DrawList listOf(DrawList::Detail detail) const;
    bool isLit() const { return sight_.shading == Shading::Daylight; }

    StagePainter& painter_;
    Effort effort_;
    Sight sight_;
    std::shared_ptr<const Stage> stage_;
    ShadowMaps shadows_;

    Layer shown_;
    bool showsStage_ = false; ///< False while it still holds an earlier one.
    std::optional<DrawList> draft_;
    Retouch retouch_;
    bool editWaits_ = false;
    Composite composite_;

    Layer sample_;
    Layer average_{Layer::Kind::FineColor};
    std::optional<DrawList> whole_;
    int samplesDone_ = 0;
    int samplesWanted_ = 0;
    bool fitsAFrame_ = false;
    bool refinesAtOnce_ = false; ///< The driver is quick enough to need no draft.
};

} // namespace batten
