#include "app/widgets/form.h"

#include "app/widgets/icons.h"
#include "app/widgets/texts.h"
#include "viewport/tools/palette.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QToolButton>
#include <QWheelEvent>

namespace batten::app {
namespace {

/// Scrolling a panel must not change whichever choice passes under the cursor.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class PanelScrollArea : public QScrollArea {
public:
    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 80};
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry(); // A fold that opens may need more width.
        return QScrollArea::event(event);
    }
};

/// Wide enough for the captions of forms above each other to line up. A minimum width would do that too, but it also
/// lets a longer caption ask for less than it takes.
class RowCaption : public QLabel {
public:
    QSize sizeHint() const override { return QLabel::sizeHint().expandedTo({lettersWide(*this, 11), 0}); }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

template <typename Label = QLabel>
QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new Label;
    label->setText(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

} // namespace

VectorField::VectorField(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        const Ink ink = palette::axes[axis];
        axes_[axis] = (new NumberField)->setAccent(QColor::fromRgbF(ink.r, ink.g, ink.b));
        row->addWidget(axes_[axis]);
    }
    setFocusProxy(axes_.front());
}

VectorField* VectorField::setStep(double step) {
    for (NumberField* field : axes_)
        field->setStep(step);
    return this;
}

void VectorField::showValue(const Vec3& value) {
    for (int index = 0; index < 3; ++index)
        axis(index)->showValue(value[index]);
}

Form::Form(QWidget* parent) : QWidget(parent), layout_(new QGridLayout(this)) {
    layout_->setContentsMargins(10, 2, 10, 4);
    layout_->setHorizontalSpacing(8);
    layout_->setVerticalSpacing(4);
    layout_->setColumnStretch(1, 1);
}

int Form::nextRow() {
    // The last row is empty, and takes the spare height.
    const int row = layout_->rowCount() - 1;
    layout_->setRowStretch(row, 0);
    layout_->setRowStretch(row + 1, 1);
    return row;
}

QLabel* Form::addHeading(const QString& text) {
    QLabel* label = plainLabel(text, "heading");
    label->setIndent(0);
    addWide(label);
    return label;
}

QLabel* Form::addNote(const QString& text) {
    QLabel* label = plainLabel(text, "quiet");
    label->setWordWrap(true);
    addWide(label);
    return label;
}

QLabel* Form::addReadout(const QString& name, const QString& label, const QString& tip) {
    QLabel* readout = plainLabel({}, "readout");
    readout->setTextInteractionFlags(Qt::TextSelectableByMouse);
    readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addRow(name, label, readout, tip);
    return readout;
}

NumberField* Form::addNumber(const QString& name, const QString& label, const QString& tip) {
    auto* field = new NumberField;
    addRow(name, label, field, tip);
    return field;
}

VectorField* Form::addVector(const QString& name, const QString& label, const QString& tip) {
    auto* field = new VectorField;
    for (int axis = 0; axis < 3; ++axis) {
        field->axis(axis)->setObjectName(name + '.' + QChar('x' + axis));
        field->axis(axis)->setAccessibleName(label + ' ' + QChar('X' + axis));
    }
    addRow(name, label, field, tip);
    return field;
}

QComboBox* Form::addChoice(const QString& name, const QString& label, const QStringList& choices, const QString& tip) {
    auto* box = new SteadyComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(choices);
    addRow(name, label, box, tip);
    return box;
}

QCheckBox* Form::addCheck(const QString& name, const QString& label, const QString& tip) {
    auto* box = new QCheckBox(label);
    box->setFocusPolicy(Qt::TabFocus);
    addRow(name, {}, box, tip);
    return box;
}

void Form::addRow(const QString& name, const QString& label, QWidget* field, const QString& tip) {
    field->setObjectName(name);
    field->setToolTip(tip);
    if (!label.isEmpty())
        field->setAccessibleName(label);
    QLabel* caption = plainLabel<RowCaption>(label, "quiet");
    caption->setToolTip(tip);
    captions_[field] = caption;
    const int row = nextRow();
    layout_->addWidget(caption, row, 0);
    layout_->addWidget(field, row, 1);
}

void Form::addWide(QWidget* widget) {
    layout_->addWidget(widget, nextRow(), 0, 1, 2);
}

QWidget* Form::startFold(const QString& name, const QString& title) {
    auto* body = new Form;
    body->layout_->setContentsMargins(0, 4, 0, 0);
    QWidget* section = folding(name, title, body);
    layout_ = static_cast<QGridLayout*>(layout());
    addWide(section);
    layout_ = body->layout_;
    return section;
}

void Form::setRowVisible(QWidget* field, bool visible) {
    if (QWidget* caption = captions_.value(field))
        caption->setVisible(visible);
    field->setVisible(visible);
}

QToolButton* foldButton(const QString& title) {
    auto* button = new QToolButton;
    button->setText(title);
    button->setAccessibleName(title);
    button->setProperty("role", "fold");
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setIconSize({12, 12});
    const auto turnArrow = [button](bool open) { button->setIcon(icon(open ? "chevron" : "chevron-right")); };
    turnArrow(false);
    QObject::connect(button, &QToolButton::toggled, button, turnArrow);
    return button;
}

QWidget* folding(const QString& name, const QString& title, QWidget* body, bool openAtFirst) {
    const QString key = "folds/" + name;
    QToolButton* button = foldButton(title);
    button->setObjectName("fold." + name);
    button->setChecked(QSettings().value(key, openAtFirst).toBool());
    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(button);
    column->addWidget(body);
    body->setVisible(button->isChecked());
    QObject::connect(button, &QToolButton::toggled, body, [key, body](bool open) {
        body->setVisible(open);
        QSettings().setValue(key, open);
    });
    return section;
}

QWidget* scrolling(QWidget* panel) {
    auto* area = new PanelScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(panel);
    return area;
}

} // namespace batten::app
