#include "app/import/import_form.h"

#include "app/import/class_chooser.h"
#include "app/widgets/texts.h"
#include "io/csv/channel_columns.h"
#include "io/decoding.h"
#include "io/import/cleaning.h"
#include "io/import_space.h"
#include "io/maps/line_up.h"
#include "io/maps/map_curves.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <QMenu>
#include <algorithm>
#include <utility>

namespace batten::app {
namespace {

constexpr std::array metresInUnit{1.0, 0.01, 0.001, 1000.0, 0.3048, 0.0254};
enum OriginChoice { AsInFile, Middle, Place };

QString columnTitle(const io::CsvSample& sample, std::size_t column) {
    const QString heading =
        column < sample.header.size() ? QString::fromStdString(sample.header[column]).simplified().left(24) : "";
    return heading.isEmpty() ? ImportForm::tr("Column %1").arg(column + 1) : heading;
}

/// Such as "y_m:  0.5, 1.25, 3, …".
QString describeColumn(const io::CsvSample& sample, std::size_t column) {
    QStringList values;
    for (const auto& row : std::span(sample.rows).first(std::min<std::size_t>(sample.rows.size(), 3))) {
        if (column < row.size() && row[column])
            values << QString::number(*row[column], 'g', 7);
    }
    return columnTitle(sample, column) + ":  " + values.join(", ") + (sample.rows.size() > 3 ? ", …" : "");
}

/// What the options or the guess name, or else nothing.
std::optional<io::CsvColumns> columnsInUse(const ColumnSurvey& survey, const std::string& wanted) {
    try {
        return wanted.empty() ? survey.guess : io::chooseColumns(survey.sample, wanted, {});
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// None if the option is faulty, which the trial says.
std::vector<io::ChannelColumn> channelsInUse(const io::CsvSample& sample, const std::string& wanted) {
    try {
        return io::channelColumns(sample, wanted);
    } catch (const Error&) {
        return {};
    }
}

/// Lined up from so far, a map would be stretched, and beyond what an engine can place exactly.
bool isInAnotherRegion(const Box& bounds) {
    return !bounds.empty() && glm::length(bounds.centre()) - glm::length(bounds.size()) / 2 > io::sameRegion;
}

} // namespace

ImportForm::ImportForm(const ImportQuestion& question, std::function<void()> changed)
    : options_(question.options), changed_(std::move(changed)), suggestsCleaning_(question.suggestsCleaning) {
    addColumns();
    classes_ = new ClassChooser([this](std::string classes) {
        options_.classes = std::move(classes);
        announce();
    });
    addRow("import.classes", tr("Ways"), classes_,
           tr("The classes of way to take, and how many the file has of each."));
    addSpace();
    addOrigin();
    addMap(question.documentOrigin);
    addCleaning();
    QCheckBox* close =
        addCheck("import.close", tr("&Close into loops"), tr("Join the end of each curve to its start."));
    close->setChecked(options_.close);
    connect(close, &QCheckBox::toggled, this, [this](bool on) {
        options_.close = on;
        announce();
    });
    join_ = addCheck("import.connect", tr("Make junctions"),
                     tr("Connect curves where they cross, or where an end is within a metre of another."));
    join_->setChecked(options_.connect.has_value());
    connect(join_, &QCheckBox::toggled, this, [this](bool on) {
        options_.connect = on ? std::optional(1.0) : std::nullopt;
        announce();
    });
    keepCameras_ = addCheck("import.keepCameras", tr("Keep timing and aim"),
                            tr("Make each animated camera a smooth curve with few points, which plays as it did."));
    keepCameras_->setChecked(options_.keepCameras);
    setRowVisible(keepCameras_, !options_.keepCameras);
    connect(keepCameras_, &QCheckBox::toggled, this, [this](bool on) {
        options_.keepCameras = on;
        announce();
    });
    addEncoding();
    showColumns();
    showMap();
    showOptions();
}

void ImportForm::addColumns() {
    columnsHeading_ = addHeading(tr("Columns"));
    for (std::size_t axis = 0; axis < columns_.size(); ++axis) {
        const QChar letter = QChar('X' + int(axis));
        QComboBox* box = columns_[axis] = addChoice("import.column." + QString(letter.toLower()), letter, {},
                                                    tr("The column that holds the file's %1 coordinate.").arg(letter));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, [this] {
            chooseColumns();
            announce();
        });
    }
    split_ = addChoice("import.split", tr("Splitting"), {}, tr("How the rows are sorted into separate splines."));
    split_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(split_, &QComboBox::activated, this, [this] {
        options_.splitBy = split_->currentData().toString().toStdString();
        announce();
    });
    channels_ = new QToolButton;
    channels_->setMenu(new QMenu(channels_));
    channels_->setPopupMode(QToolButton::InstantPopup);
    channels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addRow("import.channels", tr("Channels"), channels_,
           tr("Other columns to read, as numbers along the spline or as its roll."));
}

void ImportForm::showColumns() {
    const bool isPointList = read_ && read_->survey;
    for (QWidget* row :
         std::array<QWidget*, 6>{columnsHeading_, columns_[0], columns_[1], columns_[2], split_, channels_})
        setRowVisible(row, isPointList);
    if (!isPointList)
        return;
    const io::CsvSample& sample = read_->survey->sample;
    const std::optional<io::CsvColumns> inUse = columnsInUse(*read_->survey, options_.columns);
    // The user is on the way from one choice to another.
    if (!inUse && options_.columns == shownColumns())
        return;
    io::CsvColumns shown = inUse.value_or(io::CsvColumns());
    if (!inUse)
        std::ranges::copy(io::likelyColumns(sample), shown.axes.begin());
    for (std::size_t axis = 0; axis < columns_.size(); ++axis) {
        QComboBox* box = columns_[axis];
        box->clear();
        if (axis > 0)
            box->addItem(tr("None"), 0);
        for (const std::size_t column : sample.numericColumns())
            box->addItem(describeColumn(sample, column), int(column + 1));
        box->setCurrentIndex(std::max(0, box->findData(shown.axes[axis] ? int(*shown.axes[axis] + 1) : 0)));
    }
    if (!inUse)
        chooseColumns();

    showChannels(shown);

    split_->clear();
    split_->addItem(tr("All rows are one spline"));
    split_->addItem(tr("At blank lines"), QString::fromStdString(std::string(io::splitAtBlanks)));
    split_->setCurrentIndex(options_.splitBy == io::splitAtBlanks ? 1 : 0);
    for (std::size_t column = 0, width = sample.width(); column < width; ++column) {
        const bool chosen = split_->currentIndex() == 0 && sample.find(options_.splitBy) == column;
        if (chosen || std::ranges::count(shown.axes, std::optional(column)) == 0)
            split_->addItem(tr("By %1").arg(columnTitle(sample, column)),
                            QString::fromStdString(sample.optionValue(column)));
        if (chosen)
            split_->setCurrentIndex(split_->count() - 1);
    }
}

void ImportForm::showChannels(const io::CsvColumns& coordinates) {
    const io::CsvSample& sample = read_->survey->sample;
    const std::vector<io::ChannelColumn> chosen = channelsInUse(sample, options_.channels);
    channels_->setText(chosen.empty() ? tr("None") : tr("Columns read: %1").arg(chosen.size()));
    // One of its commands may be what is running.
    channels_->menu()->deleteLater();
    channels_->setMenu(new QMenu(channels_));
    for (const std::size_t column : sample.numericColumns()) {
        if (std::ranges::count(coordinates.axes, std::optional(column)) > 0)
            continue;
        QMenu* menu = channels_->menu()->addMenu(menuText(describeColumn(sample, column)));
        const auto current = std::ranges::find(chosen, column, &io::ChannelColumn::column);
        const std::string heading = io::channelColumns(sample, std::to_string(column + 1)).front().name;
        const auto offer = [&](const QString& text, const std::optional<std::string>& name) {
            std::vector<io::ChannelColumn> then = chosen;
            std::erase_if(then, [&](const auto& other) { return other.column == column || other.name == name; });
            if (name)
                then.push_back({column, *name});
            QAction* action = menu->addAction(text, this, [this, option = io::channelsOption(then)] {
                options_.channels = option;
                announce();
            });
            action->setCheckable(true);
            action->setChecked(current == chosen.end() ? !name : current->name == name);
        };
        offer(tr("Leave Out"), std::nullopt);
        offer(tr("As “%1”").arg(menuText(QString::fromStdString(heading))), heading);
        offer(tr("As the Left Width"), std::string(widthLeftChannel));
        offer(tr("As the Right Width"), std::string(widthRightChannel));
        offer(tr("As the Points' Roll"), std::string(io::rollColumnName));
    }
    setRowVisible(channels_, !channels_->menu()->isEmpty());
}

void ImportForm::chooseColumns() {
    // Naming the columns would otherwise forget that the header calls the third a height.
    if (const auto& guess = read_->survey->guess; options_.columns.empty() && guess && guess->zUp && guess->axes[2])
        options_.up = options_.up.value_or(io::UpAxis::Z);
    options_.columns = shownColumns();
}

std::string ImportForm::shownColumns() const {
    QStringList numbers;
    for (const QComboBox* box : columns_)
        numbers << (box->currentData().toInt() == 0 ? QString() : box->currentData().toString());
    return numbers.join(',').toStdString();
}

void ImportForm::addSpace() {
    addHeading(tr("Placing"));
    unit_ = addChoice(
        "import.unit", tr("Units"),
        {tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Kilometres"), tr("Feet"), tr("Inches"), tr("Other")},
        tr("What the file's numbers measure."));
    scale_ = addNumber("import.scale", tr("Scale"), tr("Metres in one of the file's units."));
    scale_->setRange(1e-9, 1e9)->setDecimals(9)->setStep(0.001);
    bindNumber(scale_, [this](double scale) { options_.scale = scale; });
    connect(unit_, &QComboBox::activated, this, [this](int index) {
        if (index >= std::ssize(metresInUnit)) {
            scale_->setFocus(Qt::TabFocusReason);
            return;
        }
        options_.scale = metresInUnit[std::size_t(index)];
        announce();
    });

    up_ = addChoice("import.up", tr("Up axis"), {tr("Y, as in glTF and Godot"), tr("Z, as in Blender and maps")},
                    tr("The axis that points up in the file. It becomes Batten's Y."));
    connect(up_, &QComboBox::activated, this, [this](int index) {
        options_.up = index == 0 ? io::UpAxis::Y : io::UpAxis::Z;
        announce();
    });
}

void ImportForm::addOrigin() {
    origin_ = addChoice("import.origin", tr("Origin"),
                        {tr("As in the file"), tr("Middle of the curves"), tr("A given place")},
                        tr("The place that becomes (0, 0, 0)."));
    place_ = addVector("import.place", tr("Position"), tr("In Batten's axes and metres."));
    connect(origin_, &QComboBox::activated, this, [this](int index) {
        options_.autoOrigin = index == Middle;
        options_.origin = index == Place ? std::optional(options_.origin.value_or(middle_)) : std::nullopt;
        announce();
    });
    for (int axis = 0; axis < 3; ++axis) {
        bindNumber(place_->axis(axis), [this, axis](double value) {
            if (options_.origin)
                (*options_.origin)[axis] = value;
        });
    }
}

void ImportForm::addMap(const std::optional<GeoOrigin>& documentOrigin) {
    if (documentOrigin) {
        lineUp_ = addCheck("import.lineUp", tr("Line up with the document"),
                           tr("It goes where it is on Earth. Otherwise its middle goes to the origin."));
        lineUp_->setChecked(options_.geoOrigin == documentOrigin);
        connect(lineUp_, &QCheckBox::toggled, this, [this, documentOrigin](bool on) {
            options_.geoOrigin = on ? documentOrigin : std::nullopt;
            announce();
        });
    }
    times_ = addCheck("import.times", tr("Keep times and speeds"),
                      tr("As channels. A ride then goes at the recorded speed."));
    times_->setChecked(!options_.channels.empty());
    connect(times_, &QCheckBox::toggled, this, [this](bool on) {
        options_.channels = on ? io::timesAndSpeeds : "";
        announce();
    });
}

void ImportForm::showMap() {
    const io::Reading* reading = read_ && read_->reading ? &*read_->reading : nullptr;
    const bool isMap = read_ && read_->isMap();
    if (lineUp_)
        setRowVisible(lineUp_, reading && reading->scene.settings.geoOrigin);
    setRowVisible(times_, isMap && !read_->survey &&
                              (times_->isChecked() || std::ranges::count(reading->notes, io::unreadTimesNote()) > 0));
    setRowVisible(unit_, !isMap || options_.scale);
    setRowVisible(scale_, !isMap || options_.scale);
    setRowVisible(up_, !isMap);
    if (read_)
        classes_->showClasses(read_->classes, options_.classes);
    const bool hasStreets = classes_->topLevelItemCount() > 0;
    setRowVisible(classes_, hasStreets);
    // Streets bring their own junctions.
    setRowVisible(join_, !hasStreets || options_.connect);
}

void ImportForm::addCleaning() {
    clean_ = addCheck("import.clean", tr("Clean up"),
                      tr("Make a fair curve of few points, without jitter or stops. Laps become one loop."));
    cleanWithin_ =
        addNumber("import.cleanWithin", tr("Within"), tr("More gives a smoother curve, which cuts corners more."));
    cleanWithin_->setRange(0.001, 1000)->setDecimals(3)->setUnit(tr(" m"))->setStep(0.02);
    bindNumber(cleanWithin_, [this](double metres) { options_.clean = metres; });
    connect(clean_, &QCheckBox::clicked, this, [this](bool on) {
        options_.clean = on ? std::optional(io::autoCleaning) : std::nullopt;
        announce();
    });
}

void ImportForm::addEncoding() {
    encodingFold_ = foldButton(tr("Text encoding"));
    encodingFold_->setObjectName("import.encoding.fold");
    addWide(encodingFold_);

    QComboBox* box = addChoice("import.encoding", tr("Encoding"), {tr("UTF-8, or as the file says")},
                               tr("Choose another if letters in names are lost."));
    const std::pair<QString, QString> others[] = {{"windows-1252", tr("Western European")},
                                                  {"windows-1250", tr("Central European")},
                                                  {"windows-1251", tr("Cyrillic")},
                                                  {"shift_jis", tr("Japanese")},
                                                  {"gb18030", tr("Simplified Chinese")},
                                                  {"big5", tr("Traditional Chinese")},
                                                  {"windows-949", tr("Korean")},
                                                  {"utf-16le", "Unicode"},
                                                  {"utf-16be", "Unicode"}};
    for (const auto& [name, script] : others)
        box->addItem(script + " (" + name + ')', name);
    if (const QString given = QString::fromStdString(options_.encoding).toLower(); !given.isEmpty()) {
        if (box->findData(given) < 0)
            box->addItem(given, given);
        box->setCurrentIndex(box->findData(given));
    }
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, [this, box] {
        options_.encoding = box->currentData().toString().toStdString();
        announce();
    });
    setRowVisible(box, false);
    connect(encodingFold_, &QToolButton::toggled, this, [this, box](bool open) { setRowVisible(box, open); });
    encodingFold_->setChecked(!options_.encoding.empty());
}

void ImportForm::bindNumber(NumberField* field, const std::function<void(double)>& set) {
    field->bind([field] { return field->value().value_or(0); },
                [this, field, set](double value) {
                    set(value);
                    field->showValue(value);
                    announce();
                });
}

void ImportForm::showOptions() {
    const double scale = options_.scale.value_or(fileScale_);
    // A file may give its unit in float32.
    const auto isScale = [&](double metres) { return std::abs(metres / scale - 1) < 1e-6; };
    unit_->setCurrentIndex(int(std::ranges::find_if(metresInUnit, isScale) - metresInUnit.begin()));
    scale_->showValue(scale);
    up_->setCurrentIndex(options_.up.value_or(fileUp_) == io::UpAxis::Y ? 0 : 1);
    origin_->setCurrentIndex(options_.origin ? Place : options_.autoOrigin ? Middle : AsInFile);
    place_->showValue(options_.origin.value_or(Vec3(0)));
    setRowVisible(place_, options_.origin.has_value());
    clean_->setChecked(options_.clean.has_value());
    const double suitable = read_ ? std::max(std::round(read_->suitableCleaning * scale * 100) / 100, 0.001) : 1;
    cleanWithin_->showValue(options_.clean > io::autoCleaning ? *options_.clean : suitable);
    setRowVisible(cleanWithin_, options_.clean.has_value());
}

void ImportForm::announce() {
    showOptions();
    changed_();
}

void ImportForm::showTrial(const ImportTrial& trial) {
    if (!options_.origin && !options_.autoOrigin && !trial.bounds.empty())
        middle_ = withoutMinusZero(glm::round(trial.bounds.centre()));
    if (trial.read == read_)
        return;
    read_ = trial.read;
    if (read_->hasCameras() && !read_->reading->isDocument)
        setRowVisible(keepCameras_, true);
    showColumns();
    showMap();
    if (io::blamesEncoding(trial.error) || std::ranges::any_of(trial.loaded.notes, io::blamesEncoding))
        encodingFold_->setChecked(true);
    bool changed = options_.columns != read_->options.columns;
    if (const std::optional<io::Reading>& reading = read_->reading) {
        const bool isFirst = std::exchange(suggestsCleaning_, false);
        if (isFirst && lineUp_ && read_->isMap() && isInAnotherRegion(trial.bounds))
            lineUp_->setChecked(false);
        if (isFirst && read_->isNoisy && !options_.clean) {
            options_.clean = io::autoCleaning;
            changed = true;
        }
        const bool placed = options_.up || options_.origin || options_.autoOrigin;
        if (const auto advice = placed ? std::nullopt : io::adviseOnSurvey(*reading, options_)) {
            options_.up = io::UpAxis::Z;
            options_.autoOrigin = advice->recentre;
            changed = true;
        }
        fileUp_ = reading->up;
        fileScale_ = reading->metresPerUnit;
        showOptions();
    }
    if (changed)
        announce();
}

} // namespace batten::app
