#pragma once

#include "app/gpu/live_preview.h"
#include "app/widgets/form.h"

#include <functional>

namespace batten::app {

/// What the preview draws, and the probe with its answers.
class PreviewForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(PreviewForm)

public:
    explicit PreviewForm(LivePreview& preview);

    void showState(const Document& document);
    /// Markers run only while the panel can be seen.
    void setInFront(bool inFront);

private:
    void addViewRows();
    void addProbeRows();
    void showAnswer(const Document& document, const ProbeAnswer& answer);

    LivePreview& preview_;
    bool inFront_ = false;
    QCheckBox* markers_ = nullptr;
    QCheckBox* probe_ = nullptr;
    VectorField* position_ = nullptr;
    QWidget* answers_ = nullptr;
    std::array<std::vector<QLabel*>, 2>
        columns_; ///< The preview's answer, and the exact one. Each starts with a heading.
};

} // namespace batten::app
