#pragma once

#include "gui/inspector/source_view.h"
#include "gui/loop/loop_controller.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace framelane {

/// The stages of the selected draw's program, and the editing of one as an experiment.
class ShaderPage : public QWidget {
    Q_OBJECT

public:
    explicit ShaderPage(LoopController& loop);

    /// `frame` is where an edit is tried.
    void setProgram(const ProgramInfoPtr& program, FrameNumber frame);

    /// Goes to the first stage that holds a text, if one does.
    void lookFor(const QString& text);

private:
    void showStage();
    void apply();
    void updateButtons();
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
    std::map<std::pair<ProgramInfoPtr, int>, QString> m_edits; ///< Kept while the user looks at other draws
    std::pair<ProgramInfoPtr, int> m_shown;
};

} // namespace framelane
