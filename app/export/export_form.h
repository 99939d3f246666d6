#pragma once

#include "app/widgets/form.h"
#include "io/format.h"
#include "model/document/document.h"

namespace batten::app {

/// What to export, as what and where. It offers every format that can be written, and shows the options that each
/// takes.
class ExportForm : public Form {
    Q_OBJECT

public:
    /// A relative name that is typed starts from `folder`.
    ExportForm(const Document& document, const ExportTarget& start, QString folder);

    ExportTarget target() const;
    /// Absolute, and with one of the format's extensions. Empty if no name is typed.
    QString file() const;
    /// True if the file was picked in a dialog, which asked about replacing it.
    bool wasBrowsedTo() const { return file() == browsed_; }

Q_SIGNALS:
    void edited();

private:
    void addSplineChoice(const Document& document);
    void addFormatChoice(bool withTerrain);
    void addOptions();
    void addGameOptions();
    void addTerrainOptions();
    void addFileRow();
    NumberField* addAmount(const QString& name, const QString& label, const QString& tip, double value);

    const io::Format& format() const;
    std::optional<io::Engine> engine() const;
    const io::Format* formatNamedBy(const QString& name, const io::Format& current,
                                    std::optional<io::Engine> engine) const;
    void showFormat(const io::Format& format);
    void showSizes();
    void showGameOptions(const GameOptions& game);
    void followEngine();
    GameOptions usable(const GameOptions& game) const;
    bool offersLevel() const;
    bool writesLevel() const;
    bool writesTable() const;
    void showRows();
    void followFormat();
    void followName();
    void browse();

    ExportTarget start_;
    SceneFolder sceneFolder_;
    QString folder_;
    QString browsed_;
    bool flat_;
    bool showsTerrain_ = false;
    std::optional<io::Engine> wantedEngine_; ///< Outlasts the formats that do not offer it.
    std::optional<io::Engine> presetEngine_; ///< The one that the options for a game were set for.
    std::vector<std::vector<SplineId>> splineSets_;
    std::vector<const io::Format*> formats_;

    QComboBox* splines_ = nullptr;
    QComboBox* format_ = nullptr;
    QLabel* holds_ = nullptr;
    QComboBox* engine_ = nullptr;
    NumberField* tolerance_ = nullptr;
    NumberField* upTolerance_ = nullptr;
    QCheckBox* table_ = nullptr;
    QComboBox* density_ = nullptr;
    NumberField* samples_ = nullptr;
    NumberField* interval_ = nullptr;
    NumberField* tableTolerance_ = nullptr;
    QCheckBox* bounds_ = nullptr;
    QCheckBox* animate_ = nullptr;
    NumberField* speed_ = nullptr;
    QCheckBox* withMeshes_ = nullptr;
    QCheckBox* collision_ = nullptr;
    QCheckBox* chunked_ = nullptr;
    NumberField* chunk_ = nullptr;
    QComboBox* lods_ = nullptr;
    QCheckBox* lightmapUvs_ = nullptr;
    QComboBox* size_ = nullptr;
    QCheckBox* masks_ = nullptr;
    QLineEdit* name_ = nullptr;
};

} // namespace batten::app
