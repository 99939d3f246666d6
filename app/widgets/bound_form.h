#pragma once

#include "app/widgets/form.h"
#include "model/scene/surface.h"

#include <deque>
#include <functional>

class QToolButton;

namespace batten::app {

/// An icon alone, to stand beside a field.
QToolButton* smallButton(const QString& iconName, const QString& tip);

/// Where a field's number lives. A plain variable converts to one.
struct NumberBinding {
    NumberBinding(std::function<double()> getter, std::function<void(double)> setter)
        : get(std::move(getter)), set(std::move(setter)) {}
    template <typename Number>
    requires std::is_arithmetic_v<Number> NumberBinding(Number& value) // NOLINT(google-explicit-constructor)
        : get([&value] { return double(value); }), set([&value](double given) { value = Number(given); }) {}

    static NumberBinding percent(double& fraction) {
        return {[&fraction] { return fraction * 100; }, [&fraction](double given) { fraction = given / 100; }};
    }

    std::function<double()> get;
    std::function<void(double)> set;
};

struct NumberRange {
    double low = 0;
    double high = 1;
    double step = 0.01; ///< For a pixel of dragging.
    QString unit;
    int decimals = 4;
};

/// A form whose rows read and write variables, which must outlive it. Every edit is `editStarted`, any number of
/// `edited`, and `editFinished` or `editCancelled`.
class BoundForm : public Form {
    Q_OBJECT

public:
    struct Row {
        QWidget* field = nullptr;
        std::function<void()> show;
        std::function<bool()> wanted;

        /// Hides the row unless the condition, if there is one, holds.
        Row& when(std::function<bool()> condition) {
            wanted = std::move(condition);
            return *this;
        }
        Row& tip(const QString& text) {
            field->setToolTip(text);
            return *this;
        }
    };

    struct FileKind {
        QString placeholder;
        QString filter;
        std::function<QString(const std::string&)> toFile; ///< These go between a file and the path that is kept.
        std::function<std::string(const QString&)> toPath;
    };

    Row& section(const QString& title);
    /// A line that folds rarely wanted rows away, unless they are `inUse`. Returns the condition for those rows.
    std::function<bool()> fold(const QString& title, const std::function<bool()>& inUse);
    /// Such as the line that `fold` has just added.
    Row& lastRow() { return rows_.back(); }
    Row& number(const QString& label, const NumberBinding& value, const NumberRange& range);
    /// Side by side. `names` are their tooltips.
    Row& numbers(const QString& label, const std::vector<NumberBinding>& values, const NumberRange& range,
                 const QStringList& names);
    /// A number with a switch, which starts at `initial` when switched on.
    Row& optional(const QString& label, std::optional<double>& value, const std::function<double()>& initial,
                  const NumberRange& range);
    Row& check(const QString& label, bool& value);
    template <typename Enum>
    Row& choice(const QString& label, Enum& value, const QStringList& names) {
        return choiceAt(label, {[&value] { return double(value); }, [&value](double index) { value = Enum(index); }},
                        names);
    }
    Row& choiceAt(const QString& label, const NumberBinding& index, const QStringList& names);
    Row& color(const QString& label, Color& value);
    Row& file(const QString& label, std::string& path, const FileKind& kind);
    /// A choice among texts that may change. The first stands for an empty `value`, and one that is not offered is
    /// listed too.
    Row& textChoice(const QString& label, const std::function<std::string()>& value,
                    const std::function<void(const std::string&)>& set, const std::function<QStringList()>& offered);

    // For rows of other kinds.
    Row& keepRow(Row row) { return rows_.emplace_back(std::move(row)); }
    Row& addSideBySide(const QString& label, const std::vector<QWidget*>& widgets, std::function<void()> show);
    NumberField* makeField(const QString& label, const NumberBinding& value, const NumberRange& range);
    void editOnce(const QString& label, const std::function<void()>& change);

    /// Shows the variables as they now are.
    void refresh();

Q_SIGNALS:
    void editStarted(const QString& name);
    void edited();
    void editFinished();
    void editCancelled();

private:
    std::deque<Row> rows_;
};

} // namespace batten::app
