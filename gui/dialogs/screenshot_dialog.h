#pragma once

#include "gui/dialogs/form_dialog.h"
#include "gui/draw/inspect_controller.h"
#include "gui/timeline/screenshot.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

class QLineEdit;

namespace framelane {

class PictureView;

/// Asks what a screenshot is to show, in which format and how large, and shows how it will look. Used only on the
/// window's thread.
class ScreenshotDialog : public FormDialog {
    Q_OBJECT

public:
    /// `scene` must be laid out. `budget` is that of the chart of frames.
    ScreenshotDialog(QWidget* parent, Scene scene, Nanoseconds budget, InspectController& inspecting);
    ~ScreenshotDialog() override;

    ScreenshotOptions options() const;

    /// The file's extension, or an empty string for the clipboard.
    QString format() const;

private:
    /// The finding of the selected call, or else the worst of the frame in view; null if there is none.
    const Finding* finding() const;
    void refresh();

    Scene m_scene;
    Nanoseconds m_budget;
    InspectController& m_inspecting;
    FrameNumber m_frame;
    QComboBox *m_area, *m_format;
    QSpinBox *m_width, *m_height, *m_scale;
    QCheckBox *m_chart, *m_finding, *m_picture;
    QLineEdit* m_caption;
    PictureView* m_preview;
    BackgroundJob m_previewing;
};

} // namespace framelane
