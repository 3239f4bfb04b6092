#pragma once

#include "core/analysis/loop_results.h"
#include "gui/document/document.h"

#include <QCoreApplication>

#include <set>

namespace framelane {

/// The draws that an experiment is to change, with their name. It is a value, made on the window's thread.
struct ExperimentTarget {
    Q_DECLARE_TR_FUNCTIONS(ExperimentTarget)

public:
    /// Which draws to change: the selection, or all of the selected draw's pass, debug group or shader program.
    enum class Scope { Selection, Pass, Group, Program };

    QString name;
    FrameNumber frame = 0;
    NumberSet calls;
    ProgramId program = 0;

    /// The selection is the draws of the selected part, or else of the measured range if they lie in one
    /// frame. With neither it is the selected draw and `others`. Empty if the scope has no draws.
    static std::optional<ExperimentTarget> of(const Document& document, Scope scope, std::set<CallNumber> others = {});

private:
    static std::optional<ExperimentTarget> ofRows(const Profile& profile, RowRange rows, ContextId context);
};

} // namespace framelane
