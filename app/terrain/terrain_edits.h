#pragma once

#include "app/workbench/workbench.h"
#include "model/ground/ground.h"

namespace batten::app {

/// Gives the current document a terrain, changes it or takes it away. Each function is one undo step at most, and may
/// throw an Error or `Cancelled`.
class TerrainEdits {
    Q_DECLARE_TR_FUNCTIONS(TerrainEdits)

public:
    explicit TerrainEdits(Workbench& workbench) : workbench_(workbench) {}

    /// Where there are hills already, they give way to others.
    void addHills();
    void chooseHeightmap();
    /// Asks for its size first. Returns false if `mayBePicture`, and the user says that it is one.
    bool addHeightmap(const QString& file, bool mayBePicture);
    /// `mesh` is the ground that the reference at this index makes. Its heights go to a file that the user names.
    void replaceReference(std::size_t index, const Ground& mesh, std::size_t triangles);

    // These need a terrain.
    void chooseColours();
    void setColours(const QString& file);
    /// True if the file is a picture of the terrain's proportions, and the terrain has no colours yet.
    bool suitsAsColours(const QString& file) const;
    void change(const QString& stepName, const std::function<void(Terrain&)>& edit);
    void remove();
    void frame();

private:
    Document& document() const { return workbench_.document(); }
    const SceneSettings& settings() const { return document().scene().settings; }
    QString askForFile(const QString& title, const QString& kind, const QStringList& extensions,
                       const std::string& former);
    void add(const QString& stepName, SceneSettings settings, const Terrain& terrain);

    Workbench& workbench_;
};

} // namespace batten::app
