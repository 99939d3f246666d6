#pragma once

#include "app/workbench/workbench.h"
#include "viewport/tools/place_tool.h"

namespace batten::app {

/// Games look channels up by name, so it is not translated.
inline constexpr std::string_view newChannelName = "channel";

/// What the viewport, the panels and the graph share while places are edited: which channel and part are chosen, and
/// whether ranges are being painted. None of it is saved with the document.
class PlaceEditing : public QObject {
    Q_OBJECT

public:
    /// `selectTool` is the action that puts the pen away.
    PlaceEditing(Workbench& workbench, QAction& selectTool);

    Workbench& workbench() const { return workbench_; }
    Document& document() const { return workbench_.document(); }

    /// Its channel and part exist on the active spline. Those of a selected key or range come before the chosen ones.
    ShownPlaces shown() const;
    void showPins(bool on);
    void showColours(bool on);
    void chooseChannel(std::size_t index);
    /// The first of the chosen parts, or nothing while their ranges are not wanted.
    void choosePart(std::optional<std::size_t> part);

    /// The ranges that earthworks leave out, which then come before a part's.
    void showEarthworkRanges(bool on);

    RangeBrush brush() const { return tool_.brush; }
    void setBrush(RangeBrush brush);
    void takeStamp(RangeStamp stamp);
    /// The step name of the stamp in hand, or nothing.
    QString stampName() const { return brush() == RangeBrush::Stamp ? tool_.stamp.stepName : QString(); }

    // Each is one undo step on the active spline, and selects what it adds.
    void addMarker(double place);
    void addChannel(const std::string& name, const ChannelKey& key);
    /// To the chosen channel, which is made if there is none. Without a value it takes the channel's own there.
    void addKey(double place, std::optional<double> value = {});

    /// An error about what was typed, which goes with the next edit.
    void refuse(const QString& reason) const;

    /// The place on the active spline that a panel points at, if one does.
    std::function<std::optional<double>()> pointedAt;

Q_SIGNALS:
    /// After a change of the document, or of what is chosen: the time to update a panel.
    void refreshed();
    /// The user wants to type the selected marker's name or key's value.
    void typingWanted();
    /// The user wants to edit the chosen channel as a curve.
    void graphWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isSelecting() const;
    void dropSelectedPlaceIf(const std::function<bool(const PlaceRef&)>& condition) const;
    void announce();

    Workbench& workbench_;
    QAction& selectTool_;
    ShownPlaces chosen_;
    bool showsEarthworks_ = false;
    PlaceTool tool_;
};

} // namespace batten::app
