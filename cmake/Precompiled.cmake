# Other people's headers are parsed once for each kind of code, and not once for each batch. scripts/lint reads the
# sources without them, so a missing include is still an error.

set(batten_plain_headers
    <algorithm> <array> <cmath> <functional> <map> <memory> <numbers> <optional> <set> <span> <string> <unordered_map>
    <variant> <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
set(batten_core_headers ${batten_plain_headers} <QCoreApplication> <QDir> <QRegularExpression> <QVariant>)
set(batten_widget_headers ${batten_core_headers}
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDockWidget> <QKeyEvent> <QLabel>
    <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack>)

# batten_precompiled(KIND HEADERS ... [OPTIONS ...] [LIBRARIES ...])
# A precompiled header suits only code that has the same options, so a kind is both.
function(batten_precompiled kind)
    cmake_parse_arguments(ARG "" "" "HEADERS;OPTIONS;LIBRARIES" ${ARGN})
    set(name batten_precompiled_${kind})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE batten_options fmt::fmt glm::glm ${ARG_LIBRARIES})
    batten_tune(${name} ${ARG_OPTIONS})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF BATTEN_OPTIONS "${ARG_OPTIONS}")
endfunction()

function(batten_compile_as target kind)
    get_target_property(options batten_precompiled_${kind} BATTEN_OPTIONS)
    batten_tune(${target} ${options})
    target_precompile_headers(${target} REUSE_FROM batten_precompiled_${kind})
endfunction()

# Numeric code is optimised in debug builds too, where glm would otherwise be some fifty times slower.
set(numeric -fno-math-errno $<$<CONFIG:Debug>:-O1>)
batten_precompiled(numeric HEADERS ${batten_plain_headers} OPTIONS ${numeric})
batten_precompiled(graphics HEADERS ${batten_core_headers} <QImage> OPTIONS ${numeric} LIBRARIES Qt6::Gui)
batten_precompiled(files HEADERS ${batten_core_headers} LIBRARIES Qt6::Core)
# Panels and menus spend their time inside Qt, so optimising them further would only slow the build.
batten_precompiled(widgets HEADERS ${batten_widget_headers} OPTIONS $<$<CONFIG:Release>:-O1> LIBRARIES Qt6::Widgets)
