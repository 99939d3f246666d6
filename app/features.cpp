#include "app/features.h"

#include "app/build/build_feature.h"
#include "app/build/build_tools.h"
#include "app/clipboard/clipboard_menu.h"
#include "app/diagnosis/comb.h"
#include "app/diagnosis/graph_feature.h"
#include "app/diagnosis/problems_feature.h"
#include "app/editing/edit_menu.h"
#include "app/editing/tool_menu.h"
#include "app/export/export_menu.h"
#include "app/files/file_menu.h"
#include "app/gpu/gpu_panel.h"
#include "app/help/manual.h"
#include "app/import/import_menu.h"
#include "app/import/kit_menu.h"
#include "app/inspector/inspector.h"
#include "app/junctions/junctions_feature.h"
#include "app/outliner/outliner.h"
#include "app/places/place_editing.h"
#include "app/places/places_feature.h"
#include "app/preferences/preferences.h"
#include "app/preview/preview_feature.h"
#include "app/recovery/disk_changes.h"
#include "app/recovery/recovery_feature.h"
#include "app/references/flat_mode.h"
#include "app/references/references_feature.h"
#include "app/ride/ride_feature.h"
#include "app/shaping/shaping_feature.h"
#include "app/start/start_feature.h"
#include "app/terrain/terrain_feature.h"
#include "app/view/shading_menu.h"
#include "app/view/view_memory.h"
#include "app/view/view_menu.h"
#include "app/workbench/workbench.h"

namespace batten::app {

DocumentFiles& installFeatures(Workbench& workbench) {
    // Panels stand in this order.
    DocumentFiles& files = installFiles(workbench);
    installImport(workbench, files);
    installDiskChanges(workbench, files);
    installRecovery(workbench, files);
    const EditCommands edits = installEditing(workbench);
    installClipboard(workbench);
    QAction& selectTool = installTools(workbench);
    QAction& frameSelection = installView(workbench);
    QAction& roundabout = installShaping(workbench);
    installComb(workbench);
    installOutliner(workbench, edits, frameSelection);
    installBuildTools(workbench);
    const JunctionCommands junctions = installJunctions(workbench, roundabout);
    auto& places = *new PlaceEditing(workbench, selectTool);
    installInspector(workbench, places, junctions);
    References& references = installReferences(workbench, files);
    installFlatMode(workbench, files);
    installBuild(workbench, places);
    installPlaces(places);
    Ride& ride = installRide(places);
#ifdef BATTEN_QT3D
    installPreview(workbench, ride);
#else
    addDaylightPreview(workbench);
#endif
    installGraph(workbench, ride, places, references);
    installProblems(workbench);
    installExport(workbench, files);
    installTerrain(places, files);
    installGpu(ride);
    installKits(workbench);
    installManual(workbench);
    installStart(workbench, files);
    installPreferences(workbench);
    installViewMemory(workbench);

    workbench.restoreLayout();
    Q_EMIT workbench.refreshed();
    return files;
}

} // namespace batten::app
