#pragma once

#include "app/import/import_dialog.h"
#include "app/import/import_trial.h"
#include "app/widgets/form.h"

#include <QCoreApplication>

#include <functional>

class QToolButton;

namespace batten::app {

class ClassChooser;

/// The fields of an `ImportOptions`. While an option is unset, its field shows what the file says.
class ImportForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(ImportForm)

public:
    ImportForm(const ImportQuestion& question, std::function<void()> changed);

    const io::ImportOptions& options() const { return options_; }
    /// Takes the file's columns, axes and units from it. It changes the options, and says so, where the columns are
    /// unclear, the file is a survey that has no placing yet, or it is a noisy trace.
    void showTrial(const ImportTrial& trial);

private:
    void addColumns();
    void showColumns();
    void chooseColumns();
    /// As `ImportOptions::columns` lists them.
    std::string shownColumns() const;
    void showChannels(const io::CsvColumns& coordinates);
    void addMap(const std::optional<GeoOrigin>& documentOrigin);
    void showMap();
    void addCleaning();
    void addEncoding();
    void addSpace();
    void addOrigin();
    void bindNumber(NumberField* field, const std::function<void(double)>& set);
    void showOptions();
    void announce();

    io::ImportOptions options_;
    std::shared_ptr<const ImportReading> read_;
    std::function<void()> changed_;
    io::UpAxis fileUp_ = io::UpAxis::Y;
    double fileScale_ = 1;
    Vec3 middle_{0};
    bool suggestsCleaning_;

    QLabel* columnsHeading_ = nullptr;
    std::array<QComboBox*, 3> columns_{};
    QComboBox* split_ = nullptr;
    QToolButton* channels_ = nullptr;
    QCheckBox* lineUp_ = nullptr; ///< Null if the document has no place on Earth.
    ClassChooser* classes_ = nullptr;
    QCheckBox* times_ = nullptr;
    QCheckBox* clean_ = nullptr;
    NumberField* cleanWithin_ = nullptr;
    QCheckBox* join_ = nullptr;
    QCheckBox* keepCameras_ = nullptr;
    QToolButton* encodingFold_ = nullptr;
    QComboBox* unit_ = nullptr;
    NumberField* scale_ = nullptr;
    QComboBox* up_ = nullptr;
    QComboBox* origin_ = nullptr;
    VectorField* place_ = nullptr;
};

} // namespace batten::app
