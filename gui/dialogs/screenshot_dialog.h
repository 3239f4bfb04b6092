#pragma once

#include "gui/dialogs/form_dialog.h"
#include "gui/timeline/screenshot.h"

class QComboBox;
class QSpinBox;

namespace framelane {

/// Asks for the area, format and size of a screenshot of the timeline. Used only on the window's thread.
class ScreenshotDialog : public FormDialog {
    Q_OBJECT

public:
    /// `scene` is the timeline as it is on screen.
    ScreenshotDialog(QWidget* parent, const Scene& scene);

    ScreenshotOptions options() const;

    /// "png", "svg" or "pdf"; empty for the clipboard.
    QString format() const;

private:
    QComboBox* m_area;
    QComboBox* m_format;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_scale;
};

} // namespace framelane
