#include "app/references/flat_mode.h"

#include "app/files/document_files.h"
#include "model/document/flat_mode.h"
#include "viewport/tools/framing.h"
#include "viewport/viewport.h"

#include <QAction>

namespace batten::app {
namespace {

class FlatMode : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FlatMode)

public:
    FlatMode(Workbench& workbench, DocumentFiles& files) : QObject(&workbench), workbench_(workbench), files_(files) {
        toggle_ = workbench.addToggle({"view.flat",
                                       tr("&2D Mode"),
                                       "flat",
                                       {},
                                       tr("Lock the document to a plane, in pixels, for paths in a 2D game.")},
                                      false, [this](bool on) { setFlat(on); });
        workbench.menus().add(Menu::View, 20, toggle_);
        workbench.menus().add(Menu::File, 10,
                              workbench.addCommand({"file.newFlat",
                                                    tr("New &2D Document"),
                                                    "flat",
                                                    {},
                                                    tr("Start a document for paths in a 2D game, in a new tab.")},
                                                   [this] { addDocument(); }));
        connect(&workbench, &Workbench::refreshed, this, &FlatMode::follow);
    }

private:
    void addDocument() {
        files_.addEmpty({.flat = true});
        frameAll();
        workbench_.informWhile(tr("Drop an image here to trace it, then press P to draw. Positions are its pixels."),
                               [this, added = &workbench_.document()] {
                                   return added == &workbench_.document() && added->undoStack().index() == 0;
                               });
    }

    void setFlat(bool on) {
        workbench_.inform(batten::setFlat(workbench_.document(), on));
        // The references move, and the view locks, when the window next refreshes.
        Q_EMIT workbench_.refreshed();
        if (on)
            frameAll();
    }

    void frameAll() {
        Viewport& viewport = workbench_.viewport();
        Box box = visibleBounds(workbench_.document());
        box.add(viewport.options().surroundings);
        const Box gameScreen{Vec3(0), Vec3(1152, 0, 648)};
        if (box.empty() || largestComponent(box.size()) == 0)
            viewport.frame(gameScreen);
        else if (viewport.options().surroundings.empty())
            viewport.frameAll();
        else
            viewport.frame(box);
    }

    void follow() {
        const bool flat = workbench_.document().scene().settings.flat;
        toggle_->setChecked(flat);
        if (std::exchange(flat_, flat) == flat)
            return;
        ToolSettings& settings = workbench_.viewport().toolSettings();
        std::swap(settings.snapping.gridStep, otherGridStep_);
        std::swap(settings.softReach, otherSoftReach_);
    }

    Workbench& workbench_;
    DocumentFiles& files_;
    QAction* toggle_;
    bool flat_ = false;
    // Those of the mode that is not in use.
    double otherGridStep_ = 8;
    double otherSoftReach_ = 200;
};

} // namespace

void installFlatMode(Workbench& workbench, DocumentFiles& files) {
    new FlatMode(workbench, files);
}

} // namespace batten::app
