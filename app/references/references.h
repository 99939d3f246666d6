#pragma once

#include "app/references/reference_store.h"
#include "model/ground/ground.h"

namespace batten::app {

class CurrentTerrain;

/// The current document's references as the viewport draws them and casts rays at them, and the ways to add one.
class References : public QObject {
    Q_OBJECT

public:
    explicit References(Workbench& workbench);

    const ReferenceStore& store() const { return *store_; }
    /// Of those that are visible and have been read, with the terrain as it is before its earthworks.
    const Ground& ground() const { return ground_; }
    /// The same, once all have been. Throws `Cancelled` if the user gives up.
    Ground readyGround() const;

    double brightness() const { return brightness_; }
    void setBrightness(double brightness);
    void setOutlined(std::optional<std::size_t> index);

    /// Asks for files of this kind, or of either, starting at `former` if it is given.
    QStringList ask(std::optional<Reference::Kind> kind, const QString& former = {});
    /// Throws an Error, and adds nothing, if the file cannot be read.
    void add(const QString& file);
    /// The same, for another file in the place of a reference's.
    void replaceFile(std::size_t index, const QString& file);
    void frame(std::size_t index);
    /// For a mesh that has been read.
    void turnIntoTerrain(std::size_t index);

    double drapeTolerance = 0.1; ///< Metres.
    bool drapeTilts = false;

Q_SIGNALS:
    void changed();
    void added();

private:
    Reference::Kind read(const QString& file);
    void follow();
    void addTo(Stage& stage) const;

    Workbench& workbench_;
    CurrentTerrain& terrain_;
    ReferenceStore* store_;
    Ground ground_;
    double brightness_;
    std::optional<std::size_t> outlined_;
    bool framesFirstShown_ = false; ///< The view has had nothing to show since the tab opened.
};

} // namespace batten::app
