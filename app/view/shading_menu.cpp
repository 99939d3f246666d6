#include "app/view/shading_menu.h"

#include "app/workbench/workbench.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace batten::app {
namespace {

struct ShadingText {
    Q_DECLARE_TR_FUNCTIONS(ShadingText)
};

} // namespace

void addShadingMenu(Workbench& workbench) {
    // In the order of `Shading`.
    const std::array<Command, 4> commands{
        {{"meshes.shaded",
          ShadingText::tr("&Solid"),
          "mesh-shaded",
          {Qt::ALT | Qt::Key_1},
          ShadingText::tr("Show shapes clearly, under a light that follows the view.")},
         {"meshes.daylight",
          ShadingText::tr("&Daylight"),
          "sun",
          {Qt::ALT | Qt::Key_5},
          ShadingText::tr("Show sun, sky, shadows and the materials' maps.")},
         {"meshes.wireframe",
          ShadingText::tr("&Wireframe"),
          "mesh-wireframe",
          {Qt::ALT | Qt::Key_2},
          ShadingText::tr("Show the triangles of meshes.")},
         {"meshes.checker",
          ShadingText::tr("&UV Checker"),
          "mesh-checker",
          {Qt::ALT | Qt::Key_3},
          ShadingText::tr("Show how textures will lie: four squares to a tile.")}}};
    Viewport& viewport = workbench.viewport();
    auto* group = new QActionGroup(&workbench);
    QMenu* menu = workbench.menus().addSubmenu(Menu::View, 25, ShadingText::tr("S&hading"));
    for (std::size_t i = 0; i < commands.size(); ++i) {
        const Command& command = commands.at(i);
        if (QSettings().value("view/shading") == command.name)
            viewport.options().shading = Shading(i);
        const auto choose = [&viewport, i, name = command.name](bool) {
            viewport.options().shading = Shading(i);
            QSettings().setValue("view/shading", name);
            viewport.update();
        };
        menu->addAction(group->addAction(workbench.addToggle(onlyLooking(command), false, choose)));
        if (Shading(i) != Shading::Checker)
            workbench.menus().addToToolBar(65, group->actions().back());
    }
    group->actions().at(qsizetype(viewport.options().shading))->setChecked(true);
    menu->addSeparator();
    menu->addAction(
        workbench.addCommand(onlyLooking({"view.nextShading",
                                          ShadingText::tr("&Next Shading"),
                                          {},
                                          {Qt::Key_Z},
                                          ShadingText::tr("Go from solid to daylight to wireframe.")}),
                             [&viewport, group] {
                                 const Shading now = viewport.options().shading;
                                 group->actions().at(now < Shading::Wireframe ? qsizetype(now) + 1 : 0)->trigger();
                             }));
}

void addDaylightPreview(Workbench& workbench) {
    const Command command{"window.preview",
                          ShadingText::tr("Lit Preview"),
                          {},
                          {Qt::Key_F5},
                          ShadingText::tr("Show sun, sky, shadows and the materials' maps.")};
    const auto turn = [&workbench] {
        const bool isLit = workbench.viewport().options().shading == Shading::Daylight;
        workbench.findChild<QAction*>(isLit ? "meshes.shaded" : "meshes.daylight")->trigger();
    };
    workbench.menus().add(Menu::Window, 10, workbench.addCommand(onlyLooking(command), turn));
}

} // namespace batten::app
