#pragma once

#include "core/base/types.h"
#include "core/run/call_kind.h"

#include <QPalette>

namespace framelane {

enum class ThemeChoice { System, Light, Dark };

/// Sets the application's palette, from which every Theme follows.
void applyTheme(ThemeChoice choice);

/// The colours that we paint with. Those that tell things apart are Okabe and Ito's and Paul Tol's, which are
/// safe for colour-blind users.
struct Theme {
    explicit Theme(const QPalette& palette = {});

    bool dark;
    QColor background, panel, grid, text, faintText, accent, warning, neutral, cpu, gpu;

    QColor ofProgram(ProgramId program) const;
    QColor ofKind(CallKind kind) const;

    /// From a microsecond to ten milliseconds, on a scale of powers.
    static QColor ofCost(Nanoseconds duration);
    QColor ofSpan(std::uint32_t label) const;
    static QColor textOn(const QColor& fill);
};

QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace framelane
