#pragma once

#include "gui/inspector/source_view.h"
#include "gui/loop/loop_controller.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace framelane {

/// Shows the source of each stage of the selected draw's shader program, and lets the user edit one as an experiment.
/// Used only on the window's thread.
class ShaderPage : public QWidget {
    Q_OBJECT

public:
    ShaderPage(Document& document, LoopController& loop);

    /// `program` may be null. `frame` is the frame that is looped to measure an edit.
    void setProgram(const ProgramInfoPtr& program, FrameNumber frame);

    /// Highlights `text` in the source, switching to the first stage that contains it if the current stage does not. It
    /// does nothing while the user is editing.
    void lookFor(const QString& text);

private:
    void showStage();
    void apply();
    void updateButtons();

    /// The stage that is chosen. Null if there is none, or if the choice is "Fixed function".
    const ShaderStage* stage() const;

    LoopController& m_loop;
    ProgramInfoPtr m_program;
    FrameNumber m_frame = 0;
    QComboBox* m_stages;
    QLineEdit* m_find;
    QPushButton* m_edit;
    QPushButton* m_apply;
    SourceView* m_source;
    QLabel* m_log;

    /// Edited sources by shader program and index of the stage. They are kept while the user looks at other draws.
    std::map<std::pair<ProgramInfoPtr, int>, QString> m_edits;

    std::pair<ProgramInfoPtr, int> m_shown; ///< The key in `m_edits` of the source on screen
};

} // namespace framelane
